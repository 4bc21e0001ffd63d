//! What a user can say to settle how a list of items is read.

use crate::error::{Error, Result};
use crate::read::options::FileOptions;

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
pub struct ItemsOptions {
    pub(super) question_column: Option<String>,
    pub(super) answer_column: Option<String>,
    pub(super) header_row: Option<usize>,
    /// The page asks the other way round without knowing the columns.
    pub(crate) is_swapped: bool,
    pub(crate) file: FileOptions,
}

impl ItemsOptions {
    /// Leaves everything to be worked out.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the column of questions. With `none`, the first two columns are texts that are right and wrong.
    pub fn set_question_column(&mut self, column: impl ToString) -> &mut Self {
        self.question_column = Some(column.to_string());
        self
    }

    /// Sets the column of answers.
    pub fn set_answer_column(&mut self, column: impl ToString) -> &mut Self {
        self.answer_column = Some(column.to_string());
        self
    }

    /// Sets the row that has the headings, counting from 1. With 0 the list has no header.
    pub fn set_header_row(&mut self, row: usize) -> &mut Self {
        self.header_row = Some(row);
        self
    }

    /// Sets the sheet of a workbook, in place of the one that was open when it was saved.
    pub fn set_sheet(&mut self, name: impl ToString) -> &mut Self {
        self.file.sheet = Some(name.to_string());
        self
    }

    /// Sets a text's encoding, by its WHATWG label, such as `shift_jis`.
    pub fn set_encoding(&mut self, label: &str) -> Result<&mut Self, Error> {
        self.file.set_encoding(label).map(|()| self)
    }

    /// Sets one of the options by its name. An empty value does nothing.
    #[cfg(feature = "cli")]
    pub(crate) fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        use crate::read::options::{one_text, row_number};
        let column = match name {
            "question_column" => &mut self.question_column,
            "answer_column" => &mut self.answer_column,
            "header_row" => {
                let row =
                    one_text(name, value, self.header_row.is_some())?.map(|text| row_number(name, &text));
                self.header_row = row.transpose()?.or(self.header_row);
                return Ok(());
            }
            _ => return self.file.set(name, value),
        };
        *column = one_text(name, value, column.is_some())?.or(column.take());
        Ok(())
    }
}
