//! What a code is too short to hold, as it was given again.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::{Code, Recipe};

use super::maze::{ShapeChoice, ShapesAtHand};
use super::skill::{SkillChoice, SkillsAtHand};
use crate::spec::{Lesson, Options, Pupil};

/// These are the options that a code may need.
pub(crate) struct Brought(ShapeChoice, SkillChoice, Option<Lesson>);

pub(crate) struct AtHand {
    pub(super) shapes: ShapesAtHand,
    pub(super) skills: SkillsAtHand,
    /// The first release left the lesson out of its codes.
    pub(super) lesson: Option<Lesson>,
}

impl Brought {
    pub(crate) fn new(options: &Options) -> Self {
        Self(ShapeChoice::new(options), SkillChoice::new(options), options.lesson)
    }

    pub(crate) fn at_hand(&self, pupils: &[Pupil]) -> Result<AtHand> {
        Ok(AtHand {
            shapes: ShapesAtHand::new(&self.0, pupils)?,
            skills: self.1.at_hand(pupils)?,
            lesson: self.2,
        })
    }
}

impl AtHand {
    /// Gives the places of the pupils whose own name or word a code's puzzle is made of.
    pub(crate) fn owners(&self, code: &Code) -> &[usize] {
        match code.recipe() {
            Recipe::Maze { maze, .. } => self.shapes.owners(&maze),
            Recipe::Skill { skill, .. } => self.skills.owners(skill.skill),
            Recipe::Daily(_) | Recipe::Tiles { .. } => &[],
        }
    }
}
