//! What a teacher can see of a route on its key.

use crate::frozen::Maze;
use crate::frozen::grid::Grid;

/// A route goes straight on if it bends by less than this angle, whose cosine is given. Along most rings it bends by less
/// at every step.
const STRAIGHT_ON: f64 = 0.7;

/// A picture of this many cells has an inside for its route to cross.
const ROOMY_PICTURE: usize = 100;

/// Counts the cells on a route, but for the goal, that offer more than one way on.
pub(super) fn forks(maze: &Maze, route: &[u32]) -> u64 {
    let ways_on = |(place, &cell): (usize, &u32)| maze.degree(cell) - u32::from(place > 0);
    route[..route.len() - 1].iter().enumerate().map(ways_on).filter(|&ways| ways > 1).count() as u64
}

/// Counts the cells at which a route changes its heading.
pub(super) fn turns(maze: &Maze, route: &[u32]) -> u64 {
    let centres = maze.grid.centres();
    let is_turn = |cells: &&[u32]| {
        let [before, at, after] = [0, 1, 2].map(|place| centres[cells[place] as usize]);
        let (first, second) = (at - before, after - at);
        first.dot(second) < STRAIGHT_ON * (first.hypot2() * second.hypot2()).sqrt()
    };
    route.windows(3).filter(is_turn).count() as u64
}

/// Whether over two thirds of a route keeps to the border. In a full block that is judged by its cells, which is
/// the stricter way. A shape has far more border, so there it is judged by its steps. A picture with room to spare
/// allows only half.
pub(super) fn hugs_border(grid: &Grid, route: &[u32]) -> bool {
    let stretches = route.windows(if grid.is_full() { 1 } else { 2 });
    let along = stretches.clone().filter(|cells| cells.iter().all(|&cell| grid.is_on_border(cell))).count();
    let must_cross = grid.cut.is_some() && grid.len() >= ROOMY_PICTURE;
    if must_cross { along * 2 > stretches.len() } else { along * 3 > stretches.len() * 2 }
}

/// Whether enough of a route's wrong turns go on for `depth` cells: two of them, and a third of its forks.
pub(super) fn tempts(maze: &Maze, route: &[u32], depth: u32) -> bool {
    let mut is_taken = vec![false; maze.len()];
    route.iter().for_each(|&cell| is_taken[cell as usize] = true);
    let long =
        route[..route.len() - 1].iter().filter(|&&cell| goes_on(maze, cell, depth, &mut is_taken)).count()
            as u64;
    long >= 2 && long * 3 >= forks(maze, route)
}

fn goes_on(maze: &Maze, cell: u32, depth: u32, is_taken: &mut [bool]) -> bool {
    depth == 0
        || maze.exits(cell).any(|next| {
            if std::mem::replace(&mut is_taken[next as usize], true) {
                return false;
            }
            let goes_on = goes_on(maze, next, depth - 1, is_taken);
            is_taken[next as usize] = false;
            goes_on
        })
}
