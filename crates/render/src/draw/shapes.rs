//! Round and pointed shapes, as paths.

use mazepress_base::geom::{BezPath, Point, Rect, Vec2, polygon, polyline};
use mazepress_base::plane::{bearing, turned, unit};

/// A cubic curve is nearest a quarter circle when its handles have this share of the radius.
const HANDLE: f64 = 0.5523;
/// Those handles end this share of the radius short of the corner that the curve rounds.
const HANDLE_TO_CORNER: f64 = 0.4477;

/// A rectangle with rounded corners.
pub fn lozenge(rect: Rect, radius: f64) -> BezPath {
    let corners = [(rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1), (rect.x0, rect.y0)];
    let mut path = polyline([Point::new(rect.x0 + radius, rect.y0)]);
    let mut along = Vec2::new(radius, 0.0);
    for corner in corners.map(Point::from) {
        let next = turned(along);
        path.line_to(corner - along);
        path.curve_to(corner - along * HANDLE_TO_CORNER, corner + next * HANDLE_TO_CORNER, corner + next);
        along = next;
    }
    path.close_path();
    path
}

pub fn circle(centre: Point, radius: f64) -> BezPath {
    let mut spoke = Vec2::new(0.0, -radius);
    let mut path = polyline([centre + spoke]);
    for _ in 0..4 {
        let next = turned(spoke);
        path.curve_to(centre + spoke + next * HANDLE, centre + next + spoke * HANDLE, centre + next);
        spoke = next;
    }
    path.close_path();
    path
}

/// Corners evenly spaced from the top, taking their distances from `radii` in turn.
pub fn rosette(centre: Point, corners: usize, radii: &[f64]) -> BezPath {
    let step = std::f64::consts::TAU / corners as f64;
    polygon((0..corners).map(|index| centre + bearing(step * index as f64) * radii[index % radii.len()]))
}

pub fn star(centre: Point, radius: f64) -> BezPath {
    rosette(centre, 10, &[radius, radius * 0.45])
}

/// A solid arrow.
pub fn arrow(tail: Point, tip: Point, head: f64) -> BezPath {
    let along = unit(tip - tail);
    let (neck, side) = (tip - along * head * 0.8, turned(along) * head / 2.0);
    let shaft = side * 0.36;
    polygon([tip, neck + side, neck + shaft, tail + shaft, tail - shaft, neck - shaft, neck - side])
}
