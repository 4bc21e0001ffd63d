//! An even texture with many short dead ends: open walls in random order, unless that makes a loop.

use crate::frozen::Maze;
use crate::frozen::grid::sides_in;
use crate::frozen::rng::Rng;
use crate::frozen::sets::Sets;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let grid = maze.grid.clone();
    let mut walls = Vec::new();
    for cell in grid.cells() {
        walls.extend(
            sides_in(grid.inner(cell))
                .filter(|&side| grid.across(cell, side) > cell)
                .map(|side| (cell, side)),
        );
    }
    rng.shuffle(&mut walls);
    let mut pieces = Sets::new(grid.len());
    for (cell, side) in walls {
        if pieces.unite(cell, grid.across(cell, side)) {
            maze.join(cell, side);
        }
    }
}
