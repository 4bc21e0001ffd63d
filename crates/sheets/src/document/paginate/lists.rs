//! Which sheets share a list of answers, and where it goes.

use std::collections::VecDeque;

use super::{Contents, Owner, Paginator};
use crate::document::Leaf;
use crate::plan::{PuzzleId, SheetId};

impl Contents<'_> {
    /// A class has a list for each round. Unless the job is printed round by round, they all come last.
    pub(super) fn lists(&self, is_by_round: bool) -> VecDeque<(PuzzleId, Leaf)> {
        let (plan, is_of_a_class) = (self.plan, self.plan.is_of_a_class());
        let is_listed = |&sheet: &SheetId| {
            let puzzle = &plan.puzzles[plan.sheets[sheet].puzzle];
            plan.is_listed(puzzle.design) && (is_of_a_class || puzzle.first_sheet == sheet)
        };
        let mut sheets: Vec<SheetId> = plan.sheets.indices().filter(is_listed).collect();
        let pile_of = |sheet: &SheetId| Some(plan.sheets[*sheet].round).filter(|_| is_of_a_class);
        sheets.sort_by_key(pile_of);
        let mut lists = VecDeque::new();
        for pile in sheets.chunk_by(|a, b| pile_of(a) == pile_of(b)) {
            let last = pile.iter().map(|&sheet| plan.sheets[sheet].puzzle).max().filter(|_| is_by_round);
            let leaves = pile
                .chunks(self.rows_of_a_list)
                .enumerate()
                .map(|(page, sheets)| Leaf::KeyList { sheets: sheets.into(), page });
            lists.extend(leaves.map(|leaf| (last.unwrap_or(plan.puzzles.next_idx()), leaf)));
        }
        lists
    }
}

impl Paginator<'_> {
    /// Adds the lists that follow puzzles before `next`, or else all that are left.
    pub(super) fn add_lists(&mut self, next: Option<PuzzleId>) {
        while let Some((_, leaf)) = self.lists.pop_front_if(|(last, _)| next.is_none_or(|next| *last < next))
        {
            self.push(Owner::Teacher, leaf);
        }
    }
}
