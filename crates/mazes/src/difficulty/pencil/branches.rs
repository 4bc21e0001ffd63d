//! A maze as its core, which dead-end filling leaves, and the branches that hang from that.

use crate::frozen::Maze;
use crate::solve::filling::Filling;

/// Rounds of dead-end filling that the eye does at a glance.
pub(in crate::difficulty) const GLANCE: usize = 3;

pub(super) struct Branches {
    /// For each cell of the core, the sides that lead to others of it.
    pub(super) core: Vec<u8>,
    /// For each other cell, how many of it and those beyond it a glance does not rule out.
    pub(super) sizes: Vec<u32>,
}

impl Branches {
    pub(super) fn of(maze: &Maze) -> Self {
        let (filling, mut sizes) = (Filling::complete(maze), vec![0; maze.len()]);
        // A cell is shaded after all that lie beyond it, and the one that it hangs from has no size yet.
        for &cell in filling.shaded_after(GLANCE) {
            sizes[cell as usize] = 1 + maze.exits(cell).map(|next| sizes[next as usize]).sum::<u32>();
        }
        Self { core: filling.open, sizes }
    }

    /// Whether the pencil would enter a cell.
    pub(super) fn is_live(&self, cell: u32) -> bool {
        self.core[cell as usize] != 0 || self.sizes[cell as usize] > 0
    }

    /// Gives the side by which a corridor of the core leaves a cell that it entered by `back`.
    pub(super) fn onward(&self, cell: u32, back: u8) -> u8 {
        (self.core[cell as usize] & !(1 << back)).trailing_zeros() as u8
    }

    /// The core of a perfect maze is just its route.
    pub(super) fn route(&self, maze: &Maze) -> Vec<u32> {
        let mut route = vec![maze.start.cell];
        let (mut cell, mut side) = (route[0], self.core[route[0] as usize].trailing_zeros() as u8);
        while cell != maze.goal.cell {
            let next = maze.through(cell, side);
            (cell, side) = (next, self.onward(next, maze.grid.facing(cell, side)));
            route.push(cell);
        }
        route
    }
}
