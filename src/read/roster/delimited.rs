//! Plain lists, and text with commas, semicolons or tabs.

use super::{Table, header};
use crate::error::{Error, Result};

const DELIMITERS: [(u8, &str); 4] = [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas")];

pub(super) fn read(bytes: &[u8]) -> Result<Table> {
    let (mut text, encoding) = crate::decode::text(bytes)
        .map_err(|error| error.with_hint("Give a text or CSV file, or an xlsx or ods workbook."))?;
    if text.starts_with("{\\rtf") || text.starts_with("%PDF") || text.trim_start().starts_with('<') {
        return Err(Error::bad_file(
            "this is a formatted document, not a list",
            "Save it as plain text, CSV, xlsx or ods.",
        ));
    }
    // Excel's own hint is blanked, not cut, so that rows keep their numbers.
    if let Some(hint) =
        text.lines().next().filter(|line| line.trim_start_matches('"').to_lowercase().starts_with("sep="))
    {
        text.replace_range(..hint.len(), "");
    }
    let sample = &text[..text.floor_char_boundary(1 << 16)];
    let score = |&(delimiter, _): &(u8, &str)| {
        let rows = split(sample, delimiter).map_or(Vec::new(), |table| table.rows);
        let parted = sample.lines().filter(|line| line.as_bytes().contains(&delimiter)).count();
        // Names hold commas, so another delimiter wins if a fair share of rows has it.
        (
            header::find(&rows).map_or(0, |header| header.width()),
            if delimiter == b',' {
                parted.min(1)
            } else {
                2 * usize::from(parted > 0 && parted * 4 >= rows.len())
            },
        )
    };
    let (delimiter, name) = DELIMITERS.into_iter().max_by_key(score).unwrap_or(DELIMITERS[3]);
    let table = split(&text, delimiter)?;
    let spans_lines = table.rows.iter().rfind(|row| row.cells.iter().any(|cell| cell.1.contains('\n')));
    if let Some(row) = spans_lines.filter(|_| text.matches('"').count() % 2 == 1) {
        return Err(Error::bad_file(
            format!("row {}: a quotation mark is opened and never closed", row.number),
            "Close it, or take it out.",
        ));
    }
    let parted = table.rows.iter().any(|row| row.cells.iter().any(|cell| cell.0 > 0));
    Ok(Table {
        by_commas: delimiter == b',',
        source: if parted { format!("{encoding} text with {name}") } else { format!("{encoding} text") },
        ..table
    })
}

fn split(text: &str, delimiter: u8) -> Result<Table> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut table, mut record) = (Table::default(), csv::StringRecord::new());
    // The reader passes over blank lines without counting them, so a row is numbered from the text.
    let (mut number, mut offset) = (0, 0);
    while reader
        .read_record(&mut record)
        .map_err(|cause| Error::bad_file(cause.to_string(), "Save it again as CSV."))?
    {
        number += 1 + text[offset..].bytes().take_while(|&byte| byte == b'\n').count();
        offset = reader.position().byte() as usize;
        for (column, cell) in record.iter().enumerate() {
            // After ", " the reader leaves a field's quotes on.
            let unquoted = cell
                .trim()
                .strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'))
                .filter(|inner| !inner.contains('"'));
            table.add(number, column, unquoted.unwrap_or(cell))?;
        }
    }
    Ok(table)
}
