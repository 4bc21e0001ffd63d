//! Sizes a scene to a level, and finds one that keeps the level's promises.

use std::collections::HashSet;

use mazepress_base::meter;

use super::demands::{Demands, Flaw, Promises, Targets, Verdict};
use super::route::turns;
use super::{Band, EFFORT_PER_STEP, SEED_SPAN};
use crate::frozen::Maze;
use crate::frozen::scene::SceneRecipe;
use crate::roads::Winding;

/// Roads take about this many hundredths of the grid.
const ROAD_PERCENT: u64 = 62;
/// Once it is bent, a route turns at about this many steps in a hundred.
const TURNS_PERCENT: u64 = 55;
/// A grid has this many rows for each hundred columns.
const TALLNESS: u64 = 116;
/// The radii from which an end needs its four neighbours left empty, and then all eight.
const CLEARINGS: [f64; 2] = [0.6, 1.0];
/// A search bends at most this many scenes, which is the dear part of it.
const MOST_WINDINGS: u32 = 60;

pub struct FoundScene {
    pub seed: u32,
    pub winding: Winding,
    pub verdict: Verdict,
}

/// The scenes of one level.
#[derive(Clone, Copy)]
pub struct Scenes {
    pub recipe: SceneRecipe,
    pub demands: Demands,
}

/// Whether the roads reach across the page, and the route turns at two steps in five.
fn is_winding(on_grid: &Maze) -> bool {
    let (grid, route) = (&on_grid.grid, on_grid.shortest_route());
    grid.bounds.width() >= f64::from(grid.tiling.columns)
        && turns(on_grid, &route) * 5 >= route.len() as u64 * 2
}

impl Scenes {
    pub fn new(targets: Targets, no_giveaway: bool, story: u32) -> Self {
        let Targets { effort, route, forks, .. } = targets;
        let forks = forks.clamp(2, route.saturating_sub(4).max(2));
        let route = route.max(forks + 4);
        // A pencil passes over the last three cells of a wrong turn, and is lured down about half of the rest, and back.
        let wrong = (effort / EFFORT_PER_STEP).saturating_sub(route) * 9 / 10 + forks * 27 / 10;
        let slots = (route + 1 + wrong) * 100 / ROAD_PERCENT;
        let rows = ((slots * TALLNESS * 4 / 100).isqrt().div_ceil(2)).max(5);
        let recipe = SceneRecipe {
            columns: (rows * 100 / TALLNESS + u64::from(rows * 100 % TALLNESS > TALLNESS / 2)) as u32,
            rows: rows as u32,
            steps: route as u32,
            forks: forks as u32,
            wrong: wrong as u32,
            clearing: CLEARINGS.iter().filter(|&&radius| Winding::end_radius(rows as u32) > radius).count()
                as u32,
            story,
        };
        let promises = Promises {
            effort: Band::of_effort(effort, true),
            route: Band::of_route(route),
            forks: Band::of_forks(forks),
            turns: Some(Band::of_turns(route * TURNS_PERCENT / 100)),
            keeps_route: true,
            waived: [Some(Flaw::HugsBorder), None],
            is_all_border: true,
            route_weight: 1,
        };
        Self { recipe, demands: Demands { promises: Some(promises), no_giveaway, ..Demands::default() } }
    }

    /// Finds the first scene that meets the demands as it is drawn, or else the closest. Gives `None` if all are taken.
    pub fn search(&self, first_seed: u32, taken: &HashSet<u64>) -> Option<FoundScene> {
        let (mut best, mut windings): (Option<FoundScene>, _) = (None, 0);
        // Bending makes a diagonal of a staircase, so turns can be counted only after it.
        let before_winding =
            Demands { promises: self.demands.promises.map(Promises::with_any_turns), ..self.demands };
        for (done, seed) in (0..SEED_SPAN).map(|done| (done, first_seed.wrapping_add(done))) {
            meter::check_in();
            let Some(on_grid) = self.recipe.build(seed).filter(|maze| !taken.contains(&maze.fingerprint()))
            else {
                continue;
            };
            // In the first half of a search a near miss is of no interest.
            let least = best.as_ref().map_or(u64::MAX, |best| best.verdict.penalty);
            let enough = if done * 2 < SEED_SPAN { 1 } else { least };
            if (enough == 1 && !is_winding(&on_grid))
                || before_winding.judge(&on_grid, enough).penalty >= enough
            {
                continue;
            }
            let winding = Winding::new(&on_grid, seed);
            let mut verdict = self.demands.judge(&winding.maze, u64::MAX);
            verdict.note(Flaw::Crowded, !winding.is_roomy);
            windings += 1;
            let is_over = verdict.penalty == 0 || windings == MOST_WINDINGS;
            if verdict.penalty < least {
                best = Some(FoundScene { seed, winding, verdict });
            }
            if is_over {
                break;
            }
        }
        best
    }
}
