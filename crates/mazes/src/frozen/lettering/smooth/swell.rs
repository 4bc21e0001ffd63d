//! Thickens ink without closing any of its white spaces.
//!
//! The white near the ink is worn away, nearest first, down to the lines that hold the rest of it together.
//! Those lines are then widened again as channels, so strokes never run together and holes never fill.

use std::f64::consts::SQRT_2;

use mazepress_base::meter;

use crate::frozen::drawing::bitmap::Bitmap;

/// A channel keeps this many ems of white, or the next share of what it had if that is less.
const CHANNEL: f64 = 0.055;
const KEPT_SHARE: f64 = 0.7;
/// The distance from the ink falls at least this steeply on both sides of the middle of a slot.
const STEEPNESS: f64 = 0.95;
/// Spurs and hairlines of this radius in pixels are rubbed out, since tracing would break them.
const HAIRLINE: f64 = 1.5;

/// Grows the ink by `radius`, except in its channels. Both `radius` and `em` are in pixels.
pub(super) fn swell(ink: &Bitmap, radius: f64, em: f64) -> Bitmap {
    let distances: Vec<f64> =
        ink.distances_squared().into_iter().map(|square| f64::from(square).sqrt()).collect();
    let mut grown = ink.with_pixels(distances.iter().map(|&distance| distance <= radius));
    let half_channel = CHANNEL * em / 2.0;
    for at in middle_lines(ink, &distances, radius + half_channel) {
        clear_disc(&mut grown, at, half_channel.min(distances[at] * KEPT_SHARE));
    }
    grown.shrunk(HAIRLINE).grown(HAIRLINE)
}

/// Lists the white pixels within `reach` of the ink that cannot be spared.
fn middle_lines(ink: &Bitmap, distances: &[f64], reach: f64) -> Vec<usize> {
    let (width, mut white) = (ink.width, ink.inverted().pixels);
    let inner = (1..ink.height - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1);
    let near = inner.filter(|&at| white[at] && distances[at] < reach);
    let (slots, mut others): (Vec<usize>, Vec<usize>) =
        near.partition(|&at| is_in_slot(distances, at, width));
    others.sort_by_key(|&at| distances[at].to_bits());
    loop {
        meter::check_in();
        let before = others.len();
        others.retain(|&at| {
            white[at] = !is_spare(&white, at, width);
            white[at]
        });
        if others.len() == before {
            return [slots, others].concat();
        }
    }
}

/// Says whether the white would have the same pieces and holes without this pixel, by Yokoi's count.
fn is_spare(white: &[bool], at: usize, width: usize) -> bool {
    let (up, down) = (at - width, at + width);
    let round = [at + 1, up + 1, up, up - 1, at - 1, down - 1, down, down + 1, at + 1].map(|at| white[at]);
    [0, 2, 4, 6].into_iter().filter(|&side| round[side] && !(round[side + 1] && round[side + 2])).count() == 1
}

/// Says whether a pixel lies midway between two strokes that face one another. A slot with a dead end holds
/// nothing together, but a letter needs it all the same.
fn is_in_slot(distances: &[f64], at: usize, width: usize) -> bool {
    let is_ridge_across = |(step, length): (isize, f64)| {
        // A ridge may be two pixels wide, so its slope is measured from one pixel out.
        let is_steep = |step: isize| {
            let [near, far] = [1, 3].map(|steps| distances.get(at.wrapping_add_signed(steps * step)));
            near.zip(far).is_some_and(|(near, far)| near - far > 2.0 * length * STEEPNESS)
        };
        is_steep(step) && is_steep(-step)
    };
    let down = width as isize;
    [(1, 1.0), (down, 1.0), (down + 1, SQRT_2), (down - 1, SQRT_2)].into_iter().any(is_ridge_across)
}

fn clear_disc(bitmap: &mut Bitmap, centre: usize, radius: f64) {
    let (x, y, width) = (centre % bitmap.width, centre / bitmap.width, bitmap.width);
    for row in y.saturating_sub(radius as usize)..(y + radius as usize + 1).min(bitmap.height) {
        let rise = row.abs_diff(y) as f64;
        let reach = (radius * radius - rise * rise).sqrt() as usize;
        bitmap.pixels[row * width..][x.saturating_sub(reach)..(x + reach + 1).min(width)].fill(false);
    }
}
