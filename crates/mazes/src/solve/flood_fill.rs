//! The micromouse's method: assume no wall that has not been seen, and step downhill.

use mazepress_base::meter;

use super::{Outcome, Trace};
use crate::frozen::Maze;
use crate::frozen::grid::NONE;

/// Renumbering makes the cost grow with the square of the size.
const MOST_CELLS: usize = 20_000;

/// The maze as a robot believes it to be, having stood in `seen`.
pub fn belief(maze: &Maze, seen: &[u32]) -> Maze {
    let mut belief =
        Maze { open: maze.grid.cells().map(|cell| maze.grid.inner(cell)).collect(), ..maze.clone() };
    seen.iter().for_each(|&cell| look_round(&mut belief, maze, cell));
    belief
}

fn look_round(belief: &mut Maze, maze: &Maze, cell: u32) {
    for side in crate::frozen::grid::sides_in(belief.open[cell as usize] & !maze.open[cell as usize]) {
        belief.part(cell, side);
    }
}

pub(super) fn solve(maze: &Maze, mut trace: Trace) -> Trace {
    if maze.len() > MOST_CELLS {
        return trace.ending(Outcome::NotApplicable("it takes mazes of at most 20,000 cells"));
    }
    let start = maze.start.cell;
    trace.visits.push(start);
    let mut robot =
        Robot { maze, belief: belief(maze, &[start]), seen: vec![false; maze.len()], cell: start };
    robot.seen[start as usize] = true;
    if !robot.go_to(&maze.goals().collect::<Vec<_>>(), &mut trace) {
        return trace;
    }
    // The best route that might exist is proved once the robot has stood in all its cells.
    loop {
        let hoped_for = robot.belief.shortest_route();
        let unseen: Vec<u32> = hoped_for.iter().copied().filter(|&cell| !robot.seen[cell as usize]).collect();
        if unseen.is_empty() {
            return trace.solved_by(hoped_for);
        }
        robot.go_to(&unseen, &mut trace);
    }
}

struct Robot<'a> {
    maze: &'a Maze,
    belief: Maze,
    seen: Vec<bool>,
    cell: u32,
}

impl Robot<'_> {
    fn number_from(&self, targets: &[u32]) -> Vec<u32> {
        meter::check_in();
        self.belief.distances(targets.iter().copied())
    }

    /// False if the walls that it finds cut off every target.
    fn go_to(&mut self, targets: &[u32], trace: &mut Trace) -> bool {
        let mut numbers = self.number_from(targets);
        loop {
            let here = numbers[self.cell as usize];
            if here == 0 || here == NONE {
                return here == 0;
            }
            let downhill = self.belief.exits(self.cell).find(|&next| numbers[next as usize] < here);
            match downhill {
                Some(next) => {
                    self.cell = next;
                    self.seen[next as usize] = true;
                    look_round(&mut self.belief, self.maze, next);
                    trace.visits.push(next);
                }
                None => numbers = self.number_from(targets),
            }
        }
    }
}
