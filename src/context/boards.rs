//! The boards that a job has lately used, since cutting one costs more than carving it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::Result;
use crate::frozen::grid::Tiling;
use crate::frozen::shape::{Board, Shape};

/// Older boards are dropped past either of these, so that a job of many sizes stays small.
const KEPT_BOARDS: usize = 16;
const KEPT_CELLS: usize = 100_000;

#[derive(Default)]
pub(super) struct Boards(Mutex<VecDeque<Arc<Board>>>);

impl Boards {
    pub(super) fn get(&self, tiling: Tiling, shape: &Shape) -> Result<Arc<Board>> {
        let mut boards = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(board) = boards.iter().find(|board| board.grid.tiling == tiling && board.shape == *shape)
        {
            return Ok(board.clone());
        }
        while boards.len() >= KEPT_BOARDS
            || boards.iter().map(|board| board.grid.len()).sum::<usize>() > KEPT_CELLS
        {
            boards.pop_back();
        }
        let board = Arc::new(Board::new(tiling, shape)?);
        boards.push_front(board.clone());
        Ok(board)
    }
}
