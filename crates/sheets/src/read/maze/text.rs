//! Finds a maze among the lines of a text, in one of the two plain forms: posts, or blocks of #.

use std::ops::RangeInclusive;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::statement::Place;

use super::found::{Found, MOST_CELLS, too_large};
use super::row::Row;
use super::{blocks, posts};
use crate::messages::MazeFileError;

/// The lists of rows take at most this many bytes for each.
const ROW_BYTES: usize = 80;

/// Whether a line is mostly `marks`, with at least two of `key`.
fn is_mostly(line: &str, marks: &str, key: &str) -> bool {
    let count = |set: &str| line.chars().filter(|&mark| set.contains(mark)).count();
    count(key) >= 2 && count(marks) * 10 >= line.chars().filter(|mark| !mark.is_whitespace()).count() * 7
}

fn is_posts(line: &str) -> bool {
    is_mostly(line, "oO+-", "oO+")
}

fn is_blocks(line: &str) -> bool {
    is_mostly(line, "#.SGEsge", "#")
        || (line.contains('#') && line.trim_matches(|mark| "#. SGE".contains(mark)).is_empty())
}

/// Gives the lines of the maze, and whether it is of blocks. A title may stand above it, and a note below it.
fn locate(text: &str) -> Option<(RangeInclusive<usize>, bool)> {
    let lines = || text.lines().map(str::trim_end).inspect(|_| meter::check_in());
    let mut first = lines().position(|line| is_posts(line) || is_blocks(line))?;
    let blocks = lines().nth(first).is_some_and(is_blocks);
    let belongs = |line: &str| {
        if blocks { is_blocks(line) } else { is_posts(line) || line.trim_start().starts_with('|') }
    };
    let mut last =
        lines().enumerate().filter(|(_, line)| belongs(line)).last().map_or(first, |(index, _)| index);
    if blocks {
        // Rows of open floor at the top or the bottom have no # to be known by.
        let is_floor =
            |line: &&str| !line.is_empty() && line.trim_matches(|mark| ". SGE".contains(mark)).is_empty();
        last += lines().skip(last + 1).take_while(is_floor).count();
        first -= lines().take(first).fold(0, |run, line| if is_floor(&line) { run + 1 } else { 0 });
    }
    Some((first..=last, blocks))
}

pub(super) fn read(text: &str) -> Result<Found> {
    let (place, blocks) = locate(text)
        .ok_or_else(|| Error::from(MazeFileError::NoMaze).within(Place::Line { line: 1, column: 1 }))?;
    let (first, last) = place.into_inner();
    if last - first > 4 * MOST_CELLS {
        return Err(too_large());
    }
    let body = || {
        text.lines().map(str::trim_end).inspect(|_| meter::check_in()).enumerate().take(last + 1).skip(first)
    };
    let indents = body()
        .filter(|(_, line)| !line.is_empty())
        .map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len());
    let indent = indents.min().unwrap_or(0);
    let _memory = meter::reserve((last - first + 1) * ROW_BYTES);
    let mut rows: Vec<Row<'_>> = Vec::new();
    for ((index, line), untrimmed) in body().zip(text.lines().skip(first)) {
        let row = Row { number: index + 1, indent, text: line.get(indent..).unwrap_or_default() };
        if let Some(column) = row.text.find(|mark: char| !mark.is_ascii()) {
            return Err(row.unexpected(column, "a wall, a space or a letter"));
        }
        // A blank line is nothing, unless it is all that lies between two rows of posts.
        if !blocks
            && rows.len() % 2 == 1
            && is_posts(line)
            && rows.last().is_some_and(|last| last.number + 1 < row.number)
        {
            rows.push(Row { text: "", ..row });
        }
        let spaces = rows.first().and_then(|top| untrimmed.get(indent..indent + top.text.len()));
        if !line.is_empty() {
            rows.push(row);
        } else if let Some(text) = spaces.filter(|_| blocks) {
            rows.push(Row { text, ..row });
        }
    }
    if blocks { blocks::read(&rows) } else { posts::read(&rows) }
}
