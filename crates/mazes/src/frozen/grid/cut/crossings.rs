//! Follows the floor's edge through the lattice, and notes where it crosses the slots' sides.
//!
//! Points are snapped to whole numbers, and the edge is taken to lie a hair to the right and a far smaller hair down.
//! So it never passes through a corner or along a side, and every test is exact.

use mazepress_base::geom::Point;
use mazepress_base::meter;

use crate::frozen::drawing::rings::{Ring, segments};
use crate::frozen::grid::{Grid, NONE};

const STEPS_PER_CORRIDOR: f64 = 4096.0;

/// A straight piece of the floor's edge that lies in one slot. The floor is on its right.
pub(super) struct Shore {
    pub(super) slot: u32,
    pub(super) ring: u32,
    /// These are places in the list of points.
    pub(super) ends: [u32; 2],
}

pub(super) struct Crossing {
    /// This is the side's index, as the lower of its two slots has it.
    pub(super) side: usize,
    /// This is the share of the way along the side.
    pub(super) along: f64,
    pub(super) point: u32,
}

#[derive(Default)]
pub(super) struct Walk {
    pub(super) points: Vec<Point>,
    /// Each ring's shores are together, and in order.
    pub(super) shores: Vec<Shore>,
    /// These are sorted by side, and then along it.
    pub(super) crossings: Vec<Crossing>,
}

type Whole = [i64; 2];

fn whole(at: Point) -> Whole {
    [at.x, at.y].map(|length| (length * STEPS_PER_CORRIDOR).round() as i64)
}

/// Gives how far `at` lies to the right of a line, and whether it is on the right once it has moved by `hairs`.
fn to_the_right([from, to]: [Whole; 2], at: Whole, hairs: i64) -> (i64, bool) {
    let along = [to[0] - from[0], to[1] - from[1]];
    let cross = along[0] * (at[1] - from[1]) - along[1] * (at[0] - from[0]);
    (cross, [cross, -along[1] * hairs, along[0] * hairs] > [0; 3])
}

/// A slot that the edge has come to. Most of its lines begin and end in one slot, so the corners are kept.
struct Station<'a> {
    lattice: &'a Grid,
    slot: u32,
    /// The first is listed again after the last.
    corners: [Whole; 9],
}

impl<'a> Station<'a> {
    fn new(lattice: &'a Grid, slot: u32) -> Self {
        let (own, sides, mut corners) =
            (lattice.corners(slot), usize::from(lattice.side_count(slot)), [[0; 2]; 9]);
        (0..sides).for_each(|side| corners[side] = whole(lattice.tiling.point(own[side])));
        corners[sides] = corners[0];
        Self { lattice, slot, corners }
    }

    /// Gives the side by which a line leaves it, and the share of the way along that, unless the line ends here.
    fn way_out(&self, line: [Whole; 2]) -> Option<(u8, f64)> {
        (0..self.lattice.side_count(self.slot)).find_map(|side| {
            let ends = [self.corners[usize::from(side)], self.corners[usize::from(side) + 1]];
            (!to_the_right(ends, line[1], 1).1).then_some(())?;
            let [(first, first_is_right), (second, second_is_right)] =
                ends.map(|end| to_the_right(line, end, -1));
            let leaves = !first_is_right && second_is_right && self.lattice.across(self.slot, side) != NONE;
            leaves.then(|| (side, first as f64 / (first - second) as f64))
        })
    }

    fn across(&self, side: u8) -> Self {
        Self::new(self.lattice, self.lattice.across(self.slot, side))
    }
}

impl Walk {
    pub(super) fn new(lattice: &Grid, rings: &[Ring]) -> Self {
        let mut walk = Self::default();
        for (ring, points) in (0..).zip(rings).filter(|(_, points)| points.len() > 2) {
            let mut station = Station::new(lattice, lattice.len() as u32 / 2);
            let approach = [lattice.centroid(station.slot), points[0]].map(whole);
            while let Some((side, _)) = station.way_out(approach) {
                station = station.across(side);
            }
            walk.go_round(ring, points, station);
        }
        walk.crossings.sort_by(|a, b| a.side.cmp(&b.side).then(a.along.total_cmp(&b.along)));
        walk
    }

    fn go_round(&mut self, ring: u32, points: &[Point], mut station: Station<'_>) {
        meter::check_in();
        let (first, lattice) = (self.points.len() as u32, station.lattice);
        for [from, to] in segments(points) {
            self.begin_shore(from, station.slot, ring);
            let line = [from, to].map(whole);
            while let Some((side, along)) = station.way_out(line) {
                let slot = station.slot;
                station = station.across(side);
                let (next, (start, end)) = (station.slot, lattice.side_ends(slot, side));
                let point = self.begin_shore(start.lerp(end, along), next, ring);
                self.crossings.push(if slot < next {
                    Crossing { side: lattice.side_index(slot, side), along, point }
                } else {
                    Crossing {
                        side: lattice.side_index(next, lattice.facing(slot, side)),
                        along: 1.0 - along,
                        point,
                    }
                });
            }
        }
        self.shores.last_mut().into_iter().for_each(|last| last.ends[1] = first);
    }

    fn begin_shore(&mut self, at: Point, slot: u32, ring: u32) -> u32 {
        let point = self.points.len() as u32;
        self.points.push(at);
        self.shores.push(Shore { slot, ring, ends: [point, point + 1] });
        point
    }
}
