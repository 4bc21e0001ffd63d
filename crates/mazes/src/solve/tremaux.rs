//! Trémaux's method: mark each passage as it is walked, and never walk one a third time.

use super::Trace;
use crate::frozen::Maze;
use crate::frozen::grid::{GridKind, sides_in};

/// Orders a cell's sides clockwise from straight up, as a square's already are.
fn rank(maze: &Maze, cell: u32, side: u8) -> u32 {
    if maze.grid.tiling.kind == GridKind::Square {
        return side.into();
    }
    let outward = maze.grid.gate(cell, side).1;
    libm::atan2(outward.x, -outward.y).to_degrees().round().rem_euclid(360.0) as u32
}

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let mut marks = vec![[0u8; 8]; maze.len()];
    let mut known = vec![false; maze.len()];
    let (mut cell, mut behind) = (maze.start.cell, None);
    trace.visits.push(cell);
    while !maze.is_goal(cell) {
        let here = marks[cell as usize];
        let been_here = std::mem::replace(&mut known[cell as usize], true);
        let turn_back = behind.filter(|&side| been_here && here[usize::from(side)] == 1);
        let fewest = sides_in(maze.open[cell as usize])
            .min_by_key(|&side| (here[usize::from(side)], rank(maze, cell, side)));
        let Some(side) = turn_back.or(fewest).filter(|&side| here[usize::from(side)] < 2) else {
            return trace;
        };
        let (next, back) = (maze.through(cell, side), maze.grid.facing(cell, side));
        marks[cell as usize][usize::from(side)] += 1;
        marks[next as usize][usize::from(back)] += 1;
        (cell, behind) = (next, Some(back));
        trace.visits.push(cell);
    }
    let mut route = vec![maze.start.cell];
    while let Some(&cell) = route.last().filter(|&&cell| !maze.is_goal(cell)) {
        let Some(side) = (0..8).find(|&side| marks[cell as usize][usize::from(side)] == 1) else { break };
        let next = maze.through(cell, side);
        marks[next as usize][usize::from(maze.grid.facing(cell, side))] = 0;
        route.push(next);
    }
    trace.solved_by(route)
}
