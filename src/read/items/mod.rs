//! A teacher's own items, as quiz sites, flash cards and spreadsheets have them.
//!
//! `text` or a workbook gives a table. `headings` finds its header, and `layout` what each column holds. `rows` then
//! reads each row, with `choices` for a multiple choice's answer, and `cell` to make each text fit to print.

mod cell;
mod choices;
mod headings;
mod layout;
mod marks;
mod markup;
mod options;
mod rows;
mod text;
mod typed;

use std::collections::{BTreeMap, HashSet};

use headings::Top;
use layout::Layout;
pub use options::ItemsOptions;
use rows::Skipped;

use super::roster::file::{self, Purpose};
use super::roster::table::{Row, Table, column_name, rows_in_words};
use crate::error::{Error, Result, quoted};
use crate::spec::Spec;
use crate::spec::value::{Item, OwnItems};
use crate::warning::{Warning, WarningKind};

const OPTION: &str = "items";
/// A warning names at most this many columns.
const LISTED: usize = 5;

/// The items of a file, and how it was read.
pub(crate) struct ItemsFile {
    pub(crate) items: OwnItems,
    pub(crate) warnings: Vec<Warning>,
    /// A workbook gives the name of this sheet, and of each that could be read.
    #[cfg(feature = "server")]
    pub(crate) sheets: (Option<String>, Vec<String>),
}

/// An unquoted comma in a question would otherwise make the rest of it the answer.
fn check_width(row: &Row, header: &Row) -> Result<()> {
    match row.cells.iter().find(|cell| header.cells.iter().all(|own| own.0 < cell.0)) {
        Some((column, _)) => {
            let hint = "Give that column a heading, or put a text that has a comma in quotes.";
            Err(Error::bad_file(format!("{} has no heading", column_name(*column)), hint))
        }
        None => Ok(()),
    }
}

fn unread_columns(header: Option<&Row>, body: &[Row], layout: &Layout) -> Option<Warning> {
    let filled: std::collections::BTreeSet<usize> =
        body.iter().flat_map(|row| &row.cells).map(|cell| cell.0).collect();
    let named = |column: usize| match header.map_or("", |header| header.cell(column)) {
        "" => column_name(column),
        title => format!("under {}", quoted(&title.split_whitespace().collect::<Vec<_>>().join(" "))),
    };
    let unread: Vec<String> =
        filled.into_iter().filter(|&own| !layout.knows(own)).take(LISTED).map(named).collect();
    let message = format!("nothing is read from {}", unread.join(", "));
    (!unread.is_empty()).then(|| Warning::new(WarningKind::NoEffect, OPTION, message))
}

fn items_of(table: &Table, options: &ItemsOptions) -> Result<(OwnItems, Vec<Warning>)> {
    let top = Top::find(&table.rows, options.header_row)?;
    let (header, body) = (top.header.map(|index| &table.rows[index]), &table.rows[top.first_item..]);
    let layout = Layout::new(header, body, options)?;
    let (mut items, mut rows, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut skipped: BTreeMap<Skipped, Vec<usize>> = BTreeMap::new();
    for row in body {
        let in_row = |error: Error| error.within(format!("row {}", row.number));
        let read = layout.items(row, header).map_err(in_row)?;
        if let Some(header) = header.filter(|_| read.is_ok() && table.source.ends_with("commas")) {
            check_width(row, header).map_err(in_row)?;
        }
        match read {
            Ok(own) if matches!(&own[..], [Item::Question(own)] if !seen.insert(own.clone())) => {
                skipped.entry(Skipped::Repeat).or_default().push(row.number)
            }
            Ok(own) => items.extend(own),
            Err(why) => skipped.entry(why).or_default().push(row.number),
        }
        rows.resize(items.len(), row.number);
        OwnItems::check_count(items.len())?;
    }
    let left_out = skipped.iter().map(|(why, rows)| {
        Warning::new(
            WarningKind::RowSkipped,
            OPTION,
            format!("left out {}: {}", why.reason(), rows_in_words(rows)),
        )
    });
    let items = OwnItems::new(items, rows).map_err(|error| match &top.guess {
        Some(guess) if top.header.is_some() => {
            let hint = format!("{} Also, {guess}.", error.hint().unwrap_or_default());
            error.with_hint(hint)
        }
        _ => error,
    })?;
    let guess = top.guess.map(|guess| Warning::new(WarningKind::RosterGuess, OPTION, guess));
    let first_is_right = (header.is_none() && layout.takes_first_answer()).then(|| {
        let message = "the first answer in each row was taken for the right one; to choose another, put a star after it";
        Warning::new(WarningKind::RosterGuess, OPTION, message)
    });
    let warnings =
        guess.into_iter().chain(first_is_right).chain(left_out).chain(unread_columns(header, body, &layout));
    Ok((items, warnings.chain(table.all_warnings(OPTION)).collect()))
}

impl ItemsFile {
    pub(crate) fn read(bytes: &[u8], options: &ItemsOptions) -> Result<Self> {
        let read = || {
            let table =
                file::open_with(bytes, (Purpose::Items(headings::is_header), &options.file), text::read)?;
            let (items, warnings) = items_of(&table, options)?;
            Ok(Self {
                items,
                warnings,
                #[cfg(feature = "server")]
                sheets: (table.sheet, table.sheets),
            })
        };
        read().map_err(|error: Error| if error.field().is_some() { error } else { error.at(OPTION) })
    }
}

impl Spec {
    /// Sets `items` from the bytes of a text file or a workbook, and says what in it was guessed or not read.
    ///
    /// ```
    /// let mut spec = mazepress::Spec::new();
    /// let warnings = spec.set_items_file(b"Right,Wrong\nship,chip\nshop,sip\n,stop\n")?;
    /// assert!(warnings.is_empty() && spec.to_json().contains(r#"{"text":"chip","right":false}"#));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_items_file(&mut self, bytes: &[u8]) -> Result<Vec<Warning>, Error> {
        self.set_items_file_with(bytes, &ItemsOptions::new())
    }

    /// Like [`set_items_file`](Self::set_items_file), with some of the choices made for it. [`ItemsOptions`] has an example.
    pub fn set_items_file_with(
        &mut self,
        bytes: &[u8],
        options: &ItemsOptions,
    ) -> Result<Vec<Warning>, Error> {
        let mut options = options.clone();
        options.file.language = options.file.language.or(self.options.language);
        let ItemsFile { items, warnings, .. } = ItemsFile::read(bytes, &options)?;
        self.options.items = Some(items);
        Ok(warnings)
    }
}
