//! A*: look first where the steps so far, plus an estimate of the steps left, are least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Trace, route_to};
use crate::frozen::Maze;
use crate::frozen::grid::{GridKind, NONE};
use crate::frozen::plane::length;
use crate::geom::{Rect, Vec2};

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let estimate = estimator(maze);
    let mut steps = vec![NONE; maze.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, Reverse(0), maze.start.cell))]);
    while let Some(Reverse((_, Reverse(so_far), cell))) = waiting.pop() {
        if steps[cell as usize] != NONE {
            continue;
        }
        steps[cell as usize] = so_far;
        trace.visit(cell, so_far as i32);
        if maze.is_goal(cell) {
            return trace.solved_by(route_to(maze, cell, &steps));
        }
        for next in maze.exits(cell).filter(|&next| steps[next as usize] == NONE) {
            waiting.push(Reverse((so_far + 1 + estimate(next), Reverse(so_far + 1), next)));
        }
    }
    trace
}

/// The distance to the goals over the longest single step, so never too high. A tunnel is one step that
/// is two cells long.
fn estimator(maze: &Maze) -> impl Fn(u32) -> u32 + '_ {
    let grid = &maze.grid;
    let measure = |gap: Vec2| {
        if grid.tiling.kind == GridKind::Square { gap.x.abs() + gap.y.abs() } else { length(gap) }
    };
    let longest =
        maze.passages().map(|[from, to]| measure(grid.centre(to) - grid.centre(from))).fold(0.5, f64::max);
    let first = grid.centre(maze.goal.cell);
    let goals =
        maze.goals().fold(Rect::from_points(first, first), |goals, cell| goals.union_pt(grid.centre(cell)));
    move |cell| {
        let at = grid.centre(cell);
        let gap = Vec2::new(at.x - at.x.clamp(goals.x0, goals.x1), at.y - at.y.clamp(goals.y0, goals.y1));
        (measure(gap) / longest - 1e-6).ceil() as u32
    }
}
