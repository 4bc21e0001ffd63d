//! Plans the puzzles of printed codes.

use super::deal::Recipient;
use super::dealer::{Dealer, Dealt, DesignKey};
use super::{DesignId, PartId, PupilId};
use crate::error::{Error, Result};
use crate::kinds::{Family, Seed, ShapesAtHand};
use crate::meter;
use crate::request::Reprint;

impl Dealer<'_> {
    /// A job of codes alone reprints a class set: the first code is the first pupil's, and so on.
    pub(super) fn pair_codes_with_pupils(&mut self, reprint: &Reprint) -> Result<()> {
        let (codes, pupils) = (&reprint.codes, &self.request.pupils);
        self.admit_sheets(codes.len() as u64, "codes")?;
        if !pupils.is_empty() && pupils.len() != codes.len() {
            let message = format!(
                "there are {} codes and {} pupils, which are paired in order",
                codes.len(),
                pupils.len()
            );
            return Err(Error::conflict(message, "Give one code for each pupil.").at("pupils"));
        }
        let mut shapes = ShapesAtHand::new(&reprint.shape);
        for (index, code) in codes.iter().enumerate() {
            let pupil = pupils.get(index);
            shapes.use_word_of(&reprint.shape, pupil, self.context)?;
            let (design, seed) = self.read_code(PartId::new(0), code, &shapes)?;
            self.add_sheet(
                pupil.map(|_| PupilId::new(index)),
                Dealt { design, seed, place: 0, is_shared: false },
            );
        }
        Ok(())
    }

    /// In a pack, every pupil gets all of a part's codes, and they share the keys.
    pub(super) fn deal_codes(
        &mut self,
        part: PartId,
        reprint: &Reprint,
        shapes: &mut ShapesAtHand,
        recipient: Option<Recipient<'_>>,
    ) -> Result<()> {
        shapes.use_word_of(&reprint.shape, recipient.map(|recipient| recipient.pupil), self.context)?;
        for (place, code) in (0..).zip(&reprint.codes) {
            let (design, seed) = self.read_code(part, code, shapes)?;
            self.add_sheet(
                recipient.map(|recipient| recipient.id),
                Dealt { design, seed, place, is_shared: true },
            );
        }
        Ok(())
    }

    fn read_code(&mut self, part: PartId, code: &str, shapes: &ShapesAtHand) -> Result<(DesignId, Seed)> {
        meter::check_in();
        let (family, seed) = Family::of(&code.parse()?);
        family.check_shape(shapes)?;
        let design =
            self.design(part, DesignKey::Code(family), |constraints| family.design(shapes, constraints))?;
        Ok((design, Seed::fixed(seed)))
    }
}
