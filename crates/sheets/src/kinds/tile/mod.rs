//! The cut-out tile puzzle, which has pages of its own.

mod describe;
mod key;
mod messages;
mod pages;
mod pieces;
mod practice;
mod rules;

use std::sync::Arc;

pub(crate) use describe::TileDetails;
use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::tile::{Played, TilePuzzle, TileSize};
use mazepress_render::draw::Canvas;
use pages::TilePages;

use super::{
    Constraints, Design, Details, Kind, Needs, Order, Position, Surroundings, Titles, Treatment, Variant,
};
use crate::context::Settings;
use crate::figure::{Cast, KeyStyle};
use crate::kinds::tile::messages::TilePhrase;
use crate::kinds::{Family, Layout, Puzzle};
use crate::locale::{Language, Phrase, Words};
use crate::page::{Entry, KeyMarks, Setup, Side};
use crate::spec::{OptionId, Options};

pub(super) const OPTION: OptionId = OptionId::TilePuzzle;
/// A tile counts as a maze of this many cells, which takes about as long to find.
const CELLS_PER_TILE: usize = 400;

/// The size is all that can be asked for, so it is both the order and the design.
#[derive(Clone, Copy)]
struct Tiles(TileSize);

pub(super) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    Some(Box::new(Tiles(options.tile_puzzle?)))
}

pub(super) fn design(size: TileSize, constraints: &Constraints<'_>) -> Design {
    Design::new(Tiles(size), None, constraints.setup.language)
}

impl Order for Tiles {
    fn treatment(&self) -> Treatment {
        Treatment { follows_levels: false, can_be_listed: false, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        if [OptionId::PerPage, OptionId::KeysPerPage, OptionId::Style].contains(&option) {
            Some(TilePhrase::HasItsLayout.into())
        } else if option == OptionId::KeyStyle && options.key_style == Some(KeyStyle::Route) {
            Some(TilePhrase::HasItsKey.into())
        } else {
            self.treatment().ignores_maze_options(option)
        }
    }

    fn design(&self, _: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        Ok(design(self.0, constraints))
    }
}

impl Family for Tiles {
    fn measure(&self, _: Language) -> Needs {
        Needs {
            cells: self.0.tiles() * CELLS_PER_TILE,
            marks: KeyMarks { may_have_rings: true, ..KeyMarks::default() },
            refuses_link: true,
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Tiles { size: self.0, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        let title = words.say(Phrase::TilePuzzle);
        Titles { sheet: Some(title.into()), job: Some(title.into()), ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        setup.instructions.iter().cloned().collect()
    }
}

impl Kind for Tiles {
    fn name(&self) -> &'static str {
        "tile_puzzle"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let pages = Arc::new(TilePages::new(surroundings.setup, surroundings.texts, self.0)?);
        Ok(Layout::new(pages.extent(), move |seed, _| {
            let (puzzle, played) = TilePuzzle::generate(self.0, seed.value() as u32)?;
            Ok(TilesOnPages { puzzle, played, pages: pages.clone() })
        }))
    }
}

struct TilesOnPages {
    puzzle: TilePuzzle,
    played: Played,
    pages: Arc<TilePages>,
}

impl Puzzle for TilesOnPages {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        match side {
            Side::Sheet => self.pages.draw_sheet(&self.puzzle, entry, canvas),
            Side::Key => self.pages.draw_key(&self.puzzle, &self.played, entry, canvas),
        }
    }

    fn describe(&self, _: Position) -> Result<Details> {
        Ok(Details::Tiles(describe::describe(&self.puzzle, self.pages.size)))
    }
}
