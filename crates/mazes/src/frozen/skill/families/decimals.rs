//! Sums with decimals, and moving their digits by powers of ten.

use super::Subject::Fractions;
use super::problem::{POINT, by_columns};
use super::style::{Style, with_places};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(80, "add decimals", Fractions, [9, 12], |dice| add_or_subtract(dice, 1)),
    Family::new(81, "subtract decimals", Fractions, [9, 12], |dice| add_or_subtract(dice, -1)),
    Family::new(82, "multiply decimals", Fractions, [10, 13], multiply),
    Family::new(
        83,
        "powers of 10|multiply divide by 10 100 1000|multiply divide by 10 100|multiply by 10 100 1000|divide by 10 100 1000",
        Fractions,
        [8, 12],
        shift,
    ),
];

/// A decimal is its digits as a whole number, and how many of them follow the point.
#[derive(Clone, Copy)]
struct Decimal(i64, u32);

impl Decimal {
    fn drawn(dice: &mut Dice<'_>, most_wholes: u32, places: u32) -> Self {
        let wholes = dice.rng.below(most_wholes + 1);
        Self(dice.digits((wholes + places).max(1)), places)
    }

    fn worth(self) -> Exact {
        Exact::new(self.0, 10i64.pow(self.1))
    }

    fn in_places(self, places: u32) -> i64 {
        self.0 * 10i64.pow(places - self.1)
    }

    fn after_point(self) -> i64 {
        self.0 % 10i64.pow(self.1)
    }
}

fn sum(left: Decimal, sign: char, right: Decimal, answer: Exact) -> Option<Problem> {
    let text = format!("{} {sign} {}", with_places(left.0, left.1), with_places(right.0, right.1));
    Problem::new(Asked::Sum(text), answer, Style::Decimal)
}

/// Adds the mistake of a child who takes a decimal for two numbers, and writes each result on its side of the point.
fn with_parts_apart(problem: Problem, wholes: Exact, after: i64) -> Problem {
    let Some(places) = after.checked_ilog10().map(|zeros| zeros + 1) else { return problem };
    problem.mistake_as("parts-apart", wholes + Decimal(after, places).worth(), format!("{wholes}.{after}"))
}

fn add_or_subtract(dice: &mut Dice<'_>, sign: i64) -> Option<Problem> {
    let other_places = dice.by_level([[1, 1], [1, 1], [1, 1], [1, 2], [2, 2], [2, 3], [2, 3]]);
    let (wholes, other_places) = (if dice.level >= 5 { 2 } else { 1 }, dice.pick(&other_places));
    let mut pair = [Decimal::drawn(dice, wholes, 1), Decimal::drawn(dice, 1, other_places)];
    if if sign < 0 { pair[0].worth() < pair[1].worth() } else { dice.toss() } {
        pair.reverse();
    }
    let [left, right] = pair;
    let (places, wholes) = (left.1.max(right.1), left.worth().trunc() + right.worth().trunc() * sign);
    let in_columns =
        by_columns(left.in_places(places), right.in_places(places), |left, right| left + sign * right);
    let problem = sum(left, if sign > 0 { '+' } else { '−' }, right, left.worth() + right.worth() * sign)?
        .mistake("lined-up-right", Decimal((left.0 + sign * right.0).abs(), places).worth())
        .mistake(
            if sign > 0 { "dropped-carry" } else { "smaller-from-larger" },
            Decimal(in_columns, places).worth(),
        );
    let problem =
        with_parts_apart(problem, wholes, left.after_point() + sign * right.after_point()).if_telling()?;
    let problem = problem.mistake("point-ignored", left.in_places(places) + sign * right.in_places(places));
    let other_way = left.worth().max(right.worth()) - left.worth().min(right.worth()) * sign;
    Some(problem.one_place_out(POINT).mistake(if sign > 0 { "subtracted" } else { "added" }, other_way))
}

fn multiply(dice: &mut Dice<'_>) -> Option<Problem> {
    let (wholes, most_places) = dice.by_level([(0, 1), (0, 1), (1, 1), (1, 1), (1, 1), (1, 2), (1, 2)]);
    let places = 1 + dice.rng.below(most_places);
    let (left, right) =
        (Decimal::drawn(dice, wholes, places), Decimal(dice.between(2, 9), u32::from(dice.level >= 5)));
    let after = if right.1 == 0 { left.after_point() * right.0 } else { 0 };
    let problem = with_parts_apart(
        sum(left, '×', right, left.worth() * right.worth())?,
        left.worth().trunc() * right.0,
        after,
    )
    .mistake("point-right", left.worth() * right.worth() * 10)
    .mistake("added", left.worth() + right.worth())
    .one_place_out(POINT);
    Some(problem.mistake("point-ignored", left.0 * right.0))
}

fn shift(dice: &mut Dice<'_>) -> Option<Problem> {
    let zeros = 1 + dice.rng.below(dice.by_level([1, 1, 2, 3, 3, 3, 3]));
    let (by, is_times) = (Decimal(10i64.pow(zeros), 0), dice.toss());
    let places =
        dice.rng.below(dice.by_level([2, 2, 2, 2, 3, 3, 3])).min(if is_times { 3 } else { 3 - zeros });
    let count = 2 + dice.rng.below(dice.by_level([1, 1, 1, 2, 2, 2, 2]));
    let number = Decimal(dice.digits(count), places);
    let [larger, smaller] = [number.worth() * by.0, number.worth() / by.0];
    if !is_times {
        return Some(
            sum(number, '÷', by, smaller)?
                .mistake("wrong-way", larger)
                .mistake("unchanged", number.worth())
                .one_place_out(POINT),
        );
    }
    let problem = sum(number, '×', by, larger)?;
    let padded = with_places(number.in_places(places + zeros), places + zeros);
    let problem = if places > 0 {
        problem.mistake_as("added-zeros", number.worth(), padded)
    } else {
        problem.mistake("unchanged", (zeros == 1).then(|| number.worth()))
    };
    let only_wholes = number.worth().trunc() * by.0 + number.worth().fract();
    Some(problem.one_place_out(POINT).mistake("wrong-way", smaller).mistake("only-wholes", only_wholes))
}
