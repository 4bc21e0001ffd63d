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
use crate::page::{Card, Entry, HeaderAndFooter, Heading, Setup, Texts};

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
            let mut header_and_footer = header_and_footer(&setup, &self.brief, entry, canvas)?;
            let spoken = self.setup.spoken_by_us();
            let page = entry.page - self.rules.len();
            let practice = self.practice.get(page);
            header_and_footer.key_title(
                if practice.is_some() { words.text("rules-title") } else { words.text("cut-out") },
                spoken,
            )?;
            header_and_footer.owner(entry.name.unwrap_or_default())?;
            if let Some(practice) = practice {
                canvas.place(practice.clone(), Affine::IDENTITY);
                return Ok(());
            }
            return canvas.group(Role::Figure(words.text("pieces-description").into(), spoken), |canvas| {
                self.pieces.draw(canvas, &self.setup, puzzle, page - self.practice.len())
            });
        };
        let mut header_and_footer = header_and_footer(&setup, &self.full, entry, canvas)?;
        header_and_footer.title(&entry.title, entry.title_spoken)?;
        header_and_footer.name_and_date_lines()?;
        header_and_footer.fill_in_lines(entry)?;
        header_and_footer
            .instruction(&entry.filled(setup.instructions.as_deref().unwrap_or_default()), None)?;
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
        header_and_footer(&self.setup, &self.brief, entry, canvas)?.key_heading(entry)?;
        self.key.draw(canvas, &self.setup, puzzle, played, entry.page)
    }
}

fn header_and_footer<'a>(
    setup: &'a Setup,
    card: &'a Card,
    entry: &Entry<'_>,
    canvas: &'a mut Canvas,
) -> Result<HeaderAndFooter<'a>> {
    let mut header_and_footer = HeaderAndFooter::new(setup, card, 0, canvas);
    header_and_footer.logo();
    header_and_footer.footer(entry).map(|()| header_and_footer)
}
