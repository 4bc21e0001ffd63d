//! The school day of each round, and the rounds that `week` and `day` pick.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;

use crate::context::Settings;
use crate::messages::RequestError;
use crate::spec::value::{Holidays, OneDay, Weeks};
use crate::spec::{OptionId, Options, SchoolDay};

const SCHOOL_DAYS: usize = SchoolDay::ALL.len();
/// A longer holiday than this many days is a mistyped year.
const LONGEST_HOLIDAY: i32 = 366;

#[derive(Clone, Default)]
pub(crate) struct Calendar {
    /// This many rounds came before the job's first.
    pub(crate) earlier_rounds: u32,
    rounds: usize,
    /// It has a day for each round, unless the calendar ends first.
    dates: Option<Arc<[Date]>>,
    pub(super) skips_a_day: bool,
}

fn since_monday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

impl Calendar {
    pub(super) fn resolve(options: &Options, rounds: usize, settings: &Settings) -> Result<Self> {
        let undated =
            Self { earlier_rounds: options.first.map_or(0, |first| first.0 - 1), rounds, ..Self::default() };
        let Some(first) = options.dates.map(|day| day.date(|| settings.today())) else { return Ok(undated) };
        let mut holidays = options.skip.as_ref().map_or(Vec::new(), |Holidays(holidays)| holidays.to_vec());
        holidays.sort_by_key(|holiday| *holiday.start());
        let (mut holidays, mut dates, mut skips_a_day) = (holidays.iter().peekable(), Vec::new(), false);
        let mut days = first.series(1.day()).filter(|&day| since_monday(day) < SCHOOL_DAYS);
        while dates.len() < rounds
            && let Some(day) = days.next()
        {
            while holidays.next_if(|holiday| *holiday.end() < day).is_some() {}
            if holidays.peek().is_none_or(|holiday| !holiday.contains(&day)) {
                dates.push(day);
                continue;
            }
            let from = *dates.last().unwrap_or(&first);
            if (day - from).get_days() > LONGEST_HOLIDAY {
                return Err(RequestError::NoDaysLeft { from: from.to_string() }.at(OptionId::Skip));
            }
            skips_a_day = true;
        }
        Ok(Self { dates: Some(dates.into()), skips_a_day, ..undated })
    }

    pub(crate) fn is_dated(&self) -> bool {
        self.dates.is_some()
    }

    /// Counts the job's rounds before this one.
    pub(super) fn place_of(&self, round: u32) -> usize {
        (round - self.earlier_rounds - 1) as usize
    }

    /// Gives `None` in a job with no dates, and for a day past the calendar's end.
    pub(crate) fn date_of(&self, round: u32) -> Option<Date> {
        self.date_at(self.place_of(round))
    }

    fn date_at(&self, place: usize) -> Option<Date> {
        self.dates.as_ref()?.get(place).copied()
    }

    /// With no dates, the job's first round is a Monday's.
    pub(crate) fn weekday_at(&self, place: usize) -> SchoolDay {
        SchoolDay::ALL[self.date_at(place).map_or(place % SCHOOL_DAYS, since_monday)]
    }

    /// Gives the week of each round. A week that is all holiday is not counted.
    fn weeks(&self) -> Vec<u32> {
        let monday = |place: usize| {
            self.date_at(place).map(|day| day.saturating_sub((since_monday(day) as i64).days()))
        };
        let begins_week = |place: usize| match monday(place) {
            Some(own) if place > 0 => monday(place - 1) != Some(own),
            _ => place.is_multiple_of(SCHOOL_DAYS),
        };
        let count = |week: &mut u32, place: usize| {
            *week += u32::from(begins_week(place));
            Some(*week)
        };
        (0..self.rounds).scan(0, count).collect()
    }

    fn in_weeks(&self, Weeks { first, last }: Weeks) -> Result<Vec<usize>> {
        let weeks = self.weeks();
        let (week, most) = (last.unwrap_or(first), weeks.last().copied().unwrap_or(0));
        if week > most {
            return Err(RequestError::NoSuchWeek { week, weeks: most }.at(OptionId::Week));
        }
        Ok((0..self.rounds).filter(|&place| (first..=last.unwrap_or(most)).contains(&weeks[place])).collect())
    }

    fn on_day(&self, day: OneDay, places: &[usize], settings: &Settings) -> Result<Vec<usize>> {
        let (sought, spelling): (String, &dyn Fn(usize) -> String) = match day {
            OneDay::Dated(_) if !self.is_dated() => {
                return Err(RequestError::DayWithoutDates.at(OptionId::Day));
            }
            OneDay::Dated(day) => (day.date(|| settings.today()).to_string(), &|place| {
                self.date_at(place).unwrap_or(Date::MAX).to_string()
            }),
            OneDay::Round(round) => (format!("round {round}"), &|place| {
                format!("round {}", self.earlier_rounds as usize + place + 1)
            }),
            OneDay::Every(weekday) => (weekday.to_string(), &|place| self.weekday_at(place).to_string()),
        };
        let found: Vec<usize> = places.iter().copied().filter(|&place| spelling(place) == sought).collect();
        if found.is_empty() {
            let [first, last] = [places[0], places[places.len() - 1]].map(spelling);
            return Err(RequestError::NoSuchDay { day: sought, first, last }.at(OptionId::Day));
        }
        Ok(found)
    }

    /// Lists the places of the rounds that are printed, in order, unless they all are.
    pub(super) fn picked(&self, options: &Options, settings: &Settings) -> Result<Option<Arc<[usize]>>> {
        if options.week.is_none() && options.day.is_none() {
            return Ok(None);
        }
        let places = self.in_weeks(options.week.unwrap_or(Weeks { first: 1, last: None }))?;
        Ok(Some(options.day.map_or(Ok(places.clone()), |day| self.on_day(day, &places, settings))?.into()))
    }
}
