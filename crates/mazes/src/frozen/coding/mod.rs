//! A robot on a grid, and a program to follow, to write, to mend or to shorten.

mod bugs;
mod follow;
mod frame;
mod robot;
mod walk;
mod walls;

use std::ops::RangeInclusive;

pub use follow::{PICTURES, Slip};
pub use frame::Repeat;
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::{Keyword, keywords};
use mazepress_base::meter;
pub use robot::Command;

use super::rng::Rng;
use super::states::{Board, Spot};

keywords!(
    /// What the pupil does with a program.
    pub CodingTask { Follow = "follow", Write = "write", Debug = "debug", Repeat = "repeat" }
);

const SIDES: RangeInclusive<u8> = 3..=10;
/// A seed is given up after this many programs.
const TRIES: u32 = 20_000;
/// A repeat keeps its length and its count for this many programs, or nearly all would run twice, which most easily fits.
const TRIES_OF_A_REPEAT: u32 = 400;

/// All that decides a coding task, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct CodingRecipe {
    pub task: CodingTask,
    /// The grid has this many cells each way.
    pub side: u8,
    /// The program has this many commands, or with a repeat this many boxes.
    pub boxes: u8,
    /// Whether the commands are forward, turn left and turn right, in place of four arrows.
    pub turns: bool,
}

#[derive(Clone, Debug)]
pub struct Coding {
    /// To follow a program, each label is one more than a place in `PICTURES`.
    pub board: Board,
    /// This is the right program, with a repeat's commands written once.
    pub program: Vec<Command>,
    pub repeat: Option<Repeat>,
    /// The sheet has this command at this place in the program.
    pub bug: Option<(usize, Command)>,
    /// The robot is here at first, and after each command that it runs.
    pub spots: Vec<Spot>,
}

impl CodingRecipe {
    pub(super) fn is_possible(self) -> bool {
        SIDES.contains(&self.side)
            && match self.task {
                CodingTask::Repeat => frame::BOXES.contains(&self.boxes),
                CodingTask::Follow if usize::from(self.side).pow(2) > PICTURES.len() => false,
                _ => (3..=self.side * self.side).contains(&self.boxes),
            }
    }

    /// Gives `None` if the search reaches its bound.
    pub fn build(self, seed: u32) -> Option<Coding> {
        let rng = &mut Rng::new(StableHash::of(self.task.name()).number(seed).finish());
        // The place of a bug is drawn first, or the places that most easily hide one would be the commonest.
        let bug = rng.below(self.boxes.max(1).into()) as usize;
        let mut repeat = None;
        (0..if self.is_possible() { TRIES } else { 0 }).find_map(|tries| {
            meter::check_in();
            if self.task == CodingTask::Repeat && tries % TRIES_OF_A_REPEAT == 0 {
                repeat = Some(Repeat::by_chance(self.boxes, self.turns, rng));
            }
            let planted = self.planted(repeat, rng)?;
            match self.task {
                CodingTask::Follow => follow::with_pictures(planted, rng),
                CodingTask::Write => walls::round(planted, self.turns, rng),
                CodingTask::Debug => {
                    bugs::with_one(walls::round(planted, self.turns, rng)?, bug, self.turns, rng)
                }
                CodingTask::Repeat => walls::round(planted, self.turns, rng)
                    .filter(|coding| frame::has_one_filling(coding, self.turns)),
            }
        })
    }
}
