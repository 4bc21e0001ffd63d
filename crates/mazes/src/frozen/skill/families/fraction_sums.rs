//! The four operations on fractions: like ones first, then unlike ones, then mixed numbers.

use super::Subject::Fractions;
use super::problem::over;
use super::style::{Style, mixed};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(70, "add fractions", Fractions, [7, 13], |dice| add_or_subtract(dice, 1)),
    Family::new(71, "subtract fractions", Fractions, [7, 13], |dice| add_or_subtract(dice, -1)),
    Family::new(72, "multiply fractions", Fractions, [10, 14], multiply),
    Family::new(73, "divide fractions", Fractions, [10, 14], divide),
];

const BOTTOMS: [i64; 7] = [2, 3, 4, 5, 6, 8, 10];

fn sum(left: Exact, sign: char, right: Exact, answer: Exact) -> Option<Problem> {
    Problem::new(Asked::Sum(format!("{} {sign} {}", mixed(left), mixed(right))), answer, Style::Mixed)
}

fn terms(fraction: Exact) -> (i64, i64) {
    fraction.into_raw()
}

/// From `expert` up, it has a whole part.
fn term(dice: &mut Dice<'_>, bottoms: &[i64]) -> Exact {
    let bottom = dice.pick(bottoms);
    dice.fraction_over(bottom) + if dice.level >= 6 { dice.between(1, 3) } else { 0 }
}

/// Nothing here needs simplifying, since that is taught years later.
fn like(dice: &mut Dice<'_>, sign: i64) -> Option<Problem> {
    let bottom = dice.between(3, 12);
    let (left, right) = (dice.between(1, bottom - 1), dice.between(1, bottom - 1));
    let answer = Some(Exact::new(left + sign * right, bottom)).filter(|answer| *answer.denom() == bottom)?;
    let text = format!("{left}/{bottom} {} {right}/{bottom}", if sign > 0 { '+' } else { '−' });
    let (top, problem) = (*answer.numer(), Problem::new(Asked::Sum(text), answer, Style::Mixed)?);
    let problem = problem
        .mistaken_fraction("added-bottoms", top, 2 * bottom)
        .mistaken_fraction(if sign > 0 { "subtracted" } else { "added" }, (left - sign * right).abs(), bottom)
        .mistake("bottom-left-out", top)
        .mistaken_fraction("multiplied-tops", if sign > 0 { left * right } else { 0 }, bottom);
    (top < bottom).then(|| problem.mistaken_fraction("multiplied-bottoms", top, bottom * bottom))
}

fn add_or_subtract(dice: &mut Dice<'_>, sign: i64) -> Option<Problem> {
    if dice.level <= 3 {
        return like(dice, sign);
    }
    let bottoms = [2, 3, 4, 5, 6, 8, 9, 10, 12];
    let (left, right) = (term(dice, &bottoms), term(dice, &bottoms));
    let [left, right] = if sign < 0 { [left.max(right), left.min(right)] } else { [left, right] };
    let ((a, b), (c, d)) = (terms(left.fract()), terms(right.fract()));
    let common = b * Exact::new(b, d).denom();
    let are_related = common == b.max(d);
    if b == d || common > 30 || (dice.level == 4 && !are_related) || (dice.level % 2 == 1 && are_related) {
        return None;
    }
    let wholes = left.trunc() + right.trunc() * sign;
    let with_wholes = |top: i64, bottom: i64| over(top.abs(), bottom.abs()).map(|part| wholes + part);
    let problem = sum(left, if sign > 0 { '+' } else { '−' }, right, left + right * sign)?
        .mistake(
            if sign > 0 { "added-bottoms" } else { "subtracted-bottoms" },
            with_wholes(a + sign * c, b + sign * d).filter(|_| a + sign * c > 0),
        )
        .mistake("smaller-from-larger", with_wholes(a * d + sign * c * b, b * d))
        .mistake("tops-unchanged", with_wholes(a + sign * c, common))
        .mistake("added-to-scale", with_wholes(a + common - b + sign * (c + common - d), common))
        .mistake("kept-smaller-bottom", with_wholes(a + sign * c, b.min(d)).filter(|_| are_related))
        .mistake("wrong-tops-scaled", with_wholes(a * b + sign * c * d, b * d))
        .mistake("wholes-left-out", left.fract() + right.fract() * sign);
    Some(
        problem
            .mistake(if sign > 0 { "subtracted" } else { "added" }, left.max(right) - left.min(right) * sign),
    )
}

fn multiply(dice: &mut Dice<'_>) -> Option<Problem> {
    let bottoms = &BOTTOMS[..dice.by_level([4, 4, 5, 6, 7, 4, 5])];
    let (left, right) = (term(dice, bottoms), term(dice, bottoms));
    let ((a, b), (c, d)) = (terms(left), terms(right));
    let apart = left.trunc() * right.trunc() + left.fract() * right.fract();
    let problem = sum(left, '×', right, left * right)?
        .mistake("wholes-apart", apart)
        .mistake("cross-multiplied", left / right)
        .mistake("kept-bottom", (b == d).then(|| Exact::new(a * c, b)))
        .mistake("added-bottoms", Exact::new(a * c, b + d))
        .mistake("added", left + right)
        .mistake("added-tops", Exact::new(a + c, b * d));
    Some(
        problem
            .mistake("only-bottoms", Exact::new(a.min(c), b * d))
            .mistake("only-bottoms", Exact::new(a.max(c), b * d)),
    )
}

fn divide(dice: &mut Dice<'_>) -> Option<Problem> {
    let bottoms = &BOTTOMS[..dice.by_level([4, 4, 5, 6, 7, 4, 5])];
    let (fraction, whole) = (term(dice, bottoms), Exact::from(dice.between(2, 6)));
    let [left, right] = match (dice.level, dice.toss()) {
        (..=4, true) => [whole, fraction],
        (..=4, _) => [fraction, whole],
        _ => [fraction, term(dice, bottoms)],
    };
    let problem = sum(left, '÷', right, left / right)
        .filter(|_| left != right)?
        .mistake("not-inverted", left * right)
        .mistake("inverted-first", right / left)
        .mistake("inverted-both", (left * right).recip());
    Some(problem.mistake(
        "wholes-apart",
        (dice.level >= 6).then(|| left.trunc() / right.trunc() + left.fract() / right.fract()),
    ))
}
