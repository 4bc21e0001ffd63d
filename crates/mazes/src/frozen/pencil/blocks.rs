//! The strokes that share out the page in a way of their own.

use mazepress_base::geom::{Affine, Point, Vec2};
use mazepress_base::plane::{length, turned, unit};

use super::rows::in_row;
use super::turtle::{Turtle, direction};
use super::{FIELD, INDENT, PICTURE, Page, Road, SMALL_PICTURE, SPAN};
use crate::frozen::drawing::rings::bounds;

const LINES: u32 = 5;
/// The turns of a spiral have ground of this width between them.
const BETWEEN_TURNS: f64 = 5.0;
/// A spiral's radius is changed after each turn of this many degrees.
const SPIRAL_STEP: f64 = 4.0;

impl Page {
    /// Their lengths differ, so that a child has to watch for the end.
    pub(super) fn straight_lines(&mut self, way: Vec2) -> Vec<Road> {
        let (field, aside) = (FIELD.to_vec2(), Vec2::new(way.y, way.x));
        let mut shares: Vec<f64> = (0..LINES).map(|line| 1.0 - 0.1 * f64::from(line)).collect();
        self.rng.shuffle(&mut shares);
        let road = |(line, share): (u32, f64)| {
            let start = aside * field.dot(aside) * (f64::from(line) + 0.5) / f64::from(LINES) + way * INDENT;
            let reach = (field.dot(way) - 2.0 * INDENT) * (share - self.between(0.0, 0.06));
            Road::new(vec![start.to_point(), (start + way * reach).to_point()])
        };
        (0..).zip(shares).map(road).collect()
    }

    /// Each quarter of the page has one. Two go down, and two up.
    pub(super) fn slants(&mut self) -> Vec<Road> {
        let (half, mut hands) = (FIELD / 2.0, [1.0, 1.0, -1.0, -1.0]);
        self.rng.shuffle(&mut hands);
        let road = |(quarter, hand): (u32, f64)| {
            let [column, row] = [quarter % 2, quarter / 2].map(|place| f64::from(place) + 0.5);
            let way = direction(hand * self.between(48.0, 58.0));
            let room = |side: f64, along: f64| (side / 2.0 - PICTURE / 2.0 - 3.0) / along.abs();
            let reach = room(half.width, way.x).min(room(half.height, way.y)) - PICTURE * 0.6;
            let centre = Point::new(half.width * column, half.height * row);
            Road::new(vec![centre - way * reach, centre + way * reach])
        };
        (0..).zip(hands).map(road).collect()
    }

    /// The flights lie one under another, and all go up or all go down.
    pub(super) fn stairs(&mut self) -> Vec<Road> {
        let (radius, rise) = (self.width / 2.0 + 1.2, self.width + self.between(9.0, 12.0));
        let apart = (rise + self.width + 10.0).max(PICTURE + 10.0);
        let flights = if apart > 44.0 { 3 } else { 4 };
        let stairs = ((FIELD.height - INDENT - apart * f64::from(flights - 1)) / rise).floor().min(7.0);
        let (tread, hand) = (SPAN / (stairs + 1.0), self.hand());
        let mut turtle = Turtle::facing(0.0);
        turtle.ahead(radius);
        for _ in 0..stairs as u32 {
            turtle
                .ahead(tread - 2.0 * radius)
                .turn(90.0, radius)
                .ahead(rise - 2.0 * radius)
                .turn(-90.0, radius);
        }
        turtle.ahead(tread - radius);
        let flight = |flight: u32| {
            let down = Vec2::new(0.0, apart * (f64::from(flight) - f64::from(flights - 1) / 2.0));
            let Road { points, pictures } = in_row(turtle.points.clone(), (0, 1), hand);
            Road { points: points.into_iter().map(|at| at + down).collect(), pictures }
        };
        (0..flights).map(flight).collect()
    }

    pub(super) fn spirals(&mut self) -> Vec<Road> {
        let hand = self.hand();
        [0, 1].map(|row| self.spiral(row, hand)).into()
    }

    fn spiral(&mut self, row: u32, hand: f64) -> Road {
        let (pitch, band) = (self.width + BETWEEN_TURNS, FIELD.height / 2.0);
        let hollow = SMALL_PICTURE * 0.62 + self.width / 2.0 + 4.0;
        let outermost = (band - self.width - 12.0 + pitch / 2.0) / 2.0 - self.between(0.0, 2.0);
        // It is drawn from the middle outwards, where the picture stands.
        let (mut turtle, mut radius) = (Turtle::facing(0.0), hollow);
        turtle.turn(-180.0, hollow / 2.0);
        while radius < outermost {
            turtle.turn(-SPIRAL_STEP, radius);
            radius += pitch * SPIRAL_STEP / 360.0;
        }
        let mut points = turtle.points;
        points.retain(|at| length(at.to_vec2()) > SMALL_PICTURE / 2.0);
        points.reverse();
        let along = unit(points[1] - points[0]);
        let level = Affine::new([along.x, turned(along).x * hand, along.y, turned(along).y * hand, 0.0, 0.0]);
        let now = bounds(points.iter().map(|&at| level * at));
        let right = FIELD.width - self.width / 2.0 - self.between(4.0, 10.0) - f64::from(1 - row) * 22.0;
        // The start's picture needs more room than its road does.
        let lift = (PICTURE - self.width - 6.0).max(0.0) / 2.0 * hand;
        let shift = Vec2::new(right - now.x1, band * (f64::from(row) + 0.5) - now.center().y + lift);
        points.iter_mut().for_each(|at| *at = level * *at + shift);
        points.insert(0, Point::new(INDENT, points[0].y));
        let inwards = unit(shift.to_point() - points[points.len() - 1]);
        let road = Road::new(points);
        Road { pictures: [road.pictures[0], (inwards, SMALL_PICTURE)], ..road }
    }
}
