//! An ods workbook. It is read by hand, because calamine expands a sheet's repeated cells in memory, so that a few
//! hundred bytes can ask it for gigabytes.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::sheets::{MOST_SHEETS, Sheets, attribute, damaged};
use crate::error::Result;
use crate::read::roster::table::{LONGEST_CELL, MOST_COLUMNS, Table};

/// Where the reader has come to.
#[derive(Default)]
struct Place {
    sheet: String,
    table: Table,
    /// This many rows of the sheet are done.
    done: usize,
    /// The row and the cell in hand each stand for this many.
    rows: usize,
    columns: usize,
    is_hidden: bool,
    cells: Vec<String>,
    text: String,
    is_in_comment: bool,
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count as usize)
}

impl Place {
    fn open(&mut self, tag: &BytesStart<'_>) {
        match tag.name().as_ref() {
            "table:table" => (self.sheet, self.done) = (attribute(tag, "table:name").unwrap_or_default(), 0),
            "table:table-row" => {
                self.rows = repeats(tag, "table:number-rows-repeated");
                self.is_hidden =
                    matches!(attribute(tag, "table:visibility").as_deref(), Some("collapse" | "filter"));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                (self.columns, self.text) = (repeats(tag, "table:number-columns-repeated"), String::new());
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close_cell(&mut self) {
        let text = self.text.trim();
        let width = (self.cells.len() + self.columns).min(MOST_COLUMNS);
        self.cells.resize(width, text[..text.floor_char_boundary(LONGEST_CELL)].to_owned());
    }

    fn close_row(&mut self) -> Result<()> {
        let (first, filled) =
            (self.table.rows.len(), if self.cells.iter().all(String::is_empty) { 0 } else { self.rows });
        for number in (self.done + 1..).take(filled) {
            self.cells
                .iter()
                .enumerate()
                .try_for_each(|(column, cell)| self.table.add(number, column, cell))?;
        }
        self.table.rows[first..].iter_mut().for_each(|row| row.is_hidden = self.is_hidden);
        self.done += self.rows;
        self.cells.clear();
        Ok(())
    }
}

pub(super) fn read(content: impl BufRead) -> Result<Table> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut place, mut buffer) = (Sheets::default(), Place::default(), Vec::new());
    while sheets.filled < MOST_SHEETS {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => place.open(&tag),
            Event::Text(piece) if !place.is_in_comment => place.text.push_str(&piece),
            Event::GeneralRef(entity) if !place.is_in_comment => place
                .text
                .push_str(&quick_xml::escape::unescape(&format!("&{};", &*entity)).map_err(damaged)?),
            Event::End(tag) => match tag.name().as_ref() {
                "office:annotation" => place.is_in_comment = false,
                "table:table-cell" | "table:covered-table-cell" => place.close_cell(),
                "table:table-row" => place.close_row()?,
                "table:table" => {
                    sheets.offer(std::mem::take(&mut place.sheet), std::mem::take(&mut place.table))
                }
                _ => {}
            },
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    Ok(sheets.into_best("ods").1)
}
