//! Finds whether a card has room for working, or a key for its diagnosis.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::skill::Skill;
use mazepress_render::draw::SMALLEST_TYPE;

use super::labels::Set;
use super::{SkillDesign, diagnosis, is_of_english};
use crate::figure::{Cast, Footprint, KeyStyle, Placement};
use crate::page::{Cards, Side};

/// A key's check word takes this many ems.
pub(super) const KEY_WORD: f64 = 1.9;
/// The room for working is the first of these heights, in ems, that leaves the labels the points beside it.
const WORKING: [[f64; 2]; 5] = [[15.0, 15.0], [11.0, 13.5], [8.5, 12.0], [6.0, 12.0], [3.8, 12.0]];

/// A card has one of these only if it has the room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    /// It has this height in ems.
    Working(f64),
    Diagnosis,
}

impl SkillDesign {
    /// A key with no diagnosis keeps its sheet's room for working, so that it lies over the sheet.
    pub(super) fn placed(
        &self,
        cards: &Cards,
        side: Side,
        cast: Cast,
        slot: usize,
    ) -> Result<(Footprint, Placement, Option<Extra>)> {
        let (footprint, setup) = (self.footprint(), &cards.setup);
        let [on_sheet, on_key] = footprint.foot;
        let diagnoses = side == Side::Key
            && setup.key_style == KeyStyle::Fill
            && self.recipe.check.is_some()
            && !matches!(self.skill, Skill::Items(_));
        let table = diagnosis::ROW * f64::from(self.recipe.box_grid.length - 1) + KEY_WORD + 0.5;
        let diagnosis = diagnoses.then_some((Extra::Diagnosis, [on_sheet, table], SMALLEST_TYPE + 0.5));
        let is_maths = match self.skill {
            Skill::Items(_) => self.lettering.sets.iter().any(Set::has_own_maths),
            _ => !is_of_english(&self.skill),
        };
        let working = WORKING.iter().filter(|_| self.is_for_teenagers() && is_maths && !cards.is_brief(side));
        let working = working.map(|&[height, least]| {
            (Extra::Working(height), [on_sheet + height, on_key], least.max(self.least_type))
        });
        for (extra, foot, least) in diagnosis.into_iter().chain(working).filter(|_| !setup.is_bare()) {
            let footprint = Footprint { foot, ..footprint };
            let placement = cards.placement(side, footprint, cast, slot)?;
            let (frame, em) = cards.foot(side, footprint, &placement);
            let is_wide_enough = extra != Extra::Diagnosis || frame.width() >= diagnosis::NARROWEST;
            if placement.scale >= least && frame.height() > foot[side as usize] * em - 0.01 && is_wide_enough
            {
                return Ok((footprint, placement, Some(extra)));
            }
        }
        Ok((footprint, cards.placement(side, footprint, cast, slot)?, None))
    }
}
