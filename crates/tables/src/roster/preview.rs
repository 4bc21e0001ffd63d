//! A class list as a table, with what became of each row and column, so that a person can check and correct it.

use mazepress_base::error::Result;
use serde::Serialize;

use super::reading::Reading;
use super::rows::Verdict;
use super::table::Row;
use super::{ClassList, Directions, Known, LeftOut, file};

/// A preview has this many of the first rows, and this many more of those that were left out.
const FIRST_ROWS: usize = 60;
const LATER_ROWS: usize = 5000;
/// A cell is cut at this many bytes.
const LONGEST_CELL: usize = 80;

/// The cells of a class list, and how they were read. Rows and columns count from 1.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RosterTable {
    /// The columns that have anything in them. Each row has a cell for each.
    columns: Vec<usize>,
    /// Null where the list has no header.
    #[schema(required)]
    header_row: Option<usize>,
    /// In the order that they are printed. Empty where they could not be chosen.
    name_columns: Vec<usize>,
    /// Null where the list gives no levels.
    #[schema(required)]
    level_column: Option<usize>,
    /// Whether some pupil's name has anything in brackets or after a dash, which only `keep_notes` prints.
    has_notes: bool,
    /// The sheet of a workbook that was read.
    #[schema(required)]
    sheet: Option<String>,
    /// The sheets that could be read instead, with that one.
    sheets: Vec<String>,
    /// The first 60 rows that are not blank, and up to 5,000 later ones that were left out.
    rows: Vec<RosterRow>,
}

/// One row of a class list.
#[derive(Serialize, utoipa::ToSchema)]
struct RosterRow {
    /// Its number in the file.
    number: usize,
    /// Its text in each of the `columns`, cut short if it is long.
    cells: Vec<String>,
    /// The name that is printed, or that would be if the row were kept.
    #[schema(required)]
    name: Option<String>,
    /// Why the row was left out, in words. Null for a pupil and for the header.
    #[schema(required)]
    left_out: Option<&'static str>,
    #[serde(skip)]
    why: Option<LeftOut>,
}

impl RosterTable {
    /// Says of each of its rows why it was left out.
    pub fn left_out(&self) -> impl Iterator<Item = Option<LeftOut>> {
        self.rows.iter().map(|row| row.why)
    }
}

/// Fails only if the file cannot be opened. A list that cannot be read still has its table.
pub fn preview(
    bytes: &[u8],
    options: &Directions,
    known: &Known,
) -> Result<(RosterTable, Result<ClassList>)> {
    let table = file::open(bytes, options)?;
    let reading = Reading::new(&table, options, known);
    let sound = reading.as_ref().ok();
    let left_out = |index: usize| match sound?.verdicts[index] {
        Verdict::LeftOut(why) => Some(why),
        Verdict::Header | Verdict::Pupil(_) => None,
    };
    let later = (FIRST_ROWS..table.rows.len()).filter(|&index| left_out(index).is_some()).take(LATER_ROWS);
    let shown: Vec<usize> = (0..table.rows.len().min(FIRST_ROWS)).chain(later).collect();
    let filled = shown.iter().flat_map(|&index| &table.rows[index].cells).map(|cell| cell.0);
    let columns: std::collections::BTreeSet<usize> = filled.collect();
    let cut = |row: &Row, column: usize| {
        row.cell(column)[..row.cell(column).floor_char_boundary(LONGEST_CELL)].to_owned()
    };
    let row = |&index: &usize| RosterRow {
        number: table.rows[index].number,
        cells: columns.iter().map(|&column| cut(&table.rows[index], column)).collect(),
        name: sound.map(|reading| reading.naming.name(&table.rows[index])).filter(|name| !name.is_empty()),
        left_out: left_out(index).map(LeftOut::reason),
        why: left_out(index),
    };
    let header =
        sound.map_or_else(|| Some(options.header(&table.rows).ok()??.index), |reading| reading.header);
    let shown = RosterTable {
        columns: columns.iter().map(|column| column + 1).collect(),
        header_row: header.map(|index| table.rows[index].number),
        name_columns: sound
            .iter()
            .flat_map(|reading| reading.naming.columns())
            .map(|column| column + 1)
            .collect(),
        level_column: sound.and_then(|reading| reading.level).map(|column| column + 1),
        has_notes: options.keeps_notes
            || sound.is_some_and(|reading| {
                let is_cut = |(row, name): (&Row, &str)| {
                    reading.naming.notes(row).iter().any(|note| !name.contains(note))
                };
                reading.pupils(&table.rows).any(is_cut)
            }),
        sheet: table.sheet.clone(),
        sheets: table.sheets.clone(),
        rows: shown.iter().map(row).collect(),
    };
    Ok((shown, reading.and_then(|reading| ClassList::of(&table, &reading, known))))
}
