//! What lies behind everything else on each design of cover.

use std::f64::consts::TAU;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, INCH, Point, Rect, Vec2, polygon, rectangle};
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Shape};
use mazepress_mazes::frozen::{Goal, Rules};
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Cap, Colour, Pen};

use super::{CREAM, FOLD_PLAY, OuterCover, RED, YELLOW};
use crate::figure::{Figure, Look, Palette, Style};
use crate::spec::CoverDesign;

const RAYS: u32 = 18;
/// The walls of a labyrinth are about this many corridors along the longer side.
const CORRIDORS: f64 = 15.0;
/// The far hill and the near one, each with the share of the height that its top is at.
const HILLS: [(Colour, f64); 2] = [(Colour([150, 214, 110]), 0.6), (Colour([104, 192, 84]), 0.72)];
const PATCHES: [Colour; 5] =
    [RED, YELLOW, Colour([0, 168, 150]), Colour([255, 132, 38]), Colour([48, 140, 240])];
const PATCHES_ACROSS: u32 = 6;
/// A pattern stops this far short of the spine.
const FROM_THE_FOLD: f64 = FOLD_PLAY * 3.0;

impl OuterCover<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) -> Result<()> {
        match self.design {
            CoverDesign::Sunburst => self.draw_rays(canvas),
            CoverDesign::Meadow => self.draw_meadow(canvas),
            CoverDesign::Patchwork => self.draw_patches(canvas),
            CoverDesign::Labyrinth => self.draw_walls(canvas)?,
            CoverDesign::Frame => {
                let above_barcode = Rect { y1: self.barcode()?.y0, ..self.back() };
                [above_barcode, self.front()].into_iter().for_each(|panel| self.draw_border(canvas, panel));
            }
            CoverDesign::Plain => {}
        }
        Ok(())
    }

    /// Gives a colour that is a little way from the ground's towards the words'.
    fn tint(&self, share: f64) -> Colour {
        let [ground, ink] = self.colours();
        ground.towards(ink, share)
    }

    fn draw_rays(&self, canvas: &mut Canvas) {
        let (centre, reach) = (
            self.front().center() + Vec2::new(0.0, self.trim.height * 0.06),
            self.size().width + self.size().height,
        );
        let tip = |edge: u32| {
            let angle = TAU * (f64::from(edge) + 0.5) / f64::from(2 * RAYS);
            centre + Vec2::new(libm::cos(angle), libm::sin(angle)) * reach
        };
        canvas.fill(
            (0..RAYS).flat_map(|ray| polygon([centre, tip(2 * ray), tip(2 * ray + 1)])).collect(),
            self.tint(0.13),
        );
    }

    /// Gives a line that rises and falls across the whole cover, about a share of its height.
    fn wave(&self, height: f64, swing: f64, waves: u32) -> BezPath {
        let (size, mut path) = (self.size(), BezPath::new());
        let at = |step: u32| {
            let side = if step.is_multiple_of(2) { swing } else { -swing };
            Point::new(
                size.width * (f64::from(step) / f64::from(waves) * 1.1 - 0.05),
                size.height * (height + side),
            )
        };
        path.move_to(at(0));
        for [from, to] in (0..waves).map(|step| [at(step), at(step + 1)]) {
            let middle = from.x.midpoint(to.x);
            path.curve_to((middle, from.y), (middle, to.y), to.into());
        }
        path
    }

    fn draw_meadow(&self, canvas: &mut Canvas) {
        let (size, unit, front) = (self.size(), self.unit(), self.front());
        canvas.fill(circle(Point::new(front.x1, front.y0), unit * 0.17), YELLOW);
        for (across, down) in [(0.03, 0.3), (0.47, 0.04), (0.56, 0.33), (0.97, 0.37)] {
            for (x, y, radius) in [(-0.06, 0.015, 0.04), (0.0, 0.0, 0.056), (0.062, 0.018, 0.038)] {
                let centre = Point::new(size.width * across + unit * x, size.height * down + unit * y);
                canvas.fill(circle(centre, unit * radius), self.colours()[0].towards(Colour::WHITE, 0.75));
            }
        }
        for ((colour, height), waves) in HILLS.into_iter().zip([3, 4]) {
            let mut hill = self.wave(height, 0.035, waves);
            [size.width + 1.0, -1.0].into_iter().for_each(|x| hill.line_to((x, size.height + 1.0)));
            // Words that are light need dark hills.
            canvas.fill(
                hill,
                if self.colours()[1].opposite() == Colour::WHITE {
                    colour
                } else {
                    colour.towards(Colour::BLACK, 0.5)
                },
            );
        }
        let road = self.wave(0.83, 0.028, 7);
        canvas.stroke(road.clone(), Pen::new(Colour([150, 110, 60]), unit * 0.075));
        canvas.stroke(road, Pen::new(CREAM, unit * 0.062));
    }

    /// The patches are muted, so that the words show against them all.
    fn draw_patches(&self, canvas: &mut Canvas) {
        let (side, ground) = (self.trim.width / f64::from(PATCHES_ACROSS), self.colours()[0]);
        let rows = (self.size().height / side).ceil() as u32;
        let top = (self.size().height - f64::from(rows) * side) / 2.0;
        let lefts = [self.back().x1 - FROM_THE_FOLD - self.trim.width, self.front().x0 + FROM_THE_FOLD];
        for (left, is_front) in lefts.into_iter().zip([false, true]) {
            for (column, row) in
                (0..PATCHES_ACROSS * rows).map(|place| (place % PATCHES_ACROSS, place / PATCHES_ACROSS))
            {
                let patch = Rect::from_origin_size(
                    (left + f64::from(column) * side, top + f64::from(row) * side),
                    (side, side),
                );
                let is_bright = is_front && (0.36..0.86).contains(&(patch.center().y / self.size().height));
                let colour = ground.towards(
                    PATCHES[(column + 2 * row) as usize % PATCHES.len()],
                    if is_bright { 1.0 } else { 0.16 },
                );
                canvas.fill(lozenge(patch.inflate(-side * 0.04, -side * 0.04), side * 0.14), colour);
            }
        }
    }

    /// Each side's walls run off the three outer edges.
    fn draw_walls(&self, canvas: &mut Canvas) -> Result<()> {
        let scale = self.trim.max_side() / CORRIDORS;
        let [columns, rows] = [self.trim.width, self.trim.height].map(|side| (side / scale) as u32 + 3);
        let board = Board::new(Tiling { kind: GridKind::Square, columns, rows }, &Shape::RECTANGLE)?;
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        let sides = [
            (1, 0.09, self.back().x1 - FROM_THE_FOLD - f64::from(columns) * scale),
            (2, 0.24, self.front().x0 + FROM_THE_FOLD),
        ];
        for (seed, strength, left) in sides {
            let palette = Palette { ink: self.tint(strength), ..Palette::GREY };
            let look = Look { style: Style::Rounded, palette, heavy: true, blocks: false, scale };
            let walls = Figure::new(&rules.build(&board, seed), look).bare();
            canvas.place(walls, Affine::translate((left, -scale / 2.0)) * Affine::scale(scale));
        }
        Ok(())
    }

    fn draw_border(&self, canvas: &mut Canvas, panel: Rect) {
        for (inset, width) in [(0.3 * INCH, 2.0), (0.3 * INCH + 4.5, 0.8)] {
            let pen = Pen::new(self.colours()[1], width).with_cap(Cap::Square);
            canvas.stroke(rectangle(panel.inflate(-inset, -inset)), pen);
        }
    }
}
