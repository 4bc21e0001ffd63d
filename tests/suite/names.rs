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

#[test]
fn handwriting_and_spelling_reprint_with_either_apostrophe() {
    for (option, before) in [("write", ""), ("skill", "spell ")] {
        let made = first_sheet(&json!({option: format!("{before}D’Arcy")}));
        let again = first_sheet(&json!({option: format!("{before}D'Arcy"), "codes": [made["code"]]}));
        assert_eq!([&again["roads"], &again["labels"]], [&made["roads"], &made["labels"]]);
    }
}

#[test]
fn a_code_finds_its_pupil_though_the_list_now_has_the_other_apostrophe() {
    for (option, text) in
        [("word", "{name}"), ("secret", "{name}"), ("write", "{name}"), ("skill", "spell {name}")]
    {
        let made = first_sheet(&json!({option: text, "pupils": ["D'Arcy Lowe"]}));
        let again =
            first_sheet(&json!({option: text, "pupils": ["Ava", "D’Arcy Lowe"], "codes": [made["code"]]}));
        assert_eq!(again["name"], "D’Arcy Lowe");
        for field in ["passages", "roads", "labels"] {
            assert_eq!(again[field], made[field], "{option}");
        }
    }
}

#[test]
fn a_pupil_spells_the_whole_of_their_nickname_and_a_code_of_its_first_word_is_theirs() {
    let pupils =
        json!(["Ava", {"name": "Mary Lee", "word": "Mary Jane"}, {"name": "Sam Bell", "word": "Sam B"}]);
    let made = manifest(&json!({"pupils": pupils, "skill": "spell {name}"}).to_string());
    assert_eq!([1, 2].map(|sheet| &made["sheets"][sheet]["skill"]), ["spell Mary Jane", "spell Sam B"]);
    for code in [&made["sheets"][1]["code"], &first_sheet(&json!({"skill": "spell Mary"}))["code"]] {
        assert_eq!(first_sheet(&json!({"pupils": pupils, "codes": [code]}))["name"], "Mary Lee");
    }
}

#[test]
fn every_pupil_who_cannot_spell_their_name_is_named() {
    let made = manifest(&json!({"pupils": ["J Hall", "Ava", "K Moss"], "skill": "spell {name}"}).to_string());
    let said = crate::fairness::warning(&made, "name_not_shaped");
    assert_eq!(["J Hall", "Ava", "K Moss"].map(|name| said.contains(name)), [true, false, true], "{said}");
}

#[test]
fn a_dash_is_no_maze_word() {
    let roster = mazepress::Roster::read(b"Name,Maze word\nAva Lee,-\nBen Cole,N/A\nCy Dunn,7\n").unwrap();
    assert_eq!(Vec::from_iter(roster.iter().map(|pupil| pupil.word())), [None, None, Some("7")]);
}
