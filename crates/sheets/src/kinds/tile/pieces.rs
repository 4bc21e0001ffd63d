//! The pieces to cut out: the tiles in order, then the tokens, then the track. Each is drawn in cells.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, MM, Point, Rect, Vec2, rectangle};
use mazepress_mazes::frozen::tile::{TilePuzzle, TileSize};
use mazepress_render::draw::shapes::{circle, star};
use mazepress_render::draw::{Canvas, Cap, Pen, Weight};

use crate::figure::tiles::{Symbols, WALL, token_letter};
use crate::page::{Card, Setup};

/// A tile is this many cells across.
const TILE: f64 = 4.0;
/// A piece is a tile with its rim.
const PIECE: f64 = TILE + WALL + 0.04;
/// Pieces are spread out to be at most this many cells apart.
const WIDEST_GAP: f64 = 0.5;
/// The tokens and the track are a piece each.
const OTHER_PIECES: usize = 2;
const CELL_MM: std::ops::RangeInclusive<u32> = 14..=20;
const GUIDE_WIDTH: f64 = 0.016;
/// A label is no larger than this, in points.
const LARGEST_LABEL: f64 = 18.0;
/// Each of the track's six spaces is this many cells tall.
const SPACE_HEIGHT: f64 = 0.64;
/// The marker has this radius, so that it lies inside one of the track's circles.
const MARKER: f64 = 0.27;

pub(super) struct Pieces {
    area: Rect,
    count: usize,
    /// A cell's side is this many points.
    cell: f64,
    across: usize,
    down: usize,
    label_size: f64,
}

fn cutting_guide(setup: &Setup) -> Pen {
    Pen::new(setup.palette.quiet, GUIDE_WIDTH).with_cap(Cap::Flat).dashed(0.1, 0.07)
}

fn rim() -> BezPath {
    let beyond = WALL / 2.0 + GUIDE_WIDTH / 2.0;
    rectangle(Rect::new(0.0, 0.0, TILE, TILE).inflate(beyond, beyond))
}

impl Pieces {
    /// Takes the largest cells that need no more pages than the smallest would.
    pub(super) fn new(setup: &Setup, card: &Card, size: TileSize) -> Result<Self> {
        let (area, count) = (card.area_in(0), size.tiles() + OTHER_PIECES);
        let with_cells = |millimetres: u32| {
            let cell = f64::from(millimetres) * MM;
            let [across, down] = [area.width(), area.height()].map(|room| (room / (cell * PIECE)) as usize);
            let label_size = card.body_size().min(LARGEST_LABEL) / cell;
            (across * down > 0).then_some(Self { area, count, cell, across, down, label_size })
        };
        let best = CELL_MM.rev().filter_map(with_cells).min_by_key(Self::pages);
        best.ok_or_else(|| setup.no_room(&format!("a tile with cells of {} mm", CELL_MM.start())))
    }

    pub(super) fn pages(&self) -> usize {
        self.count.div_ceil(self.across * self.down)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        setup: &Setup,
        puzzle: &TilePuzzle,
        page: usize,
    ) -> Result<()> {
        let (area, per_page) = (self.area, self.across * self.down);
        let pitch = |room: f64, count: usize| (room / count as f64).min(self.cell * (PIECE + WIDEST_GAP));
        let step = Vec2::new(pitch(area.width(), self.across), pitch(area.height(), self.down));
        let first =
            Point::new(area.center().x - step.x * (self.across - 1) as f64 / 2.0, area.y0 + step.y / 2.0);
        for (slot, index) in (0..self.count).skip(page * per_page).take(per_page).enumerate() {
            let centre =
                first + Vec2::new(step.x * (slot % self.across) as f64, step.y * (slot / self.across) as f64);
            let transform = Affine::translate(centre.to_vec2())
                * Affine::scale(self.cell)
                * Affine::translate((-TILE / 2.0, -TILE / 2.0));
            let piece = match index.checked_sub(puzzle.tiles.len()) {
                None => tile(setup, puzzle, index),
                Some(0) => self.tokens(setup, puzzle.tokens.len())?,
                Some(_) => self.track(setup)?,
            };
            canvas.place(piece.into_layer(Rect::new(0.0, 0.0, TILE, TILE).inflate(0.2, 0.2)), transform);
        }
        Ok(())
    }

    fn tokens(&self, setup: &Setup, count: usize) -> Result<Canvas> {
        let (mut canvas, palette) = (Canvas::default(), setup.palette);
        let place =
            |index: usize| Point::new(1.3 + 1.4 * (index % 2) as f64, 0.6 + 1.15 * (index / 2) as f64);
        for token in 0..count {
            canvas.stroke(circle(place(token), 0.44), cutting_guide(setup));
            Symbols::new(&mut canvas, palette).badge(token_letter(token), place(token), 0.36, true);
        }
        let marker = place(count.next_multiple_of(2)) + Vec2::new(0.7, 0.0);
        canvas.stroke(circle(marker, MARKER), cutting_guide(setup));
        canvas.fill(star(marker, MARKER * 0.85), palette.ink);
        let label = setup.fonts.label(setup.language.tile_words().text("marker"), Weight::Regular)?;
        canvas.centred_text(label, marker + Vec2::new(0.0, 0.7), self.label_size, palette.ink);
        Ok(canvas)
    }

    fn track(&self, setup: &Setup) -> Result<Canvas> {
        let (mut canvas, palette) = (Canvas::default(), setup.palette);
        canvas.stroke(rim(), cutting_guide(setup));
        for (index, action) in setup.language.tile_words().list("actions").into_iter().enumerate() {
            let space =
                Rect::from_origin_size((0.1, 0.08 + SPACE_HEIGHT * index as f64), (3.8, SPACE_HEIGHT));
            canvas.stroke(rectangle(space), Pen::new(palette.ink, 0.025));
            let label = setup.fonts.label(&format!("{}  {action}", index + 1), Weight::Bold)?;
            let size = self.label_size.max(0.36).min(2.75 / label.width);
            canvas.text(label, Point::new(0.3, space.y1 - 0.17), size, palette.ink);
            canvas.stroke(
                circle(Point::new(3.4, space.center().y), MARKER + 0.02),
                Pen::new(palette.faint, 0.02),
            );
        }
        Ok(canvas)
    }
}

fn tile(setup: &Setup, puzzle: &TilePuzzle, index: usize) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.stroke(rim(), cutting_guide(setup));
    let mut symbols = Symbols::new(&mut canvas, setup.palette);
    symbols.tile(&puzzle.tiles[index], index, Affine::IDENTITY, false);
    if index == 0 {
        symbols.starts(&puzzle.tokens, &puzzle.tiles[0]);
    }
    canvas
}
