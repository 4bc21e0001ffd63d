//! Many short dead ends, spreading from one point: add a random cell from the maze's fringe.

use super::Reached;
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, mut cell) = Reached::from_random_cell(maze, rng);
    let mut listed = vec![false; maze.len()];
    let mut fringe = Vec::new();
    loop {
        for side in sides_in(reached.ways_on(&maze.grid, cell)) {
            let next = maze.grid.across(cell, side);
            if !std::mem::replace(&mut listed[next as usize], true) {
                fringe.push(next);
            }
        }
        if fringe.is_empty() {
            return;
        }
        cell = fringe.swap_remove(rng.below(fringe.len() as u32) as usize);
        reached.attach(maze, cell, rng);
    }
}
