//! Questions that are drawn: clocks, coins, shaded bars, blocks and rectangles. Lengths are in points.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, MM, Point, Rect, Size, Vec2, polyline, rectangle};
use mazepress_base::plane::bearing;
use mazepress_mazes::frozen::skill::{Asked, Currency};
use mazepress_render::draw::shapes::{circle, rosette};
use mazepress_render::draw::{Canvas, Cap, Colour, Fonts, Layer, Line, Paint, Pen, SMALLEST_TYPE, Weight};

use super::questions;
use crate::figure::Palette;
use crate::locale::Language;

pub(super) const SMALLEST_CLOCK: f64 = 22.0 * MM;
/// A clock's face and a coin are drawn once with this radius, and scaled as they are placed.
const RADIUS: f64 = 32.0;
const THINNEST: f64 = 0.751;

/// Gives the ems that a question's drawing needs, if it has one. The youngest have larger type, so theirs needs fewer.
pub(super) fn room(asked: &Asked, skill_level: u8) -> Option<Size> {
    let size = match asked {
        Asked::Clock { .. } | Asked::Coins(..) | Asked::Blocks(_) => Size::new(4.75, 4.75),
        Asked::Shaded { .. } => Size::new(4.6, 1.6),
        Asked::Rectangle { .. } => Size::new(6.6, 3.1),
        _ => return None,
    };
    Some(size * if skill_level < 3 { 0.75 } else { 1.0 })
}

/// A clock's face, or a coin of some worth, in a language.
type Part = (Option<(Currency, i64)>, Language);

/// It keeps each part that it has drawn, so that a PDF holds that once.
pub(super) struct Diagrams {
    palette: Palette,
    fonts: Fonts,
    parts: Mutex<HashMap<Part, Arc<Layer>>>,
}

/// These small figures are shapes, so that a reader of the page's text does not take them for questions.
fn figure(canvas: &mut Canvas, text: &str, centre: Point, [size, widest]: [f64; 2], colour: Colour) {
    let line = Line::plain(text, Weight::Bold);
    let size = size.min(widest / line.width);
    let at = centre + Vec2::new(-line.width / 2.0, 0.355) * size;
    canvas
        .paint(Affine::translate(at.to_vec2()) * Affine::scale(size) * line.outline(), Paint::Glyph(colour));
}

impl Diagrams {
    pub(super) fn new(palette: Palette, fonts: Fonts) -> Self {
        Self { palette, fonts, parts: Mutex::default() }
    }

    fn pen(&self, width: f64) -> Pen {
        Pen::new(self.palette.ink, width.max(THINNEST))
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        asked: &Asked,
        frame: Rect,
        language: Language,
    ) -> Result<()> {
        match *asked {
            Asked::Clock { hour, minute } => self.clock(canvas, hour * 60 + minute, frame),
            Asked::Coins(currency, ref coins) => self.coins(canvas, currency, coins, frame, language),
            Asked::Shaded { parts, of } => self.bar(canvas, parts, of, frame),
            Asked::Blocks(number) => self.blocks(canvas, number, frame),
            Asked::Rectangle { sides, is_area } => {
                return self.rectangle(canvas, sides, is_area, frame, language);
            }
            _ => {}
        }
        Ok(())
    }

    fn place(&self, canvas: &mut Canvas, part: Part, centre: Point, radius: f64) {
        let draw = || {
            let mut canvas = Canvas::default();
            match part {
                (Some((currency, worth)), language) => self.coin(&mut canvas, currency, worth, language),
                (None, _) => self.face(&mut canvas),
            }
            canvas.into_layer(Rect::from_center_size(Point::ZERO, (2.2 * RADIUS, 2.2 * RADIUS)))
        };
        let layer = self
            .parts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(part)
            .or_insert_with(draw)
            .clone();
        canvas.place(layer, Affine::translate(centre.to_vec2()) * Affine::scale(radius / RADIUS));
    }

    fn face(&self, canvas: &mut Canvas) {
        let at =
            |minute: u32, share: f64| (bearing(TAU * f64::from(minute) / 60.0) * RADIUS * share).to_point();
        canvas.outlined(circle(Point::ZERO, RADIUS), Colour::WHITE, self.pen(1.3));
        let ticks = (0..60).flat_map(|minute| {
            polyline([at(minute, if minute % 5 == 0 { 0.89 } else { 0.95 }), at(minute, 1.0)])
        });
        canvas.stroke(ticks.collect(), self.pen(0.8).with_cap(Cap::Flat));
        (1..=12).for_each(|hour| {
            figure(canvas, &hour.to_string(), at(5 * hour, 0.735), [8.6, RADIUS], self.palette.ink)
        });
        canvas.fill(circle(Point::ZERO, 2.0), self.palette.ink);
    }

    /// The hour hand is short and stout, and lies where the minutes put it. Neither hand hides a numeral.
    fn clock(&self, canvas: &mut Canvas, minutes: i64, frame: Rect) {
        let (centre, radius) = (frame.center(), frame.size().min_side() / 2.0);
        self.place(canvas, (None, Language::English), centre, radius);
        for (period, length, width) in [(720, 0.38, 0.1), (60, 0.62, 0.048)] {
            let tip = centre + bearing(TAU * (minutes % period) as f64 / period as f64) * radius * length;
            canvas.stroke(polyline([centre, tip]), self.pen(radius * width));
        }
    }

    /// Copper and gold are tinted, and the seven-sided coins have their sides.
    fn coin(&self, canvas: &mut Canvas, currency: Currency, worth: i64, language: Language) {
        let is_tinted = matches!((currency, worth), (_, 1 | 2 | 100..) | (Currency::Euros, 5));
        let has_sides = currency == Currency::Pounds && matches!(worth, 20 | 50);
        let rim = if has_sides {
            rosette(Point::new(0.0, 1.5), 7, &[RADIUS * 1.04])
        } else {
            circle(Point::ZERO, RADIUS)
        };
        canvas.outlined(rim, if is_tinted { self.palette.shade } else { Colour::WHITE }, self.pen(2.4));
        if worth >= 100 {
            canvas.outlined(circle(Point::ZERO, RADIUS * 0.76), Colour::WHITE, self.pen(2.2));
        }
        let written = questions::answer(&currency.write(worth), language).replace([' ', '\u{a0}'], "");
        let is_latin = written.chars().all(|mark| mark <= 'ÿ' || mark == '€');
        let text = if is_latin { written } else { currency.write(worth) };
        figure(canvas, &text, Point::ZERO, [RADIUS * 0.92, RADIUS * 1.55], self.palette.ink);
    }

    fn coins(&self, canvas: &mut Canvas, currency: Currency, coins: &[i64], frame: Rect, language: Language) {
        let (side, rows) = (frame.size().min_side() / 2.0, coins.chunks(2));
        for (row, pair) in rows.clone().enumerate() {
            for (column, &worth) in pair.iter().enumerate() {
                let from_middle =
                    |place: usize, count: usize| (place as f64 - (count - 1) as f64 / 2.0) * side;
                let centre =
                    frame.center() + Vec2::new(from_middle(column, pair.len()), from_middle(row, rows.len()));
                let is_small =
                    matches!((currency, worth), (_, 1) | (Currency::Pounds, 5) | (Currency::Dollars, 10));
                self.place(
                    canvas,
                    (Some((currency, worth)), language),
                    centre,
                    side * if is_small { 0.41 } else { 0.47 },
                );
            }
        }
    }

    /// The shaded parts are dark enough for a copier to keep.
    fn bar(&self, canvas: &mut Canvas, parts: i64, of: i64, frame: Rect) {
        let bar = Rect::from_center_size(
            frame.center(),
            (frame.width(), (frame.height() * 0.8).min(frame.width() * 0.4)),
        );
        let part = |place: i64| {
            let [x0, x1] = [place, place + 1].map(|edge| bar.x0 + bar.width() * edge as f64 / of as f64);
            Rect { x0, x1, ..bar }
        };
        canvas.fill(rectangle(bar), Colour::WHITE);
        let gap = (bar.width() / of as f64 * 0.17).min(2.0);
        canvas.fill(
            (0..parts).flat_map(|place| rectangle(part(place).inflate(-gap, -gap))).collect(),
            self.palette.bold_route,
        );
        canvas.stroke(
            (0..of).flat_map(|place| rectangle(part(place))).collect(),
            self.pen(bar.width() * 0.012),
        );
    }

    /// Hundreds lie above the tens and the ones, which stand in fives.
    fn blocks(&self, canvas: &mut Canvas, number: i64, frame: Rect) {
        let [hundreds, tens, ones] = [number / 100, number / 10 % 10, number % 10].map(|count| count as f64);
        let step = |place: f64| place * 1.7 + (place / 5.0).floor() * 0.7;
        let (low, width) = (if hundreds > 0.0 { 11.2 } else { 0.0 }, step(tens) + (ones / 5.0).ceil() * 2.2);
        let extent = Size::new(
            width.max(hundreds * 11.2).max(11.0),
            low + if tens + ones > 0.0 { 10.0 } else { -1.2 },
        );
        let unit = (frame.width() / extent.width).min(frame.height() / (low + 10.0));
        let (mut edges, mut marks) = (BezPath::new(), BezPath::new());
        let mut piece = |[left, top]: [f64; 2], [columns, rows]: [u32; 2]| {
            let at = |across: u32, down: u32| Point::new(left + f64::from(across), top + f64::from(down));
            edges.extend(rectangle(Rect::from_points(at(0, 0), at(columns, rows))));
            marks.extend((1..columns).flat_map(|across| polyline([at(across, 0), at(across, rows)])));
            marks.extend((1..rows).flat_map(|down| polyline([at(0, down), at(columns, down)])));
        };
        let each = |count: f64| (0..count as u32).map(f64::from);
        each(hundreds).for_each(|place| piece([(place - hundreds / 2.0) * 11.2 + 0.6, 0.0], [10, 10]));
        each(tens).for_each(|place| piece([step(place) - width / 2.0, low], [1, 10]));
        each(ones).for_each(|place| {
            piece(
                [step(tens) - width / 2.0 + 0.6 + (place / 5.0).floor() * 2.2, low + 9.0 - place % 5.0 * 2.2],
                [1, 1],
            )
        });
        let placed = Affine::translate(frame.center().to_vec2() - Vec2::new(0.0, extent.height * unit / 2.0))
            * Affine::scale(unit);
        canvas.fill(placed * edges.clone(), Colour::WHITE);
        canvas
            .stroke(placed * marks, Pen::new(self.palette.quiet, (unit * 0.1).max(0.4)).with_cap(Cap::Flat));
        canvas.stroke(placed * edges, self.pen(unit * 0.16).with_cap(Cap::Flat));
    }

    /// It is to scale, with its width above it, its height beside it and the question under it.
    fn rectangle(
        &self,
        canvas: &mut Canvas,
        [width, height]: [i64; 2],
        is_area: bool,
        frame: Rect,
        language: Language,
    ) -> Result<()> {
        let size = (frame.width() / 7.6).min(frame.height() / 4.3).max(SMALLEST_TYPE);
        let [above, beside] = [width, height]
            .map(|side| self.fonts.label(&questions::answer(&format!("{side} cm"), language), Weight::Bold));
        let (above, beside) = (above?, beside?);
        let word = language.family_words().text(if is_area { "ask-area" } else { "ask-perimeter" });
        let label = (beside.width + 0.25) * size;
        let unit = ((frame.width() - label) / width as f64)
            .min((frame.height() - 2.3 * size).max(size * 0.5) / height as f64);
        let shape = Rect::from_center_size(
            frame.center() - Vec2::new(label / 2.0, 0.0),
            (width as f64 * unit, height as f64 * unit),
        );
        let (middle, ink) = (shape.center(), self.palette.ink);
        canvas.outlined(rectangle(shape), self.palette.shade, self.pen(size * 0.08).with_cap(Cap::Flat));
        canvas.centred_text(above, Point::new(middle.x, shape.y0 - size * 0.62), size, ink);
        canvas.centred_text(beside, Point::new(shape.x1 + label / 2.0 + size * 0.12, middle.y), size, ink);
        let question = self.fonts.label(word, Weight::Bold)?;
        canvas.centred_text(question, Point::new(frame.center().x, shape.y1 + size * 0.72), size, ink);
        Ok(())
    }
}
