//! Fits the job's cards to its paper, and judges whether the corridors come out wide enough.

use std::sync::Arc;

use index_vec::IndexVec;

use super::{large_print, texts};
use crate::context::Context;
use crate::error::Result;
use crate::figure::Scene;
use crate::geom::MM;
use crate::kinds::CardRoom;
use crate::page::corridors::{NARROWEST, NARROWEST_ON_KEY, too_fine};
use crate::page::{Cards, KeyMarks, LARGE_PRINT, Setup, Side, Texts};
use crate::plan::{DesignId, PartId, Plan};
use crate::request::Request;
use crate::spec::Keys;
use crate::spec::value::PerPage;
use crate::warning::{Shortfall, WarningKind};

/// A maze that is this many times as wide as it is tall would gain from sideways paper.
const CROSSWISE: f64 = 1.3;

pub(super) struct Fit<'a> {
    /// This is the request's setup, but it may have fewer keys to a page.
    pub(super) setup: Setup,
    pub(super) texts: Texts<'a>,
    pub(super) marks: IndexVec<PartId, KeyMarks>,
    pub(super) cards: Option<Arc<Cards>>,
    corridors: Vec<Corridor>,
    /// Large print has left a corridor with only this share of its usual width.
    shrunk_to: Option<f64>,
}

/// How wide the corridors of one design are, in one of its scenes.
struct Corridor {
    design: DesignId,
    room: CardRoom,
    width: f64,
}

impl Corridor {
    /// Gives the width that large print must keep. A field of labels needs only its large type.
    fn enough(&self) -> f64 {
        if self.room.tiling.is_some() { self.width } else { self.width.min(LARGE_PRINT) }
    }
}

impl<'a> Fit<'a> {
    /// Dropping a name changes the largest maze and the longest code, so the cards are then fitted anew.
    pub(super) fn of_plan(request: &'a Request, plan: &mut Plan, context: &Context) -> Result<Self> {
        let mut fit = Self::best(request, plan)?;
        let too_fine: Vec<DesignId> = fit.too_fine().map(|corridor| corridor.design).collect();
        if plan.drop_names(&too_fine, request, context)? {
            fit = Self::best(request, plan)?;
        }
        plan.report_designs(context);
        fit.judge(request, plan, context).map(|()| fit)
    }

    /// In large print, takes the fullest page whose mazes are as large as usual, or else the one that comes nearest.
    fn best(request: &'a Request, plan: &Plan) -> Result<Self> {
        if !request.setup.large_print {
            return Self::new(request, &request.setup, plan);
        }
        let usual = Self::new(request, &Setup { large_print: false, ..request.setup.clone() }, plan)?;
        let mut best: Option<Result<Self>> = None;
        for setup in large_print::setups(request, plan) {
            let fit = Self::new(request, &setup, plan).map(|fit| {
                let shares =
                    fit.corridors.iter().zip(&usual.corridors).map(|(own, usual)| own.width / usual.enough());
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

    fn new(request: &'a Request, setup: &Setup, plan: &Plan) -> Result<Self> {
        let staged = plan.designs_with_scenes();
        let (texts, marks) = (texts::gather(request, plan, &staged)?, marks_of_parts(plan));
        let Some(cards) = legible_cards(setup, &texts, &marks.raw, plan, &staged).transpose()? else {
            return Ok(Self {
                setup: setup.clone(),
                texts,
                marks,
                cards: None,
                corridors: Vec::new(),
                shrunk_to: None,
            });
        };
        let side = if request.binding.keys == Keys::Only { Side::Key } else { Side::Sheet };
        let corridors = corridors(&cards, side, plan, &staged)?;
        Ok(Self {
            setup: cards.setup.clone(),
            texts,
            marks,
            cards: Some(Arc::new(cards)),
            corridors,
            shrunk_to: None,
        })
    }

    fn too_fine(&self) -> impl Iterator<Item = &Corridor> {
        self.corridors.iter().filter(|corridor| corridor.width < NARROWEST)
    }

    /// Refuses what cannot be printed, and warns of what is printed smaller than was asked.
    fn judge(&self, request: &Request, plan: &Plan, context: &Context) -> Result<()> {
        let is_printed = request.constraints(context).is_printed;
        if let Some(corridor) = self.too_fine().find(|corridor| is_printed || corridor.width <= 0.0) {
            let error = too_fine(corridor.room.tiling, corridor.width, &self.setup);
            let part = plan.designs[corridor.design].part.index();
            return Err(if error.code() == "no_room" { error } else { request.blame_part(part, error) });
        }
        let (asked, given) = (request.setup.keys_per_page, self.setup.keys_per_page);
        if given < asked {
            let message =
                format!("{asked} keys to a page would be too small to read, so they go {given} to a page");
            context.warn(WarningKind::KeysReduced, "keys_per_page", message);
        }
        if let Some(share) = self.shrunk_to.filter(|_| request.binding.keys != Keys::Only) {
            let fewer = if self.setup.per_page > 1 { "fewer to a page or " } else { "" };
            let percent = ((1.0 - share) * 100.0).ceil();
            let message = format!(
                "large type takes room from the maze, which is {percent}% smaller; use {fewer}larger paper"
            );
            context.warn(WarningKind::SmallCorridor, "large_print", message);
        }
        let least = if self.setup.large_print { large_print::COMFORTABLE } else { 0.0 };
        let narrow =
            self.corridors.iter().filter(|corridor| corridor.width < corridor.room.comfortable.max(least));
        let narrow = narrow.min_by(|a, b| a.width.total_cmp(&b.width));
        if let Some(corridor) = narrow.filter(|_| request.binding.keys != Keys::Only) {
            let preset = plan.designs[corridor.design].design.preset.as_deref().unwrap_or_default();
            let preset = if corridor.width < least { "large print" } else { preset };
            let shortfall =
                Shortfall::new(WarningKind::SmallCorridor, "preset", self.advice(corridor, preset), 0);
            context.fall_short(shortfall.of_pupil(plan.pupil_with(corridor.design)));
        }
        Ok(())
    }

    fn advice(&self, corridor: &Corridor, preset: &str) -> String {
        let Setup { page, per_page, .. } = self.setup;
        let cure = if per_page > 1 {
            "fewer to a page or "
        } else if corridor.room.footprint.bounds.aspect_ratio_width() > CROSSWISE && page.width < page.height
        {
            "landscape or "
        } else {
            ""
        };
        if corridor.room.tiling.is_none() {
            return format!(
                "the labels are of {:.0} points, which is small for {preset}; use {cure}larger paper",
                corridor.width.floor()
            );
        }
        let width = corridor.width / MM;
        format!("the corridors are {width:.1} mm wide, which is narrow for {preset}; use {cure}larger paper")
    }
}

/// Each part has one legend, which must be true of all its keys. Rings are explained throughout a job or not at
/// all, so that the hints of different parts can share a page.
fn marks_of_parts(plan: &Plan) -> IndexVec<PartId, KeyMarks> {
    let may_have_rings = plan.designs.iter().any(|planned| planned.design.needs.marks.may_have_rings);
    let of_part = |part: PartId| {
        let marks = || {
            plan.designs
                .iter()
                .filter(|planned| planned.part == part)
                .map(|planned| planned.design.needs.marks)
        };
        KeyMarks {
            is_par_route: marks().all(|marks| marks.is_par_route),
            may_have_rings,
            explanation: marks().find_map(|marks| marks.explanation),
            explains_itself: marks().all(|marks| marks.explains_itself),
        }
    };
    plan.parts.indices().map(of_part).collect()
}

fn corridors(cards: &Cards, side: Side, plan: &Plan, staged: &[(DesignId, Scene)]) -> Result<Vec<Corridor>> {
    let measure = |&(design, scene): &(DesignId, Scene)| {
        let room = plan.designs[design].design.needs.card?;
        Some(cards.placement(side, room.footprint, scene, 0).map(|placement| Corridor {
            design,
            room,
            width: placement.scale,
        }))
    };
    staged.iter().filter_map(measure).collect()
}

/// Plans the cards with as many keys to a page as stay legible. Gives `None` if no design goes on a card.
fn legible_cards(
    setup: &Setup,
    texts: &Texts<'_>,
    marks: &[KeyMarks],
    plan: &Plan,
    staged: &[(DesignId, Scene)],
) -> Option<Result<Cards>> {
    let footprints = plan.designs.iter().filter_map(|planned| Some(planned.design.needs.card?.footprint));
    let largest = footprints.max_by(|a, b| a.bounds.area().total_cmp(&b.bounds.area()))?;
    let with_keys =
        |keys_per_page| Cards::new(Setup { keys_per_page, ..setup.clone() }, texts, largest, marks);
    let is_legible = |cards: &Cards| {
        corridors(cards, Side::Key, plan, staged)
            .is_ok_and(|all| all.iter().all(|corridor| corridor.width >= NARROWEST_ON_KEY))
    };
    let several = PerPage::ALL.into_iter().rev().filter(|keys| (2..=setup.keys_per_page).contains(keys));
    let legible = several.filter_map(|keys| with_keys(keys).ok()).find(is_legible);
    Some(legible.map_or_else(|| with_keys(1), Ok))
}
