//! Whether a large picture can stand at a maze's start. It is judged for an upright page, so that no paper changes a maze.

use mazepress_base::plane::{length, unit};

use crate::frozen::Maze;
use crate::roads::PORCH;

/// The room for a maze is this many times as tall as it is wide, and a picture's radius is this share of its width.
const TALLNESS: f64 = 1.1;
const RADIUS: f64 = 0.07;
/// The page's edge may push a picture aside by this share of its radius.
const MOST_PUSH: f64 = 0.5;

/// A door in a narrow bay has no room before it, and nor has one that faces the edge of the page.
pub(super) fn is_cramped_at_start(maze: &Maze) -> bool {
    let (grid, Some(side)) = (&maze.grid, maze.start.door) else { return false };
    let ((gate, outward), width) =
        (grid.gate(maze.start.cell, side), grid.bounds.width().max(grid.bounds.height() / TALLNESS));
    let (radius, middle) = (width * RADIUS, grid.bounds.center().x);
    let wanted = gate + unit(outward) * (PORCH + radius);
    let push = (wanted.x - middle).abs() + radius - width / 2.0;
    push > radius * MOST_PUSH
        || grid.cells().any(|cell| length(grid.centre(cell) - wanted) < radius + PORCH / 2.0)
}
