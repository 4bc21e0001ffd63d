//! Sums to a given number, and times tables.

use super::problem::{BY_ONE, BY_TEN, BY_TWO, NEXT_FACT, by_columns, swapped};
use super::style::Style;
use super::{Asked, Exact, Problem};
use crate::frozen::rng::Rng;
use crate::frozen::skill::Skill;
use crate::frozen::skill::facts::{splits, table_facts};

/// Most small sums make nearly the largest total, so wrong answers go at least this high, or they would all be smaller.
const SMALLEST_RANGE: u32 = 7;

fn sum(left: i64, sign: char, right: i64, answer: i64) -> Option<Problem> {
    Problem::new(Asked::Sum(format!("{left} {sign} {right}")), answer, Style::Whole)
}

fn miscounted(problem: Problem, answer: i64) -> Problem {
    let problem = problem.either_side(BY_ONE, 1);
    let problem = if answer >= 20 { problem.either_side(BY_TEN, 10) } else { problem };
    problem.mistake("swapped-digits", swapped(answer)).either_side(BY_TWO, 2)
}

fn add([whole, part]: [i64; 2]) -> Option<Problem> {
    let other = whole - part;
    let dropped = Some(by_columns(part, other, |left, right| left + right)).filter(|_| part.max(other) > 10);
    let problem = sum(part, '+', other, whole)?.mistake("dropped-carry", dropped);
    Some(miscounted(problem, whole).mistake("subtracted", (part != other).then_some((part - other).abs())))
}

fn subtract([whole, part]: [i64; 2]) -> Option<Problem> {
    let problem = sum(whole, '−', part, whole - part)?
        .mistake("smaller-from-larger", by_columns(whole, part, |left, right| left - right))
        .mistake("forgot-exchange", (whole > 20 && whole % 10 < part % 10).then_some(whole - part + 10));
    Some(miscounted(problem, whole - part).mistake("added", whole + part))
}

fn times([times, table]: [i64; 2]) -> Option<Problem> {
    let problem = sum(times, '×', table, times * table)?
        .either_side(NEXT_FACT, table)
        .either_side(["table-below", "table-above"], times)
        .mistake("added", times + table)
        .mistake("swapped-digits", swapped(times * table));
    Some(problem.either_side(["two-facts-before", "two-facts-after"], 2 * table))
}

fn divide([times, table]: [i64; 2]) -> Option<Problem> {
    let problem = sum(times * table, '÷', table, times)?
        .either_side(NEXT_FACT, 1)
        .mistake("gave-divisor", table)
        .either_side(["two-facts-before", "two-facts-after"], 2);
    Some(problem.mistake("subtracted", times * table - table))
}

/// Lists at most `count` questions in the order in which they are to be asked. Wrong answers keep to the right ones' range.
pub(in crate::frozen::skill) fn deck(skill: &Skill, level: u8, count: usize, rng: &mut Rng) -> Vec<Problem> {
    type Ask = fn([i64; 2]) -> Option<Problem>;
    let (pairs, ask, [least, most]): (_, Ask, _) = match *skill {
        Skill::Add(most) => (splits(most, rng), add, [1, most.max(SMALLEST_RANGE)]),
        Skill::Subtract(most) => (splits(most, rng), subtract, [0, most]),
        Skill::Times(tables) => {
            let facts = table_facts(tables, level, rng);
            let most = facts.iter().map(|[times, table]| (times + 2) * table).max();
            (facts, times, [1, most.unwrap_or(0)])
        }
        Skill::Divide(tables) => (table_facts(tables, level, rng), divide, [1, 20]),
        _ => return Vec::new(),
    };
    let range = Some(Exact::from(i64::from(least)))..=Some(Exact::from(i64::from(most)));
    let mut deck: Vec<Problem> =
        pairs.iter().take(count).filter_map(|pair| ask(pair.map(i64::from))).collect();
    deck.iter_mut().for_each(|problem| problem.wrong.retain(|wrong| range.contains(&wrong.worth)));
    deck
}
