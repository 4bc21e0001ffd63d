//! A table whose columns are lined up with spaces, as one copied from a report is.

use mazepress_base::error::Result;

use crate::roster::header::Evidence;
use crate::roster::table::{MOST_COLUMNS, Table};
use crate::roster::tables::{self, DEEPEST};

/// Gives each run of words in a line, with the place where it begins.
fn pieces(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = line.split("  ").scan(0, |next, piece| {
        let start = std::mem::replace(next, *next + piece.chars().count() + 2);
        Some((start + usize::from(piece.starts_with(' ')), piece.trim()))
    });
    placed.filter(|(_, piece)| !piece.is_empty()).take(MOST_COLUMNS)
}

/// A row may have blanks, so a short one's cells each go under the nearest of `starts`.
fn table<'a>(lines: impl Iterator<Item = &'a str>, starts: &[usize]) -> Result<Table> {
    let mut table = Table { source: "spaces".into(), ..Table::default() };
    for (number, line) in (1..).zip(lines) {
        let (is_full, mut free) = (pieces(line).count() >= starts.len(), 0);
        for (start, piece) in pieces(line) {
            let nearest = (free..starts.len()).min_by_key(|&column| starts[column].abs_diff(start));
            let column = nearest.filter(|_| !is_full).unwrap_or(free);
            table.add(number, column, piece)?;
            free = column + 1;
        }
    }
    Ok(table)
}

/// Gives `None` unless the spaces part a header, since a typed name may have two spaces in it.
pub(super) fn read(text: &str) -> Option<Result<Table>> {
    let top = table(text.lines().take(DEEPEST), &[]).ok()?;
    let header = tables::find(&top.rows)
        .filter(|header| header.evidence == Evidence::NameHeading && header.known > 1)?;
    let line = text.lines().nth(top.rows[header.index].number - 1).filter(|line| !line.contains(','))?;
    let starts: Vec<usize> = pieces(line).map(|(start, _)| start).collect();
    Some(table(text.lines(), &starts))
}
