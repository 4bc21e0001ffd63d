//! Text wrapped, and shrunk if need be, to fit a box.

use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::sums::sums;
use super::{Canvas, Colour, Fonts, Line, Weight};

/// Lines are this many times their size apart.
pub const LEADING: f64 = 1.3;
/// No text is printed in fewer points than this.
pub const SMALLEST_TYPE: f64 = 7.0;

#[derive(Clone, Copy, Eq, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone)]
pub struct Paragraph {
    lines: Vec<Line>,
    pub size: f64,
}

impl Fonts {
    /// At `size` if that fits `room`, or else as little smaller as does. It stops at `smallest`, and
    /// then comes out taller than the room, never wider.
    pub fn paragraph(
        &self,
        text: &str,
        weight: Weight,
        size: f64,
        smallest: f64,
        room: Size,
    ) -> Result<Paragraph> {
        let whole = self.line(text, weight)?;
        let mut size = size.max(smallest);
        loop {
            let ems = room.width / size;
            let fewest_lines = (whole.width / ems).ceil().max(1.0);
            if size <= smallest || fewest_lines * size * LEADING <= room.height + 0.01 {
                let spans = if whole.width <= ems { Vec::new() } else { wrap(&whole, ems * 0.985) };
                if size <= smallest || spans.len() as f64 * size * LEADING <= room.height + 0.01 {
                    let lines = spans
                        .iter()
                        .map(|span| self.line_running(span.trim(), weight, Some(whole.right_to_left)))
                        .collect::<Result<Vec<_>>>()?;
                    let lines = if lines.is_empty() { vec![whole] } else { lines };
                    // A line shaped alone can be a little wider than its share of the whole.
                    let widest = lines.iter().fold(0.0, |widest, line| line.width.max(widest));
                    let size = size.min(room.width.max(1.0) / widest).max(smallest.min(SMALLEST_TYPE));
                    return Ok(Paragraph { lines, size });
                }
            }
            size = (size * 0.94).max(smallest);
        }
    }

    /// Wrapped to a width, at one size.
    pub fn wrapped(&self, text: &str, weight: Weight, size: f64, width: f64) -> Result<Paragraph> {
        self.paragraph(text, weight, size, size, Size::new(width, 0.0))
    }
}

/// As a function of its own, it lets the site leave the large models out of what it fetches first.
#[inline(never)]
fn with_model() -> LineSegmenterBorrowed<'static> {
    LineSegmenter::new_lstm(Default::default())
}

/// Breaks where Unicode allows, which in Thai takes a model of its words, or between letters where a word is too long.
fn wrap(whole: &Line, ems: f64) -> Vec<&str> {
    let text = &whole.text;
    let mut widths = vec![0.0; text.len()];
    for glyph in whole.runs.iter().flat_map(|run| &run.glyphs) {
        widths[glyph.cluster.start] += glyph.advance;
    }
    let width = |from: usize, to: usize| widths[from..to].iter().sum::<f64>();
    // A sum that was broken among words that run the other way would be read in the wrong order.
    let sums = if whole.right_to_left { sums(text) } else { Vec::new() };
    let is_in_a_sum = |at: &usize| sums.iter().any(|sum| (sum.start + 1..sum.end).contains(at));
    let needs_model = |letter: char| {
        matches!(letter.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
    };
    let segmenter = if text.chars().any(needs_model) {
        with_model()
    } else {
        LineSegmenter::new_for_non_complex_scripts(Default::default())
    };
    let breaks = segmenter.segment_str(text);
    let mut breaks = breaks.filter(|at| !is_in_a_sum(at)).peekable();
    let (mut spans, mut start, mut last_break) = (Vec::new(), 0, 0);
    for (offset, letter) in text.grapheme_indices(true) {
        while let Some(at) = breaks.next_if(|&at| at <= offset) {
            last_break = if at == offset { at } else { last_break };
        }
        if letter != " " && offset > start && width(start, offset + letter.len()) > ems {
            let end = if last_break > start { last_break } else { offset };
            spans.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    spans.push(&text[start..]);
    spans
}

impl Paragraph {
    pub fn scaled(&self, factor: f64) -> Self {
        Self { lines: self.lines.clone(), size: self.size * factor }
    }

    /// Wraps its text again to the least width that takes no more lines, so that no word is left alone on the last.
    pub fn balanced(mut self, fonts: &Fonts, text: &str, weight: Weight) -> Result<Self> {
        let mut width = self.width();
        while self.lines.len() > 1 {
            width *= 0.96;
            let narrower = fonts.wrapped(text, weight, self.size, width)?;
            let words = |paragraph: &Self| {
                paragraph.lines.iter().map(|line| line.text.split([' ', '-']).count()).sum::<usize>()
            };
            if narrower.lines.len() > self.lines.len()
                || narrower.size < self.size
                || words(&narrower) > words(&self)
                || width < self.size
            {
                break;
            }
            self = narrower;
        }
        Ok(self)
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().fold(0.0, |widest, line| line.width.max(widest)) * self.size
    }

    /// From the top of `frame`. Gives the height of the bottom edge.
    pub fn draw(self, canvas: &mut Canvas, frame: Rect, align: Align, colour: Colour) -> f64 {
        let bottom = frame.y0 + self.height();
        let flush_right = self.lines.len() > 1 && self.lines[0].right_to_left;
        for (row, line) in self.lines.into_iter().enumerate() {
            let spare = frame.width() - line.width * self.size;
            let indent = match align {
                Align::Left if flush_right => spare,
                Align::Right => spare,
                Align::Left => 0.0,
                Align::Centre => spare / 2.0,
            };
            let at = Point::new(frame.x0 + indent, frame.y0 + self.size * (1.0 + row as f64 * LEADING));
            canvas.text(line, at, self.size, colour);
        }
        bottom
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, ems: f64) -> Vec<String> {
        let paragraph = Fonts::default().wrapped(text, Weight::Regular, 10.0, ems * 10.0).unwrap();
        paragraph.lines.into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn thai_breaks_between_words_and_chinese_never_before_a_stop() {
        let words = ["ช่วย", "แมว", "หา", "ทาง", "กลับ", "บ้าน"];
        for ems in [3.0, 4.0, 5.0, 6.0, 7.0] {
            let mut left = words.iter().copied();
            for line in lines(&words.concat(), ems) {
                let mut whole = String::new();
                while whole.len() < line.len() {
                    whole += left.next().unwrap();
                }
                assert_eq!(line, whole);
            }
            let chinese = lines("帮小猫，找到毛线球。再回家！", ems + 0.2);
            assert!(
                chinese.len() > 1 && !chinese.iter().any(|line| line.starts_with(['，', '。', '！'])),
                "{chinese:?}"
            );
        }
    }

    #[test]
    fn a_space_between_emoji_is_an_ordinary_one() {
        let width = |text: &str| Fonts::default().line(text, Weight::Bold).unwrap().width;
        assert!((width("🐸 🐸") - width("🐸🐸") - (width("a a") - width("aa"))).abs() < 0.02);
    }
}
