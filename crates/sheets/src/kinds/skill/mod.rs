//! Skill mazes, whose way is found by counting, spelling, matching or answering.

mod brief;
mod card;
mod check;
mod describe;
mod diagnosis;
mod diagrams;
mod draw;
mod extras;
mod fitting;
mod foot;
mod given_skills;
mod labels;
mod messages;
mod order;
mod paths;
mod pictures;
mod questions;
mod sample;
mod search;
mod sizing;
mod stones;
mod words;

use std::sync::Arc;

pub(crate) use describe::SkillDetails;
pub use describe::SkillMaze;
use draw::SkillPages;
pub(super) use given_skills::{GivenSkills, SkillChoice};
use mazepress_base::error::{Error, Result};
use mazepress_mazes::frozen::rude::Rudeness;
use mazepress_mazes::frozen::skill::{Form, Skill, SkillPuzzle, SkillRecipe, Subject};
use mazepress_mazes::frozen::{self, Recipe};
use mazepress_render::draw::{Canvas, SMALLEST_TYPE};
pub(super) use order::{ITEMS_OPTION, OPTION, order};
use pictures::Model;
pub use sample::{sample_question, title_of_phrase, title_of_skill};
use search::Faults;
use sizing::Lettering;
pub(crate) use sizing::TEENAGE;

use super::{
    CardRoom, Choice, Details, Extent, Kind, Needs, Position, Replaces, Seed, Surroundings, Taken, Titles,
};
use crate::context::{Context, Shortfall};
use crate::figure::Cast;
use crate::kinds::skill::messages::{SkillError, SkillWarning};
use crate::kinds::{Family, Layout, Puzzle};
use crate::locale::{Language, Words};
use crate::page::{Brief, Entry, KeyMarks, Setup, Side};
use crate::spec::OptionId;

/// A box takes as much work and memory as this many cells of a maze.
const CELLS_A_BOX: usize = 6;
/// With no more boxes than this, two seeds might give one sheet.
const FEW_BOXES: u32 = 16;
/// Smaller type than this many points gets a warning.
const COMFORTABLE_TYPE: f64 = 9.0;
/// A route of fewer boxes than this gets a warning, though below `medium` it may have two fewer.
const SHORT_ROUTE: u32 = 6;
const SECONDARY_AGE: u8 = 11;

fn is_of_english(skill: &Skill) -> bool {
    matches!(
        skill,
        Skill::Spellings(_) | Skill::Family(frozen::skill::Family { subject: Subject::English, .. }, _)
    )
}

#[derive(Clone)]
pub(super) struct SkillDesign {
    skill: Skill,
    recipe: SkillRecipe,
    /// This is empty unless it is the teacher's own check word.
    secret: Arc<str>,
    /// Whether its check word is printed.
    is_marked: bool,
    lettering: Arc<Lettering>,
    model: Option<Model>,
    /// On a full page its labels have at least this many points.
    least_type: f64,
    /// A search ends at a puzzle that has no faults but these.
    unavoidable: Faults,
    /// The job's instruction, or its title too, was written for another skill, so this has its usual one.
    replaces: Replaces,
}

impl SkillDesign {
    fn build(&self, seed: u64) -> Result<SkillPuzzle> {
        self.recipe.build(&self.skill, &self.secret, seed).ok_or_else(|| self.impossible())
    }

    fn generate(&self, seed: &Seed, context: &Context) -> Result<SkillMaze> {
        let puzzle = if seed.is_open() {
            let (found, puzzle) = self.search(seed, &Taken::default()).ok_or_else(|| self.impossible())?;
            seed.settle(found, None);
            puzzle
        } else {
            self.build(seed.value())?
        };
        check::check(&self.skill, self.recipe.box_grid.columns, &puzzle)
            .map_err(|fault| Error::internal(format!("a skill maze failed verification: {fault}")))?;
        if puzzle.rudeness == Rudeness::ByChance {
            context.fall_short(Shortfall::rude_word(self.option()));
        }
        Ok(SkillMaze::new(self, puzzle))
    }

    /// Some skills are for teenagers at any level.
    fn is_for_teenagers(&self) -> bool {
        self.recipe.skill_level >= TEENAGE
            || matches!(self.skill, Skill::Family(family, _) if family.ages[0] >= SECONDARY_AGE)
    }

    fn impossible(&self) -> Error {
        SkillError::NoSingleWay.at(self.option())
    }

    fn option(&self) -> OptionId {
        if matches!(self.skill, Skill::Items(_)) { ITEMS_OPTION } else { OPTION }
    }

    fn shortfall(&self, setup: &Setup) -> Option<Shortfall> {
        if self.recipe.check.is_some() && !self.is_marked && !setup.omitted.check_word {
            return Some(Shortfall::new(SkillWarning::NoRoomForCheckWord.at(self.option()), 0));
        }
        let length = self.recipe.box_grid.length;
        (self.skill.form() == Form::Order
            && length < SHORT_ROUTE - 2 * u32::from(self.recipe.skill_level < 3))
        .then(|| {
            let cure = if matches!(self.skill, Skill::Spell(_)) {
                "end the words with \"3 times\""
            } else {
                "count further"
            };
            Shortfall::new(
                SkillWarning::ShortWay { length, cure: cure.into() }.at(OPTION),
                (SHORT_ROUTE - length).into(),
            )
        })
    }

    /// With no puzzle, this gives the longest instruction that any could have.
    fn instruction(&self, puzzle: Option<&SkillPuzzle>, setup: &Setup) -> String {
        let given = setup.instructions.as_deref().filter(|_| self.replaces == Replaces::Nothing);
        let rule =
            given.map_or_else(|| words::rule(&self.skill, self.recipe, puzzle, setup.language), String::from);
        let collect =
            self.recipe.check.filter(|_| self.is_marked).map(|check| words::collect(check, setup.words()));
        let instruction = words::instruction(&self.skill, self.recipe.box_grid.length, rule, setup.words());
        setup.language.sentences([&*instruction].into_iter().chain(collect))
    }
}

impl Family for SkillDesign {
    fn measure(&self, _: Language) -> Needs {
        let boxes = self.recipe.box_grid.boxes();
        Needs {
            cells: boxes as usize * CELLS_A_BOX * if self.skill.form() == Form::Quiz { 4 } else { 1 },
            chooses_early: boxes <= FEW_BOXES && self.skill.form() != Form::Quiz,
            card: Some(CardRoom {
                footprint: self.footprint(),
                unit: super::Unit::Em,
                comfortable: COMFORTABLE_TYPE,
                legible: [SMALLEST_TYPE + 0.1; 2],
            }),
            marks: KeyMarks { explains_itself: true, ..KeyMarks::default() },
            refuses_link: true,
            wants_pictures: true,
            is_for_teenagers: self.is_for_teenagers(),
            model_width: self.model.as_ref().map_or(0.0, Model::width),
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Skill { skill: self.recipe, seed })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        Titles {
            sheet: Some(words::title(&self.skill, words.language)),
            overrules_job: self.replaces == Replaces::Skill,
            ..Titles::default()
        }
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![self.instruction(None, setup)]
    }

    fn check_seed(&self, seed: u64, _: &Context) -> Result<()> {
        self.build(seed).map(drop)
    }

    fn choose(&self, from: &Seed, taken: &Taken, _: &Context) -> Result<Choice> {
        if let Some((seed, puzzle)) = self.search(from, taken) {
            return Ok(Choice { seed, fingerprint: puzzle.fingerprint(), verdict: Ok(None) });
        }
        Err(SkillError::TooFewSheets { found: taken.found, needed: taken.needed }.at(OptionId::Count))
    }
}

impl Kind for SkillDesign {
    fn name(&self) -> &'static str {
        "skill"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let pages = Arc::new(SkillPages::new(Self::clone(&self), surroundings.cards()?));
        pages.check_clocks()?;
        Ok(Layout::new(Extent::Card, move |seed, context| {
            Ok(SkillOnCard { maze: self.generate(seed, context)?, pages: pages.clone() })
        }))
    }
}

struct SkillOnCard {
    maze: SkillMaze,
    pages: Arc<SkillPages>,
}

impl Puzzle for SkillOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        self.pages.draw(&self.maze.puzzle, side, entry, canvas)
    }

    fn describe(&self, Position { side, slot, cast, shift, .. }: Position) -> Result<Details> {
        let SkillPages { design, cards, .. } = &*self.pages;
        let spread = design.spread(cards, side, cast, slot)?;
        let centres = (0..design.recipe.box_grid.boxes()).map(|cell| spread.centre(cell) + shift);
        Ok(Details::Skill(Box::new(SkillDetails::new(&design.skill, &self.maze, centres))))
    }

    fn brief(&self, _: Cast) -> Result<Brief<'_>> {
        Ok(self.pages.brief(&self.maze.puzzle))
    }

    fn as_skill_maze(&self) -> Option<&SkillMaze> {
        Some(&self.maze)
    }
}
