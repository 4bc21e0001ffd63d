//! xlsx and ods workbooks, read cell by cell so that a huge or sparse sheet costs no memory.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Reader as _, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{MOST_COLUMNS, Table, header};
use crate::error::{Error, Result, quoted};

const MOST_UNPACKED: u64 = 100 << 20;
const MOST_SHEETS: usize = 50;

fn damaged(cause: impl Display) -> Error {
    Error::bad_file(format!("the workbook cannot be read: {cause}"), "Save it again as xlsx, ods or CSV.")
}

/// `None` if the bytes are not a workbook.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Table>> {
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Some(Err(Error::bad_file(
            "this is an old Office file, or one with a password",
            "Save it as xlsx or CSV, with no password.",
        )));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| read_zip(bytes))
}

fn read_zip(bytes: &[u8]) -> Result<Table> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Measured by unpacking, since the sizes that a zip declares may be false.
    let mut left = MOST_UNPACKED + 1;
    for index in 0..archive.len() {
        left -= io::copy(&mut archive.by_index(index).map_err(damaged)?.take(left), &mut io::sink())
            .map_err(damaged)?;
        if left == 0 {
            return Err(Error::over_limit(
                "the workbook unpacks to more than the limit of 100 MiB",
                "Save only the sheet of names, as CSV.",
            ));
        }
    }
    let mut choice = Choice::default();
    let kind = if let Ok(content) = archive.by_name("content.xml") {
        read_ods(BufReader::new(content), &mut choice).map(|()| "ods")?
    } else {
        read_xlsx(bytes, &mut choice).map(|()| "xlsx")?
    };
    let (name, table) = choice.best.unwrap_or_default();
    let others = if choice.filled > 1 {
        format!(", one of {} with something in them", choice.filled)
    } else {
        String::new()
    };
    Ok(Table { source: format!("the {kind} sheet {}{others}", quoted(&name)), ..table })
}

/// The first sheet with a column of names, or else the first with anything in it.
#[derive(Default)]
struct Choice {
    best: Option<(String, Table)>,
    filled: usize,
}

impl Choice {
    fn offer(&mut self, name: String, table: Table) {
        let has_header = |table: &Table| header::find(&table.rows).is_some();
        if !table.rows.is_empty() {
            self.filled += 1;
            if self.best.as_ref().is_none_or(|(_, best)| !has_header(best) && has_header(&table)) {
                self.best = Some((name, table));
            }
        }
    }
}

fn read_xlsx(bytes: &[u8], choice: &mut Choice) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    for name in visible.take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let (mut cells, mut table) =
            (workbook.worksheet_cells_reader(&name).map_err(damaged)?, Table::default());
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            match cell.get_value() {
                calamine::DataRef::SharedString(text) => {
                    table.add(row as usize + 1, column as usize, text)?
                }
                value => {
                    table.add(row as usize + 1, column as usize, &Data::from(value.clone()).to_string())?
                }
            }
        }
        choice.offer(name, table);
    }
    Ok(())
}

/// By hand, because calamine expands an ods sheet's repeated cells in memory: a few hundred bytes can
/// ask it for gigabytes.
fn read_ods(content: impl io::BufRead, choice: &mut Choice) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let attribute = |tag: &BytesStart<'_>, name: &str| {
        tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned())
    };
    let repeats = |tag: &BytesStart<'_>, name: &str| {
        attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count as usize)
    };
    let (mut buffer, mut name, mut table) = (Vec::new(), String::new(), Table::default());
    let (mut number, mut rows, mut columns) = (1usize, 1, 1);
    let (mut cells, mut text, mut in_comment) = (Vec::<String>::new(), String::new(), false);
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => (name, number) = (attribute(&tag, "table:name").unwrap_or_default(), 1),
                "table:table-row" => rows = repeats(&tag, "table:number-rows-repeated"),
                "table:table-cell" | "table:covered-table-cell" => {
                    (columns, text) = (repeats(&tag, "table:number-columns-repeated"), String::new())
                }
                "office:annotation" => in_comment = true,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(piece) if !in_comment => text.push_str(&piece),
            Event::GeneralRef(entity) if !in_comment => {
                text.push_str(&quick_xml::escape::unescape(&format!("&{};", &*entity)).map_err(damaged)?)
            }
            Event::End(tag) => match tag.name().as_ref() {
                "office:annotation" => in_comment = false,
                "table:table-cell" | "table:covered-table-cell" => {
                    let text = text.trim();
                    cells.resize(
                        (cells.len() + columns).min(MOST_COLUMNS),
                        text[..text.floor_char_boundary(1000)].to_owned(),
                    );
                }
                "table:table-row" => {
                    for repeat in 0..if cells.iter().all(String::is_empty) { 0 } else { rows } {
                        cells
                            .iter()
                            .enumerate()
                            .try_for_each(|(column, cell)| table.add(number + repeat, column, cell))?;
                    }
                    number += rows;
                    cells.clear();
                }
                "table:table" if choice.filled == MOST_SHEETS => return Ok(()),
                "table:table" => choice.offer(std::mem::take(&mut name), std::mem::take(&mut table)),
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}
