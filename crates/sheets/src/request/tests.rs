use super::*;
use crate::figure::Theme;

fn resolved(text: &str) -> Request {
    Request::from_toml(text, &Context::new(&crate::context::Settings::new())).unwrap()
}

fn warned_fields(text: &str) -> Vec<String> {
    let context = Context::new(&crate::context::Settings::new());
    Request::from_toml(text, &context).unwrap();
    context.warnings().iter().filter_map(|warning| warning.field().map(String::from)).collect()
}

#[test]
fn a_part_takes_what_it_leaves_out_from_the_job() {
    let request =
        resolved("title = 'Pack'\ncount = 3\nparts = [{}, {title = 'Own', count = 2, preset = 'easy'}]");
    let summary =
        |part: &Part| format!("{:?} {:?} {} {}", part.title, part.own_title, part.count, part.preset.name);
    assert_eq!(
        request.parts.iter().map(summary).collect::<Vec<_>>(),
        [r#"Some("Pack") None 3 medium"#, r#"Some("Own") Some("Own") 2 easy"#]
    );
}

#[test]
fn a_packs_title_heads_only_its_plain_mazes() {
    let request =
        resolved("title = 'Club'\nparts = [{}, {lesson = 'bfs'}, {daily = 'today', title = 'Own'}]");
    let titles: Vec<Option<&str>> = request.parts.iter().map(|part| part.title.as_deref()).collect();
    assert_eq!(titles, [Some("Club"), None, Some("Own")]);
}

#[test]
fn a_class_has_one_theme_whatever_the_levels_of_its_parts() {
    let themes = |pupils: &str| {
        let request = resolved(&format!(
            "{pupils}\nparts = [{{preset = 'starter'}}, {{preset = 'easy'}}, {{lesson = 'bfs'}}]"
        ));
        request.parts.iter().map(|part| part.casting.usual.unwrap()).collect::<Vec<_>>()
    };
    let [starter, easy, medium] = [0, 1, 2].map(|level| Preset::built_in()[level].theme);
    assert_eq!(themes(""), [starter, easy, Theme::Plain]);
    assert_eq!(themes("pupils = ['Al']"), [medium, medium, Theme::Plain]);
}

#[test]
fn a_job_has_a_seed_only_if_some_part_uses_one() {
    assert_eq!(resolved("parts = [{daily = 2027-01-04}]").seed, None);
    assert_eq!(
        resolved("parts = [{daily = 2027-01-04}, {tile_puzzle = 'small'}]").seed.as_deref(),
        Some("1")
    );
}

#[test]
fn a_zip_has_loose_pages_and_keys_that_follow_are_no_more_than_their_sheets() {
    let zip = resolved("format = 'zip'\nbooklet = true\nper_page = 4");
    assert_eq!((zip.binding.booklet, zip.binding.per_page, zip.paper), (false, 1, zip.setup.page));
    assert_eq!(resolved("keys = 'after'\nper_page = 2\nkeys_per_page = 9").binding.keys_per_page, 2);
}

#[test]
fn an_option_is_unused_only_if_no_part_uses_it() {
    let pack =
        |second: &str| format!("grid = 'hex'\nparts = [{{tile_puzzle = 'small', size = 9}}, {{{second}}}]");
    assert_eq!(warned_fields(&pack("")), ["parts[0].size"]);
    assert_eq!(warned_fields(&pack("daily = 2027-01-04")), ["grid", "parts[0].size"]);
}

#[test]
fn two_kinds_conflict_in_a_job_and_in_a_part() {
    let field = |text| {
        Request::from_toml(text, &Context::new(&crate::context::Settings::new()))
            .err()
            .unwrap()
            .field()
            .map(String::from)
    };
    assert_eq!(field("lesson = 'bfs'\nparts = [{}]").as_deref(), Some("lesson"));
    assert_eq!(field("parts = [{}, {lesson = 'bfs', daily = 'today'}]").as_deref(), Some("parts[1].lesson"));
}
