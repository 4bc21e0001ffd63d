//! Long corridors and the fewest dead ends: walk until stuck, then go on from the first cell that
//! touches the maze.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Reached;
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (mut reached, mut cell) = Reached::from_random_cell(maze, rng);
    // The heap gives the cell that a scan from the top would find, without the scan.
    let mut touching = BinaryHeap::new();
    loop {
        let ways = reached.ways_on(&maze.grid, cell);
        touching.extend(sides_in(ways).map(|side| Reverse(maze.grid.across(cell, side))));
        if let Some(next) = reached.extend(maze, cell, rng) {
            cell = next;
            continue;
        }
        let hunted = std::iter::from_fn(|| touching.pop()).find(|&Reverse(next)| !reached.has(next));
        let Some(Reverse(next)) = hunted else { return };
        reached.attach(maze, next, rng);
        cell = next;
    }
}
