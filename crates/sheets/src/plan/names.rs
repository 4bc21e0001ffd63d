//! A pupil's name that is too fine for the page gives way to a rectangle, so that the class still prints.

use std::collections::HashSet;

use mazepress_base::error::Result;
use mazepress_base::meter;

use super::{DesignId, Plan};
use crate::context::Context;
use crate::kinds::{ShapeWord, Shaping, Variant};
use crate::request::{Request, Subject};

impl Plan {
    pub(crate) fn has_shaped_names(&self) -> bool {
        let mut words =
            self.designs.iter().filter_map(|planned| planned.variant.as_ref()?.shaping.word.as_ref());
        words.any(|word| matches!(word, ShapeWord::Name(_)))
    }

    /// Designs again, without the name, every puzzle that is shaped as the same name as one of `too_fine`.
    /// Seeds do not depend on shapes, so nothing else changes. Gives whether there were any.
    pub(crate) fn drop_names(
        &mut self,
        too_fine: &[DesignId],
        request: &Request,
        context: &Context,
    ) -> Result<bool> {
        let word_of = |&id: &DesignId| {
            Some(self.designs[id].variant.as_ref()?.shaping.word.as_ref()?.text()?.to_owned())
        };
        let words: HashSet<String> = too_fine.iter().filter_map(word_of).collect();
        let mut has_dropped = false;
        for planned in &mut self.designs {
            let (part, subject) = (planned.part.index(), &request.parts[planned.part.index()].subject);
            if let (
                Some(Variant {
                    preset,
                    shaping: shaping @ Shaping { word: Some(ShapeWord::Name(word)), .. },
                }),
                Subject::New(order),
            ) = (&planned.variant, subject)
                && words.contains(word)
            {
                let shaping = Shaping { word: Some(ShapeWord::NameDropped), ..shaping.clone() };
                let variant = Variant { preset: preset.clone(), shaping };
                meter::check_in();
                planned.design = order
                    .design(&variant, &request.constraints(part, context))
                    .map_err(|error| request.blame_part(part, error))?;
                (planned.variant, has_dropped) = (Some(variant), true);
            }
        }
        if has_dropped {
            self.check_total_cells(context)?;
        }
        Ok(has_dropped)
    }
}
