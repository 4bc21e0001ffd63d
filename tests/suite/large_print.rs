//! Large print never leaves a child with a smaller maze, unless it says so.

use crate::support::pdf::pages;
use crate::support::{PRESETS, make, maze, try_job};

fn notes(request: &str) -> Vec<String> {
    try_job(request).unwrap().warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn the_maze_is_as_large_as_it_would_be_otherwise() {
    let pages_of_one = PRESETS
        .iter()
        .flat_map(|preset| ["a4", "letter"].map(|paper| format!("preset={preset}&paper={paper}")));
    let others = [
        "outline=cat",
        "word=Zoë",
        "landscape=true",
        "per_page=2",
        "preset=starter&per_page=4&count=4&paper=letter",
    ];
    for request in pages_of_one.chain(others.map(String::from)) {
        let large = format!("{request}&large_print=true");
        assert!(maze(&large).stats.corridor_mm >= maze(&request).stats.corridor_mm, "{request}");
        assert!(pages(&make(&large))[0].texts.iter().all(|text| text.size > 17.9), "{request}");
    }
}

#[test]
fn what_was_asked_for_stays_and_its_cost_is_told() {
    let request =
        "preset=starter&per_page=4&large_print=true&title=Friday&instructions=Go slowly.&margin=12mm";
    let text = pages(&make(request))[0].text();
    assert!(text.contains("Friday") && text.contains("Go slowly."), "{text}");
    assert!(notes(request).iter().any(|note| note.contains("% smaller")));
}

#[test]
fn corridors_that_are_too_fine_for_poor_sight_get_a_warning() {
    let warns = |preset: &str| {
        notes(&format!("preset={preset}&large_print=true"))
            .iter()
            .any(|note| note.contains("narrow for large print"))
    };
    assert_eq!(["hard", "master"].map(warns), [false, true]);
}

#[test]
fn on_small_cards_the_code_gives_way_to_the_maze() {
    let request = "topic=sea&preset=easy&per_page=6";
    assert!(
        maze(&format!("{request}&large_print=true")).stats.corridor_mm
            > maze(request).stats.corridor_mm * 0.8
    );
}
