//! The pencil model's closed forms on a perfect maze.

use super::{GIVEAWAY_ODDS, PULL, is_nearer};
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;

pub(crate) struct Tree<'a> {
    maze: &'a Maze,
    /// For each cell, the sides that a glance does not rule out.
    live: Vec<u8>,
    /// For each live cell, the next one towards the goal.
    onward: Vec<u32>,
    /// For each live cell, how many reach the goal through it, itself included.
    sizes: Vec<u32>,
    route: Vec<u32>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(maze: &'a Maze, live: Vec<u8>) -> Self {
        let goal = maze.goal.cell;
        let (mut onward, mut sizes) = (vec![goal; maze.len()], vec![1; maze.len()]);
        let mut order = Vec::with_capacity(maze.len());
        order.push((goal, live[goal as usize]));
        let mut done = 0;
        while let Some(&(cell, outward)) = order.get(done) {
            done += 1;
            for side in sides_in(outward) {
                let next = maze.through(cell, side);
                onward[next as usize] = cell;
                order.push((next, live[next as usize] & !(1 << maze.grid.facing(cell, side))));
            }
        }
        for &(cell, _) in order[1..].iter().rev() {
            sizes[onward[cell as usize] as usize] += sizes[cell as usize];
        }
        let route = std::iter::successors(Some(maze.start.cell), |&cell| {
            (cell != goal).then(|| onward[cell as usize])
        });
        Self { maze, live, route: route.collect(), onward, sizes }
    }

    /// The live neighbours of `cell` other than `behind`.
    fn choices(&self, cell: u32, behind: u32) -> impl Iterator<Item = u32> + '_ {
        sides_in(self.live[cell as usize])
            .map(move |side| self.maze.through(cell, side))
            .filter(move |&next| next != behind)
    }

    /// A wrong branch is tried before the right one in proportion to their weights, and then costs two
    /// steps for each of its cells.
    pub(super) fn effort(&self) -> u64 {
        let mut effort = 100 * (self.route.len() as u64 - 1);
        for (place, &cell) in self.route[..self.route.len() - 1].iter().enumerate() {
            let right = self.onward[cell as usize];
            let weight = |next| {
                u64::from(if is_nearer(self.maze, cell, next, self.maze.goal.cell) { PULL } else { 1 })
            };
            for wrong in self.choices(cell, self.route[place.saturating_sub(1)]).filter(|&next| next != right)
            {
                effort += 200 * u64::from(self.sizes[wrong as usize]) * weight(wrong)
                    / (weight(wrong) + weight(right));
            }
        }
        effort
    }

    pub(super) fn is_giveaway(&self) -> bool {
        let backwards: Vec<u32> = self.route.iter().rev().copied().collect();
        self.greedy_gets_through(&self.route) || self.greedy_gets_through(&backwards)
    }

    fn greedy_gets_through(&self, route: &[u32]) -> bool {
        let (target, mut odds) = (route[route.len() - 1], 1);
        route.windows(2).enumerate().all(|(place, step)| {
            let choices = || self.choices(step[0], route[place.saturating_sub(1)]);
            let nearer = choices().filter(|&next| is_nearer(self.maze, step[0], next, target)).count();
            odds *= if nearer > 0 { nearer } else { choices().count() } as u32;
            odds < GIVEAWAY_ODDS && (nearer == 0 || is_nearer(self.maze, step[0], step[1], target))
        })
    }
}
