//! A page as PNG, drawn in bands so that memory does not grow with the resolution.

use std::io::{self, Write};

use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::draw::{Cap, Colour, Page, Paint};
use crate::geom::{Affine, BezPath, PathEl, Size};

/// The pixels in one band, at four bytes each.
const BAND_PIXELS: u32 = 2_000_000;

/// The width and height in pixels.
pub(crate) fn dimensions(size: Size, dpi: u32) -> (u32, u32) {
    let pixels = |points: f64| (points * f64::from(dpi) / 72.0).round().max(1.0) as u32;
    (pixels(size.width), pixels(size.height))
}

pub(crate) fn encode(page: &Page, dpi: u32) -> io::Result<Vec<u8>> {
    let mut areas = Vec::new();
    page.canvas.each_shape(Affine::scale(f64::from(dpi) / 72.0), &mut |path, paint, transform| {
        let rule = if matches!(paint, Paint::Fill(_)) { FillRule::EvenOdd } else { FillRule::Winding };
        areas.extend(area(path, paint, transform).map(|area| (area, paint.colour(), rule)));
    });
    let grey = areas.iter().all(|(_, colour, _)| colour.is_grey());

    let (width, height) = dimensions(page.size, dpi);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(if grey { png::ColorType::Grayscale } else { png::ColorType::Rgb });
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;

    let band_height = (BAND_PIXELS / width).clamp(1, height);
    let mut band =
        Pixmap::new(width, band_height).ok_or_else(|| io::Error::other("the image is too wide"))?;
    for top in (0..height).step_by(band_height as usize) {
        band.fill(tiny_skia::Color::WHITE);
        for (area, Colour([red, green, blue]), rule) in &areas {
            let mut paint = tiny_skia::Paint::default();
            paint.set_color_rgba8(*red, *green, *blue, 255);
            if area.bounds().bottom() >= top as f32 && area.bounds().top() <= (top + band_height) as f32 {
                band.fill_path(area, &paint, *rule, Transform::from_translate(0.0, -(top as f32)), None);
            }
        }
        let pixels = band.pixels().iter().take((width * band_height.min(height - top)) as usize);
        let samples: Vec<u8> = if grey {
            pixels.map(|pixel| pixel.red()).collect()
        } else {
            pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
        };
        rows.write_all(&samples)?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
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
