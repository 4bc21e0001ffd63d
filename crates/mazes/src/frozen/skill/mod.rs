//! Skill mazes, whose way is found by doing the work.
//!
//! A grid of boxes has a route from its top row to its bottom one. In an `order` maze the route's labels follow a
//! sequence, and in a `match` maze they fit a rule. In a `quiz` each box asks a question, and its paths bear answers.

mod alphabet;
mod box_grid;
mod decency;
mod facts;
mod families;
mod kinds;
mod likeness;
mod matching;
mod network;
mod one_way;
mod order;
mod phonics;
mod pools;
mod portions;
mod quiz;
mod route;
mod sight;
mod worth;

pub(super) use alphabet::fellows_of;
pub use alphabet::{Alphabet, letters_of};
pub use box_grid::BoxGrid;
pub use families::{Answer, Asked, Currency, Family, Problem, SENTENCES, Subject, misspellings};
pub use kinds::{Items, Question, Skill, SkillId, Tables};
pub use likeness::are_one_answer;
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::keywords;
use mazepress_base::meter;
pub use one_way::{CHECK_WORDS, Check, LOTS, OneWay, sample_problems};
pub use order::sequence;
pub use phonics::{NAMED_PICTURES, SOUNDED_WORDS, Sound, picture_named};
pub use pools::words_of;
pub use portions::spelling_lists;
pub use sight::SightWords;
use worth::are_worth_the_same;

use super::rng::Rng;
use super::rude::Rudeness;

/// A seed is given up after this many tries. In the first `FUSSY_TRIES`, a route must also be hard to guess.
const TRIES: u32 = 4000;
const FUSSY_TRIES: u32 = 3000;
/// A grid of each form has at most this many boxes, which bounds the work of a try.
const MOST_BOXES: [u32; 3] = [400, 200, 64];
/// From this level up, no sheet can be solved by a rule of thumb, and a `match` maze has dead ends.
const CAREFUL_PITCH: u8 = 3;

keywords!(
    /// How a skill maze is walked: by what comes next, by what fits a rule, or by answering questions.
    pub Form { Order = "order", Match = "match", Quiz = "quiz" }
);

/// All that decides a skill maze, but for its seed and any list that the skill is known by the hash of.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct SkillRecipe {
    pub skill: SkillId,
    pub box_grid: BoxGrid,
    /// This is from 1 to 7. It sets the range of a table's facts, and how near the near misses are.
    pub skill_level: u8,
    /// A quiz whose paths run one way has this. Its seed then has a lot, above its 32 bits.
    pub check: Option<Check>,
}

/// Boxes are numbered along the rows, from the top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SkillPuzzle {
    /// In a quiz, the finish and the dead ends have no label.
    pub labels: Vec<Option<String>>,
    pub route: Vec<u32>,
    /// In a `match` maze these boxes fit, but lead nowhere.
    pub dead_ends: Vec<u32>,
    /// Only a quiz has paths. In the other forms a pupil may move to any side neighbour.
    pub paths: Vec<Path>,
    pub rudeness: Rudeness,
    pub one_way: Option<OneWay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub ends: [u32; 2],
    pub answer: String,
    /// On a one-way path, this is the id of the mistake that gives a wrong answer.
    pub mistake: Option<&'static str>,
}

impl Path {
    pub fn new(ends: [u32; 2], answer: String) -> Self {
        Self { ends, answer, mistake: None }
    }
}

/// One try at a puzzle.
struct Attempt<'a> {
    box_grid: BoxGrid,
    skill_level: u8,
    is_fussy: bool,
    rng: &'a mut Rng,
}

impl Attempt<'_> {
    fn refuses_giveaways(&self) -> bool {
        self.is_fussy && self.skill_level >= CAREFUL_PITCH
    }

    /// Decides whether a wrong label is to be a near miss, which grows likelier with the level.
    fn wants_near_miss(&mut self) -> bool {
        self.rng.chance(u32::from(self.skill_level) + 2, 10)
    }
}

impl SkillRecipe {
    pub fn is_possible(&self) -> bool {
        let may_be_long = self.skill.skill().is_some_and(|skill| skill.form() == Form::Order);
        (1..=7).contains(&self.skill_level)
            && self.box_grid.is_possible()
            && self.skill.is_possible()
            && self.skill.may_run(self.check.is_some())
            && self.check.is_none_or(|check| check.is_possible(self.box_grid.length))
            && (may_be_long || self.box_grid.length <= route::LONGEST_SEARCHED)
    }

    /// `skill` is the one that the recipe names, and so is any `secret`. Gives `None` if its labels cannot be laid out on the grid.
    pub fn build(&self, skill: &Skill, secret: &str, seed: u64) -> Option<SkillPuzzle> {
        if let Some(check) = self.check {
            let mut puzzle = self.build_one_way(skill, check, secret, seed)?;
            puzzle.mend_rude_words(skill, &[], self.box_grid);
            return Some(puzzle);
        }
        let rng = &mut Rng::new(StableHash::of("skill").number(seed as u32).finish());
        let sequence = order::sequence(skill);
        let tries = if self.box_grid.boxes() <= MOST_BOXES[skill.form() as usize] { TRIES } else { 0 };
        let answers = match skill {
            Skill::Items(items) if let Items::Questions(questions) = &**items => {
                self.skill.borrows_like_answers().then(|| likeness::Answers::of(questions))
            }
            _ => None,
        };
        let mut puzzle = (0..tries).find_map(|tries| {
            meter::check_in();
            let attempt = Attempt {
                box_grid: self.box_grid,
                skill_level: self.skill_level,
                is_fussy: tries < FUSSY_TRIES,
                rng,
            };
            match skill.form() {
                Form::Order => attempt.order(skill, &sequence),
                Form::Match => attempt.matching(skill),
                Form::Quiz => attempt.quiz(skill, answers.as_ref()),
            }
        })?;
        puzzle.mend_rude_words(skill, &sequence, self.box_grid);
        Some(puzzle)
    }
}

impl SkillPuzzle {
    pub fn fingerprint(&self) -> u64 {
        let labels = self.labels.iter().map(|label| label.as_deref().unwrap_or_default());
        labels.fold(StableHash::of("skill"), StableHash::text).finish()
    }
}

/// Whether two labels read alike, as they do if only their letter case differs.
pub(crate) fn are_alike(first: &str, second: &str) -> bool {
    first.chars().flat_map(char::to_lowercase).eq(second.chars().flat_map(char::to_lowercase))
}
