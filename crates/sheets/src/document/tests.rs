use mazepress_base::warning::WarningKind;

use super::*;
use crate::plan::{PuzzleId, each};

/// Spells a document's leaves: C for a cover, L for a lesson, S, K and A (a list of answers) with their numbers, and - for a blank.
fn leaves(text: &str) -> String {
    fn numbers(ids: impl Iterator<Item = usize>) -> String {
        ids.map(|index| (index + 1).to_string()).collect()
    }
    let spell = |leaf: &Leaf| match leaf {
        Leaf::Blank => "-".into(),
        Leaf::Cover(_) => "C".into(),
        Leaf::BookPage(_) => "M".into(),
        Leaf::Introduction { .. } => "L".into(),
        Leaf::Sheets { sheets, .. } => format!("S{}", numbers(each(sheets).map(usize::from))),
        Leaf::Keys { puzzles, .. } => format!("K{}", numbers(each(puzzles).map(usize::from))),
        Leaf::KeyList { sheets, .. } => format!("A{}", numbers(sheets.iter().map(|sheet| sheet.index()))),
    };
    Document::from_toml(text).unwrap().pagination.leaves.iter().map(spell).collect::<Vec<String>>().join(" ")
}

const MAZE_THEN_LESSON: &str = "parts = [{}, {lesson = 'bfs'}]\nkeys = 'none'";

#[test]
fn a_lesson_comes_before_its_part_or_before_a_whole_class_set() {
    assert_eq!(leaves(MAZE_THEN_LESSON), "S1 L S2");
    assert_eq!(leaves(&format!("{MAZE_THEN_LESSON}\npupils = ['Al', 'Bo']")), "L S1 S2 S3 S4");
}

#[test]
fn each_pupils_booklet_has_the_lesson_in_its_place() {
    let booklets = format!("{MAZE_THEN_LESSON}\npupils = ['Al', 'Bo']\nbooklet = true\ncover = true");
    assert_eq!(leaves(&booklets), "C S1 L S2 C S3 L S4");
}

#[test]
fn keys_share_a_page_only_with_cards_that_have_the_same_legend() {
    let parts = "[{}, {preset = 'easy'}, {daily = 2027-01-04, count = 2}, {tile_puzzle = 'small'}, {}]";
    assert_eq!(leaves(&format!("keys = 'only'\nkeys_per_page = 4\nparts = {parts}")), "K12 K34 K5 K6");
}

#[test]
fn a_list_is_of_one_round_of_a_class_or_of_one_readers_sheets() {
    let class = "key_style = 'list'\npupils = ['Al', 'Bo']\ncount = 2";
    assert_eq!(leaves(&format!("{class}\nkeys = 'after'")), "S1 S2 S3 S4 A13 A24");
    assert_eq!(leaves(&format!("{class}\nkeys = 'after'\norder = 'round'")), "S1 S2 A12 S3 S4 A34");
    assert_eq!(leaves(&format!("{class}\nonly = 'Bo'\norder = 'round'")), "S1 S2 A12");
    assert_eq!(
        leaves("key_style = 'list'\nkeys = 'only'\nparts = [{}, {lesson = 'bfs'}, {pencil = 'waves'}, {}]"),
        "K2 A14"
    );
}

#[test]
fn two_owners_never_share_a_sheet_of_paper() {
    assert_eq!(
        leaves(
            "pupils = ['Al', 'Bo']\ncount = 3\nper_page = 4\nduplex = true\ncover = true\nkeys_per_page = 6"
        ),
        "C - S123 - S456 - K123456"
    );
}

#[test]
fn a_booklet_that_ends_with_a_shared_puzzle_is_still_followed_by_its_own_keys() {
    let pack = "pupils = ['Al', 'Bo']\nsame = true\nparts = [{word = '{name}'}, {}]";
    assert_eq!(
        leaves(&format!("{pack}\nbooklet = true\nkeys = 'after'")),
        "S1 S2 - - K1 K2 - - S3 S4 - - K3 - - -"
    );
}

#[test]
fn a_shared_key_names_its_sheets() {
    let label = |text: &str| Document::from_toml(text).unwrap().wording().sharers(PuzzleId::new(0)).unwrap();
    assert_eq!(label("same = true\ncount = 30"), "Sheet 1–30");
    assert_eq!(label("same = true\ncount = 2\npupils = ['Al', 'Bo', 'Cy']"), "Round 1 · Medium");
}

#[test]
fn a_name_that_is_too_fine_is_dropped_and_the_same_word_is_refused() {
    let page = "per_page = 9\npreset = 'hard'\npupils = ['Christopher', 'Al']";
    let document = Document::from_toml(&format!("{page}\nword = '{{name}}'")).unwrap();
    let needs = |index| document.plan.design_of(PuzzleId::new(index)).code(0).unwrap().unwrap().needs();
    assert_eq!([needs(0), needs(1)], [None, Some("word")]);
    assert!(document.context.warnings().iter().any(|warning| warning.kind() == WarningKind::NameNotShaped));
    assert_eq!(
        Document::from_toml(&format!("{page}\nword = 'Christopher'")).err().unwrap().code(),
        "over_limit"
    );
}

#[test]
fn a_pack_is_called_after_its_kind_only_if_it_has_just_one() {
    let title = |parts: &str| Document::from_toml(&format!("parts = [{parts}]")).unwrap().title;
    assert_eq!(title("{tile_puzzle = 'small'}, {tile_puzzle = 'full'}"), "Tile puzzle");
    assert_eq!(title("{tile_puzzle = 'small'}, {}"), "Mazes");
}
