//! Plane geometry. Everywhere, y grows downwards; on a page the unit is the point.

pub(crate) use kurbo::{Affine, BezPath, PathEl, Point, Rect, Size, Vec2};

/// Points in a millimetre.
pub(crate) const MM: f64 = 72.0 / 25.4;

/// The direction at an angle clockwise from straight up. `libm` gives the same bits on every machine.
pub(crate) fn bearing(angle: f64) -> Vec2 {
    Vec2::new(libm::sin(angle), -libm::cos(angle))
}

pub(crate) fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

pub(crate) fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector)
}

/// A quarter turn clockwise.
pub(crate) fn turned(vector: Vec2) -> Vec2 {
    Vec2::new(-vector.y, vector.x)
}

pub(crate) fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let element = |(index, point)| if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
    points.into_iter().enumerate().map(element).collect()
}

pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

pub(crate) fn rectangle(rect: Rect) -> BezPath {
    polygon([(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Point::from))
}

/// A rectangle with rounded corners.
pub(crate) fn lozenge(rect: Rect, radius: f64) -> BezPath {
    let corners = [(rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1), (rect.x0, rect.y0)];
    let mut path = polyline([Point::new(rect.x0 + radius, rect.y0)]);
    let mut along = Vec2::new(radius, 0.0);
    for corner in corners.map(Point::from) {
        let next = turned(along);
        path.line_to(corner - along);
        path.curve_to(corner - along * 0.4477, corner + next * 0.4477, corner + next);
        along = next;
    }
    path.close_path();
    path
}

pub(crate) fn circle(centre: Point, radius: f64) -> BezPath {
    let mut spoke = Vec2::new(0.0, -radius);
    let mut path = polyline([centre + spoke]);
    for _ in 0..4 {
        let next = turned(spoke);
        path.curve_to(centre + spoke + next * 0.5523, centre + next + spoke * 0.5523, centre + next);
        spoke = next;
    }
    path.close_path();
    path
}

/// Corners evenly spaced from the top, taking their distances from `radii` in turn.
pub(crate) fn rosette(centre: Point, corners: usize, radii: &[f64]) -> BezPath {
    let step = std::f64::consts::TAU / corners as f64;
    polygon((0..corners).map(|index| centre + bearing(step * index as f64) * radii[index % radii.len()]))
}

pub(crate) fn star(centre: Point, radius: f64) -> BezPath {
    rosette(centre, 10, &[radius, radius * 0.45])
}

/// A solid arrow.
pub(crate) fn arrow(tail: Point, tip: Point, head: f64) -> BezPath {
    let along = unit(tip - tail);
    let (neck, side) = (tip - along * head * 0.8, turned(along) * head / 2.0);
    let shaft = side * 0.36;
    polygon([tip, neck + side, neck + shaft, tail + shaft, tail - shaft, neck - shaft, neck - side])
}
