//! Dead-end filling: shade each dead end back to its junction.

use super::Trace;
use crate::frozen::Maze;

/// What is left open after some rounds of filling.
pub struct Filling {
    /// For each cell, the sides that lead to unshaded cells; none, once it is shaded itself.
    pub open: Vec<u8>,
    /// The shaded cells, in order.
    pub shaded: Vec<u32>,
    /// How many cells were shaded by the end of each round.
    round_ends: Vec<usize>,
}

impl Filling {
    /// A round shades, all at once, every dead end other than the start and the goal.
    pub fn new(maze: &Maze, rounds: usize) -> Self {
        let mut open = maze.open.clone();
        // One spare place lets each cell be written without a branch, and kept only if it counts.
        let (mut shaded, mut listed) = (vec![0; maze.len() + 1], 0);
        for cell in maze.grid.cells() {
            shaded[listed] = cell;
            listed += usize::from(maze.is_dead_end(cell));
        }
        let (mut done, mut round_ends) = (0, Vec::new());
        while done < listed && round_ends.len() < rounds {
            round_ends.push(listed);
            let round = std::mem::replace(&mut done, listed)..done;
            for index in round {
                let cell = shaded[index];
                let ways = std::mem::take(&mut open[cell as usize]);
                if ways != 0 {
                    let side = ways.trailing_zeros() as u8;
                    let next = maze.through(cell, side);
                    open[next as usize] &= !(1 << maze.grid.facing(cell, side));
                    shaded[listed] = next;
                    listed += usize::from(open[next as usize].is_power_of_two() & !maze.is_end(next));
                }
            }
        }
        shaded.truncate(done);
        Self { open, shaded, round_ends }
    }

    pub fn complete(maze: &Maze) -> Self {
        Self::new(maze, usize::MAX)
    }

    /// Gives the cells that were shaded after the first `rounds`, in order.
    pub(crate) fn shaded_after(&self, rounds: usize) -> &[u32] {
        &self.shaded[self.round_ends.get(rounds - 1).copied().unwrap_or(self.shaded.len())..]
    }

    /// The maze without its shaded cells.
    pub(crate) fn remainder(&self, maze: &Maze) -> Maze {
        Maze { open: self.open.clone(), ..maze.clone() }
    }
}

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let filling = Filling::complete(maze);
    for (index, &cell) in filling.shaded.iter().enumerate() {
        trace.visit(cell, filling.round_ends.partition_point(|&end| end <= index) as i32 + 1);
    }
    let route = filling.remainder(maze).shortest_route();
    if route.is_empty() { trace } else { trace.solved_by(route) }
}
