//! The shape that the options give a pupil's maze, which may be their own name.

use std::sync::Arc;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::frozen::ShapeId;
use crate::frozen::lettering::Word;
use crate::frozen::shape::Shape;
use crate::frozen::text::{LONGEST_NAME, NAME_SLOT, with_given_name};
use crate::kinds::ShapeWord;
use crate::meter;
use crate::spec::value::Text;
use crate::spec::{Options, Pupil};
use crate::warning::WarningKind;

/// A word may be this many ems long. One with a pupil's name has a lower limit, since a job holds one for each pupil.
const LONGEST_WORD: f64 = 220.0;
const LONGEST_NAMED_WORD: f64 = 40.0;

/// What `outline`, `mask` and `word` ask for.
pub(crate) struct ShapeChoice {
    word: Option<String>,
    /// This is the shape where there is no word.
    wordless: Shape,
}

impl ShapeChoice {
    pub(crate) fn new(options: &Options) -> Self {
        let wordless = options.mask.clone().map(Shape::Mask).or(options.outline.map(Shape::Outline));
        Self {
            word: options.word.clone().map(|Text(word)| word),
            wordless: wordless.unwrap_or(Shape::RECTANGLE),
        }
    }

    pub(super) fn shape_word(&self, pupil: Option<&Pupil>, context: &Context) -> Result<Option<ShapeWord>> {
        let Some(word) = &self.word else { return Ok(None) };
        if !word.contains(NAME_SLOT) {
            return Ok(Some(ShapeWord::Given(word.clone())));
        }
        let pupil = pupil.ok_or_else(|| {
            Error::conflict("{name} needs pupils", "Add a roster or a pupil, or give the word itself.")
                .at("word")
        })?;
        let named = with_given_name(word, &pupil.name);
        if named.is_shortened {
            let message = format!("a name's maze shows only its first {LONGEST_NAME} letters");
            context.warn(WarningKind::NameShortened, "word", message);
        }
        let Text(text) = Text::new(&named.text).map_err(|error| error.at("word"))?;
        Ok(Some(ShapeWord::Name(text)))
    }

    /// One pupil's name never fails the class. Where it cannot be a maze, they get a rectangle.
    pub(super) fn shape(&self, shape_word: Option<&ShapeWord>, context: &Context) -> Result<Shape> {
        let word = match shape_word {
            None => return Ok(self.wordless.clone()),
            Some(ShapeWord::Given(text)) => {
                Some(Word::new(text, LONGEST_WORD).map_err(|error| error.at("word"))?)
            }
            Some(ShapeWord::Name(text)) => Word::new(text, LONGEST_NAMED_WORD).ok(),
            Some(ShapeWord::NameDropped) => None,
        };
        if word.is_none() {
            let message = "a name is too long for the page, or has letters that the bundled fonts lack, so that pupil's maze is a rectangle";
            context.warn(WarningKind::NameNotShaped, "word", message);
        }
        Ok(word.map_or(Shape::RECTANGLE, |word| Shape::Word(Arc::new(word))))
    }
}

/// The mask and the word that were given with some codes, which hold only their hashes.
#[derive(Default)]
pub(crate) struct ShapesAtHand {
    mask: Option<(ShapeId, Shape)>,
    word: Option<(ShapeId, Shape)>,
    shape_word: Option<ShapeWord>,
}

fn with_id(shape: Shape) -> (ShapeId, Shape) {
    (ShapeId::of(&shape), shape)
}

impl ShapesAtHand {
    pub(crate) fn new(choice: &ShapeChoice) -> Self {
        let mask = matches!(choice.wordless, Shape::Mask(_)).then(|| with_id(choice.wordless.clone()));
        Self { mask, ..Self::default() }
    }

    /// Takes up the word of the next code's pupil, if it is not the last one's.
    pub(crate) fn use_word_of(
        &mut self,
        choice: &ShapeChoice,
        pupil: Option<&Pupil>,
        context: &Context,
    ) -> Result<()> {
        let shape_word = choice.shape_word(pupil, context)?;
        if shape_word != self.shape_word {
            meter::check_in();
            self.word = Some(with_id(choice.shape(shape_word.as_ref(), context)?));
            self.shape_word = shape_word;
        }
        Ok(())
    }

    pub(in crate::kinds) fn find(&self, id: ShapeId) -> Result<Shape> {
        let (given, field) = match id {
            ShapeId::Outline(outline) => return Ok(Shape::Outline(outline)),
            ShapeId::Mask(_) => (&self.mask, "mask"),
            ShapeId::Word(_) => (&self.word, "word"),
        };
        let message = match given {
            Some((known, shape)) if *known == id => return Ok(shape.clone()),
            Some(_) => format!("this code was made from a different {field}"),
            None => format!("this code was made from a {field}, which it is too short to hold"),
        };
        Err(Error::request("missing_shape", message, format!("Give the same {field} again, with the code."))
            .at(field))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_cannot_be_drawn_is_an_error_but_a_name_is_a_rectangle() {
        let (choice, context) = (ShapeChoice::new(&Options::default()), Context::default());
        let shape = |shape_word| choice.shape(Some(&shape_word), &context);
        assert_eq!(shape(ShapeWord::Given("తెలుగు".into())).unwrap_err().code(), "missing_glyph");
        assert!(context.warnings().is_empty());
        assert!(shape(ShapeWord::Name("తెలుగు".into())).unwrap().is_rectangle());
        assert_eq!(context.warnings()[0].kind(), WarningKind::NameNotShaped);
    }
}
