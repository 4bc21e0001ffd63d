//! Where a drawing lies on the lattice that cuts it.

use mazepress_base::geom::{Affine, Size, Vec2};

use crate::frozen::grid::{GridKind, Tiling};

/// The lattice reaches at least this many of its repeats past the drawing.
const MARGIN: f64 = 1.0;
/// A drawing that stretches becomes at most this many times as long as it is broad.
const LONGEST_STRETCH: f64 = 4.0;

/// A search tries several placements, and a code holds the one that suited its picture best.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Placement {
    /// The drawing's longer side is this many steps of a corridor short of the most that would fit.
    pub shrink: u8,
    /// Its middle lies right of a slot's middle, and below it, by these steps of the lattice's repeat.
    pub shift: [u8; 2],
}

impl Placement {
    pub const BITS: u32 = 4;
    pub(crate) const STEPS: u8 = 1 << Self::BITS;

    /// Gives a drawing's size in corridors. With no proportions of its own, it takes the tiling's.
    pub fn size(self, tiling: Tiling, proportions: Option<Size>) -> Size {
        let extent = tiling.extent();
        let longest = extent.min_side() * LONGEST_STRETCH;
        let natural = proportions.unwrap_or(Size::new(extent.width.min(longest), extent.height.min(longest)));
        let fitted = natural.max_side() * (extent.width / natural.width).min(extent.height / natural.height);
        natural
            * ((fitted - f64::from(self.shrink) / f64::from(Self::STEPS)).max(fitted / 2.0)
                / natural.max_side())
    }

    /// Gives a lattice with room for a drawing of `size`, and the transform that lays the drawing on it.
    pub(super) fn lay(self, kind: GridKind, own: Size, size: Size) -> (Tiling, Affine) {
        let block = |columns, rows| Tiling { kind, columns, rows };
        // Two columns and two rows repeat on every grid, though one of each may repeat already.
        let repeat = block(3, 3).centroid(8) - block(3, 3).centroid(0);
        let [columns, rows] = [size.width / repeat.x, size.height / repeat.y]
            .map(|repeats| 2 * (repeats / 2.0 + MARGIN).ceil() as u32);
        let lattice = block(2 * columns + 3, 2 * rows + 3);
        let least_repeat = match kind {
            GridKind::Hex => Vec2::new(repeat.x, repeat.y / 2.0),
            GridKind::Triangle => repeat,
            GridKind::Square | GridKind::Circle => repeat / 2.0,
        };
        let [right, down] = self.shift.map(|steps| f64::from(steps) / f64::from(Self::STEPS));
        let middle = lattice.centroid(rows * lattice.columns + columns)
            + Vec2::new(least_repeat.x * right, least_repeat.y * down);
        let corner = middle - size.to_vec2() / 2.0;
        (
            lattice,
            Affine::new([size.width / own.width, 0.0, 0.0, size.height / own.height, corner.x, corner.y]),
        )
    }
}
