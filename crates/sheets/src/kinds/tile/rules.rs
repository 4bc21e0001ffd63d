//! The tile puzzle's rules, with pictures.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, Point, Rect, Size, Vec2, fit_within, polyline};
use mazepress_mazes::frozen::tile::{Tile, TileSize};
use mazepress_render::draw::shapes::arrow;
use mazepress_render::draw::{Canvas, Cap, Layer, Pen, Tag};

use crate::figure::Palette;
use crate::figure::tiles::Symbols;
use crate::page::{Column, Setup};

/// A picture is at most this many ems in size.
const PANEL: Size = Size::new(17.6, 12.0);
/// These are the boxes round the three pictures, in cells.
const BOUNDS: [Rect; 3] =
    [Rect::new(-0.1, -0.1, 4.1, 2.1), Rect::new(-0.1, -0.1, 4.1, 2.1), Rect::new(-0.1, -0.1, 8.1, 5.1)];

pub(super) fn pages(setup: &Setup, frame: Rect, size: TileSize) -> Result<Vec<Arc<Layer>>> {
    let words = setup.language.tile_words();
    let captions = Vec::from_iter(words.list("picture-captions").into_iter().map(String::from));
    Column::fit(setup, frame, 1, |column| {
        if setup.omitted.title {
            column.heading_tag = Tag::Title;
        }
        column.heading(words.text("goal-title"))?;
        let indent = column.size * 2.0;
        let space =
            column.indented(&words.filled("first-goal", [("tokens", size.tokens().into())]), indent)?;
        Symbols::new(&mut column.canvas, setup.palette).triangle(space.center(), column.size);
        let space = column.indented(
            &words.filled("second-goal", [("tokens", size.tokens().into()), ("moves", size.moves().into())]),
            indent,
        )?;
        Symbols::new(&mut column.canvas, setup.palette).square(space.center(), column.size);
        column.heading(words.text("set-up-title"))?;
        column.paragraph(words.text("set-up"))?;
        column.heading(words.text("rules-title"))?;
        column.numbered(&words.list("rules"))?;
        column.take(0.0, column.size * 0.4)?;
        column.panels(&captions, 3, PANEL, |canvas, index, area| {
            // A tile's number stands a little outside its left edge, which in a mirrored row is at the margin.
            let area = if setup.language.is_right_to_left() { area.inflate(-2.0, 0.0) } else { area };
            let place = fit_within(BOUNDS[index], area);
            canvas.place(
                picture(index, setup.palette, place).into_layer(BOUNDS[index].inflate(0.3, 0.3)),
                place,
            );
            Ok(())
        })
    })
}

/// Draws a slide, stairs or a search.
fn picture(index: usize, palette: Palette, place: Affine) -> Canvas {
    let mut canvas = Canvas::default();
    let mut symbols = Symbols::new(&mut canvas, palette).placed_by(place);
    let at = |column: f64, row: f64| Point::new(column + 0.5, row + 0.5);
    if index == 2 {
        let doors = |doors| Tile { doors, ..Tile::default() };
        symbols.tile(&doors([false, true, false, false]), 0, Affine::IDENTITY, true);
        symbols.tile(
            &doors([false, false, true, false]),
            1,
            Affine::new([0.0, 1.0, -1.0, 0.0, 8.0, 1.0]),
            true,
        );
        symbols.badge("A", at(3.0, 2.0) - Vec2::new(0.22, 0.0), 0.4, false);
        symbols.entry_arrow(at(4.0, 2.0) + Vec2::new(0.1, 0.0), Vec2::new(1.0, 0.0), 1.0);
        return canvas;
    }
    let lines = (0..5)
        .map(|step| [(f64::from(step), 0.0), (f64::from(step), 2.0)])
        .chain((0..3).map(|step| [(0.0, f64::from(step)), (4.0, f64::from(step))]));
    symbols.canvas.stroke(
        lines.flat_map(|line| polyline(line.map(Point::from))).collect::<BezPath>(),
        Pen::new(palette.faint, 0.02),
    );
    symbols.canvas.stroke(
        polyline([(3.0, 0.0), (3.0, 1.0)].map(Point::from)),
        Pen::new(palette.ink, 0.1).with_cap(Cap::Square),
    );
    if index == 0 {
        symbols.canvas.fill(arrow(at(0.0, 0.0), at(2.2, 0.0), 0.36), palette.quiet);
        symbols.badge("A", at(0.0, 0.0), 0.3, false);
    } else {
        symbols.stairs(at(1.0, 1.0), at(3.0, 0.0), 0.17, palette.quiet);
        symbols.badge("A", at(1.0, 1.0) - Vec2::new(0.26, -0.22), 0.22, false);
    }
    canvas
}
