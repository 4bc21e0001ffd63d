//! Metric units, and the area and the perimeter of a rectangle.

use super::Subject::Measures;
use super::style::{Style, decimal};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(130, "measures|measurement", Measures, [8, 12], |dice| {
        if dice.toss() { units(dice) } else { either(dice) }
    }),
    Family::new(
        131,
        "metric units|units|convert units|convert measures|convert metric units|metric convert",
        Measures,
        [8, 12],
        units,
    ),
    Family::new(132, "area and perimeter", Measures, [8, 11], either),
    Family::new(133, "area|area of rectangles", Measures, [8, 11], |dice| rectangle(dice, true)),
    Family::new(134, "perimeter|perimeter of rectangles", Measures, [7, 11], |dice| rectangle(dice, false)),
];

const UNITS: [(&str, &str, i64); 6] = [
    ("m", "cm", 100),
    ("cm", "mm", 10),
    ("kg", "g", 1000),
    ("km", "m", 1000),
    ("L", "mL", 1000),
    ("m", "mm", 1000),
];

fn units(dice: &mut Dice<'_>) -> Option<Problem> {
    let (large, small, factor) = dice.pick(&UNITS[..dice.by_level([2, 2, 5, 5, 6, 6, 6])]);
    let places = dice.rng.below(dice.by_level([1, 1, 1, 2, 3, 3, 3]));
    let count = places + dice.rng.below(2);
    let amount = Exact::new(dice.digits(count.max(1)), 10i64.pow(places));
    let (from, to, given, by) = if dice.toss() {
        (large, small, amount, Exact::from(factor))
    } else {
        (small, large, amount * factor, Exact::new(1, factor))
    };
    let problem =
        Problem::new(Asked::Sum(format!("{} {from} = □ {to}", decimal(given)?)), given * by, Style::Decimal)?
            .mistake("unchanged", (factor == 10).then_some(given))
            .one_place_out(["factor-of-ten"; 2])
            .mistake("wrong-way", given / by);
    let with_ten = if *by.denom() == 1 { given * 10 } else { given / 10 };
    Some(problem.mistake("ten-for-all", with_ten).mistake("unchanged", given))
}

fn either(dice: &mut Dice<'_>) -> Option<Problem> {
    let is_area = dice.toss();
    rectangle(dice, is_area)
}

fn rectangle(dice: &mut Dice<'_>, is_area: bool) -> Option<Problem> {
    let width = dice.between(3, dice.by_level([6, 7, 9, 12, 15, 20, 25]));
    let height = dice.between((width / 3).max(2), (width - 1).min(12));
    let (area, round) = (width * height, 2 * (width + height));
    let asked = Asked::Rectangle { sides: [width, height], is_area };
    let problem = if is_area {
        Problem::new(asked, area, Style::Unit("cm²"))?
            .mistake("perimeter-for-area", round)
            .mistake("two-sides", width + height)
            .mistake("area-doubled", 2 * area)
            .mistake("one-side", width * width)
    } else {
        Problem::new(asked, round, Style::Unit("cm"))?
            .mistake("area-for-perimeter", area)
            .mistake("two-sides", width + height)
            .mistake("one-side", 4 * width)
            .mistake("three-sides", round - height)
    };
    (area != round).then_some(problem)
}
