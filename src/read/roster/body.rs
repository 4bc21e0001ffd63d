//! Finds where the table of pupils ends.

use super::cell::{Look, look};
use super::header::{DEEPEST, Evidence, Header};
use super::table::{Row, Table};
use super::vocabulary::{Term, key, tokens};

/// This many of the first pupils show which columns hold figures.
const SAMPLE: usize = 12;

/// Whether a row only says the header again, as a long export does on every page.
pub(super) fn repeats(row: &Row, header: &Row) -> bool {
    row.cells.len() == header.cells.len()
        && row
            .cells
            .iter()
            .zip(&header.cells)
            .all(|(cell, heading)| cell.0 == heading.0 && cell.1.eq_ignore_ascii_case(&heading.1))
}

/// Gives the place of the first row of a second table, or the number of rows if there is none.
pub(super) fn end(table: &Table, header: Option<&Header>) -> usize {
    let (rows, first) = (&table.rows, header.map_or(0, |header| header.index + 1));
    let is_title = |index: usize| {
        rows[index].is_lone()
            && (matches!(look(rows[index].first()), Look::Label | Look::Category)
                || (table.follows_gap(index) && !rows[index + 1].is_lone()))
    };
    let mut has_pupils = false;
    for index in first..rows.len() {
        let title = index.checked_sub(1).filter(|&above| has_pupils && is_title(above));
        if has_pupils && (table.follows_gap(index) || title.is_some()) {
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
