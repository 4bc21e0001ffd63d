//! Scenes are mazes like any other, with stories of their own.

use std::collections::HashSet;

use super::{every_story, titles};
use crate::support::pdf::pages;
use crate::support::pencil::Pencil;
use crate::support::{choices, make, manifest, maze, mazes, refusal, route, warnings};

#[test]
fn a_set_is_sound_even_and_all_different() {
    for (preset, effort, steps, forks) in
        [("starter", 11.0, 9, 3), ("easy", 32.0, 20, 5), ("medium", 84.0, 40, 9), ("tricky", 175.0, 57, 13)]
    {
        let request = format!("scene=true&preset={preset}&count=40");
        let set = mazes(&request);
        for maze in &set {
            assert_eq!(
                (maze.check(), route::steps(maze), route::forks(maze)),
                (Ok(()), steps, forks),
                "{}",
                maze.code
            );
            let walked = Pencil::new(maze).effort(3000);
            assert!(
                (walked / effort - 1.0).abs() < 0.09 && (maze.stats.effort / effort - 1.0).abs() < 0.05,
                "{} {walked}",
                maze.code
            );
        }
        assert_eq!(
            set.iter().map(|maze| format!("{:?}", maze.cells)).collect::<HashSet<_>>().len(),
            set.len()
        );
        assert_eq!(manifest(&request)["warnings"], serde_json::json!([]), "{request}");
    }
}

#[test]
fn each_topic_and_each_theme_has_its_story() {
    assert_eq!(every_story("starter").len(), 34);
    let by_topic = |topic: &str| titles(&format!("scene=true&preset=starter&topic={topic}&count=6"));
    assert!(by_topic("christmas").iter().all(|title| title == "The Christmas stocking"));
    assert_eq!(by_topic("sea").into_iter().collect::<HashSet<_>>().len(), 5);
    for theme in choices("theme").into_iter().skip(2) {
        assert_eq!(titles(&format!("scene=true&theme={theme}")), titles(&format!("theme={theme}")));
    }
    let run = titles("scene=true&preset=starter&theme=mixed&count=26");
    assert_eq!(run.iter().collect::<HashSet<_>>().len(), 26);
    assert!(!run.iter().any(|title| {
        ["Christmas", "Eid", "Diwali", "Easter", "ghost"].iter().any(|word| title.contains(word))
    }));
}

#[test]
fn a_code_gives_the_very_same_page() {
    let request = "scene=true&preset=easy&topic=farm&format=svg";
    let body = |request: &str| {
        String::from_utf8(make(request)).unwrap().split_once("</title>").unwrap().1.to_owned()
    };
    assert_eq!(body(&format!("codes={}&format=svg", maze(request).code)), body(request));
}

#[test]
fn a_level_past_tricky_is_refused_but_never_stops_a_class() {
    for (request, field) in [
        ("preset=hard", "preset"),
        ("preset=master", "preset"),
        ("preset=easy&rise_to=hard&count=9", "rise_to"),
    ] {
        let error = refusal(&format!("scene=true&{request}"));
        assert_eq!((error.field(), error.hint().unwrap().contains("starter to tricky")), (Some(field), true));
    }
    let class = r#"{"scene": true, "preset": "easy", "pupils": ["Al", {"name": "Bo", "preset": "master"}]}"#;
    assert_eq!(
        Vec::from_iter(mazes(class).into_iter().map(|maze| maze.settings.outline)),
        ["scene", "rectangle"]
    );
    assert_eq!(warnings(class), ["no_effect"]);
    assert_eq!(refusal("scene=true&outline=cat").code(), "conflict");
    assert_eq!(warnings("scene=true&grid=hex"), ["no_effect"]);
    assert!(warnings("scene=false&outline=cat").is_empty());
}

#[test]
fn a_part_has_the_jobs_scene_unless_it_has_a_shape_of_its_own() {
    let pack = r#"{"scene": true, "preset": "easy", "parts": [{"topic": "sea"}, {"outline": "cat"}, {"scene": false}]}"#;
    assert_eq!(
        Vec::from_iter(mazes(pack).into_iter().map(|maze| maze.settings.outline)),
        ["scene", "cat", "rectangle"]
    );
}

#[test]
fn a_picture_has_roads_by_default_only_for_beginners_and_keeps_its_maze() {
    for (preset, style) in [("starter", "paths"), ("easy", "paths"), ("medium", "walls")] {
        let request = format!("outline=turtle&preset={preset}&format=svg");
        assert!(make(&request) == make(&format!("{request}&style={style}")), "{preset}");
        assert_eq!(maze(&request).passages, maze(&format!("{request}&style=rounded")).passages);
    }
}

#[test]
fn a_maze_of_a_letter_or_a_word_is_titled_for_it() {
    assert_eq!(
        titles("word_list=A,7,Oliver&preset=starter"),
        ["The letter A", "The number 7", "The “Oliver” maze"]
    );
    assert_eq!(titles("word=Zoé&language=fr&title=Bravo"), ["Bravo"]);
}

#[test]
fn one_letter_is_drawn_as_a_picture_is() {
    assert!(make("word=A&preset=starter") == make("word=A&preset=starter&style=paths&landscape=false"));
    assert!(make("word=Al&preset=starter") == make("word=Al&preset=starter&style=walls&landscape=true"));
}

#[test]
fn a_cross_stands_before_each_dead_end() {
    for preset in ["starter", "easy", "tricky"] {
        let request = format!("scene=true&preset={preset}");
        let (maze, page) = (maze(&request), pages(&make(&request)).remove(0));
        let is_cross = |line: &&crate::support::pdf::Mark| {
            line.colour == [0; 3] && line.bounds.size().max_side() < maze.corridor() / 2.0
        };
        let crosses = Vec::from_iter(page.lines.iter().filter(is_cross).map(|line| line.bounds.center()));
        for (cell, ways) in maze.neighbours().iter().enumerate() {
            let at = kurbo::Point::new(maze.cells[cell][0], maze.cells[cell][1]);
            let has_cross = crosses.iter().any(|cross| cross.distance(at) < maze.corridor() * 1.4);
            assert!(
                has_cross || ways.len() > 1 || [maze.start, maze.goal].contains(&cell),
                "{preset} {cell}"
            );
        }
        assert_eq!(crosses.len() + 2, maze.neighbours().iter().filter(|ways| ways.len() == 1).count());
    }
}
