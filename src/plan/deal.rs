//! Gives each pupil, in turn, the sheets of each part.

use std::collections::HashMap;

use super::dealer::{Dealer, Dealt, DesignKey};
use super::{PartId, PupilId};
use crate::difficulty::SEED_SPAN;
use crate::error::Result;
use crate::frozen::rng::StableHash;
use crate::kinds::{AtHand, Order, Turn, Variant};
use crate::request::{Part, Request, Subject};
use crate::spec::{Preset, Pupil};

/// A pupil who is being dealt to.
#[derive(Clone, Copy)]
pub(super) struct Recipient<'a> {
    pub(super) id: PupilId,
    pupil: &'a Pupil,
    /// This counts the earlier pupils of the same name and level, who must get other puzzles.
    namesakes: u32,
}

/// Lists the pupils. A job with none deals once, to nobody.
fn recipients(request: &Request) -> Vec<Option<Recipient<'_>>> {
    if request.pupils.is_empty() {
        return vec![None];
    }
    let (mut seen, follows_levels) = (HashMap::new(), request.follows_levels());
    let mut recipients = Vec::with_capacity(request.pupils.len());
    for (index, pupil) in request.pupils.iter().enumerate() {
        // Namesakes are counted within a level, so that the order of the list cannot matter.
        let level = pupil.preset.as_ref().filter(|_| follows_levels).unwrap_or(&request.preset);
        let namesakes = *seen.entry((&pupil.name, &level.name)).and_modify(|count| *count += 1).or_insert(0);
        recipients.push(Some(Recipient { id: PupilId::new(index), pupil, namesakes }));
    }
    recipients
}

impl Dealer<'_> {
    pub(super) fn deal(&mut self) -> Result<()> {
        let request = self.request;
        let each: u64 = request.parts.iter().map(|part| u64::from(part.count)).sum();
        self.admit_sheets(
            each * request.pupils.len().max(1) as u64,
            if each == 1 { "pupils" } else { "count" },
        )?;
        // Words are hashed once for their part, and not for each pupil.
        let mut brought: HashMap<PartId, AtHand> = HashMap::new();
        for recipient in recipients(request) {
            for (id, part) in (0..).map(PartId::new).zip(&request.parts) {
                let dealt = match &part.subject {
                    Subject::New(order) => self.deal_new(id, part, order.as_ref(), recipient),
                    Subject::Codes(reprint) => {
                        let at_hand =
                            brought.remove(&id).map_or_else(|| reprint.brought.at_hand(&request.pupils), Ok);
                        at_hand.and_then(|at_hand| {
                            self.deal_codes(id, reprint, brought.entry(id).or_insert(at_hand), recipient)
                        })
                    }
                };
                dealt.map_err(|error| request.blame_part(id.index(), error))?;
            }
        }
        Ok(())
    }

    fn deal_new(
        &mut self,
        id: PartId,
        part: &Part,
        order: &dyn Order,
        recipient: Option<Recipient<'_>>,
    ) -> Result<()> {
        let (habits, pupil) = (order.habits(), recipient.map(|recipient| recipient.pupil));
        let own_preset = pupil.and_then(|pupil| pupil.preset.as_ref()).filter(|_| habits.follows_levels);
        let preset = own_preset.unwrap_or(&part.preset);
        let (own_seed, class_seed) =
            (self.first_seed(id, preset, recipient), self.seed_of_part(id).finish() as u32);
        let (is_shared, is_copies) = (
            self.request.shares_puzzles || !habits.uses_seed,
            self.request.shares_puzzles && pupil.is_none(),
        );
        let earlier = recipient
            .filter(|_| !is_shared)
            .map_or(0, |recipient| recipient.id.index() * part.count as usize);
        for copy in 0..part.count {
            let place = if is_copies { 0 } else { copy };
            let turn =
                Turn { pupil, preset, round: place, ordinal: earlier + place as usize, own_seed, class_seed };
            let variant = Variant { preset: preset.clone(), shaping: order.shaping(&turn, self.context)? };
            let design = self.design(id, DesignKey::Variant(variant.clone()), |constraints| {
                order.design(&variant, constraints)
            })?;
            let seed = order.seed(own_seed.wrapping_add(place * SEED_SPAN), place)?;
            self.add_sheet(recipient.map(|recipient| recipient.id), Dealt { design, seed, place, is_shared });
        }
        Ok(())
    }

    fn seed_of_part(&self, part: PartId) -> StableHash {
        StableHash::of(self.request.seed.as_deref().unwrap_or_default()).number(part.raw())
    }

    /// A pupil's seeds come from their name, and not from their place in the list.
    fn first_seed(&self, part: PartId, preset: &Preset, recipient: Option<Recipient<'_>>) -> u32 {
        let hash = self.seed_of_part(part).text(&preset.name);
        let owner = recipient.filter(|_| !self.request.shares_puzzles);
        owner.map_or(hash, |owner| hash.text(&owner.pupil.name).number(owner.namesakes)).finish() as u32
    }
}
