//! Cuts a plan down to some of its sheets, each of which stays exactly as it was.

use index_vec::{IndexVec, index_vec};

use super::settle::Unprinted;
use super::{Plan, PlannedPuzzle, PuzzleId, Sheet, SheetId};
use crate::request::Term;

impl Plan {
    pub(crate) fn keep(&mut self, is_kept: impl Fn(SheetId, &Sheet) -> bool) {
        let (sheets, puzzles) = (std::mem::take(&mut self.sheets), std::mem::take(&mut self.puzzles));
        let mut new_ids: IndexVec<PuzzleId, Option<PuzzleId>> = index_vec![None; puzzles.len()];
        let mut left: IndexVec<PuzzleId, Option<PlannedPuzzle>> = puzzles.into_iter().map(Some).collect();
        for (_, sheet) in sheets.iter_enumerated().filter(|(id, sheet)| is_kept(*id, sheet)) {
            if let Some(puzzle) = left[sheet.puzzle].take() {
                let first_sheet = self.sheets.next_idx();
                new_ids[sheet.puzzle] = Some(self.puzzles.push(PlannedPuzzle { first_sheet, ..puzzle }));
            }
            self.sheets.extend(new_ids[sheet.puzzle].map(|puzzle| Sheet { puzzle, ..*sheet }));
        }
        self.unprinted.extend(left.into_iter().flatten().map(|puzzle| Unprinted {
            owner: sheets[puzzle.first_sheet].pupil.filter(|_| puzzle.sheet_count == 1),
            design: puzzle.design,
            seed: puzzle.seed,
            place: puzzle.place,
        }));
    }

    pub(super) fn is_wanted(&self, sheet: &Sheet) -> bool {
        is_wanted(&self.term, sheet)
    }

    /// Keeps the sheets that `only`, `week` and `day` pick.
    pub(crate) fn keep_wanted(&mut self) {
        if self.term.is_cut() {
            let term = self.term.clone();
            self.keep(|_, sheet| is_wanted(&term, sheet));
        }
    }
}

fn is_wanted(term: &Term, sheet: &Sheet) -> bool {
    sheet.pupil.is_none_or(|pupil| term.wants(pupil.index())) && term.wants_round(sheet.round)
}
