//! Closed polygons, and the segments that they are made of.

use mazepress_base::geom::{Point, Rect};

/// The last point is joined to the first.
pub type Ring = Vec<Point>;
pub type Segment = [Point; 2];

pub fn segments(ring: &[Point]) -> impl Iterator<Item = Segment> + '_ {
    (0..ring.len()).map(|index| [ring[index], *ring.get(index + 1).unwrap_or(&ring[0])])
}

/// The area is positive for a ring that runs clockwise on the page.
pub fn signed_area(ring: &[Point]) -> f64 {
    segments(ring).map(|[from, to]| (from - ring[0]).cross(to - ring[0])).sum::<f64>() / 2.0
}

pub fn bounds(points: impl IntoIterator<Item = Point>) -> Rect {
    points.into_iter().map(|at| Rect::from_points(at, at)).reduce(|a, b| a.union(b)).unwrap_or_default()
}

pub fn encloses(ring: &[Point], at: Point) -> bool {
    is_enclosed(at, segments(ring))
}

/// The segments may come in any order, and run either way.
pub(crate) fn is_enclosed(at: Point, segments: impl Iterator<Item = Segment>) -> bool {
    let passes_right = |[from, to]: &Segment| {
        (from.y > at.y) != (to.y > at.y) && ((*to - *from).cross(at - *from) > 0.0) == (to.y > from.y)
    };
    segments.filter(passes_right).count() % 2 == 1
}

pub fn distance_squared(at: Point, [from, to]: Segment) -> f64 {
    let (along, offset) = (to - from, at - from);
    let (ahead, span) = (offset.dot(along), along.hypot2());
    if ahead <= 0.0 {
        offset.hypot2()
    } else if ahead >= span {
        (at - to).hypot2()
    } else {
        offset.cross(along) * offset.cross(along) / span
    }
}

/// Gives the places of the points that must stay if the ring is to move by no more than `tolerance`.
pub(crate) fn landmarks(ring: &[Point], tolerance: f64) -> Vec<usize> {
    /// No longer stretch is judged at once, which keeps the cost linear.
    const LONGEST_STRETCH: usize = 256;
    let stretch = ring.len().div_ceil(3).clamp(1, LONGEST_STRETCH);
    let mut kept: Vec<usize> = (0..ring.len()).step_by(stretch).collect();
    let mut stretches: Vec<_> = kept.iter().map(|&from| (from, (from + stretch).min(ring.len()))).collect();
    while let Some((from, to)) = stretches.pop() {
        let chord = [ring[from], ring[to % ring.len()]];
        let strays = (from + 1..to).map(|place| (distance_squared(ring[place], chord), place));
        let worst = strays.max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, place)) = worst.filter(|worst| worst.0 > tolerance * tolerance) {
            kept.push(place);
            stretches.extend([(from, place), (place, to)]);
        }
    }
    kept.sort_unstable();
    kept
}
