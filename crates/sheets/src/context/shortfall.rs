//! How a puzzle falls short of its request.

use std::collections::BTreeSet;

use mazepress_base::message::Quoted;
use mazepress_base::statement::Place;
use mazepress_base::warning::Warning;

use crate::messages::{JobPhrase, JobWarning};

/// How a puzzle or a design is less than was asked for. Of many with one kind and field, a job reports the worst.
#[derive(Clone, Debug)]
pub struct Shortfall {
    pub warning: Warning,
    /// More is worse.
    pub(crate) severity: u64,
    /// It misses these promises.
    pub(super) missed: BTreeSet<&'static str>,
    /// These are missed by it, or by a lesser shortfall that it stands for.
    pub(super) all_missed: BTreeSet<&'static str>,
}

impl Shortfall {
    pub fn new(warning: Warning, severity: u64) -> Self {
        Self { warning, severity, missed: BTreeSet::new(), all_missed: BTreeSet::new() }
    }

    pub(crate) fn missing(self, promises: BTreeSet<&'static str>) -> Self {
        Self { missed: promises.clone(), all_missed: promises, ..self }
    }

    /// `field` is the option that gave the letters.
    pub(crate) fn rude_word(field: impl Into<String>) -> Self {
        Self::new(JobWarning::RudeRoute.at(field), 0)
    }

    /// Gives its warning, with any promise that only other sheets miss.
    pub(crate) fn in_full(&self) -> Warning {
        let others = Vec::from_iter(self.all_missed.difference(&self.missed).copied());
        let advice =
            (!others.is_empty()).then(|| JobPhrase::OthersMiss { promises: others.join("; ") }.into());
        self.warning.clone().restated(|statement| statement.advice = advice)
    }

    /// Says whose sheets have it, where none is worse than another.
    pub(crate) fn of_pupils(self, names: &[&str]) -> Self {
        self.at((!names.is_empty()).then(|| Place::pupils(names)))
    }

    /// Says whose sheet it is, if it is one pupil's.
    pub(crate) fn of_pupil(self, name: Option<&str>) -> Self {
        self.at(name.map(|name| Place::WorstCase { name: Quoted::new(name) }))
    }

    fn at(self, place: Option<Place>) -> Self {
        Self {
            warning: self.warning.restated(|statement| statement.places.extend(place.map(Into::into))),
            ..self
        }
    }
}
