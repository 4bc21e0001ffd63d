//! Opens a class list, or a list of items, as a table of cells.

mod addresses;
mod aligned;
mod delimited;
mod endings;
mod formats;
mod ods;
mod package;
mod raised;
mod run_ons;
mod sheets;
mod side_by_side;
mod workbook;
mod xlsx;

use super::RosterOptions;
use super::table::{Row, Table};
use crate::decode::check_size;
use crate::error::Result;

/// In a workbook of items, this begins a number that the spreadsheet shows in a way that cannot be followed.
pub(in crate::read) const UNKNOWN_FORMAT: char = '\u{1}';

/// What a table is opened for.
#[derive(Clone, Copy, Default)]
pub(in crate::read) enum Purpose {
    #[default]
    Pupils,
    /// Every cell is kept as it is shown. The function knows the row of headings.
    Items(fn(&Row) -> bool),
}

pub(in crate::read) fn open_for(bytes: &[u8], purpose: Purpose) -> Result<Table> {
    check_size(bytes)?;
    workbook::read(bytes, purpose).unwrap_or_else(|| delimited::read(bytes, purpose))
}

pub(super) fn open(bytes: &[u8], options: &RosterOptions) -> Result<Table> {
    let mut table = open_for(bytes, Purpose::Pupils).map_err(|error| error.at("roster"))?;
    side_by_side::stack(&mut table);
    if !table.is_saved_list && !options.keeps_notes {
        endings::set_notes_apart(&mut table);
    }
    Ok(table)
}
