//! Finds, among the mazes of some rules, one that keeps a preset's promises. It is bounded by counts and
//! compares integers, so a seed gives the same maze everywhere.

use std::collections::HashSet;

use super::pencil::{Band, Pencil};
use crate::frozen::Maze;
use crate::frozen::Rules;
use crate::frozen::shape::Board;
use crate::meter;
use crate::solve::{Method, Outcome};

/// A search tries seeds in a row from its first, and never more than this many.
pub(crate) const SEED_SPAN: u32 = 2048;
/// One search may carve this many cells.
const SEARCH_CELLS: usize = 1_500_000;
/// Its walks may cost as much again. A large maze's walks are longer, so they may cost this much for each of its cells,
/// up to a ceiling. That is about twice what the unluckiest sheets of the presets were seen to need.
const WALKING_PER_CELL: usize = 2_000;
const MOST_WALKING: usize = 5_000_000;
/// A slow carver counts as at most this many quick ones, or it could not be graded at the larger presets.
const DEAREST_CARVER: usize = 4;
/// This many candidates are tried where a full search has been seen to fail.
const TOKEN_ATTEMPTS: usize = 48;
/// At these sizes a maze with fewer than two dead ends is just a road. Larger ones never are.
const MAY_BE_A_ROAD: std::ops::Range<usize> = 20..80;
/// Samples begin here, so that they are the same in every job.
pub(super) const SAMPLE_SEED: u32 = 0x5EED_0000;

/// Each flaw has a cost, which is added to the miss of the band in thousandths.
const GIVEAWAY: u64 = 150;
const JUST_A_ROAD: u64 = 150;
const LONG_PLEDGE_WALK: u64 = 150;
const NOT_ENCLOSED: u64 = 400;
const UNSUITED: u64 = 1 << 40;

/// What a search asks of a maze.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Demands {
    pub(crate) band: Option<Band>,
    pub(crate) no_giveaway: bool,
    /// Both wall followers must fail.
    pub(crate) enclosed: bool,
    /// A lesson's method must solve it.
    pub(crate) method: Option<Method>,
    pub(crate) attempts: usize,
}

pub(crate) struct Found {
    pub(crate) seed: u32,
    pub(crate) maze: Maze,
    /// This is zero for a maze that meets every demand.
    pub(crate) penalty: u64,
}

impl Found {
    pub(crate) fn suits_lesson(&self) -> bool {
        self.penalty < UNSUITED
    }
}

pub(crate) fn defeats_wall_followers(maze: &Maze) -> bool {
    // From one wall, the two hands go round the same circuit in opposite ways.
    let has_wall = maze.degree(maze.start.cell) < maze.grid.side_count(maze.start.cell).into();
    let fails = |method: Method| method.solve(maze).outcome == Outcome::Looped;
    fails(Method::LeftHand) && (has_wall || fails(Method::RightHand))
}

impl Demands {
    /// Stops adding once it reaches `enough`. The cheap tests come first, and the walks add to `work`.
    fn penalty(&self, maze: &Maze, enough: u64, work: &mut usize) -> u64 {
        let mut penalty = 0;
        if let Some(trace) = self.method.map(|method| method.solve(maze)) {
            penalty += if trace.outcome == Outcome::Solved { 0 } else { UNSUITED };
            // A walk that covers the page is too many turns for a child to count.
            penalty += u64::from(trace.method == Method::Pledge && trace.walked() > maze.len() * 2 / 3 + 12)
                * LONG_PLEDGE_WALK;
        }
        if self.enclosed && !defeats_wall_followers(maze) {
            penalty += NOT_ENCLOSED;
        }
        let Some(band) = self.band.filter(|_| penalty < enough) else { return penalty };
        if MAY_BE_A_ROAD.contains(&maze.len()) && maze.loops() == 0 && maze.dead_ends().len() < 2 {
            penalty += JUST_A_ROAD;
        }
        let mut pencil = Pencil::new(maze);
        penalty += band.miss(pencil.screened_effort(band));
        if self.no_giveaway && penalty < enough && pencil.is_giveaway() {
            penalty += GIVEAWAY;
        }
        *work += pencil.work();
        penalty
    }
}

/// The mazes of one board and one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: Rules,
}

impl Candidates<'_> {
    /// Gives how many mazes can be carved for the cost of this many cells.
    pub(super) fn affordable(&self, cells: usize) -> usize {
        cells / (self.board.grid.len() * self.rules.algorithm.cost().min(DEAREST_CARVER))
    }

    pub(crate) fn full_attempts(&self) -> usize {
        self.affordable(SEARCH_CELLS).clamp(1, SEED_SPAN as usize)
    }

    fn most_walking(&self) -> usize {
        (self.board.grid.len() * WALKING_PER_CELL).clamp(SEARCH_CELLS, MOST_WALKING)
    }

    /// Finds the first maze that meets the demands and is not `taken`, or else the closest. Gives `None` if
    /// all are taken.
    pub(crate) fn search(&self, demands: &Demands, first_seed: u32, taken: &HashSet<u64>) -> Option<Found> {
        let (mut best, mut attempts, mut work) = (None::<Found>, 0, 0);
        for seed in (0..SEED_SPAN).map(|offset| first_seed.wrapping_add(offset)) {
            meter::check_in();
            let maze = self.rules.build(self.board, seed);
            if !taken.is_empty() && taken.contains(&maze.fingerprint()) {
                continue;
            }
            let least = best.as_ref().map_or(u64::MAX, |best| best.penalty);
            let penalty = demands.penalty(&maze, least, &mut work);
            if penalty < least {
                best = Some(Found { seed, maze, penalty });
            }
            attempts += 1;
            let is_spent = attempts >= self.full_attempts() || work >= self.most_walking();
            if penalty == 0 || is_spent || (attempts >= demands.attempts && penalty.min(least) < UNSUITED) {
                break;
            }
        }
        best
    }

    /// Tries the demands once from a fixed seed. If even a full search fails, every sheet's would be
    /// wasted, so they get short ones.
    pub(crate) fn shorten_if_hopeless(&self, demands: &mut Demands) {
        if demands.attempts > TOKEN_ATTEMPTS
            && self.search(demands, SAMPLE_SEED, &HashSet::new()).is_none_or(|found| found.penalty > 0)
        {
            demands.attempts = TOKEN_ATTEMPTS;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frozen::Goal;
    use crate::frozen::carve::Algorithm;
    use crate::frozen::grid::{GridKind, Tiling};
    use crate::frozen::shape::Shape;

    fn with_candidates(side: u32, test: impl FnOnce(Candidates<'_>)) {
        let tiling = Tiling { kind: GridKind::Square, columns: side, rows: side };
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        test(Candidates { board: &Board::new(tiling, &Shape::RECTANGLE).unwrap(), rules });
    }

    #[test]
    fn a_search_passes_over_taken_mazes_until_there_are_no_more() {
        with_candidates(2, |candidates| {
            let mut taken = HashSet::new();
            while let Some(found) = candidates.search(&Demands::default(), 0, &taken) {
                assert!(taken.insert(found.maze.fingerprint()));
            }
            // Four cells in a square have four trees, and each end has two places.
            assert_eq!(taken.len(), 4 * 2 * 2);
        });
    }

    #[test]
    fn demands_that_nothing_meets_give_the_closest_maze_and_shorter_searches() {
        with_candidates(6, |candidates| {
            let attempts = candidates.full_attempts();
            let mut demands = Demands { band: Some(Band::around(1_000_000)), attempts, ..Demands::default() };
            assert!(candidates.search(&demands, 0, &HashSet::new()).unwrap().penalty > 0);
            candidates.shorten_if_hopeless(&mut demands);
            assert!(demands.attempts < attempts);
        });
    }
}
