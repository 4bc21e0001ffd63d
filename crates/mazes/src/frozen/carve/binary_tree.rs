//! A strong diagonal grain and two open edges, so very easy: each cell opens up or to the right.

use crate::frozen::Maze;
use crate::frozen::grid::{EAST, NORTH};
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    for cell in maze.grid.cells() {
        let ways = maze.grid.inner(cell) & (1 << NORTH | 1 << EAST);
        if ways != 0 {
            maze.join(cell, rng.pick_bit(ways));
        }
    }
}
