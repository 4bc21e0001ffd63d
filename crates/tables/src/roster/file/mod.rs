//! Opens a class list, or a list of items, as a table of cells.

mod addresses;
mod aligned;
mod delimited;
mod endings;
mod formats;
mod ods;
mod package;
pub(crate) mod raised;
mod run_ons;
mod sheets;
mod side_by_side;
pub(crate) mod split;
mod workbook;
mod xlsx;

use mazepress_base::error::Result;
use mazepress_base::warning::Warning;
use mazepress_base::{decode, meter};

use super::Directions;
use super::table::{Row, Table};
use crate::FileDirections;
use crate::messages::{FileError, FilePhrase};

/// In a workbook of items, this begins a date that may have been typed as a fraction.
pub(crate) const UNPRINTABLE_DATE: char = '\u{1}';
/// This begins what a formula that failed has left in its cell.
pub(crate) const FAILED_FORMULA: char = '\u{2}';

/// What a table is opened for.
#[derive(Clone, Copy, Default)]
pub(crate) enum Purpose {
    #[default]
    Pupils,
    /// Every cell is kept as it is shown. The function knows the row of headings.
    Items(fn(&Row) -> bool),
}

/// Opens a workbook, or has `read_text` make a table of any other file's text.
pub(crate) fn open_with(
    bytes: &[u8],
    (purpose, options): (Purpose, &FileDirections),
    read_text: impl FnOnce(String) -> Result<Table>,
) -> Result<Table> {
    /// Any byte may be a delimiter, and each field of a line takes this many bytes to find.
    const FIELD_BYTES: usize = 16;
    decode::check_size(bytes)?;
    let unused = |name: &str, is_given: bool, why: FilePhrase| {
        (is_given && !options.is_shared).then(|| Warning::no_effect(name, why))
    };
    if let Some(table) = workbook::read(bytes, purpose, options) {
        let mut table = table?;
        table.warnings.extend(unused(
            "encoding",
            options.encoding.is_some(),
            FilePhrase::WorkbookHasEncoding,
        ));
        return Ok(table);
    }
    let _memory = meter::reserve(bytes.len() * (decode::BYTES_PER_BYTE + FIELD_BYTES));
    let decoded = decode::text_with(bytes, options.clues(bytes))
        .map_err(|error| error.with_hint(FilePhrase::GiveAList))?;
    let warning = decoded.warning(if matches!(purpose, Purpose::Pupils) { "roster" } else { "items" });
    refuse_documents(&decoded.text)?;
    let mut table = read_text(decoded.text)?;
    let with = if table.source.is_empty() { "" } else { " with " };
    table.source = format!("{} text{with}{}", decoded.encoding, table.source);
    table.warnings.extend(warning.into_iter().chain(unused(
        "sheet",
        options.sheet.is_some(),
        FilePhrase::NotAWorkbook,
    )));
    Ok(table)
}

fn refuse_documents(text: &str) -> Result<()> {
    let start = text.trim_start().as_bytes();
    let begins =
        |mark: &str| start.get(..mark.len()).is_some_and(|head| head.eq_ignore_ascii_case(mark.as_bytes()));
    let is_markup = ["<?", "<!", "<html", "<table", "<meta", "<head", "<body", "<style", "<div><table"]
        .into_iter()
        .any(begins);
    let kinds = [(begins("{\\rtf"), "RTF"), (is_markup, "a web page or XML, as some .xls exports are")];
    match kinds.into_iter().find(|kind| kind.0) {
        Some((_, kind)) => Err(FileError::FormattedDocument { kind: kind.into() }.into()),
        None => Ok(()),
    }
}

pub(super) fn open(bytes: &[u8], options: &Directions) -> Result<Table> {
    let read_text = |text| delimited::read(text, delimited::is_saved_list(bytes));
    let mut table = open_with(bytes, (Purpose::Pupils, &options.file), read_text)
        .map_err(|error| if error.field().is_some() { error } else { error.at("roster") })?;
    side_by_side::stack(&mut table);
    if !table.is_saved_list && !options.keeps_notes {
        endings::set_notes_apart(&mut table);
    }
    Ok(table)
}
