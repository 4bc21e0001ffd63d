//! A skill maze on its sheet and on its key.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2, polygon, polyline};
use mazepress_base::plane::{turned, unit};
use mazepress_mazes::frozen::skill::{Path, SkillPuzzle};
use mazepress_render::draw::shapes::{arrow, circle, lozenge, star};
use mazepress_render::draw::{Align, Canvas, Colour, Layer, Pen, Role, SMALLEST_TYPE, Weight};

use super::card::Spread;
use super::pictures::BoxPicture;
use super::sizing::ROUND_TAG;
use super::stones::{Kind, Shading, Stone, VARIANTS};
use super::{SkillDesign, words};
use crate::figure::{KeyStyle, Palette};
use crate::kinds::narration;
use crate::locale::Phrase;
use crate::page::{Cards, Entry, Setup, Side};

/// A path is this many ems wide, and a line this many.
const ROAD: f64 = 0.42;
const LINE: f64 = 0.07;
/// A picture takes this share of its box.
const PICTURE: f64 = 0.8;
const HEAVIEST_LINE: f64 = 2.0;
/// A thinner edge than this to a path would be lost in print.
const THINNEST_EDGE: f64 = 0.751;

type StoneKey = (Kind, Shading, u32, [u64; 2]);

pub(in crate::kinds) struct SkillPages {
    pub(super) design: SkillDesign,
    pub(super) cards: Arc<Cards>,
    /// Each way to draw a box is kept, so that a PDF holds it once.
    stones: Mutex<HashMap<StoneKey, Arc<Layer>>>,
}

/// One printing of a puzzle.
struct Printing<'a> {
    pages: &'a SkillPages,
    puzzle: &'a SkillPuzzle,
    spread: Spread,
    kind: Kind,
    palette: Palette,
    /// These boxes of the route, and the steps between them, are shown with this shading.
    shown: (&'a [u32], Shading),
    dead_ends: &'a [u32],
}

impl SkillPages {
    pub(super) fn new(design: SkillDesign, cards: Arc<Cards>) -> Self {
        Self { design, cards, stones: Mutex::default() }
    }

    fn printing<'a>(
        &'a self,
        puzzle: &'a SkillPuzzle,
        side: Side,
        entry: &Entry<'_>,
    ) -> Result<Printing<'a>> {
        let (route, style) = (&puzzle.route[..], self.cards.setup.key_style);
        Ok(Printing {
            pages: self,
            puzzle,
            spread: self.design.spread(&self.cards, side, entry.cast, entry.slot)?,
            kind: Kind::of(entry.cast),
            palette: self.cards.setup.palette,
            shown: match side {
                // A word of two letters would be all done if its first step were.
                Side::Sheet => (&route[..(route.len() - 1).min(2)], Shading::Tinted),
                Side::Key if style == KeyStyle::Hint => (&route[..route.len().div_ceil(2)], Shading::Tinted),
                Side::Key => (route, Shading::Dark),
            },
            dead_ends: if side == Side::Key && style == KeyStyle::Fill { &puzzle.dead_ends } else { &[] },
        })
    }

    pub(super) fn draw(
        &self,
        puzzle: &SkillPuzzle,
        side: Side,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (cards, design) = (&self.cards, &self.design);
        let setup = cards.setup.speaking(entry.language);
        match side {
            Side::Sheet => {
                cards.frame_sheet(canvas, entry, &design.instruction(Some(puzzle), &setup), &setup, false)?;
                if let Some((model, room)) = design.model.as_ref().zip(cards.model_room(entry.slot)) {
                    model.draw(canvas, room, &cards.setup);
                }
            }
            Side::Key => cards.frame_key(canvas, entry)?,
        }
        let role = Role::Figure(self.description(puzzle, side, &setup), setup.spoken_by_us());
        canvas.group(role, |canvas| self.draw_puzzle(puzzle, side, entry, canvas))
    }

    fn description(&self, puzzle: &SkillPuzzle, side: Side, setup: &Setup) -> String {
        let (words, box_grid) = (setup.language.descriptions(), self.design.recipe.box_grid);
        let boxes =
            words.filled("boxes", [("columns", box_grid.columns.into()), ("rows", box_grid.rows.into())]);
        let bounds = Rect::new(0.0, 0.0, box_grid.columns.into(), box_grid.rows.into());
        let ends = [puzzle.route[0], puzzle.route[puzzle.route.len() - 1]].map(|cell| {
            let [column, row] = box_grid.place(cell).map(f64::from);
            Point::new(column + 0.5, row + 0.5)
        });
        let is_told = side == Side::Key && setup.key_style != KeyStyle::Hint;
        let answers = is_told.then(|| words::answers(puzzle, setup.words()));
        setup.language.sentences([boxes, narration::ends(words, bounds, ends)].into_iter().chain(answers))
    }

    fn draw_puzzle(
        &self,
        puzzle: &SkillPuzzle,
        side: Side,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let cards = &self.cards;
        let printing = self.printing(puzzle, side, entry)?;
        printing.draw(canvas)?;
        let (spread, route) = (&printing.spread, &puzzle.route);
        let gates = [(route[0], -1.0), (route[route.len() - 1], 1.0)].map(|(cell, down)| {
            let outward = Vec2::new(0.0, down);
            (spread.centre(cell) + outward * spread.stone.height / 2.0, outward)
        });
        cards.markers(side, entry.cast, entry.language)?.draw_at_gates(canvas, &spread.placement, gates);
        if side == Side::Key && cards.setup.key_style != KeyStyle::Hint && !cards.setup.is_bare() {
            self.list_answers(canvas, &printing)?;
        }
        Ok(())
    }

    /// The list is left out of a key that is too small to hold it.
    fn list_answers(&self, canvas: &mut Canvas, printing: &Printing<'_>) -> Result<()> {
        let (setup, (frame, size)) = (
            &self.cards.setup,
            self.cards.foot(Side::Key, self.design.footprint(), &printing.spread.placement),
        );
        let mut text = words::answers(printing.puzzle, setup.words());
        if !printing.dead_ends.is_empty() {
            text = format!("{text}. {}.", setup.say(Phrase::DeadEnds));
        }
        let paragraph = setup.fonts.paragraph(&text, Weight::Regular, size, SMALLEST_TYPE, frame.size())?;
        let top = frame.y1 - paragraph.height();
        if top > frame.y0 - size * 0.3 {
            paragraph.draw(canvas, Rect { y0: top, ..frame }, Align::Centre, setup.palette.ink);
        }
        Ok(())
    }
}

impl Printing<'_> {
    fn line(&self) -> f64 {
        let line = (self.spread.type_size * LINE).clamp(0.6, HEAVIEST_LINE);
        if self.pages.cards.setup.large_print { line.max(HEAVIEST_LINE) } else { line }
    }

    fn shading(&self, cell: u32) -> Shading {
        match self.shown {
            (cells, shading) if cells.contains(&cell) => shading,
            _ if self.dead_ends.contains(&cell) => Shading::Tinted,
            _ => Shading::Plain,
        }
    }

    fn ink_on(&self, shading: Shading) -> Colour {
        if shading == Shading::Dark { Colour::WHITE } else { self.palette.ink }
    }

    fn is_shown(&self, path: &Path) -> bool {
        self.shown.0.windows(2).any(|step| step.iter().all(|cell| path.ends.contains(cell)))
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let (spread, em) = (&self.spread, self.spread.type_size);
        let roads = self.puzzle.paths.iter().flat_map(|path| polyline(spread.path(path.ends))).collect();
        canvas.group(Role::Walls, |canvas| self.draw_roads(canvas, roads, self.palette.shade));
        let steps =
            self.shown.0.windows(2).flat_map(|step| polyline(spread.path([step[0], step[1]]))).collect();
        let colour =
            if self.shown.1 == Shading::Dark { self.palette.bold_route } else { self.palette.deep_shade };
        canvas.group(Role::Route, |canvas| self.draw_roads(canvas, steps, colour));

        for cell in 0..self.puzzle.labels.len() as u32 {
            canvas.place(self.stone(cell), Affine::translate(spread.centre(cell).to_vec2()));
        }
        for (cell, label) in (0..).zip(&self.puzzle.labels) {
            let (centre, colour) = (spread.centre(cell), self.ink_on(self.shading(cell)));
            match label {
                Some(label) if let Some(picture) = BoxPicture::of(&self.pages.design.skill, label) => {
                    let [column, row] = self.pages.design.recipe.box_grid.place(cell);
                    let size = spread.stone.min_side() * PICTURE;
                    if self.shading(cell) == Shading::Dark {
                        canvas.fill(circle(centre, size * 0.46), Colour::WHITE);
                    }
                    let size = if self.shading(cell) == Shading::Dark { size * 0.88 } else { size };
                    picture.draw(canvas, centre, size, (column + row * row / 2) % 2 == 0, self.palette)
                }
                Some(label) => self.draw_text(canvas, 0, label, (centre, em, colour))?,
                None => self.draw_end(canvas, cell, colour),
            }
        }
        self.puzzle.paths.iter().try_for_each(|path| self.draw_tag(canvas, path))?;
        if let (&[from, to], Shading::Tinted) = (&self.shown.0[..self.shown.0.len().min(2)], self.shown.1) {
            self.draw_first_step(canvas, [from, to]);
        }
        Ok(())
    }

    fn draw_text(
        &self,
        canvas: &mut Canvas,
        set: usize,
        text: &str,
        how: (Point, f64, Colour),
    ) -> Result<()> {
        self.pages.design.lettering.sets[set].draw(canvas, text, how, &self.pages.cards.setup.fonts)
    }

    fn draw_roads(&self, canvas: &mut Canvas, roads: BezPath, colour: Colour) {
        let width = self.spread.type_size * ROAD;
        canvas.stroke(
            roads.clone(),
            Pen::new(self.palette.ink, width + (1.4 * self.line()).max(2.0 * THINNEST_EDGE)),
        );
        canvas.stroke(roads, Pen::new(colour, width));
    }

    fn stone(&self, cell: u32) -> Arc<Layer> {
        let ([column, row], spread) = (self.pages.design.recipe.box_grid.place(cell), &self.spread);
        // The star beside a planet of an even variant would stray into the margin there.
        let is_at_edge = self.kind == Kind::Planet
            && !spread.bounds.contains(spread.centre(cell) + spread.stone.to_vec2());
        let variant = ((column * (row + 2) + row * 3 + row / 2) as u32 % VARIANTS) | u32::from(is_at_edge);
        let (kind, shading) = (self.kind, self.shading(cell));
        let label = self.pages.design.lettering.sets[0].size * spread.type_size;
        let stone = Stone {
            kind,
            shading,
            variant,
            size: spread.stone,
            label,
            line: self.line(),
            palette: self.palette,
        };
        // Cards in different slots differ in the last places of their sizes.
        let key = (
            kind,
            shading,
            variant,
            [stone.size.width, stone.size.height].map(|side| (side * 50.0).round() as u64),
        );
        self.pages
            .stones
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key)
            .or_insert_with(|| stone.layer())
            .clone()
    }

    /// The finish has a star, and a dead end has a cross.
    fn draw_end(&self, canvas: &mut Canvas, cell: u32, colour: Colour) {
        let (centre, radius) = (self.spread.centre(cell), self.spread.stone.min_side() * 0.36);
        if self.puzzle.route.contains(&cell) {
            return canvas.fill(star(centre + Vec2::new(0.0, radius * 0.08), radius), colour);
        }
        let strokes = [1.0, -1.0]
            .map(|hand| Vec2::new(hand, 1.0) * radius * 0.5)
            .map(|arm| polyline([centre - arm, centre + arm]));
        canvas.stroke(strokes.into_iter().flatten().collect(), Pen::new(self.palette.faint, radius * 0.36));
    }

    fn tag(&self, path: &Path) -> Rect {
        let [from, to] = self.spread.path(path.ends);
        let size =
            (self.pages.design.lettering.sets[1].size_of(&path.answer) + ROUND_TAG) * self.spread.type_size;
        Rect::from_center_size(from.midpoint(to), (size.width.max(self.spread.type_size * 1.3), size.height))
    }

    fn draw_tag(&self, canvas: &mut Canvas, path: &Path) -> Result<()> {
        let (tag, em) = (self.tag(path), self.spread.type_size);
        let shading = if self.is_shown(path) { self.shown.1 } else { Shading::Plain };
        let inside = [Colour::WHITE, self.palette.deep_shade, self.palette.bold_route][shading as usize];
        canvas.outlined(lozenge(tag, em * 0.3), inside, Pen::new(self.palette.ink, self.line() * 0.7));
        self.draw_text(canvas, 1, &path.answer, (tag.center(), em, self.ink_on(shading)))
    }

    fn draw_first_step(&self, canvas: &mut Canvas, ends: [u32; 2]) {
        let ([from, to], em) = (self.spread.path(ends), self.spread.type_size);
        let (along, middle, halo) =
            (unit(to - from), from.midpoint(to), Pen::new(Colour::WHITE, self.line() * 1.6));
        let shape = match self.puzzle.paths.iter().find(|path| path.ends.iter().all(|end| ends.contains(end)))
        {
            Some(path) => {
                let tag = self.tag(path).size() / 2.0;
                let base =
                    middle + along * ((tag.width / along.x.abs()).min(tag.height / along.y.abs()) + em * 0.1);
                polygon([
                    base + turned(along) * em * 0.45,
                    base + along * em * 0.62,
                    base - turned(along) * em * 0.45,
                ])
            }
            None => {
                let half = self.spread.stone.min_side() * 0.19;
                arrow(middle - along * half, middle + along * half, half * 1.5)
            }
        };
        canvas.stroke(shape.clone(), halo);
        canvas.fill(shape, self.palette.ink);
    }
}
