//! What a cell's text looks like: a level, a name, a suffix or a title.

use std::sync::Arc;

use super::{Row, header};
use crate::error::Result;
use crate::spec::Preset;

const TITLE_WORDS: &[&str] = &[
    "class",
    "list",
    "roster",
    "register",
    "year",
    "grade",
    "room",
    "school",
    "term",
    "teacher",
    "mr",
    "mrs",
    "ms",
    "miss",
    "period",
    "export",
    "exported",
    "report",
    "generated",
    "klasse",
    "classe",
    "clase",
    "turma",
    "liste",
    "lista",
];
const SUFFIXES: &[&str] = &["jr", "sr", "ii", "iii", "iv"];

/// A spreadsheet may write 3 as 3.0.
fn whole(level: &str) -> &str {
    level
        .split_once(['.', ','])
        .filter(|(_, places)| places.bytes().all(|digit| digit == b'0'))
        .map_or(level, |(whole, _)| whole)
}

/// By its name, its number or its label.
pub(super) fn level(text: &str) -> Result<Arc<Preset>> {
    let labelled =
        Preset::built_in().iter().find(|preset| header::words(&preset.label) == header::words(text));
    labelled.cloned().map_or_else(|| Preset::named(whole(text)), Ok)
}

pub(super) fn is_level(text: &str) -> bool {
    level(text).is_ok()
}

/// Not an id, an address or a date.
pub(super) fn could_be_name(text: &str) -> bool {
    let first_word = without_bullet(text).split_whitespace().next().unwrap_or_default();
    !text.contains('@')
        && text.chars().any(char::is_alphabetic)
        && !first_word.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn without_bullet(text: &str) -> &str {
    let unnumbered = text
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', ')'])
        .filter(|rest| rest.len() + 1 < text.len());
    unnumbered
        .or(text.strip_prefix('•'))
        .or(text.strip_prefix("- "))
        .or(text.strip_prefix("* "))
        .map_or(text, str::trim_start)
}

pub(super) fn is_suffix(text: &str) -> bool {
    SUFFIXES.contains(&text.trim_end_matches('.').to_lowercase().as_str())
}

pub(super) fn has_title_word(row: &Row) -> bool {
    let text = &row.cells[0].1;
    text.ends_with(':') || header::words(text).iter().any(|word| TITLE_WORDS.contains(&word.as_str()))
}

pub(super) fn has_figure(row: &Row) -> bool {
    without_bullet(&row.cells[0].1).contains(|c: char| c.is_ascii_digit())
}
