//! Turns a book that has been laid out into its cover, which is one page with one of its mazes on the front.

use std::sync::Arc;

use index_vec::index_vec;
use mazepress_base::error::Result;
use mazepress_base::geom::{Rect, Size};
use mazepress_render::draw::{Canvas, Item, Role};

use super::press;
use crate::document::finish::Finish;
use crate::document::{Document, Leaf, LeafId, Pagination, Place};
use crate::figure::{Cast, Palette};
use crate::kinds::{CardRoom, Surroundings};
use crate::page::corridors::NARROWEST;
use crate::page::{Cards, OuterCover, Setup, Side, Texts};
use crate::plan::{DesignId, PuzzleId, SheetId};
use crate::request::{BookOrder, Colours, Request};

/// A maze of about this many cells shows best on a cover.
const IDEAL_CELLS: usize = 260;

impl Document {
    /// Prefers a picture, then a maze with walls, and then one that is neither coarse nor fine.
    fn showpiece(&self) -> Option<(SheetId, CardRoom)> {
        let rate = |sheet: SheetId| {
            let design = self.plan.design_of(self.plan.sheets[sheet].puzzle);
            let (needs, room) = (design.needs, design.needs.card?);
            let is_picture = needs.tale.is_some() || needs.outline.is_some_and(|outline| !outline.is_plain());
            let distance = needs.cells.max(IDEAL_CELLS) * 2 / needs.cells.min(IDEAL_CELLS);
            Some(((!is_picture, room.tiling().is_none() && needs.tale.is_none(), distance), sheet, room))
        };
        let best = self.plan.sheets.indices().filter_map(rate).min_by_key(|&(rank, sheet, _)| (rank, sheet));
        best.map(|(_, sheet, room)| (sheet, room))
    }

    /// Lays a design out bare in `room`, and gives its size there. Gives `None` if it would be too fine.
    fn lay_out_showpiece(
        &mut self,
        design: DesignId,
        card: CardRoom,
        cast: Cast,
        room: Size,
    ) -> Result<Option<Size>> {
        let palette = if self.setup.is_classic { self.setup.palette } else { Palette::COLOUR };
        let setup = Setup { palette, ..self.setups[self.plan.designs[design].part].bare(room) };
        let Ok(cards) = Cards::new(setup.clone(), &Texts::default(), card.footprint, &[]).map(Arc::new)
        else {
            return Ok(None);
        };
        if card.corridor(cards.placement(Side::Sheet, card.footprint, cast, 0)?.scale)
            < NARROWEST.max(card.legible[0])
        {
            return Ok(None);
        }
        let surroundings = Surroundings { setup: &setup, texts: &Texts::default(), cards: Some(&cards) };
        self.layouts[design] = self.plan.designs[design].design.kind.clone().lay_out(&surroundings)?;
        let size = cards.cropped_size(card.footprint, cast)?;
        self.cards[self.plan.designs[design].part] = Some(cards);
        Ok(Some(size))
    }

    pub(in crate::document) fn into_cover(mut self, book: &BookOrder, request: &Request) -> Result<Self> {
        let (pages, setup, words) =
            (self.pagination.pages(), self.setup.clone(), self.book_words(book, request));
        let (showpiece, samples, characters) = (self.showpiece(), self.sample_leaves(), self.characters());
        // What the cover shows must be just what the interior has.
        let shown = samples.iter().flat_map(|&leaf| self.puzzles_on(leaf));
        let shown = Vec::from_iter(shown.chain(showpiece.map(|(sheet, _)| self.plan.sheets[sheet].puzzle)));
        self.plan.settle(&shown, request, &self.context)?;
        let outer_cover = OuterCover {
            design: book.design.unwrap_or_else(|| self.usual_design(&characters)),
            picture: book.picture.as_ref().map(|file| &file.art().layer),
            badges: self.badges(book),
            characters,
            samples: samples.into_iter().map(|leaf| self.draw_sample(leaf)).collect::<Result<_>>()?,
            setup: &setup,
            words: &words,
            trim: request.leaf,
            spine: press::spine(book, pages),
            may_letter_spine: pages >= press::FEWEST_PAGES_FOR_SPINE_TEXT,
            background: request.colours.background,
            ink: request.colours.ink,
        };
        let [background, ink] = outer_cover.colours().map(Some);
        Colours { background, ink, is_transparent: false }.warn_of_contrast(&self.context);
        let (mut canvas, room): (Canvas, Rect) = outer_cover.draw()?;
        outer_cover.check_picture(&self.context);
        let marks = canvas.items.iter().filter(|item| matches!(item, Item::Group(Role::Logo, _)));
        press::warn_of_pixels(&Canvas { items: marks.cloned().collect() }, &self.context);
        let (for_maze, mut shown) = (outer_cover.room_for_maze(room), None);
        if let Some(((sheet, card), area)) = showpiece.zip(for_maze) {
            let (design, cast) =
                (self.plan.puzzles[self.plan.sheets[sheet].puzzle].design, self.plan.cast_on(sheet));
            shown = self.lay_out_showpiece(design, card, cast, area.size())?.map(|size| (sheet, size));
        }
        let frame = for_maze.map(|area| {
            let square = Size::new(area.size().min_side(), area.size().min_side());
            Rect::from_center_size(area.center(), shown.map_or(square, |(_, size)| size))
        });
        outer_cover.draw_trimmings(&mut canvas, room, frame)?;
        frame
            .filter(|_| shown.is_none())
            .map(|frame| outer_cover.draw_emblem(&mut canvas, frame))
            .transpose()?;
        self.plan.keep(|id, _| shown.is_some_and(|(sheet, _)| sheet == id));
        let (leaf, place) =
            (LeafId::new(0), Leaf::Sheets { sheets: SheetId::new(0)..SheetId::new(1), page: 0 });
        self.pagination = Pagination {
            leaves: index_vec![if shown.is_some() { place } else { Leaf::Blank }],
            sheet_places: index_vec![Some(Place { leaf, slot: 0 }); self.plan.sheets.len()],
            key_places: self.plan.puzzles.indices().map(|_: PuzzleId| None).collect(),
            list_places: Default::default(),
            imposition: None,
        };
        let ground = canvas.into_layer(outer_cover.size().to_rect());
        self.finish = Finish::of_cover(ground, frame.unwrap_or_default().origin().to_vec2());
        Ok(Self { paper: outer_cover.size(), flip: None, ..self })
    }
}
