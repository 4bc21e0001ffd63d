//! Long straight walls and rooms within rooms: split the space with a wall that has one gap, and repeat.

use crate::frozen::Maze;
use crate::frozen::grid::{EAST, SOUTH};
use crate::frozen::rng::Rng;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let columns = maze.grid.tiling.columns;
    // Each room is its top left cell, its width and its height. All walls stand, so only gaps are made.
    let mut rooms = vec![(0, columns, maze.grid.tiling.rows)];
    while let Some((corner, width, height)) = rooms.pop() {
        if width * height == 1 {
            continue;
        }
        if width > height || (width == height && rng.chance(1, 2)) {
            let left = 1 + rng.below(width - 1);
            maze.join(corner + rng.below(height) * columns + left - 1, EAST);
            rooms.extend([(corner, left, height), (corner + left, width - left, height)]);
        } else {
            let upper = 1 + rng.below(height - 1);
            maze.join(corner + (upper - 1) * columns + rng.below(width), SOUTH);
            rooms.extend([(corner, width, upper), (corner + upper * columns, width, height - upper)]);
        }
    }
}
