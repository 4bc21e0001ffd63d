//! Plane geometry. Everywhere, y grows downwards; on a page the unit is the point.

pub use kurbo::{Affine, BezPath, PathEl, Point, Rect, Size, Vec2};

/// Points in a millimetre.
pub const MM: f64 = 72.0 / 25.4;
pub const INCH: f64 = 72.0;

/// Rounds a length to the places that JSON gives it in.
pub fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let element = |(index, point)| if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
    points.into_iter().enumerate().map(element).collect()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

pub fn rectangle(rect: Rect) -> BezPath {
    polygon([(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Point::from))
}

/// Gives the transform that makes `bounds` as large as `area` allows, and centres it there.
pub fn fit_within(bounds: Rect, area: Rect) -> Affine {
    let scale = (area.width() / bounds.width()).min(area.height() / bounds.height());
    Affine::translate(area.center().to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-bounds.center().to_vec2())
}
