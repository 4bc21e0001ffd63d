//! How much empty ground there is round each spot of a scene.

use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_base::plane::length;

/// There are this many spots along the longer side.
const SPOTS: f64 = 72.0;

pub(super) struct Space {
    origin: Point,
    step: f64,
    columns: usize,
    /// Each spot has the radius of the largest empty circle there, up to `most`.
    radii: Vec<f64>,
    most: f64,
}

impl Space {
    pub(super) fn new(frame: Rect, most: f64) -> Self {
        let step = frame.size().max_side() / SPOTS;
        let [columns, rows] = [frame.width(), frame.height()].map(|side| (side / step) as usize + 1);
        let mut space = Self { origin: frame.origin(), step, columns, radii: Vec::new(), most };
        let to_edge =
            |at: Point| (at.x - frame.x0).min(frame.x1 - at.x).min(at.y - frame.y0).min(frame.y1 - at.y);
        space.radii = (0..columns * rows).map(|spot| to_edge(space.place(spot)).min(most)).collect();
        space
    }

    fn place(&self, spot: usize) -> Point {
        self.origin + Vec2::new((spot % self.columns) as f64, (spot / self.columns) as f64) * self.step
    }

    pub(super) fn take(&mut self, centre: Point, radius: f64) {
        let (offset, reach) = (centre - self.origin, radius + self.most);
        let span = |along: f64, count: usize| {
            ((along - reach) / self.step) as usize..(((along + reach) / self.step) as usize + 1).min(count)
        };
        for row in span(offset.y, self.radii.len() / self.columns) {
            for column in span(offset.x, self.columns) {
                let apart = length(Vec2::new(column as f64, row as f64) * self.step - offset);
                let known = &mut self.radii[row * self.columns + column];
                *known = known.min(apart - radius);
            }
        }
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = (Point, f64)> {
        self.radii.iter().enumerate().map(|(spot, &radius)| (self.place(spot), radius))
    }

    pub(super) fn emptiest(&self) -> Option<(Point, f64)> {
        let (spot, &radius) = self.radii.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1))?;
        Some((self.place(spot), radius))
    }
}
