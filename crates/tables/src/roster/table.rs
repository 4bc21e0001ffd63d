//! The cells of a class list, whatever kind of file held them.

use std::ops::RangeInclusive;

use mazepress_base::error::Result;
use mazepress_base::limits::{Limits, MOST_SHEETS};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use mazepress_base::warning::Warning;

use crate::messages::{FileError, FileWarning};

/// No class list has names further right than this, and it bounds what a file can make us hold.
pub(crate) const MOST_COLUMNS: usize = 200;
const MOST_ROWS: usize = MOST_SHEETS as usize + 100;
/// A cell is cut at this many bytes, which leaves enough of an overlong name for it to be refused.
pub(super) const LONGEST_CELL: usize = 1000;
/// Holding a cell costs about this many bytes beyond its text.
const CELL_OVERHEAD: usize = 48;
/// A row takes at most this many bytes more, on its way to being a pupil in an answer.
const ROW_BYTES: usize = 700;
const RESERVED_AT_ONCE: usize = 1 << 18;

/// A row that is not blank. Its cells are trimmed, and only the filled ones are kept, each with its column.
#[derive(Default)]
pub(crate) struct Row {
    /// Rows count from 1, as a spreadsheet shows them. Columns count from 0.
    pub number: usize,
    pub cells: Vec<(usize, String)>,
    pub(crate) is_hidden: bool,
    /// In these columns, the cell is merged with the one above.
    pub(crate) merged: Vec<usize>,
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        // In a row with no blanks, a cell's place is its column.
        let in_place = self.cells.get(column).filter(|cell| cell.0 == column);
        in_place.or_else(|| self.cells.iter().find(|cell| cell.0 == column)).map_or("", |cell| &cell.1)
    }

    pub(crate) fn first(&self) -> &str {
        &self.cells[0].1
    }

    pub(crate) fn is_lone(&self) -> bool {
        self.cells.len() == 1
    }
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Parting {
    /// Cells, tabs or semicolons never cut a name in two.
    #[default]
    Firm,
    /// A comma may have cut "Smith,John".
    Comma,
    /// A comma and a space is how people write "Smith, John".
    CommaAndSpace,
}

/// Rows, built up cell by cell in reading order.
#[derive(Default)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    pub(super) parting: Parting,
    /// This says what kind of file it was, in words.
    pub source: String,
    /// The teacher's page saved it, so every row is known to be a pupil.
    pub(super) is_saved_list: bool,
    /// A workbook gives the name of this sheet, and of each that could be read.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// These are what a person should check.
    pub(crate) doubts: Vec<FileWarning>,
    pub warnings: Vec<Warning>,
    pub(super) bytes: usize,
    /// This also covers the names that will be read from it.
    pub(super) memory: Reservation,
}

impl Table {
    pub(crate) fn add(&mut self, number: usize, column: usize, text: &str) -> Result<()> {
        meter::check_in();
        let text = text.trim();
        let is_full =
            self.rows.last().is_some_and(|row| row.number == number && row.cells.len() >= MOST_COLUMNS);
        if text.is_empty() || column >= MOST_COLUMNS || is_full {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row { number, ..Row::default() });
        }
        let text = &text[..text.floor_char_boundary(LONGEST_CELL)];
        self.count_cell(text)?;
        self.rows.last_mut().into_iter().for_each(|row| row.cells.push((column, text.to_owned())));
        Ok(())
    }

    fn count_cell(&mut self, text: &str) -> Result<()> {
        self.bytes += text.len() + CELL_OVERHEAD;
        if self.rows.len() > MOST_ROWS || self.bytes > 2 * Limits::FILE_BYTES {
            return Err(FileError::TooManyRows.into());
        }
        self.memory
            .grow_to((self.bytes * 3 + self.rows.len() * ROW_BYTES).next_multiple_of(RESERVED_AT_ONCE));
        Ok(())
    }

    /// Copies a merged cell into each of its later rows that is not blank.
    pub(super) fn fill_down(&mut self, column: usize, numbers: &RangeInclusive<usize>) -> Result<()> {
        let first = self.rows.partition_point(|row| row.number < *numbers.start());
        let top = self.rows.get(first).filter(|row| row.number == *numbers.start());
        let Some(text) = top.map(|row| row.cell(column).to_owned()).filter(|text| !text.is_empty()) else {
            return Ok(());
        };
        for index in first + 1..self.rows.partition_point(|row| row.number <= *numbers.end()) {
            meter::check_in();
            self.count_cell(&text)?;
            let row = &mut self.rows[index];
            if let Err(place) = row.cells.binary_search_by_key(&column, |cell| cell.0) {
                row.cells.insert(place, (column, text.clone()));
                row.merged.push(column);
            }
        }
        Ok(())
    }

    /// Gives the first of them that had anything in it.
    pub(super) fn remove_columns(&mut self, columns: &[RangeInclusive<usize>]) -> Option<usize> {
        let is_removed: Vec<bool> =
            (0..MOST_COLUMNS).map(|column| columns.iter().any(|range| range.contains(&column))).collect();
        let removed =
            self.rows.iter_mut().flat_map(|row| row.cells.extract_if(.., |cell| is_removed[cell.0]));
        let first = removed.map(|cell| cell.0).min();
        self.rows.retain(|row| !row.cells.is_empty());
        first
    }

    /// Gives all that there is to say of the file, for the option that named it.
    pub(crate) fn all_warnings(&self, field: &str) -> impl Iterator<Item = Warning> {
        let doubts = self.doubts.iter().map(move |doubt| doubt.clone().at(field));
        doubts.chain(self.warnings.iter().cloned())
    }
}

/// Whether a blank row lies just above the row at this place.
pub(crate) fn follows_gap(rows: &[Row], index: usize) -> bool {
    index > 0 && rows[index].number > rows[index - 1].number + 1
}

/// Names a column as people count them.
pub(crate) fn column_name(column: usize) -> String {
    format!("column {}", column + 1)
}

/// Finds the row that a user says has the headings. Row 0 is none.
pub(crate) fn place_of_header(rows: &[Row], number: usize) -> Result<Option<usize>> {
    let index = rows.iter().position(|row| row.number == number);
    if index.is_none() && number > 0 {
        return Err(FileError::NoSuchRow { number }.at("header_row"));
    }
    Ok(index)
}
