//! A line of a maze in text, which knows its place in the file.

use mazepress_base::error::Error;
use mazepress_base::excerpt::quoted;
use mazepress_base::statement::Place;

use crate::messages::MazeFileError;

/// A line of the maze, less the indent that all share.
pub(super) struct Row<'a> {
    pub(super) number: usize,
    pub(super) indent: usize,
    pub(super) text: &'a str,
}

impl Row<'_> {
    /// Rows are checked to be ASCII. Editors trim the spaces at their ends.
    pub(super) fn at(&self, column: usize) -> u8 {
        self.text.as_bytes().get(column).map_or(b' ', u8::to_ascii_uppercase)
    }

    pub(super) fn fault(&self, column: usize, error: impl Into<Error>) -> Error {
        error.into().within(Place::Line { line: self.number, column: self.indent + column + 1 })
    }

    pub(super) fn unexpected(&self, column: usize, wanted: &str) -> Error {
        let found = self
            .text
            .chars()
            .nth(column)
            .map_or("the end of the line".into(), |found| quoted(&found.to_string()));
        self.fault(column, MazeFileError::Unexpected { wanted: wanted.into(), found })
    }
}
