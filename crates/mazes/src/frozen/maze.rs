//! Open passages and the two ends.

use std::sync::Arc;

use mazepress_base::hash::StableHash;

use crate::frozen::grid::{End, Grid, NONE, sides_in};

#[derive(Clone)]
pub struct Maze {
    pub grid: Arc<Grid>,
    /// For each cell, the set of sides that lead to another cell. Doors in the border are not among them.
    pub open: Vec<u8>,
    /// For each cell, the open sides that pass under the next cell. Empty when nothing is woven.
    pub tunnels: Vec<u8>,
    pub start: End,
    pub goal: End,
    /// A maze file may mark several goal cells. These are the others, sorted.
    pub more_goals: Vec<u32>,
}

impl Maze {
    /// Every wall standing, and both ends still to be placed.
    pub fn walled(grid: Arc<Grid>) -> Self {
        let nowhere = End { cell: NONE, door: None };
        let open = vec![0; grid.len()];
        Self { grid, open, tunnels: Vec::new(), start: nowhere, goal: nowhere, more_goals: Vec::new() }
    }

    #[expect(clippy::len_without_is_empty, reason = "It always has a cell.")]
    pub fn len(&self) -> usize {
        self.open.len()
    }

    /// Opens a side, and gives the cell across it.
    #[inline(always)]
    pub fn join(&mut self, cell: u32, side: u8) -> u32 {
        let other = self.grid.neighbour(cell, side);
        self.open[cell as usize] |= 1 << side;
        self.open[other as usize] |= 1 << self.grid.facing(cell, side);
        other
    }

    pub fn part(&mut self, cell: u32, side: u8) {
        self.open[cell as usize] &= !(1 << side);
        self.open[self.grid.across(cell, side) as usize] &= !(1 << self.grid.facing(cell, side));
    }

    #[inline]
    pub fn is_open(&self, cell: u32, side: u8) -> bool {
        self.open[cell as usize] >> side & 1 == 1
    }

    #[inline]
    pub fn is_tunnel(&self, cell: u32, side: u8) -> bool {
        self.tunnels.get(cell as usize).is_some_and(|set| set >> side & 1 == 1)
    }

    /// Whether a tunnel passes under this cell.
    pub fn is_bridge(&self, cell: u32) -> bool {
        let dives = |side| self.is_tunnel(self.grid.across(cell, side), self.grid.facing(cell, side));
        !self.tunnels.is_empty() && sides_in(self.grid.inner(cell)).any(dives)
    }

    pub fn is_woven(&self) -> bool {
        !self.tunnels.is_empty()
    }

    /// A small maze may be woven and have none.
    pub fn has_bridge(&self) -> bool {
        self.tunnels.iter().any(|&sides| sides != 0)
    }

    /// Where an open side leads.
    #[inline]
    pub fn through(&self, cell: u32, side: u8) -> u32 {
        let next = self.grid.neighbour(cell, side);
        if self.is_tunnel(cell, side) { self.grid.neighbour(next, side) } else { next }
    }

    #[inline]
    pub fn exits(&self, cell: u32) -> impl Iterator<Item = u32> + '_ {
        sides_in(self.open[cell as usize]).map(move |side| self.through(cell, side))
    }

    /// The open side that leads from a cell to its neighbour.
    pub fn side_towards(&self, cell: u32, next: u32) -> Option<u8> {
        sides_in(self.open[cell as usize]).find(|&side| self.through(cell, side) == next)
    }

    #[inline]
    pub fn degree(&self, cell: u32) -> u32 {
        self.open[cell as usize].count_ones()
    }

    #[inline]
    pub fn is_goal(&self, cell: u32) -> bool {
        cell == self.goal.cell
            || (!self.more_goals.is_empty() && self.more_goals.binary_search(&cell).is_ok())
    }

    pub fn goals(&self) -> impl Iterator<Item = u32> + '_ {
        std::iter::once(self.goal.cell).chain(self.more_goals.iter().copied())
    }

    #[inline]
    pub fn is_end(&self, cell: u32) -> bool {
        cell == self.start.cell || self.is_goal(cell)
    }

    #[inline]
    pub fn is_door(&self, cell: u32, side: u8) -> bool {
        [self.start, self.goal].contains(&End { cell, door: Some(side) })
    }

    #[inline]
    pub(crate) fn is_dead_end(&self, cell: u32) -> bool {
        self.open[cell as usize].is_power_of_two() && !self.is_end(cell)
    }

    pub fn dead_ends(&self) -> Vec<u32> {
        self.grid.cells().filter(|&cell| self.is_dead_end(cell)).collect()
    }

    /// Each passage once.
    pub fn passages(&self) -> impl Iterator<Item = [u32; 2]> + '_ {
        self.grid
            .cells()
            .flat_map(|cell| self.exits(cell).filter(move |&next| next > cell).map(move |next| [cell, next]))
    }

    /// The passages beyond those of a tree, in a maze that is all of a piece.
    pub fn loops(&self) -> usize {
        let sides: usize = self.open.iter().map(|set| set.count_ones() as usize).sum();
        (sides / 2 + 1).saturating_sub(self.len())
    }

    /// Steps from the nearest of `sources` to each cell, or `NONE`.
    pub fn distances(&self, sources: impl IntoIterator<Item = u32>) -> Vec<u32> {
        self.distances_until(sources, NONE)
    }

    /// Cells further away than `last` may be left as `NONE`.
    fn distances_until(&self, sources: impl IntoIterator<Item = u32>, last: u32) -> Vec<u32> {
        let mut distances = vec![NONE; self.len()];
        // One spare place lets each cell be written without a branch, and kept only if it is new.
        let (mut queue, mut listed, mut done) = (vec![0; self.len() + 1], 0, 0);
        for cell in sources {
            queue[listed] = cell;
            listed += usize::from(std::mem::replace(&mut distances[cell as usize], 0) == NONE);
        }
        while done < listed && queue[done] != last {
            let (cell, steps) = (queue[done], distances[queue[done] as usize] + 1);
            done += 1;
            for next in self.exits(cell) {
                let known = &mut distances[next as usize];
                queue[listed] = next;
                listed += usize::from(*known == NONE);
                *known = steps.min(*known);
            }
        }
        distances
    }

    /// The cells from `from` down the numbers to a zero.
    pub(crate) fn descend(&self, from: u32, numbers: &[u32]) -> Vec<u32> {
        let lower = |&cell: &u32| {
            let wanted = numbers[cell as usize].checked_sub(1)?;
            self.exits(cell).find(|&next| numbers[next as usize] == wanted)
        };
        std::iter::successors((numbers[from as usize] != NONE).then_some(from), lower).collect()
    }

    /// A shortest route from the start to a goal; empty if there is none.
    pub fn shortest_route(&self) -> Vec<u32> {
        self.descend(self.start.cell, &self.distances_until(self.goals(), self.start.cell))
    }

    /// Equal for mazes with the same walls and ends.
    pub fn fingerprint(&self) -> u64 {
        let hash = StableHash::of("maze").bytes(&self.open).bytes(&self.tunnels);
        hash.number(self.start.cell).number(self.goal.cell).finish()
    }
}
