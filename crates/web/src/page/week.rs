//! A week of morning work, whose set number and whose single days follow from its date.

use jiff::ToSpan;
use jiff::civil::Date;
use mazepress_sheets::spec::Options;
use mazepress_sheets::spec::value::{Day, Text, Whole};

const DAYS: [&str; 5] = ["monday", "tuesday", "wednesday", "thursday", "friday"];
const WEEKDAYS: u32 = DAYS.len() as u32;

/// Each week has mazes of its own, so its set number ends with its Monday. That replaces any other week's.
fn set_number(seed: &str, monday: Date) -> String {
    let ending = seed.len().saturating_sub("-2027-01-04".len());
    let is_a_week = seed
        .get(ending..)
        .and_then(|rest| rest.strip_prefix('-'))
        .is_some_and(|rest| rest.parse::<Date>().is_ok());
    format!("{}-{monday}", if is_a_week { &seed[..ending] } else { seed })
}

/// `day` asks for one day's sheets, which are just as they are in the whole week.
pub(super) fn settle(options: &mut Options, day: Option<&str>) {
    let wanted = (0..WEEKDAYS).find(|&index| Some(DAYS[index as usize]) == day);
    let Some(Day::On(date)) = options.dates else {
        if let Some(weekday) = wanted {
            (options.first, options.count) = (Some(Whole(weekday + 1)), Some(Whole(1)));
        }
        return;
    };
    // Work that is dated from a weekend begins on the Monday after.
    let (monday, start) = match date.weekday().to_monday_zero_offset() {
        weekend @ 5.. => (date.saturating_add((7 - weekend).days()), 0),
        weekday => (date.saturating_sub(weekday.days()), weekday as u32),
    };
    if let Some(Text(seed)) = &mut options.seed {
        *seed = set_number(seed, monday);
    }
    // Sheet 3 is Wednesday's, whether it is asked for by its number, its date or its day.
    let mut earlier = options.first.map_or(start, |Whole(first)| first - 1);
    let mut weekday = if start == 0 { earlier % WEEKDAYS } else { start };
    if let Some(wanted) = wanted {
        let skipped = (wanted + WEEKDAYS - weekday) % WEEKDAYS;
        (earlier, weekday, options.count) = (earlier + skipped, weekday + skipped, Some(Whole(1)));
    }
    options.first = (earlier > 0).then_some(Whole(earlier + 1));
    let days = i64::from(weekday / WEEKDAYS * 7 + weekday % WEEKDAYS);
    options.dates = Some(Day::On(monday.saturating_add(days.days())));
}
