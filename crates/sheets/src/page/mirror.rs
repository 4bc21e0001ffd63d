//! Pages are planned from left to right. For a language that runs the other way, each box is then reflected.

use mazepress_base::geom::Rect;
use mazepress_render::draw::Align;

use super::Setup;

/// This holds the sum of a space's left and right edges, if it is mirrored.
#[derive(Clone, Copy)]
pub(crate) struct Mirror(Option<f64>);

impl Mirror {
    pub(crate) fn of(setup: &Setup, width: f64) -> Self {
        Self(setup.language.is_right_to_left().then_some(width))
    }

    pub(crate) fn within(setup: &Setup, frame: Rect) -> Self {
        Self::of(setup, frame.x0 + frame.x1)
    }

    /// Gives the left edge of something that was planned to begin at `left`.
    pub(crate) fn left(self, left: f64, width: f64) -> f64 {
        self.0.map_or(left, |sum| sum - left - width)
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        self.0.map_or(rect, |sum| Rect { x0: sum - rect.x1, x1: sum - rect.x0, ..rect })
    }

    pub(crate) fn align(self) -> Align {
        self.0.map_or(Align::Left, |_| Align::Right)
    }
}
