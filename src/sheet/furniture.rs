//! The words and rules round a puzzle: its title, the Name and Date lines, and the footer.

use super::card::{Card, Heading};
use super::setup::Setup;
use super::{Entry, words};
use crate::draw::{Align, Canvas, Cap, Colour, Line, Pen, Weight};
use crate::error::Result;
use crate::geom::{Point, Rect, Size, Vec2, circle, polyline, rectangle, rosette, star};

/// The level's symbol, by name. The shapes have no order that a child could read a rank from.
#[cfg(feature = "cli")]
pub(crate) const LEVEL_SYMBOLS: [&str; 7] =
    ["circle", "triangle", "square", "star", "diamond", "hexagon", "cross"];

/// Draws on one card.
pub(super) struct Furniture<'a> {
    pub(super) setup: &'a Setup,
    pub(super) card: &'a Card,
    pub(super) canvas: &'a mut Canvas,
    /// The card's top left corner.
    pub(super) origin: Vec2,
}

impl Furniture<'_> {
    pub(super) fn text(&mut self, text: &str, weight: Weight, size: f64, frame: Rect) -> Result<()> {
        let paragraph = self.card.fitted(self.setup, text, weight, size, frame.size())?;
        paragraph.draw(self.canvas, frame + self.origin, Align::Left, self.setup.palette.ink);
        Ok(())
    }

    pub(super) fn title(&mut self, text: &str) -> Result<()> {
        let sizes = self.card.type_sizes;
        self.text(
            text,
            Weight::Bold,
            if self.card.heading == Heading::Brief { sizes.body * 1.2 } else { sizes.title },
            self.card.title,
        )
    }

    /// A sheet's title again on its key, unless it is too long for the place of the Name line.
    pub(super) fn subtitle(&mut self, text: &str) -> Result<()> {
        let (size, frame) = (self.card.type_sizes.body * 1.3, self.card.name.union(self.card.date));
        let fits = self.card.fitted(self.setup, text, Weight::Regular, size, frame.size())?.height()
            < frame.height() + 0.1;
        if fits { self.text(text, Weight::Regular, size, frame) } else { Ok(()) }
    }

    pub(super) fn name_and_date_lines(&mut self) -> Result<()> {
        let (size, palette) = (self.card.type_sizes.body, self.setup.palette);
        for (label, row) in [(words::NAME, self.card.name), (words::DATE, self.card.date)] {
            let (row, indent) = (row + self.origin, self.card.label_width(self.setup, label)?);
            let line = self.setup.fonts.line(self.setup.language.say(label), Weight::Regular)?;
            self.canvas.text(line, Point::new(row.x0, row.y1 - size * 0.39), size, palette.ink);
            self.canvas.stroke(
                polyline([(row.x0 + indent, row.y1), (row.x1, row.y1)].map(Point::from)),
                Pen::new(palette.quiet, 0.75).with_cap(Cap::Flat),
            );
        }
        Ok(())
    }

    /// Writes on the Name or the Date line.
    pub(super) fn fill_in(
        &mut self,
        label: words::Phrase,
        row: Rect,
        text: &str,
        weight: Weight,
    ) -> Result<()> {
        let blank = Rect { x0: row.x0 + self.card.label_width(self.setup, label)?, ..row };
        let size = self.card.type_sizes.body * if weight == Weight::Bold { 1.3 } else { 1.0 };
        let paragraph = self.card.fitted(self.setup, text, weight, size, blank.size())?;
        let frame = Rect { y0: blank.y1 - paragraph.height(), ..blank } + self.origin;
        paragraph.draw(self.canvas, frame, Align::Left, self.setup.palette.ink);
        Ok(())
    }

    /// A key's heading, and whose key it is.
    pub(super) fn key_heading(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (body, name) = (self.card.type_sizes.body, self.card.name);
        match &entry.shared_with {
            Some(_) => self.title(self.setup.key_word())?,
            None => self.title(&format!("{} {}", self.setup.key_word(), entry.number))?,
        }
        let brief = self.card.heading == Heading::Brief;
        match entry.shared_with.as_deref().or(entry.name) {
            Some(owner) if brief => self.text(owner, Weight::Regular, body * 1.2, name),
            Some(owner) => self.text(owner, Weight::Bold, body * 1.3, name.union(self.card.date)),
            None => Ok(()),
        }
    }

    pub(super) fn level_symbol(&mut self, level: u8) {
        let size = self.card.footer_size;
        let (centre, radius) =
            (self.card.footer.origin() + self.origin + Vec2::new(size * 0.5, size * 0.65), size * 0.42);
        let path = match level {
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

    pub(super) fn number_and_code(&mut self, entry: &Entry<'_>) {
        let (size, footer, quiet) =
            (self.card.footer_size, self.card.footer + self.origin, self.setup.palette.quiet);
        let number = Line::plain(&self.setup.sheet_label(entry.number), Weight::Regular);
        self.canvas.text(
            number,
            Point::new(footer.x0 + if entry.level > 0 { size * 1.5 } else { 0.0 }, footer.y0 + size),
            size,
            quiet,
        );
        if let Some(code) = entry.code {
            let line = Line::plain(code, Weight::Regular);
            let size = size.min(footer.width() / line.width);
            self.canvas.text(
                line.clone(),
                Point::new(footer.x1 - line.width * size, footer.y1 - size * 0.3),
                size,
                Colour::BLACK,
            );
        }
    }
}
