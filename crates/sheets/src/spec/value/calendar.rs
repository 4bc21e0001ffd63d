//! Holidays, and the weeks and days that can be picked from a term.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii;
use serde_json::Value;

use super::texts::read_date;
use super::{Day, OptionValue, Takes, scalar, strings};
use crate::messages::ValueError;
use crate::spec::SchoolDay;

const TO: &str = "..";

/// Each is a run of days, with its first and its last.
#[derive(Clone, Debug, PartialEq)]
pub struct Holidays(pub Arc<[RangeInclusive<Date>]>);

fn holiday(text: &str) -> Result<RangeInclusive<Date>> {
    let (first, last) = text.split_once(TO).unwrap_or((text, text));
    let read = |date: &str| {
        read_date(date.trim()).ok_or_else(|| ValueError::NotAHoliday { text: Quoted::new(text) })
    };
    let days = read(first)?..=read(last)?;
    if days.is_empty() {
        Err(ValueError::HolidayBackwards { text: Quoted::new(text) }.into())
    } else {
        Ok(days)
    }
}

impl OptionValue for Holidays {
    const TAKES: Takes = Takes::List("DATE[..DATE],...");

    fn read(value: &Value) -> Result<Self> {
        let texts = strings(value, &[',', ';', '\n'])?.into_iter().map(|text| in_ascii(text.trim()));
        texts.filter(|text| !text.is_empty()).map(|text| holiday(&text)).collect::<Result<_>>().map(Self)
    }

    fn write(&self) -> Value {
        let spelt = |days: &RangeInclusive<Date>| match [days.start(), days.end()] {
            [first, last] if first == last => first.to_string(),
            [first, last] => format!("{first}{TO}{last}"),
        };
        self.0.iter().map(spelt).collect()
    }
}

/// Weeks count from 1. A run with no end goes on to the job's last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weeks {
    pub(crate) first: u32,
    pub(crate) last: Option<u32>,
}

impl Weeks {
    fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once(TO).or(text.split_once(['-', '–'])).unwrap_or((text, text));
        let first = first.trim().parse().ok().filter(|&first| first > 0)?;
        let last = match last.trim() {
            "" => None,
            last => Some(last.parse().ok().filter(|&last| last >= first)?),
        };
        Some(Self { first, last })
    }
}

impl OptionValue for Weeks {
    const TAKES: Takes = Takes::Text("N[..N]");

    fn read(value: &Value) -> Result<Self> {
        let text = in_ascii(&scalar(value)?);
        Self::parse(&text).ok_or_else(|| ValueError::NotAWeek { text: Quoted::new(&text) }.into())
    }

    fn write(&self) -> Value {
        match self.last {
            Some(last) if last == self.first => last.to_string(),
            Some(last) => format!("{}{TO}{last}", self.first),
            None => format!("{}{TO}", self.first),
        }
        .into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OneDay {
    Dated(Day),
    Round(u32),
    Every(SchoolDay),
}

impl OptionValue for OneDay {
    const TAKES: Takes = Takes::Text("DATE|N|WEEKDAY");

    fn read(value: &Value) -> Result<Self> {
        let text = in_ascii(&scalar(value)?);
        let others = || text.parse().ok().map(Self::Round).or(SchoolDay::parse(&text).ok().map(Self::Every));
        let day = Day::read(value).ok().map(Self::Dated).or_else(others);
        day.ok_or_else(|| ValueError::NotADay { text: Quoted::new(&text) }.into())
    }

    fn write(&self) -> Value {
        match self {
            Self::Dated(day) => day.write(),
            Self::Round(round) => round.to_string().into(),
            Self::Every(weekday) => weekday.write(),
        }
    }
}
