//! Opens a class list as a table of cells.

mod addresses;
mod aligned;
mod delimited;
mod ods;
mod package;
mod sheets;
mod workbook;
mod xlsx;

use super::table::Table;
use crate::decode::check_size;
use crate::error::Result;

pub(super) fn open(bytes: &[u8]) -> Result<Table> {
    let table =
        check_size(bytes).and_then(|()| workbook::read(bytes).unwrap_or_else(|| delimited::read(bytes)));
    table.map_err(|error| error.at("roster"))
}
