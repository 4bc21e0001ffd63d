//! What a screen needs to know of a job, beyond its output.

use std::sync::Arc;

use super::Job;
use super::pagination::Leaf;
use super::puzzles::{self, Content};
use crate::error::Result;
use crate::sheet::Printable;

impl Job {
    pub(crate) fn title(&self) -> &str {
        &self.layout.title
    }

    /// For an image, whether its page holds keys, and the page of its first puzzle's other half.
    pub(crate) fn counterpart(&self) -> Option<(bool, u32)> {
        let pagination = &self.layout.pagination;
        pagination.leaves_on(self.page - 1).into_iter().find_map(|leaf| {
            let (is_key, spot) = match &pagination.leaves[leaf as usize] {
                Leaf::Sheets(sheets, _) => {
                    (false, pagination.key_spots[self.plan.sheets[sheets.start as usize].draw as usize])
                }
                Leaf::Keys(draws, _) => {
                    (true, pagination.sheet_spots[self.plan.draws[draws.start as usize].first_sheet as usize])
                }
                _ => return None,
            };
            Some((is_key, pagination.locate(spot?.leaf).0 + 1))
        })
    }

    /// The first puzzle's code, and its maze if it is one.
    pub(crate) fn first_puzzle(&self) -> Result<(String, Option<Arc<Printable>>)> {
        let puzzle = puzzles::make(&self.context, &self.plan, 0)?;
        Ok((
            puzzle.code.unwrap_or_default(),
            if let Content::Maze(printable) = puzzle.content { Some(printable) } else { None },
        ))
    }
}
