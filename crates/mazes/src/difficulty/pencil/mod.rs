//! Effort: the steps that the pencil model expects to take, counted in hundredths.

mod branches;
mod greedy;
mod network;
mod walks;

use branches::Branches;
pub(super) use branches::GLANCE;
use network::Network;

use super::Band;
use crate::frozen::Maze;

/// How much likelier the pencil is to take a step that brings it nearer.
const PULL: u32 = 3;
/// A rough effort takes this many walks.
const ROUGH_WALKS: u64 = 64;
/// Walks stop once they have had this many cells to cross between them, even if the estimate is still unsteady.
const MOST_WALKED_CELLS: u64 = 40_000_000;

/// A maze as the pencil sees it.
pub(crate) struct Pencil<'a> {
    maze: &'a Maze,
    branches: Branches,
    /// Its walks have made this many moves between junctions.
    pub(super) moves: usize,
}

impl<'a> Pencil<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        Self { maze, branches: Branches::of(maze), moves: 0 }
    }

    pub(crate) fn effort(&mut self) -> u64 {
        self.estimate(u64::MAX, None)
    }

    /// Good enough for a median.
    pub(crate) fn rough_effort(&mut self) -> u64 {
        self.estimate(ROUGH_WALKS, None)
    }

    /// The same as `effort` for a maze in the band, but gives up early on one that is plainly outside.
    pub(super) fn screened_effort(&mut self, band: Band) -> u64 {
        self.estimate(u64::MAX, Some(band))
    }

    fn estimate(&mut self, most_walks: u64, band: Option<Band>) -> u64 {
        let (maze, sizes) = (self.maze, &self.branches.sizes);
        if maze.loops() == 0 {
            return exact_effort(maze, &self.branches.route(maze), sizes);
        }
        let most_walks = most_walks.min(MOST_WALKED_CELLS / maze.len() as u64);
        let (effort, moves) =
            walks::mean(&Network::new(maze, &self.branches), maze.fingerprint(), most_walks, band);
        self.moves += moves;
        effort
    }

    pub(crate) fn is_giveaway(&self) -> bool {
        greedy::is_giveaway(self.maze, &self.branches)
    }
}

/// Gives the effort of a perfect maze. `sizes` has, for each cell beside the route, the cells in its branch that a
/// glance does not rule out.
pub(super) fn exact_effort(maze: &Maze, route: &[u32], sizes: &[u32]) -> u64 {
    let (goal, mut effort) = (route[route.len() - 1], 100 * (route.len() as u64 - 1));
    for (place, step) in
        route.windows(2).enumerate().filter(|(place, step)| maze.degree(step[0]) > 1 + u32::from(*place > 0))
    {
        let is_wrong = |&next: &u32| {
            next != step[1] && next != route[place.saturating_sub(1)] && sizes[next as usize] > 0
        };
        for wrong in maze.exits(step[0]).filter(is_wrong) {
            effort += u64::from(detour(maze, step[0], [wrong, step[1]], goal, sizes[wrong as usize]));
        }
    }
    effort
}

/// A wrong branch is tried before the right way in proportion to their weights, and then costs two steps for each of
/// its cells. Gives what that adds to the effort, on average.
fn detour(maze: &Maze, cell: u32, ways: [u32; 2], goal: u32, size: u32) -> u32 {
    let [wrong, right] = ways.map(|next| weight(maze, cell, next, goal));
    200 * size * wrong / (wrong + right)
}

fn weight(maze: &Maze, from: u32, to: u32, goal: u32) -> u32 {
    if is_nearer(maze, from, to, goal) { PULL } else { 1 }
}

/// Whether a step brings the pencil strictly nearer to `target`, with rounding noise kept out of ties.
#[inline]
fn is_nearer(maze: &Maze, from: u32, to: u32, target: u32) -> bool {
    let centres = maze.grid.centres();
    let distance =
        |cell: u32| ((centres[cell as usize] - centres[target as usize]).hypot2() * 3000.0 + 0.5) as i64;
    distance(to) < distance(from)
}
