//! Gives each pupil the sheets of each part, pupil by pupil or round by round.

use std::collections::{BTreeSet, HashMap, HashSet};

use mazepress_base::error::Result;
use mazepress_base::hash::StableHash;
use mazepress_base::meter;
use mazepress_mazes::difficulty::SEED_SPAN;
use mazepress_mazes::frozen::skill::LOTS;

use super::dealer::{Dealer, Dealt, DesignKey};
use super::rise::{Ladder, levels};
use super::settle::Unprinted;
use super::timetable::timetable;
use super::{PartId, PupilId, stand_ins};
use crate::context::{Context, Settings};
use crate::kinds::{CodeInputs, Order, Seed, Shown, Turn, Variant};
use crate::messages::JobError;
use crate::request::{Request, Subject};
use crate::spec::{OptionId, Preset, Pupil};

/// Each round moves a lot on by this much. It shares no factor with `LOTS`, so none comes twice before all have come.
const LOT_STEP: u32 = 7;

/// A pupil who is being dealt to.
#[derive(Clone, Copy)]
struct Recipient<'a> {
    id: PupilId,
    pupil: &'a Pupil,
    /// This counts the pupils of the same name who come before them, and must get other puzzles.
    namesakes: u32,
    /// It comes from their name, unless the pupil before them has that one. So a change to the list seldom changes it.
    lot: u32,
}

/// One sheet that is about to be dealt.
#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    recipient: Option<Recipient<'a>>,
    pub(super) part: PartId,
    /// These count the recipient's earlier sheets in the part, and in the whole job.
    pub(super) copy: u32,
    pub(super) earlier: u32,
}

/// Lists the sheets that every recipient gets.
fn hands(request: &Request) -> Vec<Hand<'_>> {
    let of_round = |(earlier, (part, copy)): (u32, (PartId, u32))| {
        let copies = if request.is_copies(part.index()) { request.parts[part.index()].count } else { 1 };
        std::iter::repeat_n(Hand { recipient: None, part, copy, earlier }, copies as usize)
    };
    (0..).zip(timetable(request)).flat_map(of_round).collect()
}

/// Lists the pupils. A job with none deals once, to nobody.
fn recipients(request: &Request) -> Vec<Option<Recipient<'_>>> {
    if request.pupils.is_empty() {
        return vec![None];
    }
    let (mut seen, follows_levels) = (HashMap::new(), request.follows_levels());
    let (mut recipients, mut lot) = (Vec::with_capacity(request.pupils.len()), LOTS);
    let has_ids = request.pupils.iter().any(|pupil| pupil.id().is_some());
    for (index, pupil) in request.pupils.iter().enumerate() {
        // Namesakes are counted within a level, so that the order of the list cannot matter. Where ids tell them apart,
        // it is their levels that must not.
        let level = pupil.preset.as_ref().filter(|_| follows_levels && !has_ids).unwrap_or(&request.preset);
        let namesakes = *seen.entry((&pupil.name, &level.name)).and_modify(|count| *count += 1).or_insert(0);
        let drawn =
            StableHash::of(request.seed.as_deref().unwrap_or_default()).text(&pupil.name).number(namesakes);
        let drawn = (drawn.finish() % u64::from(LOTS)) as u32;
        lot = if drawn == lot { (drawn + 1) % LOTS } else { drawn };
        recipients.push(Some(Recipient { id: PupilId::new(index), pupil, namesakes, lot }));
    }
    recipients
}

impl Dealer<'_> {
    pub(super) fn deal(&mut self) -> Result<()> {
        let request = self.request;
        let each: u64 = request.parts.iter().map(|part| u64::from(part.count)).sum();
        self.admit_sheets(
            each * request.pupils.len().max(1) as u64,
            if each == 1 { OptionId::Pupils } else { OptionId::Count },
        )?;
        let (recipients, hands) = (recipients(request), hands(request));
        self.skip_numbers(if request.is_copies(0) { each as usize } else { recipients.len() })?;
        recipients.iter().try_for_each(|&recipient| self.share_out_pictures(recipient))?;
        self.leaders = stand_ins::leaders(request, &self.variants(&recipients, &hands)?);
        // Words are hashed once for their part, and not for each pupil.
        let mut options: HashMap<PartId, CodeInputs> = HashMap::new();
        for index in 0..recipients.len() * hands.len() {
            let (recipient, hand) = match request.binding.is_by_round {
                true => (recipients[index % recipients.len()], hands[index / recipients.len()]),
                false => (recipients[index / hands.len()], hands[index % hands.len()]),
            };
            let hand = Hand { recipient, ..hand };
            let dealt = match &request.parts[hand.part.index()].subject {
                Subject::New(order) => self.deal_new(hand, order.as_ref()),
                Subject::Codes(reprint) => {
                    let inputs = options
                        .remove(&hand.part)
                        .map_or_else(|| reprint.options.with_pupils(&request.pupils), Ok);
                    inputs.and_then(|inputs| {
                        self.deal_code(hand, reprint, options.entry(hand.part).or_insert(inputs))
                    })
                }
            };
            let dealt = dealt.map_err(|error| request.blame_part(hand.part.index(), error))?;
            self.add_sheet(recipient.map(|recipient| recipient.id), dealt);
        }
        self.add_earlier_rounds(&recipients)
    }

    /// Notes, for each part of a pack, the pictures of the parts that choose before it.
    fn share_out_pictures(&mut self, recipient: Option<Recipient<'_>>) -> Result<()> {
        let (request, mut shown) = (self.request, Shown::default());
        let mut parts: Vec<usize> = (0..request.parts.len()).collect();
        parts.sort_by_key(|&part| request.parts[part].choice_of_pictures);
        for pair in parts.windows(2) {
            if let Subject::New(order) = &request.parts[pair[0]].subject {
                meter::check_in();
                let hand = Hand { recipient, part: PartId::new(pair[0]), copy: 0, earlier: 0 };
                for place in
                    (request.term.calendar.earlier_rounds..request.rounds_of(pair[0])).take(Shown::MOST)
                {
                    let dealt = self.puzzle_at(hand, place, order.as_ref());
                    let (Variant { shaping, .. }, _) =
                        dealt.map_err(|error| request.blame_part(pair[0], error))?;
                    shown.add(shaping.outline, shaping.story);
                }
            }
            self.shown.insert((recipient.map(|recipient| recipient.id), PartId::new(pair[1])), shown);
        }
        Ok(())
    }

    /// Lists what is to be designed, so that too much is refused before any of it is begun.
    fn variants(
        &self,
        recipients: &[Option<Recipient<'_>>],
        hands: &[Hand<'_>],
    ) -> Result<HashSet<(PartId, Variant)>> {
        let (request, mut variants) = (self.request, HashSet::new());
        for hand in
            recipients.iter().flat_map(|&recipient| hands.iter().map(move |hand| Hand { recipient, ..*hand }))
        {
            let Subject::New(order) = &request.parts[hand.part.index()].subject else { continue };
            let blame = |error| request.blame_part(hand.part.index(), error);
            meter::check_in();
            let (variant, _) = self
                .puzzle_at(hand, request.term.calendar.earlier_rounds + hand.copy, order.as_ref())
                .map_err(blame)?;
            if variants.insert((hand.part, variant.clone())) {
                self.admit_design(variants.len() - 1, &DesignKey::Variant(variant)).map_err(blame)?;
            }
        }
        Ok(variants)
    }

    fn is_shared(&self, order: &dyn Order) -> bool {
        self.request.shares_puzzles || !order.treatment().uses_seed
    }

    /// Says what the puzzle at one place in a recipient's run is, which depends on how long the run is only if it climbs.
    fn puzzle_at(&self, hand: Hand<'_>, place: u32, order: &dyn Order) -> Result<(Variant, Seed)> {
        let (Hand { recipient, part, .. }, request) = (hand, self.request);
        let pupil = recipient.map(|recipient| recipient.pupil);
        let own_preset =
            pupil.and_then(|pupil| pupil.preset.as_ref()).filter(|_| order.treatment().follows_levels);
        let (preset, top) = &levels(request, &request.parts[part.index()], own_preset);
        let (own_seed, class_seed) =
            (self.first_seed(part, preset, recipient), self.seed_of_part(part).finish() as u32);
        let seated = recipient.filter(|_| !self.is_shared(order));
        let (seat, seats) = seated.map_or((0, 1), |recipient| (recipient.id.index(), request.pupils.len()));
        let rounds = request.rounds_of(part.index());
        // A warning about a sheet that is not printed would tell of another child.
        let is_printed = recipient.is_none_or(|recipient| request.term.wants(recipient.id.index()));
        let unheard = (!is_printed).then(|| Context::new(&Settings::new()));
        let context = unheard.as_ref().unwrap_or(self.context);
        let preset = match top {
            Some(top) => Ladder::new(preset, top, own_preset.is_some(), context)?.step(place, rounds),
            None => preset.clone(),
        };
        let shown =
            self.shown.get(&(recipient.map(|recipient| recipient.id), part)).copied().unwrap_or_default();
        let turn =
            Turn { pupil, preset: &preset, round: place, rounds, seat, seats, own_seed, class_seed, shown };
        let variant = Variant { shaping: order.shaping(&turn, context)?, preset };
        let lot = (seated.map_or(0, |recipient| recipient.lot) + class_seed % LOTS + place % LOTS * LOT_STEP)
            % LOTS;
        Ok((variant, order.seed(own_seed.wrapping_add(place * SEED_SPAN), place)?.with_lot(lot)))
    }

    fn deal_new(&mut self, hand: Hand<'_>, order: &dyn Order) -> Result<Dealt> {
        let place = self.request.term.calendar.earlier_rounds + hand.copy;
        let (variant, seed) = self.puzzle_at(hand, place, order)?;
        let design = self.design_of_variant(hand.part, &variant, order)?;
        Ok(Dealt { design, seed, place, earlier: hand.earlier, is_shared: self.is_shared(order) })
    }

    /// Small mazes are so few that a later round could repeat an earlier one, so those are found again as unprinted puzzles.
    fn add_earlier_rounds(&mut self, recipients: &[Option<Recipient<'_>>]) -> Result<()> {
        let (request, mut shared) = (self.request, HashSet::new());
        let at_risk = self
            .plan
            .designs
            .iter()
            .filter(|planned| planned.design.needs.chooses_early || planned.is_stand_in);
        let parts: BTreeSet<PartId> = at_risk.map(|planned| planned.part).collect();
        let unprinted =
            u64::from(request.term.calendar.earlier_rounds) * (recipients.len() * parts.len()) as u64;
        self.admit_sheets(unprinted, OptionId::First)
            .map_err(|_| JobError::TooManyEarlierRounds.at(OptionId::First))?;
        for part in parts {
            let Subject::New(order) = &request.parts[part.index()].subject else { continue };
            for (place, &recipient) in (0..request.term.calendar.earlier_rounds)
                .flat_map(|place| recipients.iter().map(move |someone| (place, someone)))
            {
                meter::check_in();
                let (variant, seed) =
                    self.puzzle_at(Hand { recipient, part, copy: 0, earlier: 0 }, place, order.as_ref())?;
                let Some(design) = self.known_design(part, DesignKey::Variant(variant)) else { continue };
                let owner = recipient.filter(|_| !request.shares_puzzles).map(|recipient| recipient.id);
                if owner.is_some() || shared.insert((design, place)) {
                    self.plan.unprinted.push(Unprinted { design, seed, place, owner });
                }
            }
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
