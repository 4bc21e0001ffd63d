//! Linear equations, whose solutions are whole.

use super::Subject::Algebra;
use super::problem::over;
use super::style::{Style, signed};
use super::{Asked, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(120, "equations|equations 1 step|linear equations", Algebra, [10, 13], one_step),
    Family::new(121, "equations two step", Algebra, [11, 14], two_steps),
    Family::new(
        122,
        "equations both sides|equations x both sides|equations unknowns both sides|equations variables both sides",
        Algebra,
        [12, 14],
        both_sides,
    ),
];

/// Below `hard`, no answer is negative.
fn equation(dice: &Dice<'_>, left: &str, right: &str, x: i64) -> Option<Problem> {
    let style = if dice.level >= 5 { Style::Integer } else { Style::Whole };
    Problem::new(Asked::Sum(format!("{left} = {right}")), x, style)
        .filter(|_| dice.level >= 5 || !right.starts_with('−'))
}

fn solution(dice: &mut Dice<'_>) -> i64 {
    let size = dice.between(2, dice.by_level([6, 6, 9, 12, 12, 15, 20]));
    if dice.rng.chance(dice.by_level([0, 0, 0, 0, 1, 2, 2]), 4) { -size } else { size }
}

/// It is often a multiple of `times`, so that a slip gives a whole number too.
fn constant(dice: &mut Dice<'_>, times: i64) -> i64 {
    let size = if dice.toss() {
        times * dice.between(1, 4)
    } else {
        dice.between(1, dice.by_level([6, 9, 9, 12, 15, 20, 30]))
    };
    if dice.level >= 3 && dice.toss() { -size } else { size }
}

fn side(times: i64, constant: i64) -> String {
    let times = if times == 1 { String::new() } else { times.to_string() };
    format!("{times}x {} {}", if constant < 0 { '−' } else { '+' }, constant.abs())
}

fn one_step(dice: &mut Dice<'_>) -> Option<Problem> {
    let (x, by) = (solution(dice), dice.between(2, dice.by_level([5, 5, 6, 9, 12, 12, 15])));
    let (problem, shown) = match dice.between(0, if dice.level >= 4 { 3 } else { 2 }) {
        0 | 1 => {
            let added = constant(dice, 1);
            let total = x + added;
            let problem =
                equation(dice, &side(1, added), &signed(total), x)?.mistake("same-operation", total + added);
            (problem.mistake("wrong-inverse", over(total, added).filter(|_| added > 1)), total)
        }
        2 => {
            let problem =
                equation(dice, &format!("{by}x"), &signed(by * x), x)?.mistake("same-operation", by * by * x);
            (problem.mistake("wrong-inverse", by * x - by).mistake("fact-before", x - x.signum()), by * x)
        }
        _ => {
            let problem = equation(dice, &format!("x/{by}"), &signed(x), by * x)?
                .mistake("same-operation", over(x, by));
            (problem.mistake("wrong-inverse", x + by).mistake("fact-after", by * (x + x.signum())), x)
        }
    };
    let answer = problem.right.worth;
    Some(problem.mistake("wrong-sign", answer.map(|answer| -answer)).mistake("gave-other-side", shown))
}

fn two_steps(dice: &mut Dice<'_>) -> Option<Problem> {
    let (x, times) = (solution(dice), dice.between(2, dice.by_level([3, 4, 5, 6, 9, 9, 12])));
    let added = constant(dice, times);
    let total = times * x + added;
    let problem = equation(dice, &side(times, added), &signed(total), x)?
        .mistake("same-operation", over(total + added, times))
        .mistake("one-step", total - added)
        .mistake("divided-first", over(total, times).map(|share| share - added))
        .mistake("one-step", over(total, times))
        .mistake("joined-terms", over(total, times + added))
        .mistake("wrong-inverse", total - added - times);
    Some(problem.mistake("wrong-sign", -x))
}

fn both_sides(dice: &mut Dice<'_>) -> Option<Problem> {
    let (x, fewer) = (solution(dice), dice.between(1, dice.by_level([2, 2, 3, 4, 5, 6, 6])));
    let more = fewer + dice.between(1, 9 - fewer).min(dice.by_level([2, 2, 3, 4, 5, 6, 8]));
    let (times, added) = (more - fewer, constant(dice, more - fewer));
    let other = Some(times * x + added).filter(|other| (1..100).contains(&other.abs()))?;
    let problem = equation(dice, &side(more, added), &side(fewer, other), x)?
        .mistake("same-operation", over(other + added, times))
        .mistake("x-terms-added", over(other - added, more + fewer))
        .mistake("one-step", other - added)
        .mistake("x-term-ignored", over(other - added, more))
        .mistake("number-ignored", over(other, times));
    Some(problem.mistake("wrong-sign", -x))
}
