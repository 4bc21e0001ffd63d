//! Where an author's own picture lies on a cover, and whether it will print well there.

use std::sync::Arc;

use mazepress_base::geom::{Affine, INCH, Rect, rectangle};
use mazepress_render::draw::{Canvas, Layer};

use super::{BLEED, FOLD_PLAY, LEAST_INSET, OuterCover};
use crate::context::Context;
use crate::messages::PageWarning;
use crate::spec::{CoverDesign, OptionId};

const LEAST_DPI: f64 = 300.0;
/// A picture whose shape is out by less than this share was only rounded to whole pixels.
const ROUNDING: f64 = 0.003;

/// Gives the share of a picture that is lost when it fills an area.
fn lost(picture: &Layer, area: Rect) -> f64 {
    let ratio = picture.bounds.aspect_ratio_width() / area.aspect_ratio_width();
    1.0 - ratio.min(1.0 / ratio)
}

fn filling(picture: &Layer, area: Rect) -> Affine {
    let scale = (area.width() / picture.bounds.width()).max(area.height() / picture.bounds.height());
    Affine::translate(area.center().to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-picture.bounds.center().to_vec2())
}

impl OuterCover<'_> {
    /// A picture's shape tells whether it is for the front or for the whole cover. One for the front may have a bleed at the spine too.
    fn area_of(&self, picture: &Layer) -> Rect {
        let (whole, four_sided) = (self.size().to_rect(), self.front().inflate(BLEED, BLEED));
        let front = Rect { x0: self.front().x0, ..four_sided };
        match lost(picture, whole) < lost(picture, front) / 2.0 {
            true => whole,
            false if lost(picture, four_sided) < ROUNDING => four_sided,
            false => front,
        }
    }

    pub(super) fn is_wrapped(&self) -> bool {
        self.picture.is_some_and(|picture| self.area_of(picture).x0 == 0.0)
    }

    pub(super) fn draw_picture(&self, canvas: &mut Canvas, picture: &Arc<Layer>) {
        let (whole, back, front, ground) =
            (self.size().to_rect(), self.back(), self.front(), self.colours()[0]);
        canvas.place(picture.clone(), filling(picture, self.area_of(picture)));
        if !self.is_wrapped() {
            canvas.fill(rectangle(Rect { x1: front.x0, ..whole }), ground);
        } else if self.design != CoverDesign::Plain {
            // Words need a plain ground.
            let inset = LEAST_INSET - 2.0 * FOLD_PLAY;
            canvas.fill(rectangle(back.inflate(-inset, -inset)), ground);
            if self.may_letter_spine {
                canvas.fill(rectangle(Rect { x0: back.x1, x1: front.x0, ..whole }), ground);
            }
        }
    }

    pub(crate) fn check_picture(&self, context: &Context) {
        let Some(picture) = self.picture else { return };
        let area = self.area_of(picture);
        let [width, height] =
            [area.width(), area.height()].map(|side| (side / INCH * LEAST_DPI - 1e-6).ceil() as u32);
        let percent = Some(lost(picture, area)).filter(|&lost| lost >= ROUNDING).map(|lost| lost * 100.0);
        let dpi = picture.canvas.coarsest_dpi().map(|dpi| dpi / filling(picture, area).as_coeffs()[0]);
        let warning = match (dpi.filter(|dpi| dpi.round() < LEAST_DPI), percent) {
            (Some(dpi), Some(percent)) => {
                PageWarning::CoarseCoverOfAnotherShape { dpi, percent, width, height }
            }
            (Some(dpi), None) => PageWarning::CoarseCover { dpi, width, height },
            (None, Some(percent)) => PageWarning::CoverOfAnotherShape { percent, width, height },
            (None, None) => return,
        };
        context.warn(warning.at(OptionId::CoverPicture));
    }
}
