//! What each column of the table holds, judged by its values.

use std::collections::{BTreeSet, HashSet};

use mazepress_base::error::Error;
use mazepress_base::excerpt::quoted;

use super::aside::printable;
use super::cell::{Look, Person, look, person};
use super::header::Header;
use super::heading::{Heading, Role};
use super::level;
use super::name::is_given;
use super::name_words::{is_suffix, own_words};
use super::rows::notes_below;
use super::table::{Row, column_name};
use super::vocabulary::{Term, is_just};
use crate::messages::{RosterError, RosterPhrase};

/// Columns are judged by at most this many rows.
const SAMPLE: usize = 300;
/// A column is of categories if it has at most this many values, and each comes this many times on average.
const MOST_CATEGORIES: usize = 8;
const REPEATS: usize = 3;
/// A column is of notes if one of its cells in this many is a note.
const NOTES: usize = 5;
/// A question lists at most this many columns.
const LISTED: usize = 30;

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) title: &'a str,
    pub(super) heading: Option<Heading>,
    /// There is a cell for each row of the sample, which may be empty.
    pub(super) cells: Vec<&'a str>,
    looks: Vec<Look>,
    distinct: usize,
}

/// Takes the rows that are likeliest to be pupils, so that titles and totals do not count against a column.
fn sample(body: &[Row]) -> Vec<&Row> {
    let is_rule = |row: &Row| !row.cells.iter().any(|(_, cell)| cell.contains(char::is_alphanumeric));
    let unnoted = body.iter().zip(notes_below(body)).filter(|(_, is_a_note)| !is_a_note).map(|(row, _)| row);
    let rows: Vec<&Row> = unnoted.filter(|row| !row.is_hidden && !is_rule(row)).take(SAMPLE).collect();
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let (is_wide, is_label) = (
        |row: &Row| widest > 1 && row.cells.len() * 3 >= widest * 2,
        |row: &Row| look(row.first()) == Look::Label,
    );
    // A first column of "Year 3" makes every pupil's row begin like a title.
    let wide_labels = rows.iter().filter(|row| is_wide(row) && is_label(row)).count();
    let begins_with_labels =
        wide_labels > 1 && wide_labels * 2 > rows.iter().filter(|row| is_wide(row)).count();
    rows.into_iter().filter(|row| !is_label(row) || (begins_with_labels && is_wide(row))).collect()
}

pub(super) fn survey<'a>(rows: &'a [Row], header: Option<&Header>, body: &'a [Row]) -> Vec<Column<'a>> {
    let (sample, titles) = (sample(body), header.map(|header| &rows[header.index]));
    let indices: BTreeSet<usize> =
        sample.iter().copied().chain(titles).flat_map(|row| &row.cells).map(|cell| cell.0).collect();
    let column = |index: usize| {
        let cells: Vec<&str> = sample.iter().map(|row| row.cell(index)).collect();
        let filled = || cells.iter().copied().filter(|cell| !cell.is_empty());
        Column {
            index,
            title: titles.map_or("", |titles| titles.cell(index)),
            heading: header.and_then(|header| header.heading(index)),
            looks: filled().map(look).collect(),
            distinct: filled().collect::<HashSet<_>>().len(),
            cells,
        }
    };
    indices.into_iter().map(column).collect()
}

impl Column<'_> {
    pub(super) fn role(&self) -> Role {
        self.heading.map_or(Role::Unknown, Heading::sure_role)
    }

    pub(super) fn filled(&self) -> usize {
        self.looks.len()
    }

    pub(super) fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty() && test(cell)).count()
    }

    pub(super) fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.count(test) * 2 > self.filled()
    }

    pub(super) fn looking(&self, looks: &[Look]) -> usize {
        self.looks.iter().filter(|look| looks.contains(look)).count()
    }

    /// Whether a test holds in most of the rows where both columns are filled.
    pub(super) fn mostly_with(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> bool {
        let pairs = || {
            self.cells.iter().zip(&other.cells).filter(|(cell, other)| !cell.is_empty() && !other.is_empty())
        };
        pairs().filter(|(cell, other)| test(cell, other)).count() * 2 > pairs().count()
    }

    pub(super) fn is_nearly_full(&self) -> bool {
        self.filled() * 3 >= self.cells.len() * 2
    }

    pub(super) fn has_repeats(&self) -> bool {
        self.distinct < self.filled()
    }

    pub(super) fn has_few_values(&self) -> bool {
        self.distinct <= MOST_CATEGORIES && self.distinct * REPEATS <= self.filled()
    }

    pub(super) fn has_notes(&self) -> bool {
        self.looking(&[Look::Note]) * NOTES >= self.filled().max(1)
    }

    /// Whether its values could be names, with no help from a heading.
    pub(super) fn holds_names(&self) -> bool {
        self.looking(&[Look::Name]) * 2 > self.filled()
            && !self.has_notes()
            && !self.is_mostly(|cell| level::is_level(cell) || is_just(cell, Term::Category))
            && !self.says_who()
    }

    /// Whether its values bear out a heading that calls them names. "Sam 2" and initials do.
    pub(super) fn bears_out_heading(&self) -> bool {
        let names = self.looking(&[Look::Name, Look::Numbered, Look::Initial]);
        // Where few children have another name, most cells may say "n/a" or "same".
        let is_optional =
            self.heading.is_some_and(|known| known.is_preferred || known.role == Role::Nickname);
        let blanks = if is_optional { self.count(|cell| !is_given(cell)) } else { 0 };
        names > 0 && names * 2 + blanks >= self.filled() && !self.has_notes() && !self.says_who()
    }

    pub(super) fn holds_whole_names(&self) -> bool {
        self.is_mostly(|cell| own_words(&printable(cell)) > 1)
    }

    /// Whether it is all single words in small letters, as logins are.
    pub(super) fn is_in_small_letters(&self) -> bool {
        self.count(|cell| {
            cell.starts_with(char::is_lowercase)
                && !cell.contains(|letter: char| letter == ' ' || letter.is_uppercase())
        }) == self.filled()
    }

    pub(super) fn holds_suffixes(&self) -> bool {
        self.count(is_suffix) == self.filled()
    }

    /// Whether it tells pupils from adults.
    pub(super) fn says_who(&self) -> bool {
        let has_pupils =
            self.count(|cell| person(cell) == Some(Person::Pupil) && !cell.contains(char::is_numeric)) > 0;
        has_pupils
            && (self.role() == Role::PersonKind
                || self.is_mostly(|cell| person(cell).is_some() && !cell.contains(char::is_numeric)))
    }

    /// Describes it without quoting a value, since that may be private.
    fn description(&self) -> String {
        let holds = match self.filled() {
            _ if !self.title.is_empty() => quoted(self.title),
            filled if self.looking(&[Look::Data]) * 2 > filled => "(numbers, dates or addresses)".into(),
            _ if self.holds_whole_names() => "(several words)".into(),
            _ => "(one word)".into(),
        };
        format!("{} {holds}", self.index + 1)
    }
}

pub(super) fn listed(columns: &[Column<'_>]) -> String {
    let more = (columns.len() > LISTED).then(|| "…".into());
    columns.iter().take(LISTED).map(Column::description).chain(more).collect::<Vec<_>>().join(", ")
}

pub(super) fn named(columns: &[usize], between: &str) -> String {
    columns.iter().map(|&column| column_name(column)).collect::<Vec<_>>().join(between)
}

/// Asks which columns hold the names.
pub(super) fn question(doubt: RosterPhrase, columns: &[Column<'_>]) -> Error {
    RosterError::WhichNames { doubt: doubt.into(), columns: listed(columns) }.into()
}
