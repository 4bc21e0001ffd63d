//! What a fraction is: a part of a bar, a part of a number, and the same part in smaller terms.

use super::Subject::Fractions;
use super::style::Style;
use super::{Answer, Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(
        60,
        "fraction pictures|shaded fractions|fraction bars|fractions of shapes",
        Fractions,
        [6, 9],
        shaded,
    ),
    Family::new(
        61,
        "fractions of|fractions of amounts|fractions of numbers|fractions of quantities",
        Fractions,
        [7, 11],
        of_number,
    ),
    Family::new(
        62,
        "simplify fractions|reduce fractions|cancel fractions|simplest form|lowest terms",
        Fractions,
        [9, 12],
        simplify,
    ),
];

/// Most can be divided out in two steps, so that a child can stop too soon.
const FACTORS: [i64; 12] = [2, 4, 3, 4, 6, 6, 8, 5, 9, 10, 12, 7];

fn shaded(dice: &mut Dice<'_>) -> Option<Problem> {
    let of = dice.between(2, dice.by_level([5, 6, 8, 10, 10, 10, 10]));
    let parts = dice.between(1, of - 1);
    let problem = Problem::written(
        Asked::Shaded { parts, of },
        Exact::new(parts, of),
        format!("{parts}/{of}"),
        Style::Mixed,
    )
    .mistaken_fraction("shaded-over-unshaded", parts, of - parts)
    .mistaken_fraction("counted-unshaded", of - parts, of)
    .mistaken_fraction("counted-lines", parts, of + 1)
    .mistaken_fraction("upside-down", of, parts);
    Some(problem.mistaken_fraction("one-part", 1, of))
}

fn of_number(dice: &mut Dice<'_>) -> Option<Problem> {
    let bottoms: &[i64] = match dice.level {
        ..=2 => &[2, 3, 4],
        3 => &[3, 4, 5, 10],
        4 => &[3, 4, 5, 6, 8, 10],
        _ => &[5, 6, 7, 8, 9, 12],
    };
    let bottom = dice.pick(bottoms);
    let fraction = if dice.level <= 2 { Exact::new(1, bottom) } else { dice.fraction_over(bottom) };
    let (top, part) = (*fraction.numer(), dice.between(2, dice.by_level([5, 6, 6, 10, 12, 15, 25])));
    let whole = part * bottom;
    let problem = Problem::new(Asked::Of(fraction.to_string(), whole), top * part, Style::Whole)?
        .mistake("one-part", part)
        .mistake("upside-down", fraction.recip() * whole)
        .mistake("other-part", whole - top * part)
        .mistake("divided-by-top", (top > 1).then(|| Exact::new(whole, top)))
        .mistake("not-divided", (top > 1).then_some(whole * top))
        .mistake("gave-bottom", bottom);
    Some(problem.mistake("took-bottom", whole - bottom))
}

fn simplify(dice: &mut Dice<'_>) -> Option<Problem> {
    let bottom = dice.between(2, dice.by_level([4, 5, 5, 8, 10, 12, 15]));
    let (fraction, factor) =
        (dice.fraction_over(bottom), dice.pick(&FACTORS[..dice.by_level([3, 4, 6, 8, 10, 12, 12])]));
    let top = *fraction.numer();
    let [long_top, long_bottom] = [top * factor, bottom * factor];
    let mut problem = Problem::new(Asked::Sum(format!("{long_top}/{long_bottom}")), fraction, Style::Mixed)?;
    // Only here may a wrong answer have the right value.
    let left_over = (2..factor).rev().find(|part| factor % part == 0);
    problem.wrong.extend(left_over.map(|part| Answer {
        text: format!("{}/{}", top * part, bottom * part),
        worth: Some(fraction),
        mistake: Some("not-finished"),
    }));
    let other_factor = (2..long_bottom / top).find(|&other| other != factor && long_bottom % other == 0);
    let problem = problem
        .mistaken_fraction("different-divisors", top, other_factor.map_or(0, |other| long_bottom / other))
        .mistaken_fraction("only-top", top, long_bottom)
        .mistaken_fraction("only-bottom", long_top, bottom)
        .mistaken_fraction("took-same", long_top - factor, long_bottom - factor);
    Some(problem.mistaken_fraction("upside-down", bottom, top))
}
