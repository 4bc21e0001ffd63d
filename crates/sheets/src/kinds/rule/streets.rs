//! A town of streets, with a dot at each place where a move ends.

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2, polygon, polyline};
use mazepress_base::plane::turned;
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Colour, Pen, Role};

use super::printed::Printed;
use crate::kinds::board::Surface;

const STREET: f64 = 0.46;
/// The route keeps this far to the right, so that a street which is driven both ways shows two lines.
const LANE: f64 = 0.1;

/// The car is seen from above, with an arrow on its roof.
fn draw_car(canvas: &mut Canvas, surface: Surface<'_>, at: Point, heading: Vec2) {
    let onto = surface.transform * Affine::new([heading.x, heading.y, -heading.y, heading.x, at.x, at.y]);
    let wheels = [-0.2, 0.2]
        .into_iter()
        .flat_map(|along| lozenge(Rect::from_center_size((along, 0.0), (0.14, 0.46)), 0.03));
    let windscreen =
        polygon([(0.14, -0.11), (0.23, -0.14), (0.25, 0.0), (0.23, 0.14), (0.14, 0.11)].map(Point::from));
    canvas.group(Role::Start, |canvas| {
        canvas.fill(onto * BezPath::from_iter(wheels), surface.palette.ink);
        canvas.fill(
            onto * lozenge(Rect::from_center_size(Point::ZERO, (0.76, 0.38)), 0.12),
            surface.palette.ends[0],
        );
        canvas.fill(onto * windscreen, Colour::WHITE);
        surface.draw_arrow(canvas, at - heading * 0.11, heading * 0.38, Colour::WHITE);
    });
}

pub(super) fn draw(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    let (palette, kerb) = (surface.palette, surface.pen(surface.palette.ink, 0.025));
    let town = (0..printed.cells.len()).filter(|cell| ![printed.start, printed.goal].contains(cell));
    let ground = town
        .clone()
        .map(|cell| Rect::from_center_size(printed.centre(cell), (0.8, 0.8)))
        .reduce(|all, one| all.union(one));
    canvas.fill(surface.transform * lozenge(ground.unwrap_or_default(), 0.3), palette.shade);
    let streets = surface.transform
        * BezPath::from_iter(
            printed.passages.iter().flat_map(|ends| polyline(ends.map(|cell| printed.centre(cell)))),
        );
    canvas.group(Role::Walls, |canvas| {
        canvas.stroke(streets.clone(), Pen::new(palette.ink, STREET * surface.scale + 2.0 * kerb.width));
        canvas.stroke(streets, Pen::new(Colour::WHITE, STREET * surface.scale));
    });
    let driven = route.windows(2).flat_map(|step| {
        let along = printed.between([step[0], step[1]]);
        [printed.centre(step[0]) + along * 0.16, printed.centre(step[1]) - along * 0.16]
            .map(|at| at + turned(along) * LANE)
    });
    canvas.group(Role::Route, |canvas| {
        canvas.stroke(surface.transform * polyline(driven), surface.pen(palette.coloured_in(), 0.09))
    });
    let dots = town
        .flat_map(|cell| circle(surface.transform * printed.centre(cell), (0.045 * surface.scale).max(1.0)));
    canvas.fill(dots.collect(), palette.quiet);
    let first_street = printed.passages.iter().find(|ends| ends.contains(&printed.start));
    let heading = first_street
        .map_or(Vec2::ZERO, |ends| printed.between([printed.start, ends[0] + ends[1] - printed.start]));
    draw_car(canvas, surface, printed.centre(printed.start) + heading * 0.08, heading);
    surface.draw_star(canvas, printed.centre(printed.goal), 0.3);
}

pub(super) fn number(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    for (number, step) in (1..).zip(route.windows(2)) {
        let along = printed.between([step[0], step[1]]);
        let is_two_way = route.windows(2).any(|other| other == [step[1], step[0]]);
        let aside = turned(along) * if is_two_way { 0.2 } else { LANE };
        surface.draw_badge(
            canvas,
            number,
            printed.centre(step[0]) + along * if number == 1 { 0.68 } else { 0.5 } + aside,
            0.16,
        );
    }
}

pub(super) fn trace(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    for step in route.windows(2).skip(1) {
        let along = printed.between([step[0], step[1]]);
        surface.draw_arrow(
            canvas,
            printed.centre(step[0]) + along * 0.48 + turned(along) * LANE * 0.6,
            along * 0.44,
            surface.palette.ink,
        );
    }
}
