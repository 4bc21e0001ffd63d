//! A small picture for the start or the finish.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Rect;
use mazepress_base::keyword::{Keyword, did_you_mean, normalise};
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::{Canvas, Colour, Layer, Paint, emoji};

use super::{Palette, Topic, draw_alone};
use crate::messages::ValueError;

/// An icon's layer is this many points across.
pub(super) const SIDE: f64 = 100.0;
/// An outline's line is as heavy as an emoji's.
const LINE: f64 = 4.4;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Icon {
    Emoji(char),
    /// An emoji that is typed may be several characters, so it is known by its glyph.
    Glyph(u16),
    Outline(Outline),
}

impl Icon {
    /// Reads an emoji, or the name of an outline.
    pub fn read(text: &str) -> Result<Self> {
        let outline = Outline::parse(text).ok().filter(|outline| !outline.topics().is_empty());
        outline.map(Self::Outline).or_else(|| emoji::glyph(text).map(Self::Glyph)).ok_or_else(|| {
            Error::from(ValueError::NoSuchPicture {
                word: Quoted::new(text),
                near: did_you_mean(&normalise(text), &Outline::NAMES[1..]),
                example: Topic::Animals.outlines().next().map_or("", Outline::name).into(),
            })
        })
    }

    pub(super) fn layer(self, palette: Palette, ink: Colour) -> Arc<Layer> {
        let (mut canvas, frame) = (Canvas::default(), Rect::from_center_size((0.0, 0.0), (SIDE, SIDE)));
        let mut paint = |glyph: u16| canvas.paint(emoji::outline(glyph, frame), Paint::Glyph(ink));
        match self {
            Self::Emoji(character) => paint(emoji::glyph_of(character).unwrap_or_default()),
            Self::Glyph(glyph) => paint(glyph),
            Self::Outline(outline) => draw_alone(&mut canvas, outline.drawing(), frame, palette, LINE),
        }
        canvas.into_layer(frame.inflate(1.0, 1.0))
    }
}
