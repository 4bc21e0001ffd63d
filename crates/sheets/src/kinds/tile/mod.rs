//! The cut-out tile puzzle, which has pages of its own.

mod describe;
mod key;
mod pages;
mod pieces;
mod practice;
mod rules;

use std::sync::Arc;

pub(crate) use describe::TileDetails;
use mazepress_base::error::Result;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::tile::{Played, TilePuzzle, TileSize};
use mazepress_render::draw::{Canvas, Layer};
use pages::TilePages;

use super::{
    Choice, Constraints, Design, Details, Extent, Habits, Kind, Needs, Order, Position, Seed, Shaping,
    SolvedMaze, Surroundings, Taken, Titles, Turn, Variant,
};
use crate::context::{Context, Settings};
use crate::figure::{KeyStyle, Scene};
use crate::locale::{Language, Phrase, Words};
use crate::page::{Entry, KeyMarks, Setup};
use crate::spec::{OptionInfo, Options};

pub(super) const OPTION: &str = "tile_puzzle";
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
    fn habits(&self) -> Habits {
        Habits {
            option: OPTION,
            uses_seed: true,
            follows_levels: false,
            is_themed: true,
            is_translated: Language::has_tile_words,
        }
    }

    fn ignores(&self, option: &OptionInfo, options: &Options) -> Option<String> {
        if ["per_page", "keys_per_page", "style", "scene"].contains(&option.name) {
            Some("a tile puzzle has its own layout".into())
        } else if option.name == "key_style" && options.key_style == Some(KeyStyle::Route) {
            Some(format!("a {OPTION} has its own kind of key"))
        } else {
            self.habits().ignores_maze_options(option)
        }
    }

    fn shaping(&self, _: &Turn<'_>, _: &Context) -> Result<Shaping> {
        Ok(Shaping::default())
    }

    fn design(&self, _: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        Ok(design(self.0, constraints))
    }

    fn seed(&self, drawn: u32, _: u32) -> Result<Seed> {
        Ok(Seed::open(drawn))
    }

    fn introduction(&self, _: &Setup, _: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        Ok(Vec::new())
    }
}

impl Kind for Tiles {
    const NAME: &'static str = "tile_puzzle";

    type Puzzle = (TilePuzzle, Played);
    type Pages = TilePages;

    fn measure(&self, _: Language) -> Needs {
        Needs {
            cells: self.0.tiles() * CELLS_PER_TILE,
            chooses_early: false,
            card: None,
            marks: KeyMarks { may_have_rings: true, ..KeyMarks::default() },
            has_bridges: false,
            refuses_link: true,
            outline: None,
            is_cut: false,
            wants_pictures: false,
            is_plain: false,
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Tiles { size: self.0, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        let title = words.say(Phrase::TilePuzzle);
        Titles { sheet: Some(title.into()), job: Some(title.into()), ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, _: Scene) -> Vec<String> {
        setup.instructions.iter().cloned().collect()
    }

    fn choose(&self, first_seed: u32, taken: &Taken, _: &Context) -> Result<Choice> {
        Ok(Choice::first_free(first_seed, taken))
    }

    fn generate(&self, seed: &Seed, _: &Context) -> Result<Self::Puzzle> {
        TilePuzzle::generate(self.0, seed.value() as u32)
    }

    fn lay_out(&self, surroundings: &Surroundings<'_>) -> Result<(TilePages, Extent)> {
        let pages = TilePages::new(surroundings.setup, surroundings.texts, self.0)?;
        let extent = pages.extent();
        Ok((pages, extent))
    }

    fn draw_sheet(
        pages: &TilePages,
        (puzzle, _): &Self::Puzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        pages.draw_sheet(puzzle, entry, canvas)
    }

    fn draw_key(
        pages: &TilePages,
        (puzzle, played): &Self::Puzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        pages.draw_key(puzzle, played, entry, canvas)
    }

    fn describe(pages: &TilePages, (puzzle, _): &Self::Puzzle, _: Position) -> Result<Details> {
        Ok(Details::Tiles(describe::describe(puzzle, pages.size)))
    }

    fn as_maze(_: &Self::Puzzle) -> Option<Arc<SolvedMaze>> {
        None
    }
}
