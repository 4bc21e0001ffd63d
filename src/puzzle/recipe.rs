//! Everything that decides a puzzle. Frozen, and never calls `grade`.

use super::Daily;
use super::tile::TileSize;
use crate::carve::{self, Algorithm};
use crate::grid::{End, Tiling};
use crate::keyword::keywords;
use crate::maze::Maze;
use crate::rng::Rng;
use crate::shape::{Board, Shape};

keywords!(Goal { Edge = "edge", Centre = "centre", Farthest = "farthest", Escape = "escape" });

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recipe {
    Maze { tiling: Tiling, shape: Shape, rules: Rules, seed: u32 },
    Daily(Daily),
    Tiles { size: TileSize, seed: u32 },
}

/// How a board is made into a maze. `braid` and `weave` are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rules {
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: u16,
    pub(crate) weave: u16,
    pub(crate) goal: Goal,
}

impl Rules {
    pub(crate) fn build(&self, board: &Board, seed: u32) -> Maze {
        let rng = &mut Rng::new(seed.into());
        let mut maze = Maze::walled(board.grid.clone());
        self.algorithm.carve(&mut maze, rng);
        carve::weave(&mut maze, self.weave, board.doors.middle, rng);
        let (entrance, exit) = (rng.pick(&board.doors.entrances), rng.pick(&board.doors.exits));
        let middle = End { cell: board.doors.middle, door: None };
        (maze.start, maze.goal) = match self.goal {
            Goal::Edge => (entrance, exit),
            Goal::Centre => (entrance, middle),
            Goal::Farthest => (entrance, farthest(&maze, entrance)),
            Goal::Escape => (middle, entrance),
        };
        carve::braid(&mut maze, self.braid, matches!(self.goal, Goal::Centre | Goal::Escape), rng);
        if self.goal == Goal::Farthest && self.braid > 0 {
            maze.goal = farthest(&maze, entrance);
        }
        maze
    }
}

fn farthest(maze: &Maze, from: End) -> End {
    let distances = maze.distances([from.cell]);
    let cell = maze
        .grid
        .cells()
        .filter(|&cell| !maze.is_bridge(cell))
        .max_by_key(|&cell| (distances[cell as usize], cell));
    End { cell: cell.unwrap_or(from.cell), door: None }
}
