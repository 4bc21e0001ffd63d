//! Puts together a note that a comma or the end of a line has cut up, so that no piece of it is taken for a name.

use std::collections::HashMap;

use crate::roster::aside::is_like_a_whole_name;
use crate::roster::cell::{Look, look};
use crate::roster::level::is_level;
use crate::roster::notes::{Enclosure, closes, opens, parted};
use crate::roster::table::{MOST_COLUMNS, Row, Table};
use crate::roster::tables;

/// Gives a record's cells. A delimiter inside brackets, as in "Jo Reed (SEN, PP)", parts nothing.
pub(super) fn with_brackets_whole(record: &csv::StringRecord, delimiter: u8) -> Vec<String> {
    let fields: Vec<&str> = record.iter().take(MOST_COLUMNS).collect();
    let (mut cells, mut first, mut enclosure) = (Vec::new(), 0, Enclosure::default());
    for (last, field) in fields.iter().enumerate() {
        field.chars().for_each(|mark| enclosure.take(mark));
        if !enclosure.is_open() {
            cells.push(fields[first..=last].join(&char::from(delimiter).to_string()));
            first = last + 1;
        }
    }
    cells.extend(fields[first..].iter().map(|&field| field.into()));
    cells
}

/// Joins a line that closes a bracket to the line before, which opened it.
fn join_lines(rows: &mut Vec<Row>) {
    let leaves_open = |(_, cell): &(usize, String)| {
        let parted = parted(cell);
        parted.runs_on && parted.notes.last().is_some_and(|note| note.starts_with(opens))
    };
    let only_closes = |row: &Row| {
        let first = row.cells.iter().find_map(|(_, cell)| parted(cell).notes.first().copied());
        first.is_some_and(|note| note.starts_with(closes))
    };
    let is_numbered = |row: &Row| row.first().split_once(')').is_some_and(|(number, _)| number.len() <= 2);
    rows.dedup_by(|next, row| {
        let is_its_end = only_closes(next) && !is_numbered(next) && row.cells.iter().any(leaves_open);
        if let Some((_, last)) = row.cells.last_mut().filter(|_| is_its_end) {
            next.cells.iter().for_each(|(_, cell)| last.extend([" ", cell]));
        }
        is_its_end
    });
}

/// In a typed list, a note runs to the end of its line, or to a level. It follows a dash, or a whole name and a rare comma.
pub(super) fn join_notes(table: &mut Table, delimiter: u8) {
    let is_a_pupil = |row: &Row| parted(row.first()).runs_on && look(row.first()) == Look::Name;
    let titles = tables::find(&table.rows).map(|header| &table.rows[header.index]);
    if titles.is_some_and(|row| !row.is_lone() && !is_a_pupil(row)) {
        return;
    }
    join_lines(&mut table.rows);
    let mut counts: HashMap<String, usize> = HashMap::new();
    let running_on = table.rows.iter().flat_map(|row| &row.cells).filter(|cell| parted(&cell.1).runs_on);
    running_on.for_each(|cell| *counts.entry(cell.1.clone()).or_default() += 1);
    let is_rare = table.rows.iter().filter(|row| !row.is_lone()).count() * 3 <= table.rows.len();
    for row in table.rows.iter_mut().filter(|_| delimiter != b'\t') {
        // A class such as "Oak - Blue" comes again and again, and the name may follow it.
        let is_noted = |(_, cell): &(usize, String)| counts.get(cell) == Some(&1) && look(cell) == Look::Name;
        let follows_name = (is_rare && is_like_a_whole_name(row.first())).then_some(0);
        let Some(place) = row.cells.iter().position(is_noted).or(follows_name) else { continue };
        let has_level = row.cells.len() > place + 1 && row.cells.last().is_some_and(|cell| is_level(&cell.1));
        let pieces: Vec<_> = row.cells.drain(place + 1..row.cells.len() - usize::from(has_level)).collect();
        pieces.iter().for_each(|(_, piece)| {
            row.cells[place].1.push_str(&format!("{} {piece}", char::from(delimiter)))
        });
        row.cells[place + 1..].iter_mut().for_each(|level| level.0 -= pieces.len());
    }
}
