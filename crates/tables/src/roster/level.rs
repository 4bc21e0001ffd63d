//! Finds the column of levels, and reads them.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::{Keyword, nearest};
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use mazepress_base::text::in_ascii_figures;
use mazepress_presets::{Level, label, level_named};

use super::vocabulary::{Term, tokens, words};
use crate::messages::RosterError;

/// A spreadsheet may write 3 as 3.0.
fn whole(level: &str) -> &str {
    let zeros = level.split_once(['.', ',']).filter(|(_, places)| places.bytes().all(|digit| digit == b'0'));
    zeros.map_or(level, |(whole, _)| whole)
}

/// Finds a level by its name, its number or its label.
pub(super) fn find(text: &str) -> Result<Level> {
    meter::check_in();
    let is_labelled = |level: &Level| text.contains(' ') && words(label(*level)) == words(text);
    level_named(whole(&in_ascii_figures(text)))
        .or_else(|error| Level::ALL.iter().copied().find(is_labelled).ok_or(error))
}

pub(super) fn is_level(text: &str) -> bool {
    find(text).is_ok()
}

/// Gives `None` for a blank.
pub(super) fn read(text: &str, row: usize, translated: fn(&str) -> Option<Level>) -> Result<Option<Level>> {
    let unknown = |cause: Error| {
        RosterError::NotALevel {
            row,
            text: Quoted::new(text),
            choices: cause.hint().unwrap_or_default().into(),
        }
        .at("roster")
    };
    (!text.is_empty())
        .then(|| find(text).or_else(|cause| translated(text).ok_or_else(|| unknown(cause))))
        .transpose()
}

pub(super) fn is_named_level(text: &str) -> bool {
    text.contains(char::is_alphabetic) && is_level(text)
}

/// Whether it is written like "Year 3", "CE2", "K" or "6ème".
fn is_school_year(text: &str) -> bool {
    tokens(text).iter().any(|token| token.could_be(&[Term::SchoolYear]))
}

/// Whether a column headed "Level" holds a school's own years or levels. One or two slips among ours do not make it so.
pub(super) fn is_a_schools_own(cells: &[&str]) -> bool {
    let is_slip = |cell: &str| nearest(&cell.to_lowercase(), Level::NAMES).is_some();
    let strangers: Vec<&str> = cells.iter().copied().filter(|cell| !is_level(cell)).collect();
    let has_years = strangers.iter().filter(|cell| is_school_year(cell)).count() * 2 > strangers.len();
    !cells.iter().any(|cell| is_named_level(cell))
        && !strangers.iter().any(|cell| is_slip(cell))
        && (has_years || (strangers.len() >= 2 && strangers.len() * 3 >= cells.len()))
}
