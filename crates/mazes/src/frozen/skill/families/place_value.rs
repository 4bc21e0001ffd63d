//! What a digit is worth, and numbers in base-ten blocks.

use super::Subject::Number;
use super::problem::{BY_ONE, BY_TEN, PLACE, swapped};
use super::style::{Style, with_places};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(0, "place value|value of a digit|digit value", Number, [6, 11], digit),
    Family::new(1, "blocks|base ten|base ten blocks|dienes|tens and ones", Number, [6, 8], blocks),
];

fn digit(dice: &mut Dice<'_>) -> Option<Problem> {
    let (count, places) = dice.by_level([(2, 0), (2, 0), (3, 0), (5, 0), (4, 2), (5, 3), (5, 3)]);
    let mut digits: Vec<i64> = (1..=9).collect();
    dice.rng.shuffle(&mut digits);
    let number = digits[..count as usize].iter().fold(0, |number, digit| number * 10 + digit);
    // The ones are asked for least, since their digit is their worth.
    let from_right = (0..2).map(|_| dice.rng.below(count)).find(|&place| place != places).unwrap_or(places);
    let from_left = count - 1 - from_right;
    let in_place = |place: u32| Exact::new(digits[from_left as usize] * 10i64.pow(place), 10i64.pow(places));
    let at = (from_left + u32::from(from_right < places)) as usize;
    let style = if places > 0 { Style::Decimal } else { Style::Whole };
    let problem =
        Problem::new(Asked::Digit { number: with_places(number, places), at }, in_place(from_right), style)?
            .mistake("digit-itself", digits[from_left as usize])
            .one_place_out(PLACE)
            .mistake("counted-from-left", in_place(from_left));
    let rest = Exact::new(number % 10i64.pow(from_right + 1), 10i64.pow(places));
    Some(
        problem
            .mistake("rest-of-number", rest)
            .mistake("whole-number", Exact::new(number, 10i64.pow(places))),
    )
}

fn blocks(dice: &mut Dice<'_>) -> Option<Problem> {
    let [least, most] =
        dice.by_level([[11, 29], [11, 59], [21, 299], [101, 299], [101, 299], [101, 299], [101, 299]]);
    let number = dice.between(least, most);
    let [hundreds, tens, ones] = [number / 100, number / 10 % 10, number % 10];
    let without_zeros =
        [hundreds, tens, ones].iter().filter(|&&digit| digit > 0).fold(0, |all, digit| all * 10 + digit);
    let problem = Problem::new(Asked::Blocks(number), number, Style::Whole)?
        .mistake("swapped-digits", swapped(number))
        .mistake("counted-pieces", hundreds + tens + ones)
        .mistake("zero-left-out", without_zeros);
    Some(problem.either_side(BY_TEN, 10).either_side(BY_ONE, 1))
}
