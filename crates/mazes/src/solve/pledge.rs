//! Pledge's method: walk up the page; at a wall, follow it with the left hand and sum the quarter turns,
//! right as +1 and left as -1; let go only when the sum is zero.

use super::{Outcome, Trace};
use crate::frozen::Maze;

const STEPS_PER_CELL: usize = 32;

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let (mut cell, mut sum) = (maze.start.cell, 0i32);
    // The sum is the heading too, since the walk sets out north.
    let heading = |sum: i32| sum.rem_euclid(4) as u8;
    let mut met_wall: Option<(u32, i32)> = None;
    if maze.degree(cell) == 0 {
        trace.visit(cell, 0);
        return trace;
    }
    while !maze.is_goal(cell) {
        if sum > 0 {
            sum -= 1;
        }
        let let_go = sum == 0;
        while !maze.is_open(cell, heading(sum)) {
            sum += 1;
        }
        trace.visit(cell, sum);
        // Round the same wall to the same place with a larger sum: it can only go on growing.
        let circling =
            !let_go && met_wall.is_some_and(|(at, was)| at == cell && sum > was && (sum - was) % 4 == 0);
        if circling || trace.visits.len() > maze.len() * STEPS_PER_CELL + 1000 {
            return trace.ending(Outcome::Looped);
        }
        if let_go {
            met_wall = Some((cell, sum));
        }
        cell = maze.through(cell, heading(sum));
    }
    trace.visit(cell, sum);
    trace.solved_on_foot(maze)
}
