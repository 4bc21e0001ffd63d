//! Opens a share of the dead ends into loops, sparing the route where it can.

use crate::grid::sides_in;
use crate::maze::Maze;
use crate::rng::Rng;

/// The distances are kept exact for this many updates a cell, which keeps the cost linear.
const UPDATES_PER_CELL: usize = 32;

pub(crate) fn braid(maze: &mut Maze, thousandths: u16, rng: &mut Rng) {
    if thousandths == 0 {
        return;
    }
    let mut dead_ends = maze.dead_ends();
    rng.shuffle(&mut dead_ends);
    let mut wanted = (dead_ends.len() as u64 * u64::from(thousandths) + 500) / 1000;
    let mut route = Route::new(maze);
    for spare_the_route in [true, false] {
        for &cell in &dead_ends {
            if wanted == 0 {
                return;
            }
            if !maze.is_dead_end(cell) {
                continue;
            }
            let Some((saving, side)) = route.best_wall(maze, cell, wanted == 1, rng) else { continue };
            if saving == 0 || !spare_the_route {
                let mended = 1 + u64::from(maze.is_dead_end(maze.grid.across(cell, side)));
                let other = maze.join(cell, side);
                route.update(maze, cell, other);
                wanted = wanted.saturating_sub(mended);
            }
        }
    }
}

/// Each cell's distance from the start, and from the goal.
struct Route {
    distances: [Vec<u32>; 2],
    updates_left: usize,
    queue: Vec<u32>,
}

impl Route {
    fn new(maze: &Maze) -> Self {
        let distances = [maze.start.cell, maze.goal.cell].map(|end| maze.distances([end]));
        Self { distances, updates_left: maze.len() * UPDATES_PER_CELL, queue: Vec::new() }
    }

    /// The steps that would be saved by opening the least harmful wall of a dead end, and that wall.
    fn best_wall(&self, maze: &Maze, cell: u32, last: bool, rng: &mut Rng) -> Option<(u32, u8)> {
        let [from_start, to_goal] = &self.distances;
        let length = from_start[maze.goal.cell as usize];
        let (mut least, mut walls) = ((u32::MAX, true), 0);
        for side in sides_in(maze.grid.inner(cell) & !maze.open[cell as usize]) {
            let other = maze.grid.across(cell, side);
            if maze.is_bridge(other) {
                continue;
            }
            let via = |near: u32, far: u32| from_start[near as usize] + 1 + to_goal[far as usize];
            let harm = (
                length.saturating_sub(via(cell, other).min(via(other, cell))),
                last && maze.is_dead_end(other),
            );
            if harm < least {
                (least, walls) = (harm, 0);
            }
            walls |= u8::from(harm == least) << side;
        }
        (walls != 0).then(|| (least.0, rng.pick_bit(walls)))
    }

    fn update(&mut self, maze: &Maze, cell: u32, other: u32) {
        for distances in &mut self.distances {
            self.queue.clear();
            self.queue.push(if distances[cell as usize] < distances[other as usize] { cell } else { other });
            let mut done = 0;
            while done < self.queue.len().min(self.updates_left) {
                let near = self.queue[done];
                done += 1;
                for next in maze.exits(near) {
                    if distances[near as usize] + 1 < distances[next as usize] {
                        distances[next as usize] = distances[near as usize] + 1;
                        self.queue.push(next);
                    }
                }
            }
            self.updates_left -= done;
        }
    }
}
