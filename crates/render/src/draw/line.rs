//! A line of text, once it is shaped.

use std::ops::Range;
use std::sync::Arc;

use mazepress_base::geom::Vec2;

use super::face::Face;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
}

/// Lengths are in ems.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    /// From the left end of the line's baseline.
    pub offset: Vec2,
    /// The font's own advance, before kerning.
    pub(crate) advance: f64,
    /// The bytes of the line that it stands for. Several glyphs may share them.
    pub(crate) cluster: Range<usize>,
}

#[derive(Clone)]
pub struct Run {
    pub face: Arc<Face>,
    pub(crate) glyphs: Vec<Glyph>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    /// In ems.
    pub width: f64,
    pub right_to_left: bool,
}

impl Line {
    /// Gives `None` unless the next line is one run, in the font that this ends with.
    pub(super) fn followed_by(mut self, next: Self) -> Option<Self> {
        let (last, [run]) = (self.runs.last_mut()?, <[Run; 1]>::try_from(next.runs).ok()?);
        Arc::ptr_eq(&last.face, &run.face).then_some(())?;
        let (bytes, shift) = (self.text.len(), Vec2::new(self.width, 0.0));
        last.glyphs.extend(run.glyphs.into_iter().map(|glyph| Glyph {
            offset: glyph.offset + shift,
            cluster: glyph.cluster.start + bytes..glyph.cluster.end + bytes,
            ..glyph
        }));
        Some(Self { text: self.text + &next.text, width: self.width + next.width, ..self })
    }
}
