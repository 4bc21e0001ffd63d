//! The shape that the options give a pupil's maze, which may be their own name.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::context::Context;
use crate::error::{Error, Result};
use crate::shape::{Shape, Word};
use crate::spec::value::Text;
use crate::spec::{Options, Pupil};

const NAME_SLOT: &str = "{name}";
/// The most letters of a given name that are made into a maze.
const LONGEST_NAME: usize = 20;
/// In ems. A job holds a mask for each pupil, so theirs are the shorter.
const LONGEST_WORD: f64 = 220.0;
const LONGEST_PERSONAL_WORD: f64 = 40.0;

/// The first word, unless that is a surname in capitals, as in "DUPONT Léa".
fn given_name(name: &str) -> &str {
    let is_surname = |word: &str| {
        word.chars().filter(|letter| letter.is_uppercase()).count() > 2 && !word.contains(char::is_lowercase)
    };
    name.split(' ').find(|word| !is_surname(word)).or(name.split(' ').next()).unwrap_or_default()
}

/// The word for a pupil, with their given name in it.
pub(super) fn word_for(
    context: &Context,
    options: &Options,
    pupil: Option<&Pupil>,
) -> Result<Option<String>> {
    let Some(Text(word)) = &options.word else { return Ok(None) };
    if !word.contains(NAME_SLOT) {
        return Ok(Some(word.clone()));
    }
    let pupil = pupil.ok_or_else(|| {
        Error::conflict("{name} needs pupils", "Add a roster or a pupil, or give the word itself.").at("word")
    })?;
    let given: Vec<&str> = given_name(&pupil.name).graphemes(true).collect();
    if given.len() > LONGEST_NAME {
        context.warn(
            "name_shortened",
            "word",
            format!("a name's maze shows only its first {LONGEST_NAME} letters"),
        );
    }
    let word = Text::new(&word.replace(NAME_SLOT, &given[..given.len().min(LONGEST_NAME)].concat()));
    word.map(|Text(word)| Some(word)).map_err(|error| error.at("word"))
}

/// One pupil's name never fails the class: where it cannot be a maze, they get a rectangle.
pub(super) fn shape(context: &Context, options: &Options, word: Option<&str>) -> Result<Shape> {
    let Some(word) = word else {
        return Ok(options
            .mask
            .clone()
            .map(Shape::Mask)
            .or(options.outline.map(Shape::Outline))
            .unwrap_or(Shape::RECTANGLE));
    };
    let is_personal = options.word.as_ref().is_some_and(|Text(word)| word.contains(NAME_SLOT));
    match Word::new(word, if is_personal { LONGEST_PERSONAL_WORD } else { LONGEST_WORD }) {
        Ok(word) if !(is_personal && options.codes.is_none() && context.is_too_fine(&word)) => {
            Ok(Shape::Word(Arc::new(word)))
        }
        Err(error) if !is_personal => Err(error.at("word")),
        _ => {
            let message = "a name is too long for the page, or has letters that the bundled fonts lack, so that pupil's maze is a rectangle";
            context.warn("name_not_shaped", "word", message);
            Ok(Shape::RECTANGLE)
        }
    }
}
