//! Finds, among the mazes of some rules, one that keeps a preset's promises. It is bounded by counts and
//! compares integers, so a seed gives the same maze everywhere.

use std::collections::HashSet;

use super::Settings;
use crate::error::Result;
use crate::grade::{Band, Pencil};
use crate::maze::Maze;
use crate::puzzle::Rules;
use crate::shape::Board;
use crate::solve::{Method, Outcome};

/// A search tries seeds in a row from its first, and never more than this many.
pub(super) const SEED_SPAN: u32 = 2048;
/// The cells that one search may carve, and that one survey may.
const SEARCH_CELLS: usize = 1_500_000;
const SURVEY_CELLS: usize = 150_000;
/// The candidates to try where a full search has been seen to fail.
const TOKEN_ATTEMPTS: usize = 48;
/// From this size, a maze with fewer than two dead ends is just a road. Much larger ones never are.
const FORKED_CELLS: usize = 20;
const SURVEY_SEED: u32 = 0x5EED_0000;

/// What a flaw costs, beside a miss of the band in thousandths.
const GIVEAWAY: u64 = 150;
const NOT_ENCLOSED: u64 = 400;
const UNSUITED: u64 = 1 << 40;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demands {
    pub(super) band: Option<Band>,
    pub(super) no_giveaway: bool,
    /// Both wall followers must fail.
    pub(super) enclosed: bool,
    /// The method of a lesson, which must solve it.
    pub(super) method: Option<Method>,
    pub(super) attempts: usize,
}

pub(super) struct Found {
    pub(super) seed: u32,
    pub(super) maze: Maze,
    /// Zero for a maze that meets every demand.
    pub(super) penalty: u64,
}

impl Found {
    pub(super) fn suits_lesson(&self) -> bool {
        self.penalty < UNSUITED
    }
}

pub(super) fn defeats_wall_followers(maze: &Maze) -> bool {
    // From one wall, the two hands go round the same circuit in opposite ways.
    let has_wall = maze.degree(maze.start.cell) < maze.grid.side_count(maze.start.cell).into();
    let fails = |method: Method| method.solve(maze).outcome == Outcome::Looped;
    fails(Method::LeftHand) && (has_wall || fails(Method::RightHand))
}

impl Demands {
    /// Stops adding once it reaches `enough`. The cheap tests come first.
    fn penalty(&self, maze: &Maze, enough: u64) -> u64 {
        let mut penalty = 0;
        if let Some(trace) = self.method.map(|method| method.solve(maze)) {
            penalty += if trace.outcome == Outcome::Solved { 0 } else { UNSUITED };
            // A walk that covers the page is too many turns for a child to count.
            penalty += u64::from(trace.method == Method::Pledge && trace.walked() > maze.len() * 2 / 3 + 12)
                * GIVEAWAY;
        }
        if self.enclosed && !defeats_wall_followers(maze) {
            penalty += NOT_ENCLOSED;
        }
        let Some(band) = self.band.filter(|_| penalty < enough) else { return penalty };
        if maze.len() >= FORKED_CELLS
            && maze.len() < FORKED_CELLS * 4
            && maze.loops() == 0
            && maze.dead_ends().len() < 2
        {
            penalty += GIVEAWAY;
        }
        let mut pencil = Pencil::new(maze);
        penalty += band.miss(pencil.screened_effort(band));
        if self.no_giveaway && penalty < enough && pencil.is_giveaway() {
            penalty += GIVEAWAY;
        }
        penalty
    }
}

/// The mazes of one board and one set of rules.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) settings: &'a Settings,
}

impl Field<'_> {
    fn work(&self) -> usize {
        self.board.grid.len() * self.rules.algorithm.cost()
    }

    pub(super) fn full_attempts(&self) -> usize {
        // A slow carver gets more than its share, or it could not be graded at the larger presets.
        (SEARCH_CELLS / self.work().min(self.board.grid.len() * 4)).clamp(1, SEED_SPAN as usize)
    }

    /// The first maze that meets the demands and is not `taken`, or else the closest. `None` if all are taken.
    pub(super) fn search(
        &self,
        demands: &Demands,
        first_seed: u32,
        taken: &HashSet<u64>,
    ) -> Result<Option<Found>> {
        let (mut best, mut attempts) = (None::<Found>, 0);
        for seed in (0..SEED_SPAN).map(|offset| first_seed.wrapping_add(offset)) {
            self.settings.check_in()?;
            let maze = self.rules.build(self.board, seed);
            if !taken.is_empty() && taken.contains(&maze.fingerprint()) {
                continue;
            }
            let least = best.as_ref().map_or(u64::MAX, |best| best.penalty);
            let penalty = demands.penalty(&maze, least);
            if penalty < least {
                best = Some(Found { seed, maze, penalty });
            }
            attempts += 1;
            if penalty == 0
                || (attempts >= demands.attempts
                    && (penalty.min(least) < UNSUITED || attempts >= self.full_attempts()))
            {
                break;
            }
        }
        Ok(best)
    }

    /// Tries the demands once from a fixed seed. If even a full search fails, every sheet's would be
    /// wasted, so they get short ones.
    pub(super) fn try_out(&self, demands: &mut Demands) -> Result<()> {
        if demands.attempts > TOKEN_ATTEMPTS
            && self.search(demands, SURVEY_SEED, &HashSet::new())?.is_none_or(|found| found.penalty > 0)
        {
            demands.attempts = TOKEN_ATTEMPTS;
        }
        Ok(())
    }

    /// The efforts of a fixed sample, in order.
    pub(super) fn survey(&self) -> Result<Survey> {
        let samples = (SURVEY_CELLS / self.work().min(self.board.grid.len() * 4)).clamp(1, 101) as u32 | 1;
        let effort = |index| {
            self.settings
                .check_in()
                .map(|()| Pencil::new(&self.rules.build(self.board, SURVEY_SEED + index)).rough_effort())
        };
        let mut efforts = (0..samples).map(effort).collect::<Result<Vec<u64>>>()?;
        efforts.sort_unstable();
        Ok(Survey(efforts))
    }
}

pub(super) struct Survey(Vec<u64>);

impl Survey {
    pub(super) fn median(&self) -> u64 {
        self.0[self.0.len() / 2]
    }

    /// The effort nearest `wanted` that is common enough to be found.
    pub(super) fn within_reach(&self, wanted: u64) -> u64 {
        wanted.clamp(self.0[self.0.len() / 8], self.0[self.0.len() - 1 - self.0.len() / 8])
    }
}
