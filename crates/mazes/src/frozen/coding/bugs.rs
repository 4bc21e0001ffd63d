//! One wrong command. No other program of this length reaches the finish, so only one change can mend it.

use super::{Coding, Command};
use crate::frozen::rng::Rng;

/// In a program of this many commands, the robot does not hit a wall at the bug itself, which would point to it.
const LONG_ENOUGH_TO_HIDE: usize = 8;

pub(super) fn with_one(coding: Coding, at: usize, turns: bool, rng: &mut Rng) -> Option<Coding> {
    let Coding { board, program, spots, .. } = &coding;
    let is_hidden =
        |wrong: Command| wrong.run(board, spots[at]).is_some() || program.len() < LONG_ENOUGH_TO_HIDE;
    // A command that undoes its neighbour could be spotted with no look at the maze.
    let undoes = |wrong: Command, other: &Command| match (wrong.way(0), other.way(0)) {
        (Some(way), Some(other)) => way == other.opposite(),
        (way, other) => way == other,
    };
    let neighbours = || [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|place| program.get(place?));
    let is_fit = |&wrong: &Command| {
        wrong != program[at] && is_hidden(wrong) && !neighbours().any(|other| undoes(wrong, other))
    };
    let wrong: Vec<Command> = Command::set(turns).iter().copied().filter(is_fit).collect();
    (!wrong.is_empty()).then(|| Coding { bug: Some((at, rng.pick(&wrong))), ..coding })
}
