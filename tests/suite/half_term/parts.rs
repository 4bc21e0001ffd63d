//! What each part of a pack has for itself, and the pictures that they share out.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::sheets;
use crate::support::pdf::pages;
use crate::support::{make, refusal};

fn outlines(request: &Value) -> Vec<String> {
    sheets(&request.to_string())
        .iter()
        .map(|sheet| sheet["settings"]["outline"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_part_looks_as_a_job_with_its_options_would() {
    let first = |request: Value| {
        let read = pages(&make(&request.to_string()));
        [0, read.len() / 2].map(|page| format!("{:?}", read[page]))
    };
    let usual = first(json!({"parts": [{}, {}]}));
    for own in [
        json!({"instructions": "Go slowly."}),
        json!({"style": "paths"}),
        json!({"look": "classic"}),
        json!({"key_style": "hint"}),
    ] {
        let mut whole = own.clone();
        whole["parts"] = json!([{}, {}]);
        assert!(first(json!({"parts": [own, {}]})) == first(whole.clone()) && first(whole) != usual, "{own}");
        assert!(first(json!({"parts": [{}, own]})) == usual, "{own}");
    }
    assert_eq!(
        refusal(r#"{"parts": [{}, {"instructions": "\udbff\udfff"}]}"#).field(),
        Some("parts[1].instructions")
    );
}

#[test]
fn one_dense_part_leaves_the_others_solutions_four_to_a_page() {
    let parts = json!([{"count": 8}, {"count": 2, "preset": "master", "size": "70x90", "fair": false}, {"count": 4, "preset": "easy"}]);
    let all = sheets(&json!({"book": "interior", "parts": parts}).to_string());
    let on_each_page =
        Vec::from_iter(all.chunk_by(|a, b| a["key_page"] == b["key_page"]).map(<[Value]>::len));
    assert_eq!(on_each_page, [4, 4, 1, 1, 4]);
}

#[test]
fn no_picture_comes_twice_while_a_suitable_one_is_unused() {
    let mixed = |count: usize| json!({"outline": "mixed", "count": count});
    let all: HashSet<String> =
        outlines(&json!({"outline": "mixed", "count": 120, "preset": "easy"})).into_iter().collect();
    let parts = json!([mixed(20), {"topic": "sea", "count": 8}, mixed(all.len() - 29), {"outline": "cat"}]);
    let book = outlines(&json!({"book": "interior", "preset": "easy", "parts": parts}));
    assert!(all.len() > 85 && all.contains("house") && !all.contains("oval"));
    assert!(book.len() == all.len() && HashSet::from_iter(book) == all);
    for festive in
        ["lantern", "pumpkin", "tree", "egg", "diya", "dreidel", "paper-lantern", "stocking", "ghost"]
    {
        assert!(!all.contains(festive), "{festive}");
    }
    assert!(outlines(&json!({"outline": "mixed", "topic": "eid", "count": 6})).contains(&"lantern".into()));

    let scenes = json!({"scene": true, "preset": "starter", "keys": "none", "parts": [{"count": 9}, {"count": 9}, {"topic": "sea", "count": 4}]});
    let titles: HashSet<String> =
        pages(&make(&scenes.to_string())).iter().map(|page| page.texts[0].text.clone()).collect();
    assert_eq!(titles.len(), 22);
}

#[test]
fn adults_have_pictures_of_their_own() {
    let for_adults: HashSet<String> =
        outlines(&json!({"look": "classic", "outline": "mixed", "count": 28})).into_iter().collect();
    let for_children: HashSet<String> =
        outlines(&json!({"outline": "mixed", "count": 60})).into_iter().collect();
    assert!(
        for_adults.len() == 28
            && for_adults.contains("lighthouse")
            && for_adults.difference(&for_children).count() >= 24
    );
}
