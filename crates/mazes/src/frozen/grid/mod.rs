//! Cells and their sides: one graph for every tiling and shape.

mod cut;
mod doors;
mod mesh;
mod tiling;

use std::sync::OnceLock;

pub(crate) use cut::Placement;
pub use cut::{ARROW_ROOM, Cut};
pub use doors::{Doors, End, Flow};
use mazepress_base::geom::{BezPath, Point, Rect, Vec2};
use mazepress_base::plane::{turned, unit};
pub use mesh::Line;
pub(crate) use mesh::Mesh;
pub use tiling::{GridKind, Tiling};

/// What lies across a border side.
pub const NONE: u32 = u32::MAX;

/// The sides of a square cell.
pub const NORTH: u8 = 0;
pub const EAST: u8 = 1;
pub const SOUTH: u8 = 2;
pub const WEST: u8 = 3;

/// The members of a set of sides, which is a byte with one bit for each.
#[inline]
pub fn sides_in(mut set: u8) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let side = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        side
    })
}

/// The slots of a tiling that a shape keeps, numbered in order as cells. Sides run clockwise.
pub struct Grid {
    pub tiling: Tiling,
    /// The box round the cells, in corridors.
    pub bounds: Rect,
    /// Holes that are part of the picture, to be drawn solid.
    pub inlay: BezPath,
    /// A grid that is cut to a smooth drawing has cells of many shapes, which this describes.
    pub cut: Option<Box<Cut>>,
    /// In a full block of squares, what each side adds to a cell's number. A sum beats a table in a large maze.
    steps: Option<[u32; 4]>,
    stride: usize,
    slots: Vec<u32>,
    across: Vec<u32>,
    facing: Vec<u8>,
    side_counts: Vec<u8>,
    inner: Vec<u8>,
    centres: OnceLock<Vec<Point>>,
    /// Only a grid that is cut or bent lists the middle of each side, and the way out there.
    gates: Vec<(Point, Vec2)>,
    mesh: OnceLock<Mesh>,
}

impl Grid {
    pub fn full(tiling: Tiling) -> Self {
        let steps = (tiling.kind == GridKind::Square)
            .then(|| [tiling.columns.wrapping_neg(), 1, tiling.columns, u32::MAX]);
        Self { steps, ..Self::link(tiling, (0..tiling.slots() as u32).collect(), |slot| slot) }
    }

    /// The slots for which `keep` is true.
    pub(crate) fn partial(tiling: Tiling, keep: &[bool]) -> Self {
        let slots: Vec<u32> = (0..keep.len() as u32).filter(|&slot| keep[slot as usize]).collect();
        let mut cells = vec![NONE; keep.len()];
        for (cell, &slot) in slots.iter().enumerate() {
            cells[slot as usize] = cell as u32;
        }
        let mut grid = Self::link(tiling, slots, |slot| cells.get(slot as usize).copied().unwrap_or(NONE));
        let corners = grid.border().map(|(cell, side)| grid.side_ends(cell, side).0);
        grid.bounds =
            corners.map(|at| Rect::from_points(at, at)).reduce(|a, b| a.union(b)).unwrap_or_default();
        grid
    }

    /// Gives the same graph with its cells moved. `gate` says where the way between two of them now passes.
    pub(crate) fn bent(
        &self,
        bounds: Rect,
        centres: Vec<Point>,
        gate: impl Fn(u32, u32) -> Option<Point>,
    ) -> Self {
        let sides = self.cells().flat_map(|cell| (0..self.stride as u8).map(move |side| (cell, side)));
        let moved = |(cell, side)| {
            (gate(cell, self.across(cell, side)).unwrap_or(centres[cell as usize]), self.gate(cell, side).1)
        };
        let cell_at = |slot: u32| self.slots.binary_search(&slot).map_or(NONE, |cell| cell as u32);
        let gates = sides.map(moved).collect();
        Self {
            bounds,
            centres: centres.into(),
            gates,
            ..Self::link(self.tiling, self.slots.clone(), cell_at)
        }
    }

    fn link(tiling: Tiling, slots: Vec<u32>, cell_at: impl Fn(u32) -> u32) -> Self {
        let stride = tiling.most_sides();
        let mut grid = Self::unlinked(tiling, slots, stride);
        let Self { slots, across, facing, side_counts, inner, .. } = &mut grid;
        // A square's sides face their opposites, so they need no table.
        *facing = vec![0; if tiling.kind == GridKind::Square { 0 } else { across.len() }];
        for (cell, &slot) in slots.iter().enumerate() {
            let mut side = 0;
            tiling.each_side(
                slot,
                #[inline(always)]
                |_, beside| {
                    let other = cell_at(beside);
                    across[cell * stride + side] = other;
                    inner[cell] |= u8::from(other != NONE) << side;
                    if (other as usize) < cell && !facing.is_empty() {
                        let theirs = other as usize * stride;
                        let back =
                            across[theirs..][..stride].iter().position(|&c| c as usize == cell).unwrap_or(0);
                        facing[cell * stride + side] = back as u8;
                        facing[theirs + back] = side as u8;
                    }
                    side += 1;
                },
            );
            side_counts[cell] = side as u8;
        }
        grid
    }

    fn unlinked(tiling: Tiling, slots: Vec<u32>, stride: usize) -> Self {
        Self {
            tiling,
            bounds: tiling.extent().to_rect(),
            inlay: BezPath::new(),
            cut: None,
            steps: None,
            stride,
            across: vec![NONE; slots.len() * stride],
            facing: Vec::new(),
            side_counts: vec![0; slots.len()],
            inner: vec![0; slots.len()],
            slots,
            centres: OnceLock::new(),
            gates: Vec::new(),
            mesh: OnceLock::new(),
        }
    }

    #[expect(clippy::len_without_is_empty, reason = "It always has a cell.")]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn cells(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }

    pub fn is_block_of_squares(&self) -> bool {
        self.is_full() && self.tiling.kind == GridKind::Square
    }

    pub fn is_full(&self) -> bool {
        self.len() as u64 == self.tiling.slots()
    }

    #[inline]
    pub fn side_count(&self, cell: u32) -> u8 {
        self.side_counts[cell as usize]
    }

    /// The set of sides that have a cell across them.
    #[inline]
    pub fn inner(&self, cell: u32) -> u8 {
        self.inner[cell as usize]
    }

    /// The place of a side in tables that have an entry for each.
    #[inline]
    pub(crate) fn side_index(&self, cell: u32, side: u8) -> usize {
        cell as usize * self.stride + usize::from(side)
    }

    #[inline]
    pub fn across(&self, cell: u32, side: u8) -> u32 {
        self.across[self.side_index(cell, side)]
    }

    /// The same as `across`, for a side that is known to have a cell there.
    #[inline]
    pub(crate) fn neighbour(&self, cell: u32, side: u8) -> u32 {
        match &self.steps {
            Some(steps) => cell.wrapping_add(steps[usize::from(side & 3)]),
            None => self.across(cell, side),
        }
    }

    /// The set of sides whose cells have a 1 in `flags`, which has one more entry, a 0, for the outside.
    #[inline(always)]
    pub(crate) fn sides_flagged(&self, cell: u32, flags: &[u8]) -> u8 {
        let add = |set: u8, next: u32| set << 1 | flags[(flags.len() - 1).min(next as usize)];
        match &self.steps {
            Some(steps) => {
                steps.iter().rev().map(|&step| cell.wrapping_add(step)).fold(0, add) & self.inner(cell)
            }
            None => self.around(cell).iter().rev().copied().fold(0, add),
        }
    }

    /// What lies across each side in turn.
    #[inline]
    pub fn around(&self, cell: u32) -> &[u32] {
        &self.across[self.side_index(cell, 0)..][..self.stride]
    }

    /// The same side, as the cell across it numbers it.
    #[inline]
    pub fn facing(&self, cell: u32, side: u8) -> u8 {
        if self.facing.is_empty() { side ^ 2 } else { self.facing[self.side_index(cell, side)] }
    }

    pub(crate) fn is_on_border(&self, cell: u32) -> bool {
        match &self.cut {
            Some(cut) => cut.cells[cell as usize].is_on_border,
            None => self.inner(cell).count_ones() < self.side_count(cell).into(),
        }
    }

    /// Whether a tunnel could pass under a square cell, either way.
    pub fn can_be_bridge(&self, cell: u32) -> bool {
        let is_square_on = |side: u8| {
            let (next, (gate, outward)) = (self.across(cell, side), self.gate(cell, side));
            [gate, self.centre(next)].iter().all(|&at| (at - self.centre(cell)).cross(outward).abs() < 1e-9)
                && self.facing(cell, side) == side ^ 2
                && !self.around(next).contains(&self.across(cell, side ^ 2))
        };
        self.inner(cell) == 0b1111
            && self
                .cut
                .as_ref()
                .is_none_or(|cut| cut.cells[cell as usize].is_plain && (0..4).all(is_square_on))
    }

    pub fn border(&self) -> impl Iterator<Item = (u32, u8)> + '_ {
        self.cells().flat_map(|cell| {
            let all = u8::MAX >> (8 - self.side_count(cell));
            sides_in(all & !self.inner(cell)).map(move |side| (cell, side))
        })
    }

    /// The walls that stand in any perfect maze here. The number of such mazes grows exponentially with it.
    pub fn spare_walls(&self) -> usize {
        let sides: usize = self.inner.iter().map(|set| set.count_ones() as usize).sum();
        (sides / 2 + 1).saturating_sub(self.len())
    }

    pub fn column_and_row(&self, cell: u32) -> (u32, u32) {
        self.tiling.column_and_row(self.slots[cell as usize])
    }

    #[inline]
    pub fn centres(&self) -> &[Point] {
        self.centres.get_or_init(|| self.cells().map(|cell| self.centroid(cell)).collect())
    }

    fn centroid(&self, cell: u32) -> Point {
        let known = self.centres.get().map(|centres| centres[cell as usize]);
        known.unwrap_or_else(|| self.tiling.centroid(self.slots[cell as usize]))
    }

    #[inline]
    pub fn centre(&self, cell: u32) -> Point {
        self.centres()[cell as usize]
    }

    fn corners(&self, cell: u32) -> [tiling::Corner; 8] {
        let (mut corners, mut count) = ([(0, 0); 8], 0);
        self.tiling.each_side(self.slots[cell as usize], |corner, _| {
            corners[count] = corner;
            count += 1;
        });
        corners
    }

    /// A side's two corners, clockwise. A cut grid's sides have none.
    pub fn side_ends(&self, cell: u32, side: u8) -> (Point, Point) {
        let corners = self.corners(cell);
        let point = |side: u8| self.tiling.point(corners[usize::from(side % self.side_count(cell))]);
        (point(side), point(side + 1))
    }

    /// The middle of a side, and the direction out of the cell there.
    pub fn gate(&self, cell: u32, side: u8) -> (Point, Vec2) {
        if let Some(&listed) = self.gates.get(self.side_index(cell, side)) {
            return listed;
        }
        let (from, to) = self.side_ends(cell, side);
        (self.along(from, to, 0.5), -turned(unit(to - from)))
    }

    /// The centre of the arc between two neighbouring corners, where the side is not straight.
    pub fn arc_centre(&self, from: Point, to: Point) -> Option<Point> {
        let hub = (self.tiling.kind == GridKind::Circle).then(|| self.tiling.hub())?;
        (((from - hub).hypot2() - (to - hub).hypot2()).abs() < 1e-3).then_some(hub)
    }

    /// The point part of the way along the side between two corners.
    pub fn along(&self, from: Point, to: Point, share: f64) -> Point {
        let straight = from.lerp(to, share);
        self.arc_centre(from, to)
            .map_or(straight, |hub| hub + unit(straight - hub) * mazepress_base::plane::length(from - hub))
    }

    pub fn mesh(&self) -> &Mesh {
        self.mesh.get_or_init(|| Mesh::new(self))
    }
}

#[cfg(test)]
mod tests {
    use mazepress_base::keyword::Keyword;

    use super::*;

    #[test]
    fn neighbours_share_their_corners_and_sides_run_clockwise() {
        for &kind in GridKind::ALL {
            let grid = Grid::full(Tiling { kind, columns: 6, rows: 9 });
            for cell in grid.cells() {
                for side in 0..grid.side_count(cell) {
                    let (middle, outward) = grid.gate(cell, side);
                    assert!((middle - grid.centre(cell)).dot(outward) > 0.3, "{kind:?} {cell} {side}");
                    let (other, back) = (grid.across(cell, side), grid.facing(cell, side));
                    if other != NONE {
                        let (from, to) = grid.side_ends(cell, side);
                        assert_eq!(grid.across(other, back), cell);
                        assert_eq!(grid.side_ends(other, back), (to, from), "{kind:?} {cell} {side}");
                    }
                }
            }
        }
    }
}
