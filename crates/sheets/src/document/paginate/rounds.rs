//! What is special to printing round by round.

use std::ops::Range;

use super::Contents;
use crate::context::Context;
use crate::kinds::Extent;
use crate::messages::PageWarning;
use crate::plan::{PuzzleId, each};
use crate::request::Binding;
use crate::spec::{Keys, OptionId};

impl Contents<'_> {
    /// Cuts a page of keys short, so that several rounds share it only if each of them is whole.
    pub(super) fn whole_rounds(&self, keys: Range<PuzzleId>) -> Range<PuzzleId> {
        let plan = self.plan;
        let round = |index: usize| Some(plan.sheets[plan.puzzles.raw.get(index)?.first_sheet].round);
        let begins_round = |id: &PuzzleId| id.index() == 0 || round(id.index() - 1) != round(id.index());
        let mut breaks = each(&(keys.start + 1..keys.end + 1)).filter(begins_round);
        let end = if begins_round(&keys.start) { breaks.last() } else { breaks.next() };
        keys.start..end.unwrap_or(keys.end)
    }
}

/// Says so if a class's cards would take fewer pages round by round.
pub(in crate::document) fn warn_of_spare_paper(contents: &Contents<'_>, binding: Binding, context: &Context) {
    if binding.is_by_round || binding.booklet || binding.per_page == 1 || binding.keys == Keys::Only {
        return;
    }
    let cards = || contents.plan.sheets.iter().filter(|sheet| contents.extent(sheet.puzzle) == Extent::Card);
    let pages = |mut piles: Vec<(usize, usize)>| -> usize {
        piles.sort_unstable();
        piles.chunk_by(PartialEq::eq).map(|pile| pile.len().div_ceil(binding.per_page as usize)).sum()
    };
    let by_pupil =
        pages(cards().filter_map(|sheet| Some((sheet.part.index(), sheet.pupil?.index()))).collect());
    let by_round = pages(cards().map(|sheet| (sheet.part.index(), sheet.round as usize)).collect());
    if by_round < by_pupil {
        context.warn(PageWarning::SparePaper { own: by_pupil, shared: by_round }.at(OptionId::Order));
    }
}
