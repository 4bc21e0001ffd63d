//! Finds, among the mazes of some rules, one that keeps a preset's promises. It is bounded by counts and
//! compares integers, so a seed gives the same maze everywhere.

use std::collections::HashSet;
use std::ops::ControlFlow;

use mazepress_base::meter;

use super::demands::{Demands, Flaw, Promises, Verdict};
use super::sieve::{Finish, Sieve};
use crate::frozen::carving::Carving;
use crate::frozen::grid::End;
use crate::frozen::shape::Board;
use crate::frozen::{Goal, Maze, Rules};

/// A search carves seeds in a row from its first, and never more than this many.
pub const SEED_SPAN: u32 = 2048;
/// Work is counted in the cells that could have been carved instead. A search may do this much for each cell of its
/// maze, within these bounds.
const WORK_PER_CELL: usize = 2_500;
const LEAST_WORK: usize = 1_500_000;
const MOST_WORK: usize = 6_000_000;
/// Where a full search has been seen to fail, each gets this fraction of the work.
const HOPELESS: usize = 16;
/// A slow carver counts as at most this many quick ones, or it could not be graded at the larger presets.
const DEAREST_CARVER: usize = 4;
/// The sieve takes this fraction of a carving's work for each exit.
const SIEVING: usize = 2;
/// Samples begin here, so that they are the same in every job.
pub(super) const SAMPLE_SEED: u32 = 0x5EED_0000;

pub struct Found {
    pub seed: u64,
    pub maze: Maze,
    pub verdict: Verdict,
}

impl Found {
    pub fn suits_lesson(&self) -> bool {
        !self.verdict.flaws.contains(&Flaw::Unsuited)
    }
}

/// The mazes of one board and one set of rules.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    pub board: &'a Board,
    pub rules: Rules,
}

struct Search<'a> {
    candidates: Candidates<'a>,
    demands: &'a Demands,
    taken: &'a HashSet<u64>,
    sieve: Sieve,
    best: Option<Found>,
    work: usize,
    most_work: usize,
    /// Half of the search has gone, so the closest maze may have to do.
    is_late: bool,
}

impl Candidates<'_> {
    pub(super) fn carving_work(&self) -> usize {
        self.board.grid.len() * self.rules.algorithm.cost().min(DEAREST_CARVER)
    }

    fn full_work(&self) -> usize {
        (self.board.grid.len() * WORK_PER_CELL).clamp(LEAST_WORK, MOST_WORK)
    }

    /// Finds the first maze that meets the demands and is not `taken`, or else the closest. Gives `None` if
    /// all are taken. The seed has a choice of ends if the demands have promises.
    pub fn search(&self, demands: &Demands, first_seed: u32, taken: &HashSet<u64>) -> Option<Found> {
        let most_work = self.full_work() / if demands.is_hopeless { HOPELESS } else { 1 };
        self.search_within(most_work, demands, first_seed, taken)
    }

    fn search_within(
        self,
        most_work: usize,
        demands: &Demands,
        first_seed: u32,
        taken: &HashSet<u64>,
    ) -> Option<Found> {
        let mut search = Search {
            candidates: self,
            demands,
            taken,
            sieve: Sieve::default(),
            best: None,
            work: 0,
            most_work,
            is_late: false,
        };
        _ = (0..SEED_SPAN).try_for_each(|done| {
            let seed = first_seed.wrapping_add(done);
            search.work += self.carving_work();
            search.is_late = search.work * 2 > most_work || done * 2 > SEED_SPAN;
            match &demands.promises {
                Some(promises) => search.try_carving(seed, promises),
                None => search.consider(seed.into(), self.rules.build(self.board, seed)).map_continue(drop),
            }
        });
        search.best
    }

    /// Tries the demands once from a fixed seed. If that takes over half a search, many sheets' would be
    /// wasted, so they get short ones.
    pub fn shorten_if_hopeless(&self, demands: &mut Demands) {
        let found = self.search_within(self.full_work() / 2, demands, SAMPLE_SEED, &HashSet::new());
        demands.is_hopeless = found.is_none_or(|found| found.verdict.penalty > 0);
    }
}

impl Search<'_> {
    fn try_carving(&mut self, seed: u32, promises: &Promises) -> ControlFlow<()> {
        let Candidates { board, rules } = self.candidates;
        let carving = Carving::new(board, rules, seed);
        // The sieve may pass nothing at all, so later on one maze of each carving is judged in any case.
        let mut owes_one = self.is_late;
        for run in carving.choices() {
            for (place, ends) in run.enumerate() {
                let passes = self.sift(&carving, carving.doors(ends), place == 0, promises);
                if passes || std::mem::take(&mut owes_one) {
                    let is_open_to_a_hand = self.consider(carving.seed(ends), carving.finish(ends))?;
                    // If no loop could be put round the middle, other doors seldom help.
                    if is_open_to_a_hand && !self.is_late {
                        return ControlFlow::Continue(());
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether these ends are worth trying. Each run of them has one exit, so the carving is hung once for the run.
    fn sift(
        &mut self,
        carving: &Carving<'_>,
        [entrance, exit]: [End; 2],
        begins_run: bool,
        promises: &Promises,
    ) -> bool {
        let (Candidates { board, rules }, tree) = (self.candidates, &carving.tree);
        let root = match rules.goal {
            Goal::Edge => begins_run.then_some(exit.cell),
            Goal::Centre | Goal::Escape => begins_run.then_some(board.doors.middle),
            // A braid moves the farthest cell, so nothing can be told before it.
            Goal::Farthest if rules.braid > 0 => return begins_run,
            Goal::Farthest => Some(entrance.cell),
        };
        if let Some(root) = root {
            meter::check_in();
            self.sieve.hang(tree, root);
            self.work += tree.len() / SIEVING;
        }
        let other = if rules.goal == Goal::Farthest { self.sieve.deepest() } else { entrance.cell };
        let finish = Finish {
            braid: rules.braid,
            starts_at_root: matches!(rules.goal, Goal::Escape | Goal::Farthest),
        };
        self.sieve.passes(tree, other, finish, promises)
    }

    /// If the search goes on, this says whether the maze failed because a hand on the wall solves it.
    fn consider(&mut self, seed: u64, maze: Maze) -> ControlFlow<(), bool> {
        meter::check_in();
        if !self.taken.is_empty() && self.taken.contains(&maze.fingerprint()) {
            return ControlFlow::Continue(false);
        }
        // In the first half of a search a near miss is of no interest, so any flaw ends the judging.
        let least = self.best.as_ref().map_or(u64::MAX, |best| best.verdict.penalty);
        let enough = if self.best.is_some() && !self.is_late { 1 } else { least };
        let verdict = self.demands.judge(&maze, enough);
        self.work += verdict.work;
        let is_open_to_a_hand = verdict.flaws.contains(&Flaw::NotEnclosed);
        if verdict.penalty < enough {
            self.best = Some(Found { seed, maze, verdict });
        }
        // A lesson must have a maze that its method solves, so that gets a full search whatever the hope.
        let is_over = self.best.as_ref().is_some_and(|best| {
            let most_work = if best.suits_lesson() { self.most_work } else { self.candidates.full_work() };
            best.verdict.penalty == 0 || self.work >= most_work
        });
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(is_open_to_a_hand) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::difficulty::Targets;
    use crate::frozen::carve::Algorithm;
    use crate::frozen::grid::{GridKind, Tiling};
    use crate::frozen::shape::Shape;

    fn with_candidates(side: u32, test: impl FnOnce(Candidates<'_>)) {
        let tiling = Tiling { kind: GridKind::Square, columns: side, rows: side };
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        test(Candidates { board: &Board::new(tiling, &Shape::RECTANGLE).unwrap(), rules });
    }

    fn demanding(effort: u64, candidates: Candidates<'_>) -> Demands {
        let promises = Promises::new(Targets::of_a_preset(effort, 14, 3), candidates, None);
        Demands { promises: Some(promises), ..Demands::default() }
    }

    #[test]
    fn a_search_passes_over_taken_mazes_until_there_are_no_more() {
        with_candidates(2, |candidates| {
            for demands in [Demands::default(), demanding(100, candidates)] {
                let mut taken = HashSet::new();
                while let Some(found) = candidates.search(&demands, 0, &taken) {
                    assert!(taken.insert(found.maze.fingerprint()));
                }
                // Four cells in a square have four trees, and each end has two places.
                assert_eq!(taken.len(), 4 * 2 * 2);
            }
        });
    }

    #[test]
    fn demands_that_nothing_meets_give_the_closest_maze_and_shorter_searches() {
        with_candidates(6, |candidates| {
            for (mut demands, is_hopeless) in
                [(demanding(1_000_000, candidates), true), (demanding(2_000, candidates), false)]
            {
                let flaws = candidates.search(&demands, 0, &HashSet::new()).unwrap().verdict.flaws;
                candidates.shorten_if_hopeless(&mut demands);
                assert_eq!((flaws.contains(&Flaw::Effort), demands.is_hopeless), (is_hopeless, is_hopeless));
            }
        });
    }
}
