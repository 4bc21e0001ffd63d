//! Ways to see past the small things in an opaque raster.

use std::array::from_fn;

use mazepress_base::meter;

use super::ink::peaks;
use super::raster::{Raster, WHITE, mean, on_white};
use crate::frozen::drawing::bitmap::Bitmap;

/// These strides reach across a stroke of a pen, but not across a finger.
const ACROSS_A_STROKE: [usize; 2] = [1, 2];
/// A blur of this radius hides a crayon's grain.
const BLUR_RADIUS: usize = 2;

/// A shadow has a tint, so each channel is changed by itself.
pub(super) fn by_channel(raster: &Raster, change: impl Fn(Vec<u8>) -> Vec<u8>) -> Raster {
    let mut changed = Raster { pixels: vec![[u8::MAX; 4]; raster.pixels.len()], ..*raster };
    for channel in 0..WHITE.len() {
        let levels = change(raster.pixels.iter().map(|&pixel| on_white(pixel)[channel]).collect());
        changed.pixels.iter_mut().zip(levels).for_each(|(pixel, level)| pixel[channel] = level);
    }
    changed
}

pub(super) fn without_strokes(raster: &Raster) -> Raster {
    let inverted = |levels: Vec<u8>| Vec::from_iter(levels.iter().map(|level| !level));
    let inverted_peaks = |levels: Vec<u8>| inverted(peaks(&levels, &ACROSS_A_STROKE, raster.width));
    let without_dark_strokes = |levels| inverted_peaks(inverted_peaks(levels));
    // Blue ink may be lighter than a shadow in its own channel, so light strokes go too.
    by_channel(raster, |levels| inverted(without_dark_strokes(inverted(without_dark_strokes(levels)))))
}

pub(super) fn blurred(raster: &Raster) -> Raster {
    let pass = |from: &Raster, step: usize, length: usize| {
        meter::check_in();
        let mut to = from.clone();
        for at in 0..from.pixels.len() {
            let place = at / step % length;
            let near = at - place.min(BLUR_RADIUS) * step..=at + (length - 1 - place).min(BLUR_RADIUS) * step;
            to.paint(at, mean(near.step_by(step).map(|near| from.colour(near))));
        }
        to
    };
    pass(&pass(raster, 1, raster.width), raster.width, raster.height)
}

/// Gives each hidden pixel a mean of the nearest that show on its four sides, in which the nearer count for more.
pub(super) fn bridged(raster: Raster, hidden: &Bitmap) -> Raster {
    filled_in(raster, hidden, 2)
}

/// Gives each hidden pixel nearly the colour of the nearest that shows, so that two colours make no band of a third.
pub(super) fn mended(raster: Raster, hidden: &Bitmap) -> Raster {
    filled_in(raster, hidden, 12)
}

/// What shows counts for less with this power of its distance.
fn filled_in(mut raster: Raster, hidden: &Bitmap, power: u32) -> Raster {
    let Raster { width, height, .. } = raster;
    let mut sums = vec![[0.0_f32; 4]; raster.pixels.len()];
    let mut sweep = |line: &mut dyn Iterator<Item = usize>| {
        let mut shown = None;
        for (step, at) in line.enumerate() {
            if !raster.is_in(hidden, at) {
                shown = Some((step, raster.colour(at)));
            } else if let Some((since, [red, green, blue])) = shown {
                let weight = 1.0 / ((step - since) as u128).pow(power) as f32;
                let terms = [red, green, blue, 1].map(|level| weight * f32::from(level));
                sums[at] = from_fn(|term| sums[at][term] + terms[term]);
            }
        }
    };
    let rows = (0..height).map(|y| (y * width..(y + 1) * width).step_by(1));
    for line in rows.chain((0..width).map(|x| (x..width * height).step_by(width))) {
        meter::check_in();
        sweep(&mut line.clone());
        sweep(&mut line.rev());
    }
    for (at, [red, green, blue, weight]) in sums.into_iter().enumerate().filter(|(_, sum)| sum[3] > 0.0) {
        raster.paint(at, [red, green, blue].map(|sum| (sum / weight) as u8));
    }
    raster
}
