//! What every family promises, as the tests' own checker finds it.

use std::collections::{BTreeSet, HashSet};

use mazepress::Language;

use super::{phrases, sheets};
use crate::support::skill::{Guess, SkillSheet, guessing};
use crate::support::{PRESETS, sample, warnings};

#[test]
fn every_family_is_sound_at_every_level_and_each_mistake_has_its_words() {
    let mut named = BTreeSet::new();
    for phrase in phrases().chain(["add 100", "subtract 100", "times 2-12", "divide 7"]) {
        for (level, preset) in PRESETS.iter().enumerate() {
            let request = format!("skill={phrase}&preset={preset}&count=6");
            let set = sheets(&request);
            for sheet in &set {
                assert_eq!((sheet.check(), sheet.route.len()), (Ok(()), set[0].route.len()), "{request}");
                assert!(sheet.one_way && (level < 2 || sheet.route.len() > 8), "{request}");
                named.extend(sheet.mistakes.iter().flatten().cloned());
            }
            assert_eq!(
                set.iter().map(|sheet| &sheet.labels).collect::<HashSet<_>>().len(),
                set.len(),
                "{request}"
            );
        }
    }
    let catalogue = include_str!("../../../crates/sheets/languages/en/mistakes.ftl");
    let listed: BTreeSet<String> =
        catalogue.lines().filter_map(|line| Some(line.split_once(" = ")?.0.into())).collect();
    assert_eq!(Vec::from_iter(&named ^ &listed), [""; 0]);
}

#[test]
fn a_route_has_eight_questions_in_every_language() {
    for phrase in
        phrases().filter(|phrase| !["homophones", "spellings"].iter().any(|name| phrase.starts_with(name)))
    {
        for (place, language) in sample(Language::all().iter().enumerate().skip(1)) {
            let request = format!("skill={phrase}&language={language}&preset={}", PRESETS[2 + place % 5]);
            assert!(sheets(&request)[0].route.len() > 8, "{request}");
        }
    }
}

#[test]
fn the_checker_fails_a_spoiled_sheet() {
    let fault = |phrase: &str, spoil: &dyn Fn(&mut SkillSheet)| {
        let mut sheet = sheets(&format!("skill={phrase}&preset=hard")).remove(0);
        spoil(&mut sheet);
        sheet.check().expect_err(phrase)
    };
    let first = |sheet: &SkillSheet, is_right: bool| {
        sheet.mistakes.iter().position(|id| id.is_none() == is_right).unwrap()
    };
    for phrase in phrases() {
        let miswritten = |is_right: bool| {
            move |sheet: &mut SkillSheet| {
                let place = first(sheet, is_right);
                sheet.answers[place].insert_str(0, "789789789");
            }
        };
        assert_eq!(fault(phrase, &miswritten(true)), "a question has not just one right path");
        assert!(fault(phrase, &miswritten(false)).contains("is not what"), "{phrase}");
        assert!(fault(phrase, &|sheet| sheet.mistakes.rotate_left(1)).contains("is not what"), "{phrase}");
    }
    let misnamed = |sheet: &mut SkillSheet| {
        sheet.mistakes.iter_mut().flatten().for_each(|id| *id = "added-bottoms".into())
    };
    assert!(fault("add fractions", &misnamed).contains("is not what"));
    let turned = |sheet: &mut SkillSheet| {
        let place = first(sheet, true);
        sheet.passages[place].reverse();
    };
    assert!(
        ["the route jumps", "a question has not just one right path"].contains(&&*fault("percent", &turned))
    );
    assert_eq!(fault("percent", &|sheet| sheet.letters.reverse()), "the route does not spell the word");
    assert_eq!(
        fault("add integers", &|sheet| sheet.skill = "add fractions".into()),
        "a question is no part of the skill"
    );
    let all_alike = |sheet: &mut SkillSheet| {
        sheet.letters.fill(Some("A".into()));
        sheet.word = Some("A".repeat(sheet.route.len()));
    };
    let mut set = sheets("skill=percent&count=10");
    set.iter_mut().for_each(all_alike);
    assert!(set.iter().any(|sheet| sheet.check() == Err("a wrong way spells the word".into())));
}

#[test]
fn no_rule_of_thumb_solves_a_sheet() {
    for (place, phrase) in sample(phrases().enumerate()) {
        let set = sheets(&format!("skill={phrase}&preset={}&count=50", PRESETS[2 + place % 5]));
        for guess in [Guess::Smallest, Guess::Middle, Guess::Largest, Guess::Homing, Guess::Busiest] {
            let [_, solved] = guessing(&set, guess);
            assert!(solved <= 3.0, "{phrase}: {solved}");
        }
    }
}

#[test]
fn the_level_goes_from_like_fractions_to_unlike_ones_and_then_to_mixed_numbers() {
    let terms = |preset: &str| {
        let labels = sheets(&format!("skill=add fractions&preset={preset}")).remove(0).labels;
        Vec::from_iter(
            labels
                .into_iter()
                .flatten()
                .map(|label| Vec::from_iter(label.split([' ', '/']).map(String::from))),
        )
    };
    assert!(terms("medium").iter().all(|terms| terms[1] == terms[4]));
    assert!(terms("hard").iter().all(|terms| terms.len() == 5 && terms[1] != terms[4]));
    assert!(terms("expert").iter().all(|terms| terms.len() == 7));
}

#[test]
#[ignore = "needs the dictionaries wamerican-large and wbritish-large"]
fn no_misspelling_is_a_word() {
    let text = ["american", "british"]
        .map(|kind| std::fs::read_to_string(format!("/usr/share/dict/{kind}-english-large")).unwrap());
    let words: HashSet<&str> = text
        .iter()
        .flat_map(|text| text.lines())
        .filter(|word| word.is_ascii() && !word.ends_with("'s"))
        .collect();
    let slips = words.iter().flat_map(|word| mazepress_mazes::frozen::skill::misspellings(word));
    let (real, others): (Vec<String>, Vec<String>) =
        slips.map(|slip| slip.text.to_lowercase()).partition(|slip| words.contains(&**slip));
    assert!(real.is_empty() && others.len() > words.len(), "{real:?} and {}", others.len());
}

#[test]
fn large_print_refuses_no_family_and_warns_where_its_type_falls_short() {
    let said =
        |phrase: &str, preset: &str| warnings(&format!("skill={phrase}&preset={preset}&large_print=true"));
    for phrase in phrases() {
        ["easy", "medium", "master"].into_iter().for_each(|preset| drop(said(phrase, preset)));
    }
    assert!(said("measures", "medium").contains(&"small_corridor".into()));
}
