//! The edge of a maze of whole cells on its page, which the markers outside it must keep clear of. Lengths are in points.

use kurbo::Insets;
use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_mazes::frozen::grid::Grid;

use super::Placement;

/// A cell's ink reaches this far from its centre, in corridors.
const CELL_REACH: f64 = 0.62;

pub(super) struct Surround {
    points: Vec<Point>,
    reach: f64,
    area: Rect,
}

impl Surround {
    pub(super) fn new(grid: &Grid, placement: &Placement, gap: f64) -> Self {
        let Placement { transform, scale, area, .. } = *placement;
        // Beside a plain rectangle, no cell can be in the way.
        let border = grid.border().take(if grid.is_block_of_squares() { 0 } else { usize::MAX });
        let points = border.map(|(cell, _)| transform * grid.centre(cell)).collect();
        Self { points, reach: scale * CELL_REACH + gap / 2.0, area }
    }

    /// Moves a box outwards until it is clear of the maze, or meets the edge of its area.
    pub(super) fn cleared(&self, mut rect: Rect, outward: Vec2) -> Rect {
        let padded = |rect: Rect| rect + Insets::uniform(self.reach);
        while self.area.contains_rect(rect + outward)
            && self.points.iter().any(|&at| padded(rect).contains(at))
        {
            rect = rect + outward;
        }
        rect
    }
}
