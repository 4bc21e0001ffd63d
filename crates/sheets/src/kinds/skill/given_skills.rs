//! Finds the spelling words or the items of a code, which holds only their hash, among those that were given with it.

use std::collections::HashMap;
use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::skill::{Check, Items, Question, Skill, SkillId, SkillRecipe};
use mazepress_mazes::frozen::text::{given_name, with_either_apostrophe};

use super::order::for_pupil;
use super::{ITEMS_OPTION, SkillDesign};
use crate::kinds::maze::GivenShapes;
use crate::kinds::skill::messages::SkillError;
use crate::kinds::{Constraints, Design};
use crate::locale::Language;
use crate::spec::value::{OwnItems, SkillPhrase};
use crate::spec::{Options, Preset, Pupil};

/// These are the options that a skill's code may need.
pub(in crate::kinds) struct SkillChoice {
    phrase: Option<SkillPhrase>,
    items: Option<OwnItems>,
}

pub(in crate::kinds) struct GivenSkills {
    /// Each is listed with the places of the pupils whose names it spells.
    skills: HashMap<SkillId, (Skill, Vec<usize>)>,
    items: Option<OwnItems>,
}

impl SkillChoice {
    pub(in crate::kinds) fn new(options: &Options) -> Self {
        Self { phrase: options.skill.clone(), items: options.items.clone() }
    }

    /// A pupil's own skill and their name are always at hand.
    pub(in crate::kinds) fn with_pupils(&self, pupils: &[Pupil]) -> Result<GivenSkills> {
        let (mut skills, own_name) =
            (HashMap::<SkillId, (Skill, Vec<usize>)>::new(), SkillPhrase(format!("spell {NAME_SLOT}")));
        let mut add = |phrase: &SkillPhrase, name: Option<&str>, owner: Option<usize>| -> Result<()> {
            for skill in readings(phrase, name)? {
                skills.entry(skill.id()).or_insert_with(|| (skill, Vec::new())).1.extend(owner);
            }
            Ok(())
        };
        let typed = self.phrase.iter().filter(|phrase| pupils.is_empty() || !phrase.0.contains(NAME_SLOT));
        for text in typed.flat_map(|phrase| with_either_apostrophe(&phrase.0)) {
            add(&SkillPhrase(text), None, None)?;
        }
        for (place, pupil) in pupils.iter().enumerate() {
            let of_class = self.phrase.iter().filter(|phrase| phrase.0.contains(NAME_SLOT));
            // A printed code may be of only the first word of a pupil's own.
            let known_as = pupil.known_as();
            let first = Some(given_name(&known_as)).filter(|&first| first != known_as);
            for phrase in pupil.skill.iter().chain(of_class).chain([&own_name]) {
                let owner = phrase.0.contains(NAME_SLOT).then_some(place);
                for name in [&*known_as].into_iter().chain(first).flat_map(with_either_apostrophe) {
                    add(phrase, Some(&name), owner)?;
                }
            }
        }
        Ok(GivenSkills { skills, items: self.items.clone() })
    }
}

/// Gives each skill that a phrase may have been. The wrong words of a maze of words are of its language, which may
/// since have been forgotten.
fn readings(phrase: &SkillPhrase, name: Option<&str>) -> Result<Vec<Skill>> {
    meter::check_in();
    let named = for_pupil(phrase, name)?;
    let of_language = |&language: &Language| named.as_ref()?.skills(1, language).ok();
    let is_of_words = matches!(of_language(&Language::English).as_deref(), Some([Skill::Words(_)]));
    let languages = if is_of_words { Language::all() } else { &[Language::English] };
    let mut skills: Vec<Skill> = languages.iter().filter_map(of_language).flatten().collect();
    skills.dedup();
    Ok(skills)
}

/// Gives items as release 0.2.0 read them from a workbook: with no commas in numbers, and only so many wrong answers.
fn as_first_read(items: &Items, ungroups: bool, wrong: usize) -> Items {
    let text = |text: &String| match text.as_str() {
        "TRUE" | "FALSE" if ungroups => text.to_lowercase(),
        _ if ungroups && !text.contains(char::is_alphabetic) => text.replace(',', ""),
        _ => text.clone(),
    };
    let question = |first: &Question| Question {
        text: text(&first.text),
        answer: text(&first.answer),
        wrong: first.wrong.iter().take(wrong).map(text).collect(),
    };
    match items {
        Items::Questions(questions) => Items::Questions(questions.iter().map(question).collect()),
        Items::Sorted(texts) => {
            Items::Sorted(texts.iter().map(|sorted| (text(&sorted.0), sorted.1)).collect())
        }
    }
}

/// A code's sheet may have been made without the bulkiest items, or from an earlier reading of their file.
fn items_of(id: SkillId, items: &Items) -> Option<Arc<Items>> {
    let places = id.needs().filter(|&option| option == ITEMS_OPTION.name()).map(|_| items.by_bulk())?;
    let shortened = (0..places.len()).map(|count| items.without(&places[..count]));
    let earlier = [0, 1, 2, 3, usize::MAX]
        .into_iter()
        .flat_map(|wrong| [false, true].map(|is_plain| as_first_read(items, is_plain, wrong)));
    shortened.chain(earlier).inspect(|_| meter::check_in()).find(|items| id.is_of(items)).map(Arc::new)
}

impl GivenSkills {
    pub(in crate::kinds) fn owners(&self, id: SkillId) -> &[usize] {
        self.skills.get(&id).map_or(&[], |(_, owners)| owners)
    }

    pub(in crate::kinds) fn design(
        &self,
        recipe: SkillRecipe,
        level: u8,
        shapes: &GivenShapes,
        constraints: &Constraints<'_>,
    ) -> Result<Design> {
        let of_items = || Some(Skill::Items(items_of(recipe.skill, &self.items.as_ref()?.items)?));
        let of_words = || self.skills.get(&recipe.skill).map(|known| known.0.clone());
        let found = recipe.skill.skill().or_else(of_words).or_else(of_items);
        let skill = found.ok_or_else(|| {
            let field = recipe.skill.needs().unwrap_or_default();
            let error = match field {
                "items" => SkillError::CodeNeedsItems,
                _ => SkillError::CodeNeedsSpelling,
            };
            error.at(field)
        })?;
        let items = self.items.as_ref().filter(|list| recipe.skill.is_of(&list.items));
        let secret =
            if let Some(Check::Secret(hash)) = recipe.check { shapes.find_secret(hash)? } else { "" };
        let design = SkillDesign::coded(recipe, skill, secret, items, constraints.setup)?;
        Ok(Design::new(design, Preset::at_level(level).map(AsRef::as_ref), constraints.setup.language))
    }
}
