//! The rounds of a term's work. A round is one sheet for each pupil.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::keyword::did_you_mean;
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::context::Settings;
use crate::messages::RequestError;
use crate::spec::value::{Names, Whole};
use crate::spec::{OptionId, Options, Pupil, Pupils};

const DAYS_OF_A_WEEK: i64 = 7;
const WEEKDAYS: i64 = 5;
/// In a longer list than this, no near name is looked for.
const MOST_COMPARED: usize = 2_000;
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

#[derive(Clone, Default)]
pub struct Term {
    /// This many rounds came before the job's first.
    pub(crate) earlier_rounds: u32,
    pub(crate) first_day: Option<Date>,
    /// With `only`, this says of each pupil whether their sheets are printed.
    pub is_wanted: Option<Arc<[bool]>>,
}

impl Term {
    pub(super) fn resolve(options: &Options, settings: &Settings) -> Result<Self> {
        let pupils = options.pupils.as_ref().map_or(&[][..], |Pupils(pupils)| pupils);
        let is_wanted = options.only.as_ref().map(|Names(names)| wanted(names, pupils));
        Ok(Self {
            earlier_rounds: options.first.map_or(0, |Whole(first)| first - 1),
            first_day: options.dates.map(|day| day.date(|| settings.today())),
            is_wanted: is_wanted.transpose().map_err(|error| error.at(OptionId::Only))?,
        })
    }

    /// Whether the sheets of the pupil at this place in the list are printed.
    pub(crate) fn wants(&self, pupil: usize) -> bool {
        self.is_wanted.as_ref().is_none_or(|is_wanted| is_wanted[pupil])
    }

    /// Gives `None` in a job with no dates, and for a day past the calendar's end.
    pub(crate) fn date_of(&self, round: u32) -> Option<Date> {
        let first = self.first_day?;
        let since_monday = i64::from(first.weekday().to_monday_zero_offset());
        let weekday = since_monday.min(WEEKDAYS) + i64::from(round - self.earlier_rounds - 1);
        let days = weekday / WEEKDAYS * DAYS_OF_A_WEEK + weekday % WEEKDAYS - since_monday;
        first.checked_add(days.days()).ok()
    }
}

fn wanted(names: &[String], pupils: &[Pupil]) -> Result<Arc<[bool]>> {
    if pupils.is_empty() {
        return Err(RequestError::OnlyWithoutPupils.into());
    }
    let known: Vec<String> = pupils.iter().map(|pupil| pupil.name.to_lowercase()).collect();
    let (mut is_wanted, mut rest) = (vec![false; pupils.len()], names);
    while !rest.is_empty() {
        meter::check_in();
        // A name with a comma in it arrives in two pieces.
        let joined = rest[..rest.len().min(2)].join(", ").to_lowercase();
        let (name, taken) = match known.contains(&joined) {
            true => (joined, rest.len().min(2)),
            false => (meant(&rest[0], &known, pupils)?, 1),
        };
        known.iter().zip(&mut is_wanted).for_each(|(listed, is_wanted)| *is_wanted |= *listed == name);
        rest = &rest[taken..];
    }
    Ok(is_wanted.into())
}

/// Takes the accents off a name, and puts a space round each of its words. A Han character counts as a word.
fn searchable(name: &str) -> String {
    let mut text = String::new();
    for letter in name.nfd().filter(|letter| !ACCENTS.contains(letter)) {
        text.push(letter);
        text.extend((letter.script() == Script::Han).then_some(' '));
    }
    text.split_whitespace().fold(" ".into(), |words, word| words + word + " ")
}

/// Finds the known name that was typed whole, or else the only one that has the typed words in it.
fn meant(typed: &str, known: &[String], pupils: &[Pupil]) -> Result<String> {
    let name = typed.to_lowercase();
    if known.contains(&name) {
        return Ok(name);
    }
    let words = searchable(&name);
    let mut holders = known.iter().zip(pupils).filter(|(listed, _)| searchable(listed).contains(&words));
    let Some((found, pupil)) = holders.next() else {
        let all: Vec<&str> = pupils.iter().take(MOST_COMPARED).map(|pupil| pupil.name.as_str()).collect();
        return Err(
            RequestError::NoSuchPupil { text: Quoted::new(typed), near: did_you_mean(typed, &all) }.into()
        );
    };
    match holders.find(|(other, _)| *other != found) {
        Some((_, other)) => Err(RequestError::WhichPupil {
            text: Quoted::new(typed),
            one: Quoted::new(&pupil.name),
            other: Quoted::new(&other.name),
        }
        .into()),
        None => Ok(found.clone()),
    }
}
