//! Breadth-first search: number the cells outwards from the start.

use super::{Trace, route_to};
use crate::frozen::Maze;
use crate::frozen::grid::NONE;

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let mut steps = vec![NONE; maze.len()];
    steps[maze.start.cell as usize] = 0;
    trace.visit(maze.start.cell, 0);
    let mut done = 0;
    while let Some(&cell) = trace.visits.get(done) {
        done += 1;
        for next in maze.exits(cell) {
            if steps[next as usize] == NONE {
                steps[next as usize] = steps[cell as usize] + 1;
                trace.visit(next, steps[next as usize] as i32);
                if maze.is_goal(next) {
                    return trace.solved_by(route_to(maze, next, &steps));
                }
            }
        }
    }
    trace
}
