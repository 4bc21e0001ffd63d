//! How far a pencil keeps from the walls and the ink. Lengths are in corridors, from the middle of a wall.

use mazepress_base::geom::{Point, Rect};

use crate::frozen::drawing::rings::{Segment, distance_squared};

/// Every passage keeps this far from every wall, which leaves 0.4 of a corridor clear between walls of 0.14.
pub(super) const LEAST_CLEARANCE: f64 = 0.27;
/// A cell's centre has a little more, so that passages can leave it at a slant.
pub(super) const LEAST_ROOM: f64 = 0.29;
/// The floor's edge is drawn heavier than a wall, so it reaches this much further.
const HEAVIER_INK: f64 = 0.03;
/// A short cut keeps this far on the safe side, so that rounding cannot make it change a result.
pub(super) const DOUBT: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub(super) segment: Segment,
    pub(super) is_ink: bool,
}

impl Obstacle {
    /// Gives the square of a distance within which it plainly leaves less than this clearance.
    fn too_near(&self, least: f64) -> f64 {
        let distance = least + if self.is_ink { HEAVIER_INK } else { 0.0 } - DOUBT;
        distance * distance
    }
}

/// Takes the squares of the distances to the nearest wall and to the nearest ink.
fn from_nearest([wall, ink]: [f64; 2]) -> f64 {
    wall.sqrt().min(ink.sqrt() - HEAVIER_INK)
}

pub(super) fn clearance_of_point(at: Point, obstacles: &[Obstacle]) -> f64 {
    let mut nearest = [f64::MAX; 2];
    for obstacle in obstacles {
        let least = &mut nearest[usize::from(obstacle.is_ink)];
        *least = least.min(distance_squared(at, obstacle.segment));
    }
    from_nearest(nearest)
}

/// Whether an obstacle plainly leaves a point less than this clearance. Where it is in doubt, it says no.
pub(super) fn crowds(obstacle: &Obstacle, at: Point, least: f64) -> bool {
    distance_squared(at, obstacle.segment) < obstacle.too_near(least)
}

fn straddles([from, to]: Segment, line: Segment) -> bool {
    let [first, second] = line.map(|end| (to - from).cross(end - from));
    first * second < 0.0
}

/// Gives a line's clearance, but no more than `most`. It gives up as soon as that is plainly under `least`.
pub(super) fn clearance_of_line(
    line: Segment,
    obstacles: &[Obstacle],
    [least, most]: [f64; 2],
) -> Option<f64> {
    let reach = most + HEAVIER_INK + DOUBT;
    let (near, mut nearest) = (Rect::from_points(line[0], line[1]).inflate(reach, reach), [f64::MAX; 2]);
    for obstacle in obstacles {
        let segment @ [from, to] = obstacle.segment;
        let is_far = (from.x < near.x0) & (to.x < near.x0)
            | (from.x > near.x1) & (to.x > near.x1)
            | (from.y < near.y0) & (to.y < near.y0)
            | (from.y > near.y1) & (to.y > near.y1);
        if is_far {
            continue;
        }
        let [first, second] = line.map(|end| distance_squared(end, segment));
        let square =
            segment.iter().fold(first.min(second), |least, &end| least.min(distance_squared(end, line)));
        if square < obstacle.too_near(least) || (straddles(line, segment) && straddles(segment, line)) {
            return None;
        }
        nearest[usize::from(obstacle.is_ink)] = nearest[usize::from(obstacle.is_ink)].min(square);
    }
    Some(from_nearest(nearest).min(most)).filter(|&clearance| clearance >= least)
}
