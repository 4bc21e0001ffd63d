//! The first release's tracer, which pixel art and that release's codes still use. In a PNG or a JPEG, dark is maze,
//! and light or transparent is not.

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use mazepress_base::error::{Error, Result};
use mazepress_base::meter;

use super::Mask;
use super::picture::{MOST_PIXELS, Picture};
use crate::messages::PictureError;

const MOST_BYTES: u64 = 160_000_000;
/// An image no larger than this is pixel art, with one cell for each pixel.
pub const PIXEL_ART: u32 = 48;
/// Any other becomes a mask with this many marks on its longer side.
const MARKS: usize = 200;

/// Gives `None` if the bytes are not an image at all.
pub fn read(bytes: &[u8]) -> Option<Result<Mask>> {
    let format = image::guess_format(bytes).ok()?;
    Some(match format {
        ImageFormat::Png | ImageFormat::Jpeg => read_picture(bytes, format),
        _ => Err(PictureError::OtherFormat { name: format!("{format:?}") }.into()),
    })
}

/// Traces the picture as it would look on white paper, the right way up.
fn read_picture(bytes: &[u8], format: ImageFormat) -> Result<Mask> {
    let damaged = |cause| Error::from(PictureError::Damaged { cause });
    let mut picture = Picture::open(bytes, format).map_err(damaged)?;
    let (width, height) = picture.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS || picture.total_bytes() > MOST_BYTES {
        return Err(PictureError::TooManyPixels { width, height }.into());
    }
    let orientation = picture.orientation().map_err(damaged)?;
    let pixels = picture.decode().map_err(damaged)?;
    let mut greys = DynamicImage::from(GrayImage::from_fn(width, height, |x, y| {
        let [red, green, blue, alpha] = pixels.at(x, y);
        let ink = 255 - (299 * red + 587 * green + 114 * blue) / 1000;
        Luma([(255 - ink * alpha / 255) as u8])
    }));
    greys.apply_orientation(orientation);
    meter::check_in();
    trace(&greys.into_luma8())
}

fn trace(greys: &GrayImage) -> Result<Mask> {
    let empty = || Error::from(PictureError::NoDarkShape);
    // Halfway between the ink and the paper, since a photograph's paper is grey. Stray pixels set neither.
    let mut counts = [0usize; 256];
    greys.iter().for_each(|&grey| counts[usize::from(grey)] += 1);
    let level_after = |pixels: usize| {
        counts
            .iter()
            .scan(0, |sum, count| {
                *sum += count;
                Some(*sum)
            })
            .position(|sum| sum > pixels)
            .unwrap_or(255)
    };
    let (ink, paper) = (level_after(greys.len() / 2000), level_after(greys.len() - 1 - greys.len() / 2000));
    let threshold = if paper - ink < 40 { 128 } else { (ink + paper) / 2 };
    let rows =
        greys.chunks(greys.width() as usize).map(|row| row.iter().map(|&grey| usize::from(grey) < threshold));
    let fine = Mask::cropped(rows).ok_or_else(empty)?;
    if greys.width().max(greys.height()) <= PIXEL_ART {
        return Ok(fine);
    }
    // Twice, so that dust which the first pass averages away does not keep the crop wide.
    resampled(&fine, MARKS * 4).and_then(|mask| resampled(&mask, MARKS)).ok_or_else(empty)
}

fn resampled(mask: &Mask, longer_side: usize) -> Option<Mask> {
    let (old_width, old_height) = (mask.width, mask.height);
    let [width, height] =
        [old_width, old_height].map(|side| (side * longer_side).div_ceil(old_width.max(old_height)));
    let span = |index: usize, new: usize, old: usize| {
        index * old / new..((index + 1) * old / new).max(index * old / new + 1)
    };
    let is_mostly_dark = |x: usize, y: usize| {
        meter::check_in();
        let (columns, rows) = (span(x, width, old_width), span(y, height, old_height));
        let in_row = |row: usize| columns.clone().filter(|&column| mask.is_dark(column, row)).count();
        rows.clone().map(in_row).sum::<usize>() * 2 >= columns.len() * rows.len()
    };
    let dark: Vec<bool> =
        (0..width * height).map(|index| is_mostly_dark(index % width, index / width)).collect();
    Mask::cropped(dark.chunks(width).map(|row| row.iter().copied()))
}
