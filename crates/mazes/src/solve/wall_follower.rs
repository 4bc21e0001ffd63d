//! Keep one hand on the wall.

use super::{Outcome, Trace};
use crate::frozen::Maze;

#[derive(Clone, Copy, Eq, PartialEq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The side that the hand touches after this one.
    pub fn next_side(self, side: u8, sides: u8) -> u8 {
        match self {
            Self::Left if side + 1 == sides => 0,
            Self::Left => side + 1,
            Self::Right => side.checked_sub(1).unwrap_or(sides - 1),
        }
    }
}

/// The wall that the hand first touches: the entrance, which closes behind the walker, or else the
/// border, or else any other.
pub fn first_wall(maze: &Maze) -> u8 {
    let cell = maze.start.cell;
    maze.start
        .door
        .or_else(|| {
            (0..maze.grid.side_count(cell))
                .filter(|&side| !maze.is_open(cell, side))
                .min_by_key(|&side| maze.grid.inner(cell) >> side & 1)
        })
        .unwrap_or(0)
}

pub(super) fn solve(maze: &Maze, hand: Hand, mut trace: Trace) -> Trace {
    let (mut cell, mut behind) = (maze.start.cell, first_wall(maze));
    let mut first_move = None;
    trace.visits.push(cell);
    while !maze.is_goal(cell) {
        if maze.degree(cell) == 0 {
            return trace;
        }
        let sides = maze.grid.side_count(cell);
        let mut side = hand.next_side(behind, sides);
        while !maze.is_open(cell, side) {
            side = hand.next_side(side, sides);
        }
        // Each move follows from exactly one other, so the first to come round again is the first made.
        if first_move == Some((cell, side)) {
            return trace.ending(Outcome::Looped);
        }
        first_move.get_or_insert((cell, side));
        (cell, behind) = (maze.through(cell, side), maze.grid.facing(cell, side));
        trace.visits.push(cell);
    }
    trace.solved_on_foot(maze)
}
