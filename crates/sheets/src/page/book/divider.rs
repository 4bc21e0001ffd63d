//! The page that opens a part of a book, or its solutions.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::Canvas;

use super::picture_area;
use crate::figure::draw_alone;
use crate::page::Setup;
use crate::page::emblem::Emblem;
use crate::page::stack::{Stack, Wording};

/// The first part's emblem has this many rings, and each later one has one more, up to the second figure.
const RINGS: [u32; 2] = [3, 8];

pub(crate) struct Divider<'a> {
    /// This stands over the title, such as "Part 2", and the span under it, such as "Mazes 21–40".
    pub number: String,
    pub title: &'a str,
    pub(crate) span: String,
    /// This counts the earlier parts. It is `None` for the solutions.
    pub part: Option<u32>,
    /// A child's book shows this picture from the part, in place of an emblem.
    pub outline: Option<Outline>,
}

impl Divider<'_> {
    pub(crate) fn draw(&self, setup: &Setup) -> Result<Canvas> {
        let frame = setup.frame();
        let mut stack = Stack::new(setup, frame.inflate(-frame.width() * 0.06, -frame.height() * 0.06));
        let (sizes, palette) = (stack.sizes, setup.palette);
        stack.skip(0.08);
        stack.at_top(Wording::regular(&self.number, sizes.usual_body * 1.5, 0.08))?;
        stack.at_top(Wording::title(self.title, sizes.title * 1.7, 0.22))?;
        stack.rule();
        stack.at_top(Wording::regular(&self.span, sizes.usual_body * 1.3, 0.08))?;
        stack.check("the title of a part")?;
        let area = picture_area(stack.free, 0.62);
        match (self.outline.filter(|outline| !setup.is_classic && !outline.topics().is_empty()), self.part) {
            (Some(outline), _) => {
                draw_alone(&mut stack.canvas, outline.drawing(), area, palette, area.width() / 70.0)
            }
            (None, part) => {
                let rings = part.map_or(Emblem::USUAL.rings, |part| (RINGS[0] + part).min(RINGS[1]));
                let seed = part.map_or(Emblem::USUAL.seed, |part| part + 1);
                let emblem = Emblem { rings, seed, pictures: None, is_solved: part.is_none() };
                emblem.draw(&mut stack.canvas, palette, sizes.usual_body * 1.1, area)?;
            }
        }
        Ok(stack.canvas)
    }
}
