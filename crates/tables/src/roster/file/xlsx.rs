//! An xlsx workbook, read cell by cell so that a huge or sparse sheet costs no memory. It is read by hand, because
//! calamine cannot be interrupted, holds every style in memory, and does not say which rows are hidden.

use std::collections::{HashMap, HashSet};

use mazepress_base::error::Result;
use mazepress_base::meter::Reservation;
use quick_xml::events::BytesStart;
use ssfmt::DateSystem;

use super::formats::Formats;
use super::package::{Package, XmlEvent, attribute, damaged};
use super::raised::Height;
use super::sheets::{MOST_MERGES, MOST_SHEETS, Sheet, Sheets};
use super::{FAILED_FORMULA, Purpose};
use crate::FileDirections;
use crate::roster::table::{LONGEST_CELL, MOST_COLUMNS, Table};

/// A workbook's later links and sheets are not looked at.
const MOST_LINKS: usize = 2_000;
/// Holding a shared string costs about this many bytes beyond its text.
const STRING_OVERHEAD: usize = 64;

pub(super) fn read(package: &mut Package<'_>, purpose: Purpose, options: &FileDirections) -> Result<Table> {
    let workbook = links(package, "")?.into_values().find(|link| link.kind == "officeDocument");
    let workbook = workbook.map_or_else(|| "xl/workbook.xml".into(), |link| link.path);
    let (mut links, mut sheets) = (links(package, &workbook)?, Sheets::new(package, purpose, options));
    let strings = shared_strings(package, &format!("{}sharedStrings.xml", folder_of(&workbook)), purpose)?;
    let styles = format!("{}styles.xml", folder_of(&workbook));
    // A class list has no formats. Its dates are numbers, and which days they are makes no difference.
    let mut formats = if matches!(purpose, Purpose::Items(_)) {
        Formats::read(package, &styles)?
    } else {
        Formats::default()
    };
    let contents = Contents::read(package, &workbook)?;
    formats.options.date_system =
        if contents.counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    // Many sheets may name one file, which is read only once.
    let mut done = HashSet::new();
    for (sheet, id) in contents.sheets {
        let Some(link) =
            links.remove(&id).filter(|link| !link.kind.ends_with("sheet") || link.kind == "worksheet")
        else {
            continue;
        };
        let place = package.find(&link.path).ok_or_else(|| damaged("one of its sheets is missing"))?;
        if done.len() < MOST_SHEETS && done.insert(place) {
            let mut reader = SheetReader::new(sheet, &strings.0, &formats, purpose);
            package.read(place, |piece| {
                reader.take(piece).and_then(|()| sheets.check_room(&reader.sheet.table))
            })?;
            sheets.offer(reader.sheet)?;
        }
    }
    sheets.into_best("xlsx")
}

struct Link {
    /// This is the last word of its type, such as `worksheet`.
    kind: String,
    path: String,
}

fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// Gives the links from one file, by their ids. The package's own are those of the empty path.
fn links(package: &mut Package<'_>, path: &str) -> Result<HashMap<String, Link>> {
    let (folder, mut links) = (folder_of(path), HashMap::new());
    let Some(place) = package.find(&format!("{folder}_rels/{}.rels", &path[folder.len()..])) else {
        return Ok(links);
    };
    package.read(place, |piece| {
        let XmlEvent::Open(tag) = piece else { return Ok(()) };
        if tag.local_name().as_ref() != "Relationship" || links.len() >= MOST_LINKS {
            return Ok(());
        }
        let [id, kind, target] =
            ["Id", "Type", "Target"].map(|name| cut(&attribute(tag, name).unwrap_or_default()));
        // Some programs repeat the folder in a path that is meant to start from it.
        let within = target.strip_prefix('/').or(Some(&*target).filter(|target| target.starts_with(folder)));
        let path = within.map_or_else(|| format!("{folder}{target}"), String::from);
        links.insert(id, Link { kind: kind.rsplit('/').next().unwrap_or_default().into(), path });
        Ok(())
    })?;
    Ok(links)
}

fn is_on(tag: &BytesStart<'_>, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// What a workbook says of itself.
#[derive(Default)]
struct Contents {
    /// Each sheet that is not hidden is listed, still empty, with the id of its link.
    sheets: Vec<(Sheet, String)>,
    counts_from_1904: bool,
}

impl Contents {
    fn read(package: &mut Package<'_>, workbook: &str) -> Result<Self> {
        let place = package.find(workbook).ok_or_else(|| damaged("this zip holds no workbook"))?;
        let (mut contents, mut open, mut count) = (Self::default(), 0, 0);
        package.read(place, |piece| {
            let XmlEvent::Open(tag) = piece else { return Ok(()) };
            match tag.local_name().as_ref() {
                "workbookPr" => contents.counts_from_1904 |= is_on(tag, "date1904"),
                "workbookView" => {
                    open = attribute(tag, "activeTab").and_then(|tab| tab.parse().ok()).unwrap_or(open)
                }
                "sheet" if count < MOST_LINKS => {
                    let [name, id] =
                        ["name", "id"].map(|name| cut(&attribute(tag, name).unwrap_or_default()));
                    if attribute(tag, "state").is_none_or(|state| state == "visible") {
                        contents
                            .sheets
                            .push((Sheet { name, was_open: count == open, ..Sheet::default() }, id));
                    }
                    count += 1;
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(contents)
    }
}

/// Gives a text as a cell would keep it.
fn cut(text: &str) -> String {
    let text = text.trim();
    text[..text.floor_char_boundary(LONGEST_CELL)].into()
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("_x") {
        let digits = after.get(..5).and_then(|escape| escape.strip_suffix('_'));
        let character = digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        plain.push_str(before);
        match character {
            Some(character) => plain.push(character),
            None => plain.push_str("_x"),
        }
        rest = &after[character.map_or(0, |_| 5)..];
    }
    plain + rest
}

/// The text of a string or a value, gathered from its runs. A guide to how a name is said is left out.
#[derive(Default)]
struct Gathered {
    text: String,
    is_open: bool,
    is_in_guide: bool,
    /// The run in hand begins at this byte of the text.
    run: (usize, Height),
    purpose: Purpose,
}

impl Gathered {
    fn new(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }

    fn take(&mut self, piece: &XmlEvent<'_>, element: &str) {
        let (name, tag) = match piece {
            XmlEvent::Open(tag) => (tag.local_name(), Some(tag)),
            XmlEvent::Close(name) => (name.local_name(), None),
            XmlEvent::Text(text) => {
                return self.text.extend((self.is_open && !self.is_in_guide).then_some(*text));
            }
        };
        match (name.as_ref(), tag) {
            ("rPh", _) => self.is_in_guide = tag.is_some(),
            ("vertAlign", Some(tag)) => {
                self.run = match attribute(tag, "val").as_deref() {
                    Some("superscript") => (self.text.len(), Height::Above),
                    Some("subscript") => (self.text.len(), Height::Below),
                    _ => Default::default(),
                }
            }
            ("r", None) if self.run.1 != Height::OnLine => {
                let (first, height) = std::mem::take(&mut self.run);
                let run = self.text.split_off(first);
                self.text += &height.written(&run, self.purpose);
            }
            (name, _) if name == element => self.is_open = tag.is_some(),
            _ => {}
        }
    }

    fn finish(&mut self) -> String {
        self.run = Default::default();
        unescaped(&cut(&std::mem::take(&mut self.text)))
    }
}

fn shared_strings(
    package: &mut Package<'_>,
    path: &str,
    purpose: Purpose,
) -> Result<(Vec<Box<str>>, Reservation)> {
    let (mut strings, mut memory, mut gathered) =
        (Vec::new(), Reservation::default(), Gathered::new(purpose));
    let Some(place) = package.find(path) else { return Ok((strings, memory)) };
    let mut bytes = 0usize;
    package.read(place, |piece| {
        gathered.take(&piece, "t");
        if matches!(piece, XmlEvent::Close(name) if name.local_name().as_ref() == "si") {
            let text = gathered.finish();
            bytes += text.len() + STRING_OVERHEAD;
            memory.grow_to(bytes.next_multiple_of(1 << 18));
            strings.push(text.into());
        }
        Ok(())
    })?;
    Ok((strings, memory))
}

/// Gives the row, from 1, and the column, from 0, of a reference such as `B7`.
fn row_and_column(reference: &str) -> Option<(usize, usize)> {
    let (letters, digits) = reference.split_at(reference.find(|mark: char| !mark.is_ascii_alphabetic())?);
    let column = letters.bytes().try_fold(0usize, |column, letter| {
        column.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
    });
    Some((digits.parse::<u32>().ok()? as usize, column?.checked_sub(1)?))
}

struct SheetReader<'a> {
    strings: &'a [Box<str>],
    formats: &'a Formats,
    sheet: Sheet,
    /// A row or a cell that gives no place comes after the last.
    row: usize,
    column: usize,
    is_hidden: bool,
    /// This is the type of the cell in hand, if there is one.
    kind: Option<String>,
    style: usize,
    gathered: Gathered,
}

impl<'a> SheetReader<'a> {
    fn new(sheet: Sheet, strings: &'a [Box<str>], formats: &'a Formats, purpose: Purpose) -> Self {
        let gathered = Gathered::new(purpose);
        Self { strings, formats, sheet, row: 0, column: 0, is_hidden: false, kind: None, style: 0, gathered }
    }

    fn note_hidden_columns(&mut self, tag: &BytesStart<'_>) -> Option<()> {
        let [first, last] =
            ["min", "max"].map(|name| attribute(tag, name)?.parse::<usize>().ok()?.checked_sub(1));
        let is_hidden =
            is_on(tag, "hidden") || attribute(tag, "width").is_some_and(|width| width.parse() == Ok(0.0));
        let hidden = &mut self.sheet.hidden_columns;
        hidden.extend((is_hidden && hidden.len() < MOST_COLUMNS).then_some(first?..=last?));
        Some(())
    }

    fn note_merge(&mut self, tag: &BytesStart<'_>) -> Option<()> {
        let range = attribute(tag, "ref").filter(|_| self.sheet.merges.len() < MOST_MERGES)?;
        let [(top, column), (bottom, _)] = range
            .split_once(':')
            .and_then(|(from, to)| Some([row_and_column(from)?, row_and_column(to)?]))?;
        self.sheet.merges.extend((bottom > top).then_some((column, top..=bottom)));
        Some(())
    }

    fn take(&mut self, piece: XmlEvent<'_>) -> Result<()> {
        if let Some(kind) = &self.kind {
            self.gathered.take(&piece, if matches!(kind.as_str(), "inlineStr" | "is") { "t" } else { "v" });
        }
        match piece {
            XmlEvent::Open(tag) if tag.local_name().as_ref() == "row" => {
                let given = attribute(tag, "r").and_then(|number| number.parse::<u32>().ok());
                (self.row, self.column) = (given.map_or(self.row + 1, |number| number as usize), 0);
                self.is_hidden = is_on(tag, "hidden");
            }
            XmlEvent::Open(tag) if tag.local_name().as_ref() == "col" => _ = self.note_hidden_columns(tag),
            XmlEvent::Open(tag) if tag.local_name().as_ref() == "mergeCell" => _ = self.note_merge(tag),
            XmlEvent::Open(tag) if tag.local_name().as_ref() == "c" => {
                let given = attribute(tag, "r").and_then(|reference| row_and_column(&reference));
                (self.row, self.column) = given.unwrap_or((self.row, self.column));
                self.kind = Some(attribute(tag, "t").unwrap_or_default());
                self.style = attribute(tag, "s").and_then(|style| style.parse().ok()).unwrap_or(0);
            }
            XmlEvent::Open(tag) if tag.local_name().as_ref() == "is" => {
                (self.kind, self.gathered) = (Some("is".into()), Gathered::new(self.gathered.purpose));
            }
            XmlEvent::Close(name) if name.local_name().as_ref() == "c" => self.close_cell()?,
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let (value, rows) = (self.gathered.finish(), self.sheet.table.rows.len());
        let text = match self.kind.take().as_deref() {
            _ if value.is_empty() => value,
            Some("s") => {
                let shared = value.parse().ok().and_then(|place: usize| self.strings.get(place));
                shared.ok_or_else(|| damaged("a cell's text is missing"))?.to_string()
            }
            Some("b") => if matches!(value.as_str(), "1" | "true") { "TRUE" } else { "FALSE" }.into(),
            Some("e") if matches!(self.gathered.purpose, Purpose::Items(_)) => {
                format!("{FAILED_FORMULA}{value}")
            }
            Some("n" | "") => {
                let number = value.parse::<f64>().ok().filter(|number| number.is_finite());
                number.map_or(value, |number| self.formats.show(self.style, number))
            }
            _ => value,
        };
        self.sheet.table.add(self.row, self.column, &text)?;
        self.sheet.table.rows[rows..].iter_mut().for_each(|row| row.is_hidden = self.is_hidden);
        self.column = self.column.saturating_add(1);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_and_escapes_are_read_as_excel_writes_them() {
        let places = ["A1", "ab12", "7", "B", "ZZZZZZZZZZZZZZZZZZZZ1"].map(row_and_column);
        assert_eq!(places, [Some((1, 0)), Some((12, 27)), None, None, None]);
        assert_eq!(unescaped("Ada_x000D_ Max_xy _x005F_x0041_"), "Ada\r Max_xy _x0041_");
    }
}
