//! The foot of a card: the level's symbol, the sheet's number, the code and any line of the user's.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2, polyline, rectangle};
use mazepress_render::draw::shapes::{circle, rosette, star};
use mazepress_render::draw::{Align, Colour, LEADING, Line, Pen, SMALLEST_TYPE, Weight};

use super::HeaderAndFooter;
use crate::page::Entry;
use crate::page::mirror::Mirror;

/// These name the levels' symbols. The shapes have no order that a child could read a rank from.
pub const LEVEL_SYMBOLS: [&str; 7] = ["circle", "triangle", "square", "star", "diamond", "hexagon", "cross"];

impl HeaderAndFooter<'_> {
    /// Gives the left end on the canvas of something of this width that was planned to begin `at` a point on the card.
    fn in_footer(&self, at: Point, width: f64) -> Point {
        Point::new(Mirror::of(self.setup, self.card.size.width).left(at.x, width), at.y) + self.origin
    }

    pub(in crate::page) fn level_symbol(&mut self, level: u8) {
        let (size, footer) = (self.card.footer.type_size, self.card.footer.rect);
        let (centre, radius) =
            (self.in_footer(Point::new(size * 0.5, footer.y0 + size * 0.65), 0.0), size * 0.42);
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
        let mut at = self.card.footer.rect.origin() + Vec2::new(after_symbol, size);
        // A reader needs a book's label to find the solution, so it is not quiet there.
        let colour = if setup.is_book { setup.palette.ink } else { setup.palette.quiet };
        let labels =
            entry.label.iter().chain(&entry.round).map(|text| setup.fonts.label(text, Weight::Regular));
        let mut lines = labels.map(|line| Ok((line?, size))).collect::<Result<Vec<_>>>()?;
        let used = at.x + lines.iter().map(|(line, _)| (line.width + 1.0) * size).sum::<f64>();
        lines.extend(self.set_line(entry, used)?);
        let is_alone = lines.len() == 1;
        for (line, size) in lines {
            if self.card.is_centred && setup.omitted.level && setup.omitted.code && is_alone {
                at.x += (self.card.size.width - line.width * size) / 2.0;
            }
            let next = at.x + (line.width + 1.0) * size;
            let placed = self.in_footer(at, line.width * size);
            self.canvas.text(line, placed, size, colour);
            at.x = next;
        }
        Ok(())
    }

    /// Gives a key's set number, and the size at which it fits between `left` and the code.
    fn set_line(&self, entry: &Entry<'_>, left: f64) -> Result<Option<(Line, f64)>> {
        let (setup, footer) = (self.setup, &self.card.footer);
        let Some(text) = &entry.set else { return Ok(None) };
        let shares_line = footer.breaks_code || footer.rect.height() < footer.type_size * LEADING * 1.5;
        let code = entry.code.filter(|_| shares_line && !setup.omitted.code);
        let code = code.map_or(0.0, |code| setup.fonts.plain(code, Weight::Regular).width + 1.0);
        let line = setup.fonts.label(text, Weight::Regular)?;
        let size = footer.type_size.min((footer.rect.x1 - code * footer.type_size - left) / line.width);
        Ok((size >= SMALLEST_TYPE).then_some((line, size)))
    }

    fn code(&mut self, code: &str) {
        let (size, footer) = (self.card.footer.type_size, self.card.footer.rect);
        let middle = code
            .match_indices('-')
            .nth(code.matches('-').count().saturating_sub(1) / 2)
            .filter(|_| self.card.footer.breaks_code);
        let (first, last) = code.split_at(middle.map_or(0, |(hyphen, _)| hyphen + 1));
        for (text, lines_up) in [(first, 1.0), (last, 0.0)].into_iter().filter(|(text, _)| !text.is_empty()) {
            let line = self.setup.fonts.plain(text, Weight::Regular);
            let size = size.min(footer.width() / line.width).max(SMALLEST_TYPE);
            let at = Point::new(footer.x1 - line.width * size, footer.y1 - size * (0.3 + LEADING * lines_up));
            let placed = self.in_footer(at, line.width * size);
            self.canvas.text(line, placed, size, Colour::BLACK);
        }
    }
}
