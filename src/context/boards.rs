//! The boards that a job has lately used, since cutting one costs more than carving it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::Result;
use crate::frozen::grid::Tiling;
use crate::frozen::shape::{Board, Shape};
use crate::meter::Reservation;

/// Older boards are dropped past either of these, so that a job of many sizes stays small.
const KEPT_BOARDS: usize = 16;
const KEPT_SLOTS: usize = 100_000;
/// A board and one search on it take at most this many bytes for each slot.
pub(super) const SLOT_BYTES: usize = 160;
/// A smooth shape's lattice has this many more columns and rows, and each slot of it counts as this many.
const SMOOTH_MARGIN: usize = 12;
const SMOOTH_WEIGHT: usize = 6;
/// The process keeps this many plain boards, of up to this many slots each, which is about a megabyte.
const COMMON_BOARDS: usize = 8;
const COMMON_SLOTS: u64 = 1000;

/// Gives the slots that a board counts as.
pub(super) fn weight(tiling: Tiling, shape: &Shape) -> usize {
    if shape.pose().is_some() { smooth_weight(tiling) } else { tiling.slots() as usize }
}

fn smooth_weight(tiling: Tiling) -> usize {
    let with_margin = |side: u32| side as usize + SMOOTH_MARGIN;
    with_margin(tiling.columns) * with_margin(tiling.rows) * SMOOTH_WEIGHT
}

#[derive(Default)]
pub(super) struct Boards(Mutex<Kept>);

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
    pub(super) fn expect(&self, tilings: &[Tiling]) {
        let largest = tilings.iter().map(|&tiling| smooth_weight(tiling)).max().unwrap_or(0);
        self.0.lock().unwrap_or_else(PoisonError::into_inner).reserve(tilings.len(), largest);
    }

    pub(super) fn get(&self, tiling: Tiling, shape: &Shape) -> Result<Arc<Board>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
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
    use crate::frozen::grid::GridKind;
    use crate::frozen::shape::Outline;

    #[test]
    fn only_a_small_rectangle_outlives_its_job() {
        let is_shared = |side, shape: Shape| {
            let tiling = Tiling { kind: GridKind::Hex, columns: side, rows: side };
            let of_a_new_job = || Boards::default().get(tiling, &shape).unwrap();
            // Other tests may push a board out between the two jobs, but not every time.
            (0..20).any(|_| Arc::ptr_eq(&of_a_new_job(), &of_a_new_job()))
        };
        let cases = [(9, Shape::RECTANGLE), (32, Shape::RECTANGLE), (9, Shape::Outline(Outline::Oval))];
        assert_eq!(cases.map(|(side, shape)| is_shared(side, shape)), [true, false, false]);
    }
}
