//! Plain lists, and text with commas, semicolons or tabs.

use super::{Purpose, addresses, aligned, run_ons};
use crate::decode;
use crate::error::{Error, Result};
use crate::meter;
use crate::read::roster::cell::{Look, look};
use crate::read::roster::header::{self, Evidence};
use crate::read::roster::level::is_level;
use crate::read::roster::name::is_suffix;
use crate::read::roster::notes::{closes, opens, parted};
use crate::read::roster::table::{MOST_COLUMNS, Parting, Row, Table};

const DELIMITERS: [(u8, &str); 4] = [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas")];
/// The delimiter is chosen from this many bytes.
const SAMPLE: usize = 1 << 16;
/// Any byte may be a delimiter, and each field of a line takes this many bytes to find.
const FIELD_BYTES: usize = 16;
/// A list that the teacher's page saved has the first two or more of these headings.
const SAVED_HEADINGS: &str = "\u{feff}Name,Level,Maze word,Skill,Sheet language,Name line,Class language,";

/// A spreadsheet that saves the list again leaves off the quotes round the first name.
fn is_saved_list(bytes: &[u8]) -> bool {
    let mut ends = SAVED_HEADINGS.match_indices(',').skip(1).map(|(end, _)| end);
    ends.any(|end| {
        bytes.strip_prefix(&SAVED_HEADINGS.as_bytes()[..end]).is_some_and(|rest| rest.starts_with(b"\r\n\""))
    })
}

pub(super) fn read(bytes: &[u8], purpose: Purpose) -> Result<Table> {
    let _memory = meter::reserve(bytes.len() * (decode::BYTES_PER_BYTE + FIELD_BYTES));
    let decoded = decode::text(bytes).map_err(|error| {
        error.with_hint("Give a text or CSV file saved as UTF-8, or an xlsx or ods workbook.")
    })?;
    let (warning, encoding) = (
        decoded.warning(if matches!(purpose, Purpose::Pupils) { "roster" } else { "items" }),
        decoded.encoding,
    );
    let is_saved_list = matches!(purpose, Purpose::Pupils) && is_saved_list(bytes);
    let is_typed = matches!(purpose, Purpose::Pupils) && !is_saved_list;
    let mut table = match is_typed.then(|| addresses::read(&decoded.text)).flatten() {
        // Its cells are just as they were written, as those of items are.
        None if is_saved_list => {
            Table { source: "commas".into(), ..split(&decoded.text, b',', Purpose::Items(|_| false))? }
        }
        Some(table) => Table { source: "addresses".into(), ..table? },
        None => read_cells(decoded.text, purpose)?,
    };
    table.source = if table.source.is_empty() {
        format!("{encoding} text")
    } else {
        format!("{encoding} text with {}", table.source)
    };
    table.is_saved_list = is_saved_list;
    table.warnings.extend(warning);
    Ok(table)
}

fn refuse_documents(text: &str) -> Result<()> {
    let start = text.trim_start();
    let is_markup = start.starts_with('<') && text.contains("</");
    let kinds = [
        (start.starts_with("{\\rtf"), "RTF"),
        (start.starts_with("%PDF"), "PDF"),
        (is_markup || start.starts_with("<?"), "a web page or XML, as some .xls exports are"),
    ];
    match kinds.into_iter().find(|kind| kind.0) {
        Some((_, kind)) => Err(Error::bad_file(
            format!("this is a formatted document ({kind}), not a list"),
            "Open it, and save it as plain text, CSV, xlsx or ods.",
        )),
        None => Ok(()),
    }
}

/// Whether a line has a delimiter only inside brackets, or in a note after a dash. Unless it is rare, it must look like
/// punctuation there.
fn is_only_in_notes(line: &str, delimiter: u8, is_rare: bool) -> bool {
    let mark = char::from(delimiter);
    let in_note = |note: &&str| {
        let is_bracketed = note.starts_with(opens) && note.ends_with(closes);
        if is_bracketed || is_rare {
            note.matches(mark).count()
        } else {
            note.matches(&format!("{mark} ")).count()
        }
    };
    parted(line).notes.iter().map(in_note).sum::<usize>() == line.matches(mark).count()
}

/// Takes the delimiter that gives the fullest header. Names hold commas, so failing that another wins if a fair
/// share of the rows has it.
fn delimiter(text: &str) -> (u8, &'static str) {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let score = |&(delimiter, _): &(u8, &str)| {
        let holding = sample.lines().filter(|line| line.as_bytes().contains(&delimiter));
        let is_rare = holding.clone().count() * 2 <= sample.lines().filter(|line| !line.is_empty()).count();
        let parted = holding.filter(|line| !is_only_in_notes(line, delimiter, is_rare)).count();
        if parted == 0 {
            return (0, 0);
        }
        let rows = split(sample, delimiter, Purpose::Pupils).map_or(Vec::new(), |table| table.rows);
        let is_common = parted * 4 >= rows.len();
        let is_parted = |row: &Row| {
            !row.is_lone()
                && (delimiter != b',' || !row.cells.iter().any(|cell| cell.1.contains([';', '\t'])))
        };
        let header = header::find(&rows)
            .filter(|header| header.evidence >= Evidence::KnownHeading && is_parted(&rows[header.index]));
        (
            header.map_or(0, |header| header.known),
            if delimiter == b',' { 1 } else { 2 * usize::from(is_common) },
        )
    };
    DELIMITERS.into_iter().max_by_key(score).unwrap_or(DELIMITERS[3])
}

/// Takes the delimiter that gives a row of headings, or else the first that the text has.
fn delimiter_of_items(text: &str, is_header: fn(&Row) -> bool) -> (u8, &'static str) {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let purpose = Purpose::Items(is_header);
    let has_header =
        |own: &(u8, &str)| split(sample, own.0, purpose).is_ok_and(|table| table.rows.iter().any(is_header));
    let is_there = |own: &(u8, &str)| sample.as_bytes().contains(&own.0);
    DELIMITERS.into_iter().find(has_header).or(DELIMITERS.into_iter().find(is_there)).unwrap_or(DELIMITERS[3])
}

fn read_cells(mut text: String, purpose: Purpose) -> Result<Table> {
    refuse_documents(&text)?;
    // Excel's own hint is blanked, not cut, so that rows keep their numbers.
    if let Some(hint) =
        text.lines().next().filter(|line| line.trim_start_matches('"').to_lowercase().starts_with("sep="))
    {
        text.replace_range(..hint.len(), "");
    }
    let (delimiter, name) = match purpose {
        Purpose::Pupils => delimiter(&text),
        Purpose::Items(is_header) => delimiter_of_items(&text, is_header),
    };
    let is_of_pupils = matches!(purpose, Purpose::Pupils);
    if let Some(table) = (is_of_pupils && delimiter == b',').then(|| aligned::read(&text)).flatten() {
        return table;
    }
    let mut table = split(&text, delimiter, purpose)?;
    let spans_lines = table.rows.iter().rfind(|row| row.cells.iter().any(|cell| cell.1.contains('\n')));
    if let Some(row) = spans_lines.filter(|_| text.matches('"').count() % 2 == 1) {
        let message = format!("row {}: a quotation mark is opened and never closed", row.number);
        return Err(Error::bad_file(message, "Close it, or take it out."));
    }
    if table.rows.iter().any(|row| row.cells.iter().any(|cell| cell.0 > 0)) {
        table.source = name.into();
    }
    if delimiter == b',' {
        let is_spaced = text.matches(", ").count() * 2
            > text.matches(',').count() - text.matches(",\n").count() - text.matches(",,").count();
        table.parting = if is_spaced { Parting::CommaAndSpace } else { Parting::Comma };
    }
    if is_of_pupils {
        stand_upright(&mut table);
        run_ons::join_notes(&mut table, delimiter);
    }
    Ok(table)
}

/// Gives a row to each name of a list that was typed on one line, as "Ann, Bo, Cy".
fn stand_upright(table: &mut Table) {
    if let [row] = &table.rows[..]
        && row.cells.len() > 2
        && header::find(&table.rows).is_none()
        && row.cells.iter().all(|(_, cell)| {
            matches!(look(cell), Look::Name | Look::Numbered) && !is_level(cell) && !is_suffix(cell)
        })
    {
        // An "and" in a note parts nothing.
        let pieces = |text: &str| if parted(text).notes.is_empty() { usize::MAX } else { 1 };
        let names = row.cells.iter().flat_map(|(_, cell)| cell.splitn(pieces(cell), " and "));
        let names = names.flat_map(|name| name.splitn(pieces(name), " & "));
        let alone = |name: &str| Row { cells: vec![(0, name.trim_start_matches("and ").into())], ..*row };
        table.rows = names.map(alone).collect();
    }
}

fn split(text: &str, delimiter: u8, purpose: Purpose) -> Result<Table> {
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
        meter::check_in();
        offset = reader.position().byte() as usize;
        let cells = match purpose {
            Purpose::Pupils => run_ons::with_brackets_whole(&record, delimiter),
            Purpose::Items(_) => record.iter().take(MOST_COLUMNS).map(String::from).collect(),
        };
        for (column, cell) in cells.iter().enumerate() {
            // After ", " the reader leaves a field's quotes on.
            let unquoted =
                cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).filter(|inner| {
                    !inner.contains('"') && (matches!(purpose, Purpose::Pupils) || cell.starts_with(' '))
                });
            table.add(number, column, unquoted.unwrap_or(cell))?;
        }
    }
    Ok(table)
}
