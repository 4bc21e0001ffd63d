//! A page as pixels, drawn in bands so that memory does not grow with the resolution.

use std::io;

use kurbo::CubicBez;
use mazepress_base::geom::{Affine, BezPath, PathEl, Rect, rectangle};
use mazepress_base::meter;
use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, PathBuilder, Pattern, Pixmap, PremultipliedColorU8,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use crate::draw::{Bitmap, Canvas, Cap, Colour, Mark, Paint};

/// The pixels in one band, at four bytes each.
pub(super) const BAND_PIXELS: u32 = 1_000_000;
/// A curve strays from its course by at most this part of a pixel.
const CURVE_ACCURACY: f64 = 0.05;

enum Filling {
    Colour(Colour),
    Bitmap(Pixmap, Transform),
}

/// A canvas as areas to fill, measured in pixels.
pub(super) struct Areas {
    areas: Vec<(tiny_skia::Path, Filling, FillRule)>,
    /// The areas lie on white, unless this is set.
    pub(super) is_transparent: bool,
}

impl Filling {
    fn of_bitmap(bitmap: &Bitmap, transform: Affine) -> Option<Self> {
        let bytes = bitmap.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
        let pixmap = Pixmap::from_vec(bytes.collect(), IntSize::from_wh(bitmap.width, bitmap.height)?)?;
        let to_square = Affine::scale_non_uniform(bitmap.width.into(), bitmap.height.into()).inverse();
        let [a, b, c, d, e, f] = (transform * to_square).as_coeffs().map(|value| value as f32);
        Some(Self::Bitmap(pixmap, Transform::from_row(a, b, c, d, e, f)))
    }

    fn paint(&self) -> tiny_skia::Paint<'_> {
        let mut paint = tiny_skia::Paint::default();
        match self {
            Self::Colour(Colour([red, green, blue])) => paint.set_color_rgba8(*red, *green, *blue, u8::MAX),
            Self::Bitmap(pixmap, place) => {
                paint.shader =
                    Pattern::new(pixmap.as_ref(), SpreadMode::Pad, FilterQuality::Bicubic, 1.0, *place);
            }
        }
        paint
    }
}

impl Areas {
    /// `to_pixels` scales both ways alike.
    pub(super) fn new(canvas: &Canvas, to_pixels: Affine) -> Self {
        let mut areas = Vec::new();
        canvas.each_mark(to_pixels, &mut |mark| {
            meter::check_in();
            match mark {
                Mark::Shape(path, paint, transform) => {
                    let rule =
                        if matches!(paint, Paint::Fill(_)) { FillRule::EvenOdd } else { FillRule::Winding };
                    let filling = Filling::Colour(paint.colour());
                    areas.extend(area(path, paint, transform).map(|area| (area, filling, rule)));
                }
                Mark::Bitmap(bitmap, transform) => {
                    let square = rectangle(Rect::new(0.0, 0.0, 1.0, 1.0));
                    let area = area(&square, Paint::Fill(Colour::WHITE), transform);
                    let filled = area.zip(Filling::of_bitmap(bitmap, transform));
                    areas.extend(filled.map(|(area, filling)| (area, filling, FillRule::Winding)));
                }
                Mark::Open(..) | Mark::Close => {}
            }
        });
        Self { areas, is_transparent: false }
    }

    /// Hands over whole rows, from the top. `stretch` multiplies heights, for pixels that are not square.
    pub(super) fn draw(
        &self,
        (width, height): (u32, u32),
        stretch: f32,
        mut take: impl FnMut(&[PremultipliedColorU8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let band_height = (BAND_PIXELS / width).clamp(1, height);
        let mut band =
            Pixmap::new(width, band_height).ok_or_else(|| io::Error::other("the image is too wide"))?;
        for top in (0..height).step_by(band_height as usize) {
            band.fill(if self.is_transparent {
                tiny_skia::Color::TRANSPARENT
            } else {
                tiny_skia::Color::WHITE
            });
            let place = Transform::from_scale(1.0, stretch).post_translate(0.0, -(top as f32));
            for (area, filling, rule) in &self.areas {
                let bounds = area.bounds();
                if bounds.bottom() * stretch >= top as f32
                    && bounds.top() * stretch <= (top + band_height) as f32
                {
                    meter::check_in();
                    band.fill_path(area, &filling.paint(), *rule, place, None);
                }
            }
            meter::check_in();
            take(&band.pixels()[..(width * band_height.min(height - top)) as usize])?;
        }
        Ok(())
    }
}

/// What a shape covers, in pixels.
fn area(path: &BezPath, paint: Paint, transform: Affine) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match transform * *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            // tiny-skia strokes and clips a cubic with the system's cosines, whose last bit would make a browser's pixels differ.
            PathEl::CurveTo(a, b, to) => {
                let from = builder.last_point().unwrap_or_default();
                for (.., quad) in CubicBez::new((from.x, from.y).into(), a, b, to).to_quads(CURVE_ACCURACY) {
                    builder.quad_to(quad.p1.x as f32, quad.p1.y as f32, quad.p2.x as f32, quad.p2.y as f32);
                }
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    let mut path = builder.finish()?;
    let Paint::Stroke(pen) = paint else { return Some(path) };
    let pixels = |length: f64| (length * transform.determinant().abs().sqrt()) as f32;
    if let Some(lengths) = pen.dash {
        path = path.dash(&StrokeDash::new(lengths.map(pixels).to_vec(), 0.0)?, 1.0)?;
    }
    let line_cap = [LineCap::Butt, LineCap::Round, LineCap::Square][pen.cap as usize];
    let line_join = if pen.cap == Cap::Round { LineJoin::Round } else { LineJoin::Miter };
    path.stroke(&Stroke { width: pixels(pen.width), line_cap, line_join, ..Stroke::default() }, 1.0)
}
