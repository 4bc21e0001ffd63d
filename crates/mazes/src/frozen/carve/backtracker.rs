//! Long winding corridors with few dead ends: walk at random, and back up only when stuck.

use super::Reached;
use crate::frozen::Maze;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, first) = Reached::from_random_cell(maze, rng);
    grow(maze, &mut reached, vec![first], rng);
}

/// Finishes a maze that another carver began.
pub(super) fn finish(maze: &mut Maze, reached: &mut Reached, rng: &mut Rng) {
    let trail = maze.grid.cells().filter(|&cell| reached.has(cell)).collect();
    grow(maze, reached, trail, rng);
}

fn grow(maze: &mut Maze, reached: &mut Reached, mut trail: Vec<u32>, rng: &mut Rng) {
    while let Some(mut cell) = trail.pop() {
        while let ways @ 1.. = reached.ways_on(&maze.grid, cell) {
            // A cell whose last way is being taken need not be come back to. That is a toss-up, so there is no branch.
            let kept = trail.len() + usize::from(ways & (ways - 1) != 0);
            trail.push(cell);
            trail.truncate(kept);
            cell = reached.add(maze.join(cell, rng.pick_bit(ways)));
        }
    }
}
