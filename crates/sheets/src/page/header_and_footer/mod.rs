//! The words and rules round a puzzle: its title, the Name and Date lines, and the footer.

mod footer;

pub use footer::LEVEL_SYMBOLS;
use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Vec2, polyline};
use mazepress_render::draw::{Align, Canvas, Cap, Line, Pen, Role, Spoken, Tag, Weight};

use super::card::{BRIEF_TYPE, Card, Heading, LABEL_GAP, NAME_TYPE, Typesetter};
use super::entry::Entry;
use super::legend::Legend;
use super::mirror::Mirror;
use super::setup::Setup;
use crate::locale::Phrase;

/// A label's baseline is this many ems above the line that is written on.
const LABEL_RISE: f64 = 0.39;
/// This is the thinnest line that copies well.
pub(super) const HAIRLINE: f64 = 0.75;

/// Gives what a label of this many ems leaves of its row, to write in.
pub(super) fn blank(setup: &Setup, row: Rect, label: f64, size: f64) -> Rect {
    Mirror::within(setup, row).rect(Rect { x0: row.x0 + (label + LABEL_GAP) * size, ..row })
}

/// Draws a label at the foot of `row`, and a line to write on after it.
pub(super) fn writing_line(canvas: &mut Canvas, setup: &Setup, label: Line, size: f64, row: Rect) {
    let (blank, left) =
        (blank(setup, row, label.width, size), Mirror::within(setup, row).left(row.x0, label.width * size));
    canvas.text(label, Point::new(left, row.y1 - size * LABEL_RISE), size, setup.palette.ink);
    let line = polyline([(blank.x0, row.y1), (blank.x1, row.y1)].map(Point::from));
    canvas.stroke(line, Pen::new(setup.palette.quiet, HAIRLINE).with_cap(Cap::Flat));
}

/// Draws on one card, in the language of its setup.
pub(crate) struct HeaderAndFooter<'a> {
    pub(super) setup: &'a Setup,
    pub(super) card: &'a Card,
    pub(super) canvas: &'a mut Canvas,
    /// The card's top left corner is here on the canvas.
    pub(super) origin: Vec2,
}

impl<'a> HeaderAndFooter<'a> {
    pub(crate) fn new(setup: &'a Setup, card: &'a Card, slot: usize, canvas: &'a mut Canvas) -> Self {
        Self { setup, card, canvas, origin: card.origins[slot] }
    }

    fn setter(&self) -> Typesetter<'a> {
        Typesetter { setup: self.setup, sizes: self.card.type_sizes }
    }

    fn mirror(&self) -> Mirror {
        Mirror::of(self.setup, self.card.header.size.width)
    }

    /// Gives where one of the header's rectangles lies on the canvas.
    fn in_header(&self, rect: Rect) -> Rect {
        self.mirror().rect(rect) + self.origin + Vec2::new(self.card.header_indent, 0.0)
    }

    fn align(&self) -> Align {
        if self.card.is_centred { Align::Centre } else { self.mirror().align() }
    }

    fn text(&mut self, text: &str, role: Role, (weight, size): (Weight, f64), frame: Rect) -> Result<()> {
        let paragraph = self.setter().fit(text, weight, size, frame.size())?;
        let (frame, align, ink) = (self.in_header(frame), self.align(), self.setup.palette.ink);
        if !text.is_empty() {
            self.canvas.group(role, |canvas| paragraph.draw(canvas, frame, align, ink));
        }
        Ok(())
    }

    fn heading(&mut self, text: &str, spoken: Spoken) -> Result<()> {
        let sizes = self.card.type_sizes;
        let size = if self.card.heading == Heading::Brief { sizes.body * BRIEF_TYPE } else { sizes.title };
        self.text(text, Role::Text(Tag::Title, spoken), (Weight::Bold, size), self.card.header.title)
    }

    pub(crate) fn title(&mut self, text: &str, spoken: Spoken) -> Result<()> {
        if self.setup.omitted.title { Ok(()) } else { self.heading(text, spoken) }
    }

    pub(crate) fn key_title(&mut self, text: &str, spoken: Spoken) -> Result<()> {
        if self.setup.omitted.key_title { Ok(()) } else { self.heading(text, spoken) }
    }

    /// Sets a text in the place of the Name and Date lines, unless it is too long for that.
    fn in_place_of_lines(&mut self, text: &str, spoken: Spoken, weight: Weight) -> Result<()> {
        let (size, frame) = (self.card.body_size() * NAME_TYPE, self.card.header.lines);
        let fits = frame.area() > 0.0
            && self.setter().fit(text, weight, size, frame.size())?.height() < frame.height() + 0.1;
        if fits { self.text(text, Role::Text(Tag::Paragraph, spoken), (weight, size), frame) } else { Ok(()) }
    }

    /// A key repeats its sheet's title.
    pub(super) fn subtitle(&mut self, text: &str, spoken: Spoken) -> Result<()> {
        if self.setup.omitted.title { Ok(()) } else { self.in_place_of_lines(text, spoken, Weight::Regular) }
    }

    pub(crate) fn instruction(&mut self, text: &str, spoken: Spoken) -> Result<()> {
        if self.setup.omitted.instruction {
            return Ok(());
        }
        let role = Role::Text(Tag::Paragraph, spoken);
        self.text(text, role, (Weight::Regular, self.card.body_size()), self.card.header.note)
    }

    pub(super) fn legend(&mut self, legend: &Legend<'_>) -> Result<()> {
        let frame = self.in_header(self.card.header.note);
        legend.draw_aligned(self.canvas, self.setup, self.card.body_size(), frame, self.card.is_centred)
    }

    pub(crate) fn logo(&mut self) {
        if let Some((logo, frame)) = self.setup.logo.as_ref().zip(self.card.logo) {
            logo.draw(self.canvas, frame + self.origin);
        }
    }

    fn label(&self, phrase: Phrase) -> Result<Line> {
        self.setup.fonts.line(self.setup.say(phrase), Weight::Regular)
    }

    pub(crate) fn name_and_date_lines(&mut self) -> Result<()> {
        let name = (!self.setup.omitted.name).then_some((Phrase::Name, self.card.header.name));
        let date = (!self.setup.omitted.date).then_some((Phrase::Date, self.card.header.date));
        for (label, row) in name.into_iter().chain(date) {
            let (label, row) = (self.label(label)?, self.in_header(row));
            writing_line(self.canvas, self.setup, label, self.card.body_size(), row);
        }
        Ok(())
    }

    pub(crate) fn fill_in_lines(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (em, header, omitted) = (self.card.body_size(), &self.card.header, self.setup.omitted);
        if let Some(name) = entry.name.filter(|_| !omitted.name) {
            self.fill_in(Phrase::Name, header.name, name, (Weight::Bold, em * NAME_TYPE))?;
        }
        let date = entry.date.as_ref().filter(|_| !omitted.date);
        date.map_or(Ok(()), |date| self.fill_in(Phrase::Date, header.date, date, (Weight::Regular, em)))
    }

    fn fill_in(&mut self, label: Phrase, row: Rect, text: &str, (weight, size): (Weight, f64)) -> Result<()> {
        let blank = blank(self.setup, self.in_header(row), self.label(label)?.width, self.card.body_size());
        let paragraph = self.setter().fit(text, weight, size, blank.size())?;
        let (frame, align) = (Rect { y0: blank.y1 - paragraph.height(), ..blank }, self.mirror().align());
        let role = Role::Text(Tag::Paragraph, self.setup.spoken);
        self.canvas.group(role, |canvas| paragraph.draw(canvas, frame, align, self.setup.palette.ink));
        Ok(())
    }

    /// Says whose the card is, where it has no Name line.
    pub(crate) fn owner(&mut self, owner: &str) -> Result<()> {
        let (spoken, brief_type) = (self.setup.spoken, (Weight::Regular, self.card.body_size() * BRIEF_TYPE));
        match self.card.heading {
            _ if self.setup.omitted.name => Ok(()),
            Heading::Brief => {
                self.text(owner, Role::Text(Tag::Paragraph, spoken), brief_type, self.card.header.name)
            }
            Heading::Above | Heading::Beside(_) => self.in_place_of_lines(owner, spoken, Weight::Bold),
        }
    }

    pub(crate) fn key_heading(&mut self, entry: &Entry<'_>) -> Result<()> {
        self.key_title(&entry.key_title, self.setup.spoken_in(&entry.key_title))?;
        entry.owner.as_ref().map_or(Ok(()), |owner| self.owner(owner))
    }
}
