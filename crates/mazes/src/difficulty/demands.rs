//! What a search asks of a maze, and how far a maze falls short of that.

use std::ops::RangeInclusive;

use super::band::FEWEST_FORKS;
use super::doorstep::is_cramped_at_start;
use super::pencil::Pencil;
use super::route::{forks, hugs_border, tempts, turns};
use super::{Band, EFFORT_PER_STEP};
use crate::frozen::Maze;
use crate::solve::{Method, Outcome};

/// A walk makes about this many moves in the time that one cell is carved.
const MOVES_PER_CELL: usize = 6;
/// A wrong turn tempts if it goes on for a cell more than this many, for each of these lengths that the route reaches.
const SHORTEST_TEMPTING: u32 = 2;
const LONGER_ROUTES: [u64; 2] = [15, 30];

/// In a rising run, a route that is one step out is worse than any other flaw of a plain maze.
const STEP_WEIGHT: u64 = 200;

/// One way in which a maze can fall short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Route,
    Forks,
    Turns,
    Effort,
    TooFewForks,
    ShortWrongTurns,
    HugsBorder,
    Giveaway,
    NotEnclosed,
    NoBridge,
    LongPledgeWalk,
    /// Two of a scene's roads come too near each other.
    Crowded,
    /// A large picture has no room at the start.
    CrampedStart,
    /// The lesson's method does not solve it, or has nothing to do.
    Unsuited,
}

impl Flaw {
    /// This is added to any miss of a band, which is in thousandths.
    fn cost(self) -> u64 {
        match self {
            Self::Route | Self::Forks | Self::Turns | Self::Effort => 0,
            Self::ShortWrongTurns | Self::HugsBorder | Self::CrampedStart => 60,
            Self::TooFewForks | Self::LongPledgeWalk | Self::NoBridge => 150,
            Self::Giveaway => 600,
            Self::NotEnclosed | Self::Crowded => 900,
            Self::Unsuited => 1 << 40,
        }
    }
}

/// The middles of the bands. Effort is in hundredths of a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Targets {
    pub effort: u64,
    pub route: u64,
    pub forks: u64,
    pub turns: u64,
}

impl Targets {
    /// A route through the presets' own mazes turns at five steps in eight.
    pub fn of_a_preset(effort: u64, route: u64, forks: u64) -> Self {
        Self { effort, route, forks, turns: route * 5 / 8 }
    }
}

/// What every maze of a fair set has.
#[derive(Clone, Copy, Debug)]
pub struct Promises {
    pub(super) effort: Band,
    pub(super) route: Band,
    pub(super) forks: Band,
    pub(super) turns: Option<Band>,
    /// The braid nearly always leaves the route as it was carved.
    pub(super) keeps_route: bool,
    /// The search does not wait for a maze without these flaws, since hardly any is.
    pub(super) waived: [Option<Flaw>; 2],
    /// A word's letters and a scene's roads are narrow on purpose, so the route may keep to the border, and a waived
    /// flaw is none.
    pub(super) is_all_border: bool,
    /// A miss of the route's band counts this many times over.
    pub(super) route_weight: u64,
}

/// What a search asks of a maze.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demands {
    pub promises: Option<Promises>,
    pub no_giveaway: bool,
    /// Both wall followers must fail.
    pub enclosed: bool,
    pub bridge: bool,
    /// A beginner's picture must fit at the start.
    pub roomy_start: bool,
    /// A lesson's method must solve it.
    pub method: Option<Method>,
    /// A full search has been seen to fail, so each is a short one.
    pub is_hopeless: bool,
}

/// How a maze falls short. It keeps every promise if there are no flaws.
#[derive(Default)]
pub struct Verdict {
    pub flaws: Vec<Flaw>,
    /// This is zero if its only flaws are waived.
    pub penalty: u64,
    /// Judging it took as long as carving this many cells.
    pub(super) work: usize,
}

/// Gives the cells that a wrong turn must go on for, beside a route of this many steps.
pub(super) fn tempting_depth(route: u64) -> u32 {
    SHORTEST_TEMPTING + LONGER_ROUTES.iter().filter(|&&length| route >= length).count() as u32
}

pub fn defeats_wall_followers(maze: &Maze) -> bool {
    // From one wall, the two hands go round the same circuit in opposite ways.
    let has_wall = maze.degree(maze.start.cell) < maze.grid.side_count(maze.start.cell).into();
    let fails = |method: Method| method.solve(maze).outcome == Outcome::Looped;
    fails(Method::LeftHand) && (has_wall || fails(Method::RightHand))
}

impl Promises {
    /// Gives the steps and the forks that a route may have.
    pub fn ranges(&self) -> [RangeInclusive<u64>; 2] {
        [self.route, self.forks].map(|band| band.least..=band.most)
    }

    /// Gives the efforts that a maze may have, in whole steps.
    pub fn efforts(&self) -> RangeInclusive<u64> {
        self.effort.least / EFFORT_PER_STEP..=self.effort.most.div_ceil(EFFORT_PER_STEP)
    }

    /// Gives those of one sheet in a rising run. Its route must not fall back from the last sheet's, so the other
    /// measures give way to that.
    pub fn of_a_step(self, targets: Targets) -> Self {
        Self {
            route: Band::of_step(targets.route),
            effort: Band::of_stepped_effort(targets.effort),
            route_weight: STEP_WEIGHT,
            ..self.with_any_turns()
        }
    }

    pub fn with_any_turns(self) -> Self {
        Self { turns: None, ..self }
    }

    fn judge_route(&self, maze: &Maze, verdict: &mut Verdict) {
        let route = maze.shortest_route();
        let forks = forks(maze, &route);
        verdict.note_miss(Flaw::Route, self.route.miss(route.len() as u64 - 1) * self.route_weight);
        verdict.note_miss(
            if forks < FEWEST_FORKS { Flaw::TooFewForks } else { Flaw::Forks },
            self.forks.miss(forks),
        );
        verdict.note_miss(Flaw::Turns, self.turns.map_or(0, |band| band.miss(turns(maze, &route))));
        let depth = tempting_depth((self.route.least + self.route.most) / 2);
        let others = [
            (Flaw::HugsBorder, hugs_border(&maze.grid, &route)),
            (Flaw::ShortWrongTurns, !tempts(maze, &route, depth)),
        ];
        let is_excused =
            |flaw| self.is_all_border && (flaw == Flaw::HugsBorder || self.waived.contains(&Some(flaw)));
        for (flaw, _) in others.into_iter().filter(|&(flaw, has_it)| has_it && !is_excused(flaw)) {
            verdict.flaws.push(flaw);
            verdict.penalty += if self.waived.contains(&Some(flaw)) { 0 } else { flaw.cost() };
        }
    }
}

impl Verdict {
    pub(super) fn note(&mut self, flaw: Flaw, has_it: bool) {
        if has_it {
            self.flaws.push(flaw);
            self.penalty += flaw.cost();
        }
    }

    fn note_miss(&mut self, flaw: Flaw, miss: u64) {
        self.note(flaw, miss > 0);
        self.penalty += miss;
    }
}

impl Demands {
    /// Stops looking once the penalty reaches `enough`. The tests that turn most away for their cost come first.
    pub(super) fn judge(&self, maze: &Maze, enough: u64) -> Verdict {
        let mut verdict = Verdict { work: maze.len(), ..Verdict::default() };
        verdict.note(Flaw::NoBridge, self.bridge && !maze.has_bridge());
        verdict.note(Flaw::CrampedStart, self.roomy_start && is_cramped_at_start(maze));
        verdict.note(Flaw::NotEnclosed, self.enclosed && !defeats_wall_followers(maze));
        if let Some(promises) = self.promises.filter(|_| verdict.penalty < enough) {
            promises.judge_route(maze, &mut verdict);
        }
        if let Some(trace) = self.method.filter(|_| verdict.penalty < enough).map(|method| method.solve(maze))
        {
            verdict.note(Flaw::Unsuited, trace.outcome != Outcome::Solved || trace.visits.is_empty());
            // A walk that covers the page is too many turns for a child to count.
            verdict.note(
                Flaw::LongPledgeWalk,
                trace.method == Method::Pledge && trace.walked() > maze.len() * 2 / 3 + 12,
            );
        }
        if verdict.penalty >= enough || (self.promises.is_none() && !self.no_giveaway) {
            return verdict;
        }
        let mut pencil = Pencil::new(maze);
        verdict.note(Flaw::Giveaway, self.no_giveaway && pencil.is_giveaway());
        if let Some(promises) = self.promises.filter(|_| verdict.penalty < enough) {
            verdict.note_miss(Flaw::Effort, promises.effort.miss(pencil.screened_effort(promises.effort)));
        }
        verdict.work += maze.len() + pencil.moves / MOVES_PER_CELL;
        verdict
    }
}
