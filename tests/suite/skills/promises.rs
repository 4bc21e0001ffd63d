//! What every skill maze promises, as the tests' own checker finds it.

use std::collections::{HashMap, HashSet};

use super::sheets;
use crate::support::skill::{Guess, PHRASES, SkillSheet, guessing};
use crate::support::{PRESETS, sample};

#[test]
fn every_phrase_at_every_level_has_one_way_and_an_even_set() {
    for (phrase, (level, preset)) in
        sample(PHRASES.iter().flat_map(|phrase| PRESETS.iter().enumerate().map(move |level| (phrase, level))))
    {
        let request = format!("skill={phrase}&preset={preset}&count=8");
        let set = sheets(&request);
        for sheet in &set {
            assert_eq!((sheet.check(), sheet.route.len()), (Ok(()), set[0].route.len()), "{request}");
            assert_eq!(sheet.filled.is_empty(), sheet.form != "match" || level < 2, "{request}");
        }
        assert_eq!(
            set.iter().map(|sheet| &sheet.labels).collect::<HashSet<_>>().len(),
            set.len(),
            "{request}"
        );
    }
}

#[test]
fn the_checker_fails_a_spoiled_sheet() {
    let fault = |phrase: &str, spoil: &dyn Fn(&mut SkillSheet)| {
        let mut sheet = sheets(&format!("skill={phrase}")).remove(0);
        spoil(&mut sheet);
        sheet.check().unwrap_err()
    };
    let flood = |label: &'static str| {
        move |sheet: &mut SkillSheet| {
            (0..sheet.labels.len())
                .filter(|cell| !sheet.route.contains(cell))
                .for_each(|cell| sheet.labels[cell] = Some(label.into()))
        }
    };
    assert_eq!(fault("count 1-20", &flood("9")), "two boxes come next");
    assert_eq!(fault("even", &flood("8")), "the boxes that fit are no tree");
    assert_eq!(fault("even", &flood("7")), "the key is wrong");
    assert_eq!(fault("times 7", &flood("13 × 13")), "a question has not just one right path");
    assert_eq!(
        fault("times 7", &|sheet| sheet.skill = "times 6".into()),
        "a question is no part of the skill"
    );
    let short_cut = |sheet: &mut SkillSheet| {
        sheet.passages.push([sheet.start, sheet.goal]);
        sheet.answers.push("1".into());
        sheet.cells[sheet.goal][0] += 5.0;
    };
    assert_eq!(fault("times 7", &short_cut), "a slip pays");
}

#[test]
fn no_rule_of_thumb_beats_chance_or_solves_a_sheet() {
    for (place, phrase) in sample(PHRASES.iter().enumerate().filter(|(_, phrase)| **phrase != "count 1-100"))
    {
        let level = place % 4;
        let set = sheets(&format!("skill={phrase}&preset={}&count=200", PRESETS[level]));
        let is_quiz = set[0].form == "quiz";
        let has_numbers =
            set[0].labels.iter().flatten().all(|label| label.starts_with(|mark: char| mark.is_ascii_digit()));
        for guess in [Guess::Smallest, Guess::Largest, Guess::Homing]
            .into_iter()
            .filter(|&guess| has_numbers || guess == Guess::Homing)
        {
            let [points, solved] = guessing(&set, guess);
            assert!(!is_quiz || guess == Guess::Homing || points.abs() < 10.0, "{phrase}: {points}");
            assert!(level < 2 || solved <= 2.0, "{phrase}: {solved}");
        }
    }
}

#[test]
fn wrong_labels_look_like_right_ones() {
    let labels = |request: &str| {
        sheets(request).into_iter().flat_map(|sheet| sheet.labels).flatten().collect::<Vec<_>>()
    };
    assert!(labels("skill=count 5-60 by 5&count=5").iter().all(|label| label.ends_with(['0', '5'])));
    let letters = labels("skill=letter b&count=10&preset=tricky");
    let count = |wanted: &[&str]| letters.iter().filter(|label| wanted.contains(&label.as_str())).count();
    assert!(count(&["d", "p"]) > 4 * count(&["x", "s"]));
    let answers = sheets("skill=add 20&count=20").into_iter().flat_map(|sheet| sheet.answers);
    assert!(answers.map(|answer| answer.parse::<u32>().unwrap()).all(|answer| answer <= 20));
}

#[test]
fn tables_take_turns_and_their_facts_come_equally_often() {
    let mut asked = HashMap::<String, u32>::new();
    for sheet in sheets("skill=times 6 7 8&count=300&preset=tricky") {
        let questions = || sheet.route.iter().filter_map(|&cell| sheet.labels[cell].clone());
        let of_tables =
            ['6', '7', '8'].map(|table| questions().filter(|question| question.ends_with(table)).count());
        assert!(of_tables.iter().all(|count| (2..=4).contains(count)), "{of_tables:?}");
        questions().for_each(|question| *asked.entry(question).or_default() += 1);
    }
    assert!(asked.len() == 33 && asked.values().all(|count| (55..110).contains(count)), "{asked:?}");
}
