//! The measures that some rules tend to give.

use mazepress_base::meter;

use super::demands::{Demands, Flaw, Promises, Targets, tempting_depth};
use super::pencil::Pencil;
use super::route::{forks, hugs_border, tempts, turns};
use super::search::{Candidates, SAMPLE_SEED};
use super::{Band, EFFORT_PER_STEP};
use crate::frozen::Rules;

/// One survey may carve this many cells, in at most this many mazes.
const SURVEY_CELLS: usize = 150_000;
const MOST_SAMPLES: usize = 101;
/// A lesson may pass over this many mazes for each that suits it.
const TRIES_PER_SAMPLE: u32 = 30;
/// A value is too rare to search for if fewer than one maze in this many reaches it. A route's length and its forks
/// must be met together with the effort, so they are held closer to their medians.
const RARE_EFFORT: usize = 8;
const RARE_ROUTE: usize = 5;
const RARE_FORKS: usize = 4;
/// A promise is waived if fewer than one maze in this many keeps it.
const RARELY_KEPT: usize = 25;
/// Forks and turns are compared as their number in this many steps.
const STEPS: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    effort: u64,
    route: u64,
    forks: u64,
    turns: u64,
    pub(super) hugs_border: bool,
    pub(super) tempts: bool,
}

/// A fixed sample of mazes, of which there is at least one.
pub struct Survey(Vec<Sample>);

/// The measures that a preset asks for.
#[derive(Clone, Copy, Default)]
pub struct PresetTargets {
    pub effort: Option<u64>,
    pub route: Option<u64>,
    pub forks: Option<u64>,
}

impl Sample {
    fn of(Candidates { board, rules }: Candidates<'_>, seed: u32) -> Self {
        meter::check_in();
        let maze = rules.build(board, seed);
        let route = maze.shortest_route();
        let steps = route.len() as u64 - 1;
        Self {
            effort: Pencil::new(&maze).rough_effort(),
            route: steps,
            forks: forks(&maze, &route),
            turns: turns(&maze, &route),
            hugs_border: hugs_border(&maze.grid, &route),
            tempts: tempts(&maze, &route, tempting_depth(steps)),
        }
    }
}

/// Whether the braid leaves most routes as long as they were carved.
pub(super) fn keeps_route(Candidates { board, rules }: Candidates<'_>) -> bool {
    const MOST_TRIES: usize = 9;
    let steps =
        |braid, seed| Rules { braid, ..rules }.build(board, SAMPLE_SEED + seed).shortest_route().len();
    let tries = (SURVEY_CELLS / Candidates { board, rules }.carving_work()).clamp(1, MOST_TRIES);
    let kept = (0..tries as u32)
        .inspect(|_| meter::check_in())
        .filter(|&seed| steps(0, seed) == steps(rules.braid, seed));
    rules.braid == 0 || kept.count() * 2 > tries
}

fn sample_size(candidates: Candidates<'_>) -> u32 {
    (SURVEY_CELLS / candidates.carving_work()).clamp(1, MOST_SAMPLES) as u32 | 1
}

impl Survey {
    pub fn of(candidates: Candidates<'_>) -> Self {
        Self((0..sample_size(candidates)).map(|index| Sample::of(candidates, SAMPLE_SEED + index)).collect())
    }

    /// Samples only mazes that suit a lesson, since those may be quite unlike the others.
    pub fn of_suitable(candidates: Candidates<'_>, demands: &Demands) -> Self {
        let (Candidates { board, rules }, samples) = (candidates, sample_size(candidates));
        let seeds =
            (0..samples * TRIES_PER_SAMPLE).map(|index| SAMPLE_SEED + index).inspect(|_| meter::check_in());
        let suitable = seeds.filter(|&seed| demands.judge(&rules.build(board, seed), 1).penalty == 0);
        let found: Vec<Sample> =
            suitable.take(samples as usize).map(|seed| Sample::of(candidates, seed)).collect();
        if found.len() * RARE_EFFORT > samples as usize { Self(found) } else { Self::of(candidates) }
    }

    /// Gives the value nearest `wanted` that one maze in `rare` reaches, or with no wish the median.
    fn nearest(&self, wanted: Option<u64>, rare: usize, measure: impl Fn(&Sample) -> u64) -> u64 {
        let mut values: Vec<u64> = self.0.iter().map(measure).collect();
        values.sort_unstable();
        let tail = values.len() / rare;
        wanted.map_or(values[values.len() / 2], |wanted| {
            wanted.clamp(values[tail], values[values.len() - 1 - tail])
        })
    }

    /// Gives the half of the sample that is nearest a value.
    fn near(&self, value: u64, measure: impl Fn(&Sample) -> u64) -> Self {
        let mut samples = self.0.clone();
        samples.sort_by_key(|sample| measure(sample).abs_diff(value));
        samples.truncate(samples.len().div_ceil(2));
        Self(samples)
    }

    /// Gives the turns that are usual in a route of this length.
    fn turns_in(&self, route: u64) -> u64 {
        let alike = self.near(route, |sample| sample.route);
        (alike.nearest(None, RARE_ROUTE, |sample| sample.turns * STEPS / sample.route) * route + STEPS / 2)
            / STEPS
    }

    pub fn median_effort(&self) -> u64 {
        self.nearest(None, RARE_EFFORT, |sample| sample.effort)
    }

    /// Gives the targets nearest those asked for that are common enough to be found. Each that is not asked for is the median
    /// of the mazes that come near the others.
    pub fn within_reach(&self, asked: PresetTargets) -> Targets {
        let of_route = asked
            .route
            .filter(|_| asked.effort.is_none())
            .map(|route| self.near(route, |sample| sample.route));
        let effort =
            of_route.as_ref().unwrap_or(self).nearest(asked.effort, RARE_EFFORT, |sample| sample.effort);
        let of_effort = asked.effort.map(|_| self.near(effort, |sample| sample.effort));
        let route =
            of_effort.as_ref().unwrap_or(self).nearest(asked.route, RARE_ROUTE, |sample| sample.route);
        let density = asked.forks.map(|forks| forks * STEPS / route);
        let density = self
            .near(route, |sample| sample.route)
            .nearest(density, RARE_FORKS, |sample| sample.forks * STEPS / sample.route);
        Targets { effort, route, forks: (density * route + STEPS / 2) / STEPS, turns: self.turns_in(route) }
    }

    /// Gives the targets as they were asked for, with medians for the rest.
    pub fn as_asked(&self, asked: PresetTargets) -> Targets {
        let usual = self.within_reach(asked);
        let route = asked.route.unwrap_or(usual.route);
        let forks = asked.forks.unwrap_or(usual.forks * route / usual.route);
        Targets { effort: asked.effort.unwrap_or(usual.effort), route, forks, turns: self.turns_in(route) }
    }

    /// Gives the route that was asked for, and the nearest forks and effort that mazes with such a route have.
    pub fn for_a_step(&self, asked: PresetTargets) -> Targets {
        let route = asked.route.unwrap_or_else(|| self.nearest(None, RARE_ROUTE, |sample| sample.route));
        let alike = self.near(route, |sample| sample.route);
        let density = asked.forks.map(|forks| forks * STEPS / route);
        let density = alike.nearest(density, RARE_FORKS, |sample| sample.forks * STEPS / sample.route);
        let detours = asked.effort.map(|effort| effort.saturating_sub(route * EFFORT_PER_STEP));
        let detours = alike.nearest(detours, RARE_EFFORT, |sample| {
            sample.effort.saturating_sub(sample.route * EFFORT_PER_STEP)
        });
        Targets {
            effort: route * EFFORT_PER_STEP + detours,
            route,
            forks: (density * route + STEPS / 2) / STEPS,
            turns: self.turns_in(route),
        }
    }

    pub(super) fn is_rare(&self, test: impl Fn(&Sample) -> bool) -> bool {
        self.0.iter().filter(|sample| test(sample)).count() * RARELY_KEPT < self.0.len()
    }
}

impl Promises {
    /// A built-in preset needs no survey, since its promises are known to be within reach.
    pub fn new(targets: Targets, candidates: Candidates<'_>, survey: Option<&Survey>) -> Self {
        let is_rare = |test: fn(&Sample) -> bool| survey.is_some_and(|survey| survey.is_rare(test));
        Self {
            effort: Band::of_effort(targets.effort, candidates.rules.braid == 0),
            route: Band::of_route(targets.route),
            forks: Band::of_forks(targets.forks),
            turns: Some(Band::of_turns(targets.turns)),
            keeps_route: survey.is_none() || keeps_route(candidates),
            waived: [
                is_rare(|sample| !sample.hugs_border).then_some(Flaw::HugsBorder),
                is_rare(|sample| sample.tempts).then_some(Flaw::ShortWrongTurns),
            ],
            is_all_border: candidates.board.shape.is_word(),
            route_weight: 1,
        }
    }
}
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rarest_efforts_are_out_of_reach() {
        let sample = |effort| Sample {
            effort,
            route: 2 * effort,
            forks: effort,
            turns: effort,
            hugs_border: false,
            tempts: true,
        };
        let survey = Survey((1..=17).map(sample).collect());
        let reached = |effort| survey.within_reach(PresetTargets { effort, ..PresetTargets::default() });
        assert_eq!([None, Some(0), Some(7), Some(99)].map(|effort| reached(effort).effort), [9, 3, 7, 15]);
        assert_eq!((reached(Some(7)).route, reached(Some(7)).forks), (14, 7));
    }
}
