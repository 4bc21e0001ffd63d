use super::maze_fields::Extras;
use super::*;
use crate::frozen::MazeRecipe;
use crate::frozen::grid::Tiling;

fn small() -> MazeFields {
    MazeFields { columns: 10, rows: 13, ..MazeFields::default() }
}

fn with_extras(extras: Extras) -> MazeFields {
    MazeFields { extras, ..small() }
}

fn refusal(bits: Writer) -> String {
    bits.spell().parse::<Code>().unwrap_err().message().to_owned()
}

#[test]
fn a_keyword_past_its_narrow_field_takes_the_wide_ones() {
    for fields in [
        MazeFields { goal: 4, ..small() },
        MazeFields { algorithm: 16, ..small() },
        with_extras(Extras { grid: 8, ..Extras::default() }),
        with_extras(Extras { which: 128, ..Extras::default() }),
        with_extras(Extras { shape: 4, which: 1 << 29, ..Extras::default() }),
    ] {
        let mut bits = Reader::new(&write_maze(&fields, 7, 3).unwrap().spell()).unwrap();
        assert_eq!((read_beginning(&mut bits), bits.number(SEED_BITS)), (Some((WIDE_MAZE, 3)), Some(7)));
        assert_eq!(MazeFields::read(&mut bits, &WIDE), Some(fields));
    }
}

#[test]
fn a_number_past_every_field_is_an_error_and_is_never_cut_short() {
    let overflow = |fields: MazeFields| write_maze(&fields, 7, 3).err();
    assert_eq!(overflow(MazeFields { goal: 16, ..small() }), Some(Overflow { value: 16, bits: 4 }));
    assert_eq!(overflow(MazeFields { braid: 1500, ..small() }), Some(Overflow { value: 1500, bits: 10 }));

    let maze = small().recipe().unwrap();
    let long = MazeRecipe { tiling: Tiling { columns: 1 << 20, ..maze.tiling }, ..maze };
    assert!(Code::new(Recipe::Maze { maze: long, seed: 7 }, 3).unwrap_err().message().contains("1048576"));
    assert!(Code::new(Recipe::Maze { maze, seed: 7 }, 8).is_err());
    assert!(Code::new(Recipe::Daily(Daily(jiff::civil::date(-1, 1, 1))), 0).is_err());
}

#[test]
fn codes_of_later_releases_and_second_spellings_are_unknown() {
    let mut needlessly_wide = begin(WIDE_MAZE, 3).unwrap();
    needlessly_wide.number(7u32, SEED_BITS).unwrap();
    small().write(&mut needlessly_wide, &WIDE).unwrap();
    let fifth_goal = write_maze(&MazeFields { goal: 4, ..small() }, 7, 3).unwrap();
    for bits in [needlessly_wide, fifth_goal, begin(ESCAPE + 63, 0).unwrap()] {
        assert!(refusal(bits).ends_with("is not one that this release knows"));
    }
}

#[test]
fn a_maze_with_chosen_ends_comes_back_from_a_code_that_is_short_where_it_is_usual() {
    let usual = MazeFields { algorithm: 2, braid: 300, columns: 127, rows: 127, ..small() };
    let with = |extras| MazeFields { extras, ..usual };
    let cases = [
        (with(Extras { grid: 2, which: 17, ..Extras::default() }), 20),
        (MazeFields { algorithm: 10, ..usual }, 20),
        (with(Extras { weave: 700, ..Extras::default() }), 20),
        (with(Extras { weave: 700, which: 1, ..Extras::default() }), 24),
        (MazeFields { columns: 128, ..usual }, 24),
        (with(Extras { shape: 2, which: (1 << 30) - 1, ..Extras::default() }), 28),
    ];
    for (fields, length) in cases {
        let recipe = Recipe::Maze {
            maze: MazeRecipe { chooses_ends: true, ..fields.recipe().unwrap() },
            seed: (1 << 39) - 2,
        };
        let spelling = Code::new(recipe, 7).unwrap().to_string();
        assert_eq!(
            (spelling.parse::<Code>().unwrap().recipe(), spelling.replace('-', "").len()),
            (recipe, length)
        );
    }
}
