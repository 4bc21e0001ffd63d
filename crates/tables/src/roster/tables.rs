//! Finds the table of pupils among titles, filters and other tables: where it begins, and where it ends.

use super::cell::{Look, look};
use super::header::{Evidence, Header};
use super::table::{Row, follows_gap};
use super::vocabulary::{Term, key, tokens};

/// A header is looked for among this many filled rows.
pub(super) const DEEPEST: usize = 50;
/// With more rows like pupils than this above it, a row is in the list and not at its head.
const MOST_TITLES: usize = 5;
/// This many of the first pupils show which columns hold figures.
const SAMPLE: usize = 12;
/// A table is weighed by at most this many of its rows.
const WEIGHED: usize = 100;

/// Whether a row such as "Staff" says that adults follow.
pub(super) fn introduces_adults(row: &Row) -> bool {
    let tokens = tokens(row.first());
    row.is_lone()
        && tokens.iter().all(|token| token.is_known())
        && tokens.iter().any(|token| token.is(&[Term::Adult]))
        && !tokens.iter().any(|token| token.is(&[Term::Pupil]))
}

/// Whether a row only says the header again, as a long export does on every page.
pub(super) fn repeats(row: &Row, header: &Row) -> bool {
    row.cells.len() == header.cells.len()
        && row
            .cells
            .iter()
            .zip(&header.cells)
            .all(|(cell, title)| cell.0 == title.0 && cell.1.eq_ignore_ascii_case(&title.1))
}

fn is_title(rows: &[Row], index: usize) -> bool {
    rows[index].is_lone()
        && (matches!(look(rows[index].first()), Look::Label | Look::Category)
            || (follows_gap(rows, index) && !rows[index + 1].is_lone()))
}

fn heads_adults(rows: &[Row], header: &Header) -> bool {
    header.index > 0 && introduces_adults(&rows[header.index - 1])
}

/// Lists the rows that begin a table. Once there have been pupils, it takes a gap or a title to begin another.
fn headers(rows: &[Row]) -> Vec<Header> {
    let mut found: Vec<Header> = Vec::new();
    for header in (0..rows.len().min(DEEPEST)).filter_map(|index| Header::read(rows, index)) {
        let (index, names_pupils) = (header.index, header.evidence == Evidence::NameHeading);
        let begins_a_table = match found.last() {
            None => header.count_pupils(&rows[..index]) <= if names_pupils { MOST_TITLES } else { 0 },
            Some(last) if repeats(&rows[index], &rows[last.index]) && !heads_adults(rows, last) => false,
            Some(last) => {
                let between = &rows[last.index + 1..index];
                let is_wider = rows[index].cells.len() > rows[last.index].cells.len();
                let is_fuller = header.evidence >= Evidence::KnownHeading
                    && (is_wider || header.evidence > last.evidence);
                let is_set_apart = follows_gap(rows, index) || is_title(rows, index - 1);
                (is_fuller && last.count_pupils(between) == 0)
                    || (names_pupils && !between.iter().any(|row| last.could_head(row)))
                    || (names_pupils && is_set_apart && !rows[index].is_lone())
            }
        };
        found.extend(begins_a_table.then_some(header));
    }
    found
}

/// Weighs every table, and gives the header of the likeliest to be the class. Of equals it takes the first.
pub(super) fn find(rows: &[Row]) -> Option<Header> {
    let rows = &rows[..rows.len().min(DEEPEST + WEIGHED)];
    let found = headers(rows);
    let ends: Vec<usize> = found.iter().skip(1).map(|next| next.index).chain([rows.len()]).collect();
    let weight = |(header, next): &(Header, usize)| {
        let body = &rows[header.index + 1..end(rows, Some(header)).min(*next)];
        // A name alone in a wide table counts for half, since it may be a title.
        let pupils = header.count_pupils(body) + body.iter().filter(|row| header.could_head(row)).count();
        (!heads_adults(rows, header), pupils, header.evidence, header.known)
    };
    found.into_iter().zip(ends).rev().max_by_key(weight).map(|(header, _)| header)
}

/// Gives the place of the first row of the next table, or the number of rows if there is none.
pub(super) fn end(rows: &[Row], header: Option<&Header>) -> usize {
    let first = header.map_or(0, |header| header.index + 1);
    let mut has_pupils = false;
    for index in first..rows.len() {
        let title = index.checked_sub(1).filter(|&above| has_pupils && is_title(rows, above));
        if has_pupils && (follows_gap(rows, index) || title.is_some()) {
            let begins_another = match header.filter(|header| repeats(&rows[index], &rows[header.index])) {
                Some(header) => title.is_some_and(|title| is_new_title(&rows[title], &rows[..header.index])),
                None => !rows[index].is_lone() && is_another_header(&rows[first..index], rows, index),
            };
            if begins_another {
                return title.unwrap_or(index);
            }
        }
        has_pupils = has_pupils || rows[index].cells.iter().any(|(_, cell)| look(cell) == Look::Name);
    }
    rows.len()
}

/// The same header under a page number, "Girls" or the first title carries the same table on.
fn is_new_title(row: &Row, titles: &[Row]) -> bool {
    let carries_on = tokens(row.first()).iter().any(|token| token.could_be(&[Term::Summary, Term::Section]));
    !carries_on && !titles.iter().take(DEEPEST).any(|title| key(title.first()) == key(row.first()))
}

/// A second header is known by its words, or by words where the first table has figures.
fn is_another_header(body: &[Row], rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let has_figures = |column: usize| {
        let mut cells =
            body.iter().take(SAMPLE).filter(|row| !row.is_lone()).map(|row| row.cell(column)).peekable();
        cells.peek().is_some() && cells.all(|cell| cell.contains(char::is_numeric))
    };
    if row.cells.iter().any(|(_, cell)| cell.contains(char::is_numeric) && look(cell) == Look::Data) {
        return false;
    }
    row.cells.iter().any(|(column, cell)| look(cell) == Look::Name && has_figures(*column))
        || Header::read(rows, index)
            .is_some_and(|header| header.is_plain() || header.evidence == Evidence::NameHeading)
}
