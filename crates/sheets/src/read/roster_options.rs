//! What a user can say to settle how a class list is read.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_tables::roster::Directions;

use super::options::{one_text, row_number, set_of_file};
use crate::locale::Language;
use crate::spec::value::{optional, strings};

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
pub struct RosterOptions(pub(super) Directions);

impl RosterOptions {
    /// Leaves everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a column to the name. Columns are printed in the order that they are added.
    pub fn add_name_column(&mut self, column: impl ToString) -> &mut Self {
        self.0.name_columns.push(column.to_string());
        self
    }

    /// Sets the column of levels. `none` says that there is none.
    pub fn set_level_column(&mut self, column: impl ToString) -> &mut Self {
        self.0.level_column = Some(column.to_string());
        self
    }

    /// Sets the row that has the headings, counting from 1. With 0 the list has no header.
    pub fn set_header_row(&mut self, row: usize) -> &mut Self {
        self.0.header_row = Some(row);
        self
    }

    /// Takes a row as a pupil, though it would be [left out](crate::read::Roster::left_out).
    pub fn keep_row(&mut self, row: usize) -> &mut Self {
        self.0.kept_rows.push(row);
        self
    }

    /// Prints what stands in brackets or after a dash, as a part of each name.
    pub fn set_keep_notes(&mut self, keeps_notes: bool) -> &mut Self {
        self.0.keeps_notes = keeps_notes;
        self
    }

    /// Sets the sheet of a workbook, in place of the one that was open when it was saved.
    pub fn set_sheet(&mut self, name: impl ToString) -> &mut Self {
        self.0.file.sheet = Some(name.to_string());
        self
    }

    /// Sets a text's encoding, by its WHATWG label, such as `macintosh`.
    pub fn set_encoding(&mut self, label: &str) -> Result<&mut Self, Error> {
        self.0.file.set_encoding(label).map(|()| self)
    }

    /// Sets the job's language, which helps to guess an encoding that is not given.
    pub fn set_language(&mut self, language: Language) -> &mut Self {
        self.0.file.language = Some(language.name());
        self
    }

    /// Sets one of the options by its name, or adds to one that may be repeated. An empty value does nothing.
    #[doc(hidden)]
    pub fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        let each = |marks: &[char]| {
            let texts = strings(value, marks).map_err(|error| error.at(name))?;
            Ok::<Vec<String>, Error>(
                texts.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect(),
            )
        };
        match name {
            "keep_notes" => {
                self.0.keeps_notes = optional(value).map_err(|error| error.at(name))?.unwrap_or_default()
            }
            "name_column" => self.0.name_columns.extend(each(&[])?),
            "keep_row" => each(&[','])?
                .iter()
                .try_for_each(|text| row_number(name, text).map(|row| self.0.kept_rows.push(row)))?,
            "level_column" => {
                self.0.level_column =
                    one_text(name, value, self.0.level_column.is_some())?.or(self.0.level_column.take())
            }
            "header_row" => {
                let row =
                    one_text(name, value, self.0.header_row.is_some())?.map(|text| row_number(name, &text));
                self.0.header_row = row.transpose()?.or(self.0.header_row);
            }
            _ => set_of_file(&mut self.0.file, name, value)?,
        }
        Ok(())
    }

    /// Says that the job has another list too, for which the sheet or the encoding may be meant.
    #[doc(hidden)]
    pub fn share(&mut self, is_shared: bool) {
        self.0.file.is_shared = is_shared;
    }

    /// Has these lines of a typed list printed as they stand.
    #[doc(hidden)]
    pub fn set_exact_rows(&mut self, rows: impl Iterator<Item = usize>) {
        self.0.exact_rows = rows.collect();
        self.0.exact_rows.sort_unstable();
    }
}
