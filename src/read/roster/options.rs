//! What a user can say to settle how a class list is read.

use super::columns::{Column, listed};
use super::header::Header;
use super::table::{Row, place_of_header};
use super::tables::{self, DEEPEST};
use super::vocabulary::key;
use crate::error::{Error, Result, quoted};
use crate::locale::Language;
use crate::read::options::FileOptions;

/// As a column of levels, this says that there is none.
const NO_COLUMN: &str = "none";
const MOST_NAME_COLUMNS: usize = 10;

/// Settles any doubt about a class list. A column is given by its heading, or by its number from 1.
///
/// ```
/// use mazepress::{Roster, RosterOptions};
///
/// let file = b"Ada Marsh;Kay Marsh\nBen Okoro;Lou Okoro\n";
/// assert_eq!(Roster::read(file).unwrap_err().code(), "ambiguous_file");
///
/// let roster = Roster::read_with(file, RosterOptions::new().add_name_column(1))?;
/// assert_eq!(roster.pupils().next(), Some(("Ada Marsh", None)));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterOptions {
    name_columns: Vec<String>,
    level_column: Option<String>,
    header_row: Option<usize>,
    pub(super) kept_rows: Vec<usize>,
    pub(super) keeps_notes: bool,
    /// The page has had these lines of a typed list as names already, so they are printed as they stand. They are sorted.
    pub(crate) exact_rows: Vec<usize>,
    pub(crate) file: FileOptions,
}

impl RosterOptions {
    /// Leaves everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a column to the name. Columns are printed in the order that they are added.
    pub fn add_name_column(&mut self, column: impl ToString) -> &mut Self {
        self.name_columns.push(column.to_string());
        self
    }

    /// Sets the column of levels. `none` says that there is none.
    pub fn set_level_column(&mut self, column: impl ToString) -> &mut Self {
        self.level_column = Some(column.to_string());
        self
    }

    /// Sets the row that has the headings, counting from 1. With 0 the list has no header.
    pub fn set_header_row(&mut self, row: usize) -> &mut Self {
        self.header_row = Some(row);
        self
    }

    /// Takes a row as a pupil, though it would be [left out](crate::Roster::left_out).
    pub fn keep_row(&mut self, row: usize) -> &mut Self {
        self.kept_rows.push(row);
        self
    }

    /// Prints what stands in brackets or after a dash, as a part of each name.
    pub fn set_keep_notes(&mut self, keeps_notes: bool) -> &mut Self {
        self.keeps_notes = keeps_notes;
        self
    }

    /// Sets the sheet of a workbook, in place of the one that was open when it was saved.
    pub fn set_sheet(&mut self, name: impl ToString) -> &mut Self {
        self.file.sheet = Some(name.to_string());
        self
    }

    /// Sets a text's encoding, by its WHATWG label, such as `macintosh`.
    pub fn set_encoding(&mut self, label: &str) -> Result<&mut Self, Error> {
        self.file.set_encoding(label).map(|()| self)
    }

    /// Sets the job's language, which helps to guess an encoding that is not given.
    pub fn set_language(&mut self, language: Language) -> &mut Self {
        self.file.language = Some(language);
        self
    }

    /// Whether it says where anything is.
    pub(super) fn gives_layout(&self) -> bool {
        !self.name_columns.is_empty() || self.level_column.is_some() || self.header_row.is_some()
    }

    /// Sets one of the options by its name, or adds to one that may be repeated. An empty value does nothing.
    #[cfg(feature = "cli")]
    pub(crate) fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        use crate::read::options::{one_text, row_number};
        use crate::spec::value::{optional, strings};
        let each = |marks: &[char]| {
            let texts = strings(value, marks).map_err(|error| error.at(name))?;
            Ok::<Vec<String>, Error>(
                texts.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect(),
            )
        };
        match name {
            "keep_notes" => {
                self.keeps_notes = optional(value).map_err(|error| error.at(name))?.unwrap_or_default()
            }
            "name_column" => self.name_columns.extend(each(&[])?),
            "keep_row" => each(&[','])?
                .iter()
                .try_for_each(|text| row_number(name, text).map(|row| self.kept_rows.push(row)))?,
            "level_column" => {
                self.level_column =
                    one_text(name, value, self.level_column.is_some())?.or(self.level_column.take())
            }
            "header_row" => {
                let row =
                    one_text(name, value, self.header_row.is_some())?.map(|text| row_number(name, &text));
                self.header_row = row.transpose()?.or(self.header_row);
            }
            _ => self.file.set(name, value)?,
        }
        Ok(())
    }

    /// Gives the header that was asked for, or the first row that has a heading which was asked for, or else the one
    /// that is found.
    pub(super) fn header(&self, rows: &[Row]) -> Result<Option<Header>> {
        if let Some(number) = self.header_row {
            return Ok(place_of_header(rows, number)?.map(|index| Header::at(rows, index)));
        }
        let wanted =
            self.name_columns.iter().find(|column| !column.starts_with(|mark: char| mark.is_ascii_digit()));
        let has_it = |row: &Row| {
            wanted.is_some_and(|wanted| row.cells.iter().any(|(_, cell)| key(cell) == key(wanted)))
        };
        let found = tables::find(rows);
        if found.as_ref().is_some_and(|found| has_it(&rows[found.index])) {
            return Ok(found.map(|found| Header::at(rows, found.index)));
        }
        Ok(rows.iter().take(DEEPEST).position(has_it).map(|index| Header::at(rows, index)).or(found))
    }

    /// Gives `None` if the columns are left to be worked out. "2,1" is two columns, unless it is one's heading.
    pub(super) fn name_columns(&self, columns: &[Column<'_>]) -> Result<Option<Vec<usize>>> {
        let mut found = Vec::new();
        for text in &self.name_columns {
            let each =
                || text.split(',').take(MOST_NAME_COLUMNS + 1).map(|piece| find(piece, columns)).collect();
            found.extend(
                find(text, columns)
                    .map(|column| vec![column])
                    .or_else(|_| each())
                    .map_err(|error: Error| error.at("name_column"))?,
            );
            if found.len() > MOST_NAME_COLUMNS
                || (1..found.len()).any(|index| found[..index].contains(&found[index]))
            {
                let hint = format!("Give each column once, and at most {MOST_NAME_COLUMNS}.");
                return Err(
                    Error::conflict("a column is given twice, or there are too many", hint).at("name_column")
                );
            }
        }
        Ok((!found.is_empty()).then_some(found))
    }

    /// Gives `None` if it is left to be worked out, and `Some(None)` if there is to be none.
    pub(super) fn level_column(&self, columns: &[Column<'_>]) -> Result<Option<Option<usize>>> {
        let column =
            |text: &String| if key(text) == NO_COLUMN { Ok(None) } else { find(text, columns).map(Some) };
        self.level_column.as_ref().map(column).transpose().map_err(|error| error.at("level_column"))
    }
}

fn find(text: &str, columns: &[Column<'_>]) -> Result<usize> {
    let number = text.trim().parse::<usize>().ok();
    let by_number = || columns.iter().find(|column| Some(column.index + 1) == number);
    let by_heading =
        || columns.iter().find(|column| !column.title.is_empty() && key(column.title) == key(text));
    by_number().or_else(by_heading).map(|column| column.index).ok_or_else(|| {
        Error::invalid(
            format!("there is no column {}", quoted(text)),
            format!("The columns are {}.", listed(columns)),
        )
    })
}
