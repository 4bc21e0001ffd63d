//! The line on a key that explains its marks.

use super::setup::{KeyStyle, Setup};
use super::{lesson_text, words};
use crate::draw::{Align, Canvas, Pen, Weight};
use crate::error::Result;
use crate::geom::{Point, Rect, Vec2, circle, polyline, rectangle};

#[derive(Clone, Copy)]
pub(super) enum Swatch {
    None,
    Shade,
    Route,
    Ring,
}

pub(super) struct Legend(Vec<(Swatch, &'static str)>);

impl Legend {
    pub(super) const EMPTY: Self = Self(Vec::new());

    /// `rings` is whether a hint may ring a bottleneck.
    pub(super) fn new(setup: &Setup, daily: bool, rings: bool) -> Self {
        let entry = |swatch, phrase| (swatch, setup.language.say(phrase));
        let route = entry(Swatch::Route, if daily { words::PAR_ROUTE } else { words::SHORTEST_ROUTE });
        Self(match (setup.key_style, setup.method) {
            (KeyStyle::Hint, _) => {
                let always =
                    [entry(Swatch::Shade, words::SOME_DEAD_ENDS), entry(Swatch::Route, words::LAST_STRETCH)];
                always.into_iter().chain(rings.then(|| entry(Swatch::Ring, words::BOTTLENECK))).collect()
            }
            (_, Some(method)) => vec![(Swatch::None, lesson_text::of(method).legend)],
            (KeyStyle::Fill, None) => vec![entry(Swatch::Shade, words::DEAD_ENDS), route],
            (KeyStyle::Route, None) => vec![route],
        })
    }

    pub(super) fn height(&self, setup: &Setup, size: f64, width: f64) -> Result<f64> {
        self.draw(&mut Canvas::default(), setup, size, Rect::new(0.0, 0.0, width, 0.0))
    }

    /// Side by side where they fit. Gives the height taken.
    pub(super) fn draw(&self, canvas: &mut Canvas, setup: &Setup, size: f64, frame: Rect) -> Result<f64> {
        let (mut at, mut bottom, palette) = (frame.origin(), frame.y0, setup.palette);
        for &(swatch, text) in &self.0 {
            let indent = size * [0.0, 2.0, 2.6, 1.4][swatch as usize];
            let text = setup.fonts.wrapped(text, Weight::Regular, size, frame.width() - indent)?;
            if at.x + indent + text.width() > frame.x1 && at.x > frame.x0 {
                at = Point::new(frame.x0, bottom);
            }
            let point = |across: f64, down: f64| at + Vec2::new(across, down) * size;
            match swatch {
                Swatch::None => {}
                Swatch::Shade => canvas.outlined(
                    rectangle(Rect::from_points(point(0.05, 0.2), point(1.5, 1.1))),
                    palette.shade,
                    Pen::new(palette.faint, 0.5),
                ),
                Swatch::Route => palette.draw_route(
                    canvas,
                    polyline([point(0.35, 0.65), point(1.86, 0.65)]),
                    size * 0.6,
                    size * 0.75,
                ),
                Swatch::Ring => {
                    canvas.stroke(circle(point(0.5, 0.65), size * 0.38), Pen::new(palette.dots, size * 0.13))
                }
            }
            let right = at.x + indent + text.width();
            bottom = bottom.max(text.draw(
                canvas,
                Rect::new(at.x + indent, at.y, right, at.y),
                Align::Left,
                palette.ink,
            ));
            at.x = right + size * 1.6;
        }
        Ok(bottom - frame.y0)
    }
}
