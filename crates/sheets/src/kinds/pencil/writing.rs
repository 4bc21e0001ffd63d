//! A letter or a word as roads, with a numbered dot and an arrow where each stroke begins.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{BezPath, MM, Point, polyline};
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::pencil::WritingId;
use mazepress_render::draw::{Canvas, Cap, Pen, Role};

use super::describe::describe;
use super::paving::pave;
use super::signs::draw_signs;
use super::typeset::{Letter, ROAD, Written};
use crate::figure::{Cast, Footprint, Placement};
use crate::kinds::{Details, Extent, Family, Kind, Layout, Needs, Position, Puzzle, Surroundings, Titles};
use crate::locale::{Language, Words};
use crate::page::{Cards, Entry, Setup, Side};
use crate::spec::Preset;

/// However large its letter is, a road has no more than this many millimetres at each level.
const WIDEST: [f64; 7] = [28.0, 22.0, 17.0, 12.0, 9.0, 7.0, 5.0];
/// A narrower one gets a warning.
const NARROWEST: [f64; 7] = [6.0, 4.5, 3.5, 3.5, 3.5, 3.5, 3.5];

pub(super) struct Writing {
    text: String,
    written: Written,
    widest: f64,
    narrowest: f64,
}

struct WritingOnCard {
    writing: Arc<Writing>,
    cards: Arc<Cards>,
}

impl Writing {
    pub(super) fn new(text: &str, preset: Option<&Preset>) -> Result<Self> {
        // A code holds a level, and not a step between two.
        let level = preset
            .map(|preset| preset.level)
            .filter(|&level| level > 0)
            .unwrap_or(Preset::default_preset().level);
        Ok(Self {
            text: text.into(),
            written: Written::new(text)?,
            widest: WIDEST[usize::from(level) - 1] * MM,
            narrowest: NARROWEST[usize::from(level) - 1] * MM,
        })
    }

    fn instruction<'a>(&self, setup: &'a Setup) -> &'a str {
        let id =
            if self.written.letters.concat().len() == 1 { "write-one-stroke" } else { "write-instruction" };
        setup.instructions.as_deref().unwrap_or(setup.language.pencil_words().text(id))
    }

    fn footprint(&self) -> Footprint {
        Footprint { is_word: self.written.letters.len() > 1, ..Footprint::new(self.written.bounds, []) }
    }
}

impl Family for Writing {
    fn measure(&self, _: Language) -> Needs {
        super::needs(self.footprint(), ROAD, self.narrowest)
    }

    fn recipe(&self, _: u64) -> Option<Recipe> {
        Some(Recipe::Writing(WritingId::of(&self.text)))
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        let catalogue = words.language.pencil_words();
        let sheet = words
            .letter_or_number(&self.text)
            .unwrap_or_else(|| catalogue.filled("write-word", [("word", self.text.as_str().into())]));
        Titles { sheet: Some(sheet), job: Some(catalogue.text("handwriting").into()), ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![self.instruction(setup).into()]
    }
}

impl Kind for Writing {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let cards = surroundings.cards()?;
        Ok(Layout::new(Extent::Card, move |_, _| {
            Ok(WritingOnCard { writing: self.clone(), cards: cards.clone() })
        }))
    }
}

impl WritingOnCard {
    /// Gives the letters and the width of their roads, in points.
    fn laid(&self, cast: Cast, slot: usize) -> Result<(Placement, Vec<Letter>, f64)> {
        let placement = self.cards.placement(Side::Sheet, self.writing.footprint(), cast, slot)?;
        let on_card = |stroke: &Vec<Point>| stroke.iter().map(|&at| placement.transform * at).collect();
        let letters = self.writing.written.letters.iter().map(|letter| letter.iter().map(on_card).collect());
        Ok((placement, letters.collect(), (ROAD * placement.scale).min(self.writing.widest)))
    }

    fn draw_rules(&self, canvas: &mut Canvas, placement: &Placement) {
        for (height, is_baseline) in self.writing.written.rules() {
            let y = (placement.transform * Point::new(0.0, height)).y;
            let line: BezPath = polyline([placement.area.x0, placement.area.x1].map(|x| Point::new(x, y)));
            let pen = Pen::new(self.cards.setup.palette.faint, 0.9).with_cap(Cap::Flat);
            canvas.stroke(line, if is_baseline { pen } else { pen.dashed(5.0, 4.0) });
        }
    }
}

impl Puzzle for WritingOnCard {
    fn draw(&self, _: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (setup, (placement, letters, width)) =
            (self.cards.setup.speaking(entry.language), self.laid(entry.cast, entry.slot)?);
        self.cards.frame_sheet(canvas, entry, self.writing.instruction(&setup), &setup, false)?;
        let told = setup
            .language
            .pencil_words()
            .filled("writing-described", [("word", self.writing.text.as_str().into())]);
        canvas.group(Role::Figure(told, setup.spoken_by_us()), |canvas| {
            self.draw_rules(canvas, &placement);
            pave(canvas, &letters.concat(), width, Cap::Round, &setup);
            canvas.group(Role::Start, |canvas| {
                letters.iter().for_each(|letter| draw_signs(canvas, letter, width, setup.palette))
            });
        });
        Ok(())
    }

    fn describe(&self, Position { slot, cast, shift, .. }: Position) -> Result<Details> {
        let (_, letters, width) = self.laid(cast, slot)?;
        Ok(describe("write", &letters.concat(), width, shift))
    }
}
