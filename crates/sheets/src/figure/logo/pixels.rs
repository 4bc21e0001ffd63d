//! A logo as pixels, scaled down to what print needs and cropped to its ink.

use std::sync::Arc;

use image::{DynamicImage, Rgba, RgbaImage};
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Rect};
use mazepress_mazes::frozen::photo::Decoded;
use mazepress_render::draw::{Bitmap, Canvas, Colour, Item};

use super::blank;

/// A logo is not scaled down below this many pixels, which give 300 to the inch at the largest size that it is printed in.
const LONGEST_SIDE: u32 = 900;
/// A pixel is blank if it is no darker than this on white, in any channel.
const NEARLY_WHITE: u8 = 245;

/// The colours are already multiplied by their opacity.
pub(crate) struct Pixels(RgbaImage);

pub(super) fn over(Rgba([red, green, blue, opacity]): Rgba<u8>, Colour(paper): Colour) -> [u8; 3] {
    let through = |channel: usize| (u32::from(paper[channel]) * u32::from(u8::MAX - opacity) / 255) as u8;
    [red.saturating_add(through(0)), green.saturating_add(through(1)), blue.saturating_add(through(2))]
}

pub(super) fn multiplied(picture: &Decoded, x: u32, y: u32) -> Rgba<u8> {
    let [red, green, blue, opacity] = picture.pixels.at(x, y);
    Rgba([red, green, blue, 255].map(|channel| (channel * opacity / 255) as u8))
}

/// Gives the corner and the size of the box round the ink.
fn ink([width, height]: [u32; 2], is_white_ink: bool, at: impl Fn(u32, u32) -> Rgba<u8>) -> Result<[u32; 4]> {
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let is_ink = |pixel: Rgba<u8>| {
        (is_white_ink && pixel.0[3] > 0)
            || over(pixel, Colour::WHITE).iter().any(|&channel| channel < NEARLY_WHITE)
    };
    let inked = places.filter(|&(x, y)| is_ink(at(x, y)));
    let boxes = inked.map(|(x, y)| [x, y, x, y]);
    let all = boxes.reduce(|all, one| [all[0].min(one[0]), all[1], all[2].max(one[2]), one[3]]);
    all.map(|[left, top, right, bottom]| [left, top, right - left + 1, bottom - top + 1]).ok_or_else(blank)
}

impl Pixels {
    /// Each new pixel is the mean of a square of old ones.
    fn cropped(size: [u32; 2], is_white_ink: bool, at: impl Fn(u32, u32) -> Rgba<u8>) -> Result<RgbaImage> {
        let [left, top, width, height] = ink(size, is_white_ink, &at)?;
        let step = (width.max(height) / LONGEST_SIDE).max(1);
        let mean = |column: u32, row: u32| {
            let (mut sums, mut count) = ([0u64; 4], 0);
            for y in row * step..height.min((row + 1) * step) {
                for x in column * step..width.min((column + 1) * step) {
                    sums.iter_mut()
                        .zip(at(left + x, top + y).0)
                        .for_each(|(sum, channel)| *sum += u64::from(channel));
                    count += 1;
                }
            }
            Rgba(sums.map(|sum| (sum / count) as u8))
        };
        Ok(RgbaImage::from_fn(width.div_ceil(step), height.div_ceil(step), mean))
    }

    pub(super) fn of_picture(picture: &Decoded, is_white_ink: bool) -> Result<Self> {
        let size = [picture.whole.x1 as u32, picture.whole.y1 as u32];
        let mut image =
            DynamicImage::from(Self::cropped(size, is_white_ink, |x, y| multiplied(picture, x, y))?);
        image.apply_orientation(picture.orientation);
        Ok(Self(image.into_rgba8()))
    }

    pub(super) fn of_drawing(
        size: [u32; 2],
        at: impl Fn(u32, u32) -> [u8; 4],
        is_white_ink: bool,
    ) -> Result<Self> {
        Self::cropped(size, is_white_ink, |x, y| Rgba(at(x, y))).map(Self)
    }

    pub(super) fn on(&self, paper: Colour) -> (Canvas, Rect) {
        let (width, height) = self.0.dimensions();
        let bitmap = Bitmap::new(width, height, self.0.pixels().map(|&pixel| over(pixel, paper)).collect());
        let place = Affine::scale_non_uniform(width.into(), height.into());
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        (Canvas { items: vec![Item::Bitmap(Arc::new(bitmap), place)] }, bounds)
    }
}
