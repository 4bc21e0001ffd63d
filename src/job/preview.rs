//! What a screen needs to know of a job, beyond its output.

use super::Job;
use crate::document::Leaf;
use crate::page::Side;

impl Job {
    /// For an image of sheets, gives the page of the first one's key, and for one of keys the reverse.
    pub(crate) fn counterpart(&self) -> Option<(Side, u32)> {
        let (plan, pagination) = (&self.document.plan, &self.document.pagination);
        pagination.leaves_on(self.output.page - 1).into_iter().find_map(|leaf| {
            let (side, place) = match &pagination.leaves[leaf] {
                Leaf::Sheets { sheets, .. } => {
                    (Side::Key, pagination.key_places[plan.sheets[sheets.start].puzzle])
                }
                Leaf::Keys { puzzles, .. } => {
                    (Side::Sheet, pagination.sheet_places[plan.puzzles[puzzles.start].first_sheet])
                }
                Leaf::Blank | Leaf::Cover(_) | Leaf::Matter(_) | Leaf::Introduction { .. } => return None,
            };
            Some((side, pagination.page_number(place)?))
        })
    }
}
