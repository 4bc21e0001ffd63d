//! A plan while it is being built, within the limits, with each design made only once.

use std::collections::HashMap;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;

use super::{DesignId, PartId, Plan, PlannedDesign, PlannedPuzzle, PupilId, PuzzleId, Sheet};
use crate::context::Context;
use crate::kinds::{CodeFamily, Constraints, Design, Order, Seed, Shaping, Shown, Variant};
use crate::messages::JobError;
use crate::request::Request;
use crate::spec::OptionId;

/// These cover all that a job holds from start to end, such as its pagination and a lesson's first pages.
const SHEET_BYTES: usize = 1 << 10;
pub(super) const DESIGN_BYTES: usize = 256 << 10;
/// A bundled outline's drawing is the process's own.
const OUTLINE_BYTES: usize = 48 << 10;

/// What decides a design, within its part.
#[derive(Clone, Eq, Hash, PartialEq)]
pub(super) enum DesignKey {
    Variant(Variant),
    Code(CodeFamily),
}

impl DesignKey {
    /// Gives the option that is to blame if there are too many designs.
    fn field(&self) -> &'static str {
        match self {
            Self::Variant(Variant { shaping: Shaping { word: Some(_), .. }, .. }) => "word",
            Self::Variant(Variant { shaping: Shaping { outline: Some(_), .. }, .. }) => "outline",
            Self::Variant(Variant { shaping: Shaping { skill: Some(_), .. }, .. }) => "skill",
            Self::Variant(Variant { shaping: Shaping { secret: Some(_), .. }, .. }) => "secret",
            Self::Variant(_) => "preset",
            Self::Code(_) => "codes",
        }
    }
}

/// The puzzle that a sheet is dealt.
pub(super) struct Dealt {
    pub(super) design: DesignId,
    pub(super) seed: Seed,
    pub(super) place: u32,
    /// This counts its pupil's earlier sheets in the job.
    pub(super) earlier: u32,
    /// Every sheet of a shared design has the same puzzle at the same place.
    pub(super) is_shared: bool,
}

pub(super) struct Dealer<'a> {
    pub(super) request: &'a Request,
    pub(super) context: &'a Context,
    pub(super) plan: Plan,
    designs: HashMap<(PartId, DesignKey), DesignId>,
    pub(super) leaders: HashMap<(PartId, Variant), Variant>,
    pub(super) shown: HashMap<(Option<PupilId>, PartId), Shown>,
    shared: HashMap<(DesignId, u32), PuzzleId>,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(request: &'a Request, context: &'a Context) -> Self {
        let plan = Plan { pupils: request.pupils.clone(), term: request.term.clone(), ..Plan::default() };
        Self {
            request,
            context,
            plan,
            designs: HashMap::new(),
            leaders: HashMap::new(),
            shown: HashMap::new(),
            shared: HashMap::new(),
        }
    }

    /// Refuses too many sheets, and reserves the memory for any other number.
    pub(super) fn admit_sheets(&mut self, sheets: u64, field: OptionId) -> Result<()> {
        let most = self.context.settings.limits.sheets;
        if sheets > most {
            return Err(JobError::TooManySheets { sheets, most }.at(field));
        }
        self.plan.memory.grow_by(sheets as usize * SHEET_BYTES);
        Ok(())
    }

    /// Has the sheets' numbers carry on from those of the earlier rounds.
    pub(super) fn skip_numbers(&mut self, sheets_of_a_round: usize) -> Result<()> {
        let skipped = u64::from(self.request.term.calendar.earlier_rounds) * sheets_of_a_round as u64;
        let too_late = || Error::from(JobError::PastTheLastNumber);
        self.plan.last_number = u32::try_from(skipped)
            .ok()
            .filter(|&skipped| skipped < 999_000_000)
            .ok_or_else(|| too_late().at(OptionId::First))?;
        Ok(())
    }

    pub(super) fn known_design(&self, part: PartId, key: DesignKey) -> Option<DesignId> {
        self.designs.get(&(part, key)).copied()
    }

    /// Finds the design of a key, and calls `make` only if it is new.
    pub(super) fn design(
        &mut self,
        part: PartId,
        key: DesignKey,
        make: impl FnOnce(&Constraints<'_>) -> Result<Design>,
    ) -> Result<DesignId> {
        let key = (part, key);
        if let Some(&known) = self.designs.get(&key) {
            return Ok(known);
        }
        self.admit_design(self.designs.len(), &key.1)?;
        meter::check_in();
        let design = make(&self.request.constraints(part.index(), self.context))?;
        let is_bundled = design.needs.outline.is_some() && design.needs.is_cut;
        self.plan.memory.grow_by(if is_bundled { OUTLINE_BYTES } else { DESIGN_BYTES });
        Ok(self.add_design(key, design, None))
    }

    /// Refuses a design that comes after too many others.
    pub(super) fn admit_design(&self, others: usize, key: &DesignKey) -> Result<()> {
        let most = self.context.settings.limits.designs;
        if others as u64 >= most {
            return Err(JobError::TooManyDesigns { most }.at(key.field()));
        }
        Ok(())
    }

    /// A variant that has a leader gets a stand-in.
    pub(super) fn design_of_variant(
        &mut self,
        part: PartId,
        variant: &Variant,
        order: &dyn Order,
    ) -> Result<DesignId> {
        let key = DesignKey::Variant(variant.clone());
        if let Some(leader) = self.leaders.remove(&(part, variant.clone())) {
            let leader = self.design_of_variant(part, &leader, order)?;
            if self.plan.designs[leader].is_a_word() {
                return Ok(self.add_design(
                    (part, key),
                    self.plan.designs[leader].design.clone(),
                    Some(leader),
                ));
            }
        }
        self.design(part, key, |constraints| order.design(variant, constraints))
    }

    fn add_design(&mut self, key: (PartId, DesignKey), design: Design, leader: Option<DesignId>) -> DesignId {
        let variant = match &key.1 {
            DesignKey::Variant(variant) => Some(variant.clone()),
            DesignKey::Code(_) => None,
        };
        let planned = PlannedDesign { design, part: key.0, variant, leader, is_stand_in: leader.is_some() };
        let id = self.plan.designs.push(planned);
        self.designs.insert(key, id);
        id
    }

    pub(super) fn add_sheet(
        &mut self,
        pupil: Option<PupilId>,
        Dealt { design, seed, place, earlier, is_shared }: Dealt,
    ) {
        let (puzzles, first_sheet) = (&mut self.plan.puzzles, self.plan.sheets.next_idx());
        let round = self.request.term.calendar.earlier_rounds + earlier + 1;
        let variety = round - 1 + pupil.filter(|_| !is_shared).map_or(0, PupilId::raw);
        let add =
            || puzzles.push(PlannedPuzzle { design, seed, place, variety, first_sheet, sheet_count: 0 });
        let puzzle = if is_shared { *self.shared.entry((design, place)).or_insert_with(add) } else { add() };
        self.plan.puzzles[puzzle].sheet_count += 1;
        (self.plan.last_number, self.plan.last_round) =
            (self.plan.last_number + 1, self.plan.last_round.max(round));
        let (part, number) = (self.plan.designs[design].part, self.plan.last_number);
        self.plan.sheets.push(Sheet { puzzle, pupil, part, number, round });
    }
}
