//! Every possible maze with equal chance, slowly: wander, and keep the step that first enters each cell.

use mazepress_base::meter;

use super::{Reached, STEPS_BETWEEN_CHECKS, backtracker, step_limit};
use crate::frozen::Maze;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, mut cell) = Reached::from_random_cell(maze, rng);
    let mut cells_left = maze.len() - 1;
    for step in 0..step_limit(maze, 400).min(100_000_000) {
        if step % STEPS_BETWEEN_CHECKS == 0 {
            meter::check_in();
        }
        if cells_left == 0 {
            return;
        }
        let side = rng.pick_bit(maze.grid.inner(cell));
        let next = maze.grid.across(cell, side);
        if !reached.has(next) {
            reached.add(maze.join(cell, side));
            cells_left -= 1;
        }
        cell = next;
    }
    backtracker::finish(maze, &mut reached, rng);
}
