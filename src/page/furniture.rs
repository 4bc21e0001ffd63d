//! The words and rules round a puzzle: its title, the Name and Date lines, and the footer.

use super::card::{BRIEF_TYPE, Card, Heading, NAME_TYPE, Typesetter};
use super::entry::Entry;
use super::setup::Setup;
use crate::draw::shapes::{circle, rosette, star};
use crate::draw::{Align, Canvas, Cap, Colour, LEADING, Line, Pen, SMALLEST_TYPE, Weight};
use crate::error::Result;
use crate::geom::{Point, Rect, Size, Vec2, polyline, rectangle};
use crate::locale::Phrase;

/// These name the levels' symbols. The shapes have no order that a child could read a rank from.
#[cfg(feature = "cli")]
pub(crate) const LEVEL_SYMBOLS: [&str; 7] =
    ["circle", "triangle", "square", "star", "diamond", "hexagon", "cross"];

/// A label's baseline is this many ems above the line that is written on.
const LABEL_RISE: f64 = 0.39;
/// This is the thinnest line that copies well.
pub(super) const HAIRLINE: f64 = 0.75;

/// Draws a label at the foot of `row`, and a line to write on from `indent` onwards.
pub(super) fn writing_line(
    canvas: &mut Canvas,
    setup: &Setup,
    label: Line,
    size: f64,
    row: Rect,
    indent: f64,
) {
    canvas.text(label, Point::new(row.x0, row.y1 - size * LABEL_RISE), size, setup.palette.ink);
    let line = polyline([(row.x0 + indent, row.y1), (row.x1, row.y1)].map(Point::from));
    canvas.stroke(line, Pen::new(setup.palette.quiet, HAIRLINE).with_cap(Cap::Flat));
}

/// Draws on one card.
pub(crate) struct Furniture<'a> {
    pub(super) setup: &'a Setup,
    pub(super) card: &'a Card,
    pub(super) canvas: &'a mut Canvas,
    /// The card's top left corner is here on the canvas.
    pub(super) origin: Vec2,
}

impl<'a> Furniture<'a> {
    pub(crate) fn new(setup: &'a Setup, card: &'a Card, slot: usize, canvas: &'a mut Canvas) -> Self {
        Self { setup, card, canvas, origin: card.origins[slot] }
    }

    fn setter(&self) -> Typesetter<'a> {
        Typesetter { setup: self.setup, sizes: self.card.type_sizes }
    }

    fn text(&mut self, text: &str, weight: Weight, size: f64, frame: Rect) -> Result<()> {
        let paragraph = self.setter().fit(text, weight, size, frame.size())?;
        paragraph.draw(self.canvas, frame + self.origin, self.card.align, self.setup.palette.ink);
        Ok(())
    }

    fn heading(&mut self, text: &str) -> Result<()> {
        let sizes = self.card.type_sizes;
        let size = if self.card.heading == Heading::Brief { sizes.body * BRIEF_TYPE } else { sizes.title };
        self.text(text, Weight::Bold, size, self.card.header.title)
    }

    pub(crate) fn title(&mut self, text: &str) -> Result<()> {
        if self.setup.omitted.title { Ok(()) } else { self.heading(text) }
    }

    pub(crate) fn key_title(&mut self, text: &str) -> Result<()> {
        if self.setup.omitted.key_title { Ok(()) } else { self.heading(text) }
    }

    /// Sets a text in the place of the Name and Date lines, unless it is too long for that.
    fn in_place_of_lines(&mut self, text: &str, weight: Weight) -> Result<()> {
        let (size, frame) = (self.card.body_size() * NAME_TYPE, self.card.header.lines);
        let fits = frame.area() > 0.0
            && self.setter().fit(text, weight, size, frame.size())?.height() < frame.height() + 0.1;
        if fits { self.text(text, weight, size, frame) } else { Ok(()) }
    }

    /// A key repeats its sheet's title.
    pub(super) fn subtitle(&mut self, text: &str) -> Result<()> {
        if self.setup.omitted.title { Ok(()) } else { self.in_place_of_lines(text, Weight::Regular) }
    }

    pub(crate) fn instruction(&mut self, text: &str) -> Result<()> {
        if self.setup.omitted.instruction {
            return Ok(());
        }
        self.text(text, Weight::Regular, self.card.body_size(), self.card.header.note)
    }

    pub(crate) fn logo(&mut self) {
        if let Some((logo, frame)) = self.setup.logo.as_ref().zip(self.card.logo) {
            logo.draw(self.canvas, frame + self.origin);
        }
    }

    pub(crate) fn name_and_date_lines(&mut self) -> Result<()> {
        let name = (!self.setup.omitted.name).then_some((Phrase::Name, self.card.header.name));
        let date = (!self.setup.omitted.date).then_some((Phrase::Date, self.card.header.date));
        for (label, row) in name.into_iter().chain(date) {
            let indent = self.setter().label_width(label)?;
            let label = self.setup.fonts.line(self.setup.say(label), Weight::Regular)?;
            writing_line(self.canvas, self.setup, label, self.card.body_size(), row + self.origin, indent);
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
        let blank = Rect { x0: row.x0 + self.setter().label_width(label)?, ..row };
        let paragraph = self.setter().fit(text, weight, size, blank.size())?;
        let frame = Rect { y0: blank.y1 - paragraph.height(), ..blank } + self.origin;
        paragraph.draw(self.canvas, frame, Align::Left, self.setup.palette.ink);
        Ok(())
    }

    /// Says whose the card is, where it has no Name line.
    pub(crate) fn owner(&mut self, owner: &str) -> Result<()> {
        match self.card.heading {
            _ if self.setup.omitted.name => Ok(()),
            Heading::Brief => {
                self.text(owner, Weight::Regular, self.card.body_size() * BRIEF_TYPE, self.card.header.name)
            }
            Heading::Above | Heading::Beside(_) => self.in_place_of_lines(owner, Weight::Bold),
        }
    }

    pub(crate) fn key_heading(&mut self, entry: &Entry<'_>) -> Result<()> {
        self.key_title(&entry.key_title)?;
        entry.owner.as_ref().map_or(Ok(()), |owner| self.owner(owner))
    }

    pub(super) fn level_symbol(&mut self, level: u8) {
        let (size, footer) = (self.card.footer.type_size, self.card.footer.rect);
        let (centre, radius) =
            (footer.origin() + self.origin + Vec2::new(size * 0.5, size * 0.65), size * 0.42);
        let path = match level {
            _ if self.setup.omitted.level => return,
            1 => circle(centre, radius * 0.85),
            2 => rosette(centre + Vec2::new(0.0, radius * 0.2), 3, &[radius]),
            3 => rectangle(Rect::from_center_size(centre, Size::new(radius, radius) * 1.5)),
            4 => star(centre, radius),
            5 => rosette(centre, 4, &[radius, radius * 0.8]),
            6 => rosette(centre, 6, &[radius * 0.95]),
            7 => [Vec2::new(radius, 0.0), Vec2::new(0.0, radius)]
                .into_iter()
                .flat_map(|arm| polyline([centre - arm * 0.85, centre + arm * 0.85]))
                .collect(),
            _ => return,
        };
        self.canvas.stroke(path, Pen::new(self.setup.palette.quiet, size * 0.085));
    }

    pub(crate) fn footer(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (setup, footer) = (self.setup, &self.card.footer);
        if let Some(own) = &setup.footer {
            let line = self.setter().fit(
                &entry.filled(own),
                Weight::Regular,
                footer.type_size,
                footer.own_line.size(),
            )?;
            line.draw(self.canvas, footer.own_line + self.origin, Align::Centre, setup.palette.quiet);
        }
        if !setup.omitted.number {
            self.number(entry)?;
        }
        entry.code.filter(|_| !setup.omitted.code).into_iter().for_each(|code| self.code(code));
        Ok(())
    }

    fn number(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (setup, size) = (self.setup, self.card.footer.type_size);
        let after_symbol = if entry.level > 0 && !setup.omitted.level { size * 1.5 } else { 0.0 };
        let mut at = self.card.footer.rect.origin() + self.origin + Vec2::new(after_symbol, size);
        // A reader needs a book's label to find the solution, so it is not quiet there.
        let colour = if setup.is_book { setup.palette.ink } else { setup.palette.quiet };
        for text in entry.label.iter().chain(&entry.round) {
            let line = setup.fonts.label(text, Weight::Regular)?;
            if self.card.align == Align::Centre
                && setup.omitted.level
                && setup.omitted.code
                && entry.round.is_none()
            {
                at.x += (self.card.size.width - line.width * size) / 2.0;
            }
            let next = at.x + (line.width + 1.0) * size;
            self.canvas.text(line, at, size, colour);
            at.x = next;
        }
        Ok(())
    }

    fn code(&mut self, code: &str) {
        let (size, footer) = (self.card.footer.type_size, self.card.footer.rect + self.origin);
        let middle = code
            .match_indices('-')
            .nth(code.matches('-').count().saturating_sub(1) / 2)
            .filter(|_| self.card.footer.breaks_code);
        let (first, last) = code.split_at(middle.map_or(0, |(hyphen, _)| hyphen + 1));
        for (text, lines_up) in [(first, 1.0), (last, 0.0)].into_iter().filter(|(text, _)| !text.is_empty()) {
            let line = self.setup.fonts.plain(text, Weight::Regular);
            let size = size.min(footer.width() / line.width).max(SMALLEST_TYPE);
            let at = Point::new(footer.x1 - line.width * size, footer.y1 - size * (0.3 + LEADING * lines_up));
            self.canvas.text(line, at, size, Colour::BLACK);
        }
    }
}
