//! An ods workbook. It is read by hand, because calamine expands a sheet's repeated cells in memory, so that a few
//! hundred bytes can ask it for gigabytes.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use mazepress_base::error::Result;
use quick_xml::events::BytesStart;

use super::formats::date_as_shown;
use super::package::{Package, XmlEvent, attribute};
use super::raised::Height;
use super::sheets::{MOST_MERGES, MOST_SHEETS, Sheet, Sheets};
use super::{FAILED_FORMULA, Purpose};
use crate::FileDirections;
use crate::roster::table::{LONGEST_CELL, MOST_COLUMNS, Table};

/// Later styles that raise or lower text, and spans that lie deeper in others, are not looked at.
const MOST_STYLES: usize = 1_000;
const LONGEST_STYLE_NAME: usize = 100;

/// Where the reader has come to.
#[derive(Default)]
struct Place {
    sheet: Sheet,
    /// These styles hide a sheet, and the sheet in hand has one of them.
    hiding: HashSet<String>,
    is_sheet_hidden: bool,
    /// This many of the sheet's columns have been described.
    columns_described: usize,
    /// This many rows of the sheet are done, and this many columns of the row.
    rows_done: usize,
    columns_done: usize,
    /// The row and the cell in hand each stand for this many.
    rows: usize,
    columns: usize,
    is_hidden: bool,
    /// Each filled cell of the row comes with the columns that it stands for.
    cells: Vec<(Range<usize>, String)>,
    text: String,
    /// The cell in hand is merged over this many rows, and has these kinds of value.
    rows_spanned: usize,
    is_date: bool,
    is_error: bool,
    is_in_comment: bool,
    /// These are the styles that raise or lower text, and the name of the last style that began.
    heights: HashMap<String, Height>,
    style: String,
    /// Each span that is open begins at this byte of the text.
    spans: Vec<(usize, Height)>,
}

/// A position begins with `super`, `sub`, or a percentage of the type's size.
fn height(position: &str) -> Height {
    let first = position.split(' ').next().unwrap_or_default();
    let rise = first.trim_end_matches('%').parse::<f64>().unwrap_or(0.0);
    match first {
        _ if first == "super" || rise > 0.0 => Height::Above,
        _ if first == "sub" || rise < 0.0 => Height::Below,
        _ => Height::OnLine,
    }
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count as usize)
}

fn is_hidden(tag: &BytesStart<'_>) -> bool {
    matches!(attribute(tag, "visibility").as_deref(), Some("collapse" | "filter"))
}

/// Gives the name of the sheet that was showing.
fn open_sheet(package: &mut Package<'_>) -> Result<String> {
    let (mut name, mut is_in_it) = (String::new(), false);
    let Some(place) = package.find("settings.xml") else { return Ok(name) };
    package.read(place, |piece| {
        match piece {
            XmlEvent::Open(tag) => {
                is_in_it = name.is_empty() && attribute(tag, "name").as_deref() == Some("ActiveTable")
            }
            XmlEvent::Text(text) => name.extend(is_in_it.then_some(text)),
            XmlEvent::Close(_) => is_in_it = false,
        }
        Ok(())
    })?;
    Ok(name)
}

impl Place {
    fn open(&mut self, tag: &BytesStart<'_>) {
        match tag.name().as_ref() {
            "table:table" => {
                self.sheet.name = attribute(tag, "name").unwrap_or_default();
                self.is_sheet_hidden =
                    attribute(tag, "style-name").is_some_and(|style| self.hiding.contains(&style));
                (self.rows_done, self.columns_described) = (0, 0);
            }
            "style:table-properties" if self.hiding.len() < MOST_STYLES => self
                .hiding
                .extend((attribute(tag, "display").as_deref() == Some("false")).then(|| self.style.clone())),
            "table:table-column" if self.columns_described < MOST_COLUMNS => {
                let first = self.columns_described;
                self.columns_described += repeats(tag, "number-columns-repeated").max(1);
                self.sheet
                    .hidden_columns
                    .extend(is_hidden(tag).then_some(first..=self.columns_described - 1));
            }
            "table:table-row" => {
                self.rows = repeats(tag, "number-rows-repeated");
                self.is_hidden = is_hidden(tag);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                (self.columns, self.text) = (repeats(tag, "number-columns-repeated"), String::new());
                self.rows_spanned = repeats(tag, "number-rows-spanned");
                // LibreOffice gives a failed formula a second type, under a prefix of its own.
                let has_type = |kind: &str| {
                    let mut attributes = tag.attributes();
                    attributes
                        .with_checks(false)
                        .flatten()
                        .any(|found| found.key.local_name().as_ref() == "value-type" && found.value == kind)
                };
                (self.is_date, self.is_error) = (has_type("date"), has_type("error"));
                self.spans.clear();
            }
            "style:style" => {
                self.style =
                    attribute(tag, "name").filter(|name| name.len() <= LONGEST_STYLE_NAME).unwrap_or_default()
            }
            "style:text-properties" if self.heights.len() < MOST_STYLES => {
                let own = attribute(tag, "text-position").map(|position| height(&position));
                self.heights.extend(
                    own.filter(|&raised| raised != Height::OnLine).map(|raised| (self.style.clone(), raised)),
                );
            }
            "text:span" if self.spans.len() < MOST_STYLES => {
                let height = attribute(tag, "style-name").and_then(|name| self.heights.get(&name).copied());
                self.spans.push((self.text.len(), height.unwrap_or_default()));
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close_span(&mut self, purpose: Purpose) {
        let raised =
            |span: &(usize, Height)| span.1 != Height::OnLine && self.text.len() <= span.0 + LONGEST_CELL;
        if let Some((first, height)) = self.spans.pop().filter(raised) {
            let run = self.text.split_off(first);
            self.text += &height.written(&run, purpose);
        }
    }

    fn close_cell(&mut self, purpose: Purpose) {
        self.spans.clear();
        let columns = self.columns_done..(self.columns_done + self.columns).min(MOST_COLUMNS);
        let (whole, filled) = (std::mem::take(&mut self.text), !columns.is_empty());
        let text = whole.trim();
        self.columns_done = columns.end;
        if !filled || text.is_empty() {
            return;
        }
        if self.rows_spanned > 1 && self.sheet.merges.len() < MOST_MERGES {
            self.sheet.merges.push((columns.start, self.rows_done + 1..=self.rows_done + self.rows_spanned));
        }
        let text = match (purpose, &text[..text.floor_char_boundary(LONGEST_CELL)]) {
            (Purpose::Items(_), text) if self.is_error => format!("{FAILED_FORMULA}{text}"),
            (Purpose::Items(_), text) if self.is_date => date_as_shown(text),
            (_, text) => text.into(),
        };
        self.cells.push((columns, text));
    }

    fn close_row(&mut self, sheets: &Sheets<'_>) -> Result<()> {
        let (first, filled) =
            (self.sheet.table.rows.len(), if self.cells.is_empty() { 0 } else { self.rows });
        for number in (self.rows_done + 1..).take(filled) {
            for (columns, text) in &self.cells {
                columns.clone().try_for_each(|column| self.sheet.table.add(number, column, text))?;
            }
            sheets.check_room(&self.sheet.table)?;
        }
        self.sheet.table.rows[first..].iter_mut().for_each(|row| row.is_hidden = self.is_hidden);
        (self.rows_done, self.columns_done) = (self.rows_done + self.rows, 0);
        self.cells.clear();
        Ok(())
    }
}

/// `content` is the place of its one file that matters.
pub(super) fn read(
    package: &mut Package<'_>,
    content: usize,
    purpose: Purpose,
    options: &FileDirections,
) -> Result<Table> {
    let open = open_sheet(package)?;
    let (mut sheets, mut place) = (Sheets::new(package, purpose, options), Place::default());
    package.read(content, |piece| {
        match piece {
            _ if sheets.names.len() >= MOST_SHEETS => {}
            XmlEvent::Open(tag) => place.open(tag),
            XmlEvent::Text(text) => place.text.extend((!place.is_in_comment).then_some(text)),
            XmlEvent::Close(name) => match name.as_ref() {
                "office:annotation" => place.is_in_comment = false,
                "table:table-cell" | "table:covered-table-cell" => place.close_cell(purpose),
                "text:span" => place.close_span(purpose),
                "table:table-row" if place.is_sheet_hidden => place.cells.clear(),
                "table:table-row" => place.close_row(&sheets)?,
                "table:table" => {
                    let was_open = place.sheet.name == open || (open.is_empty() && sheets.names.is_empty());
                    place.columns_done = 0;
                    sheets.offer(Sheet { was_open, ..std::mem::take(&mut place.sheet) })?
                }
                _ => {}
            },
        }
        Ok(())
    })?;
    sheets.into_best("ods")
}
