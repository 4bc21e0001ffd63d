//! A design of any kind. It hides the kind's own types, so that one job can hold several kinds.

use std::any::Any;
use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_mazes::difficulty::Promises;
use mazepress_mazes::frozen::{Code, Recipe};
use mazepress_render::draw::Canvas;

use super::{Choice, Details, Extent, Kind, Needs, Position, Seed, SolvedMaze, Surroundings, Taken, Titles};
use crate::context::{Context, Shortfall};
use crate::figure::Scene;
use crate::locale::{Language, Words};
use crate::page::{Entry, Setup, Side};
use crate::spec::Preset;

type Hidden = Box<dyn Any + Send + Sync>;

#[derive(Clone)]
pub struct Design {
    pub needs: Needs,
    /// The level is from 1 to 7, or 0 for none.
    pub level: u8,
    pub preset: Option<String>,
    pub kind: Arc<dyn AnyKind>,
    /// All its puzzles fall short in these ways.
    pub(crate) shortfalls: Vec<Shortfall>,
    /// Only the mazes of a fair set have these.
    pub(crate) promises: Option<Promises>,
}

/// One puzzle of some design.
pub struct Puzzle {
    /// A program gets back the code that it gave, though the sheet may bear another spelling of it.
    pub code: Option<Code>,
    pub(crate) printed_code: Option<Code>,
    content: Hidden,
}

/// The pages of some design.
pub struct Layout {
    pub(crate) extent: Extent,
    pages: Hidden,
}

impl Puzzle {
    /// Gives the puzzle in its kind's own type, if it is of that kind.
    pub(crate) fn content<T: Any>(&self) -> Option<&T> {
        self.content.downcast_ref()
    }
}

impl Design {
    pub(super) fn new(kind: impl Kind, preset: Option<&Preset>, language: Language) -> Self {
        Self {
            needs: kind.measure(language),
            level: preset.map_or(0, |preset| preset.level),
            preset: preset.map(|preset| preset.name.clone()),
            kind: Arc::new(kind),
            shortfalls: Vec::new(),
            promises: None,
        }
    }

    pub fn code(&self, seed: u64) -> Result<Option<Code>> {
        self.kind.recipe(seed).map(|recipe| Code::new(recipe, self.level)).transpose()
    }

    pub fn generate(&self, seed: &Seed, context: &Context) -> Result<Puzzle> {
        meter::check_in();
        let content = self.kind.generate(seed, context)?;
        let spelt = |recipe| Code::in_variant(recipe, self.level, seed.code_variant.unwrap_or(0));
        let given = self.kind.recipe(seed.value()).map(spelt).transpose()?;
        let printed_code = given.as_ref().map(Code::printable).transpose()?;
        let code = if seed.code_variant.is_some() { given } else { printed_code.clone() };
        Ok(Puzzle { code, printed_code, content })
    }
}

/// This is [`Kind`] with its types hidden. Every kind has it, from the one implementation below.
pub trait AnyKind: Send + Sync {
    fn name(&self) -> &'static str;
    fn recipe(&self, seed: u64) -> Option<Recipe>;
    fn titles(&self, seed: u32, words: Words<'_>) -> Titles;
    fn instructions(&self, setup: &Setup, scene: Scene) -> Vec<String>;
    fn choose(&self, first_seed: u32, taken: &Taken, context: &Context) -> Result<Choice>;
    fn generate(&self, seed: &Seed, context: &Context) -> Result<Hidden>;
    fn lay_out(&self, surroundings: &Surroundings<'_>) -> Result<Layout>;
    fn draw(
        &self,
        side: Side,
        layout: &Layout,
        puzzle: &Puzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()>;
    fn describe(&self, layout: &Layout, puzzle: &Puzzle, position: Position) -> Result<Details>;
    fn as_maze(&self, puzzle: &Puzzle) -> Result<Option<Arc<SolvedMaze>>>;
}

fn reveal<T: Any>(hidden: &Hidden) -> Result<&T> {
    hidden.downcast_ref().ok_or_else(|| Error::internal("a puzzle or a layout was given to another kind"))
}

impl<K: Kind> AnyKind for K {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Kind::recipe(self, seed)
    }

    fn titles(&self, seed: u32, words: Words<'_>) -> Titles {
        Kind::titles(self, seed, words)
    }

    fn instructions(&self, setup: &Setup, scene: Scene) -> Vec<String> {
        Kind::instructions(self, setup, scene)
    }

    fn choose(&self, first_seed: u32, taken: &Taken, context: &Context) -> Result<Choice> {
        Kind::choose(self, first_seed, taken, context)
    }

    fn generate(&self, seed: &Seed, context: &Context) -> Result<Hidden> {
        Ok(Box::new(Kind::generate(self, seed, context)?))
    }

    fn lay_out(&self, surroundings: &Surroundings<'_>) -> Result<Layout> {
        Kind::lay_out(self, surroundings).map(|(pages, extent)| Layout { extent, pages: Box::new(pages) })
    }

    fn draw(
        &self,
        side: Side,
        layout: &Layout,
        puzzle: &Puzzle,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let (pages, puzzle) = (reveal(&layout.pages)?, reveal(&puzzle.content)?);
        match side {
            Side::Sheet => K::draw_sheet(pages, puzzle, entry, canvas),
            Side::Key => K::draw_key(pages, puzzle, entry, canvas),
        }
    }

    fn describe(&self, layout: &Layout, puzzle: &Puzzle, position: Position) -> Result<Details> {
        K::describe(reveal(&layout.pages)?, reveal(&puzzle.content)?, position)
    }

    fn as_maze(&self, puzzle: &Puzzle) -> Result<Option<Arc<SolvedMaze>>> {
        reveal(&puzzle.content).map(K::as_maze)
    }
}
