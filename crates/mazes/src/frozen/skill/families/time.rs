//! Reading a clock.

use super::Subject::Measures;
use super::style::Style;
use super::{Asked, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(40, "time hours|time o clock|o clock|time oclock", Measures, [5, 7], |dice| {
        clock(dice, &[0])
    }),
    Family::new(
        41,
        "time half|time half past|half past|time half hours|o clock half past",
        Measures,
        [5, 7],
        |dice| clock(dice, &[30, 30, 30, 0]),
    ),
    Family::new(
        42,
        "time quarters|time quarter past|quarter past|time quarter hours|time 15 minutes",
        Measures,
        [6, 8],
        |dice| clock(dice, &[15, 45, 15, 45, 15, 45, 30, 0]),
    ),
    Family::new(43, "time 5 minutes", Measures, [6, 9], |dice| {
        clock(dice, &[5, 10, 20, 25, 35, 40, 50, 55, 15, 45])
    }),
];

fn clock(dice: &mut Dice<'_>, minutes: &[i64]) -> Option<Problem> {
    let (hour, minute) = (dice.between(1, 12), dice.pick(minutes));
    // The worth runs from 1:00 to 12:59, as a child would order the times.
    let time = |hour: i64, minute: i64| ((hour + 11) % 12 + 1) * 60 + minute;
    let numeral = (minute / 5 + 11) % 12 + 1;
    let nearest_to_hour_hand = hour + i64::from(minute > 30);
    let problem = Problem::new(Asked::Clock { hour, minute }, time(hour, minute), Style::Time)?
        .mistake("next-hour", (minute >= 30).then(|| time(hour + 1, minute)))
        .mistake("long-hand-as-hour", (minute == 0).then(|| time(12, 0)))
        .mistake("hands-swapped", time(numeral, nearest_to_hour_hand % 12 * 5))
        .mistake("minute-numeral", time(hour, numeral))
        .mistake("past-and-to", (minute > 0).then(|| time(hour, 60 - minute)))
        .mistake("half-and-oclock", (minute % 30 == 0).then(|| time(hour, 30 - minute)))
        .mistake("hour-before", time(hour - 1, minute))
        .mistake("next-hour", time(hour + 1, minute));
    let is_fine = minute % 15 > 0 && minute < 55;
    Some(problem.mistake("five-out", is_fine.then(|| time(hour, minute + 5))))
}
