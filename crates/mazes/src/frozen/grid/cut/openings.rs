//! The gaps that could be cut in a floor's outer edge. Each faces up or down, with nothing of the picture in its way.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_base::meter;
use mazepress_base::plane::{length, turned, unit};

use super::clearance::{LEAST_CLEARANCE, Obstacle, clearance_of_line};
use super::rooms::Rooms;
use crate::frozen::drawing::rings::{Ring, Segment, distance_squared, segments};

/// An opening takes this length of the edge where it can, and never less than the second.
const WIDE: f64 = 0.8;
const NARROW: f64 = 0.66;
/// Its ends are at least this share of that length apart, so that it does not bite off the tip of an ear.
const STRAIGHTNESS: f64 = 0.92;
/// It faces up or down by at least this cosine.
const LEAST_RISE: f64 = 0.45;
/// Places for it are about this far apart.
const STEP: f64 = 0.15;
/// The arrow outside it takes these shares of the picture's longer side, lengthways and on either hand.
pub const ARROW_ROOM: [f64; 2] = [0.05, 0.014];
/// No fin or wheel comes nearer than this to the middle of an opening.
const TRIM_CLEARANCE: f64 = 0.6;
const LANES_PER_CORRIDOR: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Opening {
    pub ring: u32,
    /// These are in the order of the ring.
    pub ends: Segment,
}

impl Opening {
    pub fn gate(&self) -> (Point, Vec2) {
        let [from, to] = self.ends;
        (from.midpoint(to), -turned(unit(to - from)))
    }
}

/// The top and the bottom of the ink, in narrow lanes across the picture.
pub(super) struct Skyline {
    bounds: Rect,
    lanes: Vec<[f64; 2]>,
    trim: Vec<Segment>,
}

impl Skyline {
    pub(super) fn new(bounds: Rect, floor: &[Ring], features: &[Ring], trim: &[Ring]) -> Self {
        let lanes = vec![[f64::MAX, f64::MIN]; (bounds.width() * LANES_PER_CORRIDOR) as usize + 1];
        let mut skyline = Self { bounds, lanes, trim: trim.iter().flat_map(|ring| segments(ring)).collect() };
        for [from, to] in floor.iter().chain(features).chain(trim).flat_map(|ring| segments(ring)) {
            let steps = ((to.x - from.x).abs() * LANES_PER_CORRIDOR * 2.0) as u32 + 1;
            for at in (0..steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps))) {
                let lane = skyline.lane(at);
                let [top, bottom] = &mut skyline.lanes[lane];
                (*top, *bottom) = (top.min(at.y), bottom.max(at.y));
            }
        }
        skyline
    }

    fn lane(&self, at: Point) -> usize {
        (((at.x - self.bounds.x0) * LANES_PER_CORRIDOR) as usize).min(self.lanes.len() - 1)
    }

    fn is_clear_before(&self, opening: &Opening) -> bool {
        let ((gate, outward), [reach, breadth]) =
            (opening.gate(), ARROW_ROOM.map(|share| share * self.bounds.size().max_side()));
        let is_clear = |at: Point| {
            let [top, bottom] = self.lanes[self.lane(at)];
            (self.bounds.x0..self.bounds.x1).contains(&at.x)
                && if outward.y < 0.0 { at.y < top } else { at.y > bottom }
        };
        let across = turned(outward);
        let mouth = [-1.0, 0.0, 1.0].map(|hand| gate + outward * 0.25 + across * hand * LEAST_CLEARANCE);
        let arrow = [(0.6, -1.0), (0.6, 1.0), (1.0, 0.0)]
            .map(|(ahead, hand)| gate + outward * (reach * ahead).max(0.25) + across * hand * breadth);
        mouth.into_iter().chain(arrow).all(is_clear)
            && self
                .trim
                .iter()
                .all(|&segment| distance_squared(gate, segment) >= TRIM_CLEARANCE * TRIM_CLEARANCE)
    }
}

/// A room's unbroken length of one ring.
struct Stretch {
    ring: u32,
    edges: Vec<u32>,
    points: Vec<Point>,
    /// Each point lies this far along.
    distances: Vec<f64>,
}

impl Stretch {
    fn all_of(all: &Rooms<'_>, room: u32, is_outer: &[bool]) -> Vec<Self> {
        let edge = |edge: u32| all.pieces.edges[edge as usize];
        let is_on_outer_ring = |&index: &u32| edge(index).is_shore() && is_outer[edge(index).origin as usize];
        let mut shores: Vec<u32> =
            all.rooms[room as usize].rim.iter().copied().filter(is_on_outer_ring).collect();
        shores.sort_unstable();
        let follows = |&last: &u32, &next: &u32| edge(last).ends[1] == edge(next).ends[0];
        let mut runs: Vec<Vec<u32>> = shores.chunk_by(follows).map(<[u32]>::to_vec).collect();
        // A ring has its seam somewhere, and a run may carry on across that.
        if runs.len() > 1 && follows(&shores[shores.len() - 1], &shores[0]) {
            let first = runs.remove(0);
            runs.last_mut().into_iter().for_each(|last| last.extend(&first));
        }
        let stretch = |edges: Vec<u32>| {
            let (mut points, mut distances) = (vec![all.pieces.segment(edges[0])[0]], vec![0.0]);
            for &edge in &edges {
                points.push(all.pieces.segment(edge)[1]);
                distances.push(distances[distances.len() - 1] + all.length(edge));
            }
            Self { ring: edge(edges[0]).origin, edges, points, distances }
        };
        runs.into_iter().map(stretch).collect()
    }

    fn others_of(&self, rim: &[u32]) -> impl Iterator<Item = u32> {
        let ours: BTreeSet<u32> = self.edges.iter().copied().collect();
        rim.iter().copied().filter(move |edge| !ours.contains(edge))
    }

    /// Gives the place of the last point before `distance`, and the point at that distance.
    fn at(&self, distance: f64) -> (usize, Point) {
        let next = self.distances.partition_point(|&known| known <= distance).clamp(1, self.edges.len());
        let share = (distance - self.distances[next - 1])
            / (self.distances[next] - self.distances[next - 1]).max(1e-9);
        (next - 1, self.points[next - 1].lerp(self.points[next], share))
    }

    /// Gives the ink that is left on either side of a gap.
    fn beside(&self, [(before, from), (after, to)]: [(usize, Point); 2]) -> impl Iterator<Item = Obstacle> {
        let whole = self.points[..=before].windows(2).chain(self.points[after + 1..].windows(2));
        let cut = [[self.points[before], from], [to, self.points[after + 1]]];
        whole.map(|ends| [ends[0], ends[1]]).chain(cut).map(|segment| Obstacle { segment, is_ink: true })
    }
}

/// Gives the opening of a room that faces most squarely up or down and lies nearest its centre.
pub(super) fn opening(all: &Rooms<'_>, room: u32, is_outer: &[bool], skyline: &Skyline) -> Option<Opening> {
    let (rim, centre) = (&all.rooms[room as usize].rim, all.rooms[room as usize].centre);
    let mut best: Option<(f64, Opening)> = None;
    for stretch in Stretch::all_of(all, room, is_outer) {
        meter::check_in();
        let (whole, other_edges) = (stretch.distances[stretch.edges.len()], OnceCell::new());
        let (width, steps) = (whole.min(WIDE), ((whole - WIDE).max(0.0) / STEP) as u32 + 1);
        for step in (0..=steps).filter(|_| whole >= NARROW) {
            let begins = (whole - width) * f64::from(step) / f64::from(steps);
            let gap = [begins, begins + width].map(|distance| stretch.at(distance));
            let opening = Opening { ring: stretch.ring, ends: gap.map(|end| end.1) };
            let (gate, outward) = opening.gate();
            let merit = outward.y.abs() - length(gate - centre);
            let is_likely = length(opening.ends[1] - opening.ends[0]) >= width * STRAIGHTNESS
                && outward.y.abs() >= LEAST_RISE
                && best.is_none_or(|best| merit > best.0);
            if is_likely && skyline.is_clear_before(&opening) {
                meter::check_in();
                let mut obstacles = other_edges.get_or_init(|| all.obstacles(stretch.others_of(rim))).clone();
                obstacles.extend(stretch.beside(gap));
                let way = [[centre, gate], [gate, gate + outward * LEAST_CLEARANCE]];
                if way
                    .into_iter()
                    .all(|line| clearance_of_line(line, &obstacles, [LEAST_CLEARANCE; 2]).is_some())
                {
                    best = Some((merit, opening));
                }
            }
        }
    }
    best.map(|best| best.1)
}
