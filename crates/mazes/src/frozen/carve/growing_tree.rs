//! Winding corridors with more forks than the backtracker's: grow from the newest cell 85 times in a
//! hundred, and otherwise from any on the list.

use super::Reached;
use crate::frozen::Maze;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, first) = Reached::from_random_cell(maze, rng);
    let mut growing = Vec::with_capacity(maze.len());
    growing.push(first);
    while let Some(&newest) = growing.last() {
        let cell = if rng.chance(85, 100) { newest } else { rng.pick(&growing) };
        match reached.extend(maze, cell, rng) {
            Some(next) => growing.push(next),
            // A spent cell in the middle stays until it is the newest: taking it out would cost a shift.
            None if cell == newest => drop(growing.pop()),
            None => {}
        }
    }
}
