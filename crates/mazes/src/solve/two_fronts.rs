//! Number the cells from both ends in turn, until the fronts meet.

use super::{Trace, route_to};
use crate::frozen::Maze;
use crate::frozen::grid::NONE;

/// When solved, the last visit is the meeting place, which has a number from each end.
pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let mut steps = [vec![NONE; maze.len()], vec![NONE; maze.len()]];
    let mut fronts = [vec![maze.start.cell], maze.goals().collect()];
    let stored = |end: usize, steps: u32| if end == 0 { steps as i32 } else { !(steps as i32) };
    for end in 0..2 {
        for &cell in &fronts[end] {
            steps[end][cell as usize] = 0;
            trace.visit(cell, stored(end, 0));
        }
    }
    let mut end = 0;
    while !fronts[end].is_empty() {
        for cell in std::mem::take(&mut fronts[end]) {
            for next in maze.exits(cell) {
                if steps[end][next as usize] != NONE {
                    continue;
                }
                steps[end][next as usize] = steps[end][cell as usize] + 1;
                trace.visit(next, stored(end, steps[end][next as usize]));
                if steps[1 - end][next as usize] != NONE {
                    let mut route = route_to(maze, next, &steps[0]);
                    route.extend(&maze.descend(next, &steps[1])[1..]);
                    return trace.solved_by(route);
                }
                fronts[end].push(next);
            }
        }
        end = 1 - end;
    }
    trace
}
