//! Measures the routes from every entrance of a carving at once, so that only the promising ends are tried.

use super::demands::Promises;
use super::pencil::{GLANCE, exact_effort};
use super::route::{forks, turns};
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;

/// A full braid opens about one more fork in this many steps of a route.
const STEPS_PER_NEW_FORK: u64 = 8;

/// A perfect maze hung from one cell. Its tables are used again for each carving.
#[derive(Default)]
pub(super) struct Sieve {
    /// The cells come after their parents, each with the sides that lead away from the root.
    order: Vec<(u32, u8)>,
    parents: Vec<u32>,
    depths: Vec<u32>,
    /// For each cell, how many of it and those beyond it a glance does not rule out. This is empty until it is needed.
    sizes: Vec<u32>,
    heights: Vec<u8>,
    route: Vec<u32>,
}

/// What is still to be done to a carving, once its ends are chosen.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    /// The braid is in thousandths.
    pub(super) braid: u16,
    pub(super) starts_at_root: bool,
}

impl Sieve {
    pub(super) fn hang(&mut self, tree: &Maze, root: u32) {
        self.parents.resize(tree.len(), 0);
        self.depths.resize(tree.len(), 0);
        self.sizes.clear();
        self.order.clear();
        self.order.push((root, tree.open[root as usize]));
        self.depths[root as usize] = 0;
        let mut done = 0;
        while let Some(&(cell, outward)) = self.order.get(done) {
            done += 1;
            for side in sides_in(outward) {
                let next = tree.through(cell, side);
                (self.parents[next as usize], self.depths[next as usize]) =
                    (cell, self.depths[cell as usize] + 1);
                self.order.push((next, tree.open[next as usize] & !(1 << tree.grid.facing(cell, side))));
            }
        }
    }

    /// Gives the cell that is farthest from the root, and of several the last.
    pub(super) fn deepest(&self) -> u32 {
        let depth = |&(cell, _): &(u32, u8)| self.depths[cell as usize];
        let lowest =
            self.order.iter().rev().take_while(|entry| Some(depth(entry)) == self.order.last().map(depth));
        lowest.map(|&(cell, _)| cell).max().unwrap_or(0)
    }

    fn weigh(&mut self) {
        self.sizes.resize(self.order.len(), 0);
        self.heights.clear();
        self.heights.resize(self.order.len(), 0);
        for &(cell, _) in self.order[1..].iter().rev() {
            let (cell, parent) = (cell as usize, self.parents[cell as usize] as usize);
            self.sizes[cell] += u32::from(usize::from(self.heights[cell]) >= GLANCE);
            self.sizes[parent] += self.sizes[cell];
            self.heights[parent] = self.heights[parent].max(self.heights[cell].saturating_add(1));
        }
    }

    /// Whether the maze with one end at the root and the other at `cell` may keep the promises.
    pub(super) fn passes(&mut self, tree: &Maze, cell: u32, finish: Finish, promises: &Promises) -> bool {
        let steps = self.depths[cell as usize];
        // A braid spares the route where it can, and never makes it longer.
        if u64::from(steps) < promises.route.least
            || (promises.keeps_route && !promises.route.holds(steps.into()))
        {
            return false;
        }
        if !promises.keeps_route {
            return true;
        }
        self.route.clear();
        let parents = std::iter::successors(Some(cell), |&cell| Some(self.parents[cell as usize]));
        self.route.extend(parents.take(steps as usize + 1));
        if finish.starts_at_root {
            self.route.reverse();
        }
        let forks = forks(tree, &self.route);
        let has_its_turns = |route: &[u32]| promises.turns.is_none_or(|band| band.holds(turns(tree, route)));
        if finish.braid > 0 {
            let new = (u64::from(steps) * u64::from(finish.braid)).div_ceil(1000 * STEPS_PER_NEW_FORK);
            return forks + new >= promises.forks.least
                && forks + new / 2 <= promises.forks.most
                && has_its_turns(&self.route);
        }
        promises.forks.holds(forks) && has_its_turns(&self.route) && {
            if self.sizes.is_empty() {
                self.weigh();
            }
            promises.effort.holds(exact_effort(tree, &self.route, &self.sizes))
        }
    }
}
