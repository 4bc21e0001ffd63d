//! Letters along the route of an ordinary maze.

use serde_json::{Value, json};

use crate::support::oracle::Maze;
use crate::support::pdf::pages;
use crate::support::{make, manifest, refusal};

/// Gives the letters on the route, in order, and those off it.
fn letters(sheet: &Value) -> [String; 2] {
    let maze: Maze = serde_json::from_value(sheet.clone()).unwrap();
    assert_eq!((maze.check(), maze.stats.loops), (Ok(()), 0));
    let off_route: Vec<usize> = (0..maze.cells.len()).filter(|cell| !maze.route.contains(cell)).collect();
    [maze.route, off_route]
        .map(|cells| cells.iter().filter_map(|&cell| sheet["labels"][cell].as_str()).collect())
}

#[test]
fn the_route_spells_the_secret_and_the_decoys_repeat_its_letters() {
    let shapes = [
        "outline=star",
        "preset=hard",
        "grid=circle",
        "grid=triangle&goal=escape",
        "weave=0.8",
        "word=Zoë&preset=tricky",
        "preset=easy&fair=false",
    ];
    for shape in shapes {
        for sheet in manifest(&format!("secret=well done&count=4&{shape}"))["sheets"].as_array().unwrap() {
            let [on_route, decoys] = letters(sheet);
            assert_eq!(on_route, "welldone", "{shape}");
            assert!(on_route.chars().all(|letter| decoys.contains(letter)), "{shape}: {decoys}");
        }
    }
}

#[test]
fn a_list_is_dealt_out_and_a_name_is_each_pupils_own() {
    let spelt = |request: Value| {
        manifest(&request.to_string())["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sheet| letters(sheet)[0].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(spelt(json!({"secret": ["cat", "שלום"]})), ["cat", "שלום"]);
    assert_eq!(spelt(json!({"secret": "Go {name}", "pupils": ["Ada Marsh", "Sam"]})), ["GoAda", "GoSam"]);
}

#[test]
fn only_the_key_fills_in_the_blanks() {
    let at_foot = |request: &str, page: usize| {
        let texts = pages(&make(request)).swap_remove(page).texts;
        texts
            .into_iter()
            .filter(|text| text.bounds.y0 > 750.0 && text.text.len() == 1)
            .map(|text| text.text)
            .collect::<String>()
    };
    assert_eq!(
        [at_foot("secret=hello", 0), at_foot("secret=hello", 1), at_foot("secret=hello&key_style=hint", 1)],
        ["", "hello", ""]
    );
}

#[test]
fn a_code_needs_its_secret_again() {
    let first = manifest("secret=well done&outline=star")["sheets"][0].take();
    let request = format!("codes={}", first["code"].as_str().unwrap());
    assert_eq!(manifest(&format!("{request}&secret=other,well done"))["sheets"][0], first);
    for more in ["", "&secret=well"] {
        assert_eq!(refusal(&format!("{request}{more}")).field(), Some("secret"));
    }
}

#[test]
fn a_secret_that_cannot_be_is_refused_before_any_output() {
    for request in
        ["secret=a", "secret=hi&braid=0.3", "secret=hi&lesson=bfs", "secret=congratulations&preset=starter"]
    {
        assert_eq!(refusal(request).field(), Some("secret"), "{request}");
    }
}
