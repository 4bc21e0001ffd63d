//! A pupil's name or nickname as a shape, a secret or handwriting, and its reprint.

use serde_json::{Value, json};

use crate::support::{manifest, refusal};

const LONG: &str = "Maximiliana-Wilhelmina-Bartholomewina";

fn first_sheet(request: &Value) -> Value {
    manifest(&request.to_string())["sheets"][0].take()
}

/// Reads the letters along a maze's route.
fn spelt(sheet: &Value) -> String {
    let route = sheet["route"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap() as usize);
    route.filter_map(|cell| sheet["labels"][cell].as_str()).collect()
}

#[test]
fn a_long_name_is_never_cut_short() {
    let pupils = [format!("{LONG} Weiss")];
    let made = first_sheet(&json!({"pupils": pupils, "word": "{name}", "preset": "easy"}));
    assert_eq!(first_sheet(&json!({"codes": [made["code"]], "word": LONG}))["passages"], made["passages"]);
    assert_eq!(spelt(&first_sheet(&json!({"pupils": pupils, "secret": "{name}", "preset": "expert"}))), LONG);
}

#[test]
fn a_nickname_is_the_secret_and_leaves_the_maze_a_rectangle() {
    let pupils = json!([{"name": "Alexander Weiss", "word": "Xander"}]);
    let made = first_sheet(&json!({"pupils": pupils, "secret": "{name}"}));
    assert_eq!((&*spelt(&made), &made["settings"]["outline"]), ("Xander", &json!("rectangle")));
    let again = first_sheet(&json!({"pupils": pupils, "secret": "{name}", "codes": [made["code"]]}));
    assert_eq!(again["labels"], made["labels"]);
}

#[test]
fn a_pupil_writes_their_nickname() {
    let pupils = json!([{"name": "Alexander Weiss", "word": "Xander"}]);
    let made = first_sheet(&json!({"pupils": pupils, "write": "{name}"}));
    assert_eq!(made["code"], first_sheet(&json!({"write": "Xander"}))["code"]);
    assert_eq!(first_sheet(&json!({"pupils": pupils, "codes": [made["code"]]}))["name"], "Alexander Weiss");
}

#[test]
fn a_name_too_fine_for_a_secrets_letters_gives_way_to_a_rectangle() {
    let request = json!({"pupils": [LONG, "Ava"], "word": "{name}", "secret": "well done"});
    let made = manifest(&request.to_string());
    assert_eq!([0, 1].map(|sheet| &made["sheets"][sheet]["settings"]["outline"]), ["rectangle", "word"]);
    assert_eq!(spelt(&made["sheets"][0]), "welldone");
}

#[test]
fn a_reprint_takes_either_apostrophe_and_the_whole_of_a_name_that_was_cut() {
    for option in ["word", "secret"] {
        for [first, again] in [["D’Arcy", "D'Arcy"], ["D'Arcy", "D’Arcy"], [&LONG[..20], LONG]] {
            let made = first_sheet(&json!({option: first}));
            let again = first_sheet(&json!({option: again, "codes": [made["code"]]}));
            assert_eq!([&again["passages"], &again["labels"]], [&made["passages"], &made["labels"]]);
        }
    }
}

#[test]
fn a_reprint_for_a_class_asks_for_the_secret_that_it_lacks() {
    let made = first_sheet(&json!({"pupils": ["Ava", "Ben"], "secret": "{name}"}));
    let request = json!({"pupils": ["Ava", "Ben"], "codes": [made["code"]]});
    assert_eq!(refusal(&request.to_string()).field(), Some("secret"));
}
