//! Chooses the sheet of a workbook that holds the class.

use super::Purpose;
use super::package::Package;
use crate::error::{Error, Result, quoted};
use crate::read::roster::cell::{Person, person};
use crate::read::roster::header::{self, Evidence};
use crate::read::roster::table::Table;

/// A workbook's later sheets are not looked at.
pub(super) const MOST_SHEETS: usize = 50;
/// Repeated cells and shared strings let a few bytes stand for many. A workbook's cells may take this many bytes, and
/// this many more for each that it unpacks to.
const FREE_BYTES: usize = 8 << 20;
const BYTES_PER_UNPACKED: usize = 8;

/// Keeps the first sheet with the headings that are wanted, or else the first with anything in it. One that is called "Staff" or
/// "Parents" comes last.
pub(super) struct Sheets {
    best: Option<((bool, bool), String, Table)>,
    pub(super) filled: usize,
    /// The sheets still to come may hold this many bytes of cells.
    room: usize,
    purpose: Purpose,
}

impl Sheets {
    pub(super) fn new(package: &Package<'_>, purpose: Purpose) -> Self {
        Self { best: None, filled: 0, room: FREE_BYTES + package.unpacked * BYTES_PER_UNPACKED, purpose }
    }

    /// Refuses a sheet as soon as it outgrows the workbook's room.
    pub(super) fn check_room(&self, table: &Table) -> Result<()> {
        if table.bytes > self.room {
            let message = "the workbook repeats its cells past the limit for a file of its size";
            return Err(Error::over_limit(message, "Save only the names and levels, as CSV."));
        }
        Ok(())
    }

    pub(super) fn offer(&mut self, name: String, table: Table) {
        if table.rows.is_empty() {
            return;
        }
        (self.filled, self.room) = (self.filled + 1, self.room.saturating_sub(table.bytes));
        let has_names =
            || header::find(&table.rows).is_some_and(|header| header.evidence == Evidence::NameHeading);
        let merit = match self.purpose {
            Purpose::Pupils => (person(&name) != Some(Person::Adult), has_names()),
            Purpose::Items(is_header) => (true, table.rows.iter().any(is_header)),
        };
        if self.best.as_ref().is_none_or(|best| merit > best.0) {
            self.best = Some((merit, name, table));
        }
    }

    /// Gives the chosen sheet. `kind` is the kind of workbook.
    pub(super) fn into_best(self, kind: &str) -> Table {
        let (_, name, mut table) = self.best.unwrap_or_default();
        let others = if self.filled > 1 {
            format!(", one of {} with something in them", self.filled)
        } else {
            String::new()
        };
        table.source = format!("the {kind} sheet {}{others}", quoted(&name));
        table
    }
}
