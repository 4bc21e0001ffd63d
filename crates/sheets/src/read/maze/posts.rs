//! The micromouse format: posts of o or +, joined by dashes and bars, with cells of any width.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::grid::{EAST, NORTH, SOUTH, WEST};

use super::found::Found;
use super::row::Row;
use crate::messages::MazeFileError;

/// Posts are this far apart, unless the first row shows otherwise.
const USUAL_PITCH: usize = 4;

pub(super) fn pitch(top: &str) -> usize {
    top.char_indices()
        .skip(1)
        .find(|(_, mark)| "oO+".contains(*mark))
        .map(|(offset, _)| offset)
        .filter(|&pitch| pitch > 1)
        .unwrap_or(USUAL_PITCH)
}

struct Reader {
    found: Found,
    columns: usize,
    rows: usize,
    pitch: usize,
}

impl Reader {
    /// A letter in a gap of the border belongs to the cell inside it.
    fn cell(&self, x: usize, y: usize) -> u32 {
        (y.min(self.rows - 1) * self.columns + x.min(self.columns - 1)) as u32
    }

    /// Reads the posts and the walls above row `y`.
    fn posts(&mut self, row: &Row<'_>, y: usize) -> Result<()> {
        for x in 0..=self.columns {
            let left = self.pitch * x;
            if !matches!(row.at(left), b'O' | b'+') {
                return Err(row.unexpected(left, "a post, o or +"));
            }
            let between = left + 1..if x == self.columns { left } else { left + self.pitch };
            if row.at(left + 1) == b'-' || between.is_empty() {
                between.clone().find(|&column| row.at(column) != b'-').map_or(Ok(()), |column| {
                    Err(row.unexpected(column, "dashes or spaces from post to post"))
                })?;
                continue;
            }
            for column in between.filter(|&column| row.at(column) != b' ') {
                if y > 0 && y < self.rows {
                    return Err(row.unexpected(column, "dashes or spaces from post to post"));
                }
                self.found.floor(self.cell(x, y), row, column, "dashes or spaces from post to post")?;
            }
            self.found.open(self.cell(x, y.saturating_sub(1)), if y == 0 { NORTH } else { SOUTH });
        }
        Ok(())
    }

    /// Reads the cells of row `y`, and the walls between them.
    fn cells(&mut self, row: &Row<'_>, y: usize) -> Result<()> {
        for x in 0..=self.columns {
            let (left, is_border) = (self.pitch * x, x == 0 || x == self.columns);
            if row.at(left) != b'|' {
                if !is_border && row.at(left) != b' ' {
                    return Err(row.unexpected(left, "| or a space"));
                }
                self.found.floor(self.cell(x, y), row, left, "| or a space")?;
                self.found.open(self.cell(x.saturating_sub(1), y), if x == 0 { WEST } else { EAST });
            }
            for column in (left + 1..left + self.pitch).filter(|_| x < self.columns) {
                self.found.floor(self.cell(x, y), row, column, "a space, S or G")?;
            }
        }
        Ok(())
    }
}

pub(super) fn read(lines: &[Row<'_>]) -> Result<Found> {
    let pitch = pitch(lines[0].text);
    let (columns, rows) =
        (lines[0].text.len().saturating_sub(1).div_ceil(pitch).max(1), (lines.len() / 2).max(1));
    let mut reader = Reader { found: Found::new(columns, rows, false, &lines[0])?, columns, rows, pitch };
    for (index, line) in lines.iter().enumerate() {
        if index % 2 == 0 { reader.posts(line, index / 2) } else { reader.cells(line, index / 2) }?;
        if line.text.len() > pitch * columns + 1 {
            return Err(line.fault(pitch * columns + 1, MazeFileError::LongerThanFirstRow));
        }
    }
    if lines.len() < 3 || lines.len().is_multiple_of(2) {
        let after = Row { number: lines[lines.len() - 1].number + 1, ..lines[0] };
        return Err(after.fault(0, MazeFileError::NoLastPosts));
    }
    Ok(reader.found)
}
