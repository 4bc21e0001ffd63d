//! The certificate at the end of a book.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Vec2, polygon};
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::shapes::{circle, lozenge, rosette, star};
use mazepress_render::draw::{Canvas, Colour, Pen};

use crate::figure::{Palette, draw_alone};
use crate::locale::Phrase;
use crate::page::Setup;
use crate::page::stack::{Stack, Wording};

/// Two of the book's `characters` stand beside the medal.
pub(crate) fn certificate(
    setup: &Setup,
    title: &str,
    name: Option<&str>,
    characters: &[Outline],
) -> Result<Canvas> {
    let (border, palette) = (setup.frame().inflate(-2.0, -2.0), setup.palette);
    let inset = border.size().min_side() * 0.09;
    let mut stack = Stack::new(setup, border.inflate(-inset, -inset));
    let (sizes, em) = (stack.sizes, stack.sizes.usual_body);
    stack.canvas.stroke(lozenge(border, em * 1.5), Pen::new(palette.ink, 3.0));
    stack.canvas.stroke(
        lozenge(border.inflate(-em * 0.8, -em * 0.8), em),
        Pen::new(palette.ink, em * 0.22).dotted(em * 0.7),
    );
    stack.at_top(Wording::title(setup.say(Phrase::Certificate), sizes.title * 2.2, 0.14))?;
    stack.at_top(Wording::regular(setup.say(Phrase::ForFinishing), em * 1.5, 0.1))?;
    stack.at_top(Wording::bold(title, em * 2.0, 0.14))?;
    for (label, name) in [(Phrase::Date, None), (Phrase::Signed, None), (Phrase::AwardedTo, name)] {
        stack.name_line(setup.say(label), em * 1.4, name)?;
    }
    stack.check("the certificate")?;

    let (room, canvas) = (stack.free, &mut stack.canvas);
    let radius = (room.width() * 0.19).min(room.height() * 0.33);
    if radius > em {
        draw_medal(canvas, room.center() - Vec2::new(0.0, radius * 0.3), radius, palette);
        for (outline, side) in characters.iter().zip([-1.0, 1.0]) {
            let frame = Rect::from_center_size(
                room.center() + Vec2::new(side * radius * 1.9, 0.0),
                (radius * 1.4, radius * 1.4),
            );
            draw_alone(canvas, outline.drawing(), frame, palette, radius / 45.0);
        }
    }
    Ok(stack.canvas)
}

/// It is mostly white, so that a child can colour it in.
fn draw_medal(canvas: &mut Canvas, centre: Point, radius: f64, palette: Palette) {
    let pen = Pen::new(palette.ink, radius / 36.0);
    for side in [-1.0, 1.0] {
        let corners = [(0.0, 0.6), (0.3, 1.62), (0.48, 1.34), (0.8, 1.44), (0.5, 0.5)];
        canvas.outlined(
            polygon(corners.map(|(x, y)| centre + Vec2::new(side * x, y) * radius)),
            palette.deep_shade,
            pen,
        );
    }
    canvas.outlined(rosette(centre, 40, &[radius, radius * 0.86]), palette.shade, pen);
    canvas.outlined(circle(centre, radius * 0.72), Colour::WHITE, pen);
    canvas.stroke(star(centre, radius * 0.56), pen);
}
