//! An xlsx workbook, read cell by cell so that a huge or sparse sheet costs no memory. It is read by hand, because
//! calamine cannot be interrupted, holds every style in memory, and does not say which rows are hidden.

use std::collections::{HashMap, HashSet};

use quick_xml::events::BytesStart;

use super::Purpose;
use super::formats::{self, Format};
use super::package::{Package, Piece, attribute, damaged};
use super::raised::Height;
use super::sheets::{MOST_SHEETS, Sheets};
use crate::error::Result;
use crate::meter::Reservation;
use crate::read::roster::table::{LONGEST_CELL, Table};

/// A workbook's later links and sheets are not looked at.
const MOST_LINKS: usize = 2_000;
/// Holding a shared string costs about this many bytes beyond its text.
const STRING_OVERHEAD: usize = 64;

pub(super) fn read(package: &mut Package<'_>, purpose: Purpose) -> Result<Table> {
    let workbook = links(package, "")?.into_values().find(|link| link.kind == "officeDocument");
    let workbook = workbook.map_or_else(|| "xl/workbook.xml".into(), |link| link.path);
    let (mut links, mut sheets) = (links(package, &workbook)?, Sheets::new(package, purpose));
    let strings = shared_strings(package, &format!("{}sharedStrings.xml", folder_of(&workbook)), purpose)?;
    let styles = format!("{}styles.xml", folder_of(&workbook));
    let formats =
        if matches!(purpose, Purpose::Items(_)) { formats::of_styles(package, &styles)? } else { Vec::new() };
    // Many sheets may name one file, which is read only once.
    let mut done = HashSet::new();
    for (name, id) in visible_sheets(package, &workbook)? {
        let Some(link) =
            links.remove(&id).filter(|link| !link.kind.ends_with("sheet") || link.kind == "worksheet")
        else {
            continue;
        };
        let place = package.find(&link.path).ok_or_else(|| damaged("one of its sheets is missing"))?;
        if done.len() < MOST_SHEETS && done.insert(place) {
            let mut reader = SheetReader {
                strings: &strings.0,
                formats: &formats,
                gathered: Gathered::new(purpose),
                ..SheetReader::default()
            };
            package
                .read(place, |piece| reader.take(piece).and_then(|()| sheets.check_room(&reader.table)))?;
            sheets.offer(name, reader.table);
        }
    }
    Ok(sheets.into_best("xlsx"))
}

struct Link {
    /// This is the last word of its type, such as `worksheet`.
    kind: String,
    path: String,
}

fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

fn each_element(
    package: &mut Package<'_>,
    place: usize,
    name: &str,
    mut visit: impl FnMut(&BytesStart<'_>),
) -> Result<()> {
    let mut seen = 0;
    package.read(place, |piece| {
        if let Piece::Open(tag) = piece
            && tag.local_name().as_ref() == name
            && seen < MOST_LINKS
        {
            seen += 1;
            visit(tag);
        }
        Ok(())
    })
}

/// Gives the links from one file, by their ids. The package's own are those of the empty path.
fn links(package: &mut Package<'_>, path: &str) -> Result<HashMap<String, Link>> {
    let (folder, mut links) = (folder_of(path), HashMap::new());
    let Some(place) = package.find(&format!("{folder}_rels/{}.rels", &path[folder.len()..])) else {
        return Ok(links);
    };
    each_element(package, place, "Relationship", |tag| {
        let [id, kind, target] =
            ["Id", "Type", "Target"].map(|name| cut(&attribute(tag, name).unwrap_or_default()));
        // Some programs repeat the folder in a path that is meant to start from it.
        let within = target.strip_prefix('/').or(Some(&*target).filter(|target| target.starts_with(folder)));
        let path = within.map_or_else(|| format!("{folder}{target}"), String::from);
        links.insert(id, Link { kind: kind.rsplit('/').next().unwrap_or_default().into(), path });
    })?;
    Ok(links)
}

/// Lists the name of each sheet that is not hidden, with the id of its link.
fn visible_sheets(package: &mut Package<'_>, workbook: &str) -> Result<Vec<(String, String)>> {
    let place = package.find(workbook).ok_or_else(|| damaged("this zip holds no workbook"))?;
    let mut sheets = Vec::new();
    each_element(package, place, "sheet", |tag| {
        if attribute(tag, "state").is_none_or(|state| state == "visible") {
            sheets.push(["name", "id"].map(|name| cut(&attribute(tag, name).unwrap_or_default())).into());
        }
    })?;
    Ok(sheets)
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

    fn take(&mut self, piece: &Piece<'_>, element: &str) {
        let (name, tag) = match piece {
            Piece::Open(tag) => (tag.local_name(), Some(tag)),
            Piece::Close(name) => (name.local_name(), None),
            Piece::Text(text) => {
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
        if matches!(piece, Piece::Close(name) if name.local_name().as_ref() == "si") {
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

#[derive(Default)]
struct SheetReader<'a> {
    strings: &'a [Box<str>],
    formats: &'a [Format],
    table: Table,
    /// A row or a cell that gives no place comes after the last.
    row: usize,
    column: usize,
    is_hidden: bool,
    /// This is the type of the cell in hand, if there is one.
    kind: Option<String>,
    style: usize,
    gathered: Gathered,
}

impl SheetReader<'_> {
    fn take(&mut self, piece: Piece<'_>) -> Result<()> {
        if let Some(kind) = &self.kind {
            self.gathered.take(&piece, if matches!(kind.as_str(), "inlineStr" | "is") { "t" } else { "v" });
        }
        match piece {
            Piece::Open(tag) if tag.local_name().as_ref() == "row" => {
                let given = attribute(tag, "r").and_then(|number| number.parse::<u32>().ok());
                (self.row, self.column) = (given.map_or(self.row + 1, |number| number as usize), 0);
                self.is_hidden = matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
            }
            Piece::Open(tag) if tag.local_name().as_ref() == "c" => {
                let given = attribute(tag, "r").and_then(|reference| row_and_column(&reference));
                (self.row, self.column) = given.unwrap_or((self.row, self.column));
                self.kind = Some(attribute(tag, "t").unwrap_or_default());
                self.style = attribute(tag, "s").and_then(|style| style.parse().ok()).unwrap_or(0);
            }
            Piece::Open(tag) if tag.local_name().as_ref() == "is" => {
                (self.kind, self.gathered) = (Some("is".into()), Gathered::new(self.gathered.purpose));
            }
            Piece::Close(name) if name.local_name().as_ref() == "c" => self.close_cell()?,
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let (value, rows) = (self.gathered.finish(), self.table.rows.len());
        let text = match self.kind.take().as_deref() {
            _ if value.is_empty() => value,
            Some("s") => {
                let shared = value.parse().ok().and_then(|place: usize| self.strings.get(place));
                shared.ok_or_else(|| damaged("a cell's text is missing"))?.to_string()
            }
            Some("b") => matches!(value.as_str(), "1" | "true").to_string(),
            // A class list has no formats. Its dates are numbers, and which days they are makes no difference.
            Some("n" | "") => {
                value.parse::<f64>().ok().filter(|number| number.is_finite()).map_or(value, |number| {
                    self.formats
                        .get(self.style)
                        .map_or_else(|| number.to_string(), |format| format.show(number))
                })
            }
            _ => value,
        };
        self.table.add(self.row, self.column, &text)?;
        self.table.rows[rows..].iter_mut().for_each(|row| row.is_hidden = self.is_hidden);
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
