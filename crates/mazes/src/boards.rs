//! The boards that a job has lately used, since cutting one costs more than carving it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::{Error, LackOfRoom, Result};
use mazepress_base::meter::Reservation;

use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Shape};
use crate::messages::MazeError;

/// Older boards are dropped past either of these, so that a job of many sizes stays small.
const KEPT_BOARDS: usize = 16;
const KEPT_SLOTS: usize = 100_000;
/// A board and one search on it take at most this many bytes for each slot.
const SLOT_BYTES: usize = 160;
/// A smooth shape's lattice has this many more columns and rows, and each slot of it counts as this many.
const SMOOTH_MARGIN: usize = 12;
const SMOOTH_WEIGHT: usize = 6;
/// The process keeps this many plain boards, of up to this many slots each, which is about a megabyte.
const COMMON_BOARDS: usize = 8;
const COMMON_SLOTS: u64 = 1000;

/// Gives the slots that a board counts as.
fn weight(tiling: Tiling, shape: &Shape) -> usize {
    if shape.placement().is_some() { smooth_weight(tiling) } else { tiling.slots() as usize }
}

fn smooth_weight(tiling: Tiling) -> usize {
    let with_margin = |side: u32| side as usize + SMOOTH_MARGIN;
    with_margin(tiling.columns) * with_margin(tiling.rows) * SMOOTH_WEIGHT
}

pub struct Boards {
    most_cells: u64,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    boards: VecDeque<Arc<Board>>,
    /// This many boards have been cut, and the largest had this many slots.
    cut: usize,
    largest: usize,
    memory: Reservation,
}

impl Kept {
    /// The reservation covers the most that could be kept, so that cutting a board again, in the middle of the
    /// output, asks for nothing more.
    fn reserve(&mut self, more_boards: usize, slots: usize) {
        self.largest = self.largest.max(slots);
        let most_slots =
            ((self.cut + more_boards).min(KEPT_BOARDS) * self.largest).min(KEPT_SLOTS + self.largest);
        self.memory.grow_to(most_slots * SLOT_BYTES);
    }

    fn make_room(&mut self, slots: usize) {
        self.reserve(1, slots);
        self.cut += 1;
        while self.boards.len() >= KEPT_BOARDS
            || self.boards.iter().map(|board| weight(board.tiling, &board.shape)).sum::<usize>() > KEPT_SLOTS
        {
            self.boards.pop_back();
        }
    }
}

impl Boards {
    pub fn new(most_cells: u64) -> Self {
        Self { most_cells, kept: Mutex::default() }
    }

    /// Refuses a maze of too many cells or too few.
    pub fn check_cells(&self, tiling: Tiling) -> Result<()> {
        let most = self.most_cells;
        if tiling.slots() > most {
            return Err(too_many_cells(tiling, most));
        }
        if tiling.slots() < 2 {
            return Err(MazeError::TooFewCells.at("size"));
        }
        Ok(())
    }

    /// Gives the most memory that a board and one search on it take.
    pub fn bytes(tiling: Tiling, shape: &Shape) -> usize {
        weight(tiling, shape) * SLOT_BYTES
    }

    /// Reserves the memory for smooth boards that may first be cut in the middle of the output.
    pub fn expect(&self, tilings: &[Tiling]) {
        let largest = tilings.iter().map(|&tiling| smooth_weight(tiling)).max().unwrap_or(0);
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).reserve(tilings.len(), largest);
    }

    /// Cuts a tiling to a shape, unless it is past the limit or has lately been cut.
    pub fn get(&self, tiling: Tiling, shape: &Shape) -> Result<Arc<Board>> {
        self.check_cells(tiling)?;
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(board) = kept.boards.iter().find(|board| board.tiling == tiling && board.shape == *shape)
        {
            return Ok(board.clone());
        }
        kept.make_room(weight(tiling, shape));
        let is_common = *shape == Shape::RECTANGLE && tiling.slots() <= COMMON_SLOTS;
        let board = if is_common { common(tiling)? } else { Arc::new(Board::new(tiling, shape)?) };
        kept.boards.push_front(board.clone());
        Ok(board)
    }
}

fn too_many_cells(tiling: Tiling, most: u64) -> Error {
    let size = if tiling.kind == GridKind::Circle {
        format!("a circle of {} rings", tiling.rows)
    } else {
        format!("{}x{}", tiling.columns, tiling.rows)
    };
    let fits = |side: &u32| Tiling { columns: *side, rows: *side, ..tiling }.slots() <= most;
    let largest = (1..).take_while(fits).last().unwrap_or(1);
    MazeError::TooManyCells { size, most, largest }.at("size").lacking(LackOfRoom {
        size: Some([largest; 2]),
        part: None,
        is_past_limit: true,
    })
}

/// A server is asked for the same few rectangles all day, and they hold nothing of a user's, so jobs share them.
fn common(tiling: Tiling) -> Result<Arc<Board>> {
    static BOARDS: Mutex<VecDeque<Arc<Board>>> = Mutex::new(VecDeque::new());
    let boards = || BOARDS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(board) = boards().iter().find(|board| board.tiling == tiling) {
        return Ok(board.clone());
    }
    // Cutting may wait for a turn, so the lock is not held over it.
    let board = Arc::new(Board::new(tiling, &Shape::RECTANGLE)?);
    let mut boards = boards();
    boards.truncate(COMMON_BOARDS - 1);
    boards.push_front(board.clone());
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frozen::shape::Outline;

    #[test]
    fn a_board_is_cut_once_and_never_past_the_limit() {
        let boards = Boards::new(30);
        let board = |side| {
            boards.get(Tiling { kind: GridKind::Square, columns: side, rows: side }, &Shape::RECTANGLE)
        };
        assert!(Arc::ptr_eq(&board(5).unwrap(), &board(5).unwrap()));
        assert_eq!(board(6).err().unwrap().hint(), Some("The largest that fits is a size of 5."));
    }

    #[test]
    fn only_a_small_rectangle_outlives_its_job() {
        let is_shared = |side, shape: Shape| {
            let tiling = Tiling { kind: GridKind::Hex, columns: side, rows: side };
            let of_a_new_job = || Boards::new(u64::MAX).get(tiling, &shape).unwrap();
            // Other tests may push a board out between the two jobs, but not every time.
            (0..20).any(|_| Arc::ptr_eq(&of_a_new_job(), &of_a_new_job()))
        };
        let cases = [(9, Shape::RECTANGLE), (32, Shape::RECTANGLE), (9, Shape::Outline(Outline::Oval))];
        assert_eq!(cases.map(|(side, shape)| is_shared(side, shape)), [true, false, false]);
    }
}
