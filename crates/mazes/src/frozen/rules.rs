//! How a maze is carved, braided and woven, and where it ends.

use mazepress_base::keyword::keywords;

use super::carve::Algorithm;
use super::grid::End;
use super::rng::Rng;
use super::shape::Board;
use super::{Maze, carve};

keywords!(
    /// Where a maze's finish is. `Escape` starts in the centre and finishes at the edge.
    pub Goal { Edge = "edge", Centre = "centre", Farthest = "farthest", Escape = "escape" }
);

/// How a board is made into a maze. `braid` and `weave` are in thousandths.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub braid: u16,
    pub weave: u16,
    pub goal: Goal,
}

impl Rules {
    pub fn build(&self, board: &Board, seed: u32) -> Maze {
        let rng = &mut Rng::new(seed.into());
        let maze = self.carve(board, rng);
        let (entrance, exit) = (rng.pick(&board.doors.entrances), rng.pick(&board.doors.exits));
        self.finish(maze, board, [entrance, exit], rng)
    }

    /// Gives a perfect maze with no ends.
    pub(super) fn carve(&self, board: &Board, rng: &mut Rng) -> Maze {
        let mut maze = Maze::walled(board.grid.clone());
        self.algorithm.carve(&mut maze, rng);
        carve::weave(&mut maze, self.weave, board.doors.middle, rng);
        maze
    }

    /// Places the ends, and braids round them. Only a goal at the edge uses the exit.
    pub(super) fn finish(
        &self,
        mut maze: Maze,
        board: &Board,
        [entrance, exit]: [End; 2],
        rng: &mut Rng,
    ) -> Maze {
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

pub(super) fn farthest(maze: &Maze, from: End) -> End {
    let distances = maze.distances([from.cell]);
    let cell = maze
        .grid
        .cells()
        .filter(|&cell| !maze.is_bridge(cell))
        .max_by_key(|&cell| (distances[cell as usize], cell));
    End { cell: cell.unwrap_or(from.cell), door: None }
}
