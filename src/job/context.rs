//! What every stage of a job shares: its settings, its warnings, and the boards it has cut.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::Settings;
use crate::error::{Result, Warning};
use crate::grid::Tiling;
use crate::shape::{Board, Shape, Word};

/// Older boards are dropped past either of these, so that a job of many sizes stays small.
const KEPT_BOARDS: usize = 16;
const KEPT_CELLS: usize = 100_000;

pub(super) struct Context {
    pub(super) settings: Settings,
    warnings: Mutex<Vec<Warning>>,
    boards: Mutex<VecDeque<Arc<Board>>>,
    /// The hashes of the words that the page has been found to have no room for.
    too_fine: Mutex<Vec<u64>>,
}

impl Context {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            warnings: Mutex::default(),
            boards: Mutex::default(),
            too_fine: Mutex::default(),
        }
    }

    /// A job gives one warning of each code for each field.
    pub(super) fn warn(&self, code: &'static str, field: &'static str, message: impl Into<String>) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        if !warnings.iter().any(|warning| warning.code() == code && warning.field() == Some(field)) {
            warnings.push(Warning::new(code, field, message));
        }
    }

    /// Sorted, since threads find them in no fixed order.
    pub(super) fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone();
        warnings.sort_by(|a, b| (a.code(), a.field()).cmp(&(b.code(), b.field())));
        warnings
    }

    pub(super) fn note_too_fine(&self, word: &Word) {
        self.too_fine.lock().unwrap_or_else(PoisonError::into_inner).push(word.hash());
    }

    pub(super) fn has_too_fine_words(&self) -> bool {
        !self.too_fine.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    pub(super) fn is_too_fine(&self, word: &Word) -> bool {
        self.too_fine.lock().unwrap_or_else(PoisonError::into_inner).contains(&word.hash())
    }

    pub(super) fn board(&self, tiling: Tiling, shape: &Shape) -> Result<Arc<Board>> {
        let mut boards = self.boards.lock().unwrap_or_else(PoisonError::into_inner);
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
