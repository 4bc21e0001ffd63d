//! What a part asks for when it has `reveal`.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::message::{LevelName, Message};
use mazepress_mazes::frozen::ShapeId;
use mazepress_mazes::frozen::reveal::HiddenPicture;
use mazepress_mazes::frozen::rng::Rng;
use mazepress_mazes::frozen::shape::{Outline, Shape};
use mazepress_mazes::frozen::text::given_name;
use unicode_normalization::UnicodeNormalization;

use super::RevealDesign;
use super::messages::{RevealError, RevealPhrase, RevealWarning};
use super::readable::{LEAST_FOR_A_PICTURE, MOST_LOSS, least_level, size_at, size_for_text};
use crate::context::Context;
use crate::figure::Topic;
use crate::kinds::maze::ShapeChoice;
use crate::kinds::{Constraints, Design, Order, ShapeWord, Shaping, Treatment, Turn, Variant};
use crate::locale::Language;
use crate::spec::value::OrMixed;
use crate::spec::{Level, Look, OptionId, Options, Section};

/// No outline can be named in the smallest mazes, so a mixture there has these.
const DIGITS: [&str; 7] = ["2", "3", "4", "5", "6", "7", "9"];

type Fitted = HashMap<(Shaping, u8), Option<RevealDesign>>;

struct RevealOrder {
    shape: ShapeChoice,
    outline: Option<Outline>,
    topic: Option<Topic>,
    /// With a topic alone, a class shares each round's picture.
    is_shared: bool,
    is_classic: bool,
    rises: bool,
    language: Language,
    /// A picture is tried once at each level, however many pupils have it.
    fitted: Mutex<Fitted>,
}

pub(in crate::kinds) fn order(options: &Options) -> Option<Box<dyn Order>> {
    let outline = match options.outline {
        Some(OrMixed::One(outline)) if outline != Outline::Rectangle => Some(outline),
        _ => None,
    };
    options.reveal().then(|| {
        Box::new(RevealOrder {
            shape: ShapeChoice::new(options),
            outline,
            topic: options.topic,
            is_shared: options.topic.is_some() && options.outline.is_none(),
            is_classic: options.look == Some(Look::Classic),
            rises: options.rise_to.is_some(),
            language: options.language(),
            fitted: Mutex::default(),
        }) as _
    })
}

fn of_text(text: &str) -> Shaping {
    Shaping { word: Some(ShapeWord::Given(text.into())), ..Shaping::default() }
}

fn cannot_be_hidden(shaping: &Shaping) -> Error {
    match (&shaping.word, shaping.outline) {
        (Some(_), _) => RevealError::TextTooLong.at(OptionId::Word),
        (None, Some(outline)) => {
            RevealError::CannotBeNamed { outline: outline.to_string() }.at(OptionId::Outline)
        }
        (None, None) => RevealError::PictureTooFine.at(OptionId::Mask),
    }
}

impl RevealOrder {
    /// Gives `None` where the level is too small for it.
    fn fit(&self, shaping: &Shaping, level: u8, context: &Context) -> Result<Option<RevealDesign>> {
        let mut fitted = self.fitted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = fitted.get(&(shaping.clone(), level)) {
            return Ok(known.clone());
        }
        let (most, is_sound) = (size_at(level), |picture: &HiddenPicture| picture.can_be_drawn());
        let design = match (shaping.word.as_ref().and_then(ShapeWord::text), shaping.outline) {
            (Some(text), _) => {
                let most = size_for_text(text, level);
                let picture = HiddenPicture::of_text(text, most).filter(is_sound);
                picture.map(|picture| RevealDesign::of_text(text, picture, most))
            }
            (None, Some(outline)) => least_level(outline)
                .filter(|&least| least <= level)
                .and_then(|_| HiddenPicture::of_shape(&Shape::Outline(outline), most))
                .map(|picture| RevealDesign::of_shape(ShapeId::Outline(outline), picture, most)),
            (None, None) => {
                let shape = self.shape.shape(shaping, context)?;
                let picture = HiddenPicture::of_shape(&shape, most)
                    .filter(|picture| level >= LEAST_FOR_A_PICTURE && picture.loss <= MOST_LOSS)
                    .filter(is_sound);
                picture.map(|picture| RevealDesign::of_shape(ShapeId::of(&shape), picture, most))
            }
        };
        Ok(fitted.entry((shaping.clone(), level)).or_insert(design).clone())
    }

    fn mixture(&self) -> Vec<Outline> {
        let belongs = |outline: &Outline| match self.topic {
            Some(topic) => outline.topics().contains(&topic),
            None if self.is_classic => outline.suits_adults() && !outline.is_plain(),
            None => outline.suits_any_day(),
        };
        Outline::ALL
            .iter()
            .copied()
            .filter(belongs)
            .filter(|&outline| least_level(outline).is_some())
            .collect()
    }

    /// A run has all the outlines that can be named at its level before any comes again. With none, it has the simplest.
    fn mixed(&self, turn: &Turn<'_>) -> Option<Outline> {
        let (mut outlines, level) = (self.mixture(), turn.preset.built_in_level());
        let simplest = outlines.iter().copied().min_by_key(|&outline| least_level(outline));
        Rng::new(if self.is_shared { turn.class_seed } else { turn.own_seed }.into()).shuffle(&mut outlines);
        outlines.retain(|&outline| least_level(outline) <= Some(level));
        // In a run that rises, each level's list begins with that of the level below, or a picture could come twice.
        let level_of = |outline| least_level(outline).filter(|_| self.rises);
        outlines.sort_by_cached_key(|&outline| (turn.shown.staleness_of_outline(outline), level_of(outline)));
        outlines.get(turn.round as usize % outlines.len().max(1)).copied().or(simplest)
    }

    /// A pupil has their initial, with its accent if there is room. Anyone else has a digit.
    fn smallest(&self, turn: &Turn<'_>, context: &Context) -> Result<(Shaping, RevealWarning)> {
        let name = turn.pupil.map_or("", |pupil| given_name(&pupil.name));
        let initial = name.chars().find(|letter| letter.is_alphabetic());
        for letter in initial.into_iter().flat_map(|letter| [letter].into_iter().chain(letter.nfd().take(1)))
        {
            let shaping = of_text(&letter.to_string());
            if self.fit(&shaping, turn.preset.built_in_level(), context)?.is_some() {
                return Ok((shaping, RevealWarning::InitialInstead));
            }
        }
        Ok((digit(turn), RevealWarning::NumberInstead))
    }

    /// Gives the lowest level above this one that has room for it.
    fn level_needed(&self, shaping: &Shaping, level: u8, context: &Context) -> Result<LevelName> {
        for (higher, name) in (1..).zip(Level::ALL).skip(level.into()) {
            if self.fit(shaping, higher, context)?.is_some() {
                return Ok(LevelName(name.to_string()));
            }
        }
        Err(cannot_be_hidden(shaping))
    }
}

fn digit(turn: &Turn<'_>) -> Shaping {
    let mut digits = DIGITS;
    Rng::new(turn.own_seed.into()).shuffle(&mut digits);
    of_text(digits[turn.round as usize % digits.len()])
}

impl Order for RevealOrder {
    fn treatment(&self) -> Treatment {
        Treatment { is_themed: false, ..Treatment::of(OptionId::Reveal) }
    }

    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        use OptionId::*;
        match option {
            Theme | StartPicture | FinishPicture => Some(RevealPhrase::GivesNothingAway.into()),
            Reveal | Outline | Topic | Mask | Word | WordList | Trace => self.shape.ignores(option, options),
            _ => (option.section() == Section::Maze).then(|| RevealPhrase::HasItsOwnMaze.into()),
        }
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        let (word, level) = (self.shape.shaping(turn, true, context)?.word, turn.preset.built_in_level());
        let language = turn.pupil.and_then(|pupil| pupil.language).unwrap_or(self.language);
        let is_any = word.is_none() && self.shape.mask.is_none() && self.outline.is_none();
        let wanted = match word.as_ref().and_then(ShapeWord::text) {
            Some(text) => of_text(&language.ready_for_capitals(text)),
            None => Shaping {
                outline: if is_any { self.mixed(turn) } else { self.outline },
                ..Shaping::default()
            },
        };
        if self.fit(&wanted, level, context)?.is_some() {
            return Ok(wanted);
        }
        if is_any && self.topic.is_none() {
            return Ok(if turn.round == 0 { self.smallest(turn, context)?.0 } else { digit(turn) });
        }
        // One pupil's name or level never fails the class, but a picture that no level can draw does.
        let (shaping, mut warning) = self.smallest(turn, context)?;
        if !matches!(word, Some(ShapeWord::Name(_))) {
            let level = self.level_needed(&wanted, level, context)?;
            if turn.pupil.is_none() {
                return Err(RevealError::LevelTooSmall { level }.at(OptionId::Preset));
            }
            warning = RevealWarning::PictureNeedsMore { level };
        }
        context.warn(warning.at(OptionId::Reveal));
        Ok(shaping)
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let design = self.fit(&variant.shaping, variant.preset.built_in_level(), constraints.context)?;
        let design = design.ok_or_else(|| Error::internal("a hidden picture that was dealt does not fit"))?;
        Ok(Design::new(design, Some(&variant.preset), constraints.setup.language))
    }
}
