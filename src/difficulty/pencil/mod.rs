//! Effort: the steps that the pencil model expects to take, counted in hundredths.

mod network;
mod tree;

use network::Network;

use crate::frozen::Maze;
use crate::solve::filling::Filling;

/// Rounds of dead-end filling that the eye does at a glance.
const GLANCE: usize = 3;
/// How much likelier the pencil is to take a step that brings it nearer.
const PULL: u32 = 3;
/// A greedy pencil that gets through more than one time in this many makes a maze a giveaway.
const GIVEAWAY_ODDS: u32 = 20;
/// A walk makes about this many moves in the time that one cell is carved and prepared for it.
const MOVES_PER_CELL: usize = 4;

/// The efforts that a search accepts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub(crate) middle: u64,
    pub(crate) reach: u64,
}

impl Band {
    /// Within 3%, or half a step where that is more: efforts on a tiny maze move in halves.
    pub(crate) fn around(middle: u64) -> Self {
        Self { middle, reach: (middle * 3 / 100).max(50) }
    }

    /// How far outside the band an effort lies, in thousandths of its middle.
    pub(crate) fn miss(self, effort: u64) -> u64 {
        (effort.abs_diff(self.middle).saturating_sub(self.reach) * 1000).div_ceil(self.middle.max(1))
    }
}

/// A maze as the pencil sees it.
pub(crate) enum Pencil<'a> {
    /// A perfect maze, which has closed forms.
    Exact(tree::Tree<'a>),
    /// A maze with loops, which is walked many times.
    Sampled(Network),
}

impl<'a> Pencil<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        let live = Filling::new(maze, GLANCE).open;
        if maze.loops() == 0 {
            Self::Exact(tree::Tree::new(maze, live))
        } else {
            Self::Sampled(Network::new(maze, &live))
        }
    }

    pub(crate) fn effort(&mut self) -> u64 {
        self.estimate(u64::MAX, None)
    }

    /// Good enough for a median.
    pub(crate) fn rough_effort(&mut self) -> u64 {
        self.estimate(32, None)
    }

    /// The same as `effort` for a maze in the band, but gives up early on one that is plainly outside.
    pub(crate) fn screened_effort(&mut self, band: Band) -> u64 {
        self.estimate(u64::MAX, Some(band))
    }

    fn estimate(&mut self, most_walks: u64, band: Option<Band>) -> u64 {
        match self {
            Self::Exact(tree) => tree.effort(),
            Self::Sampled(network) => network.effort(most_walks, band),
        }
    }

    /// Gives the work of its walks so far, as the number of cells that could have been carved instead.
    pub(crate) fn work(&self) -> usize {
        match self {
            Self::Exact(_) => 0,
            Self::Sampled(network) => network.moves / MOVES_PER_CELL,
        }
    }

    pub(crate) fn is_giveaway(&mut self) -> bool {
        match self {
            Self::Exact(tree) => tree.is_giveaway(),
            Self::Sampled(network) => network.may_be_giveaway(),
        }
    }
}

/// Whether a step brings the pencil strictly nearer to `target`, with rounding noise kept out of ties.
#[inline]
fn is_nearer(maze: &Maze, from: u32, to: u32, target: u32) -> bool {
    let centres = maze.grid.centres();
    let distance =
        |cell: u32| ((centres[cell as usize] - centres[target as usize]).hypot2() * 3000.0 + 0.5) as i64;
    distance(to) < distance(from)
}
