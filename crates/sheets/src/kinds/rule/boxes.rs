//! A board of boxes, each with a number or an arrow.

use std::f64::consts::FRAC_PI_4;

use mazepress_base::geom::{Rect, Vec2, polyline};
use mazepress_base::plane::{bearing, unit};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Role};

use super::printed::{ARROWS, Printed};
use crate::kinds::board::Surface;

/// A box is this wide, and a label this high.
const BOX: f64 = 0.92;
const LABEL: f64 = 0.54;

/// The boxes of `route` are shaded.
pub(super) fn draw(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    let palette = surface.palette;
    let outline = |cell: usize| {
        lozenge(surface.rect(Rect::from_center_size(printed.centre(cell), (BOX, BOX))), surface.scale * 0.1)
    };
    canvas.group(Role::Shading, |canvas| {
        canvas.fill(route.iter().flat_map(|&cell| outline(cell)).collect(), palette.shade)
    });
    canvas.group(Role::Walls, |canvas| {
        canvas.stroke((0..printed.cells.len()).flat_map(outline).collect(), surface.pen(palette.ink, 0.015))
    });
    canvas.group(Role::Start, |canvas| {
        canvas.stroke(outline(printed.start), surface.pen(palette.ends[0], 0.06))
    });
    for (cell, label) in
        printed.labels.iter().enumerate().filter_map(|(cell, label)| Some((cell, label.as_deref()?)))
    {
        match ARROWS.iter().position(|&arrow| arrow == label) {
            Some(eighths) => surface.draw_arrow(
                canvas,
                printed.centre(cell),
                bearing(eighths as f64 * FRAC_PI_4) * LABEL,
                palette.ink,
            ),
            None => surface.draw_figures(canvas, label, printed.centre(cell), LABEL, palette.ink),
        }
    }
    surface.draw_star(canvas, printed.centre(printed.goal), 0.33);
}

/// Each box that is landed on has the number of its move, in a corner.
pub(super) fn number(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    for (number, &cell) in route.iter().enumerate().skip(1) {
        surface.draw_badge(canvas, number, printed.centre(cell) - Vec2::new(0.31, 0.31), 0.16);
    }
}

/// Draws each move as a line with a head, which keeps clear of the labels.
pub(super) fn trace(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    for step in route.windows(2) {
        let along = unit(printed.between([step[0], step[1]]));
        let aside = Vec2::new(along.y, -along.x) * if along.x * along.y == 0.0 { 0.36 } else { 0.0 };
        let inset = along * if aside == Vec2::ZERO { 0.36 } else { 0.1 };
        let (tail, tip) = (printed.centre(step[0]) + inset + aside, printed.centre(step[1]) - inset + aside);
        canvas.stroke(
            surface.transform * polyline([tail, tip - along * 0.2]),
            surface.pen(surface.palette.bold_route, 0.07),
        );
        surface.draw_arrow(canvas, tip - along * 0.21, along * 0.42, surface.palette.bold_route);
    }
}

/// A line through moves that double back cannot be read, so a list has a bare grid with the number of each landing.
pub(super) fn sketch(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    let palette = surface.palette;
    let square =
        |cell: usize| lozenge(surface.rect(Rect::from_center_size(printed.centre(cell), (1.0, 1.0))), 0.0);
    canvas.fill(route.iter().flat_map(|&cell| square(cell)).collect(), palette.shade);
    canvas.stroke((0..printed.cells.len()).flat_map(square).collect(), surface.pen(palette.faint, 0.0));
    canvas.stroke(square(printed.start), surface.pen(palette.ink, 0.12));
    for (number, &cell) in route.iter().enumerate().skip(1) {
        surface.draw_figures(canvas, &number.to_string(), printed.centre(cell), LABEL, palette.ink);
    }
}
