//! The chance that a pencil which always heads for the far end gets there without stepping back. Such a pencil is soon
//! stuck, so every way that it could go is followed.

use super::{Branches, is_nearer};
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;

/// Chances are counted in this many parts, which all the usual odds divide.
const CERTAIN: u32 = 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 2 * 3 * 3 * 3 * 3 * 5;
/// The promise is one time in twenty. This leaves a margin, so that a sample of walks agrees.
const GIVEAWAY: u32 = CERTAIN / 23;
/// A way that is less likely than this is not followed, and counts as getting through.
const REMOTE: u32 = CERTAIN / 2000;

struct Walker<'a> {
    maze: &'a Maze,
    branches: &'a Branches,
    target: u32,
    is_on_trail: Vec<bool>,
    trail: Vec<u32>,
    /// This is the chance of all the ways that have got through so far.
    through: u32,
}

pub(super) fn is_giveaway(maze: &Maze, branches: &Branches) -> bool {
    let ends = [maze.start.cell, maze.goal.cell];
    [ends, [ends[1], ends[0]]].into_iter().any(|[from, target]| {
        let mut walker = Walker {
            maze,
            branches,
            target,
            is_on_trail: vec![false; maze.len()],
            trail: Vec::new(),
            through: 0,
        };
        walker.follow(from, CERTAIN);
        walker.through > GIVEAWAY
    })
}

impl Walker<'_> {
    /// Gives the sides among which the pencil chooses.
    fn ways(&self, cell: u32) -> u8 {
        let (mut free, mut nearer) = (0, 0);
        for side in sides_in(self.maze.open[cell as usize]) {
            let next = self.maze.through(cell, side);
            if self.branches.is_live(next) && !self.is_on_trail[next as usize] {
                free |= 1 << side;
                nearer |= u8::from(is_nearer(self.maze, cell, next, self.target)) << side;
            }
        }
        if nearer == 0 { free } else { nearer }
    }

    fn follow(&mut self, mut cell: u32, chance: u32) {
        let depth = self.trail.len();
        // A pencil that has left the core is in a dead end.
        while self.branches.core[cell as usize] != 0 && self.through <= GIVEAWAY {
            if cell == self.target || chance < REMOTE {
                self.through += chance;
                break;
            }
            self.is_on_trail[cell as usize] = true;
            self.trail.push(cell);
            let ways = self.ways(cell);
            if !ways.is_power_of_two() {
                sides_in(ways)
                    .for_each(|side| self.follow(self.maze.through(cell, side), chance / ways.count_ones()));
                break;
            }
            cell = self.maze.through(cell, ways.trailing_zeros() as u8);
        }
        self.trail.drain(depth..).for_each(|cell| self.is_on_trail[cell as usize] = false);
    }
}
