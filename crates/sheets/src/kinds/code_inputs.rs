//! What a code is too short to hold, as it was given again.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::reveal::{Hidden, RevealRecipe};
use mazepress_mazes::frozen::skill::{Check, SkillRecipe};
use mazepress_mazes::frozen::{Code, Recipe};

use super::maze::{GivenShapes, ShapeChoice};
use super::pencil::GivenTexts;
use super::skill::{GivenSkills, SkillChoice};
use crate::spec::value::Words;
use crate::spec::{Lesson, Options, Pupil};

/// These are the options that a code may need.
pub(crate) struct CodeOptions(ShapeChoice, SkillChoice, Option<Lesson>, Option<Words>);

pub(crate) struct CodeInputs {
    pub(super) shapes: GivenShapes,
    pub(super) skills: GivenSkills,
    pub(super) texts: GivenTexts,
    /// The first release left the lesson out of its codes.
    pub(super) lesson: Option<Lesson>,
}

impl CodeOptions {
    pub(crate) fn new(options: &Options) -> Self {
        Self(ShapeChoice::new(options), SkillChoice::new(options), options.lesson, options.write.clone())
    }

    pub(crate) fn with_pupils(&self, pupils: &[Pupil]) -> Result<CodeInputs> {
        Ok(CodeInputs {
            shapes: GivenShapes::new(&self.0, pupils)?,
            skills: self.1.with_pupils(pupils)?,
            texts: GivenTexts::new(self.3.as_ref().map_or(&[], |texts| &texts.0), pupils),
            lesson: self.2,
        })
    }
}

impl CodeInputs {
    /// Gives the places of the pupils whose own name or word a code's puzzle is made of.
    pub(crate) fn owners(&self, code: &Code) -> &[usize] {
        match code.recipe() {
            Recipe::Maze { maze, .. } => self.shapes.owners(maze.shape, maze.secret),
            Recipe::Reveal { maze: RevealRecipe { hidden: Hidden::Shape(shape), .. }, .. } => {
                self.shapes.owners(shape, None)
            }
            Recipe::Skill { skill: SkillRecipe { check: Some(Check::Secret(hash)), .. }, .. } => {
                self.shapes.owners_of_secret(hash)
            }
            Recipe::Skill { skill, .. } => self.skills.owners(skill.skill),
            Recipe::Writing(id) => self.texts.owners(id),
            Recipe::Daily(_)
            | Recipe::Tiles { .. }
            | Recipe::Scene { .. }
            | Recipe::Pencil { .. }
            | Recipe::Reveal { .. }
            | Recipe::Rule { .. }
            | Recipe::Coding { .. } => &[],
        }
    }
}
