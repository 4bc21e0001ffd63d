//! Multiplying past the tables, and dividing with a remainder.

use super::Subject::Calculation;
use super::problem::NEXT_FACT;
use super::style::Style;
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(
        30,
        "multiply 2 digits|short multiply|column multiply|multiply 2 digit numbers",
        Calculation,
        [7, 11],
        multiply,
    ),
    Family::new(31, "remainders|divide remainders|short divide", Calculation, [8, 11], remainders),
];

fn multiply(dice: &mut Dice<'_>) -> Option<Problem> {
    let (tens, ones) = (dice.between(1, dice.by_level([2, 2, 4, 9, 6, 9, 9])), dice.between(2, 9));
    let by_tens = if dice.level >= 5 { dice.between(1, dice.by_level([0, 0, 0, 0, 3, 6, 9])) } else { 0 };
    let by_ones = dice.between(if dice.level < 4 { 2 } else { 3 }, if dice.level < 4 { 6 } else { 9 });
    let (number, by) = (10 * tens + ones, 10 * by_tens + by_ones);
    let problem = Problem::new(Asked::Sum(format!("{number} × {by}")), number * by, Style::Whole)?;
    let carry = ones * by_ones / 10;
    let problem = if by_tens > 0 {
        problem
            .mistake("tens-as-ones", number * (by_tens + by_ones))
            .mistake("two-of-four-parts", 100 * tens * by_tens + ones * by_ones)
            .mistake("dropped-carry", number * by - 10 * carry)
            .mistake("carry-added-first", number * by + 10 * carry * (by_ones - 1))
            .mistake("carry-used-twice", number * by + 100 * carry)
            .mistake("one-row", number * by_ones)
    } else {
        problem
            .mistake("dropped-carry", number * by - 10 * carry)
            .mistake("carry-added-first", number * by + 10 * carry * (by - 1))
            .mistake("only-ones", 10 * tens + ones * by)
            .mistake("carry-written", (carry > 0).then_some(100 * tens * by + ones * by))
            .mistake("tens-as-ones", (tens + ones) * by)
    };
    Some(problem.either_side(NEXT_FACT, by_ones))
}

fn remainders(dice: &mut Dice<'_>) -> Option<Problem> {
    let by = dice.between(3, dice.by_level([4, 5, 6, 9, 9, 12, 12]));
    let [least, most] = dice.by_level([[2, 5], [2, 6], [2, 10], [3, 12], [11, 30], [13, 60], [21, 99]]);
    let (times, left) = (dice.between(least, most), dice.between(1, by - 1));
    let written = |times: i64, left: i64| (Exact::new(times * by + left, by), format!("{times} r {left}"));
    let (worth, text) = written(times, left);
    let problem =
        Problem::written(Asked::Sum(format!("{} ÷ {by}", times * by + left)), worth, text, Style::Whole);
    let mistakes = [
        ("went-past", written(times + 1, by - left)),
        ("fact-before", written(times - 1, left)),
        ("counted-to-next", written(times, by - left)),
        ("remainder-dropped", (times.into(), times.to_string())),
        ("fact-after", written(times + 1, left)),
    ];
    let swapped = (times < 10).then(|| ("remainder-swapped", written(left, times)));
    Some(
        mistakes
            .into_iter()
            .chain(swapped)
            .fold(problem, |problem, (id, (worth, text))| problem.mistake_as(id, worth, text)),
    )
}
