//! The rows at the head of a card: its title, the Name and Date lines, and the instruction.

use super::{Heading, NARROWEST_TEXT, Texts, Typesetter};
use crate::draw::{LEADING, Weight};
use crate::error::{Error, Result};
use crate::geom::{Rect, Size, Vec2};
use crate::locale::Phrase;
use crate::page::legend::Legend;

/// A pupil's name is this many times the size of the body text.
pub(in crate::page) const NAME_TYPE: f64 = 1.3;
/// A brief heading is this many times the size of the body text.
pub(in crate::page) const BRIEF_TYPE: f64 = 1.2;
/// A brief heading's row is this many ems tall.
const BRIEF_ROW: f64 = 1.6;
/// A line to write on is this many ems tall.
const WRITING_ROW: f64 = 1.7;
/// In fewer ems than this, the Date line goes under the Name line.
const SIDE_BY_SIDE: f64 = 24.0;
/// Beside the title, the Name line needs this many ems.
const SHORTEST_NAME_LINE: f64 = 13.0;
/// Beside the Date line, the Name line has this share of the width.
const NAME_SHARE: f64 = 0.66;

/// The lines that a text may take before it is shrunk.
struct Lines {
    title: f64,
    note: f64,
}

const LINES_ABOVE: Lines = Lines { title: 1.3, note: 2.0 };
const LINES_BESIDE: Lines = Lines { title: 4.0, note: 6.0 };

/// A brief header has empty rectangles for the date and the note.
pub(in crate::page) struct Header {
    pub(in crate::page) title: Rect,
    pub(in crate::page) name: Rect,
    pub(in crate::page) date: Rect,
    /// This holds a sheet's instruction, or a key's legend.
    pub(in crate::page) note: Rect,
    pub(super) size: Size,
}

/// Hands out rows from the top down.
pub(super) struct Rows<'a> {
    setter: Typesetter<'a>,
    width: f64,
    top: f64,
}

impl<'a> Rows<'a> {
    pub(super) fn new(setter: Typesetter<'a>, width: f64) -> Self {
        Self { setter, width, top: 0.0 }
    }

    fn take(&mut self, width: f64, height: f64, gap: f64) -> Rect {
        let row = Rect::from_origin_size((0.0, self.top), (width, height));
        self.top = row.y1 + gap;
        row
    }

    pub(super) fn header(self, heading: Heading, texts: &Texts<'_>, legends: &[Legend]) -> Result<Header> {
        match heading {
            Heading::Above => self.full(texts, legends, LINES_ABOVE),
            Heading::Beside(_) => self.full(texts, legends, LINES_BESIDE),
            Heading::Brief => self.brief(texts),
        }
    }

    /// The name follows the key's number, or goes under it where the card is narrow.
    fn brief(mut self, texts: &Texts<'_>) -> Result<Header> {
        let (Typesetter { setup, sizes }, width) = (self.setter, self.width);
        let (em, row) = (sizes.body, sizes.body * BRIEF_ROW);
        let label =
            setup.fonts.line(&setup.key_label(texts.last_number), Weight::Bold)?.width * em * BRIEF_TYPE + em;
        let is_one_row = width - label > em * NARROWEST_TEXT;
        let name_width = if is_one_row { width - label } else { width };
        let names = self.setter.tallest(&texts.names, (Weight::Regular, em * BRIEF_TYPE), name_width, 1.0)?;
        let (title, name) = if is_one_row {
            let name = self.take(name_width, names.max(row), 0.0) + Vec2::new(width - name_width, 0.0);
            (Size::new(label, row).to_rect(), name)
        } else {
            (self.take(width, row, 0.0), self.take(width, names, 0.0))
        };
        Ok(Header { title, name, date: Rect::ZERO, note: Rect::ZERO, size: Size::new(width, self.top) })
    }

    fn full(mut self, texts: &Texts<'_>, legends: &[Legend], lines: Lines) -> Result<Header> {
        let (setter, width) = (self.setter, self.width);
        let (em, key_label) = (setter.sizes.body, setter.setup.key_label(texts.last_number));
        let (omitted, titles) = (setter.setup.omitted, texts.titles.iter().chain([&key_label]));
        let (title, name, date) = if omitted.date {
            self.title_and_name(titles, texts, lines.title)?
        } else {
            let title = self.title(titles, lines.title)?;
            self.name_and_date(texts).map(|(name, date)| (title, name, date))?
        };
        let instructions = setter.tallest(&texts.instructions, (Weight::Regular, em), width, lines.note)?;
        let instructions = if omitted.instruction { 0.0 } else { instructions };
        let note =
            self.take(width, instructions.max(Legend::tallest(legends, setter.setup, em, width)?), 0.0);
        Ok(Header { title, name, date, note, size: Size::new(width, self.top) })
    }

    fn title<'t>(&mut self, titles: impl Iterator<Item = &'t String>, lines: f64) -> Result<Rect> {
        let (Typesetter { setup, sizes }, width) = (self.setter, self.width);
        let height = self.setter.tallest(titles, (Weight::Bold, sizes.title), width, lines)?;
        Ok(if setup.omitted.title { Rect::ZERO } else { self.take(width, height, sizes.body * 0.5) })
    }

    fn name_height(&self, texts: &Texts<'_>, width: f64) -> Result<f64> {
        let (em, blank) = (self.setter.sizes.body, width - self.setter.label_width(Phrase::Name)?);
        Ok(self
            .setter
            .tallest(&texts.names, (Weight::Bold, em * NAME_TYPE), blank, 1.0)?
            .max(em * WRITING_ROW))
    }

    /// With no Date line, the Name line follows the title if there is room. Gives an empty rectangle for the date.
    fn title_and_name<'t>(
        &mut self,
        titles: impl Iterator<Item = &'t String> + Clone,
        texts: &Texts<'_>,
        lines: f64,
    ) -> Result<(Rect, Rect, Rect)> {
        let (Typesetter { setup, sizes }, width) = (self.setter, self.width);
        let widen = |most: f64, title: &String| {
            Ok::<_, Error>(setup.fonts.line(title, Weight::Bold)?.width.max(most))
        };
        let indent = titles.clone().try_fold(0.0, widen)? * sizes.title + sizes.body;
        let is_one_row = !setup.omitted.title && width - indent >= sizes.body * SHORTEST_NAME_LINE;
        let (title, indent) = if is_one_row {
            (Size::new(indent, sizes.title * LEADING).to_rect(), indent)
        } else {
            (self.title(titles, lines)?, 0.0)
        };
        let height =
            self.name_height(texts, width - indent)?.max(if is_one_row { title.height() } else { 0.0 });
        let name = self.take(width - indent, height, sizes.body * 0.3) + Vec2::new(indent, 0.0);
        Ok((title, name, Rect { x0: width, ..name }))
    }

    fn name_and_date(&mut self, texts: &Texts<'_>) -> Result<(Rect, Rect)> {
        let (em, width) = (self.setter.sizes.body, self.width);
        let is_stacked = width < em * SIDE_BY_SIDE;
        let name_width = if is_stacked { width } else { width * NAME_SHARE };
        let height = self.name_height(texts, name_width)?;
        if is_stacked {
            return Ok((self.take(width, height, em * 0.3), self.take(width, em * WRITING_ROW, em * 0.7)));
        }
        let name = self.take(name_width, height, em * 0.7);
        Ok((name, Rect { x0: name_width + em, x1: width, ..name }))
    }
}
