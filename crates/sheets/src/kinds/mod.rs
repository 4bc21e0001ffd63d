//! The kinds of puzzle. Each is a folder that implements `Kind`, and this file is the only list of them. A scene, a hidden
//! picture, a daily, a lesson and a maze file are ways to order a maze.
//!
//! A part of a request holds an `Order`. For each level and each name, the order gives a `Design`, which
//! is a value of some `Kind`. For each seed, the design gives a `Puzzle`.

mod blanks;
mod board;
mod code_inputs;
mod coding;
mod design;
mod kind;
mod maze;
mod narration;
mod order;
mod pencil;
mod rule;
mod seed;
mod shown;
mod skill;
mod tile;

use std::sync::Arc;

pub(crate) use code_inputs::{CodeInputs, CodeOptions};
pub(crate) use design::{CodedPuzzle, Design};
pub(crate) use kind::{
    CardRoom, Extent, Family, Kind, Layout, Needs, Position, Puzzle, Surroundings, Titles, Unit,
};
pub use maze::Picture;
pub(crate) use maze::file::FileOrder;
pub use maze::reveal::least_level as least_level_to_hide;
pub(crate) use maze::{ShapeChoice, SolvedMaze};
use maze::{daily, lesson, reveal, scene};
use mazepress_base::error::Result;
use mazepress_mazes::frozen::{Code, Recipe};
pub use order::Order;
pub(crate) use order::{Constraints, Replaces, ShapeWord, Shaping, Treatment, Turn, Variant};
pub(crate) use seed::{Choice, Seed, Taken};
use serde::Serialize;
pub(crate) use shown::Shown;
pub(crate) use skill::TEENAGE;
pub use skill::{SkillMaze, sample_question, title_of_phrase, title_of_skill};

use crate::context::Settings;
use crate::spec::{OptionId, Options, Preset};

/// Resolves a kind's options, if the option that asks for it is given.
type Resolver = fn(&Options, &Settings) -> Option<Box<dyn Order>>;

/// Each kind that an option asks for is listed under that option. With none of them, a part is of mazes.
const KINDS: [(OptionId, Resolver); 9] = [
    (daily::OPTION, daily::order),
    (lesson::OPTION, lesson::order),
    (tile::OPTION, tile::order),
    (skill::OPTION, skill::order),
    (skill::ITEMS_OPTION, skill::order),
    (pencil::OPTION, pencil::order),
    (pencil::WRITE_OPTION, pencil::order),
    (rule::OPTION, rule::order),
    (coding::OPTION, coding::order),
];

/// Gives the options that each ask for a kind.
pub fn options() -> impl Iterator<Item = OptionId> {
    KINDS.iter().map(|(option, _)| *option)
}

/// Resolves what the options of one part ask for. They hold at most one kind's option.
pub(crate) fn order(options: &Options, settings: &Settings) -> Box<dyn Order> {
    let listed = KINDS.iter().find_map(|(_, resolve)| resolve(options, settings));
    listed
        .or_else(|| scene::order(options))
        .or_else(|| reveal::order(options))
        .unwrap_or_else(|| Box::new(maze::MazeOrder::new(options)))
}

/// A code less its seed. Codes of one family have one design.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(crate) struct CodeFamily {
    recipe: Recipe,
    level: u8,
}

impl CodeFamily {
    /// Gives a code's family and its seed.
    pub(crate) fn of(code: &Code) -> (Self, u64) {
        let (recipe, level, seed) = match code.recipe() {
            Recipe::Maze { maze, seed } => (Recipe::Maze { maze, seed: 0 }, code.level(), seed),
            Recipe::Skill { skill, seed } => (Recipe::Skill { skill, seed: 0 }, code.level(), seed),
            Recipe::Daily(day) => (Recipe::Daily(daily::FIRST_DAY), None, daily::seed_of(day).into()),
            Recipe::Tiles { size, seed } => (Recipe::Tiles { size, seed: 0 }, None, seed.into()),
            Recipe::Scene { scene, seed } => (Recipe::Scene { scene, seed: 0 }, code.level(), seed.into()),
            Recipe::Pencil { roads, seed } => (Recipe::Pencil { roads, seed: 0 }, code.level(), seed.into()),
            Recipe::Reveal { maze, seed } => (Recipe::Reveal { maze, seed: 0 }, code.level(), seed.into()),
            Recipe::Rule { maze, seed } => (Recipe::Rule { maze, seed: 0 }, code.level(), seed.into()),
            Recipe::Coding { task, seed } => (Recipe::Coding { task, seed: 0 }, code.level(), seed.into()),
            recipe @ Recipe::Writing(_) => (recipe, code.level(), 0),
        };
        (Self { recipe, level: level.unwrap_or(0) }, seed)
    }

    pub(crate) fn design(self, inputs: &CodeInputs, constraints: &Constraints<'_>) -> Result<Design> {
        let preset = Preset::at_level(self.level).map(Arc::as_ref);
        if let Some(mazes) = lesson::of_code(self.recipe, inputs, constraints)? {
            return Ok(Design {
                shortfalls: mazes.shortfalls(),
                ..Design::new(mazes, preset, constraints.setup.language)
            });
        }
        match self.recipe {
            Recipe::Maze { maze, .. } => Ok(Design::new(
                maze::coded_design(maze, None, &inputs.shapes, constraints)?.at_level(self.level),
                preset,
                constraints.setup.language,
            )),
            Recipe::Skill { skill, .. } => {
                inputs.skills.design(skill, self.level, &inputs.shapes, constraints)
            }
            Recipe::Daily(_) => daily::design(constraints),
            Recipe::Tiles { size, .. } => Ok(tile::design(size, constraints)),
            Recipe::Scene { scene, .. } => {
                Ok(Design::new(scene::SceneDesign::coded(scene)?, preset, constraints.setup.language))
            }
            Recipe::Pencil { roads, .. } => {
                Ok(Design::new(pencil::Strokes(roads), preset, constraints.setup.language))
            }
            Recipe::Reveal { maze, .. } => Ok(Design::new(
                reveal::RevealDesign::coded(maze, &inputs.shapes)?,
                preset,
                constraints.setup.language,
            )),
            Recipe::Rule { maze, .. } => {
                Ok(Design::new(rule::RuleDesign(maze), preset, constraints.setup.language))
            }
            Recipe::Coding { task, .. } => {
                Ok(Design::new(coding::CodingDesign(task), preset, constraints.setup.language))
            }
            Recipe::Writing(id) => inputs.texts.design(id, preset, constraints.setup.language),
        }
    }
}

// A sheet's entry in the manifest ends with these fields. A doc comment here would be published in OpenAPI.
#[derive(Serialize)]
#[serde(untagged)]
#[derive(utoipa::ToSchema)]
pub enum Details {
    Maze(Box<maze::MazeDetails>),
    Tiles(tile::TileDetails),
    Skill(Box<skill::SkillDetails>),
    Pencil(pencil::PencilDetails),
    Rule(Box<rule::RuleDetails>),
    Coding(Box<coding::CodingDetails>),
}
