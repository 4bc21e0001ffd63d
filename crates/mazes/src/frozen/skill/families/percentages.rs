//! A percentage of a number, and a fraction as a decimal or a percentage.

use super::Subject::Fractions;
use super::problem::POINT;
use super::style::Style;
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(90, "percent|percent of|percent of amounts|percent of numbers", Fractions, [10, 14], percent),
    Family::new(
        91,
        "convert fractions|fractions decimals percent|fractions decimals|fractions percent|fdp",
        Fractions,
        [9, 13],
        convert,
    ),
];

fn percent(dice: &mut Dice<'_>) -> Option<Problem> {
    let share = match dice.level {
        ..=3 => dice.pick(&[10, 25, 50, 20, 75]),
        4 => dice.pick(&[5, 10, 20, 25, 30, 40, 60, 75, 80]),
        5 => 5 * dice.between(1, 19),
        _ => dice.between(2, 60) * 2,
    };
    let whole = dice.by_level([20, 20, 20, 20, 20, 50, 25])
        * dice.between(1, dice.by_level([4, 6, 8, 12, 20, 12, 24]));
    let answer = Some(Exact::new(share * whole, 100)).filter(|_| whole != 100 && share != 100)?;
    let problem = Problem::new(Asked::Of(format!("{share}%"), whole), answer, Style::Whole)?
        .mistake("divided-by-percent", Exact::new(whole, share))
        .mistake("took-percent", whole - share)
        .mistake("stopped-at-ten", Exact::new(whole, 10))
        .mistake("other-part", -answer + whole)
        .mistake("gave-percent", share);
    Some(problem.one_place_out(POINT))
}

fn convert(dice: &mut Dice<'_>) -> Option<Problem> {
    let bottom = dice.pick(&[2, 4, 5, 10, 20, 25, 50, 8, 40][..dice.by_level([4, 4, 4, 6, 8, 9, 9])]);
    let (fraction, to_percent) = (dice.fraction_over(bottom), dice.toss());
    let (top, width) = (*fraction.numer(), 10i64.pow(bottom.ilog10() + 1));
    let asked = Asked::Convert { fraction: fraction.to_string(), to_percent };
    let problem = if to_percent {
        Problem::new(asked, fraction, Style::Percent)?
            .mistake("digits-copied", Exact::new(top * width + bottom, 100))
            .mistake("bottom-as-answer", Exact::new(bottom, 100))
            .mistake("top-as-answer", Exact::new(top, 100))
    } else {
        Problem::new(asked, fraction, Style::Decimal)?
            .mistake("digits-copied", Exact::new(top * width + bottom, width))
            .mistake("bottom-as-answer", Exact::new(bottom, width))
            .mistake("top-as-answer", Exact::new(top, 10i64.pow(top.ilog10() + 1)))
    };
    Some(
        problem
            .mistake("one-part", Exact::new(1, bottom))
            .one_place_out(POINT)
            .mistake("upside-down", fraction.recip()),
    )
}
