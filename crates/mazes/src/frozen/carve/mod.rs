//! Carvers, each of which turns a walled grid into a perfect maze; then weaving and braiding.
//!
//! A printed code replays these draw for draw. A changed carver needs a new name at the end of
//! the list.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod braid;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod tour;
mod weave;
mod wilson;

pub(crate) use braid::braid;
use mazepress_base::keyword::keywords;
pub(crate) use weave::weave;

use crate::frozen::Maze;
use crate::frozen::grid::Grid;
use crate::frozen::rng::Rng;

keywords!(
/// How the passages are carved.
pub Algorithm {
    Backtracker = "backtracker",
    HuntAndKill = "hunt-and-kill",
    GrowingTree = "growing-tree",
    Prim = "prim",
    Kruskal = "kruskal",
    Wilson = "wilson",
    AldousBroder = "aldous-broder",
    Eller = "eller",
    Sidewinder = "sidewinder",
    BinaryTree = "binary-tree",
    Division = "division",
});

impl Algorithm {
    /// Whether it works only on a full rectangle of squares.
    #[doc(hidden)]
    pub fn needs_rows(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division)
    }

    /// Roughly its work for each cell, where the backtracker's is one.
    pub(crate) fn cost(self) -> usize {
        match self {
            Self::AldousBroder => 20,
            Self::Wilson => 3,
            _ => 1,
        }
    }

    #[doc(hidden)]
    pub fn carve(self, maze: &mut Maze, rng: &mut Rng) {
        let carve = match self {
            Self::Backtracker => backtracker::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::GrowingTree => growing_tree::carve,
            Self::Prim => prim::carve,
            Self::Kruskal => kruskal::carve,
            Self::Wilson => wilson::carve,
            Self::AldousBroder => aldous_broder::carve,
            Self::Eller => eller::carve,
            Self::Sidewinder => sidewinder::carve,
            Self::BinaryTree => binary_tree::carve,
            Self::Division => division::carve,
        };
        carve(maze, rng);
    }
}

/// The cells that are part of the maze so far.
struct Reached {
    /// One entry for each cell, and a last one that stands for the outside.
    fresh: Vec<u8>,
}

impl Reached {
    /// Only one cell, chosen at random.
    fn from_random_cell(maze: &Maze, rng: &mut Rng) -> (Self, u32) {
        let first = rng.below(maze.len() as u32);
        let mut fresh = vec![1; maze.len() + 1];
        (fresh[first as usize], fresh[maze.len()]) = (0, 0);
        (Self { fresh }, first)
    }

    fn has(&self, cell: u32) -> bool {
        self.fresh[cell as usize] == 0
    }

    fn add(&mut self, cell: u32) -> u32 {
        self.fresh[cell as usize] = 0;
        cell
    }

    /// The set of sides that lead to cells not yet reached.
    #[inline(always)]
    fn ways_on(&self, grid: &Grid, cell: u32) -> u8 {
        grid.sides_flagged(cell, &self.fresh)
    }

    /// Opens a passage from `cell` to a random cell not yet reached, if it has one beside it.
    #[inline(always)]
    fn extend(&mut self, maze: &mut Maze, cell: u32, rng: &mut Rng) -> Option<u32> {
        let ways = self.ways_on(&maze.grid, cell);
        if ways == 0 { None } else { Some(self.add(maze.join(cell, rng.pick_bit(ways)))) }
    }

    /// Joins `cell` to a random neighbour that is in the maze already.
    fn attach(&mut self, maze: &mut Maze, cell: u32, rng: &mut Rng) {
        let ways = maze.grid.inner(cell) & !self.ways_on(&maze.grid, cell);
        maze.join(cell, rng.pick_bit(ways));
        self.add(cell);
    }
}

/// A random walk checks in after this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

/// A random walk on a long thin grid takes quadratic time, so each has a limit, past which the
/// backtracker finishes the maze.
fn step_limit(maze: &Maze, steps_per_cell: u64) -> u64 {
    maze.len() as u64 * steps_per_cell + 100_000
}

#[cfg(test)]
mod tests;
