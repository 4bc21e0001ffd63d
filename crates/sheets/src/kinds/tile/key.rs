//! The tile puzzle's key: the finished layout with each token's path, and the moves as a table.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Vec2, fit_within, polyline};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::tile::{Action, Played, TilePuzzle, TileSize, column_and_row};
use mazepress_render::draw::{Align, Canvas, Cap, Item, Line, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use crate::figure::KeyStyle;
use crate::figure::tiles::{Symbols, layout_bounds, token_letter};
use crate::page::Setup;

/// The table has a column for each action, and a row for each round of them.
const COLUMNS: usize = Action::ALL.len();
/// A hint gives this many rounds.
const HINT_ROUNDS: usize = 2;
/// The table needs this many ems across, which even large print cannot always have.
const TABLE_WIDTH: f64 = 39.0;
const ROW_HEIGHT: f64 = 1.55;
/// The table gets a page of its own if it would take this share of the first one.
const SHARED_PAGE: f64 = 0.42;

pub(super) struct TileKey {
    moves: usize,
    size: f64,
    layout: Rect,
    /// This holds the table, the tokens' lines and the explanation. It may be on a second page.
    table: Rect,
    pages: usize,
}

impl TileKey {
    pub(super) fn new(setup: &Setup, area: Rect, size: TileSize) -> Result<Self> {
        let moves = if setup.key_style == KeyStyle::Hint { COLUMNS * HINT_ROUNDS } else { size.moves() };
        let type_sizes = setup.type_sizes(area.size());
        let text = (type_sizes.small * 1.1).min(area.width() / TABLE_WIDTH).max(SMALLEST_TYPE);
        let explanation = setup.language.tile_words().text("key-explanation");
        let rows = (moves.div_ceil(COLUMNS) + 3) as f64;
        let height = rows * text * ROW_HEIGHT
            + setup.fonts.wrapped(explanation, Weight::Regular, text, area.width())?.height();
        if height > area.height() {
            return Err(setup.no_room("the table of moves"));
        }
        Ok(if height < area.height() * SHARED_PAGE {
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
            let place = fit_within(bounds, self.layout);
            Symbols::new(&mut layout, setup.palette).placed_by(place).solution(puzzle, played, self.moves);
            let role = Role::Figure(
                setup.language.tile_words().text("key-description").into(),
                setup.spoken_by_us(),
            );
            canvas.group(role, |canvas| canvas.place(layout.into_layer(bounds.inflate(0.5, 0.5)), place));
        }
        if page + 1 == self.pages {
            self.draw_table(canvas, setup, puzzle, played)?;
        }
        Ok(())
    }

    fn baseline(&self, row: usize, column: usize) -> Point {
        Point::new(
            self.table.x0 + self.table.width() * column as f64 / COLUMNS as f64,
            self.table.y0 + self.size * (1.1 + ROW_HEIGHT * row as f64),
        )
    }

    fn draw_table(
        &self,
        canvas: &mut Canvas,
        setup: &Setup,
        puzzle: &TilePuzzle,
        played: &Played,
    ) -> Result<()> {
        let (size, palette, words) = (self.size, setup.palette, setup.language.tile_words());
        // The tokens' lines follow the heading and the rounds.
        let last_row = 1 + self.moves.div_ceil(COLUMNS);
        for token in 0..puzzle.tokens.len() {
            let at = self.baseline(last_row, token) + Vec2::new(size * 0.7, 0.0);
            let mut symbols = Symbols::new(canvas, palette);
            symbols.trail(token, polyline([at, at + Vec2::new(size * 4.0, 0.0)]), size * 0.22);
            symbols.badge(token_letter(token), at, size * 0.7, true);
        }
        let mut cells = Vec::new();
        for (column, action) in words.list("actions").into_iter().enumerate() {
            let mut cell = Canvas::default();
            cell.text(setup.fonts.label(action, Weight::Bold)?, self.baseline(0, column), size, palette.ink);
            cells.push(Item::Group(Role::Text(Tag::HeaderCell, None), cell));
        }
        cells.extend(self.moves(setup, puzzle, played)?);
        // Every row of a table must have all its cells.
        cells.resize(
            cells.len().next_multiple_of(COLUMNS),
            Item::Group(Role::Text(Tag::Cell, None), Canvas::default()),
        );
        let rows = cells
            .chunks(COLUMNS)
            .map(|row| Item::Group(Role::Text(Tag::Row, None), Canvas { items: row.into() }));
        canvas.add_group(Role::Text(Tag::Table, setup.spoken_by_us()), Canvas { items: rows.collect() });
        let rule = |row: usize| {
            polyline([0, COLUMNS].map(|column| self.baseline(row, column) + Vec2::new(0.0, size * 0.42)))
        };
        canvas
            .stroke((0..last_row).flat_map(rule).collect(), Pen::new(palette.faint, 0.5).with_cap(Cap::Flat));
        let explanation =
            setup.fonts.wrapped(words.text("key-explanation"), Weight::Regular, size, self.table.width())?;
        let below = Rect { y0: self.baseline(last_row + 1, 0).y - size * 0.4, ..self.table };
        canvas.group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), |canvas| {
            explanation.draw(canvas, below, Align::Left, palette.ink)
        });
        Ok(())
    }

    /// Draws each move as a cell of the table.
    fn moves(&self, setup: &Setup, puzzle: &TilePuzzle, played: &Played) -> Result<Vec<Item>> {
        let (size, palette, mut cells) = (self.size, setup.palette, Vec::new());
        let mut places: Vec<_> = puzzle.tokens.iter().map(|&cell| column_and_row(cell)).collect();
        for (index, step) in puzzle.solution[..self.moves].iter().enumerate() {
            let (from, round) = (std::mem::replace(&mut places[step.token], step.to), index / COLUMNS);
            let detail = match Action::at(index) {
                Action::Stairs => String::new(),
                // Tile 1 is on the table from the start.
                Action::Search => format!(" {} {}", setup.language.tile_words().text("tile"), round + 2),
                Action::North | Action::East | Action::South | Action::West => {
                    format!(" {}", (step.to[0] - from[0]).abs() + (step.to[1] - from[1]).abs())
                }
            };
            let (at, mut cell) = (self.baseline(1 + round, index % COLUMNS), Canvas::default());
            let canvas = &mut cell;
            canvas.text(Line::plain(&format!("{}.", index + 1), Weight::Regular), at, size, palette.quiet);
            let line = setup.fonts.label(&format!("{}{detail}", token_letter(step.token)), Weight::Bold)?;
            let after = at + Vec2::new(size * (2.5 + line.width), -size * 0.35);
            canvas.text(line, at + Vec2::new(size * 1.7, 0.0), size, palette.ink);
            if index == played.gathered_after {
                Symbols::new(canvas, palette).triangle(after, size * 0.85);
            } else if index + 1 == puzzle.solution.len() {
                Symbols::new(canvas, palette).square(after, size * 0.85);
            }
            cells.push(Item::Group(Role::Text(Tag::Cell, None), cell));
        }
        Ok(cells)
    }
}
