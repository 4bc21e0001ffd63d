//! A board's place on the page, and the marks that every board has. Lengths are given in cells.

use mazepress_base::geom::{Affine, Point, Rect, Vec2, fit_within, hundredths};
use mazepress_base::plane::length;
use mazepress_render::draw::shapes::{arrow, circle, star};
use mazepress_render::draw::{Canvas, Colour, Pen, Role, SMALLEST_TYPE, Weight};

use crate::figure::Palette;
use crate::page::Setup;

/// A thinner line than this many points would be lost in print.
const THINNEST: f64 = 0.76;
/// Large print has lines this many times as heavy.
const HEAVY: f64 = 1.4;

#[derive(Clone, Copy)]
pub(in crate::kinds) struct Surface<'a> {
    pub(in crate::kinds) transform: Affine,
    /// A cell has this many points.
    pub(in crate::kinds) scale: f64,
    pub(in crate::kinds) setup: &'a Setup,
    pub(in crate::kinds) palette: Palette,
}

impl<'a> Surface<'a> {
    pub(in crate::kinds) fn new(transform: Affine, setup: &'a Setup) -> Self {
        Self { transform, scale: transform.as_coeffs()[0], setup, palette: setup.palette }
    }

    pub(in crate::kinds) fn within(bounds: Rect, frame: Rect, setup: &'a Setup) -> Self {
        Self::new(fit_within(bounds, frame), setup)
    }

    pub(in crate::kinds) fn rect(self, rect: Rect) -> Rect {
        self.transform.transform_rect_bbox(rect)
    }

    /// Gives a place as the manifest has it.
    pub(in crate::kinds) fn listed(self, at: Point) -> [f64; 2] {
        <[f64; 2]>::from(<(f64, f64)>::from(self.transform * at)).map(hundredths)
    }

    pub(in crate::kinds) fn pen(self, colour: Colour, width: f64) -> Pen {
        Pen::new(
            colour,
            (width * self.scale * if self.setup.large_print { HEAVY } else { 1.0 }).max(THINNEST),
        )
    }

    pub(in crate::kinds) fn draw_arrow(
        self,
        canvas: &mut Canvas,
        centre: Point,
        along: Vec2,
        colour: Colour,
    ) {
        let [tail, tip] = [centre - along / 2.0, centre + along / 2.0].map(|at| self.transform * at);
        canvas.fill(arrow(tail, tip, length(tip - tail) * 0.62), colour);
    }

    pub(in crate::kinds) fn draw_star(self, canvas: &mut Canvas, centre: Point, radius: f64) {
        let (centre, radius) = (self.transform * centre, radius * self.scale);
        canvas.group(Role::Finish, |canvas| {
            canvas.fill(circle(centre, radius), self.palette.ends[1]);
            canvas.fill(star(centre, radius * 0.86), Colour::WHITE);
        });
    }

    /// Gives the size of the figures that are about this many cells high, in points.
    pub(in crate::kinds) fn type_size(self, height: f64) -> f64 {
        (height * self.scale).max(SMALLEST_TYPE)
    }

    pub(in crate::kinds) fn draw_figures(
        self,
        canvas: &mut Canvas,
        text: &str,
        centre: Point,
        height: f64,
        colour: Colour,
    ) {
        canvas.centred_text(
            self.setup.fonts.plain(text, Weight::Bold),
            self.transform * centre,
            self.type_size(height),
            colour,
        );
    }

    /// Draws the number of a move, white on a dark disc.
    pub(in crate::kinds) fn draw_badge(self, canvas: &mut Canvas, number: usize, centre: Point, radius: f64) {
        let height = radius * 1.35;
        let disc = circle(self.transform * centre, self.type_size(height) / 1.35);
        canvas.outlined(disc, self.palette.dots, Pen::new(Colour::WHITE, THINNEST));
        self.draw_figures(canvas, &number.to_string(), centre, height, Colour::WHITE);
    }
}
