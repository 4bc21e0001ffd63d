//! A page as PNG.

use std::io::{self, Write};

use mazepress_base::geom::{Affine, Size};
use png::ColorType;

use super::bands::Areas;
use crate::draw::{Bitmap, Page};

/// How many pixels a page becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resolution {
    Dpi(u32),
    Width(u32),
}

impl Resolution {
    fn pixels_per_point(self, page: Size) -> f64 {
        match self {
            Self::Dpi(dpi) => f64::from(dpi) / 72.0,
            Self::Width(width) => f64::from(width) / page.width,
        }
    }

    /// Gives a page's width and height in pixels.
    pub fn dimensions(self, page: Size) -> (u32, u32) {
        let pixels = |points: f64| (points * self.pixels_per_point(page)).round().max(1.0) as u32;
        (pixels(page.width), pixels(page.height))
    }
}

/// Estimates what `encode` takes beyond the page's shapes: a band, its samples, and the file.
pub fn memory(size: Size, resolution: Resolution) -> usize {
    let (width, height) = resolution.dimensions(size);
    let pixels = width as usize * height as usize;
    pixels.min(super::bands::BAND_PIXELS as usize) * 8 + pixels
}

fn encoder(
    bytes: &mut Vec<u8>,
    (width, height): (u32, u32),
    kind: ColorType,
) -> png::Encoder<'_, impl Write> {
    let mut encoder = png::Encoder::new(bytes, width, height);
    encoder.set_color(kind);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    encoder
}

pub(super) fn of_bitmap(bitmap: &Bitmap) -> &[u8] {
    bitmap.png.get_or_init(|| {
        let mut bytes = Vec::new();
        let writer = encoder(&mut bytes, (bitmap.width, bitmap.height), ColorType::Rgb).write_header();
        let written = writer.and_then(|mut writer| writer.write_image_data(bitmap.pixels.as_flattened()));
        written.expect("a bitmap has a pixel for each place, and memory takes any bytes");
        bytes
    })
}

pub fn encode(page: &Page, resolution: Resolution, is_transparent: bool) -> io::Result<Vec<u8>> {
    let (scale, dimensions) = (resolution.pixels_per_point(page.size), resolution.dimensions(page.size));
    let mut areas = Areas::new(&page.canvas, Affine::scale(scale));
    areas.is_transparent = is_transparent;
    let kind = match (is_transparent, page.canvas.is_grey()) {
        (true, _) => ColorType::Rgba,
        (false, true) => ColorType::Grayscale,
        (false, false) => ColorType::Rgb,
    };

    let mut bytes = Vec::new();
    let mut encoder = encoder(&mut bytes, dimensions, kind);
    let per_metre = (scale * 72.0 / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;

    areas.draw(dimensions, 1.0, |pixels| {
        let samples: Vec<u8> = match kind {
            ColorType::Grayscale => pixels.iter().map(|pixel| pixel.red()).collect(),
            ColorType::Rgb => {
                pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
            }
            _ => {
                let straight = pixels.iter().map(|pixel| pixel.demultiply());
                straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()
            }
        };
        rows.write_all(&samples)
    })?;
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}
