//! A skill maze on its sheet and on its key.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Point, Rect, Size, Vec2, polyline};
use mazepress_mazes::frozen::skill::{Asked, OneWay, SkillPuzzle, sample_problems};
use mazepress_render::draw::shapes::{circle, lozenge, star};
use mazepress_render::draw::{Canvas, Colour, Layer, Pen, Role, SMALLEST_TYPE, Weight};

use super::card::Spread;
use super::diagnosis::Diagnosis;
use super::diagrams::{Diagrams, SMALLEST_CLOCK};
use super::extras::Extra;
use super::pictures::BoxPicture;
use super::stones::{Kind, Shading, Stone, VARIANTS};
use super::{SkillDesign, diagrams, questions, words};
use crate::figure::{KeyStyle, Palette, Theme};
use crate::kinds::narration;
use crate::locale::Language;
use crate::page::{Cards, Entry, LARGE_PRINT, Setup, Side};

/// A line is this many ems wide.
const LINE: f64 = 0.07;
/// A picture takes this share of its box.
const PICTURE: f64 = 0.8;
const HEAVIEST_LINE: f64 = 2.0;
/// A letter of the check word has this share of the labels' size, and no more points than the second figure.
const LETTER: [f64; 2] = [0.68, 14.0];
/// From this level up, the first step of a one-way quiz is left for the pupil too.
const UNAIDED: u8 = 3;

type StoneKey = (Kind, Shading, u32, [u64; 2]);

pub(in crate::kinds) struct SkillPages {
    pub(super) design: SkillDesign,
    pub(super) cards: Arc<Cards>,
    /// Each way to draw a box is kept, so that a PDF holds it once.
    stones: Mutex<HashMap<StoneKey, Arc<Layer>>>,
    diagrams: Diagrams,
    diagnosis: Diagnosis,
    /// This is one of its questions, if some of them are drawn.
    drawn: Option<Asked>,
}

/// One printing of a puzzle.
pub(super) struct Printing<'a> {
    pub(super) pages: &'a SkillPages,
    pub(super) puzzle: &'a SkillPuzzle,
    pub(super) spread: Spread,
    pub(super) language: Language,
    kind: Kind,
    pub(super) palette: Palette,
    /// These boxes of the route, and the steps between them, are shown with this shading.
    pub(super) shown: (&'a [u32], Shading),
    dead_ends: &'a [u32],
}

impl SkillPages {
    pub(super) fn new(design: SkillDesign, cards: Arc<Cards>) -> Self {
        let (diagrams, level) =
            (Diagrams::new(cards.setup.palette, cards.setup.fonts.clone()), design.recipe.skill_level);
        let mut sample = sample_problems(&design.skill, level, 12).into_iter().map(|problem| problem.asked);
        let drawn = sample.find(|asked| diagrams::room(asked, level).is_some());
        Self { design, cards, stones: Mutex::default(), diagrams, diagnosis: Diagnosis::default(), drawn }
    }

    /// Refuses a card on which a clock would be too small to read.
    pub(super) fn check_clocks(&self) -> Result<()> {
        if let Some(Asked::Clock { .. }) = self.drawn {
            let spread = self.design.spread(&self.cards, Side::Sheet, Theme::Rocket.into(), 0)?;
            if self.drawing_room(&spread).min_side() < SMALLEST_CLOCK {
                return Err(self.cards.setup.no_room("clocks that can be read"));
            }
        }
        Ok(())
    }

    fn drawing_room(&self, spread: &Spread) -> Size {
        spread.stone - Size::new(0.45 + self.design.lettering.metrics.badge, 0.35) * spread.type_size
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
            kind: if self.drawn.is_some() { Kind::Card } else { Kind::of(entry.cast) },
            language: entry.language,
            palette: self.cards.setup.palette,
            shown: match side {
                Side::Sheet if puzzle.one_way.is_some() && self.design.recipe.skill_level >= UNAIDED => {
                    (&route[..1], Shading::Tinted)
                }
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
        let (printing, is_told) =
            (self.printing(puzzle, side, entry)?, setup.key_style != KeyStyle::Hint && !setup.is_bare());
        let (spread, role) =
            (&printing.spread, Role::Figure(self.description(puzzle, side, &setup), setup.spoken_by_us()));
        canvas.group(role, |canvas| {
            printing.draw(canvas)?;
            let gates =
                [(puzzle.route[0], -1.0), (puzzle.route[puzzle.route.len() - 1], 1.0)].map(|(cell, down)| {
                    let outward = Vec2::new(0.0, down);
                    (spread.centre(cell) + outward * spread.stone.height / 2.0, outward)
                });
            cards.markers(side, entry.cast, entry.language)?.draw_at_gates(canvas, &spread.placement, gates);
            if side == Side::Key && is_told {
                design.draw_under_key(canvas, puzzle, spread, &setup)
            } else {
                Ok(())
            }
        })?;
        match (side, &puzzle.one_way) {
            (Side::Sheet, _) => design.draw_under_sheet(canvas, puzzle, spread, &setup),
            (Side::Key, Some(one_way)) if spread.extra == Some(Extra::Diagnosis) => {
                self.diagnosis.draw(canvas, design, (puzzle, one_way), spread.foot, &setup)
            }
            (Side::Key, _) => Ok(()),
        }
    }

    pub(super) fn description(&self, puzzle: &SkillPuzzle, side: Side, setup: &Setup) -> String {
        let (words, box_grid) = (setup.language.descriptions(), self.design.recipe.box_grid);
        let boxes =
            words.filled("boxes", [("columns", box_grid.columns.into()), ("rows", box_grid.rows.into())]);
        let bounds = Rect::new(0.0, 0.0, box_grid.columns.into(), box_grid.rows.into());
        let ends = [puzzle.route[0], puzzle.route[puzzle.route.len() - 1]].map(|cell| {
            let [column, row] = box_grid.place(cell).map(f64::from);
            Point::new(column + 0.5, row + 0.5)
        });
        let is_told = side == Side::Key && setup.key_style != KeyStyle::Hint;
        let answers = is_told.then(|| words::answers(&self.design, puzzle, setup.words()).0);
        let word = puzzle
            .one_way
            .as_ref()
            .filter(|_| is_told && self.design.is_marked)
            .map(|one_way| one_way.word.clone());
        setup
            .language
            .sentences([boxes, narration::ends(words, bounds, ends)].into_iter().chain(answers).chain(word))
    }
}

impl Printing<'_> {
    pub(super) fn line(&self) -> f64 {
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

    pub(super) fn ink_on(&self, shading: Shading) -> Colour {
        if shading == Shading::Dark { Colour::WHITE } else { self.palette.ink }
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        let (spread, em) = (&self.spread, self.spread.type_size);
        self.draw_paths(canvas);
        for cell in 0..self.puzzle.labels.len() as u32 {
            canvas.place(self.layer(cell), Affine::translate(spread.centre(cell).to_vec2()));
        }
        for (cell, label) in (0..).zip(&self.puzzle.labels) {
            let (centre, colour) = (spread.centre(cell), self.ink_on(self.shading(cell)));
            let centre = centre + Vec2::new(self.badge() * em * 0.42, 0.0);
            match label {
                Some(_) if let Some(one_way) = &self.puzzle.one_way => {
                    self.draw_question(canvas, one_way, cell, centre)?
                }
                Some(label) if let Some(picture) = BoxPicture::of(&self.pages.design.skill, label) => {
                    let [column, row] = self.pages.design.recipe.box_grid.place(cell);
                    let size = spread.stone.min_side() * PICTURE;
                    if self.shading(cell) == Shading::Dark {
                        canvas.fill(circle(centre, size * 0.46), Colour::WHITE);
                    }
                    let size = if self.shading(cell) == Shading::Dark { size * 0.88 } else { size };
                    picture.draw(canvas, centre, size, (column + row * row / 2) % 2 == 0, self.palette)
                }
                Some(label) => self.pages.design.lettering.sets[0].draw(
                    canvas,
                    label,
                    (centre, em, colour),
                    &self.pages.cards.setup.fonts,
                )?,
                None => self.draw_end(canvas, cell, centre, colour),
            }
        }
        self.draw_letters(canvas)?;
        self.draw_over_paths(canvas)
    }

    /// Gives the ems of each box that its letter takes.
    fn badge(&self) -> f64 {
        self.pages.design.lettering.metrics.badge
    }

    fn draw_question(&self, canvas: &mut Canvas, one_way: &OneWay, cell: u32, centre: Point) -> Result<()> {
        let (Some(asked), em) = (&one_way.asked[cell as usize], self.spread.type_size) else { return Ok(()) };
        let Some(text) = questions::question(asked, self.language) else {
            let frame = Rect::from_center_size(centre, self.pages.drawing_room(&self.spread));
            let is_round = matches!(asked, Asked::Clock { .. } | Asked::Coins(..));
            if self.shading(cell) == Shading::Dark && !is_round {
                canvas.fill(lozenge(frame.inflate(0.0, em * 0.05), em * 0.3), Colour::WHITE);
            }
            let frame = if is_round { frame } else { frame.inflate(-em * 0.14, -em * 0.05) };
            return self.pages.diagrams.draw(canvas, asked, frame, self.language);
        };
        let label = self.pages.design.lettering.sets[0].label(
            &text,
            questions::may_wrap(asked),
            &self.pages.cards.setup.fonts,
        )?;
        let room = self.spread.stone - Size::new(self.badge() + 0.2, 0.1) * em;
        let size = em.min(room.width / label.size().width).min(room.height / label.size().height);
        label.draw(canvas, (centre, size, self.ink_on(self.shading(cell))));
        Ok(())
    }

    /// Each is ringed, so that it is not read as a part of the question.
    fn draw_letters(&self, canvas: &mut Canvas) -> Result<()> {
        let (spread, setup, em) = (&self.spread, &self.pages.cards.setup, self.spread.type_size);
        let size = if setup.large_print {
            LARGE_PRINT.min(em)
        } else {
            (em * LETTER[0]).clamp(SMALLEST_TYPE, LETTER[1])
        };
        let all =
            self.puzzle.one_way.iter().filter(|_| self.badge() > 0.0).flat_map(|one_way| &one_way.letters);
        let mut letters = Vec::new();
        for (cell, letter) in (0..).zip(all).filter(|(_, letter)| !letter.is_empty()) {
            let line = setup.fonts.label(letter, Weight::Regular)?;
            let ring = Size::new((line.width + 0.35).max(1.3), 1.3) * size;
            let centre =
                spread.centre(cell) - Vec2::new((spread.stone.width - ring.width) / 2.0 - em * 0.16, 0.0);
            let lift = if letter.starts_with(char::is_lowercase) { 0.09 } else { 0.0 };
            letters.push((
                lozenge(Rect::from_center_size(centre, ring), ring.height / 2.0),
                line,
                centre - Vec2::new(0.0, lift * size),
            ));
        }
        canvas.outlined(
            letters.iter().flat_map(|letter| &letter.0).collect(),
            Colour::WHITE,
            Pen::new(self.palette.quiet, 0.751),
        );
        letters
            .into_iter()
            .for_each(|(_, line, centre)| canvas.centred_text(line, centre, size, self.palette.ink));
        Ok(())
    }

    pub(super) fn stone(&self, cell: u32) -> Stone {
        let ([column, row], spread) = (self.pages.design.recipe.box_grid.place(cell), &self.spread);
        // The star beside a planet of an even variant would stray into the margin there.
        let is_at_edge = self.kind == Kind::Planet
            && !spread.bounds.contains(spread.centre(cell) + spread.stone.to_vec2());
        let variant = ((column * (row + 2) + row * 3 + row / 2) as u32 % VARIANTS) | u32::from(is_at_edge);
        let lettering = &self.pages.design.lettering;
        let label =
            (lettering.sets[0].size + Size::new(lettering.metrics.badge * 0.5, 0.0)) * spread.type_size;
        Stone {
            kind: self.kind,
            shading: self.shading(cell),
            variant,
            size: spread.stone,
            label,
            has_craters: self.puzzle.paths.is_empty(),
            line: self.line(),
            palette: self.palette,
        }
    }

    fn layer(&self, cell: u32) -> Arc<Layer> {
        let stone @ Stone { kind, shading, variant, .. } = self.stone(cell);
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
    fn draw_end(&self, canvas: &mut Canvas, cell: u32, centre: Point, colour: Colour) {
        let radius = self.spread.stone.min_side() * 0.36;
        if self.puzzle.route.contains(&cell) {
            return canvas.fill(star(centre + Vec2::new(0.0, radius * 0.08), radius), colour);
        }
        let strokes = [1.0, -1.0]
            .map(|hand| Vec2::new(hand, 1.0) * radius * 0.5)
            .map(|arm| polyline([centre - arm, centre + arm]));
        canvas.stroke(strokes.into_iter().flatten().collect(), Pen::new(self.palette.faint, radius * 0.36));
    }
}
