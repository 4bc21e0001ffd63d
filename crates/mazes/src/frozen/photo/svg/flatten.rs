//! Turns the fill or the stroke of a path into rings of snapped points.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Point};
use mazepress_base::meter::Reservation;
use usvg::tiny_skia_path::{self as skia, Path, PathBuilder, PathSegment};

use super::Allowance;
use crate::frozen::drawing::rings::Ring;

/// Points are snapped to this many parts of a pixel, which hides the last bits of another machine's sines.
const SNAP: f64 = 16.0;
/// A point is kept within this many pixels of the raster, however it is transformed.
const FARTHEST: f64 = 1e6;
const MOST_STEPS: f64 = 24.0;
/// A stroke is at least this many pixels wide, so that a hairline still encloses what it is drawn round.
const THINNEST_STROKE: f64 = 1.0;
/// One path may be cut into so many lines, or into the smaller number if it is to be stroked.
const MOST_LINES: usize = 1_500_000;
const MOST_STROKED_LINES: usize = 150_000;
const LINE_BYTES: usize = 40;
const STROKED_LINE_BYTES: usize = 800;
/// Cutting a line is as much work as painting this many pixels, and stroking it is the second number.
const LINE_WORK: usize = 8;
const STROKED_LINE_WORK: usize = 60;

/// Gives the most that a transform stretches a length, or nearly.
pub(super) fn stretch(transform: Affine) -> f64 {
    let [a, b, c, d, ..] = transform.as_coeffs();
    (a * a + b * b).max(c * c + d * d).sqrt()
}

fn point(at: skia::Point) -> Point {
    Point::new(at.x.into(), at.y.into())
}

/// Gives a path's parts as lines, each with whether it is closed. `spend` is told how many lines a segment takes.
fn lines(path: &Path, scale: f64, mut spend: impl FnMut(usize) -> Result<()>) -> Result<Vec<(Ring, bool)>> {
    let mut parts: Vec<(Ring, bool)> = Vec::new();
    for segment in path.segments() {
        if let PathSegment::MoveTo(to) = segment {
            spend(2)?;
            parts.push((vec![point(to)], false));
        }
        let Some((part, is_closed)) = parts.last_mut() else { continue };
        let (count, from) = (part.len(), part[part.len() - 1]);
        match segment {
            PathSegment::MoveTo(_) => {}
            PathSegment::Close => *is_closed = true,
            PathSegment::LineTo(to) => part.push(point(to)),
            PathSegment::QuadTo(pull, to) => {
                let [first, second] = [from, point(to)].map(|end| end.lerp(point(pull), 2.0 / 3.0));
                part.extend(curve([from, first, second, point(to)], scale));
            }
            PathSegment::CubicTo(first, second, to) => {
                part.extend(curve([from, point(first), point(second), point(to)], scale))
            }
        }
        spend(part.len() - count)?;
    }
    Ok(parts)
}

/// Wang's formula gives the steps that keep within a quarter of a pixel of the curve.
fn curve([a, b, c, d]: [Point; 4], scale: f64) -> impl Iterator<Item = Point> {
    let bend = ((a - b) + (c - b)).hypot2().max(((b - c) + (d - c)).hypot2()).sqrt();
    let steps = ((3.0 * bend * scale).sqrt().ceil().clamp(1.0, MOST_STEPS) as u32).max(1);
    (1..=steps).map(move |step| {
        let along = f64::from(step) / f64::from(steps);
        let middle = b.lerp(c, along);
        a.lerp(b, along).lerp(middle, along).lerp(middle.lerp(c.lerp(d, along), along), along)
    })
}

pub(super) fn fill(
    path: &Path,
    transform: Affine,
    work: &mut Allowance,
    memory: &mut Reservation,
) -> Result<Vec<Ring>> {
    let snapped = |length: f64| {
        if length.is_nan() { 0.0 } else { (length.clamp(-FARTHEST, FARTHEST) * SNAP).round() / SNAP }
    };
    let mut allowance = Allowance::new(MOST_LINES, "many points in one path");
    memory.grow_by((path.len() * MOST_STEPS as usize).min(MOST_LINES) * LINE_BYTES);
    let parts =
        lines(path, stretch(transform), |count| allowance.spend(count).and(work.spend(count * LINE_WORK)))?;
    let placed = |at: Point| transform * at;
    Ok(parts
        .into_iter()
        .map(|(part, _)| {
            part.into_iter().map(placed).map(|at| Point::new(snapped(at.x), snapped(at.y))).collect()
        })
        .collect())
}

/// The stroker is given only lines, since the work that it does on a curve has no useful bound.
pub(super) fn stroke(
    path: &Path,
    stroke: &usvg::Stroke,
    transform: Affine,
    work: &mut Allowance,
    memory: &mut Reservation,
) -> Result<Vec<Ring>> {
    /// No picture needs its own units to be scaled up or down by more than this.
    const GREATEST_SCALE: f64 = 1e7;
    let scale = stretch(transform);
    let width = (f64::from(stroke.width().get()) * scale).max(THINNEST_STROKE);
    if !(1.0 / GREATEST_SCALE..GREATEST_SCALE).contains(&scale) || width > FARTHEST {
        return Ok(Vec::new());
    }
    let mut allowance = Allowance::new(MOST_STROKED_LINES, "many points in one path");
    memory.grow_by((path.len() * MOST_STEPS as usize).min(MOST_STROKED_LINES) * STROKED_LINE_BYTES);
    let mut builder = PathBuilder::new();
    for (part, is_closed) in
        lines(path, scale, |count| allowance.spend(count).and(work.spend(count * STROKED_LINE_WORK)))?
    {
        // The stroker's tolerances suit lengths of about a pixel.
        let mut points = part
            .iter()
            .map(|at| [at.x, at.y].map(|length| (length * scale).clamp(-FARTHEST, FARTHEST) as f32));
        points.next().into_iter().for_each(|[x, y]| builder.move_to(x, y));
        points.for_each(|[x, y]| builder.line_to(x, y));
        if is_closed {
            builder.close();
        }
    }
    let pen = skia::Stroke { width: width as f32, ..stroke.to_tiny_skia() };
    let outline = builder.finish().and_then(|lines| lines.stroke(&pen, 1.0));
    outline.map_or(Ok(Vec::new()), |outline| {
        fill(&outline, transform * Affine::scale(1.0 / scale), work, memory)
    })
}
