//! The maze of a date.

use jiff::civil::Date;
use mazepress_base::hash::StableHash;

use super::{Goal, Rules};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::Board;
use crate::frozen::{Maze, glides};

/// A braid of this many thousandths opens about one loop in a daily.
const BRAID_PER_LOOP: u16 = 30;
const LEAST_PAR: u32 = 12;
const ATTEMPTS: u32 = 10_000;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Daily(pub Date);

impl Daily {
    pub const TILING: Tiling = Tiling { kind: GridKind::Square, columns: 15, rows: 17 };

    /// Monday's maze has three loops, and each later day's has two more.
    fn loops(self) -> u16 {
        3 + 2 * self.0.weekday().to_monday_zero_offset() as u16
    }

    pub fn rules(self) -> Rules {
        Rules {
            algorithm: Algorithm::GrowingTree,
            braid: self.loops() * BRAID_PER_LOOP,
            weave: 0,
            goal: Goal::Edge,
        }
    }

    /// `board` is a rectangle of `TILING`.
    pub fn build(self, board: &Board) -> Maze {
        let date = [self.0.year(), self.0.month().into(), self.0.day().into()];
        let hash = date.iter().fold(StableHash::of("daily"), |hash, &part| hash.number(part as u16));
        let candidate = |attempt: u32| self.rules().build(board, hash.number(attempt).finish() as u32);
        let suits = |maze: &Maze| {
            maze.loops() == usize::from(self.loops())
                && glides::par(maze).is_some_and(|(par, _)| par >= LEAST_PAR)
        };
        (0..ATTEMPTS).map(candidate).find(suits).unwrap_or_else(|| candidate(0))
    }
}
