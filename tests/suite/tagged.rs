//! What a screen reader is told.

use serde_json::json;

use crate::support::pdf::Picture;
use crate::support::tags::{descriptions, tags};
use crate::support::{make, maze, mazes};

#[test]
fn a_sheet_is_read_from_its_title_to_its_maze_and_looks_the_same_untagged() {
    let request = |tagged: bool| json!({"pupils": ["Ada"], "outline": "cat", "tagged": tagged}).to_string();
    let (tagged, plain) = (make(&request(true)), make(&request(false)));
    let read = tags(&tagged);
    let kinds: Vec<&str> = read[0].iter().map(|tag| tag.kind.as_str()).collect();
    assert_eq!((kinds[0], kinds[kinds.len() - 1], read.len()), ("H1", "Figure", 2));
    assert!(descriptions(&read[0]).starts_with("A maze in the shape of a cat. Start at"));
    assert!(tags(&plain).is_empty() && tags(&make("book=interior")).is_empty());
    assert!(
        (1..=2).all(|page| Picture::of(&tagged, page, 1.0).image == Picture::of(&plain, page, 1.0).image)
    );
}

#[test]
fn a_description_says_where_the_ends_are_on_the_page() {
    for request in
        ["preset=easy", "goal=centre", "goal=escape", "size=8x20&landscape=true", "size=30x5", "grid=hex"]
    {
        let request = format!("{request}&count=4&keys=none");
        for (maze, page) in mazes(&request).iter().zip(tags(&make(&request))) {
            let text = descriptions(&page);
            let (start, finish) = text.split_once("Start").unwrap().1.split_once("finish").unwrap();
            for (cell, words) in [(maze.start, start), (maze.goal, finish)] {
                for (axis, [low, high]) in [["left", "right"], ["top", "bottom"]].into_iter().enumerate() {
                    let all = || maze.cells.iter().map(|at| at[axis]);
                    let (least, most) = (all().fold(f64::MAX, f64::min), all().fold(0.0, f64::max));
                    let share = (maze.cells[cell][axis] - least) / (most - least);
                    assert!(if words.contains(low) { share < 0.4 } else { share > 0.2 }, "{request}: {text}");
                    assert!(
                        if words.contains(high) { share > 0.6 } else { share < 0.8 },
                        "{request}: {text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_short_route_in_words_leads_to_the_finish_and_a_sheet_never_tells_it() {
    for request in ["preset=starter", "preset=easy&seed=2", "size=4x9&landscape=true"] {
        let (read, maze) = (tags(&make(request)), maze(request));
        let (told, mut at) = (descriptions(&read[1]), maze.cells[maze.start]);
        for run in told.split_once("in steps: ").unwrap().1.trim_end_matches('.').split(", ") {
            let (way, steps) = run.split_once(' ').unwrap();
            let length = steps.parse::<f64>().unwrap() * maze.corridor();
            at[usize::from(["up", "down"].contains(&way))] +=
                if ["up", "left"].contains(&way) { -length } else { length };
        }
        assert!(
            crate::support::oracle::distance(at, maze.cells[maze.goal]) < maze.corridor() / 4.0,
            "{request}: {told}"
        );
        assert!(!descriptions(&read[0]).contains("route"));
    }
    assert!(!descriptions(&tags(&make("preset=starter&key_style=hint"))[1]).contains("route"));
    let long = format!("Steps in the route: {}.", maze("preset=hard").stats.route);
    assert!(descriptions(&tags(&make("preset=hard"))[1]).ends_with(&long));
}

#[test]
fn each_text_is_marked_with_its_language() {
    let read =
        tags(&make(&json!({"language": "fr", "pupils": [{"name": "Ola", "language": "pl"}]}).to_string()));
    assert_eq!([&read[0][0].language, &read[1][0].language], ["pl", "fr"]);
    assert!(tags(&make("lesson=bfs&language=de")).iter().flatten().all(|tag| tag.language == "de"));
}

#[test]
fn words_that_no_phrase_replaced_keep_their_language() {
    let languages = |kind: &str| {
        let read = tags(&make(&format!("phrases=tag=cy,maze=Drysfa,to_finish=Dos.&{kind}")));
        [&read[0][0], &read[0][1], &read[1][0]].map(|tag| tag.language.clone())
    };
    assert_eq!(languages("preset=easy"), ["cy", "cy", "en"]);
    assert_eq!(languages("skill=count 1-10"), ["en"; 3]);
    assert_eq!(languages("skill=count 1-10&title=Cyfrif&instructions=Cyfra."), ["cy", "cy", "en"]);
}

#[test]
fn only_a_full_key_tells_the_secret() {
    let told = |style| {
        tags(&make(&format!("secret=well done&key_style={style}")))
            .iter()
            .map(|page| descriptions(page).contains("well done"))
            .collect::<Vec<_>>()
    };
    assert_eq!([told("fill"), told("hint")], [[false, true], [false, false]]);
}
