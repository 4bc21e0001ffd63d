//! A class list, as teachers really have them.

mod cells;
mod columns;
mod delimited;
mod header;
mod workbook;

use crate::error::{Error, Result, quoted};
use crate::limits::{Limits, MOST_SHEETS};
use crate::spec::Pupil;
use crate::spec::value::Text;
use crate::warning::{Warning, WarningKind};

/// No class list has names further right than this, and it bounds what a file can make us hold.
const MOST_COLUMNS: usize = 200;
const MOST_ROWS: usize = MOST_SHEETS as usize + 100;

/// A row that is not blank. Its cells are trimmed, and only the filled ones are kept, by column.
struct Row {
    /// From 1, as a spreadsheet shows it.
    number: usize,
    cells: Vec<(usize, String)>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.iter().find(|cell| cell.0 == column).map_or("", |cell| &cell.1)
    }
}

/// Rows, built up cell by cell in reading order.
#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    bytes: usize,
    /// Whether commas part the cells, so that "Smith, John" has been cut in two.
    by_commas: bool,
    /// What kind of file it was, in words.
    source: String,
}

impl Table {
    fn add(&mut self, number: usize, column: usize, text: &str) -> Result<()> {
        let text = text.trim();
        if text.is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row { number, cells: Vec::new() });
        }
        // Enough of an overlong name is kept for it to be refused.
        let text = &text[..text.floor_char_boundary(1000)];
        self.bytes += text.len() + 48;
        if self.rows.len() > MOST_ROWS || self.bytes > 2 * Limits::FILE_BYTES {
            return Err(Error::over_limit(
                "the list is over the limit of 100,000 rows or 64 MiB of cells",
                "Split it, or keep only the names and levels.",
            ));
        }
        self.rows.last_mut().into_iter().for_each(|row| row.cells.push((column, text.to_owned())));
        Ok(())
    }
}

/// Pupils read from a plain list, a CSV file, or an xlsx or ods workbook.
///
/// ```
/// let roster = mazepress::Roster::read(b"Surname;First name;Level\nLovelace;Ada;2\n")?;
/// assert_eq!(roster.pupils().collect::<Vec<_>>(), [("Ada Lovelace", Some("easy"))]);
/// mazepress::Spec::new().add_pupils(roster.pupils())?;
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster {
    pupils: Vec<Pupil>,
    warnings: Vec<Warning>,
    summary: String,
}

impl Roster {
    /// Works out the kind of file, its encoding and its columns. An error names the row at fault.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        crate::decode::check_size(bytes)
            .and_then(|()| Self::from_table(workbook::read(bytes).unwrap_or_else(|| delimited::read(bytes))?))
            .map_err(|error| error.at("roster"))
    }

    fn from_table(mut table: Table) -> Result<Self> {
        columns::stand_upright(&mut table);
        let layout = columns::Layout::of(&table);
        let (mut pupils, mut left_out) = (Vec::new(), layout.titles.clone());
        for row in &table.rows[layout.first_pupil..] {
            let in_row = |error: Error| error.within(format!("row {}", row.number));
            let Some(name) = layout.name(row) else {
                left_out.push(row.number);
                continue;
            };
            let level = layout.level.map(|column| row.cell(column)).filter(|level| !level.is_empty());
            let unknown = |level: &str, cause: Error| {
                Error::invalid(
                    format!("{} is not a level", quoted(level)),
                    format!(
                        "{} A level may also be 1 to 7, or blank. If that column means something else, give it another heading.",
                        cause.hint().unwrap_or_default()
                    ),
                )
            };
            let preset = level
                .map(|level| cells::level(level).map_err(|cause| in_row(unknown(level, cause))))
                .transpose()?;
            pupils.push(Pupil { name: Text::new(&name).map_err(in_row)?.0, preset });
        }
        pupils.retain(|pupil| !pupil.name.is_empty());
        if pupils.is_empty() {
            return Err(Error::bad_file(
                "there are no names in this file",
                "Put one pupil in each row, in a column headed Name.",
            ));
        }
        let mut warnings = Vec::new();
        if !left_out.is_empty() {
            let rows: Vec<String> = left_out
                .iter()
                .take(10)
                .map(usize::to_string)
                .chain((left_out.len() > 10).then(|| "…".into()))
                .collect();
            let message = format!(
                "{} {} did not seem to name a pupil, and was left out",
                if rows.len() == 1 { "row" } else { "each of rows" },
                rows.join(", ")
            );
            warnings.push(Warning::new(WarningKind::RowSkipped, "roster", message));
        }
        warnings
            .extend(layout.doubt.iter().map(|doubt| Warning::new(WarningKind::RosterGuess, "roster", doubt)));
        let summary = format!(
            "{} pupil{} from {}; {}",
            pupils.len(),
            if pupils.len() == 1 { "" } else { "s" },
            table.source,
            layout.description
        );
        Ok(Self { pupils, warnings, summary })
    }

    /// Each name as it will be printed, with the name of that pupil's preset if the file gave one.
    pub fn pupils(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.pupils
            .iter()
            .map(|pupil| (pupil.name.as_str(), pupil.preset.as_ref().map(|preset| preset.name.as_str())))
    }

    /// Rows that were left out, and guesses that a person should check.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// How the file was read, in one line.
    pub fn summary(&self) -> &str {
        &self.summary
    }
}
