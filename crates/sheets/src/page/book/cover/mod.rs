//! A book's cover as one sheet: the back, the spine and the front, with bleed all round.

mod back;
mod front;
mod grounds;
mod picture;
mod spine;
mod trimmings;

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{INCH, Rect, Size, Vec2, rectangle};
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::{Canvas, Colour, Layer, Role};
pub(crate) use trimmings::Badge;

use super::BookWords;
use crate::page::Setup;
use crate::page::stack::Stack;
use crate::spec::CoverDesign;

const BLEED: f64 = 0.125 * INCH;
/// The folds may wander by this much, so whatever is on the spine or beside it keeps clear of them.
const FOLD_PLAY: f64 = 0.0625 * INCH;
/// Words stand in from the trim by at least this much.
const LEAST_INSET: f64 = 0.5 * INCH;
const NAVY: Colour = Colour([16, 38, 84]);
const YELLOW: Colour = Colour([255, 214, 51]);
const RED: Colour = Colour([214, 40, 57]);
const CREAM: Colour = Colour([246, 236, 208]);

pub(crate) struct OuterCover<'a> {
    pub setup: &'a Setup,
    pub words: &'a BookWords,
    pub trim: Size,
    pub(crate) spine: f64,
    pub(crate) may_letter_spine: bool,
    pub(crate) background: Option<Colour>,
    pub ink: Option<Colour>,
    pub(crate) design: CoverDesign,
    pub(crate) picture: Option<&'a Arc<Layer>>,
    pub(crate) badges: Vec<Badge>,
    /// These are in the book, and the first are the best to show.
    pub(crate) characters: Vec<Outline>,
    /// These are some of its pages.
    pub(crate) samples: Vec<Arc<Layer>>,
}

impl OuterCover<'_> {
    pub(crate) fn size(&self) -> Size {
        Size::new(2.0 * (self.trim.width + BLEED) + self.spine, self.trim.height + 2.0 * BLEED)
    }

    fn back(&self) -> Rect {
        Rect::from_origin_size((BLEED, BLEED), self.trim)
    }

    fn front(&self) -> Rect {
        self.back() + Vec2::new(self.trim.width + self.spine, 0.0)
    }

    /// Everything on a cover is sized by this.
    fn unit(&self) -> f64 {
        self.trim.min_side()
    }

    fn padding(&self) -> f64 {
        self.unit() * 0.025
    }

    /// Such a cover has no outlined letters, no stickers and nothing askew.
    fn is_sober(&self) -> bool {
        self.design == CoverDesign::Frame
    }

    /// Gives the colour of the ground, and that of the words.
    pub(crate) fn colours(&self) -> [Colour; 2] {
        let usual = match self.design {
            CoverDesign::Sunburst => [Colour([0, 102, 190]), Colour::WHITE],
            CoverDesign::Meadow => [Colour([150, 216, 250]), NAVY],
            CoverDesign::Patchwork => [Colour([84, 44, 140]), Colour::WHITE],
            CoverDesign::Labyrinth | CoverDesign::Plain => [Colour([10, 84, 112]), Colour::WHITE],
            CoverDesign::Frame => [Colour([24, 60, 52]), CREAM],
        };
        match (self.background, self.ink) {
            (Some(ground), ink) => [ground, ink.unwrap_or(ground.opposite())],
            (None, Some(ink)) if ink.opposite() == usual[0].opposite() => {
                [if ink.opposite() == Colour::WHITE { CREAM } else { NAVY }, ink]
            }
            (None, ink) => [usual[0], ink.unwrap_or(usual[1])],
        }
    }

    fn stack(&self, panel: Rect) -> Stack<'_> {
        let inset = if self.is_sober() { (self.unit() * 0.085).max(LEAST_INSET) } else { LEAST_INSET };
        let mut stack = Stack::new(self.setup, panel.inflate(-inset, -inset));
        stack.colour = self.colours()[1];
        stack
    }

    /// Draws all but the maze and what goes round it. Gives the room that is left for those on the front.
    pub(crate) fn draw(&self) -> Result<(Canvas, Rect)> {
        let (mut canvas, back, front) = (Canvas::default(), self.back(), self.front());
        canvas.group(Role::Background, |canvas| {
            canvas.fill(rectangle(self.size().to_rect()), self.colours()[0]);
            self.picture.iter().for_each(|picture| self.draw_picture(canvas, picture));
            if self.picture.is_none() { self.draw_ground(canvas) } else { Ok(()) }
        })?;
        let is_plain = self.design == CoverDesign::Plain;
        let room = if is_plain { Rect::ZERO } else { self.draw_front(&mut canvas)? };
        if !(is_plain && self.is_wrapped()) {
            self.draw_back(&mut canvas)?;
            if self.may_letter_spine {
                self.draw_spine(&mut canvas, Rect { x0: back.x1, x1: front.x0, ..back })?;
            }
        }
        canvas.fill(rectangle(self.barcode()?), Colour::WHITE);
        Ok((canvas, room))
    }
}
