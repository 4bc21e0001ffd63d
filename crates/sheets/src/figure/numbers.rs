//! The numbers that a method writes in cells.

use mazepress_base::geom::{Rect, Size, Vec2};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Cap, Colour, Line, Pen, SMALLEST_TYPE, Weight};

use super::Figure;

/// Type has at most this share of a corridor, and at most the second figure in points.
const TYPE_SHARE: f64 = 0.48;
const LARGEST_TYPE: f64 = 20.0;
/// A number with its ring takes this share of a corridor. In the smallest type it may take all of it.
const RING_SHARE: f64 = 0.88;
/// A ring is this many ems larger than its text, whose lines are the second figure apart.
const RING_ROOM: f64 = 0.42;
const LINE: f64 = 0.92;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ring {
    None,
    Route,
    /// The search will go on from here.
    Frontier,
}

pub(super) struct Number {
    pub(super) cell: u32,
    /// Where a cell is too narrow for a sum, its plus begins a second line.
    pub(super) text: String,
    pub(super) ring: Ring,
}

fn extent(lines: &[Line]) -> Size {
    Size::new(lines.iter().fold(LINE, |widest, line| line.width.max(widest)), lines.len() as f64 * LINE)
}

impl Figure<'_> {
    /// Gives the smallest type in the maze's units, rounded up to the places that a file keeps.
    pub(super) fn least_type(self) -> f64 {
        (SMALLEST_TYPE / self.look.scale * 1000.0).ceil() / 1000.0
    }

    /// Sets all the numbers in one size. Gives `None` if any would not fit its cell in legible type.
    pub(super) fn numbers(self, numbers: &[Number], colour: Colour) -> Option<Canvas> {
        if self.least_type() * LINE > self.room() {
            return None;
        }
        let ring_room = if numbers.iter().all(|number| number.ring == Ring::None) { 0.0 } else { RING_ROOM };
        let set = |is_stacked: bool| {
            let lines = |text: &str| {
                let (first, second) = text.split_at(text.find('+').filter(|_| is_stacked).unwrap_or(0));
                [first, second]
                    .into_iter()
                    .filter(|text| !text.is_empty())
                    .map(|text| Line::plain(text, Weight::Bold))
                    .collect()
            };
            let texts: Vec<Vec<Line>> = numbers.iter().map(|number| lines(&number.text)).collect();
            (texts.iter().fold(0.0, |most, line| extent(line).max_side().max(most)) + ring_room, texts)
        };
        let is_roomy = |(ems, _): &(f64, _)| self.room() * RING_SHARE / ems >= self.least_type() * 1.15;
        let (ems, texts) = Some(set(false)).filter(is_roomy).unwrap_or_else(|| set(true));
        let usual = (self.room() * TYPE_SHARE).min(LARGEST_TYPE / self.look.scale);
        let size = usual.min(self.room() * RING_SHARE / ems).max(self.least_type());
        if size * ems > self.room() {
            return None;
        }
        let mut canvas = Canvas::default();
        for (number, lines) in numbers.iter().zip(texts) {
            let centre = self.middle(number.cell);
            let frame =
                Rect::from_center_size(centre, (extent(&lines) + Size::new(RING_ROOM, RING_ROOM)) * size);
            let pen = Pen::new(self.look.palette.ink, 0.75 / self.look.scale);
            match number.ring {
                Ring::None => {}
                Ring::Route => canvas.outlined(lozenge(frame, size * 0.55), Colour::WHITE, pen),
                Ring::Frontier => {
                    canvas.stroke(
                        lozenge(frame, size * 0.3),
                        pen.with_cap(Cap::Flat).dashed(pen.width * 2.4, pen.width * 1.8),
                    );
                }
            }
            let top = centre - Vec2::new(0.0, (lines.len() - 1) as f64 * LINE * size / 2.0);
            for (row, line) in lines.into_iter().enumerate() {
                canvas.centred_text(line, top + Vec2::new(0.0, row as f64 * LINE * size), size, colour);
            }
        }
        Some(canvas)
    }
}
