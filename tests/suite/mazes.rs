//! Every maze is sound, and a seed decides it.

use std::collections::HashSet;

use mazepress::{Job, Settings};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::oracle::Maze;
use crate::support::{
    choices, make, manifest, maze, mazes, refusal, seeded, try_manifest, try_spec, written,
};

fn walls_and_ends(maze: &Maze) -> (Vec<[usize; 2]>, usize, usize) {
    (maze.passages.clone(), maze.start, maze.goal)
}

fn codes(request: &str) -> Vec<String> {
    mazes(request).into_iter().map(|maze| maze.code).collect()
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn any_combination_is_sound_or_refused_as_a_conflict(
        grid in select(choices("grid")),
        outline in prop_oneof![Just("rectangle".to_owned()), select(choices("outline"))],
        algorithm in select(choices("algorithm")),
        goal in select(choices("goal")),
        braid in select(&[0.0, 0.0, 0.15, 0.5, 1.0][..]),
        weave in select(&[0.0, 0.0, 0.4, 1.0][..]),
        (columns, rows) in (6..26u32, 6..26u32),
        seed: u32,
    ) {
        let size = if grid == "circle" { (rows / 3).to_string() } else { format!("{columns}x{rows}") };
        let request = format!("grid={grid}&outline={outline}&algorithm={algorithm}&goal={goal}&braid={braid}&weave={weave}&size={size}&seed={seed}&fair=false");
        let needs_rows = ["eller", "sidewinder", "binary-tree", "division"].contains(&algorithm.as_str());
        let (square, plain) = (grid == "square", outline == "rectangle");
        if (weave > 0.0 && !square) || (grid == "circle" && !plain) || (needs_rows && !(square && plain)) {
            let error = refusal(&request);
            prop_assert_eq!(error.code(), "conflict");
            let cure = if error.field() == Some("algorithm") { "wilson" } else { "square" };
            prop_assert!(error.hint().unwrap().contains(cure));
        } else {
            let made = maze(&request);
            prop_assert_eq!(made.check(), Ok(()));
            prop_assert_eq!(walls_and_ends(&maze(&format!("codes={}", made.code))), walls_and_ends(&made));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn braiding_opens_its_share_of_the_dead_ends(
        grid in select(&["square", "hex", "triangle"][..]),
        algorithm in select(&["backtracker", "growing-tree", "wilson", "prim"][..]),
        percent in 1..=100u32,
        seed: u32,
    ) {
        let request = format!("grid={grid}&algorithm={algorithm}&size=18x14&seed={seed}&fair=false");
        let before = maze(&request).stats.dead_ends as f64;
        let after = maze(&format!("{request}&braid={percent}%")).stats.dead_ends as f64;
        // Two corners of a block of triangles have one neighbour each, so nothing can open them.
        let slack = if grid == "triangle" { 2.5 } else { 1.5 };
        prop_assert!((after - before * f64::from(100 - percent) / 100.0).abs() <= slack, "{before} then {after}");
    }
}

#[test]
fn the_oracle_notices_a_broken_maze() {
    type Damage = fn(&mut Maze);
    let damages: [Damage; 6] = [
        |maze| _ = maze.passages.pop(),
        |maze| maze.passages.push([0, 142]),
        |maze| _ = maze.route.remove(3),
        |maze| _ = maze.filled.pop(),
        |maze| maze.goal = maze.start,
        |maze| maze.stats.par += 1,
    ];
    for damage in damages {
        let mut broken = maze("");
        damage(&mut broken);
        assert!(broken.check().is_err());
    }
}

#[test]
fn every_tiny_size_works_on_every_seed() {
    for (columns, rows) in
        (1..=5).flat_map(|columns| (1..=5).map(move |rows| (columns, rows))).skip(1).chain([(1, 40), (40, 1)])
    {
        for (seed, goal) in (0..40).zip(choices("goal").iter().cycle()) {
            let algorithm = &choices("algorithm")[seed % 11];
            let request = format!(
                "size={columns}x{rows}&goal={goal}&algorithm={algorithm}&braid={}&seed={seed}&fair=false",
                seed % 3 / 2
            );
            let made = maze(&request);
            assert_eq!(made.check(), Ok(()), "{request}");
            let count = |axis: usize| {
                made.cells.iter().map(|cell| cell[axis].to_bits()).collect::<HashSet<_>>().len()
            };
            assert_eq!((count(0), count(1)), (columns, rows), "{request}");
        }
    }
}

#[test]
fn tiny_sizes_on_other_grids_are_sound_or_refused_by_name() {
    for grid in ["hex", "triangle", "circle"] {
        for size in ["1", "2", "3", "1x2", "2x1", "1x7", "7x1", "2x9"] {
            for goal in choices("goal") {
                let request = format!("grid={grid}&size={size}&goal={goal}");
                match try_manifest(&request) {
                    Ok(_) => assert_eq!(maze(&request).check(), Ok(()), "{request}"),
                    Err(error) => assert_eq!(error.field(), Some("size"), "{request}"),
                }
            }
        }
    }
}

#[test]
fn an_edge_goal_is_across_from_the_start_and_both_move() {
    let set = mazes("count=30");
    assert!(set.iter().all(|maze| maze.start < 11 && maze.goal >= 11 * 12));
    assert!(set.iter().map(|maze| maze.start).collect::<HashSet<_>>().len() > 5);
    assert!(set.iter().map(|maze| maze.goal).collect::<HashSet<_>>().len() > 5);
}

#[test]
fn a_farthest_goal_is_the_farthest_cell() {
    for made in mazes("goal=farthest&braid=0.3&count=10") {
        let steps = made.steps_from_start();
        assert_eq!(steps[made.goal], *steps.iter().max().unwrap());
    }
}

#[test]
fn no_two_mazes_of_a_job_are_alike() {
    for (request, count) in
        [("size=2x2", 12), ("size=3x3", 400), ("preset=starter", 500), ("preset=medium", 200)]
    {
        let set = mazes(&format!("{request}&count={count}"));
        assert_eq!(set.iter().map(walls_and_ends).collect::<HashSet<_>>().len(), count, "{request}");
    }
    assert_eq!(refusal("size=2x2&count=500").code(), "too_few");
}

#[test]
fn a_very_long_corridor_overflows_no_stack() {
    let small_stack = std::thread::Builder::new().stack_size(400_000);
    let work = || {
        let job = Job::with_settings(
            &try_spec("size=400x400&algorithm=backtracker&format=json").unwrap(),
            Settings::new().use_one_thread(),
        );
        written(&job.unwrap())
    };
    let mut made: serde_json::Value =
        serde_json::from_slice(&small_stack.spawn(work).unwrap().join().unwrap()).unwrap();
    assert_eq!(made["sheets"][0]["passages"].take().as_array().unwrap().len(), 400 * 400 - 1);
}

#[test]
fn a_seed_fixes_every_byte_on_any_number_of_threads() {
    for request in [
        "count=300&seed=0",
        "preset=hard&count=5&format=zip",
        "count=9&keys_per_page=4&booklet=true",
        "grid=hex&format=svg",
    ] {
        let alone =
            Job::with_settings(&try_spec(request).unwrap(), Settings::new().use_one_thread()).unwrap();
        assert!(make(request) == written(&alone) && written(&alone) == written(&alone), "{request}");
    }
    assert!(make(r#"{"seed": 7}"#) == make(r#"{"seed": "7"}"#));
    assert_ne!(codes("seed=Ab"), codes("seed=ab"));
}

#[test]
fn jobs_may_be_written_from_a_callers_own_pool() {
    use rayon::prelude::*;
    let sizes: HashSet<usize> = (0..64).into_par_iter().map(|_| make("count=80&fair=false").len()).collect();
    assert_eq!(sizes.len(), 1);
}

#[test]
fn a_drawn_seed_is_reported_and_gives_the_set_again() {
    let (first, second) = (manifest("seed="), manifest("seed="));
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(manifest(&format!("seed={}", first["seed"].as_str().unwrap())), first);
}

#[test]
fn page_options_and_a_larger_count_keep_the_mazes() {
    for maze_options in ["preset=easy", "preset=starter", "outline=heart", "size=3x3", "word=Hi"] {
        let plain = codes(&format!("{maze_options}&count=6"));
        assert_eq!(codes(&format!("{maze_options}&count=40"))[..6], plain);
        for page in [
            "paper=a3&landscape=true",
            "per_page=2&keys=none&style=paths",
            "booklet=true&large_print=true&language=de&theme=mixed",
        ] {
            assert_eq!(codes(&format!("{maze_options}&count=6&{page}")), plain, "{maze_options} {page}");
        }
    }
}

#[test]
fn dailies_gain_loops_through_every_week_of_a_year() {
    for week in mazes("daily=2027-01-04&count=364").chunks(7) {
        assert!(
            week[0].stats.loops > 0 && week.windows(2).all(|days| days[0].stats.loops < days[1].stats.loops)
        );
        for day in week {
            assert_eq!(day.check(), Ok(()));
            let (route, neighbours) = (day.par_route.as_ref().unwrap(), day.neighbours());
            assert!(route.windows(2).all(|step| neighbours[step[0]].contains(&step[1])));
            assert_eq!(
                (route[0], route[route.len() - 1], day.glides_in(route)),
                (day.start, day.goal, day.stats.par)
            );
        }
    }
}
