//! What a user can say to settle how a class list is read.

use super::columns::{Column, listed};
use super::header::{self, DEEPEST, Header};
use super::table::Row;
use super::vocabulary::key;
use crate::error::{Error, Result, quoted};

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
}

impl RosterOptions {
    /// These are the options' names in job files and queries, each with its help.
    #[cfg(feature = "cli")]
    pub(crate) const HELP: [(&str, &str); 5] = [
        (
            "name_column",
            "The class list's column of names, by its heading or number; repeat it to join several, in order",
        ),
        ("level_column", "The class list's column of levels, by its heading or number, or none"),
        ("header_row", "The row of the class list that has the headings, or 0 for none"),
        (
            "keep_row",
            "A row of the class list to take as a pupil, though it seems not to be one; may be repeated",
        ),
        (
            Self::SWITCH,
            "Print what stands in brackets or after a dash in the class list, as a part of each name",
        ),
    ];
    /// This one of them takes no value.
    #[cfg(feature = "cli")]
    pub(crate) const SWITCH: &str = "keep_notes";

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

    /// Whether it says where anything is.
    pub(super) fn gives_layout(&self) -> bool {
        !self.name_columns.is_empty() || self.level_column.is_some() || self.header_row.is_some()
    }

    /// Sets one of the options in `HELP`, or adds to one that may be repeated. An empty value does nothing.
    #[cfg(feature = "cli")]
    pub(crate) fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        use crate::spec::value::{OptionValue, Whole, optional, strings};
        const LAST_ROW: u32 = 1 << 24;
        if name == Self::SWITCH {
            self.keeps_notes = optional(value).map_err(|error| error.at(name))?.unwrap_or_default();
            return Ok(());
        }
        let row = |text: &str| Whole::<0, LAST_ROW>::read(&text.into()).map(|Whole(row)| row as usize);
        let texts =
            strings(value, if name == "keep_row" { &[','] } else { &[] }).map_err(|error| error.at(name))?;
        for text in texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty()) {
            match name {
                "name_column" => self.add_name_column(text),
                "keep_row" => self.keep_row(row(text).map_err(|error| error.at(name))?),
                "level_column" if self.level_column.is_none() => self.set_level_column(text),
                "header_row" if self.header_row.is_none() => {
                    self.set_header_row(row(text).map_err(|error| error.at(name))?)
                }
                _ => return Err(crate::spec::given_twice(name)),
            };
        }
        Ok(())
    }

    /// Gives the header that was asked for, or the first row that has a heading which was asked for, or else the one
    /// that is found.
    pub(super) fn header(&self, rows: &[Row]) -> Result<Option<Header>> {
        if let Some(number) = self.header_row {
            let index = rows.iter().position(|row| row.number == number);
            if index.is_none() && number > 0 {
                let hint = "Give the number of the row that has the headings, or 0 for none.";
                return Err(
                    Error::invalid(format!("row {number} is blank, or past the end"), hint).at("header_row")
                );
            }
            return Ok(index.map(|index| Header::at(rows, index)));
        }
        let wanted =
            self.name_columns.iter().find(|column| !column.starts_with(|mark: char| mark.is_ascii_digit()));
        let has_it = |row: &Row| {
            wanted.is_some_and(|wanted| row.cells.iter().any(|(_, cell)| key(cell) == key(wanted)))
        };
        let found = header::find(rows);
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
