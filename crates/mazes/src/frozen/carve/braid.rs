//! Opens a share of the dead ends into loops, sparing the route where it can.

use super::tour::Tour;
use crate::frozen::Maze;
use crate::frozen::grid::sides_in;
use crate::frozen::rng::Rng;

/// The distances are kept exact for this many updates a cell, which keeps the cost linear.
const UPDATES_PER_CELL: usize = 32;

/// With `enclose`, the first loop goes round the end that has no door, if one can. That defeats a hand on
/// the wall, and chance alone seldom does it.
pub(crate) fn braid(maze: &mut Maze, thousandths: u16, enclose: bool, rng: &mut Rng) {
    if thousandths == 0 {
        return;
    }
    let mut dead_ends = maze.dead_ends();
    rng.shuffle(&mut dead_ends);
    let mut wanted = (dead_ends.len() as u64 * u64::from(thousandths) + 500) / 1000;
    let mut route = Route::new(maze);
    if enclose && wanted > 1 {
        let tour = Tour::new(maze);
        let mut walls = dead_ends.iter().flat_map(|&cell| {
            sides_in(maze.grid.inner(cell) & !maze.open[cell as usize]).map(move |side| (cell, side))
        });
        let suits = |&(cell, side): &(u32, u8)| {
            let other = maze.grid.across(cell, side);
            tour.cuts_off_the_inside(maze, cell, side)
                && !maze.is_bridge(other)
                && route.saving(maze, cell, other) == 0
        };
        if let Some((cell, side)) = walls.find(suits) {
            wanted -= route.open(maze, cell, side);
        }
    }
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
                wanted = wanted.saturating_sub(route.open(maze, cell, side));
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
        let (mut least, mut walls) = ((u32::MAX, true), 0);
        for side in sides_in(maze.grid.inner(cell) & !maze.open[cell as usize]) {
            let other = maze.grid.across(cell, side);
            if maze.is_bridge(other) {
                continue;
            }
            let harm = (self.saving(maze, cell, other), last && maze.is_dead_end(other));
            if harm < least {
                (least, walls) = (harm, 0);
            }
            walls |= u8::from(harm == least) << side;
        }
        (walls != 0).then(|| (least.0, rng.pick_bit(walls)))
    }

    /// The steps that a passage between two cells would take off the route.
    fn saving(&self, maze: &Maze, cell: u32, other: u32) -> u32 {
        let [from_start, to_goal] = &self.distances;
        let via = |near: u32, far: u32| from_start[near as usize] + 1 + to_goal[far as usize];
        from_start[maze.goal.cell as usize].saturating_sub(via(cell, other).min(via(other, cell)))
    }

    /// Opens a dead end's wall, and gives the number of dead ends that this mends.
    fn open(&mut self, maze: &mut Maze, cell: u32, side: u8) -> u64 {
        let mended = 1 + u64::from(maze.is_dead_end(maze.grid.across(cell, side)));
        let other = maze.join(cell, side);
        self.update(maze, cell, other);
        mended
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
