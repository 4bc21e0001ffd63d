//! Judges whether the corridors and their text come out large enough.

use mazepress_base::error::Result;
use mazepress_base::geom::MM;
use mazepress_base::warning::WarningKind;

use super::{Corridor, Fit, corridors};
use crate::context::{Context, Shortfall};
use crate::document::large_print;
use crate::page::corridors::{NARROWEST, too_fine};
use crate::page::{Setup, Side};
use crate::plan::Plan;
use crate::request::Request;
use crate::spec::{Keys, OptionId};

/// A maze that is this many times as wide as it is tall would gain from sideways paper.
const CROSSWISE: f64 = 1.3;

impl Fit<'_> {
    /// Refuses what cannot be printed, and warns of what is printed smaller than was asked.
    pub(super) fn judge(&self, request: &Request, plan: &Plan, context: &Context) -> Result<()> {
        let is_printed = request.constraints(context).is_printed;
        if let Some(corridor) = self
            .corridors
            .iter()
            .find(|corridor| corridor.width < if is_printed { NARROWEST } else { f64::MIN_POSITIVE })
        {
            let error = too_fine(corridor.room.tiling, corridor.width, &self.setup);
            let part = plan.designs[corridor.design].part.index();
            return Err(if error.code() == "no_room" { error } else { request.blame_part(part, error) });
        }
        if is_printed {
            self.judge_text(request, plan, context)?;
        }
        let (asked, given) = (request.setup.keys_per_page, self.setup.keys_per_page);
        if given < asked && request.binding.is_keys_per_page_given {
            let message =
                format!("{asked} keys to a page would be too small to read, so they go {given} to a page");
            context.warn(WarningKind::KeysReduced, OptionId::KeysPerPage, message);
        }
        if let Some(share) =
            self.shrunk_to.filter(|_| request.binding.keys != Keys::Only && !self.setup.is_book)
        {
            let fewer = if self.setup.per_page > 1 { "fewer to a page or " } else { "" };
            let percent = ((1.0 - share) * 100.0).ceil();
            let message = format!(
                "large type takes room from the maze, which is {percent}% smaller; use {fewer}larger paper"
            );
            context.warn(WarningKind::SmallCorridor, OptionId::LargePrint, message);
        }
        let least = if self.setup.large_print { large_print::COMFORTABLE } else { 0.0 };
        let printed = plan.printed_designs();
        let narrow = self.corridors.iter().filter(|corridor| {
            corridor.width < corridor.room.comfortable.max(least) && printed.contains(&corridor.design)
        });
        let narrow = narrow.min_by(|a, b| a.width.total_cmp(&b.width));
        if let Some(corridor) = narrow.filter(|_| request.binding.keys != Keys::Only) {
            let preset = plan.designs[corridor.design].design.preset.as_deref().unwrap_or_default();
            let preset = if corridor.width < least { "large print" } else { preset };
            let shortfall = Shortfall::new(
                WarningKind::SmallCorridor,
                OptionId::Preset,
                self.advice(corridor, preset),
                0,
            );
            context.fall_short(shortfall.of_pupil(plan.pupil_with(corridor.design)));
        }
        Ok(())
    }

    /// A puzzle's own labels must be legible. A key can do without a method's numbers.
    fn judge_text(&self, request: &Request, plan: &Plan, context: &Context) -> Result<()> {
        let keys = match self.cards.as_ref().filter(|_| request.binding.keys != Keys::None) {
            Some(cards) => corridors(cards, Side::Key, plan, &plan.designs_with_scenes())?,
            None => Vec::new(),
        };
        if self.corridors.iter().chain(&keys).any(|corridor| corridor.width < corridor.room.legible[0]) {
            return Err(self.setup.no_room("labels that can be read"));
        }
        if keys.iter().any(|corridor| corridor.width < corridor.least_on_key(&self.setup)) {
            let message = "the marks on a key are small, and any numbers that would not fit are left out; use larger paper";
            context.warn(WarningKind::SmallCorridor, OptionId::Paper, message);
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
