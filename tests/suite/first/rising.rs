//! A run that climbs a little on each page.

use crate::support::oracle::Maze;
use crate::support::{manifest, mazes, refusal, route, warnings};

/// No route is much shorter than the one before it, or far from the even line between the two ends.
#[track_caller]
fn assert_climbs(request: &str, run: &[Maze], [first, last]: [f64; 2]) {
    let steps: Vec<f64> = run.iter().map(|maze| route::steps(maze) as f64).collect();
    assert!(
        steps.windows(2).all(|pair| pair[0] - pair[1] <= 2.0 || pair[1] >= pair[0] * 0.85),
        "{request}: {steps:?}"
    );
    for (place, &found) in steps.iter().enumerate() {
        let even = first + (last - first) * place as f64 / (steps.len() - 1) as f64;
        assert!((found - even).abs() <= 1.5 + even * 0.04, "{request}: {steps:?}");
    }
    let (start, end) = (&run[0], &run[run.len() - 1]);
    assert!(route::forks(start) < route::forks(end) && start.corridor() > end.corridor(), "{request}");
    assert!(run.iter().all(|maze| maze.check().is_ok()), "{request}");
}

#[test]
fn any_maze_climbs_evenly() {
    for which in [
        "scene=true&theme=mixed",
        "grid=square",
        "grid=mixed",
        "outline=mixed",
        "outline=cat&grid=hex",
        "weave=0.5",
    ] {
        let request = format!("{which}&preset=starter&rise_to=medium&count=60");
        assert_climbs(&request, &mazes(&request), [9.0, 40.0]);
    }
    for (request, ends) in [
        ("preset=medium&rise_to=expert&count=24", [40.0, 115.0]),
        ("scene=true&preset=easy&rise_to=tricky&count=38", [20.0, 57.0]),
    ] {
        assert_climbs(request, &mazes(request), ends);
    }
}

#[test]
fn corridors_never_widen_and_forks_and_effort_follow_the_route() {
    for which in ["scene=true", "grid=square"] {
        let request = format!("{which}&preset=starter&rise_to=tricky&count=49");
        let run = mazes(&request);
        assert!(run.windows(2).all(|pair| pair[1].corridor() <= pair[0].corridor() * 1.02), "{which}");
        assert!(run.windows(2).all(|pair| route::forks(&pair[0]) <= route::forks(&pair[1]) + 3), "{which}");
        assert!(run.windows(9).all(|nine| nine[0].stats.effort < nine[8].stats.effort), "{which}");
        assert_eq!(manifest(&request)["warnings"], serde_json::json!([]), "{which}");
    }
}

#[test]
fn each_pupil_climbs_from_their_own_level_and_each_part_by_itself() {
    let class = r#"{"preset": "starter", "rise_to": "medium", "count": 8,
        "pupils": ["Al", {"name": "Bo", "preset": "easy"}, {"name": "Cy", "preset": "tricky"}]}"#;
    let sheets = mazes(class);
    assert_climbs(class, &sheets[..8], [9.0, 40.0]);
    assert_climbs(class, &sheets[8..16], [20.0, 40.0]);
    assert!(sheets[16..].iter().all(|maze| maze.settings.size == "16x18"));
    assert_eq!(warnings(class), ["no_effect"]);
    let book = r#"{"book": "interior", "parts": [{"preset": "starter", "rise_to": "easy", "scene": true, "count": 12},
        {"preset": "easy", "rise_to": "tricky", "count": 12}]}"#;
    let sheets = mazes(book);
    assert_climbs(book, &sheets[..12], [9.0, 20.0]);
    assert_climbs(book, &sheets[12..], [20.0, 57.0]);
}

#[test]
fn later_rounds_are_the_end_of_the_whole_run_and_a_code_gives_its_step() {
    let codes = |more: &str| {
        Vec::from_iter(
            mazes(&format!("preset=starter&rise_to=medium&{more}")).into_iter().map(|maze| maze.code),
        )
    };
    assert_eq!(codes("first=7&count=4"), codes("count=10")[6..]);
    let step = mazes("preset=starter&rise_to=medium&count=10").remove(4);
    assert_eq!(mazes(&format!("codes={}", step.code))[0].passages, step.passages);
}

#[test]
fn pencil_roads_narrow_and_skills_go_up_a_level_at_a_time() {
    let run = super::pencil_sheets("pencil=waves&preset=starter&rise_to=medium&count=6");
    assert!(run.is_sorted_by(|a, b| a.roads[0].width_mm > b.roads[0].width_mm));
    let sheets = manifest("skill=letter b&preset=starter&rise_to=medium&count=3")["sheets"].take();
    assert_eq!([0, 1, 2].map(|place| sheets[place]["preset"].clone()), ["starter", "easy", "medium"]);
}

#[test]
fn what_cannot_climb_says_so() {
    let error = refusal("preset=medium&rise_to=easy&count=5");
    assert_eq!((error.field(), error.hint().unwrap().contains("above medium")), (Some("rise_to"), true));
    for request in ["size=9x9", "fair=false"] {
        assert_eq!(refusal(&format!("rise_to=hard&count=5&{request}")).code(), "conflict");
    }
    for request in ["rise_to=hard", "rise_to=medium&count=3", "rise_to=hard&count=3&tile_puzzle=small"] {
        assert_eq!(warnings(request), ["no_effect"], "{request}");
    }
}
