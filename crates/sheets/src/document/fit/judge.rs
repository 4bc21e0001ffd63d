//! Judges whether the corridors and their text come out large enough.

use mazepress_base::error::Result;
use mazepress_base::geom::MM;
use mazepress_base::message::LevelName;
use mazepress_base::statement::Cure;
use mazepress_base::warning::Warning;

use super::{Corridor, Fit, Group, corridors};
use crate::context::{Context, Shortfall};
use crate::document::large_print;
use crate::kinds::Unit;
use crate::messages::PageWarning;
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
        let is_printed = request.is_printed();
        if let Some(corridor) = self
            .corridors
            .iter()
            .find(|corridor| corridor.width < if is_printed { NARROWEST } else { f64::MIN_POSITIVE })
        {
            let error = match corridor.room.unit {
                Unit::Cell(tiling) => too_fine(tiling, corridor.width, &self.setup),
                Unit::Em => self.setup.no_room("labels that can be read"),
                Unit::Road(_) => self.setup.no_room("the roads"),
            };
            let part = plan.designs[corridor.design].part.index();
            return Err(if error.code() == "no_room" { error } else { request.blame_part(part, error) });
        }
        if is_printed {
            self.judge_text(request, plan, context)?;
        }
        let (asked, given) = (request.setup.keys_per_page, self.setup.keys_per_page);
        if given < asked && request.binding.is_keys_per_page_given {
            context.warn(PageWarning::FewerKeys { asked, given }.at(OptionId::KeysPerPage));
        }
        if let Some(share) =
            self.shrunk_to.filter(|_| request.binding.keys != Keys::Only && !self.setup.is_book)
        {
            let percent = ((1.0 - share) * 100.0).ceil();
            let warning = PageWarning::LargePrintShrinks { percent }.at(OptionId::LargePrint);
            context.warn(warning.cured_by(self.setup.cures()));
        }
        let least = if self.setup.large_print { large_print::COMFORTABLE } else { 0.0 };
        let printed = plan.printed_designs();
        let narrow = self.corridors.iter().filter(|corridor| {
            corridor.width < corridor.room.comfortable.max(least) && printed.contains(&corridor.design)
        });
        let narrow = narrow.min_by(|a, b| a.width.total_cmp(&b.width));
        if let Some(corridor) = narrow.filter(|_| request.binding.keys != Keys::Only) {
            let preset = plan.designs[corridor.design].design.preset.as_deref().unwrap_or("this sheet");
            let preset = if corridor.width < least { "large print" } else { preset };
            let shortfall = Shortfall::new(self.too_narrow(corridor, preset), 0);
            context.fall_short(shortfall.of_pupil(plan.pupil_with(corridor.design)));
        }
        Ok(())
    }

    /// A puzzle's own labels must be legible. A key can do without a method's numbers.
    fn judge_text(&self, request: &Request, plan: &Plan, context: &Context) -> Result<()> {
        let keys = match self.cards.as_ref().filter(|_| request.binding.keys != Keys::None) {
            Some(cards) => corridors(cards, Side::Key, plan, &Group { plan, parts: &self.parts }.staged())?,
            None => Vec::new(),
        };
        if self.corridors.iter().chain(&keys).any(|corridor| corridor.width < corridor.room.legible[0]) {
            return Err(self.setup.no_room("labels that can be read"));
        }
        if keys.iter().any(|corridor| corridor.width < corridor.least_on_key(&self.setup)) {
            context.warn(PageWarning::SmallKeyMarks.at(OptionId::Paper).cured_by([Cure::LargerPaper]));
        }
        Ok(())
    }

    fn too_narrow(&self, corridor: &Corridor, preset: &str) -> Warning {
        let (Setup { page, per_page, .. }, level) = (&self.setup, LevelName(preset.into()));
        let is_crosswise =
            corridor.room.footprint.bounds.aspect_ratio_width() > CROSSWISE && page.width < page.height;
        let sideways = (is_crosswise && *per_page == 1).then_some(Cure::Sideways);
        let warning = match corridor.room.unit {
            Unit::Em => PageWarning::SmallLabels { points: corridor.width.floor(), level },
            Unit::Cell(_) | Unit::Road(_) => {
                PageWarning::NarrowCorridors { width: corridor.width / MM, level }
            }
        };
        warning.at(OptionId::Preset).cured_by(sideways.into_iter().chain(self.setup.cures()))
    }
}
