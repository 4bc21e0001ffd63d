//! A worked first round of another puzzle, and a table for the pupil's own moves.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, fit_within, rectangle};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::tile::{Action, TilePuzzle, TileSize, column_and_row};
use mazepress_render::draw::{Canvas, Cap, Layer, Line, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use crate::figure::tiles::{Symbols, layout_bounds, token_letter};
use crate::locale::Catalogue;
use crate::page::{Column, Setup};

/// Both tokens move in this small puzzle's first round, and few other puzzles begin as it does.
const EXAMPLE_SEED: u32 = 1_404_675_793;
const ROUND: usize = Action::ALL.len();
/// The picture is at most this many ems in size.
const PANEL: Size = Size::new(32.0, 25.0);
/// A row to write in is this many ems tall.
const ROW: f64 = 2.3;

fn told(example: &TilePuzzle, words: &Catalogue) -> Vec<String> {
    let mut places: Vec<_> = example.tokens.iter().map(|&cell| column_and_row(cell)).collect();
    let moves = example.solution[..ROUND].iter().enumerate().map(|(index, step)| {
        let (from, token) = (std::mem::replace(&mut places[step.token], step.to), token_letter(step.token));
        match Action::at(index) {
            Action::Stairs => words.filled("climbs", [("token", token.into())]),
            Action::Search => words.filled("searches", [("token", token.into())]),
            Action::North | Action::East | Action::South | Action::West => {
                let (way, cells) = (
                    words.list("actions")[index],
                    step.to[0].abs_diff(from[0]) + step.to[1].abs_diff(from[1]),
                );
                words
                    .filled("slides", [("token", token.into()), ("way", way.into()), ("cells", cells.into())])
            }
        }
    });
    moves.collect()
}

/// Adds a row of boxes, each with one of the texts in its corner.
fn add_row(column: &mut Column<'_>, texts: Vec<Line>, tag: Tag, ems: f64) -> Result<()> {
    let (row, palette, mut cells) =
        (column.take(column.size * ems, 0.0)?, column.setup.palette, Canvas::default());
    let width = (row.width() - 1.0) / ROUND as f64;
    let (usual, colour) =
        if tag == Tag::HeaderCell { (column.size, palette.ink) } else { (column.size * 0.75, palette.quiet) };
    let usual = if column.setup.large_print { column.size } else { usual };
    let size = texts.iter().fold(usual, |size, line| size.min(width / (line.width + 0.6))).max(SMALLEST_TYPE);
    for (index, text) in texts.into_iter().enumerate() {
        let frame =
            Rect::from_origin_size((row.x0 + 0.5 + width * index as f64, row.y0), (width, row.height()));
        cells.group(Role::Text(tag, None), |cell| {
            cell.stroke(rectangle(frame), Pen::new(palette.quiet, 0.75).with_cap(Cap::Square));
            cell.text(text, Point::new(frame.x0 + size * 0.3, frame.y0 + size * 1.15), size, colour);
        });
    }
    column.canvas.carry_on(Role::Text(Tag::Table, column.spoken), |table| {
        table.add_group(Role::Text(Tag::Row, None), cells)
    });
    Ok(())
}

pub(super) fn pages(setup: &Setup, frame: Rect, size: TileSize) -> Result<Vec<Arc<Layer>>> {
    let (words, (example, mut played)) =
        (setup.language.tile_words(), TilePuzzle::generate(TileSize::Small, EXAMPLE_SEED)?);
    played.laid.truncate(2);
    let (moves, bounds) = (told(&example, words), layout_bounds(&played));
    Column::fit(setup, frame, 1, |column| {
        column.heading(words.text("example-title"))?;
        column.panels(&[words.text("example-caption").into()], 1, PANEL, |canvas, _, area| {
            let (mut layout, place) = (Canvas::default(), fit_within(bounds, area));
            Symbols::new(&mut layout, setup.palette).placed_by(place).solution(&example, &played, ROUND);
            canvas.place(layout.into_layer(bounds.inflate(0.5, 0.5)), place);
            Ok(())
        })?;
        column.numbered(&moves)?;
        column.heading(words.text("notes-title"))?;
        column.paragraph(words.text("notes"))?;
        column.keep_together(column.size * ROW * 3.0);
        let headings =
            words.list("actions").into_iter().map(|action| setup.fonts.label(action, Weight::Bold));
        add_row(column, headings.collect::<Result<_>>()?, Tag::HeaderCell, 1.7)?;
        (0..size.moves().div_ceil(ROUND)).try_for_each(|round| {
            let label =
                |number: usize| if number <= size.moves() { number.to_string() } else { "–".into() };
            let numbers =
                (1..=ROUND).map(|place| Line::plain(&label(round * ROUND + place), Weight::Regular));
            add_row(column, numbers.collect(), Tag::Cell, ROW)
        })
    })
}
