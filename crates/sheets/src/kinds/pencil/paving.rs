//! Lines as white roads. Lengths are in points.

use mazepress_base::geom::{BezPath, Point, Vec2, polyline};
use mazepress_base::plane::{length, unit};
use mazepress_render::draw::{Canvas, Cap, Colour, Pen, Role};

use crate::page::Setup;

/// The edge and the grey verge beyond it have these shares of a road's width, within these bounds.
const EDGE: (f64, [f64; 2]) = (0.09, [1.1, 2.8]);
const VERGE: (f64, [f64; 2]) = (0.3, [2.0, 7.0]);
const LARGE_PRINT_EDGE: f64 = 1.4;

/// With flat ends a road is open at both, and with round ones it is closed.
pub(super) fn pave(canvas: &mut Canvas, lines: &[Vec<Point>], width: f64, cap: Cap, setup: &Setup) {
    let [edge, verge] = [EDGE, VERGE].map(|(share, [least, most])| (width * share).clamp(least, most));
    let edge = edge * if setup.large_print { LARGE_PRINT_EDGE } else { 1.0 };
    let coats = [(setup.palette.shade, edge + verge), (setup.palette.ink, edge), (Colour::WHITE, 0.0)];
    canvas.group(Role::Walls, |canvas| {
        for (colour, beyond) in coats {
            // The white reaches a little further, or a hairline of ink would close each open end.
            let overshoot = if beyond == 0.0 && cap == Cap::Flat { 0.8 } else { 0.0 };
            let path: BezPath = lines.iter().flat_map(|line| polyline(lengthened(line, overshoot))).collect();
            canvas.stroke(path, Pen::new(colour, width + 2.0 * beyond).with_cap(cap));
        }
    });
}

fn lengthened(line: &[Point], by: f64) -> Vec<Point> {
    let (mut points, last) = (line.to_vec(), line.len() - 1);
    for (end, next) in [(0, 1), (last, last - 1)] {
        points[end] += unit(line[end] - line[next]) * by;
    }
    points
}

/// Gives the point that lies so far along a line, and the heading there.
pub(super) fn along(line: &[Point], mut distance: f64) -> Option<(Point, Vec2)> {
    line.windows(2).find_map(|step| {
        let (way, left) = (step[1] - step[0], distance);
        distance -= length(way);
        (distance < 0.0).then(|| (step[0] + unit(way) * left, unit(way)))
    })
}
