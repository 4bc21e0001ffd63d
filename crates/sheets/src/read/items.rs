//! A file of a teacher's own items, as a job takes them.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::warning::Warning;
use mazepress_tables::items::{Directions, ItemList};

use super::options::{one_text, row_number, set_of_file};
use crate::messages::ValuePhrase;
use crate::spec::Spec;
use crate::spec::value::OwnItems;

/// Settles any doubt about a list of items. A column is given by its heading, or by its number from 1.
///
/// ```
/// use mazepress::{ItemsOptions, Spec};
///
/// let file = b"French,English\nchat,cat\nchien,dog\nvache,cow\npoule,hen\nours,bear\n";
/// let mut spec = Spec::new();
/// spec.set_items_file_with(file, ItemsOptions::new().set_question_column("English").set_answer_column(1))?;
/// assert!(spec.to_json().contains(r#"{"question":"cat","answer":"chat"}"#));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemsOptions(Directions);

impl ItemsOptions {
    /// Leaves everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the column of questions. With `none`, the first two columns are texts that are right and wrong.
    pub fn set_question_column(&mut self, column: impl ToString) -> &mut Self {
        self.0.question_column = Some(column.to_string());
        self
    }

    /// Sets the column of answers.
    pub fn set_answer_column(&mut self, column: impl ToString) -> &mut Self {
        self.0.answer_column = Some(column.to_string());
        self
    }

    /// Sets the row that has the headings, counting from 1. With 0 the list has no header.
    pub fn set_header_row(&mut self, row: usize) -> &mut Self {
        self.0.header_row = Some(row);
        self
    }

    /// Sets the sheet of a workbook, in place of the one that was open when it was saved.
    pub fn set_sheet(&mut self, name: impl ToString) -> &mut Self {
        self.0.file.sheet = Some(name.to_string());
        self
    }

    /// Sets a text's encoding, by its WHATWG label, such as `shift_jis`.
    pub fn set_encoding(&mut self, label: &str) -> Result<&mut Self, Error> {
        self.0.file.set_encoding(label).map(|()| self)
    }

    /// Sets one of the options by its name. An empty value does nothing.
    #[doc(hidden)]
    pub fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        let column = match name {
            "question_column" => &mut self.0.question_column,
            "answer_column" => &mut self.0.answer_column,
            "header_row" => {
                let row =
                    one_text(name, value, self.0.header_row.is_some())?.map(|text| row_number(name, &text));
                self.0.header_row = row.transpose()?.or(self.0.header_row);
                return Ok(());
            }
            _ => return set_of_file(&mut self.0.file, name, value),
        };
        *column = one_text(name, value, column.is_some())?.or(column.take());
        Ok(())
    }

    /// Says that the job has another list too, for which the sheet or the encoding may be meant.
    #[doc(hidden)]
    pub fn share(&mut self, is_shared: bool) {
        self.0.file.is_shared = is_shared;
    }

    /// Asks the other way round, whichever the columns are.
    #[doc(hidden)]
    pub fn swap(&mut self, is_swapped: bool) {
        self.0.is_swapped = is_swapped;
    }
}

/// The items of a file, and how it was read.
pub struct ItemsFile {
    pub items: OwnItems,
    pub warnings: Vec<Warning>,
    /// A workbook gives the name of this sheet, and of each that could be read.
    pub sheets: (Option<String>, Vec<String>),
}

impl ItemsFile {
    pub fn read(bytes: &[u8], options: &ItemsOptions) -> Result<Self> {
        let read = || {
            let ItemList { items, rows, warnings, header_guess, sheets } = ItemList::read(bytes, &options.0)?;
            let items = OwnItems::new(items, rows).map_err(|error| match header_guess {
                Some(guess) => {
                    let hint = error.hint().unwrap_or_default().to_owned();
                    error.with_hint(ValuePhrase::AlsoGuessed { first: hint.into(), second: guess })
                }
                None => error,
            })?;
            Ok(Self { items, warnings, sheets })
        };
        read().map_err(|error: Error| if error.field().is_some() { error } else { error.at("items") })
    }
}

impl Spec {
    /// Sets `items` from the bytes of a text file or a workbook, and says what in it was guessed or not read.
    ///
    /// ```
    /// let mut spec = mazepress::Spec::new();
    /// let warnings = spec.set_items_file(b"Right,Wrong\nship,chip\nshop,sip\n,stop\n")?;
    /// assert!(warnings.is_empty() && spec.to_json().contains(r#"{"text":"chip","right":false}"#));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_items_file(&mut self, bytes: &[u8]) -> Result<Vec<Warning>, Error> {
        self.set_items_file_with(bytes, &ItemsOptions::new())
    }

    /// Like [`set_items_file`](Self::set_items_file), with some of the choices made for it. [`ItemsOptions`] has an example.
    pub fn set_items_file_with(
        &mut self,
        bytes: &[u8],
        options: &ItemsOptions,
    ) -> Result<Vec<Warning>, Error> {
        let mut options = options.clone();
        options.0.file.language = options.0.file.language.or(self.options.language.map(Keyword::name));
        let ItemsFile { items, warnings, .. } = ItemsFile::read(bytes, &options)?;
        self.options.items = Some(items);
        Ok(warnings)
    }
}
