//! Draws a line by going ahead and turning. Angles are in degrees, clockwise from the right.

use mazepress_base::geom::{Point, Vec2};
use mazepress_base::plane::turned;

/// No piece of an arc turns by more than this.
const STEP: f64 = 4.0;

pub(super) fn direction(degrees: f64) -> Vec2 {
    Vec2::new(libm::cos(degrees.to_radians()), libm::sin(degrees.to_radians()))
}

pub(super) struct Turtle {
    pub(super) points: Vec<Point>,
    at: Point,
    heading: f64,
}

impl Turtle {
    /// It begins at the origin.
    pub(super) fn facing(heading: f64) -> Self {
        Self { points: vec![Point::ZERO], at: Point::ZERO, heading }
    }

    pub(super) fn ahead(&mut self, distance: f64) -> &mut Self {
        self.at += direction(self.heading) * distance;
        self.points.extend((distance > 0.01).then_some(self.at));
        self
    }

    pub(super) fn turn(&mut self, degrees: f64, radius: f64) -> &mut Self {
        let spoke = |heading: f64| -turned(direction(heading)) * radius * degrees.signum();
        let (centre, steps) = (self.at - spoke(self.heading), (degrees.abs() / STEP).ceil());
        for _ in 0..steps as u32 {
            self.heading += degrees / steps;
            self.at = centre + spoke(self.heading);
            self.points.push(self.at);
        }
        self
    }
}
