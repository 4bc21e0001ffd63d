//! What a part asks for when it has a skill, or when some of its pupils do.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Message;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::skill::{Form, Items, Skill};

use super::messages::UnusedPhrase;
use super::{SkillDesign, is_of_english};
use crate::context::{Context, Settings, Shortfall};
use crate::kinds::maze::{MazeOrder, dealt_secret, secret};
use crate::kinds::skill::messages::{SkillError, SkillWarning};
use crate::kinds::{Constraints, Design, Order, Replaces, ShapeWord, Shaping, Treatment, Turn, Variant};
use crate::locale::Language;
use crate::spec::value::{OwnItems, SkillPhrase};
use crate::spec::{OptionId, Options, Piece, Pupil, Section};

pub(in crate::kinds) const OPTION: OptionId = OptionId::Skill;
pub(in crate::kinds) const ITEMS_OPTION: OptionId = OptionId::Items;
/// A preset of a user's own that has no level is pitched as this one.
const USUAL_PITCH: u8 = 3;

struct SkillOrder {
    phrase: Option<SkillPhrase>,
    items: Option<OwnItems>,
    secrets: Arc<[String]>,
    /// Where only some pupils have skills, the others get these.
    mazes: Option<MazeOrder>,
    is_in_pack: bool,
    /// The title is true of the job's skill with any numbers or words.
    has_general_title: bool,
}

fn is_only_for_mazes(option: OptionId) -> bool {
    (option.section() == Section::Maze && option != OptionId::Topic) || option == OptionId::Style
}

/// A pupil's own skill never replaces a maze that was described, or a maze in a pack.
pub(in crate::kinds) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    let is_asked = options.skill.is_some() || options.items.is_some();
    let is_open = !options.given().any(|given| given == OptionId::Parts || is_only_for_mazes(given));
    let mut pupils = options.pupils.iter().filter(|_| is_open).flat_map(|pupils| pupils.0.iter());
    (is_asked || pupils.any(|pupil| pupil.skill.is_some())).then(|| {
        let mazes = (!is_asked).then(|| MazeOrder::new(options));
        Box::new(SkillOrder {
            phrase: options.skill.clone(),
            items: options.items.clone(),
            secrets: options.secret.clone().map(|secrets| secrets.0).unwrap_or_default(),
            mazes,
            is_in_pack: options.parts.is_some(),
            has_general_title: !options
                .skill
                .iter()
                .zip(&options.title)
                .any(|(skill, title)| skill.is_quoted_by(&title.0)),
        }) as _
    })
}

/// Gives a phrase as it is for one pupil, or `None` if it would have them spell a name that cannot be.
pub(super) fn for_pupil(phrase: &SkillPhrase, name: Option<&str>) -> Result<Option<SkillPhrase>> {
    if !phrase.0.contains(NAME_SLOT) {
        return Ok(Some(phrase.clone()));
    }
    let name = name.ok_or_else(|| SkillError::NameNeedsPupils.at(OPTION))?;
    // A long name is spelt fewer times, or else without the other words, but is never cut short.
    let texts = [phrase.0.replace(NAME_SLOT, name), format!("spell {name} 2 times"), format!("spell {name}")];
    let is_repeated = phrase.0.ends_with(" times");
    let mut tried = texts.iter().enumerate().filter(|&(place, _)| place != 1 || is_repeated);
    Ok(tried.find_map(|(_, text)| {
        SkillPhrase::new(text).ok().filter(|named| named.sheets() == 1 || phrase.sheets() > 1)
    }))
}

impl SkillOrder {
    /// Sounds are those of English. A pupil's own skill never fails the class, and pictures can be named in an English lesson.
    fn check_language(
        &self,
        phrase: &SkillPhrase,
        skill: &Skill,
        constraints: &Constraints<'_>,
    ) -> Result<()> {
        match skill {
            _ if constraints.setup.language == Language::English => {}
            Skill::Sound(_) if self.phrase.as_ref() == Some(phrase) => {
                return Err(SkillError::SoundsAreEnglish.at(OPTION));
            }
            _ if is_of_english(skill) && self.phrase.as_ref() == Some(phrase) => {
                return Err(SkillError::EnglishOnly.at(OPTION));
            }
            _ if is_of_english(skill) || matches!(skill, Skill::Sound(_) | Skill::StartsWith(_)) => {
                constraints.context.warn(SkillWarning::WordsAreEnglish.at(OPTION))
            }
            _ => {}
        }
        Ok(())
    }

    /// With no phrase, this is asked of the teacher's items.
    fn is_quiz(&self, phrase: Option<&SkillPhrase>) -> bool {
        let has_questions =
            || self.items.as_ref().is_some_and(|own| matches!(*own.items, Items::Questions(_)));
        phrase.map_or_else(has_questions, |phrase| {
            phrase.sample().is_some_and(|skill| skill.form() == Form::Quiz)
        })
    }

    fn secret(&self, phrase: Option<&SkillPhrase>, turn: &Turn<'_>) -> Result<Option<ShapeWord>> {
        if self.secrets.is_empty() || !self.is_quiz(phrase) {
            Ok(None)
        } else {
            dealt_secret(&self.secrets, turn)
        }
    }

    fn has_skill_of(&self, own: &SkillPhrase) -> bool {
        self.phrase.as_ref().is_some_and(|phrase| phrase.is_same_skill(own))
    }
}

impl Order for SkillOrder {
    fn treatment(&self) -> Treatment {
        Treatment { takes_skills: true, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        let own =
            options.pupils.iter().flat_map(|pupils| pupils.0.iter()).filter_map(|pupil| pupil.skill.as_ref());
        if option == secret::OPTION {
            let has_quiz = own.map(Some).chain([self.phrase.as_ref()]).any(|phrase| self.is_quiz(phrase));
            if has_quiz
                && self.mazes.is_none()
                && options.hide.as_ref().is_some_and(|hidden| hidden.0.contains(&Piece::CheckWord))
            {
                return Some(UnusedPhrase::CheckWordHidden.into());
            }
            return (!has_quiz).then(|| UnusedPhrase::NotAQuiz.into());
        }
        is_only_for_mazes(option).then(|| UnusedPhrase::FieldOfBoxes.into())
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        // A pack's parts are about different things, so a pupil's own skill changes only those of that skill.
        let own = turn.pupil.and_then(|pupil| pupil.skill.as_ref());
        let own = own.filter(|own| !self.is_in_pack || self.has_skill_of(own));
        let Some(phrase) = own.or(self.phrase.as_ref()) else {
            let of_items = || Ok(Shaping { secret: self.secret(None, turn)?, ..Shaping::default() });
            return self.mazes.as_ref().map_or_else(of_items, |mazes| mazes.shaping(turn, context));
        };
        // One pupil's name never fails the class.
        let spelt = for_pupil(phrase, turn.pupil.map(Pupil::known_as).as_deref())?;
        let replaces = match own.filter(|_| self.mazes.is_none() && own != self.phrase.as_ref()) {
            _ if spelt.is_none() => Replaces::Skill,
            None => Replaces::Nothing,
            Some(own) if self.has_skill_of(own) && self.has_general_title => Replaces::Numbers,
            Some(_) => Replaces::Skill,
        };
        let word = spelt.is_none().then_some(ShapeWord::NameDropped);
        let phrase = spelt.unwrap_or_else(|| SkillPhrase("alphabet".into()));
        let portion = turn.pick(&Vec::from_iter(0..phrase.sheets())).copied().unwrap_or(0);
        let secret = self.secret(Some(&phrase), turn)?;
        Ok(Shaping { skill: Some(phrase), word, secret, portion, replaces, ..Shaping::default() })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let skill_level = Some(variant.preset.level).filter(|&level| level > 0).unwrap_or(USUAL_PITCH);
        let language = constraints.setup.language;
        let (design, left_out) = match (&variant.shaping.skill, &self.items, &self.mazes) {
            (Some(phrase), ..) => {
                let skills = phrase.skills(skill_level, language).map_err(|error| error.at(OPTION))?;
                self.check_language(phrase, &skills[0], constraints)?;
                (
                    SkillDesign::fitted(
                        skills[variant.shaping.portion].clone(),
                        skill_level,
                        None,
                        constraints.setup,
                    )?,
                    None,
                )
            }
            (None, Some(own), _) => SkillDesign::of_items(own, skill_level, constraints.setup)?,
            (None, None, Some(mazes)) => return mazes.design(variant, constraints),
            (None, None, None) => return Err(Error::internal("a skill's order has no skill")),
        };
        let secret = variant.shaping.secret.as_ref();
        let (design, unhidden) =
            match secret.and_then(ShapeWord::text).map(|text| design.hiding(text, constraints.setup)) {
                None => (design, None),
                Some(Err(_)) if matches!(secret, Some(ShapeWord::Name(_))) => {
                    (design, Some(secret::name_left_out()))
                }
                Some(hiding) => (hiding?, None),
            };
        let design = SkillDesign { replaces: variant.shaping.replaces, ..design };
        let unspelt = (variant.shaping.word == Some(ShapeWord::NameDropped))
            .then(|| Shortfall::new(SkillWarning::NameNotSpelt.at(OPTION), 0));
        let shortfalls = [design.shortfall(constraints.setup), left_out, unhidden, unspelt]
            .into_iter()
            .flatten()
            .collect();
        Ok(Design { shortfalls, ..Design::new(design, Some(&variant.preset), language) })
    }
}
