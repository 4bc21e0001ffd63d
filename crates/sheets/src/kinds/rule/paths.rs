//! Dots, and paths between them that each bear a shape. The shapes differ in their shade too.

use mazepress_base::geom::{BezPath, Point, Rect, polyline, rectangle};
use mazepress_base::plane::{length, unit};
use mazepress_render::draw::shapes::{circle, rosette};
use mazepress_render::draw::{Canvas, Colour, Role};

use super::printed::Printed;
use crate::kinds::board::Surface;

const DOT: f64 = 0.06;
const END: f64 = 0.19;

fn draw_shape(canvas: &mut Canvas, surface: Surface<'_>, name: &str, centre: Point) {
    let (palette, square) = (surface.palette, Rect::from_center_size(centre, (0.22, 0.22)));
    let (shape, inside) = match name {
        "circle" => (circle(centre, 0.13), Colour::WHITE),
        "square" => (rectangle(square), palette.ink),
        _ => (rosette(centre + (0.0, 0.02), 3, &[0.17]), palette.deep_shade),
    };
    canvas.outlined(surface.transform * shape, inside, surface.pen(palette.ink, 0.024));
}

pub(super) fn draw(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    let (palette, line) = (surface.palette, |cells: &[usize]| {
        surface.transform * polyline(cells.iter().map(|&cell| printed.centre(cell)))
    });
    canvas.group(Role::Route, |canvas| canvas.stroke(line(route), surface.pen(palette.route, 0.15)));
    canvas.group(Role::Walls, |canvas| {
        canvas.stroke(
            printed.passages.iter().flat_map(|ends| line(ends)).collect(),
            surface.pen(palette.ink, 0.022),
        );
        let dots = (0..printed.cells.len()).flat_map(|cell| circle(printed.centre(cell), DOT));
        canvas.fill(surface.transform * BezPath::from_iter(dots), palette.ink);
    });
    for (&[from, to], mark) in printed.passages.iter().zip(&printed.marks) {
        draw_shape(canvas, surface, mark, printed.centre(from).midpoint(printed.centre(to)));
    }
    canvas.group(Role::Start, |canvas| {
        let centre = printed.centre(printed.start);
        canvas.outlined(
            surface.transform * circle(centre, END - 0.02),
            Colour::WHITE,
            surface.pen(palette.ends[0], 0.04),
        );
        canvas.fill(surface.transform * circle(centre, END * 0.55), palette.ends[0]);
    });
    surface.draw_star(canvas, printed.centre(printed.goal), END);
}

/// A move's number stands just past its shape, so a path that is taken both ways has room for two.
pub(super) fn number(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    for (number, step) in (1..).zip(route.windows(2)) {
        let along = printed.between([step[0], step[1]]);
        surface.draw_badge(
            canvas,
            number,
            printed.centre(step[0]) + unit(along) * (length(along) / 2.0 + 0.28),
            0.125,
        );
    }
}
