//! How far a pencil keeps from the walls and the ink. Lengths are in corridors, from the middle of a wall.

use mazepress_base::geom::Point;

use crate::frozen::drawing::rings::{Segment, distance_squared};

/// Every passage keeps this far from every wall, which leaves 0.4 of a corridor clear between walls of 0.14.
pub(super) const LEAST_CLEARANCE: f64 = 0.27;
/// A cell's centre has a little more, so that passages can leave it at a slant.
pub(super) const LEAST_ROOM: f64 = 0.29;
/// The floor's edge is drawn heavier than a wall, so it reaches this much further.
const HEAVIER_INK: f64 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub(super) segment: Segment,
    pub(super) is_ink: bool,
}

fn clearance(obstacles: &[Obstacle], square: impl Fn(Segment) -> f64) -> f64 {
    let mut nearest = [f64::MAX; 2];
    for obstacle in obstacles {
        let least = &mut nearest[usize::from(obstacle.is_ink)];
        *least = least.min(square(obstacle.segment));
    }
    nearest[0].sqrt().min(nearest[1].sqrt() - HEAVIER_INK)
}

pub(super) fn clearance_of_point(at: Point, obstacles: &[Obstacle]) -> f64 {
    clearance(obstacles, |segment| distance_squared(at, segment))
}

fn straddles([from, to]: Segment, line: Segment) -> bool {
    let [first, second] = line.map(|end| (to - from).cross(end - from));
    first * second < 0.0
}

pub(super) fn clearance_of_line(line: Segment, obstacles: &[Obstacle]) -> f64 {
    clearance(obstacles, |segment| {
        if straddles(line, segment) && straddles(segment, line) {
            return 0.0;
        }
        let [first, second] = line.map(|end| distance_squared(end, segment));
        segment.iter().fold(first.min(second), |least, &end| least.min(distance_squared(end, line)))
    })
}
