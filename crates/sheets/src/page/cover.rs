//! The cover of a pack.

use mazepress_base::error::Result;
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Pen};

use super::emblem::Emblem;
use super::setup::Setup;
use super::stack::{Stack, Wording};
use crate::figure::Cast;
use crate::locale::Phrase;

const BORDER_WIDTH: f64 = 2.0;
/// The words stand in from the border by this share of its shorter side.
const INSET: f64 = 0.07;
/// The title and the list of parts may take these shares of the height.
const TITLE_SHARE: f64 = 0.22;
const PARTS_SHARE: f64 = 0.1;
/// The parts are listed only if their names come to fewer bytes than this.
const LONGEST_LIST: usize = 400;

pub(crate) struct Cover<'a> {
    pub setup: &'a Setup,
    pub title: &'a str,
    /// This goes on the Name line.
    pub name: Option<&'a str>,
    pub parts: Vec<&'a str>,
    pub(crate) cast: Cast,
}

impl Cover<'_> {
    pub(crate) fn draw(&self) -> Result<Canvas> {
        let setup = self.setup;
        let border = setup.frame().inflate(-BORDER_WIDTH / 2.0, -BORDER_WIDTH / 2.0);
        let inset = border.size().min_side() * INSET;
        let mut stack = Stack::new(setup, border.inflate(-inset, -inset));
        let sizes = stack.sizes;
        stack.canvas.stroke(lozenge(border, sizes.body), Pen::new(setup.palette.ink, BORDER_WIDTH));
        stack.at_top(Wording::title(self.title, sizes.title * 2.0, TITLE_SHARE))?;
        if self.parts.concat().len() < LONGEST_LIST {
            // Each name is isolated, so that one from right to left cannot reorder the list.
            let isolated: Vec<String> =
                self.parts.iter().map(|part| format!("\u{2068}{part}\u{2069}")).collect();
            stack.at_top(Wording::regular(&isolated.join("  ·  "), sizes.body * 1.2, PARTS_SHARE))?;
        }
        stack.logo();
        if !setup.omitted.name {
            stack.name_line(setup.say(Phrase::Name), sizes.body * 1.4, self.name)?;
        }
        stack.check("the cover's words")?;
        let emblem = Emblem { pictures: self.cast.pictures, ..Emblem::USUAL };
        emblem.draw(&mut stack.canvas, setup.palette, sizes.body * 1.3, stack.free)?;
        Ok(stack.canvas)
    }
}
