//! The strokes that repeat along a row. Those lower down the page are tighter.

use mazepress_base::geom::{Point, Vec2};

use super::turtle::{Turtle, direction};
use super::{FIELD, INDENT, Page, Road, SPAN};
use crate::frozen::drawing::rings::bounds;

/// The edges of two rows are at least this far apart.
const BETWEEN_ROWS: f64 = 12.0;
/// Wider roads than this go three to a page, and others four.
const WIDE: f64 = 14.0;
/// A road begins and ends with a level stretch of this length.
const LEAD: f64 = 4.0;
/// The legs of a loop rise at this angle.
const LOOP_ANGLE: f64 = 50.0;

/// What one row may be.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Its middle line may rise and fall by this much.
    height: f64,
    /// This is from 0 at the top of the page to 1 at the bottom.
    tightness: f64,
}

impl Row {
    /// Gives a number of repeats, from about two thirds of the most that would fit.
    fn repeats(self, most: f64, fewest: f64) -> f64 {
        (most.floor() * (0.68 + 0.32 * self.tightness)).round().max(fewest)
    }
}

/// Centres a line in one of some rows. A `hand` of -1 turns it upside down.
pub(super) fn in_row(points: Vec<Point>, (row, rows): (u32, u32), hand: f64) -> Road {
    let (now, middle) =
        (bounds(points.iter().copied()), FIELD.height * (f64::from(row) + 0.5) / f64::from(rows));
    let place = |at: Point| Point::new(INDENT + at.x - now.x0, middle + (at.y - now.center().y) * hand);
    Road::new(points.into_iter().map(place).collect())
}

impl Page {
    pub(super) fn rows(&mut self, line: fn(&mut Self, Row) -> Vec<Point>) -> Vec<Road> {
        let rows = if self.width > WIDE { 3 } else { 4 };
        let (most, hand) = (FIELD.height / f64::from(rows) - self.width - BETWEEN_ROWS, self.hand());
        let road = |row: u32| {
            let height = most * self.between(0.85, 1.0);
            let points = line(self, Row { height, tightness: f64::from(row) / f64::from(rows - 1) });
            in_row(points, (row, rows), hand)
        };
        (0..rows).map(road).collect()
    }

    pub(super) fn wave(&mut self, row: Row) -> Vec<Point> {
        let halves = row.repeats((SPAN / (2.2 * self.tightest())).min(8.0), 3.0);
        let steepest = 2.0 * libm::atan(row.height * halves / SPAN).to_degrees();
        let angle = steepest.min(self.between(58.0, 64.0) + 16.0 * row.tightness);
        let (radius, mut turtle) = (SPAN / halves / (2.0 * direction(angle).y), Turtle::facing(0.0));
        for hand in [angle, -angle].into_iter().cycle().take(halves as usize) {
            turtle.turn(hand, radius).turn(-hand, radius);
        }
        turtle.points
    }

    pub(super) fn bumps(&mut self, row: Row) -> Vec<Point> {
        let (foot, span) = (self.tightest(), SPAN - 2.0 * LEAD);
        let bumps = row.repeats(span / (4.7 * foot), 2.0);
        let half = span / bumps / 2.0 - foot;
        let arch = half.min(row.height - foot);
        let (leg, mut turtle) = (row.height - foot - arch, Turtle::facing(0.0));
        turtle.ahead(LEAD);
        for _ in 0..bumps as u32 {
            turtle.turn(-90.0, foot).ahead(leg).turn(90.0, arch).ahead(2.0 * (half - arch));
            turtle.turn(90.0, arch).ahead(leg).turn(-90.0, foot);
        }
        turtle.ahead(LEAD);
        turtle.points
    }

    pub(super) fn zigzag(&mut self, row: Row) -> Vec<Point> {
        let (radius, angle) = (self.width / 2.0 + 1.2, self.between(44.0, 50.0) + 12.0 * row.tightness);
        let Vec2 { x: cosine, y: sine } = direction(angle);
        let longest = (row.height - 2.0 * radius * (1.0 - cosine)) / sine;
        let corners = (SPAN / (2.0 * radius * sine + longest * cosine)).ceil();
        let (leg, mut turtle) = ((SPAN / corners - 2.0 * radius * sine) / cosine, Turtle::facing(-angle));
        for corner in 0..corners as u32 {
            turtle
                .ahead(leg / 2.0)
                .turn(if corner % 2 == 0 { 2.0 } else { -2.0 } * angle, radius)
                .ahead(leg / 2.0);
        }
        turtle.points
    }

    pub(super) fn battlements(&mut self, row: Row) -> Vec<Point> {
        let radius = self.width / 2.0 + 1.2;
        let walls = row.repeats(SPAN / (self.width + 11.0), 3.0);
        let (level, mut turtle) = (SPAN / walls / 2.0 - radius, Turtle::facing(0.0));
        for hand in [-90.0, 90.0].into_iter().cycle().take(walls as usize) {
            turtle
                .ahead(level)
                .turn(hand, radius)
                .ahead(row.height - 2.0 * radius)
                .turn(-hand, radius)
                .ahead(level);
        }
        turtle.points
    }

    /// Two pages in three have loops that go up, as most in joined writing do.
    pub(super) fn loops(&mut self) -> Vec<Road> {
        let Vec2 { x: cosine, y: sine } = direction(LOOP_ANGLE);
        let most = self.width / 2.0 + 6.5;
        let loops = (SPAN / (2.0 * most + self.width + 5.0)).floor().max(2.0);
        let leg = |radius: f64| (SPAN / loops - radius * sine) / (2.0 * cosine);
        let height = 1.5 * most * (1.0 - cosine) + leg(most) * sine + most * (1.0 + cosine);
        let rows = ((FIELD.height / (height + self.width + 8.0)) as u32).min(4);
        let hand = self.rng.pick(&[1.0, 1.0, -1.0]);
        let road = |row: u32| {
            let (radius, mut turtle) = (most - self.between(0.0, 1.5), Turtle::facing(0.0));
            for _ in 0..loops as u32 {
                turtle
                    .turn(-LOOP_ANGLE, 1.5 * radius)
                    .ahead(leg(radius))
                    .turn(2.0 * LOOP_ANGLE - 360.0, radius);
                turtle.ahead(leg(radius)).turn(-LOOP_ANGLE, 1.5 * radius);
            }
            in_row(turtle.points, (row, rows), hand)
        };
        (0..rows).map(road).collect()
    }
}
