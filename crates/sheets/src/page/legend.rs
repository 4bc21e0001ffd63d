//! The line on a key that explains its marks.

use std::borrow::Cow;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2, polyline, rectangle};
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Align, Canvas, Pen, Role, Tag, Weight};

use super::mirror::Mirror;
use super::setup::Setup;
use crate::figure::{KeyStyle, Palette};
use crate::locale::Phrase;

/// The legend's items are this many ems apart.
const ITEM_GAP: f64 = 1.6;
/// A swatch's room ends with a gap of this many.
const SWATCH_GAP: f64 = 0.4;

/// What a legend needs to know of the keys that it stands by.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub(crate) struct KeyMarks {
    /// The route is the one with the fewest moves, and need not be the shortest.
    pub(crate) is_par_route: bool,
    /// A hint may have rings on it.
    pub(crate) may_have_rings: bool,
    /// Keys with marks of their own are explained by this text, unless they are hints.
    pub(crate) explanation: Option<&'static str>,
    /// Keys that say on their own cards what they show need no legend.
    pub(crate) explains_itself: bool,
}

/// A sample of a mark, which stands before its words.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Swatch {
    None,
    /// The set number has none either.
    SetNumber,
    Shade,
    Route,
    Ring,
}

impl Swatch {
    fn ems(self) -> f64 {
        match self {
            Self::None | Self::SetNumber => 0.0,
            Self::Shade => 2.0,
            Self::Route => 2.6,
            Self::Ring => 1.4,
        }
    }

    fn draw(self, canvas: &mut Canvas, palette: Palette, at: Point, size: f64) {
        let point = |across: f64, down: f64| at + Vec2::new(across, down) * size;
        match self {
            Self::None | Self::SetNumber => {}
            Self::Shade => {
                let patch = rectangle(Rect::from_points(point(0.05, 0.2), point(1.5, 1.1)));
                canvas.outlined(patch, palette.shade, Pen::new(palette.faint, 0.5));
            }
            Self::Route => {
                let line = polyline([point(0.35, 0.65), point(1.86, 0.65)]);
                palette.draw_route(canvas, line, size * 0.6, size * 0.75);
            }
            Self::Ring => {
                canvas.stroke(circle(point(0.5, 0.65), size * 0.38), Pen::new(palette.dots, size * 0.13))
            }
        }
    }
}

pub(super) struct Legend<'a>(Vec<(Swatch, Cow<'a, str>)>);

impl<'a> Legend<'a> {
    pub(super) fn new(setup: &'a Setup, marks: KeyMarks) -> Self {
        let item = |swatch, phrase| (swatch, setup.say(phrase).into());
        let route =
            item(Swatch::Route, if marks.is_par_route { Phrase::ParRoute } else { Phrase::ShortestRoute });
        Self(match (setup.key_style, marks.explanation) {
            _ if marks.explains_itself || setup.omitted.legend => Vec::new(),
            (KeyStyle::Hint, _) => {
                let always =
                    [item(Swatch::Shade, Phrase::SomeDeadEnds), item(Swatch::Route, Phrase::LastStretch)];
                let ring = marks.may_have_rings.then(|| item(Swatch::Ring, Phrase::Bottleneck));
                always.into_iter().chain(ring).collect()
            }
            (_, Some(explanation)) => vec![(Swatch::None, explanation.into())],
            (KeyStyle::Fill | KeyStyle::List, None) => vec![item(Swatch::Shade, Phrase::DeadEnds), route],
            (KeyStyle::Route, None) => vec![route],
        })
    }

    /// Gives the one that a page of brief keys shares, which also has their set number.
    pub(super) fn of_page(setup: &'a Setup, marks: KeyMarks) -> Self {
        let Self(mut items) = Self::new(setup, marks);
        items.extend(setup.set_label().map(|label| (Swatch::SetNumber, label.into())));
        Self(items)
    }

    /// Gives the height of the tallest of these legends.
    pub(super) fn tallest(legends: &[Self], setup: &Setup, size: f64, width: f64) -> Result<f64> {
        let frame = Rect::new(0.0, 0.0, width, 0.0);
        legends.iter().try_fold(0.0, |most, legend| {
            Ok(legend.draw(&mut Canvas::default(), setup, size, frame)?.height.max(most))
        })
    }

    pub(super) fn draw_aligned(
        &self,
        canvas: &mut Canvas,
        setup: &Setup,
        size: f64,
        frame: Rect,
        is_centred: bool,
    ) -> Result<()> {
        let width = if is_centred {
            self.draw(&mut Canvas::default(), setup, size, frame)?.width
        } else {
            frame.width()
        };
        let frame = frame
            + Vec2::new((frame.width() - width) / 2.0, 0.0)
                * if setup.language.is_right_to_left() { -1.0 } else { 1.0 };
        // A text with no swatch is a method's own explanation.
        let is_of_a_lesson = self.0.iter().any(|item| item.0 == Swatch::None);
        let spoken = if is_of_a_lesson {
            setup.spoken_by_us()
        } else {
            setup.spoken_in(self.0.first().map_or("", |item| &item.1))
        };
        canvas.group(Role::Text(Tag::Paragraph, spoken), |canvas| {
            self.draw(canvas, setup, size, frame).map(drop)
        })
    }

    /// Draws the items side by side where they fit, and gives the room that they take.
    fn draw(&self, canvas: &mut Canvas, setup: &Setup, size: f64, frame: Rect) -> Result<Size> {
        let (mut at, mut bottom, mut right) = (frame.origin(), frame.y0, frame.x0);
        for (swatch, text) in &self.0 {
            let indent = size * swatch.ems();
            let text = setup.fonts.wrapped(text, Weight::Regular, size, frame.width() - indent)?;
            if at.x + indent + text.width() > frame.x1 && at.x > frame.x0 {
                at = Point::new(frame.x0, bottom);
            }
            let (mirror, swatch_width) =
                (Mirror::within(setup, frame), (indent - size * SWATCH_GAP).max(0.0));
            swatch.draw(canvas, setup.palette, Point::new(mirror.left(at.x, swatch_width), at.y), size);
            let words = Rect::new(at.x + indent, at.y, at.x + indent + text.width(), at.y);
            bottom = bottom.max(text.draw(canvas, mirror.rect(words), Align::Left, setup.palette.ink));
            (at.x, right) = (words.x1 + size * ITEM_GAP, right.max(words.x1));
        }
        Ok(Size::new(right - frame.x0, bottom - frame.y0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_explains_itself_whatever_the_full_key_would_show() {
        let marks = KeyMarks { may_have_rings: true, explanation: Some("Own marks"), ..KeyMarks::default() };
        let swatches = |key_style| {
            let setup = Setup { key_style, ..Setup::a4() };
            let Legend(items) = Legend::new(&setup, marks);
            items.into_iter().map(|(swatch, _)| swatch).collect::<Vec<_>>()
        };
        assert_eq!(swatches(KeyStyle::Fill), [Swatch::None]);
        assert_eq!(swatches(KeyStyle::Hint), [Swatch::Shade, Swatch::Route, Swatch::Ring]);
    }
}
