//! The tile puzzle's key: the finished layout with each token's path, and the moves as a table.

use super::setup::{KeyStyle, Setup};
use crate::draw::{Align, Canvas, Cap, Line, Pen, Weight};
use crate::error::Result;
use crate::figure::tiles::{Symbols, layout_bounds, token_letter};
use crate::geom::{Affine, Point, Rect, Vec2, polyline};
use crate::keyword::Keyword;
use crate::puzzle::tile::{Action, Played, TilePuzzle, TileSize, column_and_row};

/// The cycles that a hint gives.
const HINT_CYCLES: usize = 2;
const EXPLANATION: &str = "Read the table across, row by row. “A 3” means that token A slides three cells, and “A tile 2” that it searches and lays tile 2. A ring in the picture shows where a move ends. The triangle and the square show the moves that bring every token onto them.";

pub(super) fn action_name(action: Action) -> &'static str {
    ["Stairs", "North", "East", "Search", "South", "West"][action.index()]
}

pub(super) struct TileKey {
    moves: usize,
    size: f64,
    layout: Rect,
    /// The table, the tokens' lines and the explanation; on a second page if the layout needs the first.
    table: Rect,
    pages: usize,
}

impl TileKey {
    pub(super) fn new(setup: &Setup, area: Rect, size: TileSize) -> Result<Self> {
        let moves = if setup.key_style == KeyStyle::Hint { 6 * HINT_CYCLES } else { size.moves() };
        let type_sizes = setup.type_for(area.size());
        // The table needs 39 ems across, which even large print cannot always have.
        let text = (type_sizes.small * 1.1).min(area.width() / 39.0);
        let rows = (moves.div_ceil(6) + 3) as f64;
        let height = rows * text * 1.55
            + setup.fonts.wrapped(EXPLANATION, Weight::Regular, text, area.width())?.height();
        if height > area.height() {
            return Err(setup.no_room("the table of moves"));
        }
        Ok(if height < area.height() * 0.42 {
            Self {
                moves,
                size: text,
                layout: Rect { y1: area.y1 - height - text, ..area },
                table: Rect { y0: area.y1 - height, ..area },
                pages: 1,
            }
        } else {
            Self { moves, size: text, layout: area, table: area, pages: 2 }
        })
    }

    pub(super) fn pages(&self) -> usize {
        self.pages
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        setup: &Setup,
        puzzle: &TilePuzzle,
        played: &Played,
        page: usize,
    ) -> Result<()> {
        if page == 0 {
            let (mut layout, bounds) = (Canvas::default(), layout_bounds(played));
            Symbols { canvas: &mut layout, palette: setup.palette }.solution(puzzle, played, self.moves);
            let scale = (self.layout.width() / bounds.width()).min(self.layout.height() / bounds.height());
            let transform = Affine::translate(self.layout.center().to_vec2())
                * Affine::scale(scale)
                * Affine::translate(-bounds.center().to_vec2());
            canvas.place(layout.into_layer(bounds), transform);
        }
        if page + 1 == self.pages {
            self.draw_table(canvas, setup, puzzle, played)?;
        }
        Ok(())
    }

    fn draw_table(
        &self,
        canvas: &mut Canvas,
        setup: &Setup,
        puzzle: &TilePuzzle,
        played: &Played,
    ) -> Result<()> {
        let (size, palette, table) = (self.size, setup.palette, self.table);
        let baseline = |row: usize, column: usize| {
            Point::new(
                table.x0 + table.width() * column as f64 / 6.0,
                table.y0 + size * (1.1 + 1.55 * row as f64),
            )
        };
        let rows = 2 + self.moves.div_ceil(6);
        for token in 0..puzzle.tokens.len() {
            let at = baseline(rows - 1, token) + Vec2::new(size * 0.7, 0.0);
            let mut symbols = Symbols { canvas, palette };
            symbols.trail(token, polyline([at, at + Vec2::new(size * 4.0, 0.0)]), size * 0.22);
            symbols.badge(token_letter(token), at, size * 0.66, true);
        }
        for (column, &action) in Action::ALL.iter().enumerate() {
            canvas.text(
                Line::plain(action_name(action), Weight::Bold),
                baseline(0, column),
                size,
                palette.ink,
            );
        }
        let mut places: Vec<_> = puzzle.tokens.iter().map(|&cell| column_and_row(cell)).collect();
        for (index, step) in puzzle.solution[..self.moves].iter().enumerate() {
            let from = std::mem::replace(&mut places[step.token], step.to);
            let detail = match Action::at(index) {
                Action::Stairs => String::new(),
                Action::Search => format!(" tile {}", index / 6 + 2),
                _ => format!(" {}", (step.to[0] - from[0]).abs() + (step.to[1] - from[1]).abs()),
            };
            let at = baseline(1 + index / 6, index % 6);
            canvas.text(Line::plain(&format!("{}.", index + 1), Weight::Regular), at, size, palette.quiet);
            let line = Line::plain(&format!("{}{detail}", token_letter(step.token)), Weight::Bold);
            let after = at + Vec2::new(size * (2.5 + line.width), -size * 0.35);
            canvas.text(line, at + Vec2::new(size * 1.7, 0.0), size, palette.ink);
            if index == played.gathered_after {
                Symbols { canvas, palette }.triangle(after, size * 0.85);
            } else if index + 1 == puzzle.solution.len() {
                Symbols { canvas, palette }.square(after, size * 0.85);
            }
        }
        let rule =
            |row: usize| polyline([0, 6].map(|column| baseline(row, column) + Vec2::new(0.0, size * 0.42)));
        canvas
            .stroke((0..rows - 1).flat_map(rule).collect(), Pen::new(palette.faint, 0.5).with_cap(Cap::Flat));
        let explanation = setup.fonts.wrapped(EXPLANATION, Weight::Regular, size, table.width())?;
        explanation.draw(
            canvas,
            Rect { y0: baseline(rows, 0).y - size * 0.4, ..table },
            Align::Left,
            palette.ink,
        );
        Ok(())
    }
}
