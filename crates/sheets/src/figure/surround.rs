//! The edge of a maze on its page, which the markers outside it must keep clear of. Lengths are in points.

use kurbo::Insets;
use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_base::plane::length;
use mazepress_mazes::frozen::drawing::Role;
use mazepress_mazes::frozen::drawing::rings::segments;
use mazepress_mazes::frozen::grid::Grid;

use super::Placement;

/// A cell's ink reaches this far from its centre, in corridors.
const CELL_REACH: f64 = 0.62;
/// A picture's edge is sampled this often, and its ink reaches this far from the samples.
const STEP: f64 = 4.0;
const INK_REACH: f64 = 5.0;

pub(super) struct Surround {
    points: Vec<Point>,
    reach: f64,
    area: Rect,
    /// A picture may have wide bays and lobes, so a marker goes past all of it that is in its way.
    is_picture: bool,
}

impl Surround {
    pub(super) fn new(grid: &Grid, placement: &Placement, gap: f64) -> Self {
        let Placement { transform, scale, area, .. } = *placement;
        let Some(cut) = &grid.cut else {
            // Beside a plain rectangle, no cell can be in the way.
            let border = grid.border().take(if grid.is_block_of_squares() { 0 } else { usize::MAX });
            let points = border.map(|(cell, _)| transform * grid.centre(cell)).collect();
            return Self { points, reach: scale * CELL_REACH + gap / 2.0, area, is_picture: false };
        };
        let solids = cut.drawing.patches.iter().filter(|patch| patch.role != Role::Tint);
        let rings = cut.drawing.floor.iter().chain(solids.flat_map(|patch| &patch.rings));
        let on_page = transform * cut.transform;
        let points = rings.flat_map(|ring| segments(ring)).flat_map(|ends| {
            let [from, to] = ends.map(|end| on_page * end);
            let steps = (length(to - from) / STEP) as u32 + 1;
            (0..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
        });
        Self { points: points.collect(), reach: INK_REACH.min(gap * 1.6), area, is_picture: true }
    }

    /// Moves a box outwards until it is clear of the maze, or meets the edge of its area.
    pub(super) fn cleared(&self, mut rect: Rect, outward: Vec2) -> Rect {
        let padded = |rect: Rect| rect + Insets::uniform(self.reach);
        if self.is_picture {
            let Rect { x0, y0, x1, y1 } = padded(rect);
            let in_way = self.points.iter().filter(|at| (x0..x1).contains(&at.x));
            let needed = in_way
                .fold(0.0, |most: f64, at| most.max(if outward.y < 0.0 { y1 - at.y } else { at.y - y0 }));
            let room = if outward.y < 0.0 { rect.y0 - self.area.y0 } else { self.area.y1 - rect.y1 };
            return rect + outward * needed.min(room.max(0.0));
        }
        while self.area.contains_rect(rect + outward)
            && self.points.iter().any(|&at| padded(rect).contains(at))
        {
            rect = rect + outward;
        }
        rect
    }
}
