//! The cover of a pack.

use super::setup::Setup;
use super::{Theme, words};
use crate::carve::Algorithm;
use crate::draw::{Align, Canvas, Cap, Pen, Weight};
use crate::error::Result;
use crate::figure::{Figure, Footprint, Look, Markers, Marks, Style};
use crate::geom::{Point, Rect, Size, Vec2, lozenge, polyline};
use crate::grid::{GridKind, Tiling};
use crate::puzzle::{Goal, Rules};
use crate::shape::{Board, Shape};

/// `name` goes on the Name line. `sections` are listed where there is room.
pub(crate) fn cover(
    setup: &Setup,
    title: &str,
    name: Option<&str>,
    sections: &[&str],
    theme: Theme,
) -> Result<Canvas> {
    let (mut canvas, palette, sizes) =
        (Canvas::default(), setup.palette, setup.type_for(setup.frame().size()));
    let border = setup.frame().inflate(-1.0, -1.0);
    canvas.stroke(lozenge(border, sizes.body), Pen::new(palette.ink, 2.0));
    let inset = border.size().min_side() * 0.07;
    let frame = border.inflate(-inset, -inset);
    let centred = |canvas: &mut Canvas, text: &str, weight, size: f64, top: f64, share: f64| {
        let paragraph = setup.fonts.paragraph(
            text,
            weight,
            size,
            sizes.smallest,
            Size::new(frame.width(), frame.height() * share),
        )?;
        Ok::<_, crate::Error>(
            paragraph.draw(canvas, Rect { y0: top, ..frame }, Align::Centre, palette.ink) + sizes.body,
        )
    };
    let mut top = centred(&mut canvas, title, Weight::Bold, sizes.title * 2.0, frame.y0, 0.22)?;
    if !sections.is_empty() && sections.concat().len() < 400 {
        let isolated: Vec<String> =
            sections.iter().map(|section| format!("\u{2068}{section}\u{2069}")).collect();
        top = centred(&mut canvas, &isolated.join("  ·  "), Weight::Regular, sizes.body * 1.2, top, 0.1)?;
    }

    let size = sizes.body * 1.4;
    let label = setup.fonts.line(setup.language.say(words::NAME), Weight::Regular)?;
    let blank = Rect { x0: frame.x0 + (label.width + 0.5) * size, ..frame };
    canvas.text(label, Point::new(frame.x0, frame.y1 - size * 0.39), size, palette.ink);
    canvas.stroke(
        polyline([(blank.x0, blank.y1), (blank.x1, blank.y1)].map(Point::from)),
        Pen::new(palette.quiet, 0.75).with_cap(Cap::Flat),
    );
    let name = setup.fonts.paragraph(
        name.unwrap_or_default(),
        Weight::Bold,
        size * 1.3,
        sizes.smallest,
        Size::new(blank.width(), size * 2.0),
    )?;
    let area = Rect { y0: top, y1: frame.y1 - name.height() - size, ..frame };
    if area.height() < 0.0 {
        return Err(setup.no_room("the cover's words"));
    }
    name.draw(&mut canvas, Rect { y0: area.y1 + size, ..blank }, Align::Left, palette.ink);

    let board = Board::new(Tiling { kind: GridKind::Circle, columns: 6, rows: 6 }, &Shape::RECTANGLE)?;
    let maze =
        Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Centre }.build(&board, 3);
    let markers =
        Markers::new(palette, sizes.body * 1.3, None, theme.story().map(|(characters, _)| characters));
    let placement = markers.place(Footprint::new(maze.grid.bounds, [Vec2::new(0.0, -1.0)]), area);
    if placement.scale > 5.0 {
        let figure = Figure {
            maze: &maze,
            look: Look { style: Style::Rounded, palette, heavy: true, blocks: false, scale: placement.scale },
        };
        figure.draw(&mut canvas, placement.transform, figure.bare(), Marks::default());
        markers.draw(&mut canvas, &maze, &placement);
    }
    Ok(canvas)
}
