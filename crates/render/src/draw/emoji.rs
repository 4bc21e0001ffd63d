//! The line-art pictures of the bundled emoji font.

use kurbo::Shape as _;
use mazepress_base::geom::{BezPath, Rect, fit_within};

use super::Line;
use super::bundled::emoji_face;

pub fn glyph_of(character: char) -> Option<u16> {
    emoji_face().glyph(character)
}

/// Gives the one glyph that a text is drawn as. Line art has no skin tones, so those are passed over.
pub fn glyph(text: &str) -> Option<u16> {
    let bare = text.replace(|mark| matches!(mark, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'), "");
    let (face, line) = (emoji_face(), Line::in_face(&bare, emoji_face().clone()).ok()?);
    let glyphs = line.runs.iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id);
    let inked: Vec<u16> = glyphs.filter(|&glyph| glyph == 0 || !face.outline(glyph).is_empty()).collect();
    (inked.len() == 1 && inked[0] != 0).then(|| inked[0])
}

/// Gives a glyph as large as fits in a frame.
pub fn outline(glyph: u16, frame: Rect) -> BezPath {
    let path = emoji_face().outline(glyph);
    fit_within(path.bounding_box(), frame) * path
}
