//! A round pen, and the notation for the lines that it follows.
//!
//! Strokes are parted by `|`, and each is a list of points `x,y`. A point that ends in `~` is a corner which
//! the pen rounds as widely as it can. The rings that come out overlap, and all run the same way.

use std::f64::consts::PI;
use std::sync::LazyLock;

use mazepress_base::geom::{Point, Vec2};

use crate::frozen::drawing::rings::Ring;

/// A rounded corner is this many straight edges, and so is a quarter of the pen's tip.
const EDGES_PER_QUARTER: usize = 8;
/// Handles of this length make a cubic curve a quarter of an ellipse.
const HANDLE: f64 = 0.5523;
/// One leg of a rounded corner may be this many times as long as the other.
const MOST_OVAL: f64 = 1.45;
/// The corners of a square end are rounded by this share of the pen's radius.
const END_ROUNDING: f64 = 0.45;
/// A bend that takes the whole of a leg ends within this distance of the leg's own end.
const SAME_PLACE: f64 = 1e-6;

/// These are the points of half a circle, from straight up and clockwise.
static HALF_CIRCLE: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let angle = |step: usize| PI * step as f64 / (2 * EDGES_PER_QUARTER) as f64;
    (0..=2 * EDGES_PER_QUARTER).map(angle).map(|turn| Vec2::new(libm::sin(turn), -libm::cos(turn))).collect()
});

pub(super) type Stroke = Vec<Point>;

/// Reads the notation. `place` says where each of its points lies, before the corners are rounded.
pub(super) fn strokes(notation: &str, place: impl Fn(f64, f64) -> Point) -> Vec<Stroke> {
    let corner = |word: &str| {
        let (x, y) = word.trim_end_matches('~').split_once(',')?;
        Some((place(x.parse().ok()?, y.parse().ok()?), word.ends_with('~')))
    };
    let stroke = |words: &str| {
        let corners = words.split_whitespace().map(|word| corner(word).expect("the notation is sound"));
        rounded(&corners.collect::<Vec<_>>())
    };
    notation.split_terminator('|').map(stroke).collect()
}

fn rounded(corners: &[(Point, bool)]) -> Stroke {
    let mut stroke = Vec::new();
    for (index, &(at, is_round)) in corners.iter().enumerate() {
        if is_round {
            // Two rounded corners share the side between them.
            let leg = |(to, is_round): (Point, bool)| (to - at) * if is_round { 0.5 } else { 1.0 };
            stroke.extend(bend(at, leg(corners[index - 1]), leg(corners[index + 1])));
        } else {
            stroke.push(at);
        }
    }
    stroke.dedup_by(|a, b| length(*a - *b) < SAME_PLACE);
    stroke
}

fn bend(corner: Point, back: Vec2, ahead: Vec2) -> impl Iterator<Item = Point> {
    let shortened = |leg: Vec2, other: Vec2| leg * (MOST_OVAL * length(other) / length(leg)).min(1.0);
    let (back, ahead) = (shortened(back, ahead), shortened(ahead, back));
    let pull = |t: f64| t * t * (t + 3.0 * (1.0 - t) * (1.0 - HANDLE));
    let shares = (0..=EDGES_PER_QUARTER).map(|step| step as f64 / EDGES_PER_QUARTER as f64);
    shares.map(move |t| corner + back * pull(1.0 - t) + ahead * pull(t))
}

pub(super) fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

/// Gives the ink of a stroke with round ends. A stroke of one point is a dot.
pub(super) fn ink(stroke: &[Point], radius: f64) -> impl Iterator<Item = Ring> + '_ {
    let last = stroke.len() - 1;
    (0..last.max(1)).map(move |index| capsule(stroke[index], stroke[last.min(index + 1)], radius))
}

pub(super) fn capsule(from: Point, to: Point, radius: f64) -> Ring {
    let along = if from == to { Vec2::new(radius, 0.0) } else { (to - from) * (radius / length(to - from)) };
    let turned = |tip: &Vec2| along * tip.x + Vec2::new(-along.y, along.x) * tip.y;
    let tips = HALF_CIRCLE.iter().map(turned);
    tips.clone().map(|tip| to + tip).chain(tips.map(|tip| from - tip)).collect()
}

/// Squares off each upright or level end, which tells an a from an o and gives a way in a flat place to open.
/// A stroke that comes back to its start has no ends.
pub(super) fn square_ends(stroke: &[Point], radius: f64) -> Vec<Ring> {
    let (&[first, second, ..], &[.., last_but_one, last]) = (stroke, stroke) else { return Vec::new() };
    let is_square = |(end, next): &(Point, Point)| first != last && (end.x == next.x || end.y == next.y);
    let ends = [(first, second), (last, last_but_one)].into_iter().filter(is_square);
    ends.map(|(end, _)| rounded_square(end, radius)).collect()
}

fn rounded_square(centre: Point, radius: f64) -> Ring {
    let inset = 1.0 - END_ROUNDING;
    let corner = HALF_CIRCLE[..=EDGES_PER_QUARTER].iter();
    let mut corner: Vec<Vec2> = corner.map(|&tip| tip * END_ROUNDING + Vec2::new(inset, -inset)).collect();
    let mut ring = Vec::new();
    for _ in 0..4 {
        ring.extend(corner.iter().map(|&offset| centre + offset * radius));
        corner.iter_mut().for_each(|offset| *offset = Vec2::new(-offset.y, offset.x));
    }
    ring
}
