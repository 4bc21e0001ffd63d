//! The rows at the head of a card: its title, the Name and Date lines, and the instruction.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Rect, Size, Vec2};
use mazepress_render::draw::{LEADING, Weight};

use super::{Heading, NARROWEST_TEXT, Texts, Typesetter};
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

/// What is left out has an empty rectangle.
pub(in crate::page) struct Header {
    pub(in crate::page) title: Rect,
    pub(in crate::page) name: Rect,
    pub(in crate::page) date: Rect,
    /// This is the box round those two lines, where a key says whose it is.
    pub(in crate::page) lines: Rect,
    /// This holds a sheet's instruction, or a key's legend.
    pub(in crate::page) note: Rect,
    pub(in crate::page) size: Size,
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

    pub(super) fn header(
        self,
        heading: Heading,
        texts: &Texts<'_>,
        legends: &[Legend<'_>],
    ) -> Result<Header> {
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
        let label = setup.fonts.line(&texts.key_title, Weight::Bold)?.width * em * BRIEF_TYPE + em;
        let (label, row) = if setup.omitted.key_title { (0.0, 0.0) } else { (label, row) };
        let names = |width: f64| match setup.omitted.name {
            true => Ok(0.0),
            false => self.setter.tallest(&texts.names, (Weight::Regular, em * BRIEF_TYPE), width, 1.0),
        };
        let is_one_row = width - label > em * NARROWEST_TEXT;
        let (name_width, names) =
            if is_one_row { (width - label, names(width - label)?) } else { (width, names(width)?) };
        let (title, name) = if setup.omitted.name {
            (self.take(width, row, 0.0), Rect::ZERO)
        } else if is_one_row {
            let name = self.take(name_width, names.max(row), 0.0) + Vec2::new(width - name_width, 0.0);
            (Size::new(label, row).to_rect(), name)
        } else {
            (self.take(width, row, 0.0), self.take(width, names, 0.0))
        };
        Ok(Header {
            title,
            name,
            date: Rect::ZERO,
            lines: name,
            note: Rect::ZERO,
            size: Size::new(width, self.top),
        })
    }

    fn full(mut self, texts: &Texts<'_>, legends: &[Legend<'_>], most: Lines) -> Result<Header> {
        let (setter, width) = (self.setter, self.width);
        let (em, omitted) = (setter.sizes.body, setter.setup.omitted);
        let titles = texts.titles.iter().chain([&texts.key_title]);
        let (title, name, date) = match (omitted.name, omitted.date) {
            (false, false) => {
                let title = self.title(titles, most.title, em * 0.5)?;
                self.name_and_date(texts).map(|(name, date)| (title, name, date))?
            }
            (false, true) => self
                .title_and_line(titles, texts, most.title)
                .map(|(title, line)| (title, line, Rect::ZERO))?,
            (true, false) => self
                .title_and_line(titles, texts, most.title)
                .map(|(title, line)| (title, Rect::ZERO, line))?,
            (true, true) => (self.title(titles, most.title, em * 0.1)?, Rect::ZERO, Rect::ZERO),
        };
        let lines = if omitted.name {
            date
        } else if omitted.date {
            name
        } else {
            name.union(date)
        };
        let instructions = texts.instructions.iter().filter(|_| !omitted.instruction);
        let instructions = setter.tallest(instructions, (Weight::Regular, em), width, most.note)?;
        let note =
            self.take(width, instructions.max(Legend::tallest(legends, setter.setup, em, width)?), 0.0);
        Ok(Header { title, name, date, lines, note, size: Size::new(width, self.top) })
    }

    fn title<'t>(&mut self, titles: impl Iterator<Item = &'t String>, lines: f64, gap: f64) -> Result<Rect> {
        let (Typesetter { setup, sizes }, width) = (self.setter, self.width);
        if setup.omitted.title {
            return Ok(Rect::ZERO);
        }
        let height = self.setter.tallest(titles, (Weight::Bold, sizes.title), width, lines)?;
        Ok(self.take(width, height, gap))
    }

    fn name_height(&self, texts: &Texts<'_>, width: f64) -> Result<f64> {
        let (em, blank) = (self.setter.sizes.body, width - self.setter.label_width(Phrase::Name)?);
        Ok(self
            .setter
            .tallest(&texts.names, (Weight::Bold, em * NAME_TYPE), blank, 1.0)?
            .max(em * WRITING_ROW))
    }

    /// Gives the width in which a date that is filled in keeps its size.
    fn date_width(&self, texts: &Texts<'_>) -> Result<f64> {
        let date = self.setter.setup.fonts.line(&texts.date, Weight::Regular)?.width + 0.3;
        Ok(self.setter.label_width(Phrase::Date)? + date * self.setter.sizes.body)
    }

    fn date_height(&self, texts: &Texts<'_>, width: f64) -> Result<f64> {
        let (em, blank) = (self.setter.sizes.body, width - self.setter.label_width(Phrase::Date)?);
        Ok(self.setter.tallest([&texts.date], (Weight::Regular, em), blank, 1.0)?.max(em * WRITING_ROW))
    }

    /// A lone Name or Date line follows the title if there is room.
    fn title_and_line<'t>(
        &mut self,
        titles: impl Iterator<Item = &'t String> + Clone,
        texts: &Texts<'_>,
        lines: f64,
    ) -> Result<(Rect, Rect)> {
        let (Typesetter { setup, sizes }, width) = (self.setter, self.width);
        let widen = |most: f64, title: &String| {
            Ok::<_, Error>(setup.fonts.line(title, Weight::Bold)?.width.max(most))
        };
        let indent = titles.clone().try_fold(0.0, widen)? * sizes.title + sizes.body;
        let (shortest, is_date) = (sizes.body * SHORTEST_NAME_LINE, setup.omitted.name);
        let shortest = if is_date { self.date_width(texts)?.max(shortest) } else { shortest };
        let is_one_row = !setup.omitted.title && width - indent >= shortest;
        let (title, indent) = if is_one_row {
            let indent = if is_date { width - shortest } else { indent };
            (Size::new(indent, sizes.title * LEADING).to_rect(), indent)
        } else {
            (self.title(titles, lines, sizes.body * 0.5)?, 0.0)
        };
        let height = if is_date {
            self.date_height(texts, width - indent)
        } else {
            self.name_height(texts, width - indent)
        };
        let height = height?.max(if is_one_row { title.height() } else { 0.0 });
        Ok((title, self.take(width - indent, height, sizes.body * 0.3) + Vec2::new(indent, 0.0)))
    }

    fn name_and_date(&mut self, texts: &Texts<'_>) -> Result<(Rect, Rect)> {
        let (em, width) = (self.setter.sizes.body, self.width);
        let beside = (width * NAME_SHARE).min(width - em - self.date_width(texts)?);
        if width < em * SIDE_BY_SIDE || beside < em * SHORTEST_NAME_LINE {
            let (name, date) = (self.name_height(texts, width)?, self.date_height(texts, width)?);
            return Ok((self.take(width, name, em * 0.3), self.take(width, date, em * 0.7)));
        }
        let name = self.take(beside, self.name_height(texts, beside)?, em * 0.7);
        Ok((name, Rect { x0: beside + em, x1: width, ..name }))
    }
}
