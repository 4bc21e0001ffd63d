//! Micromouse's `.num` format. Each line has a cell's column, its row from the bottom, and a 1 for each of its walls to the
//! north, east, south and west.

use std::collections::BTreeMap;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::statement::Place;

use super::{Lattice, Rewritten};
use crate::messages::MazeFileError;

const SIDES: [&str; 4] = ["north", "east", "south", "west"];
/// A matrix with rows of six digits may begin this many of them differently.
const MOST_BY_CHANCE: usize = 6;

/// Each cell is listed by its column and its row, with the number of its line and its walls.
type Cells = BTreeMap<[usize; 2], (usize, [bool; 4])>;

fn cell(line: &str) -> Option<([usize; 2], [bool; 4])> {
    meter::check_in();
    let numbers = line
        .split([' ', '\t', ','])
        .filter(|number| !number.is_empty())
        .take(7)
        .map(|number| number.parse::<u16>().ok());
    let [x, y, walls @ ..]: [u16; 6] = numbers.collect::<Option<Vec<u16>>>()?.try_into().ok()?;
    walls.iter().all(|&wall| wall < 2).then(|| ([x, y].map(usize::from), walls.map(|wall| wall == 1)))
}

fn as_posts(cells: &Cells) -> Result<Rewritten> {
    let fault =
        |line: usize, error: MazeFileError| Error::from(error).within(Place::Line { line, column: 1 });
    let [columns, rows] = [0, 1].map(|axis| cells.keys().map(|place| place[axis] + 1).max().unwrap_or(0));
    let mut places = (0..columns).flat_map(|x| (0..rows).map(move |y| [x, y]));
    if let Some([x, y]) = places.find(|place| !cells.contains_key(place)) {
        return Err(fault(1, MazeFileError::CellNotListed { x, y }));
    }
    for (&[x, y], (line, walls)) in cells {
        for (side, neighbour) in [[x, y + 1], [x + 1, y]].iter().enumerate() {
            if let Some((other, _)) = cells.get(neighbour).filter(|other| other.1[side + 2] != walls[side]) {
                return Err(fault(
                    *line,
                    MazeFileError::WallsDisagree { other: *other, side: SIDES[side].into() },
                ));
            }
        }
    }
    let has = |x: usize, y: usize, side: usize| cells[&[x, rows - 1 - y]].1[side];
    Lattice {
        columns,
        rows,
        has_wall_above: &|x, y| if y < rows { has(x, y, 0) } else { has(x, y - 1, 2) },
        has_wall_at_left: &|x, y| if x < columns { has(x, y, 3) } else { has(x - 1, y, 1) },
        letter: &|_, _| None,
    }
    .as_posts()
}

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    let listed = (1..)
        .zip(lines)
        .filter_map(|(number, line)| cell(line).map(|(place, walls)| (place, (number, walls))));
    let cells: Cells = listed.collect();
    let has_every_line = cells.len() == lines.iter().filter(|line| !line.trim().is_empty()).count();
    let read = (cells.len() > 1).then(|| as_posts(&cells))?;
    (cells.len() > MOST_BY_CHANCE || (has_every_line && cells.len() > 3 && read.is_ok())).then_some(read)
}
