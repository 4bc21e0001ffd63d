//! Finds the spelling words or the items of a code, which holds only their hash, among those that were given with it.

use std::collections::HashMap;

use super::SkillDesign;
use super::order::for_pupil;
use crate::error::{Error, Result};
use crate::frozen::skill::{Alphabet, Skill, SkillId, SkillRecipe};
use crate::frozen::text::NAME_SLOT;
use crate::kinds::{Constraints, Design};
use crate::meter;
use crate::spec::value::{OwnItems, SkillPhrase};
use crate::spec::{Options, Preset, Pupil};

/// These are the options that a skill's code may need.
pub(in crate::kinds) struct SkillChoice {
    phrase: Option<SkillPhrase>,
    items: Option<OwnItems>,
}

pub(in crate::kinds) struct SkillsAtHand {
    /// Each is listed with the places of the pupils whose names it spells.
    skills: HashMap<SkillId, (Skill, Vec<usize>)>,
    items: Option<OwnItems>,
}

impl SkillChoice {
    pub(in crate::kinds) fn new(options: &Options) -> Self {
        Self { phrase: options.skill.clone(), items: options.items.clone() }
    }

    /// A pupil's own skill and their name are always at hand.
    pub(in crate::kinds) fn at_hand(&self, pupils: &[Pupil]) -> Result<SkillsAtHand> {
        let (mut skills, own_name) =
            (HashMap::<SkillId, (Skill, Vec<usize>)>::new(), SkillPhrase(format!("spell {NAME_SLOT}")));
        let mut add = |skill: Skill, owner| {
            skills.entry(skill.id()).or_insert_with(|| (skill, Vec::new())).1.extend(owner)
        };
        self.items.iter().for_each(|own| add(Skill::Items(own.items.clone()), None));
        let of_pupils = pupils.iter().enumerate().flat_map(|(place, pupil)| {
            pupil.skill.iter().chain(&self.phrase).chain([&own_name]).map(move |phrase| (phrase, Some(place)))
        });
        for (phrase, place) in
            of_pupils.chain(self.phrase.iter().filter(|_| pupils.is_empty()).map(|phrase| (phrase, None)))
        {
            meter::check_in();
            let named = for_pupil(phrase, place.map(|place| &pupils[place]))?;
            if let Some(skill) = named.and_then(|named| named.skill(1, Alphabet::English).ok()) {
                add(skill, place.filter(|_| phrase.0.contains(NAME_SLOT)));
            }
        }
        Ok(SkillsAtHand { skills, items: self.items.clone() })
    }
}

impl SkillsAtHand {
    pub(in crate::kinds) fn owners(&self, id: SkillId) -> &[usize] {
        self.skills.get(&id).map_or(&[], |(_, owners)| owners)
    }

    pub(in crate::kinds) fn design(
        &self,
        recipe: SkillRecipe,
        level: u8,
        constraints: &Constraints<'_>,
    ) -> Result<Design> {
        let found =
            recipe.skill.skill().or_else(|| self.skills.get(&recipe.skill).map(|known| known.0.clone()));
        let skill = found.ok_or_else(|| {
            let field = recipe.skill.needs().unwrap_or_default();
            let (what, hint) = match field {
                "items" => (
                    "a teacher's own items",
                    "Give the same items again, unchanged and in the same order, with the code.",
                ),
                _ => ("spelling words", "Give the same skill again, such as spell cat dog, with the code."),
            };
            Error::request(
                "missing_shape",
                format!("this code is right, but its maze was made from {what} that were not given"),
                hint,
            )
            .at(field)
        })?;
        let design = SkillDesign::coded(skill, recipe, self.items.as_ref(), constraints)?;
        Ok(Design::new(design, Preset::at_level(level).map(AsRef::as_ref), constraints.setup.language))
    }
}
