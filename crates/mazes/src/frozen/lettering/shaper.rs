//! Shapes one line of a word. It resembles the shaper of pages on purpose: that one is free to change.

use std::ops::Range;

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Affine, BezPath, Vec2};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::Font;
use crate::messages::MazeError;

/// A line of glyphs from left to right. Its lengths are in ems.
#[derive(Default)]
pub(super) struct Line {
    pub(super) glyphs: Vec<Glyph>,
    pub(super) width: f64,
    /// Whether all of it is in the bold font.
    pub(super) is_bold: bool,
    pub(super) right_to_left: bool,
}

pub(super) struct Glyph {
    /// The outline lies in its place in the line.
    pub(super) outline: BezPath,
    /// Glyphs of one letter share this number.
    pub(super) cluster: usize,
}

/// A stretch of text in one direction, one script and one font.
struct Run {
    bytes: Range<usize>,
    font: &'static Font,
    direction: Direction,
}

pub(super) fn shape(text: &str) -> Result<Line> {
    if text.is_empty() {
        return Ok(Line::default());
    }
    let bidi = ParagraphBidiInfo::new(text, None);
    let runs = visual_runs(text, &bidi)?;
    let (mut width, mut overhang, mut glyphs) = (0.0, None, Vec::new());
    for run in &runs {
        let buffer = shape_run(text, run)?;
        // The line starts where its ink does, even if that is the tail of a j.
        let first = buffer.glyph_infos().first();
        let shift =
            *overhang.get_or_insert(first.map_or(0.0, |info| run.font.overhang(info.glyph_id as u16)));
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let offset =
                Vec2::new(width + run.font.ems(position.x_offset) + shift, -run.font.ems(position.y_offset));
            glyphs.push(Glyph {
                outline: Affine::translate(offset) * run.font.outline(info.glyph_id as u16),
                cluster: run.bytes.start + info.cluster as usize,
            });
            width += run.font.ems(position.x_advance);
        }
    }
    Ok(Line {
        glyphs,
        width: width + overhang.unwrap_or_default(),
        is_bold: runs.iter().all(|run| run.font.is_bold),
        right_to_left: bidi.paragraph_level.is_rtl(),
    })
}

fn visual_runs(text: &str, bidi: &ParagraphBidiInfo<'_>) -> Result<Vec<Run>> {
    let (levels, stretches) = bidi.visual_runs(0..text.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let (first, is_backwards) = (runs.len(), levels[stretch.start].is_rtl());
        let direction = if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        for bytes in split_by_script(text, stretch) {
            runs.extend(split_by_font(text, bytes, direction)?);
        }
        if is_backwards {
            runs[first..].reverse();
        }
    }
    Ok(runs)
}

fn split_by_script(text: &str, bytes: Range<usize>) -> Vec<Range<usize>> {
    let (mut starts, mut current) = (vec![bytes.start], None);
    for (offset, character) in text[bytes.clone()].char_indices() {
        let script = character.script();
        let is_neutral = matches!(script, Script::Common | Script::Inherited);
        if !is_neutral && current.replace(script).is_some_and(|was| was != script) {
            starts.push(bytes.start + offset);
        }
    }
    starts.push(bytes.end);
    starts.windows(2).map(|ends| ends[0]..ends[1]).collect()
}

/// One font sets the whole stretch if it can. Otherwise each font goes on for as long as it has the letters.
fn split_by_font(text: &str, bytes: Range<usize>, direction: Direction) -> Result<Vec<Run>> {
    if let Some(font) = Font::covering(&text[bytes.clone()]) {
        return Ok(vec![Run { bytes, font, direction }]);
    }
    let mut runs: Vec<Run> = Vec::new();
    for (offset, letter) in text[bytes.clone()].grapheme_indices(true) {
        let bytes = bytes.start + offset..bytes.start + offset + letter.len();
        if let Some(last) = runs.last_mut().filter(|last| last.font.covers(letter)) {
            last.bytes.end = bytes.end;
        } else {
            runs.push(Run { bytes, font: Font::covering(letter).ok_or_else(|| missing(letter))?, direction });
        }
    }
    Ok(runs)
}

fn missing(letter: &str) -> Error {
    let is_lacking = |character: &char| Font::covering(&character.to_string()).is_none();
    let letter = letter.chars().find(is_lacking).or(letter.chars().last()).unwrap_or_default();
    MazeError::MissingLetter { letter, code_point: u32::from(letter) }.into()
}

fn shape_run(text: &str, run: &Run) -> Result<Buffer> {
    let mut buffer = Buffer::new();
    buffer.push_str(&text[run.bytes.clone()]);
    buffer.set_direction(run.direction);
    buffer.guess_segment_properties();
    let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
    let plan = ShapePlan::new(&run.font.shaper, buffer.direction(), buffer.script(), None, &no_ligatures);
    let options = ShapeOptions::new().plan(Some(&plan)).features(&no_ligatures);
    harfrust::shape(&ShaperFont::new(&run.font.shaper), &mut buffer, options)
        .map_err(|cause| Error::from(MazeError::Unshapeable { cause: cause.to_string() }))?;
    Ok(buffer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_that_the_bold_font_covers_is_bold() {
        assert_eq!(["Zoë", "Zoe⭐", "王"].map(|word| shape(word).unwrap().is_bold), [true, false, false]);
    }

    #[test]
    fn a_right_to_left_line_begins_with_its_last_letter() {
        let line = shape("שרה").unwrap();
        assert!(line.right_to_left);
        assert_eq!(line.glyphs.iter().map(|glyph| glyph.cluster).collect::<Vec<_>>(), [4, 2, 0]);
    }

    #[test]
    fn a_letter_that_no_font_has_is_named() {
        assert!(shape("Al త").err().unwrap().message().contains("U+0C24"));
    }
}
