//! Check words, check numbers and a teacher's own secret.

use std::collections::HashSet;

use mazepress::{Code, Language};
use serde_json::{Value, json};

use super::sheets;
use crate::support::pdf::pages;
use crate::support::{make, manifest, refusal, warnings};
use crate::unread::scanner::Scanner;

const LISTS: &str = include_str!("../../../crates/mazes/wordlists/check-words.txt");

fn words(request: &str) -> Vec<String> {
    sheets(request).into_iter().map(|sheet| sheet.word.unwrap()).collect()
}

fn class(size: usize) -> Vec<String> {
    (0..size).map(|place| format!("Pupil {place}")).collect()
}

#[test]
fn each_list_has_36_different_words_of_its_length() {
    assert_eq!(LISTS.lines().count(), 9 * 8);
    for (place, line) in LISTS.lines().enumerate() {
        let words: HashSet<&str> = line.split(' ').skip(1).collect();
        assert!(
            words.len() == 36 && words.iter().all(|word| word.chars().count() == 5 + place % 8),
            "{line}"
        );
    }
}

#[test]
fn a_route_spells_a_word_of_its_language_or_else_a_number() {
    for language in Language::all() {
        let listed = LISTS
            .lines()
            .filter_map(|line| line.strip_prefix(&format!("{language} ")))
            .flat_map(|line| line.split(' '));
        let listed: HashSet<&str> = listed.collect();
        let request = format!("skill=add 20&language={language}&count=40");
        assert!(sheets(&request).iter().all(|sheet| sheet.check().is_ok()));
        let words = words(&request);
        let is_of_it = |word: &String| {
            if listed.is_empty() { word.parse::<u64>().is_ok() } else { listed.contains(&**word) }
        };
        assert!(
            words.iter().all(is_of_it) && words[..36].iter().collect::<HashSet<_>>().len() == 36,
            "{language}"
        );
    }
}

#[test]
fn neighbours_differ_in_every_round_and_a_new_pupil_seldom_changes_anothers_word() {
    let of_class = |class: &[String]| {
        sheets(
            &json!({"skill": "add 20", "preset": "easy", "pupils": class, "count": 2, "order": "round"})
                .to_string(),
        )
    };
    let (whole, smaller) = (of_class(&class(200)), of_class(&class(200)[1..]));
    assert!(whole.chunks(200).all(|round| round.windows(2).all(|pair| pair[0].word != pair[1].word)));
    assert!((0..200).all(|place| whole[place].word != whole[200 + place].word));
    let changed = whole[1..200]
        .iter()
        .zip(&smaller)
        .filter(|(before, after)| before.word != after.word || before.labels != after.labels);
    assert!(changed.count() <= 1);
}

#[test]
fn the_letters_spell_nothing_rude_in_a_line_or_along_a_slip() {
    let scanner = Scanner::new();
    for language in ["en", "es", "fr", "de", "pt", "it", "pl", "tr", "uk"] {
        for sheet in sheets(&format!("skill=add 20&language={language}&count=150&preset=expert")) {
            let letters = Vec::from_iter(sheet.letters.iter().map(|letter| letter.as_deref()));
            let columns = sheet.cells.iter().take_while(|cell| cell[1] == sheet.cells[0][1]).count();
            assert_eq!(scanner.in_boxes(&letters, columns).len(), 0, "{letters:?}");
            for (place, &cell) in sheet.route.iter().enumerate() {
                for (next, _) in sheet.ways(cell) {
                    let copied = sheet.route[..=place]
                        .iter()
                        .copied()
                        .chain(sheet.answered_from(next))
                        .map(|cell| letters[cell]);
                    let copied = Vec::from_iter(copied);
                    assert_eq!(scanner.in_boxes(&copied, copied.len()).len(), 0, "{copied:?}");
                }
            }
        }
    }
}

#[test]
fn a_secret_of_any_length_is_spelt_without_changing_the_work() {
    let plain = &sheets("skill=equations two step")[0];
    for secret in ["hi", "well done", "Have a good weekend", "東京タワー", "أحسنت"] {
        let request = format!("skill=equations two step&secret={secret}");
        let (sheet, printed) = (&sheets(&request)[0], pages(&make(&request)));
        assert_eq!(
            (sheet.check(), sheet.word.as_deref(), &sheet.labels),
            (Ok(()), Some(secret), &plain.labels)
        );
        assert!(!secret.is_ascii() || printed[1].text().lines().any(|line| line == secret));
        assert!(!printed[0].text().contains(secret) || secret == "hi");
    }
    let error = refusal("skill=percent&secret=this is far too long a secret for it");
    assert!(error.field() == Some("secret") && error.message().contains("18"), "{error}");
    assert_eq!(warnings("skill=even&secret=well done"), ["no_effect"]);
    assert_eq!(warnings("skill=half&secret=well done&hide=check-word"), ["no_effect"]);
    let request = "skill=double&preset=starter&secret={name}&class=Ada Marsh,Wolfeschlegelstein,O";
    assert!(
        words(request)[0] == "Ada"
            && words(request)[1].len() == 5
            && warnings(request) == ["name_not_shaped"]
    );
}

#[test]
fn a_code_gives_its_own_word_in_any_language_and_asks_for_a_secret() {
    let sheet = |request: &str| manifest(request)["sheets"][0].take();
    let work = |sheet: &Value| ["labels", "answers", "letters", "word"].map(|field| sheet[field].clone());
    for (made, again) in
        [("language=de", ""), ("language=zh", "language=fr"), ("secret=well done", "secret=well done")]
    {
        let first = sheet(&format!("skill=percent&{made}"));
        let code = first["code"].as_str().unwrap();
        assert_eq!(work(&sheet(&format!("codes={code}&{again}"))), work(&first));
        assert_eq!(code.parse::<Code>().unwrap().needs(), made.starts_with("secret").then_some("secret"));
        assert!(!made.starts_with("secret") || refusal(&format!("codes={code}")).field() == Some("secret"));
    }
}

#[test]
fn a_hint_and_a_hidden_check_word_give_nothing_away() {
    let word = &words("skill=percent")[0];
    let key = |more: &str| pages(&make(&format!("skill=percent&{more}")))[1].text();
    assert!(!key("key_style=hint").contains(word) && !key("key_style=hint").contains("percentage"));
    assert!(key("key_style=route").contains(word) && key("key_style=route").contains("In order"));
    assert!(key("keys_per_page=4").contains(word) && !key("hide=check-word").contains(word));
    let (hidden, text) = (
        &sheets("skill=percent&hide=check-word")[0],
        pages(&make("skill=percent&hide=check-word"))[0].text(),
    );
    assert!(
        hidden.word.is_none()
            && hidden.letters.is_empty()
            && !text.contains("blanks")
            && !text.lines().any(|line| line == &word[..1])
    );
}
