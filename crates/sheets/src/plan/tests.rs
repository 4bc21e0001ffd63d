use super::*;

fn planned(text: &str) -> Plan {
    let context = Context::new(&crate::context::Settings::new());
    Plan::new(&Request::from_toml(text, &context).unwrap(), &context).unwrap()
}

fn puzzles_on_sheets(text: &str) -> Vec<usize> {
    planned(text).sheets.iter().map(|sheet| sheet.puzzle.index()).collect()
}

#[test]
fn pupils_share_a_puzzle_only_if_asked_or_if_no_seed_decides_it() {
    let class = "pupils = ['Al', {name = 'Bo', preset = 'easy'}, 'Cy']\ncount = 2";
    assert_eq!(puzzles_on_sheets(class), [0, 1, 2, 3, 4, 5]);
    assert_eq!(puzzles_on_sheets(&format!("{class}\nsame = true")), [0, 1, 2, 3, 0, 1]);
    assert_eq!(puzzles_on_sheets(&format!("{class}\ndaily = 2027-01-04")), [0, 1, 0, 1, 0, 1]);
    assert_eq!(puzzles_on_sheets("count = 3\nsame = true"), [0, 0, 0]);
}

#[test]
fn codes_are_paired_with_pupils_in_a_job_and_shared_by_them_in_a_pack() {
    let (pupils, codes) = ("pupils = ['Al', 'Bo']", "codes = ['4C8N-X2HB-402R-T6XG', '60CT-8GNH-0GK7']");
    assert_eq!(puzzles_on_sheets(&format!("{pupils}\n{codes}")), [0, 1]);
    assert_eq!(puzzles_on_sheets(&format!("{pupils}\nparts = [{{{codes}}}]")), [0, 1, 0, 1]);
}

#[test]
fn two_presets_of_one_name_are_two_designs() {
    let pupil = |size| format!("{{name = 'Al', preset = {{size = {size}}}}}");
    assert_eq!(planned(&format!("pupils = [{}, {}, {}]", pupil(5), pupil(6), pupil(5))).designs.len(), 2);
}

#[test]
fn a_part_with_no_title_is_labelled_by_its_kind_or_its_level() {
    let plan =
        planned("parts = [{title = 'Own'}, {preset = 'easy'}, {tile_puzzle = 'small'}, {lesson = 'astar'}]");
    let labels: Vec<&str> = plan.parts.iter().filter_map(|part| part.label.as_deref()).collect();
    assert_eq!(labels, ["Own", "easy", "Tile puzzle", "A* search"]);
}

#[test]
fn namesakes_at_two_levels_get_different_puzzles_of_a_kind_that_has_no_levels() {
    let (context, text) = (
        Context::new(&crate::context::Settings::new()),
        "pupils = ['Al', {name = 'Al', preset = 'easy'}]\nparts = [{tile_puzzle = 'small'}, {}]",
    );
    let plan = planned(text);
    plan.settle(
        &plan.puzzles.indices().collect::<Vec<_>>(),
        &Request::from_toml(text, &context).unwrap(),
        &context,
    )
    .unwrap();
    let [first, second] = [0, 2].map(|id| &plan.puzzles[PuzzleId::new(id)].seed);
    assert!(first.first == second.first && first.value() != second.value());
}

#[test]
fn a_name_is_dropped_at_every_level_and_a_given_word_is_never_dropped() {
    let context = Context::new(&crate::context::Settings::new());
    let text = "pupils = ['Al', 'Bo']\nword = '{name}'\nparts = [{}, {preset = 'easy'}, {word = 'Al'}]";
    let request = Request::from_toml(text, &context).unwrap();
    let mut plan = Plan::new(&request, &context).unwrap();
    assert!(!plan.drop_names(&[], &request, &context).unwrap());
    assert!(plan.drop_names(&[plan.puzzles[PuzzleId::new(0)].design], &request, &context).unwrap());
    let is_word = |puzzle| plan.design_of(puzzle).code(0).unwrap().unwrap().needs().is_some();
    assert_eq!(
        plan.puzzles.indices().map(is_word).collect::<Vec<_>>(),
        [false, false, true, true, true, true]
    );
}
