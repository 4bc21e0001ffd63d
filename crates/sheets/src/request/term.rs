//! The rounds of a term's work. A round is one sheet for each pupil.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::did_you_mean;
use mazepress_base::limits::MOST_SHEETS;
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::calendar::Calendar;
use crate::context::Settings;
use crate::messages::RequestError;
use crate::spec::value::Names;
use crate::spec::{OptionId, Options, Pupil, Pupils};

/// In a longer list than this, no near name is looked for.
const MOST_COMPARED: usize = 2_000;
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

#[derive(Clone, Default)]
pub struct Term {
    pub(crate) calendar: Calendar,
    /// With `only`, this says of each pupil whether their sheets are printed.
    pub is_wanted: Option<Arc<[bool]>>,
    /// With `week` or `day`, these are the places of the rounds that are.
    picked: Option<Arc<[usize]>>,
}

impl Term {
    pub(super) fn resolve(options: &Options, rounds: u64, settings: &Settings) -> Result<Self> {
        let pupils = options.pupils.as_ref().map_or(&[][..], |Pupils(pupils)| pupils);
        let is_wanted = options.only.as_ref().map(|Names(names)| wanted(names, pupils));
        // A job of more rounds than this is refused when it is planned.
        let calendar = Calendar::resolve(options, rounds.min(MOST_SHEETS.into()) as usize, settings)?;
        Ok(Self {
            is_wanted: is_wanted.transpose().map_err(|error| error.at(OptionId::Only))?,
            picked: calendar.picked(options, settings)?,
            calendar,
        })
    }

    /// Whether the sheets of the pupil at this place in the list are printed.
    pub(crate) fn wants(&self, pupil: usize) -> bool {
        self.is_wanted.as_ref().is_none_or(|is_wanted| is_wanted[pupil])
    }

    pub(crate) fn wants_round(&self, round: u32) -> bool {
        self.picked.as_ref().is_none_or(|places| places.binary_search(&self.calendar.place_of(round)).is_ok())
    }

    /// Whether some of the job's sheets may not be printed.
    pub(crate) fn is_cut(&self) -> bool {
        self.is_wanted.is_some() || self.picked.is_some()
    }
}

fn wanted(names: &[String], pupils: &[Pupil]) -> Result<Arc<[bool]>> {
    if pupils.is_empty() {
        return Err(RequestError::OnlyWithoutPupils.into());
    }
    let known: Vec<String> = pupils.iter().map(|pupil| pupil.name.to_lowercase()).collect();
    let (mut is_wanted, mut rest) = (vec![false; pupils.len()], names);
    let ids: HashMap<&str, usize> =
        pupils.iter().zip(0..).filter_map(|(pupil, place)| Some((pupil.id()?, place))).collect();
    while !rest.is_empty() {
        meter::check_in();
        if let Some(&place) = ids.get(rest[0].as_str()) {
            (is_wanted[place], rest) = (true, &rest[1..]);
            continue;
        }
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
