//! Chooses the sheet of a workbook that holds the list.

use std::ops::RangeInclusive;

use mazepress_base::error::Result;
use mazepress_base::excerpt::quoted;
use mazepress_base::message::Quoted;

use super::Purpose;
use super::package::Package;
use crate::FileDirections;
use crate::messages::{FileError, FileWarning};
use crate::roster::cell::{Look, Person, look, person};
use crate::roster::header::Evidence;
use crate::roster::table::{Row, Table};
use crate::roster::tables;

/// A workbook's later sheets and merged cells are not looked at.
pub(super) const MOST_SHEETS: usize = 50;
pub(super) const MOST_MERGES: usize = 10_000;
/// Repeated cells and shared strings let a few bytes stand for many. A workbook's cells may take this many bytes, and
/// this many more for each that it unpacks to.
const FREE_BYTES: usize = 8 << 20;
const BYTES_PER_UNPACKED: usize = 8;
/// A sheet with no header is judged by this many rows.
const SAMPLE: usize = 12;

/// A sheet that is not hidden, as its reader found it.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) table: Table,
    /// It was showing when the workbook was saved.
    pub(super) was_open: bool,
    pub(super) hidden_columns: Vec<RangeInclusive<usize>>,
    /// Each merged cell has its column, and the numbers of its rows.
    pub(super) merges: Vec<(usize, RangeInclusive<usize>)>,
}

/// Keeps the sheet that was asked for, or else the one that was open, unless that has no list or is called "Staff".
pub(super) struct Sheets<'a> {
    best: Option<([bool; 4], Sheet)>,
    pub(super) names: Vec<String>,
    /// The sheets still to come may hold this many bytes of cells.
    room: usize,
    purpose: Purpose,
    options: &'a FileDirections,
}

fn has_list(sheet: &Sheet, purpose: Purpose) -> bool {
    let rows = &sheet.table.rows;
    let mostly = |test: fn(&Row) -> bool| {
        sheet.was_open
            && rows.iter().take(SAMPLE).filter(|row| test(row)).count() * 2 > rows.len().clamp(2, SAMPLE)
    };
    match purpose {
        Purpose::Pupils => {
            tables::find(rows).is_some_and(|header| header.evidence == Evidence::NameHeading)
                || mostly(|row| row.cells.iter().any(|cell| look(&cell.1) == Look::Name))
        }
        Purpose::Items(is_header) => rows.iter().any(is_header) || mostly(|row| !row.is_lone()),
    }
}

impl<'a> Sheets<'a> {
    pub(super) fn new(package: &Package<'_>, purpose: Purpose, options: &'a FileDirections) -> Self {
        let room = FREE_BYTES + package.unpacked * BYTES_PER_UNPACKED;
        Self { best: None, names: Vec::new(), room, purpose, options }
    }

    /// Refuses a sheet as soon as it outgrows the workbook's room.
    pub(super) fn check_room(&self, table: &Table) -> Result<()> {
        if table.bytes > self.room {
            return Err(FileError::RepeatsTooMuch.into());
        }
        Ok(())
    }

    fn is_asked_for(&self, name: &str) -> bool {
        self.options.sheet.as_ref().is_some_and(|wanted| wanted.to_lowercase() == name.trim().to_lowercase())
    }

    /// Leaves the table as it is seen: a merged cell stands in each of its rows, and a hidden column is not there.
    fn as_seen(&self, Sheet { table, merges, hidden_columns, .. }: &mut Sheet) -> Result<()> {
        for (column, numbers) in merges {
            table.fill_down(*column, numbers)?;
            self.check_room(table)?;
        }
        if let Some(first) = table.remove_columns(hidden_columns) {
            table.doubts.push(FileWarning::HiddenColumns { column: first + 1 });
        }
        Ok(())
    }

    pub(super) fn offer(&mut self, mut sheet: Sheet) -> Result<()> {
        self.as_seen(&mut sheet)?;
        self.room = self.room.saturating_sub(sheet.table.bytes);
        if sheet.table.rows.is_empty() {
            return Ok(());
        }
        self.names.push(sheet.name.clone());
        let is_of_adults =
            matches!(self.purpose, Purpose::Pupils) && person(&sheet.name) == Some(Person::Adult);
        let merit =
            [self.is_asked_for(&sheet.name), !is_of_adults, has_list(&sheet, self.purpose), sheet.was_open];
        if self.best.as_ref().is_none_or(|best| merit > best.0) {
            self.best = Some((merit, sheet));
        }
        Ok(())
    }

    /// Gives the chosen sheet. `kind` is the kind of workbook.
    pub(super) fn into_best(self, kind: &str) -> Result<Table> {
        let ([is_asked_for, ..], Sheet { name, mut table, .. }) = self.best.unwrap_or_default();
        let listed = self.names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
        if let Some(wanted) = self.options.sheet.as_ref().filter(|_| !is_asked_for && !self.options.is_shared)
        {
            return Err(FileError::NoSuchSheet { text: Quoted::new(wanted), listed }.at("sheet"));
        }
        if self.names.len() > 1 && !is_asked_for {
            table.doubts.push(FileWarning::OtherSheets { name: Quoted::new(&name), listed });
        }
        table.source = format!("the {kind} sheet {}", quoted(&name));
        (table.sheet, table.sheets) = (Some(name), self.names);
        Ok(table)
    }
}
