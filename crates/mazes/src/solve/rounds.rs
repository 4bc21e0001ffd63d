//! Numbering as it is done on paper, where a round is always finished. A program stops in the middle of one, at a cell
//! that depends on the order of its queue.

use super::{Method, Trace, route_to};
use crate::frozen::Maze;
use crate::frozen::grid::NONE;

/// Numbers from the start, and for two fronts from the goal too, until the numbers reach the goal or touch.
pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let ends = if trace.method == Method::TwoFronts { 2 } else { 1 };
    let mut steps = [vec![NONE; maze.len()], vec![NONE; maze.len()]];
    let mut fronts = [vec![maze.start.cell], maze.goals().collect()];
    let stored = |end: usize, steps: u32| if end == 0 { steps as i32 } else { !(steps as i32) };
    for end in 0..ends {
        for &cell in &fronts[end] {
            steps[end][cell as usize] = 0;
            trace.visit(cell, stored(end, 0));
        }
    }
    let mut end = 0;
    while !fronts[end].is_empty() {
        if let Some(route) = fronts[0].iter().find_map(|&cell| route_through(maze, cell, &steps)) {
            return trace.solved_by(route);
        }
        for cell in std::mem::take(&mut fronts[end]) {
            for next in maze.exits(cell) {
                if steps[end][next as usize] == NONE {
                    steps[end][next as usize] = steps[end][cell as usize] + 1;
                    trace.visit(next, stored(end, steps[end][next as usize]));
                    fronts[end].push(next);
                }
            }
        }
        end = (end + 1) % ends;
    }
    trace
}

fn route_through(maze: &Maze, cell: u32, [from_start, from_goal]: &[Vec<u32>; 2]) -> Option<Vec<u32>> {
    let rest = match maze.exits(cell).find(|&next| from_goal[next as usize] != NONE) {
        _ if maze.is_goal(cell) => Vec::new(),
        touched => maze.descend(touched?, from_goal),
    };
    Some([route_to(maze, cell, from_start), rest].concat())
}
