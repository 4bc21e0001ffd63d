//! A teacher's own items, as quiz sites, flash cards and spreadsheets have them.
//!
//! `text` or a workbook gives a table. `headings` finds its header, and `layout` what each column holds. `rows` then
//! reads each row, with `choices` for a multiple choice's answer, and `cell` to make each text fit to print.

mod cell;
mod choices;
mod clutter;
mod headings;
mod item;
mod layout;
mod marks;
mod markup;
mod rows;
mod text;
mod typed;

use std::collections::{BTreeMap, HashSet};

use headings::Top;
pub use item::{Item, MOST_ITEMS};
use layout::Layout;
use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::quoted;
use mazepress_base::message::Message;
use mazepress_base::statement::Place;
use mazepress_base::warning::Warning;
use rows::Skipped;

use super::roster::file::{self, Purpose};
use super::roster::table::{Row, Table, column_name};
use crate::FileDirections;
use crate::messages::{ItemError, ItemWarning};

const OPTION: &str = "items";
/// A warning names at most this many columns.
const LISTED: usize = 5;

/// What a user can say to settle how a list is read. A column is given by its heading, or by its number from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Directions {
    pub question_column: Option<String>,
    pub answer_column: Option<String>,
    pub header_row: Option<usize>,
    /// The page asks the other way round without knowing the columns.
    pub is_swapped: bool,
    pub file: FileDirections,
}

/// The items of a file, and how it was read.
pub struct ItemList {
    pub items: Vec<Item>,
    /// Each item has the number of its row.
    pub rows: Vec<usize>,
    pub warnings: Vec<Warning>,
    /// This says which row was taken for headings by a guess, which may be why there are too few items.
    pub header_guess: Option<Message>,
    /// A workbook gives the name of this sheet, and of each that could be read.
    pub sheets: (Option<String>, Vec<String>),
}

/// An unquoted comma in a question would otherwise make the rest of it the answer.
fn check_width(row: &Row, header: &Row) -> Result<()> {
    match row.cells.iter().find(|cell| header.cells.iter().all(|title| title.0 < cell.0)) {
        Some((column, _)) => Err(ItemError::NoHeading { column: column + 1 }.into()),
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
    let unread: Vec<usize> =
        filled.into_iter().filter(|&column| !layout.knows(column)).take(LISTED).collect();
    let numbers = Vec::from_iter(unread.iter().map(|column| (column + 1).to_string())).join(", ");
    let columns = Vec::from_iter(unread.iter().copied().map(named)).join(", ");
    (!unread.is_empty()).then(|| ItemWarning::UnreadColumns { columns, numbers }.at(OPTION))
}

fn items_of(table: &Table, options: &Directions) -> Result<ItemList> {
    let top = Top::find(&table.rows, options.header_row)?;
    let (header, body) = (top.header.map(|index| &table.rows[index]), &table.rows[top.first_item..]);
    let layout = Layout::new(header, body, options)?;
    let (mut items, mut rows, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut skipped: BTreeMap<Skipped, Vec<usize>> = BTreeMap::new();
    for row in body {
        let in_row = |error: Error| error.within(Place::Row { row: row.number });
        let read = layout.items(row, header).map_err(in_row)?;
        if let Some(header) = header.filter(|_| read.is_ok() && table.source.ends_with("commas")) {
            check_width(row, header).map_err(in_row)?;
        }
        match read {
            Ok(read) if matches!(&read[..], [item @ Item::Question { .. }] if !seen.insert(item.clone())) => {
                skipped.entry(Skipped::Repeat).or_default().push(row.number)
            }
            Ok(read) => items.extend(read),
            Err(why) => skipped.entry(why).or_default().push(row.number),
        }
        rows.resize(items.len(), row.number);
        item::check_count(items.len())?;
    }
    let left_out = skipped.iter().map(|(why, rows)| {
        ItemWarning::RowsLeftOut { second: (*why).into(), first: Place::rows(rows).into() }.at(OPTION)
    });
    let header_guess = top.guess.clone().filter(|_| top.header.is_some()).map(Message::from);
    let guess = top.guess.map(|guess| guess.at(OPTION));
    let first_is_right =
        (header.is_none() && layout.takes_first_answer()).then(|| ItemWarning::FirstAnswerTaken.at(OPTION));
    let warnings =
        guess.into_iter().chain(first_is_right).chain(left_out).chain(unread_columns(header, body, &layout));
    let warnings = warnings.chain(table.all_warnings(OPTION)).collect();
    Ok(ItemList { items, rows, warnings, header_guess, sheets: (table.sheet.clone(), table.sheets.clone()) })
}

impl ItemList {
    pub fn read(bytes: &[u8], options: &Directions) -> Result<Self> {
        items_of(
            &file::open_with(bytes, (Purpose::Items(headings::is_header), &options.file), text::read)?,
            options,
        )
    }
}
