//! What goes round the maze on a book's front: its white panel, the badges and the characters.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Point, Rect, Size, Vec2, rectangle};
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::shapes::{circle, lozenge, rosette};
use mazepress_render::draw::{Align, Canvas, Colour, LEADING, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use super::{NAVY, OuterCover, RED, YELLOW};
use crate::figure::{Palette, draw_alone, draw_vividly};
use crate::page::emblem::Emblem;

/// A badge or a character is at most this many units across. The room beside the maze takes them if it is this wide.
const LARGEST: f64 = 0.23;
const SMALLEST: f64 = 0.155;
/// The row under the maze is this many units tall.
const ROW: f64 = 0.2;

/// One of its two lines is large.
pub(crate) struct Badge {
    pub(crate) lines: [String; 2],
    pub(crate) large_line: Option<usize>,
}

impl OuterCover<'_> {
    fn has_row(&self, room: Rect) -> bool {
        let (row, unit) = (ROW * self.unit(), self.unit());
        let beside = (room.width() - 2.0 * SMALLEST * unit).min(room.height());
        room.width().min(room.height() - row) > beside * if self.characters.is_empty() { 1.0 } else { 0.72 }
    }

    /// Gives the part of the front's room that is for the maze. A cover with its own picture has none.
    pub(crate) fn room_for_maze(&self, room: Rect) -> Option<Rect> {
        let rest = match self.has_row(room) {
            true => Rect {
                y1: room.y1 - ROW * self.unit() - if self.is_sober() { self.padding() } else { 0.0 },
                ..room
            },
            false => room.inflate(-SMALLEST * self.unit(), 0.0),
        };
        let inside = rest.inflate(-self.padding(), -self.padding());
        self.picture
            .is_none()
            .then_some(inside)
            .filter(|inside| inside.size().min_side() > SMALLEST * self.unit())
    }

    /// A book with no maze that could go on its front has an emblem there.
    pub(crate) fn draw_emblem(&self, canvas: &mut Canvas, room: Rect) -> Result<()> {
        Emblem::USUAL.draw(canvas, self.setup.palette, room.width() / 30.0, room)
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect) {
        if self.is_sober() {
            return canvas.outlined(rectangle(panel), Colour::WHITE, Pen::new(self.colours()[1], 2.0));
        }
        let (shape, width) = (lozenge(panel, self.padding() * 1.4), self.unit() * 0.008);
        canvas.outlined(Affine::translate((0.0, width * 1.2)) * shape.clone(), NAVY, Pen::new(NAVY, width));
        canvas.outlined(shape, Colour::WHITE, Pen::new(NAVY, width));
    }

    /// Gives the places for the badges, and then those for the characters.
    fn places(&self, room: Rect, panel: Option<Rect>) -> ([Rect; 2], Vec<Rect>) {
        let (unit, square) =
            (self.unit(), |x: f64, y: f64, side: f64| Rect::from_center_size((x, y), (side, side)));
        let row = |count: u32| {
            let (step, y) = (room.width() / f64::from(count), room.y1 - ROW * unit / 2.0);
            Vec::from_iter((0..count).map(|place| {
                square(room.x0 + step * (f64::from(place) + 0.5), y, step.min(ROW * unit * 1.05))
            }))
        };
        let Some(panel) = panel else { return ([row(4)[0], row(4)[3]], Vec::new()) };
        // They may lie on the panel's white border.
        let side = (panel.x0 + self.padding() * 0.8 - room.x0)
            .min(LARGEST * unit)
            .min((panel.height() / 2.25).max(SMALLEST * unit));
        if self.has_row(room) && side < SMALLEST * unit {
            let all =
                row(if self.characters.len() > 2 { 5 } else { 2 + self.characters.len().max(1) as u32 });
            return ([all[0], all[all.len() - 1]], all[1..all.len() - 1].into());
        }
        let beside = |y: f64| {
            [(room.x0 + panel.x0 + self.padding()) / 2.0, (room.x1 + panel.x1 - self.padding()) / 2.0]
                .map(|x| square(x, y, side))
        };
        let under =
            if self.has_row(room) { row(self.characters.len().clamp(1, 4) as u32) } else { Vec::new() };
        let lower = beside(panel.y1 - side * 0.6)
            .into_iter()
            .filter(|_| panel.height() > side * 2.2 && self.characters.len() >= under.len() + 2);
        let places = under.iter().copied().chain(lower).collect();
        (beside(panel.y0 + side * 0.52), places)
    }

    /// `maze` is where the maze will lie in the front's room.
    pub(crate) fn draw_trimmings(&self, canvas: &mut Canvas, room: Rect, maze: Option<Rect>) -> Result<()> {
        if room.height() < ROW * self.unit() {
            return Ok(());
        }
        let panel = maze.map(|maze| maze.inflate(self.padding(), self.padding()));
        panel.into_iter().for_each(|panel| self.draw_panel(canvas, panel));
        let (for_badges, for_characters) = self.places(room, panel);
        for (turn, (&outline, place)) in self.characters.iter().zip(for_characters).enumerate() {
            self.draw_character(canvas, outline, place, if turn % 2 == 0 { -0.1 } else { 0.1 });
        }
        let colours = if self.is_sober() {
            [[self.colours()[1], self.colours()[0]]; 2]
        } else {
            [[RED, Colour::WHITE], [YELLOW, NAVY]]
        };
        let mut badges = self.badges.iter().zip(for_badges).zip(colours);
        badges.try_for_each(|((badge, place), colours)| self.draw_badge(canvas, badge, place, colours))
    }

    /// `tilt` is in radians.
    fn draw_character(&self, canvas: &mut Canvas, outline: Outline, place: Rect, tilt: f64) {
        let (mut drawn, side) = (Canvas::default(), place.width());
        let frame =
            Rect::from_center_size(Point::ZERO, place.size() * if self.is_sober() { 0.72 } else { 0.88 });
        match self.is_sober() {
            true => draw_alone(&mut drawn, outline.drawing(), frame, Palette::COLOUR, side / 90.0),
            false => draw_vividly(&mut drawn, outline.drawing(), frame, side / 55.0),
        }
        let (border, width) =
            if self.is_sober() { (self.colours()[1], side * 0.012) } else { (Colour::WHITE, side * 0.035) };
        let mut sticker = drawn.halo(border, width);
        sticker.items.extend(drawn.items);
        let [sine, cosine] = if self.is_sober() { [0.0, 1.0] } else { [libm::sin(tilt), libm::cos(tilt)] };
        let Point { x, y } = place.center();
        canvas.place(
            sticker.into_layer(frame.inflate(side * 0.1, side * 0.1)),
            Affine::new([cosine, sine, -sine, cosine, x, y]),
        );
    }

    fn draw_badge(
        &self,
        canvas: &mut Canvas,
        badge: &Badge,
        place: Rect,
        [fill, ink]: [Colour; 2],
    ) -> Result<()> {
        let (centre, radius) = (place.center(), place.width() / 2.0);
        if self.is_sober() {
            canvas.fill(circle(centre, radius * 0.92), fill);
            canvas.stroke(circle(centre, radius * 0.85), Pen::new(ink, 0.8));
        } else {
            canvas.outlined(
                rosette(centre, 36, &[radius * 0.98, radius * 0.86]),
                fill,
                Pen::new(Colour::WHITE, radius * 0.06),
            );
        }
        let mut paragraphs = Vec::new();
        for (line, text) in badge.lines.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let (size, lines) = match badge.large_line {
                Some(large) if large == line => (radius * 0.66, 1.0),
                Some(_) => (radius * 0.32, 1.0),
                None => (radius * 0.4, 2.0),
            };
            let fonts = &self.setup.fonts;
            let widest = text.split(' ').try_fold(0.0, |most, word| {
                fonts.line(word, Weight::Bold).map(|line| line.width.max(most))
            })?;
            let room = Size::new(radius * 1.36, size * LEADING * lines);
            paragraphs.push(fonts.paragraph(
                text,
                Weight::Bold,
                size.min(room.width * 0.98 / widest),
                SMALLEST_TYPE,
                room,
            )?);
        }
        // The lines are set closer than prose is.
        let (step, mut words) =
            (|height: f64| height * if paragraphs.len() > 1 { 0.8 } else { 1.0 }, Canvas::default());
        let mut top =
            centre.y - paragraphs.iter().map(|paragraph| step(paragraph.height())).sum::<f64>() / 2.0;
        for paragraph in &paragraphs {
            let height = paragraph.height();
            let frame = place.with_origin((place.x0, top))
                - Vec2::new(0.0, (height - step(height)) / 2.0 + paragraph.size * 0.04);
            paragraph.clone().draw(&mut words, frame, Align::Centre, ink);
            top += step(height);
        }
        canvas.add_group(Role::Text(Tag::Paragraph, None), words);
        Ok(())
    }
}
