//! Block text, in which every character is a cell and # is a wall.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::grid::{EAST, NORTH, SOUTH, WEST};

use super::found::Found;
use super::row::Row;
use crate::messages::MazeFileError;

pub(super) fn read(rows: &[Row<'_>]) -> Result<Found> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.text.len()).collect();
    widths.sort_unstable();
    let width = widths[widths.len() / 2].max(rows[0].text.len().min(rows[rows.len() - 1].text.len()));
    let mut found = Found::new(width, rows.len(), true, &rows[0])?;
    let is_floor = |x: usize, y: usize| x < width && rows.get(y).is_some_and(|row| row.at(x) != b'#');
    for (y, row) in rows.iter().enumerate() {
        if row.text.len() > width {
            return Err(row.fault(width, MazeFileError::LongerRow { width }));
        }
        for x in (0..width).filter(|&x| is_floor(x, y)) {
            let cell = (y * width + x) as u32;
            found.floor(cell, row, x, "#, a space, ., S or G")?;
            let ways = [
                (NORTH, y == 0),
                (WEST, x == 0),
                (EAST, x + 1 == width || is_floor(x + 1, y)),
                (SOUTH, y + 1 == rows.len() || is_floor(x, y + 1)),
            ];
            ways.into_iter().filter(|way| way.1).for_each(|(side, _)| found.open(cell, side));
        }
    }
    // With both letters given, no gap is needed, so a short row is more likely a mistake than a way out.
    let lettered = found.has_both_letters();
    match rows.iter().find(|row| {
        lettered
            && row.text.len() < width
            && !matches!(row.at(row.text.len().wrapping_sub(1)), b'S' | b'G' | b'E')
    }) {
        Some(row) => Err(row.fault(row.text.len(), MazeFileError::ShorterRow { width })),
        None => Ok(found),
    }
}
