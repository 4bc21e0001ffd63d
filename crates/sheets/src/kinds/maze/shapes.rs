//! The shape that the options give each sheet's maze: an outline, a user's own picture, or a word.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::message::{Message, Quoted};
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::ShapeId;
use mazepress_mazes::frozen::lettering::{Word, smooth};
use mazepress_mazes::frozen::photo::Trace;
use mazepress_mazes::frozen::rng::Rng;
use mazepress_mazes::frozen::shape::{Outline, Shape, Smooth};
use mazepress_mazes::frozen::text::{given_name, with_name};

use crate::context::Context;
use crate::figure::Topic;
use crate::kinds::maze::messages::{MazeError, MazePhrase, MazeWarning};
use crate::kinds::{ShapeWord, Shaping, Turn};
use crate::spec::value::{MaskSource, OrMixed, Text, Tracing, Upload, Words};
use crate::spec::{Edge, Look, OptionId, Options, Pupil};

/// Smooth letters keep each word on one line. One with more than this is set in whole cells, which may break it.
const LONGEST_SMOOTH_RUN: usize = 48;

/// A word may be this many ems long. One with a pupil's name has a lower limit, since a job holds one for each pupil.
const LONGEST_WORD: f64 = 220.0;
const LONGEST_NAMED_WORD: f64 = 40.0;

/// What `outline`, `topic`, `mask`, `word`, `word_list` and `secret` ask for.
#[derive(Clone)]
pub(crate) struct ShapeChoice {
    /// These are dealt out in turn. A lone `word` is a list of one.
    pub(super) words: Arc<[String]>,
    /// This is the option that gave them.
    word_field: OptionId,
    pub(super) mask: Option<MaskSource>,
    outline: Option<OrMixed<Outline>>,
    topic: Option<Topic>,
    is_classic: bool,
    pub(super) edge: Option<Edge>,
    trace: Option<Trace>,
    /// The picture is taken for a stick figure, since its inside could not be a maze.
    is_thickened: bool,
    /// These are dealt out in turn too.
    pub(super) secrets: Arc<[String]>,
}

/// Gives a word as it is for one pupil. A name is never cut short.
pub(in crate::kinds) fn shape_word(word: &str, name: Option<&str>) -> Result<ShapeWord> {
    if !word.contains(NAME_SLOT) {
        return Ok(ShapeWord::Given(word.into()));
    }
    let name = name.ok_or_else(|| Error::from(MazeError::NameNeedsPupils))?;
    Ok(ShapeWord::Name(with_name(word, name)))
}

pub(super) fn lettered(text: &str, edge: Edge, most_ems: Option<f64>) -> Result<Shape> {
    let most_ems = most_ems.unwrap_or(LONGEST_WORD);
    Ok(match edge {
        Edge::Smooth => {
            Shape::Smooth(Smooth::new(ShapeId::of_word(text), Arc::new(smooth::draw(text, most_ems)?)))
        }
        Edge::Stepped => Shape::Word(Arc::new(Word::new(text, most_ems)?)),
    })
}

impl ShapeChoice {
    pub(crate) fn new(options: &Options) -> Self {
        let lone = || options.word.iter().map(|Text(word)| word.clone()).collect();
        Self {
            words: options.word_list.clone().map_or_else(lone, |Words(words)| words),
            word_field: if options.word_list.is_some() { OptionId::WordList } else { OptionId::Word },
            mask: options.mask.clone(),
            outline: options.outline,
            topic: options.topic,
            is_classic: options.look == Some(Look::Classic),
            edge: options.edge,
            trace: options.trace,
            is_thickened: false,
            secrets: options.secret.clone().map(|Words(secrets)| secrets).unwrap_or_default(),
        }
    }

    /// A column of nicknames in a class list must not spoil a set of pictures.
    pub(crate) fn is_of_pictures(&self) -> bool {
        let has_outline =
            self.outline.map_or(self.topic.is_some(), |outline| outline != Outline::Rectangle.into());
        self.words.is_empty() && (has_outline || self.mask.is_some())
    }

    /// Where a name is only the secret, a nickname is that secret and not a shape.
    pub(crate) fn takes_pupils_words(&self) -> bool {
        !self.words.is_empty() || !(self.is_of_pictures() || self.hides_names())
    }

    fn hides_names(&self) -> bool {
        self.secrets.iter().any(|text| text.contains(NAME_SLOT))
    }

    /// `takes_outline` is false on a grid that cannot be cut, where a topic gives only its pictures.
    pub(super) fn shaping(&self, turn: &Turn<'_>, takes_outline: bool, context: &Context) -> Result<Shaping> {
        let own = turn.pupil.and_then(|pupil| pupil.word.as_ref()).map(|Text(word)| word);
        if own.is_some() && self.is_of_pictures() && !self.hides_names() {
            context.warn(MazeWarning::PupilsWordsUnused.at(OptionId::Pupils));
        }
        let own = own.filter(|_| self.takes_pupils_words());
        let Some(word) = own.or(turn.pick(&self.words)) else {
            return Ok(Shaping { outline: self.outline_for(turn, takes_outline), ..Shaping::default() });
        };
        if !word.contains(NAME_SLOT) && word.to_lowercase().contains(NAME_SLOT) {
            return Err(MazeError::NameInCapitals { text: Quoted::new(word) }.at(self.word_field));
        }
        let name = turn.pupil.map(|pupil| given_name(&pupil.name));
        let word = match shape_word(word, name).map_err(|error| error.at(self.word_field))? {
            ShapeWord::Given(text) if own.is_some() => ShapeWord::Name(text),
            word => word,
        };
        Ok(Shaping { word: Some(word), ..Shaping::default() })
    }

    /// A run goes through all the outlines before any comes again. With a topic alone, a class shares each round's.
    fn outline_for(&self, turn: &Turn<'_>, takes_outline: bool) -> Option<Outline> {
        let seed = match self.outline {
            Some(OrMixed::One(outline)) => return Some(outline),
            Some(OrMixed::Mixed) => turn.own_seed,
            None if self.topic.is_some() && self.mask.is_none() && takes_outline => turn.class_seed,
            None => return None,
        };
        let belongs = |outline: &Outline| match self.topic {
            Some(topic) => outline.topics().contains(&topic),
            None if self.is_classic => outline.suits_adults(),
            None => outline.suits_any_day(),
        };
        let mut outlines: Vec<Outline> = Outline::ALL.iter().copied().filter(belongs).collect();
        // A topic such as animals was asked for, and has only cartoons.
        if self.is_classic && outlines.iter().any(|outline| outline.suits_adults()) {
            outlines.retain(|outline| outline.suits_adults());
        }
        Rng::new(seed.into()).shuffle(&mut outlines);
        outlines.retain(|outline| outline.suits(turn.preset.level));
        // Children come to the outlines for adults, and adults to the others, only when they have had their own.
        let is_borrowed = |outline: Outline| {
            self.topic.is_none() && outline.topics().contains(&Topic::Classic) != self.is_classic
        };
        outlines
            .sort_by_cached_key(|&outline| (turn.shown.staleness_of_outline(outline), is_borrowed(outline)));
        outlines.get(turn.round as usize % outlines.len().max(1)).copied()
    }

    /// One pupil's name never fails the class. Where it cannot be a maze, they get a rectangle.
    pub(super) fn shape(&self, shaping: &Shaping, context: &Context) -> Result<Shape> {
        let edge = self.edge.unwrap_or(Edge::Smooth);
        let name = match (&shaping.word, &self.mask, shaping.outline) {
            (Some(ShapeWord::Given(text)), ..) => {
                let is_too_long = text.split([' ', '-']).any(|run| run.chars().count() > LONGEST_SMOOTH_RUN);
                let edge = self.edge.unwrap_or(if is_too_long { Edge::Stepped } else { edge });
                return lettered(text, edge, None).map_err(|error| error.at(self.word_field));
            }
            (Some(ShapeWord::Name(text)), ..) => lettered(text, edge, Some(LONGEST_NAMED_WORD)).ok(),
            (Some(ShapeWord::NameDropped), ..) => None,
            (None, Some(MaskSource::Marks(mask)), _) => return Ok(Shape::Mask(mask.clone())),
            (None, Some(MaskSource::Picture(upload)), _) => return self.traced(upload, context),
            (None, None, None | Some(Outline::Rectangle)) => return Ok(Shape::RECTANGLE),
            (None, None, Some(outline)) if edge == Edge::Smooth => {
                return Ok(Shape::Smooth(Smooth::outline(outline)));
            }
            (None, None, Some(outline)) => return Ok(Shape::Outline(outline)),
        };
        Ok(name.unwrap_or(Shape::RECTANGLE))
    }

    /// Gives the choice to try where a smooth shape cannot be cut. A stick figure's limbs hide its head's doors, so
    /// they become maze too. Otherwise whole cells serve, since they need no room for a pencil or a door.
    pub(super) fn second_best(&self, uncut: &Shape) -> Self {
        let may_be_sticks = matches!(self.trace, None | Some(Trace::Auto)) && !self.is_thickened;
        let is_untried = |figure: &Tracing| figure.smooth.id != ShapeId::of(uncut);
        match &self.mask {
            Some(MaskSource::Picture(upload))
                if may_be_sticks && upload.as_stick_figure().is_some_and(is_untried) =>
            {
                Self { is_thickened: true, ..self.clone() }
            }
            _ => Self { edge: Some(Edge::Stepped), ..self.clone() },
        }
    }

    /// Pixel art has a cell for each dark pixel, unless it is asked to be traced.
    fn traced(&self, upload: &Upload, context: &Context) -> Result<Shape> {
        let is_cell_for_cell = upload.is_pixel_art && self.trace.is_none() && self.edge != Some(Edge::Smooth);
        if let Some(mask) = is_cell_for_cell.then(|| upload.first_tracing()).flatten() {
            return Ok(Shape::Mask(mask.clone()));
        }
        let tracing = match self.is_thickened.then(|| upload.as_stick_figure()).flatten() {
            Some(thickened) => thickened,
            None => upload.chosen(self.trace).map_err(|error| error.at(OptionId::Mask))?,
        };
        if tracing.left_out > 0 {
            context.warn(MazeWarning::LargestPiece { pieces: tracing.left_out + 1 }.at(OptionId::Mask));
        }
        Ok(match self.edge {
            Some(Edge::Stepped) => Shape::Mask(tracing.stepped.clone()),
            _ => Shape::Smooth(tracing.smooth.clone()),
        })
    }

    /// Gives the reason why one of its options does nothing, if so.
    pub(super) fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        let is_shaped = !self.words.is_empty()
            || self.is_of_pictures()
            || self.takes_pupils_words()
                && options.pupils.iter().any(|pupils| pupils.0.iter().any(|pupil| pupil.word.is_some()));
        match (option, &self.mask) {
            (OptionId::Trace, None | Some(MaskSource::Marks(_))) => Some(MazePhrase::NotAPicture.into()),
            (OptionId::Edge, Some(MaskSource::Marks(_))) if self.edge == Some(Edge::Smooth) => {
                Some(MazePhrase::MaskOfWholeCells.into())
            }
            (OptionId::Edge, _) if !is_shaped => Some(MazePhrase::OnlyARectangle.into()),
            _ => None,
        }
    }
}

/// Gives the secret of a list that is a sheet's, with any name filled in.
pub(in crate::kinds) fn dealt_secret(secrets: &[String], turn: &Turn<'_>) -> Result<Option<ShapeWord>> {
    let Some(secret) = turn.pick(secrets) else { return Ok(None) };
    let name = turn.pupil.map(Pupil::known_as);
    shape_word(secret, name.as_deref()).map(Some).map_err(|error| error.at(OptionId::Secret))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_cannot_be_drawn_is_an_error_but_a_name_is_a_rectangle() {
        let (choice, context) =
            (ShapeChoice::new(&Options::default()), Context::new(&crate::context::Settings::new()));
        let shape = |word| choice.shape(&Shaping { word: Some(word), ..Shaping::default() }, &context);
        assert_eq!(shape(ShapeWord::Given("తెలుగు".into())).unwrap_err().code(), "missing_glyph");
        assert!(shape(ShapeWord::Name("తెలుగు".into())).unwrap().is_rectangle());
    }
}
