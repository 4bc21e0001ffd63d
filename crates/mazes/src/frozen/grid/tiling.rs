//! The four tilings: where each slot is, its corners, and what lies beside it.
//!
//! The unit of length is the corridor: a square's side, a hexagon's height, a row of triangles, a ring.

use std::f64::consts::TAU;

use mazepress_base::geom::{Point, Size};
use mazepress_base::keyword::keywords;
use mazepress_base::plane::bearing;

use super::NONE;

keywords!(
/// The shape of a maze's cells.
pub GridKind { Square = "square", Hex = "hex", Triangle = "triangle", Circle = "circle" });

const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// A corner in a tiling's own whole numbers: column and row, or step round and radius.
pub(crate) type Corner = (u32, u32);

/// A full block of slots, in rows from the top left. A circle has `rows` rings round one central slot.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Tiling {
    pub kind: GridKind,
    pub columns: u32,
    pub rows: u32,
}

/// A ring splits its cells when its radius doubles, so they stay 0.8 to 1.6 corridors long.
fn ring_size(ring: u32) -> u32 {
    if ring == 0 { 1 } else { 8 << ring.ilog2() }
}

fn ring_start(ring: u32) -> u64 {
    if ring == 0 {
        return 0;
    }
    let band = 1u128 << ring.ilog2();
    u64::try_from(1 + 8 * (band * band - 1) / 3 + 8 * band * (u128::from(ring) - band)).unwrap_or(u64::MAX)
}

fn ring_and_step(slot: u32) -> (u32, u32) {
    if slot == 0 {
        return (0, 0);
    }
    let band = 1 << (((u64::from(slot) - 1) * 3 / 8 + 1).ilog2() / 2);
    let offset = slot - ring_start(band) as u32;
    (band + offset / ring_size(band), offset % ring_size(band))
}

impl Tiling {
    /// The smallest tiling that covers `size`.
    pub fn covering(kind: GridKind, size: Size) -> Self {
        let count = |length: f64| length.round().max(1.0) as u32;
        let (columns, rows) = match kind {
            GridKind::Square => (count(size.width), count(size.height)),
            GridKind::Hex => (count((size.width * 2.0 * ROOT_3 - 1.0) / 3.0), count(size.height - 0.5)),
            GridKind::Triangle => (count(size.width * ROOT_3 - 1.0).max(2), count(size.height)),
            GridKind::Circle => (count(size.width / 2.0 - 1.0), count(size.width / 2.0 - 1.0)),
        };
        Self { kind, columns, rows }
    }

    pub fn slots(&self) -> u64 {
        match self.kind {
            GridKind::Circle => ring_start(self.rows.saturating_add(1)),
            _ => u64::from(self.columns) * u64::from(self.rows),
        }
    }

    pub(crate) fn most_sides(&self) -> usize {
        [4, 6, 3, 8][self.kind as usize]
    }

    pub fn extent(&self) -> Size {
        let (columns, rows) = (f64::from(self.columns), f64::from(self.rows));
        match self.kind {
            GridKind::Square => Size::new(columns, rows),
            GridKind::Hex => Size::new(
                (3.0 * columns + 1.0) / (2.0 * ROOT_3),
                rows + if self.columns > 1 { 0.5 } else { 0.0 },
            ),
            GridKind::Triangle => Size::new((columns + 1.0) / ROOT_3, rows),
            GridKind::Circle => Size::new(2.0 * rows + 2.0, 2.0 * rows + 2.0),
        }
    }

    /// The least distance between the middles of two corridors.
    pub fn lane(&self) -> f64 {
        [1.0, 0.866, 0.667, 0.82][self.kind as usize]
    }

    /// A circle's cells differ, so it has only a rough one.
    pub(crate) fn slot_area(&self) -> f64 {
        [1.0, ROOT_3 / 2.0, 1.0 / ROOT_3, 1.0][self.kind as usize]
    }

    pub fn column_and_row(&self, slot: u32) -> (u32, u32) {
        (slot % self.columns, slot / self.columns)
    }

    /// Calls `side` for each side, clockwise, with its first corner and the slot across it or `NONE`.
    #[inline(always)]
    pub(crate) fn each_side(&self, slot: u32, mut side: impl FnMut(Corner, u32)) {
        if self.kind == GridKind::Circle {
            return self.each_ring_side(slot, side);
        }
        let (x, y) = self.column_and_row(slot);
        let at = |right: i32, down: i32| {
            let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            if x < self.columns && y < self.rows { y * self.columns + x } else { NONE }
        };
        match self.kind {
            GridKind::Hex => {
                let (left, top, low) = (3 * x, 2 * y + x % 2, (x % 2) as i32);
                side((left + 1, top), at(0, -1));
                side((left + 3, top), at(1, low - 1));
                side((left + 4, top + 1), at(1, low));
                side((left + 3, top + 2), at(0, 1));
                side((left + 1, top + 2), at(-1, low));
                side((left, top + 1), at(-1, low - 1));
            }
            GridKind::Triangle if (x + y) % 2 == 0 => {
                side((x + 1, y), at(1, 0));
                side((x + 2, y + 1), at(0, 1));
                side((x, y + 1), at(-1, 0));
            }
            GridKind::Triangle => {
                side((x, y), at(0, -1));
                side((x + 2, y), at(1, 0));
                side((x + 1, y + 1), at(-1, 0));
            }
            _ => {
                side((x, y), at(0, -1));
                side((x + 1, y), at(1, 0));
                side((x + 1, y + 1), at(0, 1));
                side((x, y + 1), at(-1, 0));
            }
        }
    }

    fn steps_at(&self, radius: u32) -> u32 {
        ring_size(radius.min(self.rows))
    }

    fn each_ring_side(&self, slot: u32, mut side: impl FnMut(Corner, u32)) {
        let (ring, step) = ring_and_step(slot);
        let at = |ring: u32, step: u32| {
            if ring > self.rows { NONE } else { ring_start(ring) as u32 + step % ring_size(ring) }
        };
        let (size, outer_size) = (ring_size(ring), self.steps_at(ring + 1));
        let split = outer_size / size;
        for outer in step * split..(step + 1) * split {
            side((outer, ring + 1), at(ring + 1, outer));
        }
        if ring > 0 {
            side(((step + 1) * split % outer_size, ring + 1), at(ring, step + 1));
            side(((step + 1) % size, ring), at(ring - 1, step * ring_size(ring - 1) / size));
            side((step, ring), at(ring, step + size - 1));
        }
    }

    pub(crate) fn point(&self, (x, y): Corner) -> Point {
        let (across, down) = (f64::from(x), f64::from(y));
        match self.kind {
            GridKind::Square => Point::new(across, down),
            GridKind::Hex => Point::new(across / (2.0 * ROOT_3), down / 2.0),
            GridKind::Triangle => Point::new(across / ROOT_3, down),
            GridKind::Circle => self.hub() + bearing(TAU * across / f64::from(self.steps_at(y))) * down,
        }
    }

    /// The middle of the block, which a circle's arcs turn about.
    pub(crate) fn hub(&self) -> Point {
        (self.extent().to_vec2() / 2.0).to_point()
    }

    pub(crate) fn centroid(&self, slot: u32) -> Point {
        let (x, y) = self.column_and_row(slot);
        let (across, down) = (f64::from(x), f64::from(y));
        match self.kind {
            GridKind::Square => Point::new(across + 0.5, down + 0.5),
            GridKind::Hex => self.point((3 * x + 2, 2 * y + 1 + x % 2)),
            GridKind::Triangle => {
                Point::new((across + 1.0) / ROOT_3, down + f64::from(2 - (x + y) % 2) / 3.0)
            }
            GridKind::Circle if slot == 0 => self.hub(),
            GridKind::Circle => {
                let (ring, step) = ring_and_step(slot);
                let (middle, half) = (f64::from(ring) + 0.5, TAU / f64::from(2 * ring_size(ring)));
                let radius = (middle + 1.0 / (12.0 * middle)) * libm::sin(half) / half;
                self.hub() + bearing(half * f64::from(2 * step + 1)) * radius
            }
        }
    }
}
