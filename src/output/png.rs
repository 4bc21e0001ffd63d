//! A page as PNG.

use std::io::{self, Write};

use super::bands::Areas;
use crate::draw::Page;
use crate::geom::{Affine, Size};

/// The width and height in pixels.
pub(crate) fn dimensions(size: Size, dpi: u32) -> (u32, u32) {
    let pixels = |points: f64| (points * f64::from(dpi) / 72.0).round().max(1.0) as u32;
    (pixels(size.width), pixels(size.height))
}

/// Estimates what `encode` takes beyond the page's shapes: a band, its samples, and the file.
#[cfg(feature = "server")]
pub(crate) fn memory(size: Size, dpi: u32) -> usize {
    let (width, height) = dimensions(size, dpi);
    let pixels = width as usize * height as usize;
    pixels.min(super::bands::BAND_PIXELS as usize) * 8 + pixels
}

pub(crate) fn encode(page: &Page, dpi: u32) -> io::Result<Vec<u8>> {
    let areas = Areas::new(&page.canvas, Affine::scale(f64::from(dpi) / 72.0));
    let grey = areas.is_grey();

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

    areas.draw((width, height), 1.0, |pixels| {
        let samples: Vec<u8> = if grey {
            pixels.iter().map(|pixel| pixel.red()).collect()
        } else {
            pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
        };
        rows.write_all(&samples)
    })?;
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}
