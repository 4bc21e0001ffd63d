//! The built-in outlines, their topics, and sets that mix them.

use std::collections::HashSet;

use mazepress::Topic;
use serde_json::{Value, json};

use super::{EFFORTS, GRIDS, outlines};
use crate::support::{PRESETS, manifest, maze, mazes, refusal, warnings};

fn settings(request: &str, name: &str) -> Vec<String> {
    let sheets = manifest(request)["sheets"].take();
    sheets.as_array().unwrap().iter().map(|sheet| sheet["settings"][name].as_str().unwrap().into()).collect()
}

#[test]
fn there_are_outlines_for_every_topic() {
    assert!(outlines().count() >= 60 && Topic::all().len() >= 12);
    assert!(Topic::all().iter().all(|topic| topic.outlines().count() >= 4));
    assert!(outlines().all(|outline| !outline.topics().is_empty()));
}

#[test]
fn every_outline_is_as_hard_as_its_level_and_its_code_gives_it_again() {
    for (index, outline) in outlines().enumerate() {
        for (level, grid) in [(0, "square"), (1 + index % 4, GRIDS[index % 3])] {
            let request = format!("outline={outline}&preset={}&grid={grid}", PRESETS[level]);
            let made = maze(&request);
            assert!(
                made.check().is_ok() && (made.stats.effort / EFFORTS[level] - 1.0).abs() <= 0.25,
                "{request}"
            );
            let again = maze(&format!("codes={}", made.code));
            assert_eq!((again.passages, again.cells), (made.passages, made.cells), "{request}");
        }
    }
}

#[test]
fn the_smallest_outlines_and_names_make_enough_mazes_for_a_class() {
    let names = ["Al", "Li", "Ed", "Eli", "Liv", "Will", "שי"].map(|name| format!("word={name}"));
    let pictures = ["cat", "bus", "rabbit"].map(|outline| format!("outline={outline}"));
    for (shape, grid) in names.iter().chain(&pictures).flat_map(|shape| GRIDS.map(|grid| (shape, grid))) {
        let request = format!("{shape}&grid={grid}&preset=starter&count=35&fair=false");
        let made = mazes(&request);
        let different: HashSet<_> = made.iter().map(|maze| (&maze.passages, maze.start, maze.goal)).collect();
        assert_eq!(different.len(), 35, "{request}");
    }
}

#[test]
fn a_topic_gives_different_finished_sheets_at_the_first_level() {
    for topic in Topic::all() {
        let request = format!("topic={topic}&preset=starter&count=4");
        let used: HashSet<String> = settings(&request, "outline").into_iter().collect();
        assert!(
            used.len() == 4
                && used.iter().all(|name| topic.outlines().any(|outline| outline.to_string() == *name)),
            "{topic}"
        );
        assert_eq!(warnings(&request), [""; 0], "{topic}");
    }
}

#[test]
fn a_mixed_set_repeats_no_outline_until_it_must_and_keeps_every_promise() {
    let request = "outline=mixed&preset=starter&count=80";
    let used = settings(request, "outline");
    let different = used.iter().collect::<HashSet<_>>().len();
    assert!(different >= 60 && used[..different].iter().collect::<HashSet<_>>().len() == different);
    assert_eq!(warnings(request), [""; 0]);
    assert_eq!(settings("outline=mixed&preset=starter&count=3", "outline"), used[..3]);
}

#[test]
fn a_class_shares_each_round_of_a_topic() {
    let used =
        settings(&json!({"pupils": ["Al", "Bo", "Cy"], "topic": "sea", "count": 2}).to_string(), "outline");
    assert!(used[0] != used[1] && used.chunks(2).all(|pair| *pair == used[..2]));
}

#[test]
fn mixed_grids_take_turns_and_a_shape_passes_over_the_circle() {
    assert_eq!(settings("grid=mixed&count=5", "grid"), ["square", "hex", "triangle", "circle", "square"]);
    assert_eq!(settings("grid=mixed&outline=cat&count=4", "grid"), ["square", "hex", "triangle", "square"]);
    assert_eq!(refusal("grid=mixed&weave=1&count=2").field(), Some("weave"));
}

#[test]
fn a_stepped_edge_and_a_lesson_have_whole_cells() {
    let is_staircase = |request: &str| {
        let made = maze(request);
        let steps = made
            .cells
            .iter()
            .flat_map(|cell| [0, 1].map(|axis| (cell[axis] - made.cells[0][axis]) / made.corridor()));
        steps.into_iter().all(|step| (step - step.round()).abs() < 0.05)
    };
    let whole = [
        "outline=cat&edge=stepped",
        "outline=whale&edge=stepped",
        "word=Bo&edge=stepped",
        "outline=cat&lesson=pledge",
    ];
    assert_eq!((whole.map(is_staircase), is_staircase("outline=cat")), ([true; 4], false));
    assert_eq!(refusal("outline=cat&lesson=bfs&edge=smooth").field(), Some("edge"));
    for request in ["edge=smooth", "mask=###,###&edge=smooth", "outline=cat&trace=dark"] {
        assert!(warnings(request).contains(&"no_effect".into()), "{request}");
    }
}

#[test]
fn a_smooth_maze_takes_every_rule() {
    let rules = [
        "weave=1",
        "weave=1&braid=1&goal=centre",
        "goal=farthest&algorithm=wilson",
        "goal=escape&braid=0.5&grid=hex",
        "size=30x24",
    ];
    for (outline, rules) in outlines().step_by(3).zip(rules.iter().cycle()) {
        let request = format!("outline={outline}&{rules}&count=3&fair=false");
        assert!(mazes(&request).iter().all(|made| made.check().is_ok()), "{request}");
    }
    let woven = maze("outline=heart&weave=1");
    let length =
        |pair: &&[usize; 2]| crate::support::oracle::distance(woven.cells[pair[0]], woven.cells[pair[1]]);
    assert!(woven.passages.iter().filter(|pair| length(pair) > 1.9 * woven.corridor()).count() > 3);
}

#[test]
fn a_size_that_is_too_small_for_an_outline_is_refused_and_never_panics() {
    for (outline, size) in outlines().zip(["1x2", "2x2", "3x3", "2x40", "4x4"].iter().cycle()) {
        match crate::support::try_manifest(&format!("outline={outline}&size={size}")) {
            Ok(made) => assert_ne!(made["sheets"][0]["passages"], Value::Array(Vec::new())),
            Err(error) => assert_eq!(error.field(), Some("size"), "{outline} {size}: {error}"),
        }
    }
}

#[test]
fn a_size_that_is_too_small_to_be_cut_gives_whole_cells() {
    let request = "outline=butterfly&size=3";
    assert_eq!(maze(request).settings.edge, "stepped");
    assert!(warnings(request).contains(&"small_shape".into()));
    assert_eq!(refusal(&format!("{request}&edge=smooth")).field(), Some("size"));
}
