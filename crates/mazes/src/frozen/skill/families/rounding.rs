//! Rounding to a power of ten.

use super::Subject::Number;
use super::style::{Style, with_places};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(10, "round 10|round tens", Number, [8, 10], |dice| round(dice, 1)),
    Family::new(11, "round 100|round hundred|round hundreds", Number, [8, 10], |dice| round(dice, 2)),
    Family::new(12, "round 1000|round thousand|round thousands", Number, [8, 11], |dice| round(dice, 3)),
    Family::new(13, "round 1|round whole number|round whole", Number, [8, 11], |dice| round(dice, 0)),
    Family::new(
        14,
        "round 0.1|round tenth|round 1 decimal place|round 1 dp|round decimals",
        Number,
        [9, 12],
        |dice| round(dice, -1),
    ),
    Family::new(
        15,
        "round 0.01|round hundredth|round 2 decimal places|round 2 dp",
        Number,
        [10, 13],
        |dice| round(dice, -2),
    ),
];

/// The unit that is rounded to is this power of ten.
fn round(dice: &mut Dice<'_>, power: i32) -> Option<Problem> {
    // The number is counted in its last place, and has this many digits to lose.
    let lost = if power > 0 { power as u32 } else { dice.by_level([1, 1, 1, 1, 1, 2, 2]) };
    let (places, unit) = ((lost as i32 - power) as u32, 10i64.pow(lost));
    let kept = dice.by_level([1, 1, 2, 2, 3, 3, 3]).min(5 - lost).max(1 + (-power).max(0) as u32);
    let number = dice.digits(kept + lost);
    let to = |unit: i64| (number + unit / 2) / unit * unit;
    let (down, deciding) = (number / unit * unit, number % unit * 10 / unit);
    // An answer keeps as many places as it was rounded to, as 3.0 does.
    let written = |value: i64, unit: i64| {
        let shown = places.saturating_sub(unit.ilog10());
        (Exact::new(value, 10i64.pow(places)), with_places(value / 10i64.pow(places - shown), shown))
    };
    let asked = Asked::Nearest { number: with_places(number, places), unit: written(unit, unit).1 };
    let ((worth, text), goes_up) = (written(to(unit), unit), deciding >= 5);
    let mistakes = [
        (if deciding == 5 { "five-down" } else { "rounded-down" }, down, unit),
        ("rounded-up", down + unit, unit),
        ("wrong-place", to(unit * 10), unit * 10),
        ("wrong-place", if unit > 10 { to(unit / 10) } else { 0 }, unit / 10),
        ("lowered-digit", if goes_up { 0 } else { down - unit }, unit),
        ("kept-digits", if goes_up { number + unit } else { 0 }, 1),
        ("zeros-left-off", if power > 0 { to(unit) / unit } else { 0 }, 1),
    ];
    let possible = mistakes.into_iter().filter(|mistake| mistake.1 > 0);
    Some(possible.fold(Problem::written(asked, worth, text, Style::Decimal), |problem, (id, value, unit)| {
        let (worth, text) = written(value, unit);
        problem.mistake_as(id, worth, text)
    }))
}
