//! Every phrase at every level, put to the tests' own checker, with how well it can be guessed.

use std::collections::BTreeMap;

use crate::mazes::{PRESETS, each_sheet};
use crate::skill::{Guess, PHRASES, QUIZZES, SkillSheet, guessing};

const EACH: usize = 400;
const GUESSES: [(&str, Guess); 5] = [
    ("smallest", Guess::Smallest),
    ("middle", Guess::Middle),
    ("largest", Guess::Largest),
    ("nearest the finish", Guess::Homing),
    ("most ways out", Guess::Busiest),
];

pub fn run() {
    // Each row has the worst figure of any phrase and level: each guess's at a step, and any guess's for a whole sheet.
    let (mut rows, mut checked) = (Vec::<(String, [f64; 7])>::new(), BTreeMap::<String, usize>::new());
    let basic = PHRASES.iter().map(|phrase| ("", *phrase));
    let families =
        QUIZZES.iter().flat_map(|(row, phrases)| phrases.iter().map(move |phrase| (*row, *phrase)));
    for ((row, phrase), (level, preset)) in
        basic.chain(families).flat_map(|entry| PRESETS.iter().enumerate().map(move |level| (entry, level)))
    {
        let mut set = Vec::new();
        let flags = format!("--skill {} --preset {preset} --count {EACH} --seed 1", phrase.replace(' ', "~"));
        each_sheet(&flags, |sheet: SkillSheet| set.push(sheet));
        set.iter().for_each(|sheet| {
            assert_eq!((sheet.check(), sheet.route.len()), (Ok(()), set[0].route.len()), "{flags}")
        });
        let (form, is_quiz) = (&set[0].form, set[0].one_way);
        *checked.entry(if row.is_empty() { form.clone() } else { "family".into() }).or_default() += set.len();
        let name = match row {
            "" if is_quiz => "Sums and tables".into(),
            "" => format!("`{form}`"),
            _ => row.into(),
        };
        let place = rows.iter().position(|known| known.0 == name).unwrap_or_else(|| {
            rows.push((name, [0.0; 7]));
            rows.len() - 1
        });
        let has_numbers =
            !["alphabet", "spell", "letter", "homophones"].iter().any(|name| phrase.starts_with(name));
        for (column, (_, guess)) in GUESSES
            .into_iter()
            .enumerate()
            .filter(|(column, _)| [has_numbers, has_numbers && is_quiz, has_numbers, true, is_quiz][*column])
        {
            let ([points, solved], figures) = (guessing(&set, guess), &mut rows[place].1);
            for (column, figure) in [(column, points.abs()), (5 + usize::from(level >= 2), solved)] {
                figures[column] = figures[column].max(figure);
            }
        }
    }
    println!(
        "| Skills | {} | Solved, below `medium` | From `medium` up |",
        GUESSES.map(|guess| guess.0).join(" | ")
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, [steps @ .., early, later]) in rows {
        let steps = steps.map(|points| if points > 0.0 { format!("{points:.0}") } else { String::new() });
        println!("| {name} | {} | {early:.1}% | {later:.1}% |", steps.join(" | "));
    }
    println!("\nThese sheets passed the checker: {checked:?}.");
}
