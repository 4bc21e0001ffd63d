//! Some parts of a plan, which share their cards.

use std::collections::HashSet;

use crate::figure::Cast;
use crate::plan::{DesignId, PartId, Plan, PlannedDesign, PlannedPuzzle};

#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) plan: &'a Plan,
    pub(super) parts: &'a [PartId],
}

impl<'a> Group<'a> {
    fn has(self, design: DesignId) -> bool {
        self.parts.contains(&self.plan.designs[design].part)
    }

    pub(super) fn designs(self) -> impl Iterator<Item = &'a PlannedDesign> + Clone {
        self.plan.designs.iter().filter(move |planned| self.parts.contains(&planned.part))
    }

    pub(super) fn puzzles(self) -> impl Iterator<Item = &'a PlannedPuzzle> {
        self.plan.puzzles.iter().filter(move |puzzle| self.has(puzzle.design))
    }

    /// Lists each design once with each cast that it has.
    pub(super) fn staged(self) -> Vec<(DesignId, Cast)> {
        let mut seen = HashSet::new();
        let pairs = self.puzzles().map(|puzzle| (puzzle.design, self.plan.cast_on(puzzle.first_sheet)));
        pairs.filter(|&pair| seen.insert(pair)).collect()
    }
}
