//! What a skill's sheet is called, what it tells the pupil, and what its key lists.

use std::cmp::Reverse;
use std::collections::HashSet;

use mazepress_mazes::frozen::skill::{
    BoxGrid, Check, Form, Items, Skill, SkillPuzzle, SkillRecipe, Tables, sequence,
};

use super::{SkillDesign, questions};
use crate::locale::{Argument, Language, Words};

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

/// Gives the id of a skill's title, with the values that it and its rule take.
fn message(skill: &Skill, language: Language) -> (&'static str, Vec<Argument<'static>>) {
    let of_number = |id, number: u32| (id, vec![("number", number.into())]);
    let of_text = |id, name, text: String| (id, vec![(name, text.into())]);
    match *skill {
        Skill::Count { first, last, step } => {
            let values = vec![("first", first.into()), ("last", last.into()), ("step", step.into())];
            (if step == 1 { "count" } else { "count-in-steps" }, values)
        }
        Skill::Alphabet { .. } => {
            let mut letters = sequence(skill);
            letters.drain(1..letters.len() - 1);
            ("alphabet", ["first", "last"].into_iter().zip(letters.into_iter().map(Into::into)).collect())
        }
        Skill::Spell(ref words) => {
            of_text("spell", "words", language.list(&words.split(' ').collect::<Vec<_>>()))
        }
        Skill::Letter(letter, _) => of_text("letter", "letter", letter.into()),
        Skill::Letters(ref letters) => of_text(
            "letters",
            "letters",
            language.list(&letters.chars().map(String::from).collect::<Vec<_>>()),
        ),
        Skill::Words(ref sight) => {
            let words: Vec<&str> = sight.words.split(' ').collect();
            of_text(if words.len() == 1 { "word" } else { "words" }, "words", language.list(&words))
        }
        Skill::Sound(sound) => of_text("sound", "sound", sound.spelling().into()),
        Skill::StartsWith(sound) => of_text("starts-with", "sound", sound.spelling().into()),
        Skill::Dots(number) => of_number("dots", number),
        Skill::CountDots { first, last } => {
            ("count-dots", vec![("first", first.into()), ("last", last.into())])
        }
        Skill::Number(number) => of_number("number", number),
        Skill::Even(_) => ("even", Vec::new()),
        Skill::Odd(_) => ("odd", Vec::new()),
        Skill::Primes(_) => ("primes", Vec::new()),
        Skill::Multiples(number) => of_number("multiples", number),
        Skill::Factors(number) => of_number("factors", number),
        Skill::Equals(total) | Skill::Bonds(total) => of_number("equals", total),
        Skill::Fraction { top, bottom } => of_text("fraction", "fraction", format!("{top}/{bottom}")),
        Skill::Add(most) => of_number("add", most),
        Skill::Subtract(most) => of_number("subtract", most),
        Skill::Times(tables) => of_text("times", "tables", listed(tables, language)),
        Skill::Divide(tables) => of_text("divide", "tables", listed(tables, language)),
        Skill::Family(..) | Skill::Spellings(_) => ("questions", Vec::new()),
        Skill::Items(ref items) => match &**items {
            Items::Questions(_) => ("questions", Vec::new()),
            Items::Sorted(_) => ("sort", Vec::new()),
        },
    }
}

/// A family's words are in a catalogue of their own, under its phrase.
fn family_id(skill: &Skill) -> Option<String> {
    match skill {
        Skill::Family(family, _) => Some(family.phrase().replace([' ', '.'], "-")),
        Skill::Spellings(_) => Some("spellings".into()),
        _ => None,
    }
}

pub(super) fn title(skill: &Skill, language: Language) -> String {
    let (id, values) = message(skill, language);
    family_id(skill).map_or_else(
        || language.skill_words().filled(id, values),
        |id| language.family_words().text(&id).into(),
    )
}

/// Lists the right texts that a sheet must name, in the teacher's order. From a long list those are the ones on the
/// sheet, or with no sheet the longest that could be.
fn right_texts<'a>(
    texts: &'a [(String, bool)],
    box_grid: BoxGrid,
    puzzle: Option<&SkillPuzzle>,
) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    let mut right: Vec<&str> =
        texts.iter().filter(|text| text.1 && seen.insert(&text.0)).map(|sorted| sorted.0.as_str()).collect();
    match puzzle {
        _ if right.len() <= box_grid.length as usize => {}
        Some(puzzle) => right.retain(|&text| puzzle.labels.iter().flatten().any(|label| label == text)),
        None => {
            right.sort_by_key(|text| Reverse(text.len()));
            // The boxes that fit never fill a square of four.
            right.truncate((box_grid.boxes() - (box_grid.columns / 2) * (box_grid.rows / 2)) as usize);
        }
    }
    right
}

/// Gives the usual rule. A child cannot tell the rule of a teacher's own list from examples, so every right text is named.
pub(super) fn rule(
    skill: &Skill,
    SkillRecipe { box_grid, check, .. }: SkillRecipe,
    puzzle: Option<&SkillPuzzle>,
    language: Language,
) -> String {
    if check.is_some() {
        let words = language.family_words();
        let own = family_id(skill).and_then(|id| words.find(&format!("{id}.rule")));
        return language.sentences(own.into_iter().chain([words.text("arrows-rule")]));
    }
    let (id, mut values) = message(skill, language);
    if let Skill::Items(items) = skill
        && let Items::Sorted(texts) = &**items
    {
        values.push(("texts", language.list(&right_texts(texts, box_grid, puzzle)).into()));
    }
    language.skill_words().filled(&format!("{id}.rule"), values)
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

pub(super) fn collect(check: Check, words: Words<'_>) -> &str {
    if check == Check::Number {
        words.language.family_words().text("collect-digits")
    } else {
        words.collect()
    }
}

/// Gives the sentence, and whether it is to be set as mathematics.
pub(super) fn answers(design: &SkillDesign, puzzle: &SkillPuzzle, words: Words<'_>) -> (String, bool) {
    let (list, is_maths) = list_of_answers(design, puzzle, words);
    (words.answers(&list), is_maths)
}

pub(super) fn list_of_answers(
    design: &SkillDesign,
    puzzle: &SkillPuzzle,
    words: Words<'_>,
) -> (String, bool) {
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
    let is_quiz = design.skill.form() == Form::Quiz;
    let written = |answer: &&str| match design.lettering.sets[usize::from(is_quiz)].printed(answer) {
        // Two that run from right to left would change places in a list that does not.
        Some((printed, is_maths)) if printed.contains(|mark| ('\u{590}'..'\u{900}').contains(&mark)) => {
            (format!("\u{2068}{printed}\u{2069}"), is_maths)
        }
        Some((printed, is_maths)) => (printed.into(), is_maths),
        None if is_quiz => (questions::answer(answer, words.language), answer.contains('/')),
        None => (answer.to_string(), false),
    };
    let (texts, are_maths): (Vec<String>, Vec<bool>) = answers.iter().map(written).unzip();
    // A date among them must not be stacked with the rest.
    let has_bare_marks =
        texts.iter().zip(&are_maths).any(|(text, is_maths)| !is_maths && text.contains(['/', '^']));
    let is_maths =
        is_quiz && are_maths.contains(&true) && !has_bare_marks && !words.language.is_right_to_left();
    // Mixed numbers would run together with only a space between them.
    let list = words.language.list(&texts);
    (if is_maths && list.contains('/') { list.replace(", ", ",\u{a0}\u{a0} ") } else { list }, is_maths)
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
        Skill::Letters(ref letters) => {
            letters.chars().fold("letters".into(), |phrase, letter| format!("{phrase} {letter}"))
        }
        Skill::Words(ref sight) => {
            format!("{} {}", if sight.words.contains(' ') { "words" } else { "word" }, sight.words)
        }
        Skill::Sound(sound) => format!("sound {}", sound.spelling()),
        Skill::StartsWith(sound) => format!("starts with {}", sound.spelling()),
        Skill::Dots(number) => format!("dots {number}"),
        Skill::CountDots { first, last } => format!("count dots {first}-{last}"),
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
        Skill::Family(family, None) => family.phrase().into(),
        Skill::Family(family, Some(most)) => format!("{} to {most}", family.phrase()),
        Skill::Spellings(ref words) => format!("spellings {words}"),
        Skill::Items(_) => "items".into(),
    }
}
