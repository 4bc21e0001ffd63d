//! Counting coins, and giving change.

use super::Currency::{self, Dollars, Euros, Pounds};
use super::Subject::Measures;
use super::problem::by_columns;
use super::style::Style;
use super::{Asked, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(50, "money gbp", Measures, [6, 8], |dice| coins(dice, Pounds)),
    Family::new(51, "money usd", Measures, [6, 8], |dice| coins(dice, Dollars)),
    Family::new(52, "money eur", Measures, [6, 8], |dice| coins(dice, Euros)),
    Family::new(53, "change gbp", Measures, [7, 10], |dice| change(dice, Pounds)),
    Family::new(54, "change usd", Measures, [7, 10], |dice| change(dice, Dollars)),
    Family::new(55, "change eur", Measures, [7, 10], |dice| change(dice, Euros)),
];

fn coins(dice: &mut Dice<'_>, currency: Currency) -> Option<Problem> {
    let all: &[i64] = if currency == Dollars { &[1, 5, 10, 25] } else { &[1, 2, 5, 10, 20, 50, 100, 200] };
    let known = &all[..all.partition_point(|&coin| coin <= dice.by_level([10, 10, 50, 200, 200, 200, 200]))];
    let [fewest, most] = dice.by_level([[2, 3], [2, 4], [3, 4], [3, 4], [4, 4], [4, 4], [4, 4]]);
    let mut coins: Vec<i64> = (0..dice.between(fewest, most)).map(|_| dice.pick(known)).collect();
    coins.sort_unstable_by(|a, b| b.cmp(a));
    let (total, count, any) = (coins.iter().sum::<i64>(), coins.len() as i64, dice.pick(&coins));
    let &[.., before, last] = &coins[..] else { return None };
    let as_small: i64 = coins.iter().map(|&coin| if coin >= 100 { coin / 100 } else { coin }).sum();
    let problem = Problem::new(Asked::Coins(currency, coins.clone()), total, Style::Money(currency))?
        .mistake("kept-step", total - last + before)
        .mistake("counted-coins", count)
        .mistake("wholes-as-small", as_small)
        .mistake("counted-on-in-ones", coins[0] + count - 1)
        .mistake("coin-twice", total + any)
        .mistake("missed-coin", total - any);
    Some(problem.mistake("coin-twice", total + coins[0]))
}

fn change(dice: &mut Dice<'_>, currency: Currency) -> Option<Problem> {
    let (notes, step): (&[i64], i64) = match dice.level {
        ..=2 => (&[100], 5),
        3 => (&[500], 10),
        4 => (&[500, 1000], 5),
        _ => (&[500, 1000, 2000], 1),
    };
    let paid = dice.pick(notes);
    let cost = step * dice.between(paid / 5 / step, paid / step - 2);
    let (left, parts) = (paid - cost, Some(cost % 100).filter(|&parts| parts > 0)?);
    let asked = Asked::Change { paid: currency.write(paid), cost: currency.write(cost) };
    let problem = Problem::new(asked, left, Style::Money(currency))?
        .mistake("whole-too-many", (paid > 100).then_some(left + 100))
        .mistake("ten-too-many", (parts % 10 > 0).then_some(left + 10))
        .mistake("stopped-at-whole", 100 - parts)
        .mistake(
            "smaller-from-larger",
            (paid == 500).then(|| by_columns(paid, cost, |left, right| left - right)),
        )
        .mistake("kept-parts", left / 100 * 100 + parts)
        .mistake("gave-price", cost);
    Some(problem.mistake("added", paid + cost))
}
