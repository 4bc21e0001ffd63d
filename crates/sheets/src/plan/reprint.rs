//! Plans the puzzles of printed codes.

use std::collections::HashSet;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_base::statement::Place;
use mazepress_mazes::frozen::Code;

use super::deal::Hand;
use super::dealer::{Dealer, Dealt, DesignKey};
use super::{DesignId, PartId, PupilId};
use crate::kinds::{CodeFamily, CodeInputs, Seed};
use crate::messages::JobError;
use crate::request::Reprint;
use crate::spec::OptionId;

fn read(code: &str) -> Result<Code> {
    meter::check_in();
    code.parse()
}

/// Gives the place of each code's pupil. A maze in the shape of a pupil's name is theirs, wherever it stands in the
/// list, so that no child gets another's name. Otherwise the first code is the first pupil's, and so on.
fn pupils_of(codes: &[Code], pupils: usize, inputs: &CodeInputs) -> Result<Vec<Option<usize>>> {
    let is_in_step = codes.len() == pupils;
    let has_names = codes.iter().any(|code| !inputs.owners(code).is_empty());
    let pupil = |(place, code): (usize, &Code)| {
        let owners = inputs.owners(code);

        match owners {
            _ if pupils == 0 => Ok(None),
            [first, rest @ ..] if rest.iter().all(|other| other == first) => Ok(Some(*first)),
            _ if is_in_step && (owners.is_empty() || owners.contains(&place)) => Ok(Some(place)),
            // The list was given for the sake of the names, and nothing says whose the other sheets were.
            [] if has_names => Ok(None),
            [] => Err(JobError::CodesAndPupils { codes: codes.len(), pupils }.at(OptionId::Pupils)),
            _ => Err(JobError::CodeOfNamesakes { code: code.to_string() }.at(OptionId::Pupils)),
        }
    };
    codes.iter().enumerate().map(pupil).collect()
}

impl Dealer<'_> {
    /// A job of codes alone reprints a class set, or some sheets of one.
    pub(super) fn pair_codes_with_pupils(&mut self, reprint: &Reprint) -> Result<()> {
        let pupils = &self.request.pupils;
        self.admit_sheets(reprint.codes.len() as u64, OptionId::Codes)?;
        let inputs = reprint.options.with_pupils(pupils)?;
        let codes: Vec<Code> = reprint.codes.iter().map(|code| read(code)).collect::<Result<_>>()?;
        let mut families = HashSet::new();
        for family in codes.iter().map(|code| CodeFamily::of(code).0) {
            if families.insert(family) {
                self.admit_design(families.len() - 1, &DesignKey::Code(family))?;
            }
        }
        self.skip_numbers(pupils.len().max(1))?;
        let mut dealt = vec![0; pupils.len() + 1];
        // A secret that was not given is why its code has no pupil, so that error comes first.
        let puzzles = codes.iter().map(|code| {
            self.design_of_code(PartId::new(0), code, &inputs).map_err(|error| match codes.len() {
                1 => error,
                _ => error.within(Place::Code { code: code.to_string() }),
            })
        });
        let puzzles: Vec<(DesignId, Seed)> = puzzles.collect::<Result<_>>()?;
        for ((design, seed), pupil) in puzzles.into_iter().zip(pupils_of(&codes, pupils.len(), &inputs)?) {
            let earlier = dealt[pupil.unwrap_or(pupils.len())];
            dealt[pupil.unwrap_or(pupils.len())] += 1;
            self.add_sheet(
                pupil.map(PupilId::new),
                Dealt { design, seed, place: 0, earlier, is_shared: false },
            );
        }
        Ok(())
    }

    /// In a pack, every pupil gets all of a part's codes, and they share the keys.
    pub(super) fn deal_code(
        &mut self,
        hand: Hand<'_>,
        reprint: &Reprint,
        inputs: &CodeInputs,
    ) -> Result<Dealt> {
        let (design, seed) =
            self.design_of_code(hand.part, &read(&reprint.codes[hand.copy as usize])?, inputs)?;
        Ok(Dealt { design, seed, place: hand.copy, earlier: hand.earlier, is_shared: true })
    }

    fn design_of_code(&mut self, part: PartId, code: &Code, inputs: &CodeInputs) -> Result<(DesignId, Seed)> {
        let (family, seed) = CodeFamily::of(code);
        let design =
            self.design(part, DesignKey::Code(family), |constraints| family.design(inputs, constraints))?;
        Ok((design, Seed::of_code(seed, code)))
    }
}
