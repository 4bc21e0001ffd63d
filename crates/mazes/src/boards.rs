//! The boards that a job has lately used, since cutting one costs more than carving it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::{Error, LackOfRoom, Result};
use mazepress_base::meter::Reservation;

use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Shape};
use crate::messages::MazeError;

/// Older boards are dropped past either of these, so that a job of many sizes stays small. A class's names all fit.
const KEPT_BOARDS: usize = 64;
const KEPT_SLOTS: usize = 100_000;
/// A board and one search on it take at most this many bytes for each slot.
const SLOT_BYTES: usize = 160;
/// A smooth shape is cut on a lattice of this many more columns and rows, and each of its slots counts as this many.
const SMOOTH_MARGIN: usize = 12;
const SMOOTH_WEIGHT: usize = 6;
/// The process keeps this many plain boards, of up to this many slots each, which is about a megabyte.
const COMMON_BOARDS: usize = 8;
const COMMON_SLOTS: u64 = 1000;

/// The slots that a board counts as, once it is made and while it is being cut.
#[derive(Clone, Copy, Default)]
struct Weight {
    kept: usize,
    cutting: usize,
}

impl Weight {
    fn of(tiling: Tiling, shape: &Shape) -> Self {
        let slots = tiling.slots() as usize;
        if shape.placement().is_some() { Self::smooth(tiling) } else { Self { kept: slots, cutting: slots } }
    }

    fn smooth(tiling: Tiling) -> Self {
        let [kept, cutting] = [0, SMOOTH_MARGIN].map(|margin| {
            (tiling.columns as usize + margin) * (tiling.rows as usize + margin) * SMOOTH_WEIGHT
        });
        Self { kept, cutting }
    }

    fn max(self, other: Self) -> Self {
        Self { kept: self.kept.max(other.kept), cutting: self.cutting.max(other.cutting) }
    }
}

pub struct Boards {
    most_cells: u64,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    boards: VecDeque<Arc<Board>>,
    /// This many boards have been cut, and none was heavier than this.
    cut: usize,
    largest: Weight,
    memory: Reservation,
}

impl Kept {
    /// The reservation covers the most that could be kept, so that cutting a board again, in the middle of the
    /// output, asks for nothing more.
    fn reserve(&mut self, more_boards: usize, weight: Weight) {
        self.largest = self.largest.max(weight);
        let others = (self.cut + more_boards).min(KEPT_BOARDS).saturating_sub(1);
        let most_slots = (others * self.largest.kept).min(KEPT_SLOTS) + self.largest.cutting;
        self.memory.grow_to(most_slots * SLOT_BYTES);
    }

    fn make_room(&mut self, weight: Weight) {
        self.reserve(1, weight);
        self.cut += 1;
        while self.boards.len() >= KEPT_BOARDS
            || self.boards.iter().map(|board| Weight::of(board.tiling, &board.shape).kept).sum::<usize>()
                > KEPT_SLOTS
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
        Weight::of(tiling, shape).cutting * SLOT_BYTES
    }

    /// Reserves the memory for smooth boards that may first be cut in the middle of the output.
    pub fn expect(&self, tilings: &[Tiling]) {
        let largest =
            tilings.iter().map(|&tiling| Weight::smooth(tiling)).fold(Weight::default(), Weight::max);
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
        kept.make_room(Weight::of(tiling, shape));
        let is_common = *shape == Shape::RECTANGLE && tiling.slots() <= COMMON_SLOTS;
        let board = if is_common { common(tiling)? } else { Arc::new(Board::new(tiling, shape)?) };
        kept.boards.push_front(board.clone());
        Ok(board)
    }

    /// Takes a board that was cut elsewhere, and is likely to be asked for.
    pub(crate) fn keep(&self, board: Board) -> Arc<Board> {
        let (mut kept, board) = (self.kept.lock().unwrap_or_else(PoisonError::into_inner), Arc::new(board));
        kept.make_room(Weight::of(board.tiling, &board.shape));
        kept.boards.push_front(board.clone());
        board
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
