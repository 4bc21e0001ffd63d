//! An xlsx workbook, read cell by cell so that a huge or sparse sheet costs no memory.

use std::io::{BufReader, Cursor};

use calamine::{Data, Reader as _, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::sheets::{Archive, MOST_SHEETS, Sheets, attribute, damaged};
use crate::error::Result;
use crate::read::roster::table::Table;

pub(super) fn read(bytes: &[u8], archive: &mut Archive<'_>) -> Result<Table> {
    let mut sheets = Sheets::default();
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
        sheets.offer(name, table);
    }
    let (name, mut table) = sheets.into_best("xlsx");
    if let Some(path) = path_of_sheet(archive, &name)? {
        mark_hidden_rows(archive, &path, &mut table)?;
    }
    Ok(table)
}

/// Calls `visit` with each element of this name in one of the workbook's files, if it has that file.
fn each_element(
    archive: &mut Archive<'_>,
    path: &str,
    name: &str,
    mut visit: impl FnMut(&BytesStart<'_>),
) -> Result<()> {
    let Ok(file) = archive.by_name(path) else { return Ok(()) };
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(file)), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn path_of_sheet(archive: &mut Archive<'_>, name: &str) -> Result<Option<String>> {
    let (mut id, mut target) = (None, None);
    each_element(archive, "xl/workbook.xml", "sheet", |tag| {
        if attribute(tag, "name").as_deref() == Some(name) {
            let link = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == "id");
            id = link.map(|link| link.value.into_owned());
        }
    })?;
    each_element(archive, "xl/_rels/workbook.xml.rels", "Relationship", |tag| {
        if id.is_some() && attribute(tag, "Id") == id {
            target = attribute(tag, "Target");
        }
    })?;
    Ok(target.map(|target| target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from)))
}

/// calamine does not say which rows are hidden, whether by hand or by a filter.
fn mark_hidden_rows(archive: &mut Archive<'_>, path: &str, table: &mut Table) -> Result<()> {
    let mut number = 0usize;
    each_element(archive, path, "row", |tag| {
        number = attribute(tag, "r").and_then(|given| given.parse().ok()).unwrap_or(number.saturating_add(1));
        if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
            && let Ok(index) = table.rows.binary_search_by_key(&number, |row| row.number)
        {
            table.rows[index].is_hidden = true;
        }
    })
}
