//! The questions of a quiz whose paths run both ways, as older codes have, and the mistakes that children make with them.

use std::fmt;
use std::ops::RangeInclusive;

use super::likeness::Answers;
use super::worth::swapped;
use super::{Items, Question, Skill, Tables, are_alike};
use crate::frozen::rng::Rng;

/// Up to this largest number a deck holds every fact. Past it, a deck is a sample.
const LARGEST_IN_FULL: u32 = 30;
const SAMPLE: usize = 80;
/// Most small sums make nearly the largest total, so wrong answers go at least this high, or they would all be smaller.
const SMALLEST_RANGE: u32 = 7;
/// A teacher's question is offered this many answers from other rows.
const BORROWED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sum {
    left: u32,
    sign: Sign,
    right: u32,
}

/// Works each column by itself, as a child does who neither carries nor borrows.
fn by_columns(left: u32, right: u32, work: fn(u32, u32) -> u32) -> u32 {
    [1, 10, 100, 1000, 10_000]
        .iter()
        .map(|worth| work(left / worth % 10, right / worth % 10) % 10 * worth)
        .sum()
}

impl Sum {
    pub(super) fn new(left: u32, sign: Sign, right: u32) -> Self {
        Self { left, sign, right }
    }

    fn value(self) -> u32 {
        match self.sign {
            Sign::Plus => self.left + self.right,
            Sign::Minus => self.left - self.right,
            Sign::Times => self.left * self.right,
            Sign::Over => self.left / self.right,
        }
    }

    /// Lists wrong answers in three groups, from the likeliest to the least.
    fn mistakes(self) -> [Vec<u32>; 3] {
        let (Self { left, right, .. }, value) = (self, self.value());
        let off_by = |distances: &[u32], others: &[Option<u32>]| {
            let round =
                distances.iter().flat_map(|&distance| [value.checked_sub(distance), Some(value + distance)]);
            round.chain(others.iter().copied()).flatten().collect()
        };
        let tens = if value >= 20 { 10 } else { 2 };
        match self.sign {
            Sign::Plus => [
                off_by(&[1], &[Some(by_columns(left, right, |left, right| left + right))]),
                off_by(&[2, tens], &[swapped(value)]),
                off_by(&[3, 4], &[Some(left.abs_diff(right))]),
            ],
            Sign::Minus => [
                off_by(&[1], &[Some(by_columns(left, right, u32::abs_diff))]),
                off_by(&[2, tens], &[swapped(value)]),
                off_by(&[3, 4], &[Some(left + right)]),
            ],
            Sign::Times => [
                off_by(&[right], &[]),
                off_by(&[left, 2 * right], &[swapped(value), Some(left + right)]),
                off_by(&[2, 3 * right], &[]),
            ],
            Sign::Over => {
                [off_by(&[1], &[]), off_by(&[2], &[Some(right)]), off_by(&[3, 4], &[Some(left - right)])]
            }
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, ['+', '−', '×', '÷'][self.sign as usize], self.right)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Fact<'a> {
    Sum(Sum),
    Own(&'a Question),
}

impl Fact<'_> {
    pub(super) fn question(self) -> String {
        match self {
            Self::Sum(sum) => sum.to_string(),
            Self::Own(question) => question.text.clone(),
        }
    }

    pub(super) fn answer(self) -> String {
        match self {
            Self::Sum(sum) => sum.value().to_string(),
            Self::Own(question) => question.answer.clone(),
        }
    }

    /// A teacher's own wrong answers are used before any others, whatever their sizes.
    pub(super) fn has_own_wrong_answers(self) -> bool {
        matches!(self, Self::Own(question) if !question.wrong.is_empty())
    }
}

/// Gives the worth of a whole number, a decimal, a fraction or a percentage, as a fraction.
fn worth(text: &str) -> Option<[i128; 2]> {
    let (text, hundred) = text.strip_suffix('%').map_or((text, 1), |rest| (rest.trim_end(), 100));
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let (whole, places) = top.split_once(['.', ',']).unwrap_or((top, ""));
    let (top, bottom) = (format!("{whole}{places}").parse::<i32>().ok()?, bottom.parse::<i32>().ok()?);
    Some([top.into(), i128::from(bottom) * hundred * i128::from(10i32.checked_pow(places.len() as u32)?)])
}

/// Says whether a child who gave one answer could rightly give the other.
pub(super) type Sameness = fn(&str, &str) -> bool;

/// Knows that 0.5, 1/2 and 50% are the same.
pub(super) fn mean_the_same(first: &str, second: &str) -> bool {
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let are_equal =
        || worth(first).zip(worth(second)).is_some_and(|(one, other)| one[0] * other[1] == other[0] * one[1]);
    are_alike(first, second) || (!(is_plain(first) && is_plain(second)) && are_equal())
}

/// Facts in the order in which they are to be asked.
pub(super) struct Deck<'a> {
    facts: Vec<Fact<'a>>,
    /// The facts before this place have been asked.
    asked: usize,
    /// Every wrong answer lies in this.
    range: RangeInclusive<u32>,
    skill_level: u8,
    are_same: Sameness,
    answers: Option<&'a Answers<'a>>,
}

/// Gives pairs of a whole and one of its parts.
pub(super) fn splits(most: u32, rng: &mut Rng) -> Vec<[u32; 2]> {
    let mut splits = Vec::new();
    if most <= LARGEST_IN_FULL {
        splits.extend((2..=most).flat_map(|whole| (1..whole).map(move |part| [whole, part])));
    }
    while most > LARGEST_IN_FULL && splits.len() < SAMPLE {
        let whole = most - rng.below(most * 2 / 3);
        let split = [whole, 1 + whole / 10 + rng.below(whole - 1 - whole / 5)];
        if !splits.contains(&split) {
            splits.push(split);
        }
    }
    rng.shuffle(&mut splits);
    splits
}

/// Gives pairs of a multiplier and a table. The tables take turns, so that a route has as many of each.
pub(super) fn table_facts(tables: Tables, skill_level: u8, rng: &mut Rng) -> Vec<[u32; 2]> {
    let multipliers = match skill_level {
        1 => 1..=5,
        2 => 1..=10,
        3 => 2..=10,
        _ => 2..=12,
    };
    let mut tables: Vec<(u32, Vec<u32>)> =
        tables.each().map(|table| (table, multipliers.clone().collect())).collect();
    tables.iter_mut().for_each(|(_, multipliers)| rng.shuffle(multipliers));
    let round = |round: usize| {
        rng.shuffle(&mut tables);
        tables.iter().map(|(table, multipliers)| [multipliers[round], *table]).collect::<Vec<_>>()
    };
    (0..multipliers.count()).flat_map(round).collect()
}

impl<'a> Deck<'a> {
    pub(super) fn new(
        skill: &'a Skill,
        skill_level: u8,
        are_same: Sameness,
        answers: Option<&'a Answers<'a>>,
        rng: &mut Rng,
    ) -> Self {
        let sums = |pairs: Vec<[u32; 2]>, sum: fn([u32; 2]) -> Sum| {
            pairs.into_iter().map(sum).map(Fact::Sum).collect()
        };
        let facts: Vec<Fact<'a>> = match *skill {
            Skill::Add(most) => {
                sums(splits(most, rng), |[whole, part]| Sum::new(part, Sign::Plus, whole - part))
            }
            Skill::Subtract(most) => {
                sums(splits(most, rng), |[whole, part]| Sum::new(whole, Sign::Minus, part))
            }
            Skill::Times(tables) => sums(table_facts(tables, skill_level, rng), |[times, table]| {
                Sum::new(times, Sign::Times, table)
            }),
            Skill::Divide(tables) => sums(table_facts(tables, skill_level, rng), |[times, table]| {
                Sum::new(times * table, Sign::Over, table)
            }),
            Skill::Items(ref items) if let Items::Questions(questions) = &**items => {
                let mut facts: Vec<_> = questions.iter().map(Fact::Own).collect();
                rng.shuffle(&mut facts);
                facts
            }
            _ => Vec::new(),
        };
        let values = facts.iter().map(|fact| if let Fact::Sum(sum) = fact { sum.value() } else { 0 });
        let range = match *skill {
            Skill::Add(most) => 1..=most.max(SMALLEST_RANGE),
            Skill::Subtract(most) => 0..=most,
            _ => 1..=values.max().unwrap_or(0),
        };
        Self { facts, asked: 0, range, skill_level, are_same, answers }
    }

    /// Gives the first fact that has not been asked, and whose answer is none of `barred`.
    pub(super) fn deal(&mut self, barred: &[&str]) -> Option<Fact<'a>> {
        if self.asked == self.facts.len() {
            self.asked = 0;
        }
        let is_free = |fact: &Fact<'_>| {
            let answer = fact.answer();
            !barred.iter().any(|other| (self.are_same)(other, &answer))
        };
        let place = self.facts[self.asked..].iter().position(is_free)?;
        self.facts[self.asked..=self.asked + place].rotate_right(1);
        self.asked += 1;
        Some(self.facts[self.asked - 1])
    }

    /// Like `deal`, but takes one that has been asked if it must.
    pub(super) fn deal_any(&mut self, barred: &[&str]) -> Option<Fact<'a>> {
        self.deal(barred).or_else(|| {
            self.asked = 0;
            self.deal(barred)
        })
    }

    /// Lists different wrong answers, none of them `barred`, with the best first.
    pub(super) fn wrong_answers(&self, fact: Fact<'_>, barred: &[&str], rng: &mut Rng) -> Vec<String> {
        let candidates: Vec<String> = match fact {
            Fact::Sum(sum) => self.mistakes(sum, rng),
            Fact::Own(question) if let Some(answers) = self.answers => {
                let mut supplied = question.wrong.clone();
                rng.shuffle(&mut supplied);
                [supplied, answers.most_like(&question.answer, BORROWED, rng)].concat()
            }
            Fact::Own(question) => {
                let (mut supplied, first) =
                    (question.wrong.clone(), rng.below(self.facts.len() as u32) as usize);
                let others = self.facts.iter().cycle().skip(first).take(BORROWED.min(self.facts.len()));
                let mut others: Vec<String> = others.map(|other| other.answer()).collect();
                rng.shuffle(&mut supplied);
                rng.shuffle(&mut others);
                [supplied, others].concat()
            }
        };
        let (answer, mut kept) = (fact.answer(), Vec::<String>::new());
        for candidate in candidates {
            // A teacher may call 2/4 wrong where the answer is 1/2.
            let is_teachers = matches!(fact, Fact::Own(question) if question.wrong.contains(&candidate));
            let is_like =
                |other: &str| !(is_teachers && other == answer) && (self.are_same)(other, &candidate);
            if !barred
                .iter()
                .copied()
                .chain([answer.as_str()])
                .chain(kept.iter().map(String::as_str))
                .any(is_like)
            {
                kept.push(candidate);
            }
        }
        kept
    }

    /// Those as long as the answer come first. The higher the level, the more surely the likeliest do.
    fn mistakes(&self, sum: Sum, rng: &mut Rng) -> Vec<String> {
        let groups = (0..)
            .zip(sum.mistakes())
            .flat_map(|(group, all)| all.into_iter().map(move |wrong| (group, wrong)));
        let mut ranked: Vec<(bool, u32, u32)> = groups
            .filter(|(_, wrong)| self.range.contains(wrong))
            .map(|(group, wrong)| {
                (
                    wrong.max(1).ilog10() != sum.value().ilog10(),
                    group * u32::from(self.skill_level) + rng.below(6),
                    wrong,
                )
            })
            .collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., wrong)| wrong.to_string()).collect()
    }
}
