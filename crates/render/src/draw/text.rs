//! One line of text, shaped and put in visual order. Each line has its own direction, which isolates a
//! name from the words round it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Affine, BezPath, Vec2};
use mazepress_base::meter;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::face::{Face, is_invisible};
use super::fonts::Fonts;
use super::known_lines::{Wanted, recall_or};
use super::line::{Glyph, Line, Run, Weight};
use super::sums::sums;
use crate::messages::RenderError;

/// A stretch of text in one script and one font.
struct FontStretch {
    bytes: Range<usize>,
    face: Arc<Face>,
}

impl Fonts {
    pub fn line(&self, text: &str, weight: Weight) -> Result<Line> {
        self.line_running(text, weight, None)
    }

    /// Sets a short label that is printed many times. ASCII takes a quick way, with no shaping.
    pub fn label(&self, text: &str, weight: Weight) -> Result<Line> {
        if text.is_ascii() { Ok(self.plain(text, weight)) } else { self.line(text, weight) }
    }

    /// This is like [`Line::plain`], but in the book face where that is preferred.
    pub fn plain(&self, text: &str, weight: Weight) -> Line {
        Line::unshaped(text, weight, self.prefers_book_face)
    }

    /// A line of a paragraph keeps the paragraph's direction, whatever it starts with.
    pub(super) fn line_running(
        &self,
        text: &str,
        weight: Weight,
        right_to_left: Option<bool>,
    ) -> Result<Line> {
        meter::check_in();
        let shape = || self.shaped(text, weight, right_to_left);
        let words = text.trim_end_matches(|last: char| last.is_ascii_digit());
        if words.len() < text.len() && words.ends_with(' ') && words.is_ascii() && right_to_left != Some(true)
        {
            // Each key has a heading of its own, but only its number is new.
            let number = self.plain(&text[words.len()..], weight);
            if let Some(line) = self.line_running(words, weight, right_to_left)?.followed_by(number) {
                return Ok(line);
            }
        }
        // A line with a long number in it is seldom wanted again.
        if !self.shares_lines() || text.bytes().filter(u8::is_ascii_digit).count() > 1 {
            return shape();
        }
        let (is_book_face, is_chinese) = (self.prefers_book_face, self.is_chinese);
        recall_or(Wanted { text: text.to_owned(), weight, right_to_left, is_book_face, is_chinese }, shape)
    }

    fn shaped(&self, text: &str, weight: Weight, right_to_left: Option<bool>) -> Result<Line> {
        let mut line = Line { text: text.to_owned(), ..Line::default() };
        if text.is_empty() {
            return Ok(line);
        }
        let mut bidi = ParagraphBidiInfo::new(
            text,
            right_to_left.map(|backwards| if backwards { Level::rtl() } else { Level::ltr() }),
        );
        line.right_to_left = bidi.paragraph_level.is_rtl();
        for sum in if line.right_to_left || bidi.has_rtl() { sums(text) } else { Vec::new() } {
            let mut levels = bidi.levels[sum.clone()].iter().copied().filter(Level::is_ltr);
            let level = levels.next().unwrap_or(bidi.paragraph_level);
            bidi.levels[sum].fill(level);
        }
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        let is_japanese = self.is_japanese(text);
        for stretch in stretches {
            let backwards = levels[stretch.start].is_rtl();
            let mut pieces = Vec::new();
            for bytes in by_script(text, stretch) {
                self.choose_faces(text, bytes, (weight, is_japanese), &mut pieces)?;
            }
            if backwards {
                pieces.reverse();
            }
            for piece in pieces {
                line.shape(piece, backwards)?;
            }
        }
        // The tail of a j would otherwise hang in the margin.
        let overhang = line
            .runs
            .first()
            .and_then(|run| run.face.left_bearing(run.glyphs.first()?.id))
            .map_or(0.0, |bearing| -bearing.min(0.0));
        line.runs.iter_mut().flat_map(|run| &mut run.glyphs).for_each(|glyph| glyph.offset.x += overhang);
        line.width += overhang;
        Ok(line)
    }

    /// One font for the whole stretch where one has it all, so that a name is not a patchwork.
    fn choose_faces(
        &self,
        text: &str,
        bytes: Range<usize>,
        (weight, is_japanese): (Weight, bool),
        pieces: &mut Vec<FontStretch>,
    ) -> Result<()> {
        // The emoji font has spaces and digits too, but as wide as its pictures.
        let suits = |face: &Arc<Face>, text: &str| {
            let is_spaced_emoji = || face.is_emoji && text.graphemes(true).any(str::is_ascii);
            face.covers(text) && !is_spaced_emoji()
        };
        let first_for =
            |text: &str| self.in_order(text, weight, is_japanese).find(|face| suits(face, text)).cloned();
        if let Some(face) = first_for(&text[bytes.clone()]) {
            pieces.push(FontStretch { bytes, face });
            return Ok(());
        }
        for (offset, letter) in text[bytes.clone()].grapheme_indices(true) {
            let bytes = bytes.start + offset..bytes.start + offset + letter.len();
            match pieces.last_mut() {
                Some(last) if offset > 0 && suits(&last.face, letter) => last.bytes.end = bytes.end,
                _ => {
                    let face = first_for(letter).or_else(|| self.anywhere(letter, weight));
                    pieces.push(FontStretch { bytes, face: face.ok_or_else(|| self.missing(letter))? });
                }
            }
        }
        Ok(())
    }

    fn missing(&self, letter: &str) -> Error {
        let lacking =
            |c: &char| !is_invisible(*c) && self.anywhere(&c.to_string(), Weight::Regular).is_none();
        let letter = letter.chars().find(lacking).or(letter.chars().last()).unwrap_or_default();
        RenderError::MissingLetter { letter, code_point: u32::from(letter) }.into()
    }
}

fn by_script(text: &str, bytes: Range<usize>) -> Vec<Range<usize>> {
    let mut stretches = Vec::new();
    let (mut start, mut current) = (bytes.start, None);
    for (offset, character) in text[bytes.clone()].char_indices() {
        let script = character.script();
        if !matches!(script, Script::Common | Script::Inherited)
            && current.replace(script).is_some_and(|was| was != script)
        {
            stretches.push(std::mem::replace(&mut start, bytes.start + offset)..bytes.start + offset);
        }
    }
    stretches.push(start..bytes.end);
    stretches
}

impl Line {
    /// Sets digits and codes in the bundled font with no shaping, since a code must not be kerned or joined.
    /// Words go through [`Fonts::label`], which can find other fonts.
    pub fn plain(text: &str, weight: Weight) -> Self {
        Self::unshaped(text, weight, false)
    }

    fn unshaped(text: &str, weight: Weight, is_book_face: bool) -> Self {
        fn look_up(face: &Face, character: char) -> (u16, f64) {
            let id = face.glyph(character).unwrap_or_default();
            (id, f64::from(ShaperFont::new(&face.shaper).glyph_h_advance(id.into())) / face.units_per_em)
        }
        type Table = (Arc<Face>, Vec<(u16, f64)>);
        static TABLES: [[OnceLock<Table>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let (face, table) = TABLES[usize::from(is_book_face)][weight as usize].get_or_init(|| {
            let fonts = Fonts::default().with_book_face(is_book_face);
            let face = fonts.loaded_face("0", weight).expect("the bundled fonts have digits");
            let glyphs = ('\0'..='\x7f').map(|character| look_up(&face, character)).collect();
            (face, glyphs)
        });
        let mut width = 0.0;
        let glyphs = text.char_indices().map(|(start, character)| {
            let (id, advance) =
                table.get(character as usize).copied().unwrap_or_else(|| look_up(face, character));
            width += advance;
            Glyph {
                id,
                offset: Vec2::new(width - advance, 0.0),
                advance,
                cluster: start..start + character.len_utf8(),
            }
        });
        let runs = vec![Run { face: face.clone(), glyphs: glyphs.collect() }];
        Self { text: text.to_owned(), runs, width, right_to_left: false }
    }

    pub(super) fn in_face(text: &str, face: Arc<Face>) -> Result<Self> {
        let mut line = Self { text: text.to_owned(), ..Self::default() };
        line.shape(FontStretch { bytes: 0..text.len(), face }, false).map(|()| line)
    }

    fn shape(&mut self, FontStretch { bytes, face }: FontStretch, backwards: bool) -> Result<()> {
        let mut buffer = Buffer::new();
        buffer.push_str(&self.text[bytes.clone()]);
        buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        // Children who are learning to read should see f and i, not a ligature.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let plan = face.plan((buffer.script(), buffer.direction()), &features);
        let shaper = ShaperFont::new(&face.shaper);
        harfrust::shape(&shaper, &mut buffer, ShapeOptions::new().plan(Some(&plan)).features(&features))
            .map_err(|cause| Error::from(RenderError::Unshapeable { cause: cause.to_string() }))?;

        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| f64::from(units) / face.units_per_em;
        // An invisible mark is shaped as a space of no width. In a PDF, every space would then be read as that mark.
        let (space, shaped) =
            (face.glyph(' ').map(u32::from), buffer.glyph_infos().iter().zip(buffer.glyph_positions()));
        let visible =
            shaped.filter(|(info, position)| Some(info.glyph_id) != space || position.x_advance != 0);
        let glyphs = visible.map(|(info, position)| {
            let start = info.cluster as usize;
            let end =
                starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(bytes.len());
            let offset = Vec2::new(self.width + ems(position.x_offset), -ems(position.y_offset));
            self.width += ems(position.x_advance);
            let advance = ems(shaper.glyph_h_advance(info.glyph_id.into()));
            Glyph {
                id: info.glyph_id as u16,
                offset,
                advance,
                cluster: bytes.start + start..bytes.start + end,
            }
        });
        let glyphs = glyphs.collect();
        self.runs.push(Run { face: face.clone(), glyphs });
        Ok(())
    }

    /// Gives every glyph's outline in its place, in ems.
    pub fn outline(&self) -> BezPath {
        let outlines = self.runs.iter().flat_map(|run| {
            run.glyphs.iter().map(|glyph| Affine::translate(glyph.offset) * run.face.outline(glyph.id))
        });
        outlines.flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_in_any_script_gets_real_glyphs() {
        for text in ["Sheet 12", "Arkusz ż 12", "Аркуш 12", "ورقة 12", "第 12 页"] {
            let line = Fonts::default().label(text, Weight::Regular).unwrap();
            let glyphs: Vec<&Glyph> = line.runs.iter().flat_map(|run| &run.glyphs).collect();
            assert!(
                glyphs.len() >= text.chars().count() && glyphs.iter().all(|glyph| glyph.id != 0),
                "{text}"
            );
        }
    }

    #[test]
    fn a_line_that_ends_in_a_number_is_set_as_if_it_were_shaped_whole() {
        let marks = |line: Line| {
            let glyphs = line.runs.iter().flat_map(|run| &run.glyphs);
            let marks = glyphs.map(|glyph| (glyph.id, glyph.cluster.clone(), (glyph.offset.x * 1e4).round()));
            (Vec::from_iter(marks), (line.width * 1e4).round(), line.text)
        };
        for (fonts, weight) in
            [(Fonts::default(), Weight::Bold), (Fonts::default().with_book_face(true), Weight::Regular)]
        {
            for text in
                (0..100).map(|number| format!("Answer key {number}")).chain([" 7".into(), "jump 1 20".into()])
            {
                let whole = fonts.shaped(&text, weight, None).unwrap();
                assert_eq!(marks(fonts.line(&text, weight).unwrap()), marks(whole));
            }
        }
    }

    #[test]
    fn plain_text_beyond_ascii_does_not_panic() {
        let clusters: Vec<_> = Line::plain("ż×7", Weight::Bold).runs[0]
            .glyphs
            .iter()
            .map(|glyph| glyph.cluster.clone())
            .collect();
        assert_eq!(clusters, [0..2, 2..4, 4..5]);
    }
}
