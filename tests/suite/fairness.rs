//! A fair set is even in what a teacher can see on its keys.

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::oracle::Maze;
use crate::support::route::{self, GRIDS};
use crate::support::{PRESETS, choices, manifest, mazes, refusal};

/// Gives the least, the median and the most.
fn range(set: &[Maze], measure: fn(&Maze) -> usize) -> [usize; 3] {
    let mut values: Vec<usize> = set.iter().map(measure).collect();
    values.sort_unstable();
    [values[0], values[values.len() / 2], values[values.len() - 1]]
}

/// Gives the median steps and forks of a set, in which even the extremes must be as near as p95 and p5 are promised.
#[track_caller]
fn check_evenness(set: &[Maze], request: &str) -> [usize; 2] {
    let [least, _, most] = range(set, route::turns);
    assert!(
        request.contains("starter") || most * 4 <= least * 5 || most - least <= 2,
        "{request}: {least} to {most} turns"
    );
    [(route::steps as fn(&Maze) -> usize, 125), (route::forks, 135)].map(|(measure, percent)| {
        let [least, median, most] = range(set, measure);
        assert!(
            least >= 2 && (most * 100 <= least * percent || most - least <= 2),
            "{request}: {least} to {most}"
        );
        median
    })
}

pub(crate) fn warning(manifest: &Value, code: &str) -> String {
    let found = manifest["warnings"].as_array().unwrap().iter().find(|warning| warning["code"] == code);
    found.map_or("", |warning| warning["message"].as_str().unwrap()).into()
}

#[test]
fn every_level_is_even_and_longer_than_the_last_on_every_grid() {
    for (grid, sides) in GRIDS {
        let mut below = [0; 2];
        for (level, preset) in PRESETS.into_iter().enumerate() {
            let request = format!("preset={preset}&grid={grid}&count={}", if level < 4 { 41 } else { 11 });
            let set = mazes(&request);
            let medians = check_evenness(&set, &request);
            assert!(
                medians.iter().zip(below).all(|(median, below)| median * 5 >= below * 6),
                "{request}: {medians:?} after {below:?}"
            );
            below = medians;
            for maze in &set {
                let long = route::long_wrong_turns(maze, (level + 2).min(4));
                assert!(long >= 2 && long * 3 >= route::forks(maze), "{}", maze.code);
                assert!(route::share_along_border(maze, sides) <= 2.0 / 3.0, "{}", maze.code);
                assert_eq!(maze.code.replace('-', "").len(), 20);
            }
        }
    }
}

#[test]
fn the_levels_rise_with_any_weave_or_algorithm() {
    let algorithms = choices("algorithm").into_iter().map(|algorithm| format!("algorithm={algorithm}"));
    Vec::from_iter(algorithms.chain(["weave=0.5".into(), "weave=1".into()])).into_par_iter().for_each(
        |rules| {
            let medians = PRESETS
                .map(|preset| range(&mazes(&format!("{rules}&preset={preset}&count=5")), route::steps)[1]);
            assert!(medians.is_sorted_by(|lower, higher| lower * 11 <= higher * 10), "{rules}: {medians:?}");
        },
    );
}

#[test]
fn other_sizes_rules_and_shapes_are_even_too_and_an_unfair_set_is_not() {
    let requests = [
        "size=14x9",
        "braid=0.5",
        "goal=farthest",
        "goal=escape",
        "weave=1",
        "algorithm=kruskal",
        "outline=heart",
        "lesson=tremaux",
        "scene=true&preset=easy",
        "scene=true",
    ];
    for request in requests {
        check_evenness(&mazes(&format!("{request}&count=25")), request);
    }
    let unfair = mazes("preset=starter&fair=false&count=60");
    let [least, _, most] = range(&unfair, route::steps);
    assert!(most > 2 * least && unfair.iter().any(|maze| route::share_along_border(maze, Some(4)) > 0.8));
    assert!(unfair.iter().any(|maze| route::long_wrong_turns(maze, 2) < 2));
}

#[test]
fn a_preset_may_set_its_route_and_its_forks_or_have_the_medians() {
    let medians = |preset: Value| {
        check_evenness(&mazes(&json!({ "preset": preset, "count": 21 }).to_string()), &preset.to_string())
    };
    let is_near = |found: usize, wanted: usize| found.abs_diff(wanted) * 8 <= wanted;
    let [steps, forks] = medians(json!({ "size": "12x12", "route": 60, "forks": 11 }));
    assert!(is_near(steps, 60) && is_near(forks, 11), "{steps} and {forks}");
    assert!(is_near(medians(json!({ "size": "12x12", "route": 28 }))[0], 28));

    let unfair = mazes("size=12x12&fair=false&count=301");
    let [steps, forks] = medians(json!({ "size": "12x12" }));
    assert!(
        is_near(steps, range(&unfair, route::steps)[1])
            && forks.abs_diff(range(&unfair, route::forks)[1]) <= 1
    );
    assert_eq!(refusal(r#"{"preset": {"size": "9x9", "forks": 1}}"#).field(), Some("preset.forks"));
}

#[test]
fn the_manifest_has_the_routes_measures() {
    for request in
        ["grid=square&braid=0.5", "grid=hex", "grid=circle", "weave=1", "goal=escape&grid=triangle"]
    {
        for maze in mazes(&format!("{request}&count=5&fair=false")) {
            assert_eq!(
                [maze.stats.route, maze.stats.forks, maze.stats.turns],
                [route::steps(&maze), route::forks(&maze), route::turns(&maze)],
                "{request}"
            );
        }
    }
}

#[test]
fn a_preset_whose_measures_no_maze_has_still_makes_an_even_set() {
    let preset = json!({"size": "18x20", "algorithm": "wilson", "braid": 0.15, "goal": "centre", "effort": 150, "route": 45, "forks": 11});
    let request = json!({"preset": preset, "count": 10, "seed": 5}).to_string();
    assert!(warning(&manifest(&request), "band_missed").contains("forks, and not 11"));
    let set = mazes(&request);
    for measure in [route::steps, route::turns] {
        let values = || set.iter().map(measure);
        assert!(values().max().unwrap() * 100 <= values().min().unwrap() * 125);
    }
}

#[test]
fn a_warning_names_the_promise_that_is_out_of_reach() {
    let missed = |request: &str| warning(&manifest(request), "band_missed");
    assert!(missed("size=1x30").contains("at least two forks"));
    let thin = missed("size=2x30&preset=easy");
    assert!(thin.contains("leaves the border") && !thin.contains("two forks"), "{thin}");
    assert!(missed(r#"{"preset": {"size": "9x9", "route": 500}}"#).contains("and not 500"));
    assert!(missed(r#"{"preset": {"size": "12x14", "effort": 5000}}"#).contains("of effort, and not 5000"));
    let mixed = missed(r#"{"size": "4x4", "count": 60}"#);
    let hugs = mazes("size=4x4&count=60").iter().any(|maze| route::share_along_border(maze, Some(4)) > 0.67);
    assert!(hugs && mixed.contains("a trap") && mixed.contains("leaves the border"), "{mixed}");
    assert!(missed(r#"{"preset": {"size": "12x12", "route": 60}, "braid": 0.1}"#).contains("and not 60"));
}

#[test]
fn a_classs_warning_gives_the_worst_case_and_names_the_pupil() {
    for pupils in [["Al", "Maximiliana", "Noah"], ["Noah", "Al", "Maximiliana"]] {
        let manifest = manifest(
            &json!({ "word": "{name}", "edge": "stepped", "landscape": false, "pupils": pupils }).to_string(),
        );
        let width = |sheet: &Value| sheet["stats"]["corridor_mm"].as_f64().unwrap();
        let worst = manifest["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .min_by(|a, b| width(a).total_cmp(&width(b)))
            .unwrap();
        let narrow = warning(&manifest, "small_corridor");
        assert!(
            narrow.contains("Maximiliana") && narrow.contains(&format!("{:.1} mm", width(worst))),
            "{narrow}"
        );
        assert!(warning(&manifest, "effort_out_of_reach").contains("Maximiliana"));
        let unlike = manifest["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["code"] == "band_missed" && it["field"] == "word");
        let unlike = unlike.unwrap()["message"].as_str().unwrap();
        assert!(unlike.contains("steps for \"Al\"") && unlike.ends_with("for \"Maximiliana\""), "{unlike}");
    }
    let alike =
        warning(&manifest(r#"{"pupils": ["Al", "Bo"], "preset": "easy", "per_page": 4}"#), "small_corridor");
    assert!(alike.starts_with("the corridors are"), "{alike}");
}
