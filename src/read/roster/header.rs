//! Finds the row that names the columns.

use std::collections::HashSet;

use super::aside::has_note;
use super::cell::{Look, look, person};
use super::heading::{Heading, Role};
use super::level::is_level;
use super::name::own_words;
use super::notes::parted;
use super::table::Row;
use super::vocabulary::{Term, tokens};

/// A header is looked for among this many filled rows.
pub(super) const DEEPEST: usize = 50;
/// This many rows under a possible header show what its columns hold.
const SAMPLE: usize = 12;
/// With more rows like pupils than this above it, a row is in the list and not at its head.
const MOST_TITLES: usize = 5;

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

/// A row such as "Class:, 3B" is a form's field with its value.
fn is_form_field(row: &Row) -> bool {
    row.cells.windows(2).any(|pair| pair[0].1.ends_with([':', '：']) && !pair[1].1.ends_with([':', '：']))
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
        Self { index, evidence: Evidence::Told, headings, known: 0 }
    }

    /// Reads a row as a header, if it can be one.
    pub(super) fn read(rows: &[Row], index: usize) -> Option<Self> {
        let (row, header) = (&rows[index], Self::at(rows, index));
        if row.is_hidden || is_form_field(row) {
            return None;
        }
        // In "1, student, Ada" the word is a value, like those under it.
        let is_value = |column: usize| {
            let cell = row.cell(column);
            (person(cell).is_some() && mostly(&under(rows, index, column), |cell| person(cell).is_some()))
                || (look(cell) == Look::Data
                    && cell.contains(char::is_numeric)
                    && mostly(&under(rows, index, column), |cell| look(cell) == Look::Data))
                || only_seems_a_heading(cell)
        };
        let known: Vec<Heading> = header
            .headings
            .iter()
            .filter(|(column, heading)| heading.role != Role::Unknown && !is_value(*column))
            .map(|known| known.1)
            .collect();
        let sure = known.iter().filter(|heading| !heading.has_unknown_word).count();
        let entries = row
            .cells
            .iter()
            .filter(|(_, cell)| {
                is_entry(cell) && (Heading::read(cell).role == Role::Unknown || only_seems_a_heading(cell))
            })
            .count();
        // A row such as "Child, Anne" is a header only at the very top of a table.
        let is_solid = known.iter().any(|heading| !heading.is_also_a_name && !heading.has_unknown_word);
        let is_as_wide =
            |above: &Row| !above.is_lone() && above.cells.len() >= row.cells.len() && !is_form_field(above);
        let is_backed = sure > 1 && (is_solid || entries == 0);
        let has_both_halves =
            [Role::Given, Role::Family].iter().all(|&role| known.iter().any(|heading| heading.role == role));
        if !is_solid
            && !has_both_halves
            && sure > 0
            && !row.is_lone()
            && index > 0
            && is_as_wide(&rows[index - 1])
        {
            return None;
        }
        let heads_a_plain_list =
            row.is_lone() && !rows[..index].iter().any(|row| look(row.first()) == Look::Name);
        let is_firm = |heading: &Heading| {
            if heading.has_unknown_word {
                sure > 0
            } else {
                !heading.is_also_a_name
                    || is_backed
                    || (heads_a_plain_list && heading.names_pupil && !heading.is_also_a_given_name)
            }
        };
        let firm = || known.iter().filter(|heading| is_firm(heading));
        let evidence = if firm().any(|heading| heading.role.is_a_name()) {
            Evidence::NameHeading
        } else if firm().any(|heading| matches!(heading.sure_role(), Role::Level | Role::OwnLevel))
            && entries < sure
        {
            Evidence::KnownHeading
        } else if row.is_lone() || entries * 2 > sure {
            return None;
        } else if firm().any(|heading| !heading.has_unknown_word)
            && row.cells.iter().all(|(_, cell)| {
                Heading::read(cell).role != Role::Other || !cell.contains(char::is_numeric) || sure > 1
            })
        {
            Evidence::KnownHeading
        } else {
            contrast(rows, index)?
        };
        (evidence == Evidence::NameHeading || !is_like_its_neighbours(rows, index)).then_some(Self {
            evidence,
            known: sure,
            ..header
        })
    }

    pub(super) fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.iter().find(|heading| heading.0 == column).map(|heading| heading.1)
    }

    /// Whether most of its cells are known headings.
    pub(super) fn is_plain(&self) -> bool {
        self.evidence >= Evidence::KnownHeading && self.known * 2 >= self.headings.len()
    }

    /// Whether a row could be a pupil of the table that this heads.
    fn could_head(&self, row: &Row) -> bool {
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

    /// Counts the rows above it that are shaped like its pupils.
    fn pupils_above(&self, rows: &[Row]) -> usize {
        rows[..self.index]
            .iter()
            .filter(|row| row.cells.len() * 2 > self.headings.len() && self.could_head(row))
            .count()
    }
}

/// Whether a row such as "Staff" says that adults follow.
pub(super) fn introduces_adults(row: &Row) -> bool {
    let tokens = tokens(row.first());
    row.is_lone()
        && tokens.iter().all(|token| token.is_known())
        && tokens.iter().any(|token| token.is(&[Term::Adult]))
        && !tokens.iter().any(|token| token.is(&[Term::Pupil]))
}

/// Finds the header of the first table of pupils. A title such as "Students" loses to a fuller header below it, but
/// never once pupils have come between them.
pub(super) fn find(rows: &[Row]) -> Option<Header> {
    let is_at_the_head = |header: &Header| {
        header.pupils_above(rows) <= if header.evidence == Evidence::NameHeading { MOST_TITLES } else { 0 }
    };
    let heads_adults = |header: &Header| header.index > 0 && introduces_adults(&rows[header.index - 1]);
    let mut best: Option<Header> = None;
    for header in (0..rows.len().min(DEEPEST)).filter_map(|index| Header::read(rows, index)) {
        let is_better = match &best {
            None => is_at_the_head(&header),
            Some(best)
                if heads_adults(best)
                    && !heads_adults(&header)
                    && header.evidence == Evidence::NameHeading
                    && header.is_plain() =>
            {
                true
            }
            Some(best) if rows[best.index + 1..header.index].iter().any(|row| best.could_head(row)) => break,
            Some(best) => {
                (header.evidence, header.known, header.headings.len().min(2))
                    > (best.evidence, best.known, best.headings.len().min(2))
            }
        };
        if is_better {
            best = Some(header);
        }
    }
    best
}
