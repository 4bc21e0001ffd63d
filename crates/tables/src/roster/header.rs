//! Judges whether a row names the columns under it.

use std::collections::HashSet;

use super::aside::has_note;
use super::cell::{Look, look, person};
use super::heading::{Heading, Role};
use super::level::is_level;
use super::name_words::own_words;
use super::notes::parted;
use super::table::Row;
use super::vocabulary::{Term, tokens, words};

/// This many rows under a possible header show what its columns hold.
const SAMPLE: usize = 12;
/// A wider table than this may leave most of a pupil's cells blank.
const WIDE: usize = 5;

/// What shows that a row is a header, from the weakest.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Evidence {
    /// One of its words stands over a few others that repeat.
    Repetition,
    /// One of its words stands over numbers, dates or letters.
    Contrast,
    KnownHeading,
    NameHeading,
    /// The user said so.
    Told,
}

pub(super) struct Header {
    /// This is its place among the rows.
    pub(super) index: usize,
    pub(super) evidence: Evidence,
    headings: Vec<(usize, Heading)>,
    /// This many of its headings are understood.
    pub(super) known: usize,
}

/// Gives the filled cells of a column, in the rows just under the one at `index`.
fn under(rows: &[Row], index: usize, column: usize) -> Vec<&str> {
    let is_footer = |row: &&Row| row.is_lone() && !rows[index].is_lone() && look(row.first()) != Look::Name;
    let cells =
        rows[index + 1..].iter().take(SAMPLE).filter(|row| !is_footer(row)).map(|row| row.cell(column));
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
}

/// A row such as "Class:, 3B" or "Pupils, 4 January" is a form's field with its value.
fn is_form_field(row: &Row) -> bool {
    matches!(&row.cells[..], [_, (_, value)] if look(value) == Look::Data && value.starts_with(char::is_numeric))
        || row
            .cells
            .windows(2)
            .any(|pair| pair[0].1.ends_with([':', '：']) && !pair[1].1.ends_with([':', '：']))
}

/// "Asthma" is a note about a child and "Jo House" is a child, though each has a word that headings have.
fn only_seems_a_heading(cell: &str) -> bool {
    let tokens = tokens(cell);
    let has_stranger = tokens.iter().any(|token| !token.is_known() && !token.is_number);
    let is_note =
        has_note(cell) && (has_stranger || !tokens.iter().any(|token| token.could_be(&[Term::Other])));
    let has_given_name = has_stranger || (tokens.len() > 1 && tokens[0].is_also_a_given_name);
    let bare = parted(cell).name;
    let has_only_a_note =
        bare != cell && Heading::read(&bare).role == Role::Unknown && look(cell) == Look::Name;
    is_note
        || has_only_a_note
        || (has_given_name && tokens.iter().all(|token| !token.is_known() || token.is_also_a_name))
}

/// Whether a cell with a heading's word in it is a value all the same, like the middle one of "1, student, Ada".
fn is_value(rows: &[Row], index: usize, column: usize) -> bool {
    let cell = rows[index].cell(column);
    let is_like_those_under =
        |test: fn(&str) -> bool| test(cell) && mostly(&under(rows, index, column), test);
    is_like_those_under(|cell| person(cell).is_some())
        || is_like_those_under(|cell| cell.contains(char::is_numeric) && look(cell) != Look::Name)
        || only_seems_a_heading(cell)
}

fn names_groups(row: &Row) -> bool {
    let mentions = |term: Term| {
        row.cells.iter().any(|(_, cell)| tokens(cell).iter().any(|token| token.could_be(&[term])))
    };
    let is_label =
        |(_, cell): &(usize, String)| matches!(look(cell), Look::Category | Look::Label | Look::Numbered);
    !row.is_lone() && (row.cells.iter().all(is_label) || (mentions(Term::Pupil) && mentions(Term::Adult)))
}

/// Whether a cell is surely a person's name or figure, which no header has.
fn is_entry(cell: &str) -> bool {
    match look(cell) {
        Look::Name => {
            own_words(cell) > 1
                && !cell.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_lowercase))
                && !cell.split(' ').any(|word| word.len() > 3 && word.starts_with(char::is_lowercase))
        }
        Look::Data | Look::Numbered => cell.contains(char::is_numeric),
        Look::Initial | Look::Sentence | Look::Label | Look::Category | Look::Note => false,
    }
}

/// Whether a row has an F or a level where others do, or comes after several rows of its own shape.
fn is_like_its_neighbours(rows: &[Row], index: usize) -> bool {
    let recurs = |(column, cell): &(usize, String)| {
        let is_alike = |other: &str| {
            (look(cell) == Look::Initial && other == cell) || (is_level(cell) && is_level(other))
        };
        under(rows, index, *column).into_iter().any(is_alike)
    };
    let is_pupil = |row: &&Row| row.cells.len() == rows[index].cells.len() && look(row.first()) == Look::Name;
    rows[index].cells.iter().any(recurs)
        || (!rows[index].is_lone() && rows[..index].iter().rev().take_while(is_pupil).nth(1).is_some())
}

/// Looks for a column whose top cell is unlike those under it.
fn contrast(rows: &[Row], index: usize) -> Option<Evidence> {
    let of_column = |(column, cell): &(usize, String)| {
        let below = under(rows, index, *column);
        let distinct: HashSet<&str> = below.iter().copied().collect();
        if !matches!(look(cell), Look::Name | Look::Sentence)
            || is_level(cell)
            || distinct.contains(cell.as_str())
        {
            None
        } else if below.len() >= 2
            && below.iter().all(|cell| matches!(look(cell), Look::Data | Look::Initial))
        {
            Some(Evidence::Contrast)
        } else {
            (below.len() >= 4 && distinct.len() * 2 <= below.len()).then_some(Evidence::Repetition)
        }
    };
    rows[index].cells.iter().filter_map(of_column).max()
}

impl Header {
    /// Takes a row as the header, with no more questions.
    pub(super) fn at(rows: &[Row], index: usize) -> Self {
        let mut headings: Vec<(usize, Heading)> =
            rows[index].cells.iter().map(|(column, cell)| (*column, Heading::read(cell))).collect();
        // A row such as "Pupil,,Guardian," just above says whose each group of columns is.
        let groups = index.checked_sub(1).map(|above| &rows[above]);
        let groups = groups.filter(|above| above.number + 1 == rows[index].number && names_groups(above));
        for (column, heading) in &mut headings {
            let group = groups.and_then(|groups| groups.cells.iter().rfind(|cell| cell.0 <= *column));
            if group.is_some_and(|(_, label)| {
                !label.contains(':') && tokens(label).iter().any(|token| token.could_be(&[Term::Adult]))
            }) {
                heading.role = Role::Other;
            }
        }
        // Beside a legal name, a plain one is the name that the child uses.
        let is_legal = |column: usize| {
            words(rows[index].cell(column)).iter().any(|word| ["legal", "official"].contains(&word.as_str()))
        };
        let legal: Vec<Role> =
            headings.iter().filter(|heading| is_legal(heading.0)).map(|entry| entry.1.role).collect();
        for (_, heading) in headings.iter_mut().filter(|heading| {
            !is_legal(heading.0) && heading.1.role.is_a_name() && legal.contains(&heading.1.role)
        }) {
            heading.is_preferred = true;
            if !matches!(heading.role, Role::Given | Role::Family) {
                heading.role = Role::Nickname;
            }
        }
        Self { index, evidence: Evidence::Told, headings, known: 0 }
    }

    /// Reads a row as a header, if its headings outweigh its entries.
    pub(super) fn read(rows: &[Row], index: usize) -> Option<Self> {
        let (row, header) = (&rows[index], Self::at(rows, index));
        if row.is_hidden || is_form_field(row) {
            return None;
        }
        let (known, others): (Vec<_>, Vec<_>) = header
            .headings
            .iter()
            .partition(|(column, meaning)| meaning.role != Role::Unknown && !is_value(rows, index, *column));
        let entries = others.iter().filter(|(column, _)| is_entry(row.cell(*column))).count();
        let sure = known.iter().filter(|(_, heading)| !heading.has_unknown_word).count();
        // "Pet name" needs a sure heading beside it, and "Child" needs two, or else to stand alone above a list.
        let is_firm = |heading: &&Heading| match (heading.has_unknown_word, heading.is_also_a_name) {
            (true, _) => sure > 0,
            (_, true) if row.is_lone() => index == 0 && heading.names_pupil && !heading.is_also_a_given_name,
            (_, true) => sure > 1 + entries,
            _ => true,
        };
        let firm: Vec<&Heading> = known.iter().map(|(_, heading)| heading).filter(is_firm).collect();
        let evidence = if firm.iter().any(|heading| heading.role.is_a_name()) {
            Evidence::NameHeading
        } else if row.is_lone() || entries * 2 > sure || is_like_its_neighbours(rows, index) {
            return None;
        } else if firm.is_empty() {
            contrast(rows, index)?
        } else {
            Evidence::KnownHeading
        };
        Some(Self { evidence, known: sure, ..header })
    }

    pub(super) fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.iter().find(|heading| heading.0 == column).map(|heading| heading.1)
    }

    /// Whether most of its cells are known headings.
    pub(super) fn is_plain(&self) -> bool {
        self.evidence >= Evidence::KnownHeading && self.known * 2 >= self.headings.len()
    }

    /// Whether a row could be a pupil of the table that this heads.
    pub(super) fn could_head(&self, row: &Row) -> bool {
        let may_hold_names = |heading: &Heading| {
            heading.role.is_a_name()
                || (self.evidence < Evidence::NameHeading && heading.role == Role::Unknown)
        };
        let is_field = !row.is_lone()
            && look(row.first()) != Look::Name
            && Heading::read(row.first()).role != Role::Unknown;
        !is_field
            && self
                .headings
                .iter()
                .any(|(column, heading)| may_hold_names(heading) && look(row.cell(*column)) == Look::Name)
    }

    /// Counts the rows that are shaped like its pupils.
    pub(super) fn count_pupils(&self, rows: &[Row]) -> usize {
        rows.iter()
            .filter(|row| row.cells.len() * 2 > self.headings.len().min(WIDE) && self.could_head(row))
            .count()
    }
}
