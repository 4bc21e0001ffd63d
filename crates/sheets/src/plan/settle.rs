//! Chooses, before any output, the seeds of the puzzles that could come out alike. All the others can wait
//! until they are printed, in any order and on any thread.

use std::collections::{HashMap, HashSet};

use index_vec::{IndexVec, index_vec};
use mazepress_base::error::Result;
use mazepress_mazes::difficulty::SEED_SPAN;

use super::stand_ins::Figure;
use super::{DesignId, Plan, PupilId, PuzzleId};
use crate::context::Context;
use crate::kinds::{Choice, Seed, Taken};
use crate::request::Request;

/// This many first choices are searched for side by side.
const BATCH: usize = 256;

/// A puzzle of the same run that this job does not print. It still takes its turn, so that no other is the same as it.
pub(super) struct Unprinted {
    pub(super) design: DesignId,
    pub(super) seed: Seed,
    pub(super) place: u32,
    /// A puzzle that is shared has no owner.
    pub(super) owner: Option<PupilId>,
}

/// A puzzle whose seed is open, whether or not it is printed.
#[derive(Clone, Copy)]
struct Contender<'a> {
    puzzle: Option<PuzzleId>,
    design: DesignId,
    seed: &'a Seed,
    place: u32,
    owner: Option<PupilId>,
}

impl Plan {
    /// Only the `wanted` puzzles may be made afterwards.
    pub(crate) fn settle(&self, wanted: &[PuzzleId], request: &Request, context: &Context) -> Result<()> {
        self.check_codes(wanted, request, context)?;
        let figures: IndexVec<DesignId, Figure> =
            self.designs.iter().map(|planned| planned.figure()).collect();
        let wanted: HashSet<Figure> = self.figures_of(wanted.iter().copied());
        let open: Vec<Contender<'_>> =
            self.contenders().filter(|contender| wanted.contains(&figures[contender.design])).collect();
        let choose = |contender: &Contender<'_>, taken: &Taken| {
            self.designs[contender.design].design.kind.choose(contender.seed, taken, context)
        };
        let mut needed: IndexVec<DesignId, usize> = index_vec![0; self.designs.len()];
        let mut found = needed.clone();
        open.iter().for_each(|contender| needed[contender.design] += 1);
        let mut taken: HashMap<&Figure, Taken> = HashMap::new();
        for batch in self.at_risk(open).chunks(BATCH) {
            let first_choices =
                context.settings.map(batch, |contender| choose(contender, &Taken::default()))?;
            for (contender, first_choice) in batch.iter().zip(first_choices) {
                let blame = |error| request.blame_part(self.designs[contender.design].part.index(), error);
                let taken = taken.entry(&figures[contender.design]).or_default();
                (taken.needed, taken.found) = (needed[contender.design], found[contender.design]);
                let is_free = !taken.fingerprints.contains(&first_choice.fingerprint);
                let Choice { seed, fingerprint, verdict } =
                    if is_free { first_choice } else { choose(contender, taken).map_err(blame)? };
                taken.fingerprints.insert(fingerprint);
                found[contender.design] += 1;
                if let Some(id) = contender.puzzle {
                    contender.seed.settle(seed, verdict.map_err(blame)?);
                    self.report_puzzle(id, context);
                }
            }
        }
        Ok(())
    }

    fn check_codes(&self, wanted: &[PuzzleId], request: &Request, context: &Context) -> Result<()> {
        let coded = wanted.iter().map(|&id| &self.puzzles[id]).filter(|puzzle| puzzle.seed.is_of_a_code());
        let checked = context.settings.map(&Vec::from_iter(coded), |puzzle| {
            let planned = &self.designs[puzzle.design];
            let outcome = planned.design.kind.check_seed(puzzle.seed.value(), context);
            outcome.map_err(|error| request.blame_part(planned.part.index(), error))
        });
        checked.map(drop)
    }

    fn contenders(&self) -> impl Iterator<Item = Contender<'_>> {
        let printed = self.puzzles.iter_enumerated().map(|(id, planned)| Contender {
            puzzle: Some(id),
            design: planned.design,
            seed: &planned.seed,
            place: planned.place,
            owner: self.sheets[planned.first_sheet].pupil.filter(|_| planned.sheet_count == 1),
        });
        let unprinted = self.unprinted.iter().map(|&Unprinted { design, ref seed, place, owner }| {
            Contender { puzzle: None, design, seed, place, owner }
        });
        printed.chain(unprinted).filter(|contender| contender.seed.is_open())
    }

    /// Lists the puzzles whose kind asks for it, and those whose runs of seeds overlap.
    fn at_risk<'a>(&self, mut open: Vec<Contender<'a>>) -> Vec<Contender<'a>> {
        open.sort_by_key(|contender| contender.seed.first);
        // Seeds wrap round, so the last run may reach the first.
        let seed_at = |index: usize| open[index % open.len()].seed.first;
        let overlaps_next =
            |index: usize| open.len() > 1 && seed_at(index + 1).wrapping_sub(seed_at(index)) < SEED_SPAN;
        let is_at_risk = |&index: &usize| {
            self.designs[open[index].design].design.needs.chooses_early
                || overlaps_next(index)
                || overlaps_next(index + open.len() - 1)
        };
        let mut at_risk: Vec<Contender<'_>> =
            (0..open.len()).filter(is_at_risk).map(|index| open[index]).collect();
        // A larger count adds only to the end of this order, and the order of a class list plays no part in it.
        at_risk.sort_by_key(|contender| {
            (
                contender.place,
                contender.owner.map(|pupil| self.pupils[pupil.index()].name.as_str()),
                contender.seed.first,
            )
        });
        // An unprinted puzzle that comes after all that is printed can change nothing.
        at_risk.truncate(
            at_risk.iter().rposition(|contender| contender.puzzle.is_some()).map_or(0, |last| last + 1),
        );
        at_risk
    }
}
