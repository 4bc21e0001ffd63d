//! What a user can say to settle how a class list is read.

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;

use super::columns::{Column, listed};
use super::header::Header;
use super::table::{Row, place_of_header};
use super::tables::{self, DEEPEST};
use super::vocabulary::key;
use crate::FileDirections;
use crate::messages::RosterError;

/// As a column of levels, this says that there is none.
const NO_COLUMN: &str = "none";
const MOST_NAME_COLUMNS: usize = 10;

/// A column is given by its heading, or by its number from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Directions {
    pub name_columns: Vec<String>,
    pub level_column: Option<String>,
    pub header_row: Option<usize>,
    pub kept_rows: Vec<usize>,
    pub keeps_notes: bool,
    /// The page has had these lines of a typed list as names already, so they are printed as they stand. They are sorted.
    pub exact_rows: Vec<usize>,
    pub file: FileDirections,
}

impl Directions {
    /// Whether it says where anything is.
    pub(super) fn gives_layout(&self) -> bool {
        !self.name_columns.is_empty() || self.level_column.is_some() || self.header_row.is_some()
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
                return Err(RosterError::ColumnTwice { most: MOST_NAME_COLUMNS }.at("name_column"));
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
        Error::from(RosterError::NoSuchColumn { text: Quoted::new(text), columns: listed(columns) })
    })
}
