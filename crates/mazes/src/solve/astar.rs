//! A*: look first where the steps so far, plus a guess at the steps left, are least.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

use super::{Trace, route_to};
use crate::frozen::Maze;
use crate::frozen::grid::{NONE, sides_in};

/// Places that differ by less than this share of a cell are level with each other.
const LEVEL: f64 = 0.01;

/// Ties go to the smaller guess, then to the cell that is highest on the page, and then to the leftmost.
pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    let (guesses, mut steps) = (guesses(maze), vec![NONE; maze.len()]);
    let rank = |cell: u32, so_far: u32| {
        let (guess, at) = (guesses[cell as usize], maze.grid.centre(cell));
        Reverse((so_far + guess, guess, [at.y, at.x].map(|length| (length / LEVEL).round() as i32), cell))
    };
    let mut waiting = BinaryHeap::from([rank(maze.start.cell, 0)]);
    while let Some(Reverse((score, guess, _, cell))) = waiting.pop() {
        if steps[cell as usize] != NONE {
            continue;
        }
        let so_far = score - guess;
        steps[cell as usize] = so_far;
        trace.visit(cell, so_far as i32);
        if maze.is_goal(cell) {
            return trace.solved_by(route_to(maze, cell, &steps));
        }
        waiting.extend(
            maze.exits(cell).filter(|&next| steps[next as usize] == NONE).map(|next| rank(next, so_far + 1)),
        );
    }
    trace
}

/// Whether a guess is just the cells across plus the cells down, which a pupil can count.
pub fn is_guess_plain(maze: &Maze) -> bool {
    maze.grid.is_block_of_squares() && !maze.is_woven()
}

/// Gives each cell's steps to a goal if there were no walls. A tunnel is one step, so a guess is never too high.
pub fn guesses(maze: &Maze) -> Vec<u32> {
    let (grid, mut guesses) = (&maze.grid, vec![NONE; maze.len()]);
    let mut queue: VecDeque<(u32, u32)> = maze.goals().map(|goal| (goal, 0)).collect();
    while let Some((cell, steps)) = queue.pop_front() {
        if guesses[cell as usize] == NONE {
            guesses[cell as usize] = steps;
            let beside = sides_in(grid.inner(cell)).map(|side| grid.neighbour(cell, side));
            queue.extend(beside.chain(maze.exits(cell)).map(|next| (next, steps + 1)));
        }
    }
    // A file's maze may have a part that not even this reaches.
    guesses.into_iter().map(|guess| if guess == NONE { 0 } else { guess }).collect()
}

/// Gives the cells that have a score but are not among the first `moment` visits, each with its fewest steps so far.
pub fn frontier(maze: &Maze, trace: &Trace, moment: usize) -> BTreeMap<u32, u32> {
    let (visits, mut frontier) = (&trace.visits[..moment], BTreeMap::new());
    for (&cell, &steps) in visits.iter().zip(&trace.numbers).filter(|(cell, _)| !maze.is_goal(**cell)) {
        for next in maze.exits(cell) {
            let fewest = frontier.entry(next).or_insert(NONE);
            *fewest = (steps as u32 + 1).min(*fewest);
        }
    }
    visits.iter().for_each(|cell| _ = frontier.remove(cell));
    frontier
}
