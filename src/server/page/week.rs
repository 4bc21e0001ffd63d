//! A week of morning work, whose set number and whose single days follow from its date.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::spec::Options;
use crate::spec::value::{Day, Text, Whole};

const DAYS: [&str; 5] = ["monday", "tuesday", "wednesday", "thursday", "friday"];
const WEEKDAYS: u32 = DAYS.len() as u32;

/// Each week has mazes of its own, so its set number ends with its Monday. That replaces any other week's.
fn set_number(seed: &str, monday: Date) -> String {
    let ending = seed.len().saturating_sub("-2027-01-04".len());
    let is_a_week = seed
        .get(ending..)
        .and_then(|own| own.strip_prefix('-'))
        .is_some_and(|own| own.parse::<Date>().is_ok());
    format!("{}-{monday}", if is_a_week { &seed[..ending] } else { seed })
}

/// `day` asks for one day's sheets, which are just as they are in the whole week.
pub(super) fn settle(options: &mut Options, day: Option<&str>) {
    let Some(Day::On(date)) = options.dates else { return };
    // Work that is dated from a weekend begins on the Monday after.
    let (monday, start) = match date.weekday().to_monday_zero_offset() {
        weekend @ 5.. => (date.saturating_add((7 - weekend).days()), 0),
        weekday => (date.saturating_sub(weekday.days()), weekday as u32),
    };
    if let Some(Text(seed)) = &mut options.seed {
        *seed = set_number(seed, monday);
    }
    // Sheet 3 of a week that begins on Monday is Wednesday's.
    let earlier = options.first.map_or(0, |Whole(first)| first - 1);
    let mut weekday = if start == 0 { earlier % WEEKDAYS } else { start };
    if let Some(wanted) = DAYS.iter().position(|own| Some(*own) == day) {
        let skipped = (wanted as u32 + WEEKDAYS - weekday) % WEEKDAYS;
        (options.first, options.count) = (Some(Whole(earlier + skipped + 1)), Some(Whole(1)));
        weekday += skipped;
    }
    let days = i64::from(weekday / WEEKDAYS * 7 + weekday % WEEKDAYS);
    options.dates = Some(Day::On(monday.saturating_add(days.days())));
}
