//! What a skill's sheet is called, what it tells the pupil, and what its key lists.

use std::cmp::Reverse;
use std::collections::HashSet;

use mazepress_mazes::frozen::skill::{Field, Form, Items, Skill, SkillPuzzle, Tables, sequence};

use crate::locale::{Language, Words, Work, filled};

const EXAMPLES: usize = 3;
/// A key lists a longer count by its ends.
const LONGEST_LISTED: usize = 40;

/// Three or more tables in a row are written as a range, if that is all that there are.
fn listed(tables: Tables, language: Language) -> String {
    let all: Vec<u32> = tables.each().collect();
    match all[..] {
        [first, _, _, .., last] if last - first + 1 == all.len() as u32 => format!("{first}–{last}"),
        _ => language.list(&all.iter().map(u32::to_string).collect::<Vec<_>>()),
    }
}

/// Gives the work, with the values that its title and its instruction take.
fn work(skill: &Skill, language: Language) -> (Work, Vec<String>) {
    let of_number = |work, number: u32| (work, vec![number.to_string()]);
    match *skill {
        Skill::Count { first, last, step: 1 } => {
            (Work::Count, [first, last].map(|end| end.to_string()).into())
        }
        Skill::Count { first, last, step } => {
            (Work::CountInSteps, [step, first, last].map(|end| end.to_string()).into())
        }
        Skill::Alphabet { .. } => {
            let mut letters = sequence(skill);
            letters.drain(1..letters.len() - 1);
            (Work::Alphabet, letters)
        }
        Skill::Spell(ref words) => (Work::Spell, vec![language.list(&words.split(' ').collect::<Vec<_>>())]),
        Skill::Letter(letter, _) => (Work::Letter, vec![letter.into()]),
        Skill::Number(number) => of_number(Work::Number, number),
        Skill::Even(_) => (Work::Even, Vec::new()),
        Skill::Odd(_) => (Work::Odd, Vec::new()),
        Skill::Primes(_) => (Work::Primes, Vec::new()),
        Skill::Multiples(number) => of_number(Work::Multiples, number),
        Skill::Factors(number) => of_number(Work::Factors, number),
        Skill::Equals(total) | Skill::Bonds(total) => of_number(Work::Equals, total),
        Skill::Fraction { top, bottom } => (Work::Fraction, vec![format!("{top}/{bottom}")]),
        Skill::Add(most) => of_number(Work::Add, most),
        Skill::Subtract(most) => of_number(Work::Subtract, most),
        Skill::Times(tables) => (Work::Times, vec![listed(tables, language)]),
        Skill::Divide(tables) => (Work::Divide, vec![listed(tables, language)]),
        Skill::Items(ref items) => match &**items {
            Items::Questions(_) => (Work::Questions, Vec::new()),
            Items::Sorted(_) => (Work::Sort, Vec::new()),
        },
    }
}

/// Gives the usual title and rule.
fn told((work, values): (Work, Vec<String>), language: Language) -> [String; 2] {
    let values: Vec<&str> = values.iter().map(String::as_str).collect();
    (language.skill_words().work)(work).map(|template| filled(template, &values))
}

pub(super) fn title(skill: &Skill, language: Language) -> String {
    let [title, _] = told(work(skill, language), language);
    title
}

/// Lists the right texts that a sheet must name, in the teacher's order. From a long list those are the ones on the
/// sheet, or with no sheet the longest that could be.
fn right_texts<'a>(texts: &'a [(String, bool)], field: Field, puzzle: Option<&SkillPuzzle>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    let mut right: Vec<&str> =
        texts.iter().filter(|own| own.1 && seen.insert(&own.0)).map(|own| own.0.as_str()).collect();
    match puzzle {
        _ if right.len() <= field.length as usize => {}
        Some(puzzle) => right.retain(|&text| puzzle.labels.iter().flatten().any(|label| label == text)),
        None => {
            right.sort_by_key(|text| Reverse(text.len()));
            // The boxes that fit never fill a square of four.
            right.truncate((field.boxes() - (field.columns / 2) * (field.rows / 2)) as usize);
        }
    }
    right
}

/// Gives the usual rule. A child cannot tell the rule of a teacher's own list from examples, so every right text is named.
pub(super) fn rule(skill: &Skill, field: Field, puzzle: Option<&SkillPuzzle>, language: Language) -> String {
    let (work, mut values) = work(skill, language);
    if let Skill::Items(items) = skill
        && let Items::Sorted(texts) = &**items
    {
        values.push(language.list(&right_texts(texts, field, puzzle)));
    }
    let [_, rule] = told((work, values), language);
    rule
}

/// The moves and the count of boxes follow any rule, a teacher's own too, since the proof rests on them.
pub(super) fn instruction(skill: &Skill, boxes: u32, rule: String, words: Words<'_>) -> String {
    let sentences = [
        Some(rule),
        (skill.form() != Form::Quiz).then(|| words.by_sides().into()),
        (skill.form() != Form::Order).then(|| words.boxes(boxes)),
    ];
    words.language.sentences(sentences.into_iter().flatten())
}

pub(super) fn answers(puzzle: &SkillPuzzle, words: Words<'_>) -> String {
    let on_path = |step: &[u32]| {
        let path = puzzle.paths.iter().find(|path| step.iter().all(|cell| path.ends.contains(cell)));
        path.map(|path| path.answer.as_str())
    };
    let mut answers: Vec<&str> = if puzzle.paths.is_empty() {
        puzzle.route.iter().filter_map(|&cell| puzzle.labels[cell as usize].as_deref()).collect()
    } else {
        puzzle.route.windows(2).filter_map(on_path).collect()
    };
    if answers.len() > LONGEST_LISTED {
        answers.splice(EXAMPLES..answers.len() - 1, ["…"]);
    }
    words.answers(&words.language.list(&answers))
}

/// Gives a phrase that asks for this very skill, at any level.
pub(super) fn phrase(skill: &Skill) -> String {
    let each = |tables: Tables| tables.each().map(|table| format!(" {table}")).collect::<String>();
    match *skill {
        Skill::Count { first, last, step: 1 } => format!("count {first}-{last}"),
        Skill::Count { first, last, step } => format!("count {first}-{last} by {step}"),
        Skill::Alphabet { are_capitals, .. } => {
            if are_capitals { "alphabet capitals" } else { "alphabet" }.into()
        }
        Skill::Spell(ref words) => format!("spell {words}"),
        Skill::Letter(letter, _) => format!("letter {letter}"),
        Skill::Number(number) => format!("number {number}"),
        Skill::Even(most) => format!("even to {most}"),
        Skill::Odd(most) => format!("odd to {most}"),
        Skill::Primes(most) => format!("primes to {most}"),
        Skill::Multiples(number) => format!("multiples {number}"),
        Skill::Factors(number) => format!("factors {number}"),
        Skill::Equals(total) => format!("equals {total}"),
        Skill::Bonds(total) => format!("bonds {total}"),
        Skill::Fraction { top, bottom } => format!("equals {top}/{bottom}"),
        Skill::Add(most) => format!("add {most}"),
        Skill::Subtract(most) => format!("subtract {most}"),
        Skill::Times(tables) => format!("times{}", each(tables)),
        Skill::Divide(tables) => format!("divide{}", each(tables)),
        Skill::Items(_) => "items".into(),
    }
}
