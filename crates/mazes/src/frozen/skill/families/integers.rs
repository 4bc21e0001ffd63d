//! The four operations on negative numbers.

use super::Subject::Algebra;
use super::style::{Style, operand, signed};
use super::{Asked, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(100, "add integers|add negative numbers|add negatives", Algebra, [11, 14], |dice| {
        add_or_subtract(dice, 1)
    }),
    Family::new(
        101,
        "subtract integers|subtract negative numbers|subtract negatives",
        Algebra,
        [11, 14],
        |dice| add_or_subtract(dice, -1),
    ),
    Family::new(
        102,
        "multiply integers|multiply negative numbers|multiply negatives",
        Algebra,
        [11, 14],
        multiply,
    ),
    Family::new(103, "divide integers|divide negative numbers|divide negatives", Algebra, [11, 14], divide),
];

/// At least one of the two is negative, and both are as often as not.
fn pair(dice: &mut Dice<'_>, most: [i64; 7]) -> [i64; 2] {
    dice.pick(&[[-1, 1], [1, -1], [-1, -1], [-1, -1]]).map(|sign| sign * dice.between(2, dice.by_level(most)))
}

fn sum(left: i64, sign: char, right: i64, answer: i64) -> Option<Problem> {
    Problem::new(Asked::Sum(format!("{} {sign} {}", signed(left), operand(right))), answer, Style::Integer)
}

fn add_or_subtract(dice: &mut Dice<'_>, sign: i64) -> Option<Problem> {
    let [left, right] = pair(dice, [6, 6, 9, 12, 20, 50, 99]);
    let answer = left + sign * right;
    let problem = sum(left, if sign > 0 { '+' } else { '−' }, right, answer)?
        .mistake("two-minuses", (sign < 0 && right < 0).then_some(left + right))
        .mistake("wrong-sign", -answer)
        .mistake("wrong-direction", left - sign * right)
        .mistake("first-sign-ignored", left.abs() + sign * right);
    Some(problem.mistake("zero-counted", (left * answer < 0).then_some(answer - answer.signum())))
}

fn multiply(dice: &mut Dice<'_>) -> Option<Problem> {
    let [left, right] = pair(dice, [5, 5, 6, 10, 12, 15, 20]);
    let (answer, step) = (left * right, left.signum() * right);
    let problem =
        sum(left, '×', right, answer)?.mistake("wrong-sign", -answer).mistake("added", left + right);
    Some(problem.mistake("fact-after", answer + step).mistake("fact-before", answer - step))
}

fn divide(dice: &mut Dice<'_>) -> Option<Problem> {
    let [left, right] = pair(dice, [5, 5, 6, 10, 12, 15, 20]);
    let left = left * right.abs();
    let answer = left / right;
    let problem = sum(left, '÷', right, answer)?
        .mistake("wrong-sign", -answer)
        .mistake("fact-after", answer + answer.signum());
    Some(problem.mistake("subtracted", left - right).mistake("fact-before", answer - answer.signum()))
}
