//! Lines of pixels, packed. A line begins with the number of times that it repeats, and is then a series of runs, each
//! of one pixel many times or of many pixels once.

use std::io::{self, Write};

use tiny_skia::PremultipliedColorU8;

use super::Space;

const MOST_REPEATS: usize = 256;
const LONGEST_RUN: usize = 128;
/// A pixel is ink if it is darker than its place here, in sixteenths. Dots that cluster copy better than scattered ones.
const DITHER: [[u8; 4]; 4] = [[3, 10, 9, 2], [11, 15, 14, 8], [4, 12, 13, 7], [0, 5, 6, 1]];

pub(super) struct Lines<'a> {
    space: Space,
    out: &'a mut dyn Write,
    /// This line has come `repeats` times running, and has not been written yet.
    last: Vec<u8>,
    repeats: usize,
    next: Vec<u8>,
    row: usize,
}

fn grey(pixel: &PremultipliedColorU8) -> u8 {
    ((77 * u32::from(pixel.red()) + 150 * u32::from(pixel.green()) + 29 * u32::from(pixel.blue())) >> 8) as u8
}

impl<'a> Lines<'a> {
    pub(super) fn new(space: Space, out: &'a mut dyn Write) -> Self {
        Self { space, out, last: Vec::new(), repeats: 0, next: Vec::new(), row: 0 }
    }

    pub(super) fn add(&mut self, pixels: &[PremultipliedColorU8]) -> io::Result<()> {
        let inked = |eight: &[PremultipliedColorU8]| {
            let levels = DITHER[self.row % 4].into_iter().cycle();
            let is_ink = eight.iter().zip(levels).map(|(pixel, level)| grey(pixel) < level * 16 + 8);
            (0..8).rev().zip(is_ink).fold(0u8, |bits, (place, is_ink)| bits | u8::from(is_ink) << place)
        };
        self.next.clear();
        match self.space {
            Space::Grey | Space::DeviceGrey => self.next.extend(pixels.iter().map(grey)),
            Space::Black => self.next.extend(pixels.iter().map(|pixel| !grey(pixel))),
            Space::BlackBit => self.next.extend(pixels.chunks(8).map(inked)),
            Space::GreyBit => self.next.extend(pixels.chunks(8).map(|eight| !inked(eight))),
            Space::Srgb | Space::AdobeRgb | Space::DeviceRgb => {
                self.next.extend(pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]))
            }
        }
        if self.next != self.last || self.repeats == MOST_REPEATS {
            self.flush()?;
            std::mem::swap(&mut self.last, &mut self.next);
        }
        (self.repeats, self.row) = (self.repeats + 1, self.row + 1);
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        let Some(more) = std::mem::take(&mut self.repeats).checked_sub(1) else { return Ok(()) };
        let mut packed = vec![more as u8];
        if self.space.has_colour() {
            pack(self.last.as_chunks::<3>().0, &mut packed);
        } else {
            pack(self.last.as_chunks::<1>().0, &mut packed);
        }
        self.out.write_all(&packed)
    }
}

fn pack<const BYTES: usize>(mut pixels: &[[u8; BYTES]], packed: &mut Vec<u8>) {
    while !pixels.is_empty() {
        let ahead = &pixels[..pixels.len().min(LONGEST_RUN)];
        let unlike = ahead.windows(2).position(|pair| pair[0] == pair[1]).unwrap_or(ahead.len());
        // A run of different pixels has at least two, so a lone one counts as a repeat.
        let length = if unlike > 1 {
            packed.push((257 - unlike) as u8);
            packed.extend(ahead[..unlike].as_flattened());
            unlike
        } else {
            let alike = ahead.iter().take_while(|&pixel| *pixel == ahead[0]).count();
            packed.push((alike - 1) as u8);
            packed.extend(ahead[0]);
            alike
        };
        pixels = &pixels[length..];
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn runs_are_packed_as_the_standard_counts_them() {
        let (pixels, mut packed) = ([&[[9], [7], [7], [1], [2], [3]][..], &[[0]; 130]].concat(), Vec::new());
        super::pack(&pixels, &mut packed);
        assert_eq!(packed, [0, 9, 1, 7, 254, 1, 2, 3, 127, 0, 1, 0]);
    }
}
