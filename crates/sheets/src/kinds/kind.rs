//! The traits that every kind of puzzle implements.

use std::sync::Arc;

use jiff::civil::Date;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Vec2;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::grid::Tiling;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::Canvas;

use super::{Choice, Details, Seed, SkillMaze, SolvedMaze, Taken};
use crate::context::Context;
use crate::figure::{Cast, Footprint};
use crate::locale::{Language, Tale, Words};
use crate::page::{Brief, Cards, Entry, KeyMarks, Setup, Side, Texts};

/// All that some puzzles have in common. They differ only in their seeds.
pub(crate) trait Family: Send + Sync + 'static {
    /// Says how much work and how much room each puzzle takes.
    fn measure(&self, language: Language) -> Needs;

    /// Gives what the code of the puzzle with this seed holds, if it has a code.
    fn recipe(&self, seed: u64) -> Option<Recipe>;

    fn titles(&self, _seed: u32, _: Words<'_>) -> Titles {
        Titles::default()
    }

    /// Lists every instruction that a sheet might have, so that room can be left for the longest.
    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String>;

    /// Finds a seed, from this one on, whose puzzle is not yet taken.
    fn choose(&self, seed: &Seed, taken: &Taken, _: &Context) -> Result<Choice> {
        Ok(Choice::first_free(seed.first, taken))
    }

    /// Refuses a code's seed that gives no puzzle. A checksum does not prove that the code was ever printed.
    fn check_seed(&self, _seed: u64, _: &Context) -> Result<()> {
        Ok(())
    }
}

/// A family of one sort of puzzle.
pub(crate) trait Kind: Family {
    /// Gives the manifest's word for the kind.
    fn name(&self) -> &'static str;

    /// Plans the pages once for the whole family, and refuses a paper that has no room for them.
    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout>;
}

/// One puzzle that has been verified, with the pages that it is drawn on.
pub(crate) trait Puzzle: Send + Sync + 'static {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()>;

    /// Gives the kind's own fields in the manifest.
    fn describe(&self, position: Position) -> Result<Details>;

    /// Gives its answer for a list of them, as its sheet with this cast has it. Any puzzle on a card that has a key has one.
    fn brief(&self, _: Cast) -> Result<Brief<'_>> {
        Err(Error::internal("a puzzle has no brief answer"))
    }

    /// The library shows a program the insides of these two sorts of puzzle.
    fn as_maze(&self) -> Option<&Arc<SolvedMaze>> {
        None
    }

    fn as_skill_maze(&self) -> Option<&SkillMaze> {
        None
    }
}

type Generate = dyn Fn(&Seed, &Context) -> Result<Box<dyn Puzzle>> + Send + Sync;

/// A family whose pages are settled, so that its puzzles can be made.
pub(crate) struct Layout {
    pub(crate) extent: Extent,
    pub(super) generate: Box<Generate>,
}

impl Layout {
    /// `generate` makes a puzzle and verifies it. If the seed is still open, it may search for one and settle it.
    pub(super) fn new<P: Puzzle>(
        extent: Extent,
        generate: impl Fn(&Seed, &Context) -> Result<P> + Send + Sync + 'static,
    ) -> Self {
        Self { extent, generate: Box::new(move |seed, context| Ok(Box::new(generate(seed, context)?))) }
    }
}

/// What planning and layout need to know of a family before any of its puzzles is made.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    /// Limits and batches count a puzzle as this many cells.
    pub cells: usize,
    /// Seeds must be chosen before any output if two could give one puzzle, or if a search could fail.
    pub(crate) chooses_early: bool,
    /// This is `None` for a puzzle that has pages of its own.
    pub(crate) card: Option<CardRoom>,
    pub(crate) marks: KeyMarks,
    /// Bridges take more memory to draw.
    pub(crate) has_bridges: bool,
    /// A link is refused if it would lead to a puzzle that cannot be played from its code alone.
    pub(crate) refuses_link: bool,
    /// An outline brings its own pictures and its story.
    pub outline: Option<Outline>,
    /// So does a scene.
    pub(crate) tale: Option<Tale>,
    pub(crate) has_no_key: bool,
    /// A model of its rule stands beside its title, and is this many times as wide as it is high.
    pub(crate) model_width: f64,
    /// Cells that are cut to a drawing, or that hold letters, take more memory to draw.
    pub(crate) is_cut: bool,
    /// Its ends have pictures at every level, unless a plain theme is asked for.
    pub(crate) wants_pictures: bool,
    /// It has pictures only if they are asked for.
    pub(crate) is_for_teenagers: bool,
    /// Its level brings no pictures with it.
    pub(crate) is_plain: bool,
    /// It marks its own ends, or must give nothing away, so it never has pictures or a story.
    pub(crate) has_no_cast: bool,
}

/// The room that a puzzle takes on a card.
#[derive(Clone, Copy)]
pub(crate) struct CardRoom {
    pub footprint: Footprint,
    pub(crate) unit: Unit,
    /// A corridor of fewer points than this gets a warning.
    pub(crate) comfortable: f64,
    /// With fewer points to a corridor than these, the text in its sheet or in its key would be too small.
    pub(crate) legible: [f64; 2],
}

/// What a footprint is measured in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Cell(Tiling),
    /// A field of labels is measured in ems of their type.
    Em,
    /// A road is this many units wide, and stands for a corridor.
    Road(f64),
}

impl CardRoom {
    pub(crate) fn tiling(self) -> Option<Tiling> {
        if let Unit::Cell(tiling) = self.unit { Some(tiling) } else { None }
    }

    /// Gives the points to a corridor, from those to a unit.
    pub(crate) fn corridor(self, scale: f64) -> f64 {
        if let Unit::Road(width) = self.unit { scale * width } else { scale }
    }
}

/// The titles that are used where the request gives none.
#[derive(Default)]
pub(crate) struct Titles {
    /// Where this is `None`, a sheet has the title of its story.
    pub sheet: Option<String>,
    /// The sheet is a plain maze for all its title, so that and the Date line can be spared.
    pub(crate) is_of_a_maze: bool,
    /// The title that the request gives was written for other work, so the sheet keeps its own.
    pub(crate) overrules_job: bool,
    /// Where this is `None`, the job is simply called a maze or mazes.
    pub job: Option<String>,
    /// A puzzle that belongs to one day is printed with that, whatever the date of its round.
    pub day: Option<Date>,
}

/// What the whole job has settled by the time that one family is laid out.
pub(crate) struct Surroundings<'a> {
    pub setup: &'a Setup,
    pub texts: &'a Texts<'a>,
    /// A job has cards if any of its families asked for one.
    pub cards: Option<&'a Arc<Cards>>,
}

impl Surroundings<'_> {
    pub(super) fn cards(&self) -> Result<Arc<Cards>> {
        self.cards.cloned().ok_or_else(|| Error::internal("a puzzle has no card"))
    }
}

/// How much paper one puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    /// It takes a card, and may share its page.
    Card,
    /// It takes whole pages. The sheet's last `cut_up` pages have nothing printed on their backs.
    Pages { sheet: usize, cut_up: usize, key: usize },
}

/// Where the printing that the manifest describes lies.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub side: Side,
    pub slot: usize,
    pub(crate) cast: Cast,
    pub(crate) language: Language,
    /// In a booklet or a book, the cards are moved this far on the paper.
    pub shift: Vec2,
}
