//! A book's back: its blurb, some of its pages, and the box for the barcode.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, INCH, Rect, Size, rectangle};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Align, Canvas, Colour, Pen};

use super::{LEAST_INSET, OuterCover};
use crate::messages::PageError;
use crate::page::stack::Wording;
use crate::spec::OptionId;

/// The printer puts the barcode in a box of this size, this far from the spine and from the foot.
const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);
const BARCODE_INSET: f64 = 0.25 * INCH;
const SMALLEST_LOGO: f64 = 0.2 * INCH;
/// The sample pages keep this share of the height from the blurb, unless that would leave its type smaller than this.
const SAMPLES_SHARE: f64 = 0.3;
const LEAST_BESIDE_SAMPLES: f64 = 10.0;
/// Each is turned this many radians further than the one before.
const FAN: f64 = 0.07;

impl OuterCover<'_> {
    /// The box has a little to spare, so that no edge of the barcode lies on colour.
    pub(super) fn barcode(&self) -> Result<Rect> {
        let back = self.back();
        let corner = (back.x1 - BARCODE_INSET - BARCODE.width, back.y1 - BARCODE_INSET - BARCODE.height);
        let barcode = Rect::from_origin_size(corner, BARCODE).inflate(1.5, 1.5);
        if barcode.x0 < back.x0 || barcode.y0 < back.center().y {
            Err(self.setup.no_room("the barcode"))
        } else {
            Ok(barcode)
        }
    }

    pub(super) fn draw_back(&self, canvas: &mut Canvas) -> Result<()> {
        let (back, barcode, blurb) = (self.back(), self.barcode()?, &self.words.blurb);
        let mut stack = self.stack(back);
        let (sizes, whole) = (stack.sizes, stack.free);
        let foot = barcode.y0 - if self.is_sober() { LEAST_INSET } else { BARCODE_INSET };
        stack.free = Rect { y1: foot, ..whole }.inflate(-back.width() * 0.04, 0.0);
        self.draw_logo(
            &mut stack.canvas,
            Rect { x0: back.x0 + LEAST_INSET, x1: barcode.x0 - BARCODE_INSET, ..barcode },
        );
        stack.skip(0.04);
        stack.at_top(Wording::title(&self.words.title, sizes.title * 1.4, 0.16))?;
        stack.rule();

        let kept = back.height() * SAMPLES_SHARE;
        let has_samples =
            stack.free.y0 + stack.height_of(blurb, LEAST_BESIDE_SAMPLES.max(sizes.smallest))? < foot - kept;
        stack.free.y1 = if has_samples { foot - kept } else { foot };
        if !stack.prose(blurb, sizes.usual_body * 1.5, Align::Centre, 0.04)? {
            let letters: usize = blurb.iter().map(|line| line.chars().count()).sum();
            let fitting = (stack.share_that_fits(blurb)? * letters as f64) as usize / 10 * 10;
            return Err(PageError::BlurbTooLong { letters, fitting }.at(OptionId::Blurb));
        }
        if has_samples {
            self.draw_samples(&mut stack.canvas, Rect { y0: stack.free.y0 + sizes.body, y1: foot, ..whole });
        }
        canvas.items.extend(stack.canvas.items);
        Ok(())
    }

    fn draw_samples(&self, canvas: &mut Canvas, room: Rect) {
        let count = self.samples.len() as f64;
        let (step, middle) = (room.width() / count.max(2.0), (count - 1.0) / 2.0);
        for (place, sample) in (0..).zip(&self.samples) {
            let (page, off) = (sample.bounds, f64::from(place) - middle);
            let scale = (step * 0.92 / page.width()).min(room.height() * 0.9 / page.height());
            let tilt = if self.is_sober() { 0.0 } else { off * FAN };
            let [sine, cosine] = [libm::sin(tilt), libm::cos(tilt)].map(|part| part * scale);
            let centre = [
                room.center().x + off * step.min(page.width() * scale * 1.12),
                room.center().y + tilt.abs() * step * 0.6,
            ];
            let transform = Affine::new([cosine, sine, -sine, cosine, centre[0], centre[1]])
                * Affine::translate(-page.center().to_vec2());
            let (paper, shadow) =
                (transform * rectangle(page), self.colours()[0].towards(Colour::BLACK, 0.45));
            canvas.fill(Affine::translate((2.0, 3.0)) * paper.clone(), shadow);
            canvas.outlined(paper, Colour::WHITE, Pen::new(shadow, 0.8));
            canvas.place(sample.clone(), transform);
        }
    }

    /// A logo was made for white paper, so it has a white panel. It is left out where the barcode leaves no room.
    fn draw_logo(&self, canvas: &mut Canvas, beside_barcode: Rect) {
        let room = beside_barcode.size() - Size::new(2.0, 3.0) * self.padding();
        let Some(logo) = self.setup.logo.as_ref().filter(|_| room.min_side() >= SMALLEST_LOGO) else {
            return;
        };
        let size = logo.size_within(room);
        let corner = (beside_barcode.x0 + self.padding(), beside_barcode.center().y - size.height / 2.0);
        let frame = Rect::from_origin_size(corner, size);
        canvas.fill(
            lozenge(frame.inflate(self.padding() * 0.6, self.padding() * 0.6), self.padding() * 0.5),
            Colour::WHITE,
        );
        logo.draw(canvas, frame);
    }
}
