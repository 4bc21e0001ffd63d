//! Sums with a gap, doubles and halves.

use super::Subject::Calculation;
use super::problem::{BY_ONE, BY_TEN, BY_TWO, NEXT_FACT, by_columns, over};
use super::style::Style;
use super::{Asked, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(20, "missing number|missing addend|missing number problems", Calculation, [5, 9], missing)
        .within(6, 1000),
    Family::new(21, "double", Calculation, [5, 8], double).within(10, 1000),
    Family::new(22, "half|half of", Calculation, [5, 8], half).within(20, 1000),
];

fn gap(text: String, answer: i64) -> Option<Problem> {
    Problem::new(Asked::Sum(text), answer, Style::Whole)
}

fn missing(dice: &mut Dice<'_>) -> Option<Problem> {
    if dice.most.is_none() && dice.level >= 4 && dice.toss() {
        return missing_in_a_table(dice);
    }
    let most = dice.most_or([6, 10, 20, 100, 200, 500, 1000]);
    let whole = dice.between(most / 3 + 1, most);
    let part = dice.between(1 + whole / 10, whole - 1 - whole / 10);
    let other = whole - part;
    let problem = match dice.between(0, if dice.level < 3 { 1 } else { 3 }) {
        0 => gap(format!("□ + {part} = {whole}"), other)?.mistake("added-shown", whole + part),
        1 => gap(format!("{part} + □ = {whole}"), other)?.mistake("added-shown", whole + part),
        2 => gap(format!("{whole} − □ = {part}"), other)?.mistake("added-shown", whole + part),
        _ => gap(format!("□ − {part} = {other}"), whole)?.mistake("subtracted-shown", (part - other).abs()),
    };
    let problem = problem.either_side(BY_ONE, 1).mistake("copied-number", part);
    Some(if whole > 30 { problem.either_side(BY_TEN, 10) } else { problem.either_side(BY_TWO, 2) })
}

fn missing_in_a_table(dice: &mut Dice<'_>) -> Option<Problem> {
    let (times, table) = (dice.between(3, 12), dice.between(3, 12));
    let product = times * table;
    Some(if dice.toss() {
        gap(format!("□ × {table} = {product}"), times)?
            .mistake("multiplied-shown", product * table)
            .mistake("subtracted-shown", product - table)
            .either_side(NEXT_FACT, 1)
    } else {
        gap(format!("□ ÷ {table} = {times}"), product)?
            .mistake("divided-shown", over(times.max(table), times.min(table)))
            .mistake("added-shown", times + table)
            .either_side(NEXT_FACT, table)
    })
}

fn double(dice: &mut Dice<'_>) -> Option<Problem> {
    let most = dice.most_or([6, 10, 30, 99, 250, 500, 1000]);
    let number = dice.between(1 + most / 12, most);
    let (ones, has_tens) = (number % 10, (11..100).contains(&number) && number % 10 > 0);
    let problem = Problem::new(Asked::Double(number), 2 * number, Style::Whole)?
        .mistake(
            "dropped-carry",
            (number > 10).then(|| by_columns(number, number, |left, right| left + right)),
        )
        .mistake("only-ones", has_tens.then_some(number + ones))
        .mistake("only-tens", has_tens.then_some(2 * number - ones))
        .mistake("halved", over(number, 2))
        .mistake("added-two", (number <= 20).then_some(number + 2));
    Some(
        if number > 20 { problem.either_side(BY_TEN, 10) } else { problem.either_side(BY_ONE, 1) }
            .either_side(BY_TWO, 2),
    )
}

fn half(dice: &mut Dice<'_>) -> Option<Problem> {
    let most = dice.most_or([12, 20, 50, 100, 300, 500, 1000]) / 2;
    let answer = dice.between(1 + most / 12, most);
    let (number, ones) = (2 * answer, 2 * answer % 10);
    let has_tens = (11..100).contains(&number) && ones > 0;
    let problem = Problem::new(Asked::Half(number), answer, Style::Whole)?
        .mistake("odd-ten-lost", (number > 20 && number / 10 % 2 == 1).then_some(answer - 5))
        .mistake("doubled", 2 * number)
        .mistake("only-ones", has_tens.then_some(number - ones / 2))
        .mistake("only-tens", has_tens.then_some(answer + ones / 2))
        .either_side(BY_ONE, 1)
        .mistake("took-two", (number <= 20).then_some(number - 2));
    Some(if number > 40 { problem.either_side(BY_TEN, 10) } else { problem.either_side(BY_TWO, 2) })
}
