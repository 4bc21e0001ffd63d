//! Finds the text of a code, which holds only its hash, among those that were given with it.

use std::collections::HashMap;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::pencil::WritingId;
use mazepress_mazes::frozen::text::{with_either_apostrophe, with_name};

use super::WRITE_OPTION;
use super::messages::PencilError;
use super::ranges::spelt_out;
use super::writing::Writing;
use crate::kinds::Design;
use crate::locale::Language;
use crate::spec::{Preset, Pupil};

/// Only this many texts of a list are tried with each pupil's name.
const MOST_NAMED_TEXTS: usize = 8;

/// Each text is listed with the places of the pupils whose name is in it.
pub(in crate::kinds) struct GivenTexts(HashMap<WritingId, (String, Vec<usize>)>);

impl GivenTexts {
    /// A pupil's given name is always at hand, so its code needs no `write`.
    pub(in crate::kinds) fn new(texts: &[String], pupils: &[Pupil]) -> Self {
        let mut known = HashMap::<WritingId, (String, Vec<usize>)>::new();
        let mut add = |typed: &str, owner: Option<usize>| {
            meter::check_in();
            for text in with_either_apostrophe(typed) {
                known.entry(WritingId::of(&text)).or_insert_with(|| (text, Vec::new())).1.extend(owner);
            }
        };
        let texts = spelt_out(texts);
        let (named, given): (Vec<&str>, Vec<&str>) =
            texts.iter().map(String::as_str).partition(|text| text.contains(NAME_SLOT));
        given.into_iter().for_each(|text| add(text, None));
        for text in named.into_iter().take(MOST_NAMED_TEXTS).chain([NAME_SLOT]) {
            (0..)
                .zip(pupils)
                .for_each(|(place, pupil)| add(&with_name(text, &pupil.known_as()), Some(place)));
        }
        Self(known)
    }

    pub(in crate::kinds) fn owners(&self, id: WritingId) -> &[usize] {
        self.0.get(&id).filter(|_| matches!(id, WritingId::Hash(_))).map_or(&[], |(_, owners)| owners)
    }

    pub(in crate::kinds) fn design(
        &self,
        id: WritingId,
        preset: Option<&Preset>,
        language: Language,
    ) -> Result<Design> {
        let text = match id {
            WritingId::Letter(letter) => letter.to_string(),
            WritingId::Hash(_) => {
                self.0.get(&id).ok_or_else(|| PencilError::CodeNeedsText.at(WRITE_OPTION))?.0.clone()
            }
        };
        let writing = Writing::new(&text, preset).map_err(|error| error.at(WRITE_OPTION))?;
        Ok(Design::new(writing, preset, language))
    }
}
