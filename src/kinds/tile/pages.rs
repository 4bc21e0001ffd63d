//! The tile puzzle's pages: the rules, then the pieces to cut out, and its key.

use std::sync::Arc;

use super::key::TileKey;
use super::pieces::Pieces;
use super::rules;
use crate::draw::{Canvas, Layer};
use crate::error::Result;
use crate::frozen::tile::{Played, TilePuzzle, TileSize};
use crate::geom::Affine;
use crate::kinds::Extent;
use crate::page::{Card, Entry, Furniture, Heading, Setup, Texts};

pub(super) struct TilePages {
    setup: Setup,
    pub(super) size: TileSize,
    /// The rules have this card, with its Name and Date lines. The other pages have the brief one.
    full: Card,
    brief: Card,
    rules: Vec<Arc<Layer>>,
    pieces: Pieces,
    key: TileKey,
}

impl TilePages {
    pub(super) fn new(setup: &Setup, texts: &Texts<'_>, size: TileSize) -> Result<Self> {
        let full = Card::whole_page(setup, Heading::Above, texts)?;
        let brief = Card::whole_page(setup, Heading::Brief, texts)?;
        Ok(Self {
            pieces: Pieces::new(setup, &brief, size)?,
            rules: rules::pages(setup, full.area_in(0), size)?,
            key: TileKey::new(setup, brief.area_in(0), size)?,
            setup: setup.clone(),
            size,
            full,
            brief,
        })
    }

    pub(super) fn extent(&self) -> Extent {
        Extent::Pages {
            sheet: self.rules.len() + self.pieces.pages(),
            cut_up: self.pieces.pages(),
            key: self.key.pages(),
        }
    }

    fn furniture<'a>(
        &'a self,
        card: &'a Card,
        entry: &Entry<'_>,
        canvas: &'a mut Canvas,
    ) -> Result<Furniture<'a>> {
        let mut furniture = Furniture::new(&self.setup, card, 0, canvas);
        furniture.logo();
        furniture.footer(entry).map(|()| furniture)
    }

    pub(super) fn draw_sheet(
        &self,
        puzzle: &TilePuzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let name = entry.name.unwrap_or_default();
        let Some(rules) = self.rules.get(entry.page) else {
            let mut furniture = self.furniture(&self.brief, entry, canvas)?;
            furniture.key_title(self.setup.language.tile_words().cut_out)?;
            furniture.owner(name)?;
            return self.pieces.draw(canvas, &self.setup, puzzle, entry.page - self.rules.len());
        };
        let mut furniture = self.furniture(&self.full, entry, canvas)?;
        furniture.title(&entry.title)?;
        furniture.name_and_date_lines()?;
        furniture.fill_in_lines(entry)?;
        furniture.instruction(&entry.filled(self.setup.instructions.as_deref().unwrap_or_default()))?;
        canvas.place(rules.clone(), Affine::IDENTITY);
        Ok(())
    }

    pub(super) fn draw_key(
        &self,
        puzzle: &TilePuzzle,
        played: &Played,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        self.furniture(&self.brief, entry, canvas)?.key_heading(entry)?;
        self.key.draw(canvas, &self.setup, puzzle, played, entry.page)
    }
}
