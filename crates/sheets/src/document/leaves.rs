//! Draws any leaf of a document, and describes any sheet.

use std::collections::HashMap;
use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Affine, Vec2};
use mazepress_mazes::frozen::Code;
use mazepress_render::draw::{Canvas, Layer, Page};

use super::{Document, Leaf, LeafId, Place};
use crate::kinds::{CodedPuzzle, Details, Extent, Position};
use crate::page::{Cover, Entry, Placeholders, Side};
use crate::plan::{PuzzleId, Sheet, SheetId, each};

/// The puzzles that have been made for the pages in hand.
pub(crate) type Puzzles = HashMap<PuzzleId, CodedPuzzle>;

fn holding(layer: &Arc<Layer>) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.place(layer.clone(), Affine::IDENTITY);
    canvas
}

impl Document {
    pub(crate) fn puzzles_on(&self, leaf: LeafId) -> Vec<PuzzleId> {
        match &self.pagination.leaves[leaf] {
            Leaf::Sheets { sheets, .. } => each(sheets).map(|sheet| self.plan.sheets[sheet].puzzle).collect(),
            Leaf::Keys { puzzles, .. } => self.plan.keyed(puzzles).collect(),
            Leaf::KeyList { sheets, .. } => {
                sheets.iter().map(|&sheet| self.plan.sheets[sheet].puzzle).collect()
            }
            Leaf::Blank | Leaf::Cover(_) | Leaf::BookPage(_) | Leaf::Introduction { .. } => Vec::new(),
        }
    }

    pub(crate) fn puzzle(&self, id: PuzzleId) -> Result<CodedPuzzle> {
        self.plan.generate(id, &self.layouts[self.plan.puzzles[id].design], &self.context)
    }

    /// Makes those of `wanted` that `puzzles` lacks.
    pub(crate) fn generate(&self, wanted: Vec<PuzzleId>, puzzles: &mut Puzzles) -> Result<()> {
        for id in wanted {
            if let std::collections::hash_map::Entry::Vacant(place) = puzzles.entry(id) {
                place.insert(self.puzzle(id)?);
            }
        }
        Ok(())
    }

    /// Gives how far a leaf lies from the corner of the paper.
    pub(crate) fn shift(&self, leaf: LeafId) -> Vec2 {
        Vec2::new(f64::from(self.pagination.half_of(leaf)) * self.setup.page.width, 0.0)
    }

    /// `puzzles` holds those that are on the leaf.
    pub(crate) fn draw(&self, leaf: LeafId, puzzles: &Puzzles) -> Result<Page> {
        let canvas = match &self.pagination.leaves[leaf] {
            Leaf::Blank => Canvas::default(),
            Leaf::Cover(sheet) => self.draw_cover(*sheet)?,
            Leaf::BookPage(book_page) => holding(&self.book_page[book_page]),
            Leaf::Introduction { part, page } => holding(&self.introductions[*part][*page]),
            Leaf::Sheets { sheets, page } => self.draw_puzzles(Side::Sheet, each(sheets), *page, puzzles)?,
            Leaf::Keys { puzzles: ids, page } => self.draw_puzzles(
                Side::Key,
                self.plan.keyed(ids).map(|id| self.plan.puzzles[id].first_sheet),
                *page,
                puzzles,
            )?,
            Leaf::KeyList { sheets, .. } => self.draw_key_list(sheets, puzzles)?,
        };
        self.finished(leaf, canvas)
    }

    /// Gives the title of all one pupil's sheets, or else of the whole job.
    pub(super) fn title_for(&self, name: Option<&str>) -> String {
        let own = self.own_title.as_deref().map(|title| Placeholders::left_out_of(title, name));
        own.filter(|filled| !filled.is_empty()).unwrap_or_else(|| self.title.clone())
    }

    /// The cover has the name on `sheet`, or that of the job's only pupil.
    pub(super) fn draw_cover(&self, sheet: Option<SheetId>) -> Result<Canvas> {
        let (plan, first) = (&self.plan, SheetId::new(0));
        let only_pupil = plan.printed_name(first).filter(|_| plan.pupils.len() == 1);
        let name = sheet.and_then(|sheet| plan.printed_name(sheet)).or(only_pupil);
        let cover = Cover {
            setup: &self.setup,
            title: &self.title_for(name),
            name,
            parts: plan.parts.iter().filter_map(|part| part.label.as_deref()).collect(),
            cast: plan.cast_on(sheet.unwrap_or(first)),
        };
        cover.draw()
    }

    fn draw_puzzles(
        &self,
        side: Side,
        sheets: impl Iterator<Item = SheetId>,
        page: usize,
        puzzles: &Puzzles,
    ) -> Result<Canvas> {
        let (plan, mut canvas, mut cards) = (&self.plan, Canvas::default(), None);
        for (slot, sheet) in sheets.enumerate() {
            let Sheet { puzzle: id, part, .. } = plan.sheets[sheet];
            let (puzzle, layout) = (&puzzles[&id], &self.layouts[plan.puzzles[id].design]);
            let entry = Entry {
                code: puzzle.printed_code.as_ref().map(Code::as_str),
                marks: self.marks[plan.puzzles[id].design],
                slot,
                page,
                ..self.wording_of(part).entry(side, sheet, &self.pagination)
            };
            puzzle.content.draw(side, &entry, &mut canvas)?;
            cards = self.cards[part]
                .as_ref()
                .filter(|_| layout.extent == Extent::Card)
                .map(|cards| (cards, entry.marks));
        }
        if let Some((cards, marks)) = cards {
            cards.finish_page(&mut canvas, side, marks)?;
        }
        Ok(canvas)
    }

    /// Describes a sheet's puzzle where it is printed. If only keys are printed, that is on its key.
    pub(crate) fn describe(&self, sheet: SheetId, puzzle: &CodedPuzzle) -> Result<Details> {
        let id = self.plan.sheets[sheet].puzzle;
        let has_own_key = self.plan.has_own_keys(self.plan.puzzles[id].design);
        let (side, place) = match self.pagination.sheet_places[sheet] {
            Some(place) => (Side::Sheet, Some(place)),
            None if has_own_key => (Side::Key, self.pagination.key_places[id]),
            // Among keys alone, a puzzle that has none of its own is described as it would lie on a page by itself.
            None => (Side::Sheet, None),
        };
        if place.is_none() && has_own_key {
            return Err(Error::internal("a puzzle is on no page"));
        }
        let position = Position {
            side,
            slot: place.map_or(0, |place| place.slot.into()),
            cast: self.plan.cast_on(sheet),
            language: self.plan.language_on(sheet).unwrap_or(self.setup.language),
            shift: place.map_or(Vec2::ZERO, |Place { leaf, .. }| self.shift(leaf) + self.offset(leaf)),
        };
        puzzle.content.describe(position)
    }
}
