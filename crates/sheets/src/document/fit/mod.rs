//! Fits the job's cards to its paper.

mod groups;
mod judge;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use index_vec::IndexVec;
use mazepress_base::error::Result;

use super::group::Group;
use super::{large_print, texts};
use crate::figure::{Cast, Footprint, KeyStyle};
use crate::kinds::{CardRoom, Unit};
use crate::page::corridors::{NARROWEST, NARROWEST_ON_KEY};
use crate::page::{Cards, KeyMarks, LARGE_PRINT, Setup, Side, Texts};
use crate::plan::{DesignId, PartId, Plan};
use crate::request::Request;
use crate::spec::Keys;
use crate::spec::value::PerPage;

/// A name is dropped a little before it is too fine, so that it also fits beside any other legend.
const NAME_CAUTION: f64 = 1.03;

pub(super) struct Fit<'a> {
    /// This is the request's setup, but it may have fewer keys to a page.
    pub(super) setup: Setup,
    pub(super) parts: Vec<PartId>,
    pub(super) texts: Texts<'a>,
    pub(super) cards: Option<Arc<Cards>>,
    /// These are measured on the sheets, unless only keys are printed.
    corridors: Vec<Corridor>,
    /// Large print has left a corridor with only this share of its usual width.
    shrunk_to: Option<f64>,
}

/// How wide the corridors of one design are, with one pair of pictures.
struct Corridor {
    design: DesignId,
    room: CardRoom,
    width: f64,
}

impl Corridor {
    /// Gives the width that a key needs for its text. A hint has only the text that its sheet has.
    fn least_on_key(&self, setup: &Setup) -> f64 {
        self.room.legible[usize::from(setup.key_style != KeyStyle::Hint)]
    }

    /// Gives the width that large print must keep. A field of labels needs only its large type.
    fn enough(&self) -> f64 {
        if self.room.unit == Unit::Em { self.width.min(LARGE_PRINT) } else { self.width }
    }
}

impl<'a> Fit<'a> {
    fn of_group(request: &'a Request, asked: &Setup, group: Group<'_>) -> Result<Self> {
        let side = if request.binding.keys == Keys::Only { Side::Key } else { Side::Sheet };
        let mut fit = Self::best(request, asked, group, side);
        // Keys alone can still be printed where their sheets would not fit so many to a page.
        if side == Side::Key && asked.per_page > 1 && fit.is_err() {
            fit = Self::best(request, &Setup { per_page: 1, ..asked.clone() }, group, side);
        }
        fit
    }

    /// Nothing that is asked of the keys plays a part in this, so a key is always that of its sheet.
    fn too_fine_for_names(request: &'a Request, asked: &Setup, group: Group<'_>) -> Vec<DesignId> {
        let setup = Setup { keys_per_page: 1, key_style: KeyStyle::Hint, ..asked.clone() };
        let corridors =
            Self::best(request, &setup, group, Side::Sheet).map(|fit| fit.corridors).unwrap_or_default();
        corridors
            .iter()
            .filter(|corridor| corridor.width < NARROWEST.max(corridor.room.legible[0]) * NAME_CAUTION)
            .map(|corridor| corridor.design)
            .collect()
    }

    /// In large print, takes the fullest page whose mazes are as large as usual, or else the one that comes nearest.
    fn best(request: &'a Request, asked: &Setup, group: Group<'_>, side: Side) -> Result<Self> {
        if !asked.large_print {
            return Self::new(request, asked, group, side);
        }
        let usual = Self::new(request, &Setup { large_print: false, ..asked.clone() }, group, side)?;
        let mut best: Option<Result<Self>> = None;
        for setup in large_print::setups(request, asked, group) {
            let fit = Self::new(request, &setup, group, side).map(|fit| {
                let shares = fit
                    .corridors
                    .iter()
                    .zip(&usual.corridors)
                    .map(|(corridor, usual)| corridor.width / usual.enough());
                Self { shrunk_to: shares.filter(|&share| share < 1.0).min_by(f64::total_cmp), ..fit }
            });
            let share = |fit: &Result<Self>| fit.as_ref().map_or(-1.0, |fit| fit.shrunk_to.unwrap_or(1.0));
            if share(&fit) == 1.0 {
                return fit;
            }
            best = best.filter(|best| share(best) >= share(&fit)).or(Some(fit));
        }
        best.unwrap_or(Ok(usual))
    }

    fn new(request: &'a Request, setup: &Setup, group: Group<'_>, side: Side) -> Result<Self> {
        let (staged, marks) = (group.staged(), marks_of_designs(group.plan));
        let texts = texts::gather(request, setup, group, &staged)?;
        let distinct =
            Vec::from_iter(staged.iter().map(|&(design, _)| marks[design]).collect::<HashSet<_>>());
        let cards = legible_cards(setup, &texts, &distinct, group, &staged).transpose()?;
        Ok(Self {
            setup: cards.as_ref().map_or(setup, |cards| &cards.setup).clone(),
            parts: group.parts.into(),
            texts,
            corridors: cards
                .as_ref()
                .map_or(Ok(Vec::new()), |cards| corridors(cards, side, group.plan, &staged))?,
            cards: cards.map(Arc::new),
            shrunk_to: None,
        })
    }
}

/// A part's ordinary keys have one legend, which must be true of them all, and a method's keys have their own. Rings are
/// explained throughout a job or not at all, so that the hints of different parts can share a page.
pub(super) fn marks_of_designs(plan: &Plan) -> IndexVec<DesignId, KeyMarks> {
    let may_have_rings = plan.designs.iter().any(|planned| planned.design.needs.marks.may_have_rings);
    let mut shared: HashMap<(PartId, Option<&str>), KeyMarks> = HashMap::new();
    for planned in &plan.designs {
        let needed = planned.design.needs.marks;
        let marks =
            shared.entry((planned.part, needed.explanation)).or_insert(KeyMarks { may_have_rings, ..needed });
        marks.is_par_route &= needed.is_par_route;
        marks.explains_itself &= needed.explains_itself;
    }
    plan.designs
        .iter()
        .map(|planned| shared[&(planned.part, planned.design.needs.marks.explanation)])
        .collect()
}

fn corridors(cards: &Cards, side: Side, plan: &Plan, staged: &[(DesignId, Cast)]) -> Result<Vec<Corridor>> {
    let measure = |&(design, cast): &(DesignId, Cast)| {
        let needs = plan.designs[design].design.needs;
        let room = needs.card.filter(|_| side == Side::Sheet || plan.has_own_keys(design))?;
        Some(cards.placement(side, room.footprint, cast, 0).map(|placement| Corridor {
            design,
            room,
            width: room.corridor(placement.scale),
        }))
    };
    staged.iter().filter_map(measure).collect()
}

/// Plans the cards with as many keys to a page as stay legible. Gives `None` if no design goes on a card.
fn legible_cards(
    setup: &Setup,
    texts: &Texts<'_>,
    marks: &[KeyMarks],
    group: Group<'_>,
    staged: &[(DesignId, Cast)],
) -> Option<Result<Cards>> {
    let plan = group.plan;
    // A page must come out the same whichever of the words that have a leader are printed with it.
    let leading = group.designs().filter(|planned| planned.leader.is_none());
    let staged: &[_] =
        &staged.iter().copied().filter(|entry| plan.designs[entry.0].leader.is_none()).collect::<Vec<_>>();
    let footprints = leading.filter_map(|planned| Some(planned.design.needs.card?.footprint));
    let largest = footprints.clone().max_by(|a, b| a.bounds.area().total_cmp(&b.bounds.area()))?;
    // One pupil whose name could not be shaped must not take the width of the page from the others.
    let largest = Footprint { is_word: footprints.into_iter().any(|footprint| footprint.is_word), ..largest };
    let with_keys =
        |keys_per_page| Cards::new(Setup { keys_per_page, ..setup.clone() }, texts, largest, marks);
    let is_legible = |cards: &Cards| {
        corridors(cards, Side::Key, plan, staged).is_ok_and(|all| {
            all.iter().all(|corridor| corridor.width >= corridor.least_on_key(setup).max(NARROWEST_ON_KEY))
        })
    };
    let several = PerPage::ALL.into_iter().rev().filter(|keys| (2..=setup.keys_per_page).contains(keys));
    let legible = several.filter_map(|keys| with_keys(keys).ok()).find(is_legible);
    Some(legible.map_or_else(|| with_keys(1), Ok))
}
