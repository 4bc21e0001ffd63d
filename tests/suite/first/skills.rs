//! Skills for children who cannot read yet. `skills/promises.rs` checks that each has one way.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::support::pdf::pages;
use crate::support::skill::SkillSheet;
use crate::support::{PRESETS, make, manifest, refusal, warnings};

fn sheets(request: &str) -> Vec<SkillSheet> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

/// Lists the labels on the way, and those that stand beside it and are not.
fn right_and_wrong(request: &str) -> [HashSet<String>; 2] {
    let mut found = [HashSet::new(), HashSet::new()];
    for sheet in sheets(request) {
        for (cell, label) in sheet.labels.iter().enumerate() {
            found[usize::from(!sheet.route.contains(&cell) && !sheet.filled.contains(&cell))]
                .extend(label.clone());
        }
    }
    found
}

/// Gives the sounds that a phrase takes, as the error for a wrong one lists them.
fn sounds(phrase: &str) -> Vec<String> {
    let error = refusal(&format!("skill={phrase} qqq"));
    error
        .hint()
        .unwrap()
        .trim_start_matches("Give one of ")
        .trim_end_matches('.')
        .split(", ")
        .map(String::from)
        .collect()
}

#[test]
fn phrases_are_read_as_a_teacher_types_them() {
    for (typed, meant) in [
        ("s, a, t, p", "letters s a t p"),
        ("Letters: s, a and t", "letters s a t"),
        ("letter m d", "letters m d"),
        ("letters s s", "letter s"),
        ("sh words", "sound sh"),
        ("the sound \"SH\"", "sound sh"),
        ("words with ch", "sound ch"),
        ("sound /ai/", "sound ai"),
        ("begins with S", "starts with s"),
        ("initial sound m", "starts with m"),
        ("words starting with t", "starts with t"),
        ("sight words the, and, is", "words the and is"),
        ("words the", "word the"),
        ("word I", "word I"),
        ("5 dots", "dots 5"),
        ("counting dots", "count dots 1-10"),
        ("count the dots to 12", "count dots 1-12"),
        ("count dots 10 to 1", "count dots 10-1"),
    ] {
        assert_eq!(sheets(&format!("skill={typed}"))[0].skill, meant, "{typed}");
    }
    for phrase in [
        "letters sh ch",
        "sound zh",
        "starts with x",
        "starts with ph",
        "starts with ck",
        "starts with {name}",
        "dots 21",
        "dots 0",
        "count dots 1-30",
        "count dots 2-10 by 2",
        "words שלום",
        "letters a b c d e f g h i j k",
    ] {
        let error = refusal(&format!("skill={phrase}"));
        assert_eq!((error.field(), error.hint().is_some()), (Some("skill"), true), "{phrase}");
    }
}

#[test]
fn words_go_by_their_sounds_and_not_their_spelling() {
    let of = |sound: &str| right_and_wrong(&format!("skill=sound {sound}&preset=master&count=30"));
    let [right, wrong] = of("sh");
    assert!(right.contains("chef") && right.contains("fish") && wrong.contains("chip"));
    let [right, wrong] = of("ow");
    assert!(right.contains("loud") && !right.contains("snow") && !wrong.contains("cow"));
    // In some accents these have the sound, so they are on neither side.
    assert!(of("oo").iter().chain(&of("u")).all(|words| !words.contains("book")));
    let [right, wrong] = right_and_wrong("skill=sound sh&preset=starter&count=30");
    assert!(right.iter().all(|word| word.contains("sh") && word.len() <= 4) && !wrong.contains("chef"));
}

#[test]
fn every_sound_makes_a_maze_whose_right_and_wrong_never_meet() {
    for (phrase, least) in [("sound", 45), ("starts with", 23)] {
        assert!(sounds(phrase).len() >= least);
        for (place, sound) in sounds(phrase).iter().enumerate() {
            let [right, wrong] =
                right_and_wrong(&format!("skill={phrase} {sound}&preset={}&count=4", PRESETS[place % 4]));
            assert!(right.is_disjoint(&wrong) && wrong.len() > 8, "{phrase} {sound}");
            assert!(phrase == "sound" || wrong.iter().all(|name| !name.starts_with(sound)), "{sound}");
            assert!(phrase == "sound" || right.iter().all(|name| name.starts_with(sound)), "{sound}");
        }
    }
}

#[test]
fn a_picture_or_some_dots_stand_in_each_box_in_place_of_its_label() {
    let sheet = manifest("skill=starts with s&preset=master")["sheets"][0].take();
    let shown: HashMap<&str, &Value> = sheet["labels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|label| label.as_str().unwrap())
        .zip(sheet["pictures"].as_array().unwrap())
        .collect();
    assert_eq!((shown["star"], shown["sun"]), (&json!({ "emoji": "⭐" }), &json!({ "emoji": "☀" })));
    assert!(!pages(&make("skill=starts with s"))[0].text().contains("spoon"));
    assert!(
        manifest("skill=letter b")["sheets"][0]["pictures"].as_array().unwrap().iter().all(Value::is_null)
    );

    // Each box's dots are one shape, so they are counted from its pixels.
    let request = "skill=count dots 1-20&preset=easy&theme=plain";
    let sheet = manifest(request)["sheets"][0].take();
    let image =
        image::load_from_memory(&make(&format!("{request}&format=png&dpi=300"))).unwrap().into_luma8();
    let cells = sheet["cells"].as_array().unwrap();
    let reach = (cells[1][0].as_f64().unwrap() - cells[0][0].as_f64().unwrap()) * 0.4;
    for (cell, picture) in cells.iter().zip(sheet["pictures"].as_array().unwrap()) {
        let span = |axis: usize| {
            [-reach, reach].map(|offset| ((cell[axis].as_f64().unwrap() + offset) * 300.0 / 72.0) as u32)
        };
        let is_solid = |x: u32, y: u32| {
            [(6, 0), (0, 6), (12, 6), (6, 12), (6, 6), (2, 2), (10, 10), (2, 10), (10, 2)]
                .iter()
                .all(|(right, down)| image.get_pixel(x + right - 6, y + down - 6)[0] < 60)
        };
        let mut dots: Vec<(u32, u32)> = Vec::new();
        for (x, y) in (span(1)[0]..span(1)[1])
            .flat_map(|y| (span(0)[0]..span(0)[1]).map(move |x| (x, y)))
            .filter(|&(x, y)| is_solid(x, y))
        {
            dots.extend(
                dots.iter().all(|dot| dot.0.abs_diff(x).max(dot.1.abs_diff(y)) > 26).then_some((x, y)),
            );
        }
        // The arrow of the first step is solid too.
        let is_first_step =
            [0, 1].iter().any(|&step| cells[sheet["route"][step].as_u64().unwrap() as usize] == *cell);
        assert!(
            is_first_step || json!({ "dots": dots.len() }) == *picture,
            "{} against {picture}",
            dots.len()
        );
    }
}

#[test]
fn the_rule_stands_large_beside_the_title() {
    for (phrase, model) in [
        ("letter b", "b"),
        ("letters s a t p", "s a t p"),
        ("sound sh", "sh"),
        ("starts with s", "s"),
        ("word the", "the"),
        ("dots 5", "5"),
        ("number 7", "7"),
    ] {
        let has_model = |more: &str| {
            let page = pages(&make(&format!("skill={phrase}&preset=starter{more}"))).remove(0);
            page.texts.iter().any(|text| text.text == model && text.size >= 40.0 && text.bounds.y1 < 110.0)
        };
        assert!(
            has_model("") && has_model("&language=en&instructions=Go") && !has_model("&hide=instructions"),
            "{phrase}"
        );
    }
}

#[test]
fn wrong_words_look_like_the_right_ones_in_the_sheets_language() {
    let wrong = |request: &str| right_and_wrong(&format!("{request}&count=6"))[1].clone();
    assert!(["they", "she", "them"].iter().all(|word| wrong("skill=word the").contains(*word)));
    assert!(wrong("skill=word The").iter().all(|word| word.starts_with(char::is_uppercase) && word != "The"));
    assert!(wrong("skill=word les&language=fr").contains("des") && wrong("skill=word там").contains("так"));
    let sheet = manifest("skill=word les&language=fr")["sheets"][0].take();
    let again = format!("codes={}", sheet["code"].as_str().unwrap());
    assert_eq!(manifest(&format!("{again}&skill=word les"))["sheets"][0]["labels"], sheet["labels"]);
    assert_eq!(refusal(&again).field(), Some("skill"));
}

#[test]
fn sounds_are_never_passed_off_as_those_of_another_language() {
    assert_eq!(refusal("skill=sound ch&language=fr").code(), "conflict");
    assert_eq!(warnings("skill=starts with s&language=fr"), ["no_effect"]);
    assert!(pages(&make("skill=starts with s&language=fr"))[0].text().contains("anglais"));
    assert_eq!(
        warnings(r#"{"language": "fr", "pupils": ["Al", {"name": "Bo", "skill": "sound sh"}]}"#),
        ["no_effect"]
    );
}
