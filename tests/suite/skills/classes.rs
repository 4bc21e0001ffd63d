//! Skills in class sets, in packs and from codes.

use serde_json::{Value, json};

use super::sheets;
use crate::support::pdf::pages;
use crate::support::program::Folder;
use crate::support::skill::PHRASES;
use crate::support::{PRESETS, make, manifest, refusal, warnings};

fn column(manifest: &Value, field: &str) -> Value {
    manifest["sheets"].as_array().unwrap().iter().map(|sheet| sheet[field].clone()).collect()
}

#[test]
fn a_skill_column_gives_each_pupil_their_own() {
    let folder = Folder::new();
    folder.write("class.csv", "Name,Skill\nAda Marsh,times 2 5 10\nSam Rowe,divide 7\nIvy Tan,\n");
    let skills = |more: &str| {
        let outcome = folder
            .run(&format!("make --roster class.csv --format json -o - {more}"))
            .expect(0, "skills in column 2");
        column(&serde_json::from_slice(&outcome.bytes).unwrap(), "skill")
    };
    assert_eq!(skills("--skill primes"), json!(["times 2 5 10", "divide 7", "primes to 30"]));
    assert_eq!(skills(""), json!(["times 2 5 10", "divide 7", null]));
    assert_eq!(skills("--outline cat"), json!([null, null, null]));
    folder.write("class.csv", "Name,Skill\nAda Marsh,times 2\nSam Rowe,divide 0\n");
    folder.run("make --roster class.csv").expect(2, "row 3: there is no such table");
    folder.write("class.csv", "Name,Skill\nAda Marsh,Football\nSam Rowe,Piano\n");
    folder.run("make --roster class.csv").expect(0, "holds no phrase");
}

#[test]
fn in_a_pack_a_pupils_skill_changes_only_the_parts_of_that_skill() {
    let pupils = json!([{"name": "Ada", "skill": "primes to 50"}, "Sam"]);
    let pack = manifest(
        &json!({"pupils": pupils, "parts": [{}, {"skill": "primes"}, {"skill": "add 20"}]}).to_string(),
    );
    assert_eq!(
        column(&pack, "skill"),
        json!([null, "primes to 50", "add 20", null, "primes to 30", "add 20"])
    );
    assert_eq!(warnings(&json!({"pupils": pupils, "daily": "2027-01-04"}).to_string()), ["no_effect"]);
}

#[test]
fn each_child_spells_their_own_name_and_gets_it_back_from_its_code() {
    let pupils =
        json!(["Zoë O'Hara", "DUPONT Léa", {"name": "Alexander Rowe", "word": "Xander"}, "王芳", "Al"]);
    let first = manifest(&json!({"pupils": pupils, "skill": "spell {name}", "preset": "easy"}).to_string());
    assert_eq!(
        column(&first, "skill"),
        json!(["spell Zoë", "spell Léa", "spell Xander", "spell 王芳", "spell Al"])
    );
    let codes = column(&first, "code");
    let again = manifest(&json!({"pupils": pupils, "codes": [codes[2], codes[0]]}).to_string());
    assert_eq!(column(&again, "name"), json!(["Alexander Rowe", "Zoë O'Hara"]));
    assert_eq!(again["sheets"][1]["labels"], first["sheets"][0]["labels"]);
    let odd =
        json!({"pupils": ["J", "Maximiliano-Alejandro-Bartolomeo-Juan-Carlos", "Christopher"], "skill": "spell {name} 4 times"})
            .to_string();
    assert_eq!(
        column(&manifest(&odd), "skill"),
        json!(["alphabet", "alphabet", "spell Christopher Christopher"])
    );
    let short =
        json!({"pupils": ["王芳", "민준", "নী জয়", "ปูน"], "skill": "spell {name} 6 times", "count": 3});
    assert_eq!(sheets(&short.to_string()).len(), 12);
    assert_eq!(warnings(&odd), ["name_not_shaped"]);
}

#[test]
fn a_code_gives_its_sheet_on_any_paper_and_only_a_teachers_words_are_needed_again() {
    for (place, phrase) in PHRASES.iter().enumerate() {
        let first = manifest(&format!("skill={phrase}&preset={}", PRESETS[place % 7]))["sheets"][0].take();
        let request = format!("codes={}&paper=a3&language=es", first["code"].as_str().unwrap());
        let needs_words = phrase.starts_with("spell") || phrase.starts_with("word");
        if needs_words {
            assert_eq!(refusal(&request).code(), "missing_shape");
        }
        let again =
            &manifest(&format!("{request}&skill={}", if needs_words { phrase } else { "" }))["sheets"][0];
        for field in ["code", "labels", "route", "answers", "preset"] {
            assert_eq!(again[field], first[field], "{phrase}");
        }
    }
}

#[test]
fn a_code_whose_route_is_too_long_for_its_skill_is_unknown() {
    // This is `letter b`, with a route of 59 among 90 boxes, which would have to touch itself.
    let error = refusal("codes=7M6N-TNHR-BGR0-0006-5AAK-P8A3");
    assert_eq!((error.code(), error.field()), ("invalid_code", Some("codes")));
}

#[test]
fn even_the_smallest_sheets_differ_through_a_class() {
    let set = sheets("skill=count 1-3&preset=starter&count=60");
    assert_eq!(set.iter().map(|sheet| &sheet.labels).collect::<std::collections::HashSet<_>>().len(), 60);
}

#[test]
fn a_pupils_own_skill_has_its_own_instruction() {
    let request = json!({"pupils": [{"name": "Ada", "skill": "odd"}, "Sam"], "skill": "even", "instructions": "Hop on the evens."});
    let pages = pages(&make(&request.to_string()));
    assert_eq!([0, 1].map(|page| pages[page].text().contains("Hop on the evens.")), [false, true]);
}

#[test]
fn a_long_spelling_list_is_dealt_out_whole_and_each_code_finds_its_words() {
    let list = "accommodate accompany according achieve aggressive amateur ancient apparent appreciate attached available \
        average awkward bargain bruise category cemetery committee communicate community competition conscience conscious";
    let request = format!("skill=spell {list}&count=6");
    let made = sheets(&request);
    assert_eq!(made.iter().map(|sheet| &sheet.skill["spell ".len()..]).collect::<Vec<_>>().join(" "), list);
    for sheet in manifest(&request)["sheets"].as_array().unwrap() {
        let again = manifest(&format!("codes={}&skill=spell {list}", sheet["code"].as_str().unwrap()));
        assert_eq!(again["sheets"][0]["labels"], sheet["labels"]);
    }
    assert!(
        manifest(&format!("skill=spell {list}"))["warnings"]
            .to_string()
            .contains("only the first 1 of the 6")
    );
}
