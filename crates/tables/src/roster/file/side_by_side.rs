//! Reads lists that stand side by side, under the same headings, as one.

use crate::messages::FileWarning;
use crate::roster::header::Evidence;
use crate::roster::name::shares_a_word;
use crate::roster::table::{Row, Table};
use crate::roster::tables;

/// Gives the columns from the start of one list to the start of the next, if the header says the same thing over again.
fn period(header: &Row) -> Option<usize> {
    let (first, title) = &header.cells[0];
    let count = header.cells.iter().skip(1).position(|cell| cell.1 == *title)? + 1;
    let period = header.cells[count].0 - first;
    let repeats = header
        .cells
        .iter()
        .zip(&header.cells[count..])
        .all(|(cell, next)| cell.1 == next.1 && cell.0 + period == next.0);
    (repeats && header.cells.len().is_multiple_of(count)).then_some(period)
}

pub(super) fn stack(table: &mut Table) {
    let Some(header) = tables::find(&table.rows).filter(|header| header.evidence == Evidence::NameHeading)
    else {
        return;
    };
    let titles = &table.rows[header.index];
    let Some(period) = period(titles) else { return };
    let (first, body) = (titles.cells[0].0, &table.rows[header.index + 1..]);
    let is_name = |column: usize| header.heading(column).is_some_and(|heading| heading.role.is_a_name());
    let names: Vec<usize> = (first..first + period).filter(|&column| is_name(column)).collect();
    // Guardians stand beside their children, and mostly share their names or have a heading above them.
    let is_kin =
        |row: &&Row| names.iter().any(|&column| shares_a_word(row.cell(column), row.cell(column + period)));
    if (first..first + period).any(|column| is_name(column) != is_name(column + period))
        || body.iter().filter(is_kin).count() * 3 > body.len()
    {
        return;
    }
    let rows = table.rows.split_off(header.index);
    for (place, row) in rows.iter().enumerate() {
        let lists = row
            .cells
            .chunk_by(|a, b| a.0.saturating_sub(first) / period == b.0.saturating_sub(first) / period);
        for cells in lists.take(if place == 0 { 1 } else { usize::MAX }) {
            let moved = cells.iter().map(|(column, text)| {
                (column - column.saturating_sub(first) / period * period, text.clone())
            });
            table.rows.push(Row { cells: moved.collect(), merged: Vec::new(), ..*row });
        }
    }
    table.doubts.push(FileWarning::SideBySide);
}
