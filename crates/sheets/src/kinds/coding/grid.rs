//! The grid, with its walls or its pictures, its robot and its star.

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2, polyline, rectangle};
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Cap, Colour, Role};

use super::printed::Printed;
use crate::figure::{Icon, Stance, Sticker};
use crate::kinds::board::Surface;

const PICTURE: f64 = 0.62;

pub(super) fn draw_picture(
    canvas: &mut Canvas,
    surface: Surface<'_>,
    picture: char,
    centre: Point,
    size: f64,
) {
    let sticker = Sticker::of(Icon::Emoji(picture), surface.palette, surface.palette.ink, Colour::WHITE);
    sticker.draw(
        canvas,
        Stance { centre: surface.transform * centre, size: size * surface.scale, is_mirrored: false },
    );
}

/// A robot that turns is seen from above, with an arrow on its back. One that takes arrows faces no way.
fn draw_robot(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed) {
    let (at, colour) = (printed.centre(printed.start), surface.palette.ends[0]);
    let Some([right, down]) = printed.heading.map(|way| way.step().map(f64::from)) else {
        canvas.fill(
            surface.transform * lozenge(Rect::from_center_size(at, (0.86, 0.86)), 0.12),
            surface.palette.deep_shade,
        );
        return draw_picture(canvas, surface, '🤖', at, 0.7);
    };
    let onto = surface.transform * Affine::new([right, down, -down, right, at.x, at.y]);
    canvas
        .fill(onto * lozenge(Rect::from_center_size((-0.08, 0.0), (0.34, 0.78)), 0.06), surface.palette.ink);
    canvas.outlined(
        onto * lozenge(Rect::new(-0.36, -0.29, 0.28, 0.29), 0.16),
        colour,
        surface.pen(Colour::WHITE, 0.025),
    );
    for side in [-0.14, 0.14] {
        canvas.outlined(
            onto * circle(Point::new(0.29, side), 0.095),
            Colour::WHITE,
            surface.pen(colour, 0.025),
        );
        canvas.fill(onto * circle(Point::new(0.32, side), 0.04), colour);
    }
    let heading = Vec2::new(right, down);
    surface.draw_arrow(canvas, at - heading * 0.06, heading * 0.46, Colour::WHITE);
}

/// `route` is as much as is shown.
pub(super) fn draw(canvas: &mut Canvas, surface: Surface<'_>, printed: &Printed, route: &[usize]) {
    let (palette, side) = (surface.palette, printed.side);
    let gaps = (0..side * side).flat_map(|cell| [[cell, cell + 1], [cell, cell + side]]);
    let gaps = gaps.filter(|&[cell, next]| next < side * side && (next != cell + 1 || next % side != 0));
    let (open, walls): (Vec<_>, Vec<_>) = gaps.partition(|ends| printed.passages.contains(ends));
    let lines = |gaps: Vec<[usize; 2]>| {
        let edges = gaps.into_iter().flat_map(|ends| {
            let [from, to] = ends.map(|cell| printed.centre(cell));
            polyline(
                [-0.5, 0.5].map(|half| from.midpoint(to) + Vec2::new(to.y - from.y, to.x - from.x) * half),
            )
        });
        surface.transform * BezPath::from_iter(edges)
    };
    canvas.stroke(lines(open), surface.pen(palette.faint, 0.01).with_cap(Cap::Flat));
    let line = surface.transform * polyline(route.iter().map(|&cell| printed.centre(cell)));
    canvas.group(Role::Route, |canvas| {
        palette.draw_route(canvas, line, surface.scale * 0.14, surface.scale * 0.25)
    });
    let border = surface.transform * rectangle(Rect::new(0.0, 0.0, side as f64, side as f64));
    canvas.group(Role::Walls, |canvas| {
        canvas.stroke(lines(walls).into_iter().chain(border).collect(), surface.pen(palette.ink, 0.055))
    });
    for (cell, picture) in printed.pictures.iter().enumerate() {
        picture
            .iter()
            .for_each(|&picture| draw_picture(canvas, surface, picture, printed.centre(cell), PICTURE));
    }
    canvas.group(Role::Start, |canvas| draw_robot(canvas, surface, printed));
    printed.star.iter().for_each(|&cell| surface.draw_star(canvas, printed.centre(cell), 0.32));
}

pub(super) fn draw_ring(canvas: &mut Canvas, surface: Surface<'_>, centre: Point, radius: f64) {
    let ring = surface.transform * circle(centre, radius);
    canvas.group(Role::Route, |canvas| canvas.stroke(ring, surface.pen(surface.palette.dots, radius * 0.14)));
}
