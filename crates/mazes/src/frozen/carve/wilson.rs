//! Every possible maze with equal chance: walk from each new cell until the maze is met, erasing loops.

use mazepress_base::meter;

use super::{Reached, STEPS_BETWEEN_CHECKS, backtracker, step_limit};
use crate::frozen::Maze;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, _) = Reached::from_random_cell(maze, rng);
    let mut steps_left = step_limit(maze, 100);
    // Keeping only the last way out of each cell erases the loops.
    let mut way_out = vec![0; maze.len()];
    for first in maze.grid.cells() {
        let mut cell = first;
        while !reached.has(cell) {
            if steps_left == 0 {
                return backtracker::finish(maze, &mut reached, rng);
            }
            steps_left -= 1;
            if steps_left.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                meter::check_in();
            }
            way_out[cell as usize] = rng.pick_bit(maze.grid.inner(cell));
            cell = maze.grid.across(cell, way_out[cell as usize]);
        }
        cell = first;
        while !reached.has(cell) {
            cell = maze.join(reached.add(cell), way_out[cell as usize]);
        }
    }
}
