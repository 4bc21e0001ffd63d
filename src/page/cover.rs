//! The cover of a pack.

use super::furniture::writing_line;
use super::setup::{Setup, TypeSizes};
use crate::draw::shapes::lozenge;
use crate::draw::{Align, Canvas, Pen, Weight};
use crate::error::Result;
use crate::figure::{Figure, Footprint, Look, Markers, Marks, Scene, Style};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Shape};
use crate::frozen::{Goal, Rules};
use crate::geom::{Rect, Size, Vec2};
use crate::locale::Phrase;

const BORDER_WIDTH: f64 = 2.0;
/// The words stand in from the border by this share of its shorter side.
const INSET: f64 = 0.07;
/// The title and the list of parts may take these shares of the height.
const TITLE_SHARE: f64 = 0.22;
const PARTS_SHARE: f64 = 0.1;
/// The parts are listed only if their names come to fewer bytes than this.
const LONGEST_LIST: usize = 400;

const EMBLEM_TILING: Tiling = Tiling { kind: GridKind::Circle, columns: 6, rows: 6 };
const EMBLEM_RULES: Rules =
    Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Centre };
const EMBLEM_SEED: u32 = 3;
/// The emblem is left out if its corridors would be no wider than this.
const NARROWEST_EMBLEM: f64 = 5.0;

pub(crate) struct Cover<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) title: &'a str,
    /// This goes on the Name line.
    pub(crate) name: Option<&'a str>,
    pub(crate) parts: Vec<&'a str>,
    pub(crate) scene: Scene,
}

impl Cover<'_> {
    fn sizes(&self) -> TypeSizes {
        self.setup.type_sizes(self.setup.frame().size())
    }

    pub(crate) fn draw(&self) -> Result<Canvas> {
        let mut canvas = Canvas::default();
        let border = self.setup.frame().inflate(-BORDER_WIDTH / 2.0, -BORDER_WIDTH / 2.0);
        canvas.stroke(lozenge(border, self.sizes().body), Pen::new(self.setup.palette.ink, BORDER_WIDTH));
        let inset = border.size().min_side() * INSET;
        let frame = border.inflate(-inset, -inset);
        let (top, bottom) = (self.draw_titles(&mut canvas, frame)?, self.draw_name(&mut canvas, frame)?);
        if bottom < top {
            return Err(self.setup.no_room("the cover's words"));
        }
        self.draw_emblem(&mut canvas, Rect { y0: top, y1: bottom, ..frame })?;
        Ok(canvas)
    }

    /// Gives the top of the room that is left below them.
    fn draw_titles(&self, canvas: &mut Canvas, frame: Rect) -> Result<f64> {
        let (setup, sizes) = (self.setup, self.sizes());
        let mut centred = |text: &str, weight, size: f64, top: f64, share: f64| -> Result<f64> {
            let room = Size::new(frame.width(), frame.height() * share);
            let paragraph = setup.fonts.paragraph(text, weight, size, sizes.smallest, room)?;
            Ok(paragraph.draw(canvas, Rect { y0: top, ..frame }, Align::Centre, setup.palette.ink)
                + sizes.body)
        };
        let top = centred(self.title, Weight::Bold, sizes.title * 2.0, frame.y0, TITLE_SHARE)?;
        if self.parts.is_empty() || self.parts.concat().len() >= LONGEST_LIST {
            return Ok(top);
        }
        // Each name is isolated, so that one from right to left cannot reorder the list.
        let isolated: Vec<String> = self.parts.iter().map(|part| format!("\u{2068}{part}\u{2069}")).collect();
        centred(&isolated.join("  ·  "), Weight::Regular, sizes.body * 1.2, top, PARTS_SHARE)
    }

    /// Gives the bottom of the room that is left above it.
    fn draw_name(&self, canvas: &mut Canvas, frame: Rect) -> Result<f64> {
        let (setup, sizes) = (self.setup, self.sizes());
        let (size, label) = (sizes.body * 1.4, setup.fonts.line(setup.say(Phrase::Name), Weight::Regular)?);
        let indent = (label.width + 0.5) * size;
        writing_line(canvas, setup, label, size, frame, indent);
        let blank = Rect { x0: frame.x0 + indent, ..frame };
        let room = Size::new(blank.width(), size * 2.0);
        let name = setup.fonts.paragraph(
            self.name.unwrap_or_default(),
            Weight::Bold,
            size * 1.3,
            sizes.smallest,
            room,
        )?;
        let bottom = frame.y1 - name.height() - size;
        name.draw(canvas, Rect { y0: bottom + size, ..blank }, Align::Left, setup.palette.ink);
        Ok(bottom)
    }

    fn draw_emblem(&self, canvas: &mut Canvas, area: Rect) -> Result<()> {
        let (maze, palette) = (
            &EMBLEM_RULES.build(&Board::new(EMBLEM_TILING, &Shape::RECTANGLE)?, EMBLEM_SEED),
            self.setup.palette,
        );
        let markers = Markers::new(palette, self.sizes().body * 1.3, None, self.scene.pictures);
        let placement = markers.place(Footprint::new(maze.grid.bounds, [Vec2::new(0.0, -1.0)]), area);
        if placement.scale > NARROWEST_EMBLEM {
            let look =
                Look { style: Style::Rounded, palette, heavy: true, blocks: false, scale: placement.scale };
            let figure = Figure { maze, look };
            figure.draw(canvas, placement.transform, figure.bare(), Marks::default());
            markers.draw(canvas, maze, &placement);
        }
        Ok(())
    }
}
