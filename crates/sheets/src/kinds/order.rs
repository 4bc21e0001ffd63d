//! What one part of a request asks for, with its options resolved.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::message::{Message, OptionName};
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::pencil::PencilRecipe;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::Layer;

use super::{Design, Seed, Shown};
use crate::context::Context;
use crate::messages::RequestPhrase;
use crate::page::Setup;
use crate::spec::value::SkillPhrase;
use crate::spec::{OptionId, Options, Preset, Pupil};

pub trait Order: Send + Sync {
    fn treatment(&self) -> Treatment;

    /// Gives the reason why an option that was given has no effect on this kind, if it has none.
    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message>;

    /// Gives the sheets that each pupil gets where no count is given, if the order implies a number.
    fn usual_count(&self) -> Option<u32> {
        None
    }

    /// Says what shapes the puzzle of one sheet, where that differs between sheets.
    fn shaping(&self, _: &Turn<'_>, _: &Context) -> Result<Shaping> {
        Ok(Shaping::default())
    }

    /// Makes the design for the sheets that have this variant. It is called once for each.
    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design>;

    /// Says roughly, without designing it, how wide a variant's word is. Of variants that differ only
    /// in such words, the broadest settles the page for them all.
    fn breadth(&self, _: &Variant) -> Option<f64> {
        None
    }

    /// Gives the seed of the puzzle at `place` in a run. `drawn` is the one that the job's seed offers.
    fn seed(&self, drawn: u32, _place: u32) -> Result<Seed> {
        Ok(Seed::open(drawn))
    }

    /// Draws the pages that come before the part's sheets.
    fn introduction(&self, _: &Setup, _title: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        Ok(Vec::new())
    }
}

/// How the rest of a job treats a kind.
#[derive(Clone, Copy)]
pub struct Treatment {
    /// Warnings name the kind by this option.
    pub(crate) option: OptionId,
    /// If the job's seed plays no part, every pupil gets the same puzzles.
    pub(crate) uses_seed: bool,
    /// Whether a pupil's own level changes their puzzles.
    pub(crate) follows_levels: bool,
    /// Whether a pupil's own skill does.
    pub(crate) takes_skills: bool,
    /// Whether its sheets have the pictures of their preset, where no theme is given.
    pub(crate) is_themed: bool,
    /// Whether its answers are short enough for a list.
    pub(crate) can_be_listed: bool,
    /// Whether its sheets want sideways paper.
    pub(crate) is_wide: bool,
}

impl Treatment {
    /// Gives the usual ones, for the order that an option asks for.
    pub(crate) fn of(option: OptionId) -> Self {
        Self {
            option,
            uses_seed: true,
            follows_levels: true,
            takes_skills: false,
            is_themed: true,
            can_be_listed: true,
            is_wide: false,
        }
    }

    /// Gives the reason why a kind that has one fixed recipe ignores an option.
    pub(crate) fn ignores_maze_options(&self, option: OptionId) -> Option<Message> {
        (option.shapes_maze() || (option == OptionId::Seed && !self.uses_seed))
            .then(|| self.decides_puzzle_alone())
    }

    pub(crate) fn decides_puzzle_alone(&self) -> Message {
        match self.option {
            // The command `reprint` takes its codes with no flag.
            OptionId::Codes => RequestPhrase::CodeDecidesAlone.into(),
            option => RequestPhrase::DecidesAlone { option: OptionName(option.into()) }.into(),
        }
    }
}

/// What differs between the sheets of one part. Sheets with equal variants share a design.
#[derive(Clone, Eq, Hash, PartialEq)]
pub struct Variant {
    pub preset: Arc<Preset>,
    pub(crate) shaping: Shaping,
}

/// Each of these replaces what the part's options say.
#[derive(Clone, Default, Eq, Hash, PartialEq)]
pub struct Shaping {
    pub word: Option<ShapeWord>,
    pub outline: Option<Outline>,
    pub grid: Option<GridKind>,
    pub skill: Option<SkillPhrase>,
    /// This is which of a long spelling list's sheets it is.
    pub(crate) portion: usize,
    pub(crate) replaces: Replaces,
    pub secret: Option<ShapeWord>,
    /// This is the place of a scene's story.
    pub(crate) story: Option<u32>,
    pub(crate) roads: Option<PencilRecipe>,
}

/// What a pupil's own skill takes the place of. The job's instruction and title were written for that.
#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub(crate) enum Replaces {
    #[default]
    Nothing,
    /// It is the job's skill with other numbers, letters or words.
    Numbers,
    Skill,
}

/// A sheet that is about to be dealt.
pub struct Turn<'a> {
    pub(crate) pupil: Option<&'a Pupil>,
    pub preset: &'a Preset,
    /// This counts its pupil's earlier puzzles in the part.
    pub(crate) round: u32,
    /// The run ends after this many, with those that came before `first`.
    pub(crate) rounds: u32,
    /// This is the pupil's place among all those who get puzzles of their own, and their number.
    pub(crate) seat: usize,
    pub(crate) seats: usize,
    /// The first is the pupil's own, and the second is the same for the whole class.
    pub(crate) own_seed: u32,
    pub(crate) class_seed: u32,
    /// The pupil has these pictures in other parts.
    pub(crate) shown: Shown,
}

impl Turn<'_> {
    /// Deals a list round the class. No pupil gets an item twice before they have had them all.
    pub(crate) fn pick<'l, T>(&self, list: &'l [T]) -> Option<&'l T> {
        let round = self.round as usize;
        // After this many rounds the deal would repeat itself, so it then moves on by one.
        let period = list.len() / common_factor(self.seats, list.len());
        let shift = round.checked_div(period)? % (list.len() / period);
        list.get((self.seat + round % list.len() * self.seats + shift) % list.len())
    }
}

fn common_factor(first: usize, second: usize) -> usize {
    if second == 0 { first } else { common_factor(second, first % second) }
}

/// The word that a puzzle is shaped as, or that its route spells.
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum ShapeWord {
    /// The request gave it, so it is an error if it cannot be used.
    Given(String),
    /// It holds a pupil's name, which must never fail the whole class.
    Name(String),
    /// It was a name for which the page has no room.
    NameDropped,
}

impl ShapeWord {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Given(text) | Self::Name(text) => Some(text),
            Self::NameDropped => None,
        }
    }
}

/// What a design has to fit.
pub struct Constraints<'a> {
    pub context: &'a Context,
    pub setup: &'a Setup,
    pub title: Option<&'a str>,
    /// A manifest is not printed, so it may hold a maze that is too fine for its paper.
    pub(crate) is_printed: bool,
}
