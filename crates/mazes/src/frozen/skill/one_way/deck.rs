//! The questions of one sheet, with those of its route first.

use std::cmp::Ordering;

use super::super::families::{Answer, Dice, Family, Problem, spellings, sums};
use super::super::likeness::{Answers, are_one_answer};
use super::super::{BoxGrid, Items, Question, Skill};
use crate::frozen::rng::Rng;

/// A family is asked this many times for each question that is wanted, since it may have fewer.
const DRAWS_A_QUESTION: usize = 30;
/// A question with no wrong answers of its own is offered this many from other rows.
const BORROWED: usize = 4;
/// Right answers that come round again after this many, or fewer, are a pattern.
const LONGEST_PATTERN: usize = 3;
const RESHUFFLES: usize = 20;

fn of_family(family: &Family, mut dice: Dice<'_>, count: usize) -> Vec<Problem> {
    let (mut deck, mut one_sided) = (Vec::<Problem>::with_capacity(count), [0; 2]);
    for draw in 0..count * DRAWS_A_QUESTION {
        let Some(problem) = (family.ask)(&mut dice) else { continue };
        // At least every other question must be able to have three ways on.
        let has_enough =
            problem.wrong.len() > usize::from(deck.len().is_multiple_of(2) || problem.right.worth.is_some());
        // If the right answer had to be the smallest too often, or the largest, it could be guessed.
        let must_be = [Ordering::Greater, Ordering::Less]
            .map(|side| problem.wrong.iter().all(|wrong| wrong.worth.cmp(&problem.right.worth) == side));
        let is_fair = (0..2).all(|end| !must_be[end] || one_sided[end] * 5 <= deck.len() * 2)
            || draw * 2 > count * DRAWS_A_QUESTION;
        if has_enough && is_fair && deck.iter().all(|known| known.asked != problem.asked) {
            one_sided = [0, 1].map(|end| one_sided[end] + usize::from(must_be[end]));
            deck.push(problem);
        }
        if deck.len() == count {
            break;
        }
    }
    deck
}

/// A teacher's own wrong answers are never mixed with others, which might be silly beside them.
fn of_question(question: &Question, answers: &Answers<'_>, rng: &mut Rng) -> Problem {
    let is_own = !question.wrong.is_empty();
    let mut offered =
        if is_own { question.wrong.clone() } else { answers.most_like(&question.answer, 3 * BORROWED, rng) };
    if is_own {
        rng.shuffle(&mut offered);
    }
    let mut wrong: Vec<Answer> = Vec::new();
    for text in offered {
        // A teacher may call 2/4 wrong where the answer is 1/2.
        let is_taken = |known: &str| if is_own { known == text } else { are_one_answer(known, &text) };
        if wrong.len() < BORROWED
            && !is_taken(&question.answer)
            && !wrong.iter().any(|known| is_taken(&known.text))
        {
            wrong.push(Answer::of_words(&text, Some(if is_own { "listed" } else { "borrowed" })));
        }
    }
    Problem::of_words(question.text.clone(), Answer::of_words(&question.answer, None), wrong)
}

/// Shuffles a list until the answers of its first `on_route` follow no pattern, if it can be done.
fn without_pattern(questions: &[Question], on_route: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..questions.len()).collect();
    for _ in 0..RESHUFFLES {
        rng.shuffle(&mut order);
        let answers: Vec<&str> =
            order.iter().take(on_route).map(|&place| &*questions[place].answer).collect();
        let repeats = |period: usize| answers.iter().zip(&answers[period..]).all(|(one, later)| one == later);
        if !(1..=LONGEST_PATTERN.min(answers.len() / 2)).any(repeats) {
            break;
        }
    }
    order
}

/// Lists at most `count` different questions.
fn problems(skill: &Skill, level: u8, [on_route, count]: [usize; 2], rng: &mut Rng) -> Vec<Problem> {
    match skill {
        &Skill::Family(family, most) => of_family(family, Dice { rng, level, most }, count),
        Skill::Spellings(words) => {
            let mut words: Vec<&str> = words.split(' ').collect();
            rng.shuffle(&mut words);
            words.iter().take(count).map(|word| spellings::problem(word, &words, rng)).collect()
        }
        Skill::Items(items) if let Items::Questions(questions) = &**items => {
            let (answers, order) = (Answers::of(questions), without_pattern(questions, on_route, rng));
            order.iter().take(count).map(|&place| of_question(&questions[place], &answers, rng)).collect()
        }
        _ => sums::deck(skill, level, count, rng),
    }
}

/// Gives some of a skill's questions, to measure or to show. They are always the same ones.
pub fn sample_problems(skill: &Skill, level: u8, count: usize) -> Vec<Problem> {
    problems(skill, level, [0, count], &mut Rng::new(0))
}

/// Gives a question for every box. None comes again until all have come.
pub(super) fn deal(skill: &Skill, level: u8, box_grid: BoxGrid, rng: &mut Rng) -> Option<Vec<Problem>> {
    let count = box_grid.boxes() as usize;
    let mut deck = problems(skill, level, [box_grid.length as usize - 1, count], rng);
    deck.retain(|problem| !problem.wrong.is_empty());
    let different = Some(deck.len()).filter(|&different| different > 0)?;
    for place in different..count {
        deck.push(deck[place % different].clone());
    }
    Some(deck)
}
