//! Finds the mask, the word or the secret of a code, which holds only its hash, among those that were given with it.

use std::collections::HashMap;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::shape::{Shape, Smooth};
use mazepress_mazes::frozen::text::{as_once_cut, given_name, with_either_apostrophe};
use mazepress_mazes::frozen::{MazeRecipe, ShapeId, secret};

use super::secret::OPTION;
use super::shapes::{ShapeChoice, lettered, shape_word};
use crate::kinds::maze::messages::MazeError;
use crate::locale::Language;
use crate::page::capitalised;
use crate::spec::value::{MaskSource, Text};
use crate::spec::{Edge, OptionId, Pupil};

/// Only this many words of a list are tried with each pupil's name.
const MOST_NAMED_WORDS: usize = 8;

pub(crate) struct GivenShapes {
    mask: Option<MaskSource>,
    /// Each word is listed with the places of the pupils whose own it is.
    words: HashMap<ShapeId, (String, Vec<usize>)>,
    secrets: HashMap<u32, (String, Vec<usize>)>,
}

/// Gives each text that a word may have been for a pupil, or for nobody. Only a secret takes a nickname.
fn readings(word: &str, pupil: Option<&Pupil>, nickname: Option<&str>) -> Result<Vec<String>> {
    meter::check_in();
    let given = pupil.map(|pupil| given_name(&pupil.name));
    let others = [nickname.filter(|&name| Some(name) != given), given.and_then(as_once_cut)];
    let mut texts = Vec::new();
    for name in [given].into_iter().chain(others.into_iter().filter(Option::is_some)) {
        texts.extend(shape_word(word, name)?.text().into_iter().flat_map(with_either_apostrophe));
    }
    texts.dedup();
    Ok(texts)
}

/// Gives each text that was perhaps printed for one that is typed again.
fn as_first_typed(typed: &str) -> impl Iterator<Item = String> {
    let spellings = with_either_apostrophe(typed).into_iter();
    spellings.flat_map(|text| as_once_cut(&text).map(String::from).into_iter().chain([text]))
}

fn secrets(choice: &ShapeChoice, pupils: &[Pupil]) -> Result<HashMap<u32, (String, Vec<usize>)>> {
    let mut secrets = HashMap::<u32, (String, Vec<usize>)>::new();
    let (named, given): (Vec<_>, Vec<_>) =
        choice.secrets.iter().partition(|text| text.contains(NAME_SLOT) && !pupils.is_empty());
    let of_pupils = named
        .into_iter()
        .take(MOST_NAMED_WORDS)
        .flat_map(|text| (0..pupils.len()).map(move |place| (text, Some(place))));
    for (text, owner) in given.iter().map(|&text| (text, None)).chain(of_pupils) {
        let pupil = owner.map(|owner| &pupils[owner]);
        for text in
            readings(text, pupil, pupil.map(Pupil::known_as).as_deref()).map_err(|error| error.at(OPTION))?
        {
            secrets.entry(secret::hash(&text)).or_insert_with(|| (text, Vec::new())).1.extend(owner);
        }
    }
    for text in given.into_iter().flat_map(|typed| as_first_typed(typed)) {
        secrets.entry(secret::hash(&text)).or_insert_with(|| (text, Vec::new()));
    }
    Ok(secrets)
}

impl GivenShapes {
    /// A pupil's given name is always at hand, so a name's code needs no `word`.
    pub(crate) fn new(choice: &ShapeChoice, pupils: &[Pupil]) -> Result<Self> {
        let mut words = HashMap::<ShapeId, (String, Vec<usize>)>::new();
        let mut add = |word: &str, owner: Option<usize>| -> Result<()> {
            let texts = readings(word, owner.map(|owner| &pupils[owner]), None)
                .map_err(|error| error.at(OptionId::Word))?;
            let turkish = texts[0].contains('i').then(|| Language::Turkish.ready_for_capitals(&texts[0]));
            for text in texts.into_iter().chain(turkish) {
                words.entry(ShapeId::of_word(&text)).or_insert_with(|| (text, Vec::new())).1.extend(owner);
            }
            Ok(())
        };
        let (named, given): (Vec<&str>, Vec<&str>) = choice
            .words
            .iter()
            .map(String::as_str)
            .partition(|word| word.contains(NAME_SLOT) && !pupils.is_empty());
        given.iter().try_for_each(|word| add(word, None))?;
        for (place, pupil) in pupils.iter().enumerate() {
            let words = pupil.word.iter().map(|Text(word)| word.as_str());
            let mut all = words.chain(named.iter().copied().take(MOST_NAMED_WORDS)).chain([NAME_SLOT]);
            all.try_for_each(|word| add(word, Some(place)))?;
        }
        // Whoever types a name again may leave out its capital, or add the family name.
        let typed = given.iter().flat_map(|&word| [word, word.split(' ').next().unwrap_or(word)]);
        for typed in typed.flat_map(as_first_typed) {
            let (small, capitals) = (typed.to_lowercase(), typed.to_uppercase());
            for text in [typed, capitalised(&small), capitals, small] {
                words.entry(ShapeId::of_word(&text)).or_insert_with(|| (text, Vec::new()));
            }
        }
        Ok(Self { mask: choice.mask.clone(), words, secrets: secrets(choice, pupils)? })
    }

    /// Gives the places of the pupils whose own word, or own secret, a maze has.
    pub(crate) fn owners(&self, shape: ShapeId, secret: Option<u32>) -> &[usize] {
        let known = [self.words.get(&shape), secret.and_then(|hash| self.secrets.get(&hash))];
        known
            .into_iter()
            .flatten()
            .map(|(_, owners)| &owners[..])
            .find(|owners| !owners.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn word(&self, shape: ShapeId) -> Option<&str> {
        self.words.get(&shape).map(|(text, _)| text.as_str())
    }

    pub(in crate::kinds) fn owners_of_secret(&self, hash: u32) -> &[usize] {
        self.secrets.get(&hash).map_or(&[], |(_, owners)| owners)
    }

    pub(in crate::kinds) fn find_secret(&self, hash: u32) -> Result<&str> {
        self.secrets
            .get(&hash)
            .map(|(text, _)| text.as_str())
            .ok_or_else(|| MazeError::CodeNeedsSecret.at(OPTION))
    }

    pub(in crate::kinds) fn find(&self, recipe: &MazeRecipe) -> Result<Shape> {
        let edge = if recipe.placement.is_some() { Edge::Smooth } else { Edge::Stepped };
        let found = match recipe.shape {
            ShapeId::Outline(outline) if edge == Edge::Smooth => {
                Some(Shape::Smooth(Smooth::outline(outline)))
            }
            ShapeId::Outline(outline) => Some(Shape::Outline(outline)),
            ShapeId::Mask(_) => self.find_mask(recipe.shape, edge),
            ShapeId::Word(_) => {
                let word = self.words.get(&recipe.shape).map(|(text, _)| lettered(text, edge, None));
                word.transpose().map_err(|error| error.at(OptionId::Word))?
            }
        };
        match (found, recipe.placement) {
            (Some(Shape::Smooth(smooth)), Some(placement)) => Ok(smooth.placed(placement)),
            (found, _) => found.ok_or_else(|| self.lacks(recipe.shape)),
        }
    }

    /// Gives the error for a word or a mask that is not among them.
    pub(super) fn lacks(&self, shape: ShapeId) -> Error {
        let error = match shape {
            ShapeId::Word(_) if self.words.is_empty() => MazeError::CodeNeedsWord,
            ShapeId::Word(_) => MazeError::CodeOfAnotherWord,
            _ if self.mask.is_some() => MazeError::CodeOfAnotherMask,
            _ => MazeError::CodeNeedsMask,
        };
        error.at(shape.name())
    }

    /// A picture is traced in each way in turn, so that nobody has to remember which was used.
    pub(super) fn find_mask(&self, id: ShapeId, edge: Edge) -> Option<Shape> {
        let is_wanted = |shape: &Shape| ShapeId::of(shape) == id;
        let upload = match self.mask.as_ref()? {
            MaskSource::Marks(mask) => {
                return Some(Shape::Mask(mask.clone()))
                    .filter(|shape| edge == Edge::Stepped && is_wanted(shape));
            }
            MaskSource::Picture(upload) => upload,
        };
        let mut tracings = upload.every_tracing();
        match edge {
            Edge::Smooth => tracings
                .find(|tracing| tracing.smooth.id == id)
                .map(|tracing| Shape::Smooth(tracing.smooth.clone())),
            Edge::Stepped => {
                let masks =
                    upload.first_tracing().into_iter().chain(tracings.map(|tracing| &tracing.stepped));
                masks.map(|mask| Shape::Mask(mask.clone())).find(is_wanted)
            }
        }
    }
}
