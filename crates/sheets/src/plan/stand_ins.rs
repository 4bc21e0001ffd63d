//! Fitting a word to a level costs more than drawing its page, so only the words that are printed are fitted. The
//! broadest of a class's words settles the page, and stands in for the others until they are wanted.

use std::collections::{HashMap, HashSet};

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_mazes::frozen::shape::Outline;

use super::dealer::DESIGN_BYTES;
use super::{DesignId, PartId, Plan, PlannedDesign, PuzzleId};
use crate::context::Context;
use crate::kinds::{Shaping, Variant};
use crate::request::{Request, Subject};

/// Puzzles of different figures are never alike, so each can be chosen with no regard to the others.
#[derive(Clone, Eq, Hash, PartialEq)]
pub(super) enum Figure {
    Word(String),
    Outline(Outline),
    Other,
}

impl PlannedDesign {
    pub(super) fn is_a_word(&self) -> bool {
        self.design.needs.card.is_some_and(|card| card.footprint.is_word)
    }

    pub(super) fn figure(&self) -> Figure {
        let word = self.variant.as_ref().and_then(|variant| variant.shaping.word.as_ref()?.text());
        match (word, self.design.needs.outline) {
            (Some(word), _) if self.is_a_word() => Figure::Word(word.to_lowercase()),
            (_, Some(outline)) if outline != Outline::Rectangle => Figure::Outline(outline),
            _ => Figure::Other,
        }
    }
}

/// Gives each variant that has a leader that leader. The order of the class plays no part in it.
pub(super) fn leaders(
    request: &Request,
    variants: &HashSet<(PartId, Variant)>,
) -> HashMap<(PartId, Variant), Variant> {
    let mut alike: HashMap<(PartId, Variant), Vec<&Variant>> = HashMap::new();
    for (part, variant) in variants.iter().filter(|(_, variant)| variant.shaping.word.is_some()) {
        let shaping = Shaping { word: None, ..variant.shaping.clone() };
        alike.entry((*part, Variant { shaping, ..variant.clone() })).or_default().push(variant);
    }
    let mut leaders = HashMap::new();
    for ((part, _), variants) in alike.into_iter().filter(|(_, variants)| variants.len() > 1) {
        let Subject::New(order) = &request.parts[part.index()].subject else { continue };
        let measured = variants.into_iter().inspect(|_| meter::check_in());
        let mut measured: Vec<(f64, &Variant)> =
            measured.filter_map(|variant| Some((order.breadth(variant)?, variant))).collect();
        measured.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.shaping.word.cmp(&b.1.shaping.word)));
        if let Some((_, leader)) = measured.pop() {
            leaders
                .extend(measured.into_iter().map(|(_, variant)| ((part, variant.clone()), leader.clone())));
        }
    }
    leaders
}

impl Plan {
    pub(super) fn figures_of(&self, puzzles: impl Iterator<Item = PuzzleId>) -> HashSet<Figure> {
        let designs: HashSet<DesignId> = puzzles.map(|puzzle| self.puzzles[puzzle].design).collect();
        designs.into_iter().map(|design| self.designs[design].figure()).collect()
    }

    /// Replaces the stand-ins of these puzzles, and of any that they must differ from. Gives whether there were any.
    pub(crate) fn design_for(
        &mut self,
        puzzles: &[PuzzleId],
        request: &Request,
        context: &Context,
    ) -> Result<bool> {
        let figures = self.figures_of(puzzles.iter().copied());
        let has_changed =
            self.replace_stand_ins(&|planned| figures.contains(&planned.figure()), request, context)?;
        // Any word may turn out to need a rectangle, which must not be the same as another sheet's.
        let needs_all = self.figures_of(puzzles.iter().copied()).contains(&Figure::Other);
        Ok(self.replace_stand_ins(&|_| needs_all, request, context)? || has_changed)
    }

    /// A leader that has lost its word can speak for no others. Gives whether any of these designs led some.
    pub(crate) fn depose(
        &mut self,
        leaders: &[DesignId],
        request: &Request,
        context: &Context,
    ) -> Result<bool> {
        let is_led = |planned: &PlannedDesign| planned.leader.is_some_and(|leader| leaders.contains(&leader));
        self.replace_stand_ins(&is_led, request, context)?;
        let led = self.designs.iter_mut().filter(|planned| is_led(planned));
        Ok(led.map(|planned| planned.leader = None).count() > 0)
    }

    fn replace_stand_ins(
        &mut self,
        is_wanted: &dyn Fn(&PlannedDesign) -> bool,
        request: &Request,
        context: &Context,
    ) -> Result<bool> {
        let mut has_changed = false;
        for planned in self.designs.iter_mut().filter(|planned| planned.is_stand_in && is_wanted(planned)) {
            let part = planned.part.index();
            if let (Some(variant), Subject::New(order)) = (&planned.variant, &request.parts[part].subject) {
                meter::check_in();
                self.memory.grow_by(DESIGN_BYTES);
                let design = order.design(variant, &request.constraints(part, context));
                planned.design = design.map_err(|error| request.blame_part(part, error))?;
                (planned.is_stand_in, has_changed) = (false, true);
            }
        }
        if has_changed {
            self.check_total_cells(context)?;
        }
        Ok(has_changed)
    }
}
