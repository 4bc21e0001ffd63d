//! The cut-out tile puzzle; docs/contributor/tile-puzzle.md has its rules.

mod open_up;
mod plant;
mod play;
mod replay;
mod search;

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::keywords;
pub use replay::Played;
pub(crate) use replay::replay;

use crate::frozen::rng::Rng;

keywords!(
/// The size of the cut-out tile puzzle.
pub TileSize { Small = "small", Medium = "medium", Large = "large", Full = "full" });

impl TileSize {
    #[doc(hidden)]
    pub fn tokens(self) -> usize {
        [2, 3, 4, 4][self as usize]
    }

    #[doc(hidden)]
    pub fn tiles(self) -> usize {
        [3, 5, 7, 10][self as usize]
    }

    #[doc(hidden)]
    pub fn moves(self) -> usize {
        6 * (self.tiles() - 1) + 3
    }

    fn least_deep_choices(self) -> usize {
        [1, 4, 8, 10][self as usize]
    }
}

keywords!(Action { Stairs = "stairs", North = "north", East = "east", Search = "search", South = "south", West = "west" });

impl Action {
    /// The action of a move, counting from 0.
    pub fn at(step: usize) -> Self {
        <Self as mazepress_base::keyword::Keyword>::ALL[step % 6]
    }

    /// The way that it slides a token, in quarter turns clockwise from north.
    fn heading(self) -> Option<usize> {
        [None, Some(0), Some(1), None, Some(2), Some(3)][self as usize]
    }
}

/// A cell of a tile: four times its row, plus its column.
pub type Cell = u8;
/// A cell on the table, from the top left of the first tile.
pub type Spot = [i32; 2];

/// Where the north, east, south and west doors can stand. A quarter turn takes each to the next.
pub const DOOR_CELLS: [Cell; 4] = [2, 11, 13, 4];
pub const ENTRY: usize = 2;

pub fn column_and_row(cell: Cell) -> Spot {
    [i32::from(cell % 4), i32::from(cell / 4)]
}

/// The cell that this one becomes when its tile is turned clockwise.
fn turn_cell(cell: Cell, turns: usize) -> Cell {
    (0..turns % 4).fold(cell, |cell, _| cell % 4 * 4 + 3 - cell / 4)
}

/// The next cell of the same tile.
fn beside(cell: Cell, heading: usize) -> Option<Cell> {
    match heading {
        0 => cell.checked_sub(4),
        1 => (cell % 4 < 3).then_some(cell + 1),
        2 => (cell < 12).then_some(cell + 4),
        _ => (!cell.is_multiple_of(4)).then(|| cell - 1),
    }
}

/// A tile in its own frame. Each pair has its lower cell first.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub doors: [bool; 4],
    pub walls: Vec<[Cell; 2]>,
    pub stairs: Vec<[Cell; 2]>,
    pub triangles: Vec<Cell>,
    pub squares: Vec<Cell>,
}

fn pair(first: Cell, second: Cell) -> [Cell; 2] {
    [first.min(second), first.max(second)]
}

/// Whether a staircase spans a diagonal or a knight's step, and neither crosses nor meets another.
fn has_room_for_stairs<'a>(ends: [Cell; 2], mut others: impl Iterator<Item = &'a [Cell; 2]>) -> bool {
    let [from, to] = ends.map(column_and_row);
    let side_of =
        |[a, b]: [Spot; 2], c: Spot| ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum();
    let straddles = |line: [Spot; 2], [c, d]: [Spot; 2]| side_of(line, c) * side_of(line, d) < 0;
    matches!(((to[0] - from[0]) * (to[1] - from[1])).abs(), 1 | 2)
        && others.all(|other| {
            let line = other.map(column_and_row);
            !(other.contains(&ends[0])
                || other.contains(&ends[1])
                || (straddles([from, to], line) && straddles(line, [from, to])))
        })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub token: usize,
    /// For a search, where the token stands.
    pub to: Spot,
}

#[derive(Clone, Debug)]
pub struct TilePuzzle {
    /// Cells of the first tile.
    pub tokens: Vec<Cell>,
    pub tiles: Vec<Tile>,
    pub solution: Vec<Move>,
    pub deep_choices: usize,
}

const ATTEMPTS: usize = 200_000;

impl TilePuzzle {
    /// The puzzle of a seed, proved to have one solution, and that solution as it plays out.
    pub fn generate(size: TileSize, seed: u32) -> Result<(Self, Played)> {
        let rng = &mut Rng::new(u64::from(seed) << 8 | size as u64);
        let failed = |fault: &str| Error::internal(format!("a tile puzzle failed verification: {fault}"));
        let puzzle = (0..ATTEMPTS)
            .find_map(|_| {
                let puzzle = open_up::open_up(plant::plant(size, rng)?, rng)?;
                (puzzle.deep_choices >= size.least_deep_choices()).then_some(puzzle)
            })
            .ok_or_else(|| failed("none was found"))?;
        if search::count_solutions(&puzzle, 2) != Some(1) {
            return Err(failed("it does not have exactly one solution"));
        }
        let played = replay(&puzzle, &puzzle.solution).map_err(failed)?;
        Ok((puzzle, played))
    }
}

#[cfg(test)]
mod second_solver;
#[cfg(test)]
mod tests;
