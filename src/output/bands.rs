//! A page as pixels, drawn in bands so that memory does not grow with the resolution.

use std::io;

use tiny_skia::{
    FillRule, LineCap, LineJoin, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, StrokeDash, Transform,
};

use crate::draw::{Canvas, Cap, Colour, Paint};
use crate::geom::{Affine, BezPath, PathEl};
use crate::meter;

/// The pixels in one band, at four bytes each.
pub(super) const BAND_PIXELS: u32 = 1_000_000;

/// A canvas as areas to fill, measured in pixels.
pub(super) struct Areas(Vec<(tiny_skia::Path, Colour, FillRule)>);

impl Areas {
    /// `to_pixels` scales both ways alike.
    pub(super) fn new(canvas: &Canvas, to_pixels: Affine) -> Self {
        let mut areas = Vec::new();
        canvas.each_shape(to_pixels, &mut |path, paint, transform| {
            meter::check_in();
            let rule = if matches!(paint, Paint::Fill(_)) { FillRule::EvenOdd } else { FillRule::Winding };
            areas.extend(area(path, paint, transform).map(|area| (area, paint.colour(), rule)));
        });
        Self(areas)
    }

    pub(super) fn is_grey(&self) -> bool {
        self.0.iter().all(|(_, colour, _)| colour.is_grey())
    }

    /// Hands over whole rows on white, from the top. `stretch` multiplies heights, for pixels that are not square.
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
            band.fill(tiny_skia::Color::WHITE);
            let place = Transform::from_scale(1.0, stretch).post_translate(0.0, -(top as f32));
            for (area, Colour([red, green, blue]), rule) in &self.0 {
                let (mut paint, bounds) = (tiny_skia::Paint::default(), area.bounds());
                paint.set_color_rgba8(*red, *green, *blue, 255);
                if bounds.bottom() * stretch >= top as f32
                    && bounds.top() * stretch <= (top + band_height) as f32
                {
                    meter::check_in();
                    band.fill_path(area, &paint, *rule, place, None);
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
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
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
