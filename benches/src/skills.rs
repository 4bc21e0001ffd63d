//! Every phrase at every level, put to the tests' own checker, with how well it can be guessed.

use std::collections::BTreeMap;

use crate::mazes::{PRESETS, each_sheet};
use crate::skill::{Guess, PHRASES, SkillSheet, guessing};

const EACH: usize = 400;

pub fn run() {
    // Each form and each guess has its worst figures for any phrase: a step's, and then a sheet's below `medium` and from it.
    let (mut worst, mut checked) = (BTreeMap::<(String, &str), [f64; 3]>::new(), 0);
    for (phrase, (level, preset)) in
        PHRASES.iter().flat_map(|phrase| PRESETS.iter().enumerate().map(move |level| (phrase, level)))
    {
        let mut set = Vec::new();
        let flags = format!("--skill {} --preset {preset} --count {EACH} --seed 1", phrase.replace(' ', "~"));
        each_sheet(&flags, |sheet: SkillSheet| set.push(sheet));
        set.iter().for_each(|sheet| {
            assert_eq!((sheet.check(), sheet.route.len()), (Ok(()), set[0].route.len()), "{flags}")
        });
        checked += set.len();
        let has_numbers = !["alphabet", "spell", "letter"].iter().any(|name| phrase.starts_with(name));
        let guesses = [
            ("smallest", Guess::Smallest),
            ("largest", Guess::Largest),
            ("nearest the finish", Guess::Homing),
        ];
        for (name, guess) in guesses.into_iter().filter(|guess| has_numbers || guess.1 == Guess::Homing) {
            let ([points, solved], figures) =
                (guessing(&set, guess), worst.entry((set[0].form.clone(), name)).or_default());
            let column = if level < 2 { 1 } else { 2 };
            (figures[0], figures[column]) = (figures[0].max(points.abs()), figures[column].max(solved));
        }
    }
    println!(
        "| Form | Always taking the | Points from chance, at a step | Solves, below `medium` | From `medium` up |"
    );
    println!("|---|---|--:|--:|--:|");
    for ((form, guess), [points, early, later]) in worst {
        println!("| `{form}` | {guess} | {points:.1} | {early:.1}% | {later:.1}% |");
    }
    println!("\n{checked} sheets passed the checker.");
}
