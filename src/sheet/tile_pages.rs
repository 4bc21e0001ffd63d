//! The tile puzzle's pages: the rules, then the pieces to cut out.

use std::sync::Arc;

use super::card::{Card, Heading, Texts};
use super::furniture::Furniture;
use super::legend::Legend;
use super::setup::Setup;
use super::tile_key::TileKey;
use super::{Entry, tile_rules, words};
use crate::draw::{Canvas, Cap, Layer, Line, Pen, Weight};
use crate::error::Result;
use crate::figure::tiles::{Symbols, WALL, token_letter};
use crate::geom::{Affine, MM, Point, Rect, Vec2, circle, rectangle, star};
use crate::keyword::Keyword;
use crate::puzzle::tile::{Action, Played, TilePuzzle, TileSize};

/// A tile with its rim, in cells.
const PIECE: f64 = 4.0 + WALL + 0.04;
const SMALLEST_CELL_MM: u32 = 14;
const LARGEST_CELL_MM: u32 = 20;

pub(crate) struct TilePages {
    setup: Setup,
    size: TileSize,
    /// The first page's, with Name and Date.
    full: Card,
    brief: Card,
    rules: Vec<Arc<Layer>>,
    /// The side of a cell, and the pieces across and down a page.
    cell: f64,
    across: usize,
    down: usize,
    key: TileKey,
}

impl TilePages {
    pub(crate) fn new(setup: &Setup, texts: &Texts<'_>, size: TileSize) -> Result<Self> {
        let card = |heading| Card::new(setup, setup.frame(), 1, heading, texts, &Legend::EMPTY);
        let (full, brief) = (card(Heading::Above)?, card(Heading::Brief)?);
        // The largest cells that take no more pages than the smallest would.
        let layout = |millimetres: u32| {
            let cell = f64::from(millimetres) * MM;
            let [across, down] =
                [brief.area.width(), brief.area.height()].map(|room| (room / (cell * PIECE)) as usize);
            (across * down > 0).then(|| ((size.tiles() + 2).div_ceil(across * down), cell, across, down))
        };
        let layouts = (SMALLEST_CELL_MM..=LARGEST_CELL_MM).rev().filter_map(layout);
        let (_, cell, across, down) = layouts
            .min_by_key(|layout| layout.0)
            .ok_or_else(|| setup.no_room("a tile with cells of 14 mm"))?;
        let rules = tile_rules::pages(setup, full.area + full.origins[0], size)?;
        let key = TileKey::new(setup, brief.area + brief.origins[0], size)?;
        Ok(Self { setup: setup.clone(), size, full, brief, rules, cell, across, down, key })
    }

    pub(crate) fn sheet_pages(&self) -> usize {
        self.rules.len() + (self.size.tiles() + 2).div_ceil(self.across * self.down)
    }

    pub(crate) fn key_pages(&self) -> usize {
        self.key.pages()
    }

    fn furniture<'a>(&'a self, card: &'a Card, canvas: &'a mut Canvas, entry: &Entry<'_>) -> Furniture<'a> {
        let mut furniture = Furniture { setup: &self.setup, card, canvas, origin: card.origins[0] };
        furniture.number_and_code(entry);
        furniture
    }

    pub(crate) fn sheet(&self, entry: &Entry<'_>, puzzle: &TilePuzzle, page: usize) -> Result<Canvas> {
        let mut canvas = Canvas::default();
        if let Some(rules) = self.rules.get(page) {
            let mut furniture = self.furniture(&self.full, &mut canvas, entry);
            furniture.title(entry.title)?;
            furniture.name_and_date_lines()?;
            furniture.fill_in(words::NAME, self.full.name, entry.name.unwrap_or_default(), Weight::Bold)?;
            furniture.text(
                self.setup.instructions.as_deref().unwrap_or_default(),
                Weight::Regular,
                self.full.type_sizes.body,
                self.full.note,
            )?;
            canvas.place(rules.clone(), Affine::IDENTITY);
            return Ok(canvas);
        }
        let mut furniture = self.furniture(&self.brief, &mut canvas, entry);
        furniture.title("Cut out")?;
        furniture.text(
            entry.name.unwrap_or_default(),
            Weight::Regular,
            self.brief.type_sizes.body * 1.2,
            self.brief.name,
        )?;

        let (area, per_page) = (self.brief.area + self.brief.origins[0], self.across * self.down);
        let pitch = |room: f64, count: usize| (room / count as f64).min(self.cell * (PIECE + 0.5));
        let step = Vec2::new(pitch(area.width(), self.across), pitch(area.height(), self.down));
        let first =
            Point::new(area.center().x - step.x * (self.across - 1) as f64 / 2.0, area.y0 + step.y / 2.0);
        for (slot, piece) in
            (0..self.size.tiles() + 2).skip((page - self.rules.len()) * per_page).take(per_page).enumerate()
        {
            let centre =
                first + Vec2::new(step.x * (slot % self.across) as f64, step.y * (slot / self.across) as f64);
            let transform = Affine::translate(centre.to_vec2())
                * Affine::scale(self.cell)
                * Affine::translate((-2.0, -2.0));
            canvas.place(self.piece(puzzle, piece).into_layer(Rect::new(-0.2, -0.2, 4.2, 4.2)), transform);
        }
        Ok(canvas)
    }

    /// The tiles in order, then the tokens, then the track.
    fn piece(&self, puzzle: &TilePuzzle, piece: usize) -> Canvas {
        let (mut canvas, palette) = (Canvas::default(), self.setup.palette);
        let guide = Pen::new(palette.quiet, 0.016).with_cap(Cap::Flat).dashed(0.1, 0.07);
        let outline =
            rectangle(Rect::new(0.0, 0.0, 4.0, 4.0).inflate(WALL / 2.0 + 0.008, WALL / 2.0 + 0.008));
        let mut symbols = Symbols { canvas: &mut canvas, palette };
        if let Some(tile) = puzzle.tiles.get(piece) {
            symbols.canvas.stroke(outline, guide);
            symbols.tile(tile, piece, Affine::IDENTITY, false);
            if piece == 0 {
                symbols.starts(&puzzle.tokens, tile);
            }
        } else if piece == puzzle.tiles.len() {
            let place =
                |index: usize| Point::new(1.3 + 1.4 * (index % 2) as f64, 0.6 + 1.15 * (index / 2) as f64);
            for token in 0..puzzle.tokens.len() {
                symbols.canvas.stroke(circle(place(token), 0.44), guide);
                symbols.badge(token_letter(token), place(token), 0.36, true);
            }
            let marker = place(puzzle.tokens.len().next_multiple_of(2)) + Vec2::new(0.7, 0.0);
            canvas.stroke(circle(marker, 0.36), guide);
            canvas.fill(star(marker, 0.3), palette.ink);
            canvas.centred_text(
                Line::plain("marker", Weight::Regular),
                marker + Vec2::new(0.0, 0.7),
                self.label_size(),
                palette.ink,
            );
        } else {
            canvas.stroke(outline, guide);
            for (index, action) in Action::ALL.iter().enumerate() {
                let space = Rect::from_origin_size((0.1, 0.08 + 0.64 * index as f64), (3.8, 0.64));
                canvas.stroke(rectangle(space), Pen::new(palette.ink, 0.025));
                let label = format!("{}  {}", index + 1, super::tile_key::action_name(*action));
                canvas.text(
                    Line::plain(&label, Weight::Bold),
                    Point::new(0.3, space.y1 - 0.17),
                    self.label_size().max(0.36),
                    palette.ink,
                );
                canvas.stroke(circle(Point::new(3.4, space.center().y), 0.22), Pen::new(palette.faint, 0.02));
            }
        }
        canvas
    }

    /// In cells.
    fn label_size(&self) -> f64 {
        self.brief.type_sizes.body.min(18.0) / self.cell
    }

    pub(crate) fn key(
        &self,
        entry: &Entry<'_>,
        puzzle: &TilePuzzle,
        played: &Played,
        page: usize,
    ) -> Result<Canvas> {
        let mut canvas = Canvas::default();
        self.furniture(&self.brief, &mut canvas, entry).key_heading(entry)?;
        self.key.draw(&mut canvas, &self.setup, puzzle, played, page)?;
        Ok(canvas)
    }
}
