//! The words on a book's front, which must read in a shop's thumbnail.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Rect};
use mazepress_render::draw::{Canvas, Colour, LEADING};

use super::{NAVY, OuterCover, RED, YELLOW};
use crate::page::stack::Wording;

/// These are the sizes of the title, of the subtitle and of the author, in units.
const TYPE: [f64; 3] = [0.19, 0.046, 0.04];
const TITLE_SHARE: f64 = 0.3;
/// The border round the title's letters is this many units wide.
const BORDER: f64 = 0.011;

impl OuterCover<'_> {
    /// Gives the colour of the title's letters, and that of their border.
    fn title_colours(&self) -> [Colour; 2] {
        let is_dark = self.colours()[0].opposite() == Colour::WHITE;
        match self.ink {
            None if !self.is_sober() => {
                if is_dark {
                    [YELLOW, NAVY]
                } else {
                    [RED, Colour::WHITE]
                }
            }
            _ => [self.colours()[1], self.colours()[1].opposite()],
        }
    }

    /// Gives the room between the words.
    pub(super) fn draw_front(&self, canvas: &mut Canvas) -> Result<Rect> {
        let (mut stack, words, unit) = (self.stack(self.front()), self.words, self.unit());
        let ([title, subtitle, author], [letters, border]) =
            (TYPE.map(|share| share * unit), self.title_colours());
        let is_bordered = !self.is_sober() || self.picture.is_some();
        stack.colour = letters;
        if !self.is_sober() {
            stack.free.y0 -= title * (LEADING - 1.0) * 0.5;
        }
        stack.at_top(Wording::title(&words.title, title, TITLE_SHARE))?;
        let heading = std::mem::take(&mut stack.canvas);
        if is_bordered {
            let halo = heading.halo(border, unit * BORDER).into_layer(self.size().to_rect());
            [0.008, 0.0]
                .into_iter()
                .for_each(|drop| canvas.place(halo.clone(), Affine::translate((0.0, unit * drop))));
        }
        canvas.items.extend(heading.items);

        stack.colour = self.colours()[1];
        stack.free.y0 -= stack.sizes.body * 0.6;
        stack.at_top(Wording::bold(&words.subtitle, subtitle, 0.1))?;
        stack.at_foot(Wording::bold(&words.author, author, 0.07))?;
        stack.check("the words on the cover")?;
        if self.picture.is_some() {
            canvas.items.extend(stack.canvas.halo(self.colours()[0], unit * BORDER * 0.5).items);
        }
        canvas.items.extend(stack.canvas.items);
        Ok(stack.free)
    }
}
