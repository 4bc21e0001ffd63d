//! Chooses, from a run of seeds, a sheet that cannot be solved without its skill and that spells nothing rude.

use mazepress_mazes::frozen::rude::Rudeness;
use mazepress_mazes::frozen::skill::{BoxGrid, Check, Form, SkillPuzzle};

use super::SkillDesign;
use crate::kinds::{Seed, Taken};

/// A search tries this many seeds, and this many show how good a grid's routes can be.
const MOST_SEEDS: u32 = 400;
const SAMPLED_SEEDS: u32 = 24;
const FEWEST_TURNS: usize = 3;

/// What a puzzle still spells, and then the flaws of its route.
#[derive(Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Faults(Rudeness, u8);

/// Counts the ways in which a route could be followed without reading: it seldom turns, or it keeps to the border.
fn flaws_of(route: &[u32], box_grid: BoxGrid) -> u8 {
    let turns = route.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]).count();
    let is_inside = |cell: &&u32| {
        let [column, row] = box_grid.place(**cell).map(|along| along as u32);
        (1..box_grid.columns - 1).contains(&column) && (1..box_grid.rows - 1).contains(&row)
    };
    u8::from(turns < FEWEST_TURNS) + u8::from(route.iter().filter(is_inside).count() * 3 < route.len())
}

impl SkillDesign {
    /// Gives the puzzles of a run of seeds, passing over any seed that has none.
    fn puzzles(&self, from: &Seed, count: u32) -> impl Iterator<Item = (u64, SkillPuzzle)> {
        let is_drawn_by_lot = matches!(self.recipe.check, Some(Check::Word(_) | Check::Number));
        let (first, lot) = (from.first, u64::from(from.lot * u32::from(is_drawn_by_lot)) << u32::BITS);
        let seeds = (0..count).map(move |step| u64::from(first.wrapping_add(step)) | lot);
        seeds.filter_map(|seed| Some((seed, self.recipe.build(&self.skill, &self.secret, seed)?)))
    }

    /// A quiz shows its paths, and each is as likely as the next, so its route has no flaws.
    fn faults_of(&self, puzzle: &SkillPuzzle) -> Faults {
        let is_quiz = self.skill.form() == Form::Quiz;
        Faults(puzzle.rudeness, if is_quiz { 0 } else { flaws_of(&puzzle.route, self.recipe.box_grid) })
    }

    /// A small grid may have no good route, and some words cannot be kept out of a line.
    pub(super) fn unavoidable_faults(&self) -> Faults {
        let mut least = Faults(Rudeness::AcrossOwnWords, u8::MAX);
        _ = self.puzzles(&Seed::open(0), SAMPLED_SEEDS).map(|(_, puzzle)| self.faults_of(&puzzle)).any(
            |faults| {
                least = Faults(least.0.min(faults.0), least.1.min(faults.1));
                least == Faults::default()
            },
        );
        least
    }

    /// Gives the first puzzle that is sound and not taken, or else the best. Gives `None` if all are taken.
    pub(super) fn search(&self, from: &Seed, taken: &Taken) -> Option<(u64, SkillPuzzle)> {
        let faults = |puzzle: &SkillPuzzle| {
            let Faults(rudeness, flaws) = self.faults_of(puzzle);
            Faults(rudeness.max(self.unavoidable.0), flaws.max(self.unavoidable.1))
        };
        let is_free = |puzzle: &SkillPuzzle| {
            taken.fingerprints.is_empty() || !taken.fingerprints.contains(&puzzle.fingerprint())
        };
        let mut best: Option<(u64, SkillPuzzle)> = None;
        for found in self.puzzles(from, MOST_SEEDS).filter(|found| is_free(&found.1)) {
            if faults(&found.1) == self.unavoidable {
                return Some(found);
            }
            best = best.filter(|best| faults(&best.1) <= faults(&found.1)).or(Some(found));
        }
        best
    }
}
