//! One corridor along the top, and no dead end that points up: make runs along each row, and open each
//! run upwards once.

use crate::frozen::Maze;
use crate::frozen::grid::{EAST, NORTH};
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let columns = maze.grid.tiling.columns;
    let mut run_start = columns;
    for cell in maze.grid.cells() {
        let (top_row, row_end) = (cell < columns, (cell + 1) % columns == 0);
        if !row_end && (top_row || rng.chance(1, 2)) {
            maze.join(cell, EAST);
        } else if !top_row {
            maze.join(run_start + rng.below(cell + 1 - run_start), NORTH);
            run_start = cell + 1;
        }
    }
}
