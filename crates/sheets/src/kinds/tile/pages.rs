//! The tile puzzle's pages: the rules, a worked round, the pieces to cut out, and its key.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::Affine;
use mazepress_mazes::frozen::tile::{Played, TilePuzzle, TileSize};
use mazepress_render::draw::{Canvas, Layer, Role};

use super::key::TileKey;
use super::pieces::Pieces;
use super::{practice, rules};
use crate::kinds::Extent;
use crate::page::{Card, Entry, Furniture, Heading, Setup, Texts};

pub(super) struct TilePages {
    setup: Setup,
    pub(super) size: TileSize,
    /// The rules have this card, with its Name and Date lines. The other pages have the brief one.
    full: Card,
    brief: Card,
    rules: Vec<Arc<Layer>>,
    practice: Vec<Arc<Layer>>,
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
            practice: practice::pages(setup, brief.area_in(0), size)?,
            key: TileKey::new(setup, brief.area_in(0), size)?,
            setup: setup.clone(),
            size,
            full,
            brief,
        })
    }

    pub(super) fn extent(&self) -> Extent {
        Extent::Pages {
            sheet: self.rules.len() + self.practice.len() + self.pieces.pages(),
            cut_up: self.pieces.pages(),
            key: self.key.pages(),
        }
    }

    pub(super) fn draw_sheet(
        &self,
        puzzle: &TilePuzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (setup, words) = (self.setup.speaking(entry.language), self.setup.language.tile_words());
        let Some(rules) = self.rules.get(entry.page) else {
            let mut furniture = furniture(&setup, &self.brief, entry, canvas)?;
            let spoken = self.setup.spoken_by_us();
            let page = entry.page - self.rules.len();
            let practice = self.practice.get(page);
            furniture.key_title(
                if practice.is_some() { words.text("rules-title") } else { words.text("cut-out") },
                spoken,
            )?;
            furniture.owner(entry.name.unwrap_or_default())?;
            if let Some(practice) = practice {
                canvas.place(practice.clone(), Affine::IDENTITY);
                return Ok(());
            }
            return canvas.group(Role::Figure(words.text("pieces-description").into(), spoken), |canvas| {
                self.pieces.draw(canvas, &self.setup, puzzle, page - self.practice.len())
            });
        };
        let mut furniture = furniture(&setup, &self.full, entry, canvas)?;
        furniture.title(&entry.title, entry.title_spoken)?;
        furniture.name_and_date_lines()?;
        furniture.fill_in_lines(entry)?;
        furniture.instruction(&entry.filled(setup.instructions.as_deref().unwrap_or_default()), None)?;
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
        furniture(&self.setup, &self.brief, entry, canvas)?.key_heading(entry)?;
        self.key.draw(canvas, &self.setup, puzzle, played, entry.page)
    }
}

fn furniture<'a>(
    setup: &'a Setup,
    card: &'a Card,
    entry: &Entry<'_>,
    canvas: &'a mut Canvas,
) -> Result<Furniture<'a>> {
    let mut furniture = Furniture::new(setup, card, 0, canvas);
    furniture.logo();
    furniture.footer(entry).map(|()| furniture)
}
