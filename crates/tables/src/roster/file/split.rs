//! Splits text into a table at a delimiter, for any kind of list.

use csv::StringRecord;
use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::statement::Place;

use crate::messages::FileError;
use crate::roster::table::{MOST_COLUMNS, Table};

pub(crate) const DELIMITERS: [u8; 4] = *b"\t;|,";
const NAMES: [&str; 4] = ["tabs", "semicolons", "bars", "commas"];
/// The delimiter is chosen from this many bytes.
pub(crate) const SAMPLE: usize = 1 << 16;

/// Excel's own hint is blanked, not cut, so that rows keep their numbers.
pub(crate) fn blank_hint(text: &mut String) {
    let is_hint = |line: &&str| {
        line.trim_start_matches('"').get(..4).is_some_and(|head| head.eq_ignore_ascii_case("sep="))
    };
    let length = text.lines().next().filter(is_hint).map_or(0, str::len);
    text.replace_range(..length, "");
}

/// Whether most commas have a space after them, as typed ones do.
pub(crate) fn has_spaced_commas(text: &str) -> bool {
    let idle = text.matches(",\n").count() + text.matches(",,").count();
    text.matches(", ").count() * 2 > text.matches(',').count().saturating_sub(idle)
}

pub(crate) fn unquoted(cell: &str) -> &str {
    let inner = cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

/// Gives a record's cells as they were written. After ", " the reader leaves a field's quotes on.
pub(crate) fn plain_cells(record: &StringRecord, _: u8) -> Vec<String> {
    let cells = record.iter().take(MOST_COLUMNS);
    cells.map(|cell| if cell.starts_with(" \"") { unquoted(cell) } else { cell }.into()).collect()
}

pub(crate) fn split(
    text: &str,
    delimiter: u8,
    cells: impl Fn(&StringRecord, u8) -> Vec<String>,
) -> Result<Table> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut table, mut record) = (Table::default(), StringRecord::new());
    // The reader passes over blank lines without counting them, so a row is numbered from the text.
    let (mut number, mut offset) = (0, 0);
    while reader
        .read_record(&mut record)
        .map_err(|cause| Error::from(FileError::DamagedText { cause: cause.to_string() }))?
    {
        number += 1 + text[offset..].bytes().take_while(|&byte| byte == b'\n').count();
        meter::check_in();
        offset = reader.position().byte() as usize;
        for (column, cell) in cells(&record, delimiter).iter().enumerate() {
            table.add(number, column, cell)?;
        }
    }
    let is_parted = table.rows.iter().any(|row| row.cells.iter().any(|cell| cell.0 > 0));
    let name = DELIMITERS.into_iter().zip(NAMES).find(|known| is_parted && known.0 == delimiter);
    table.source = name.map_or("", |known| known.1).into();
    Ok(table)
}

pub(crate) fn check_quotes(text: &str, table: &Table) -> Result<()> {
    let spans_lines = table.rows.iter().rfind(|row| row.cells.iter().any(|cell| cell.1.contains('\n')));
    match spans_lines.filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => Err(Error::from(FileError::QuoteLeftOpen).within(Place::Row { row: row.number })),
        None => Ok(()),
    }
}
