//! A teacher's own questions, with few answers or with sums in them.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::paper::{in_box, read};
use super::sheets;
use crate::support::pdf::pages;
use crate::support::{make, refusal};

fn request(questions: &[(String, &str)], more: Value) -> String {
    let mut request = more;
    request["items"] =
        questions.iter().map(|(question, answer)| json!({"question": question, "answer": answer})).collect();
    request.to_string()
}

#[test]
fn a_quiz_may_have_two_answers_or_three_and_they_follow_no_pattern() {
    for (answers, count) in
        [(&["True", "False"][..], 6), (&["der", "die", "das"], 30), (&["a", "a", "a", "a", "an"], 20)]
    {
        let questions =
            Vec::from_iter((0..count).map(|place| (format!("Q{place}"), answers[place % answers.len()])));
        let mut orders = HashSet::new();
        for mut sheet in sheets(&request(&questions, json!({"count": 60}))) {
            sheet.own =
                questions.iter().map(|(question, answer)| (question.clone(), answer.to_string())).collect();
            assert_eq!((sheet.check(), sheet.route.len()), (Ok(()), count.min(8) + 1));
            let right = Vec::from_iter(
                sheet.route.iter().filter_map(|&cell| Some(sheet.own[sheet.labels[cell].as_ref()?].clone())),
            );
            assert!((1..=3).all(|period| right[period..] != right[..right.len() - period]), "{right:?}");
            orders.insert(right);
        }
        assert!(orders.len() > 12, "{}", orders.len());
    }
}

#[test]
fn a_teachers_sums_are_set_as_a_textbook_sets_them_and_stay_plain_in_the_manifest() {
    let typed = [
        ("1/2 + 1/4", "1/2+1/4"),
        ("4^2", "4^2"),
        ("3 * 5 <= 20", "3×5≤20"),
        ("2 1/2 - -3", "21/2−−3"),
        ("0.5 + 1.25", "0,5+1,25"),
    ];
    let questions = Vec::from_iter(
        typed.iter().zip(["a", "b", "c", "d", "e"]).map(|((text, _), answer)| (text.to_string(), answer)),
    );
    let request = request(&questions, json!({"language": "de", "theme": "plain"}));
    let (page, sheet) = (&pages(&make(&request))[0], &sheets(&request)[0]);
    for (&cell, label) in
        sheet.cells.iter().zip(&sheet.labels).filter_map(|(cell, label)| Some((cell, label.as_ref()?)))
    {
        assert_eq!(read(in_box(page, cell)), typed.iter().find(|(text, _)| text == label).unwrap().1);
    }
}

#[test]
fn words_wrap_round_an_expression_that_stays_on_one_line() {
    let questions = Vec::from_iter(
        (1..9)
            .map(|add| (format!("Work out what {add} + 20 + 300 comes to in all"), &"abcdefghi"[add..=add])),
    );
    let page = &pages(&make(&request(&questions, json!({}))))[0];
    let sums = Vec::from_iter(page.texts.iter().filter(|mark| mark.text.contains('+')));
    assert!(
        sums.len() > 7
            && sums
                .iter()
                .all(|mark| mark.text.contains(" + 20 + 300") && !mark.text.contains("Work out what"))
    );
}

#[test]
fn a_spelling_list_has_its_classic_slips_and_room_for_long_words() {
    let set = sheets(
        "skill=spellings making jumped running accommodate photosynthesis necessary their friend&count=20",
    );
    let offered: HashSet<&str> = set.iter().flat_map(|sheet| &sheet.answers).map(String::as_str).collect();
    assert!(
        ["makeing", "jumpt", "runing", "acommodate", "thier", "freind"]
            .iter()
            .all(|slip| offered.contains(slip)),
        "{offered:?}"
    );
    assert!(set.iter().all(|sheet| sheet.check().is_ok()) && !offered.contains("makinge"));
    let error = refusal("skill=spellings said would their friend incomprehensibilities");
    assert!(error.message().contains("incomprehensibilities"), "{error}");
}

#[test]
fn a_key_lists_the_answers_as_the_arrows_have_them() {
    let questions = Vec::from_iter(
        ["1/8", "3/4", "0.5", "2^3", "-4"].map(|answer| (format!("Q {}", answer.as_bytes()[0]), answer)),
    );
    let key = pages(&make(&request(&questions, json!({"language": "de"}))))[1].text();
    assert!(key.contains("Reihe") && !key.contains(['/', '^']) && !key.contains("0.5"), "{key}");
}
