//! Chooses, before any output, the seeds of the puzzles that could come out alike. All the others can wait
//! until they are printed, in any order and on any thread.

use index_vec::{IndexVec, index_vec};

use super::{DesignId, Plan, PuzzleId};
use crate::context::Context;
use crate::difficulty::SEED_SPAN;
use crate::error::Result;
use crate::kinds::{Choice, Taken};
use crate::request::Request;

/// This many first choices are searched for side by side.
const BATCH: usize = 256;

impl Plan {
    pub(crate) fn settle(&self, request: &Request, context: &Context) -> Result<()> {
        let choose = |id: PuzzleId, taken: &Taken| {
            self.design_of(id).kind.choose(self.puzzles[id].seed.first, taken, context)
        };
        let mut needed: IndexVec<DesignId, usize> = index_vec![0; self.designs.len()];
        let mut found = needed.clone();
        self.puzzles.iter().for_each(|puzzle| needed[puzzle.design] += 1);
        let mut taken = Taken::default();
        for batch in self.at_risk().chunks(BATCH) {
            let first_choices = context.settings.map(batch, |&id| choose(id, &Taken::default()))?;
            for (&id, first_choice) in batch.iter().zip(first_choices) {
                let design = self.puzzles[id].design;
                let blame = |error| request.blame_part(self.designs[design].part.index(), error);
                (taken.needed, taken.found) = (needed[design], found[design]);
                let is_free = !taken.fingerprints.contains(&first_choice.fingerprint);
                let Choice { seed, fingerprint, verdict } =
                    if is_free { first_choice } else { choose(id, &taken).map_err(blame)? };
                taken.fingerprints.insert(fingerprint);
                found[design] += 1;
                self.puzzles[id].seed.settle(seed, verdict.map_err(blame)?);
                self.report_puzzle(id, context);
            }
        }
        Ok(())
    }

    /// Lists the puzzles whose kind asks for it, and those whose runs of seeds overlap.
    fn at_risk(&self) -> Vec<PuzzleId> {
        let mut open: Vec<PuzzleId> =
            self.puzzles.indices().filter(|&id| self.puzzles[id].seed.is_open()).collect();
        open.sort_by_key(|&id| self.puzzles[id].seed.first);
        // Seeds wrap round, so the last run may reach the first.
        let seed_at = |index: usize| self.puzzles[open[index % open.len()]].seed.first;
        let overlaps_next =
            |index: usize| open.len() > 1 && seed_at(index + 1).wrapping_sub(seed_at(index)) < SEED_SPAN;
        let is_at_risk = |&index: &usize| {
            self.design_of(open[index]).needs.chooses_early
                || overlaps_next(index)
                || overlaps_next(index + open.len() - 1)
        };
        let mut at_risk: Vec<PuzzleId> =
            (0..open.len()).filter(is_at_risk).map(|index| open[index]).collect();
        // A larger count adds only to the end of this order, and the order of a class list plays no part in it.
        at_risk.sort_by_key(|&id| {
            let puzzle = &self.puzzles[id];
            (
                puzzle.place,
                self.name_on(puzzle.first_sheet).filter(|_| puzzle.sheet_count == 1),
                puzzle.seed.first,
            )
        });
        at_risk
    }
}
