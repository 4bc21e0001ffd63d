//! Skill mazes as they are printed.

use serde_json::json;

use super::{capitals, sheets};
use crate::support::pdf::{Mark, Page, pages};
use crate::support::skill::PHRASES;
use crate::support::{PRESETS, make, refusal, warnings};

/// Gives the labels that lie between the words Start and Finish.
fn labels(page: &Page) -> Vec<&Mark> {
    let [top, bottom] =
        ["Start", "Finish"].map(|word| page.texts.iter().find(|text| text.text == word).unwrap().bounds);
    let all = Vec::from_iter(
        page.texts.iter().filter(|text| text.bounds.y0 > top.y1 && text.bounds.y1 < bottom.y0),
    );
    // The letters of a check word are smaller.
    let largest = all.iter().fold(0.0, |most, text| text.size.max(most));
    all.into_iter().filter(|text| text.size > largest * 0.8).collect()
}

#[test]
fn labels_are_large_enough_and_lie_where_the_manifest_says_without_touching() {
    for (place, phrase) in PHRASES
        .iter()
        .enumerate()
        .filter(|(_, phrase)| !phrase.contains("dots") && !phrase.starts_with("starts"))
    {
        for level in [place % 2, 2 + place % 5] {
            let request = format!(
                "skill={phrase}&preset={}&paper={}&keys=none",
                PRESETS[level],
                ["letter", "a4"][place % 3 / 2]
            );
            let (page, sheet) = (&pages(&make(&request))[0], &sheets(&request)[0]);
            let printed = labels(page);
            for (at, label) in
                sheet.cells.iter().zip(&sheet.labels).filter_map(|(at, label)| Some((at, label.as_ref()?)))
            {
                let is_near =
                    |text: &&&Mark| text.bounds.center().distance((at[0], at[1]).into()) < text.size * 0.95;
                let parts: Vec<&str> =
                    printed.iter().filter(is_near).map(|text| text.text.as_str()).collect();
                assert_eq!(&parts.join("/"), label, "{request}");
            }
            for (place, text) in printed.iter().enumerate() {
                assert!(text.size > if level < 2 { 19.99 } else { 11.99 }, "{request}: {}", text.size);
                assert!(
                    printed[..place].iter().all(|other| other.bounds.intersect(text.bounds).area() == 0.0),
                    "{request}"
                );
            }
        }
    }
}

#[test]
fn large_print_has_large_labels_at_every_level() {
    for phrase in ["times 2-12", "equals 100", "alphabet", "equals 1/2"] {
        let request = format!("skill={phrase}&preset=master&large_print=true&paper=letter");
        assert!(pages(&make(&request))[0].texts.iter().all(|text| text.size > 17.9), "{phrase}");
        assert!(warnings(&request).is_empty(), "{phrase}");
    }
}

#[test]
fn small_cards_warn_and_then_refuse_with_a_cure() {
    assert!(warnings("skill=times 6 7 8&count=6&per_page=2&keys_per_page=6").is_empty());
    assert!(warnings("skill=times 6 7 8&preset=hard&per_page=4").contains(&"small_corridor".into()));
    let error = refusal(&json!({"items": capitals(), "per_page": 9, "paper": "a5"}).to_string());
    assert!(error.code() == "no_room" && error.hint().unwrap().contains("fewer on a page"), "{error}");
}

#[test]
fn a_hint_gives_no_answers_and_a_teachers_instruction_keeps_the_count() {
    let text = |request: &str, page: usize| pages(&make(request))[page].text();
    assert!(!text("skill=add 20&key_style=hint", 1).contains("In order"));
    assert!(text("skill=add 20&instructions=Hop along.", 0).contains("Hop along. The way has 9 boxes."));
    assert!(
        text("skill=even", 1).contains("dead ends")
            && !text("skill=even&key_style=route", 1).contains("dead ends")
    );
}
