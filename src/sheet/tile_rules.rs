//! The tile puzzle's rules, for a twelve-year-old, with pictures. They are in English only.

use std::sync::Arc;

use super::column::Column;
use super::setup::Setup;
use crate::draw::{Canvas, Cap, Layer, Pen};
use crate::error::Result;
use crate::figure::Palette;
use crate::figure::tiles::Symbols;
use crate::geom::{Affine, BezPath, Point, Rect, Vec2, arrow, polyline};
use crate::puzzle::tile::{Tile, TileSize};

pub(super) fn pages(setup: &Setup, frame: Rect, size: TileSize) -> Result<Vec<Arc<Layer>>> {
    let tokens =
        if size.tokens() == 2 { "both tokens".into() } else { format!("all {} tokens", size.tokens()) };
    let captions = [
        "Slide: go straight, one cell or more. Stop where you like, but never cross a wall.",
        "Stairs: jump from one dot to the other, either way. The cells between are not used.",
        "Search: lay the next tile door to door, with its arrow pointing away from the token.",
    ]
    .map(String::from);
    Column::fit(setup, frame, 1, |column| {
        column.heading("Your goal")?;
        let indent = column.size * 2.0;
        let space = column
            .indented(&format!("First get {tokens} standing on triangles at the same time."), indent)?;
        Symbols { canvas: &mut column.canvas, palette: setup.palette }.triangle(space.center(), column.size);
        let space = column.indented(&format!("Then get {tokens} onto squares. Any token may use any triangle or square. There is exactly one way to do it, and it takes {} moves.", size.moves()), indent)?;
        Symbols { canvas: &mut column.canvas, palette: setup.palette }.square(space.center(), column.size);
        column.heading("Set up")?;
        column.paragraph("Cut out the pieces. Lay tile 1 with its N arrow pointing away from you: that way is north. Put each token on its letter, and the marker on Stairs. Keep the other tiles in order. You may look at them whenever you like.")?;
        column.heading("How to play")?;
        column.numbered(&[
            "Actions always come in this order, round and round: Stairs, North, East, Search, South, West. For each, choose one token to do it, then move the marker on.",
            "You may never skip an action. If no token can do it, you are stuck: start again.",
            "North, East, South and West slide a token that way. It may slide over the dots of stairs, and onto another tile where two doors meet. A door is a gap in a tile’s edge.",
            "Stairs needs a token that stands on a dot at the end of a ladder.",
            "Search needs a token on a cell with a magnifying glass, whose door faces an empty place, and a tile left to lay. The token stays where it is.",
            "No token may enter a cell that any token has stood on or slid over. Mark used cells lightly in pencil, the starting cells too.",
        ])?;
        column.take(0.0, column.size * 0.4)?;
        column.panels(&captions, 3, (17.6, 12.0).into(), |canvas, index, area| {
            let (picture, bounds) = picture(index, setup.palette);
            let scale = (area.width() / bounds.width()).min(area.height() / bounds.height());
            canvas.place(
                picture.into_layer(bounds),
                Affine::translate(area.center().to_vec2())
                    * Affine::scale(scale)
                    * Affine::translate(-bounds.center().to_vec2()),
            );
            Ok(())
        })
    })
}

fn picture(index: usize, palette: Palette) -> (Canvas, Rect) {
    let mut canvas = Canvas::default();
    let mut symbols = Symbols { canvas: &mut canvas, palette };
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
        return (canvas, Rect::new(-0.1, -0.1, 8.1, 5.1));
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
    (canvas, Rect::new(-0.1, -0.1, 4.1, 2.1))
}
