//! The reduced copy of a picture, and the arithmetic of its colours.

use image::ImageFormat;
use mazepress_base::geom::Rect;
use mazepress_base::meter;

use crate::frozen::drawing::bitmap::Bitmap;

/// A raster has this many pixels on its longer side.
pub(super) const SIDE: usize = 480;
/// A bitmap of a raster has this many spare pixels all round, for its shapes to grow into.
pub(super) const MARGIN: usize = 28;
/// A pixel counts as opaque from this opacity up.
pub(super) const HALF_OPAQUE: u8 = 128;
pub(super) const WHITE: Colour = [255; 3];

pub(super) type Colour = [u8; 3];
/// Red, green and blue are already multiplied by the opacity, which is last.
pub(super) type Pixel = [u8; 4];

#[derive(Clone)]
pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Pixel>,
    /// One of the original's pixels is this many of these wide, or less.
    pub(super) grain: usize,
}

impl Raster {
    /// Scales a `window` of a picture, in whole pixels, up or down to the usual size.
    pub(super) fn scaled(window: Rect, pixel_at: impl Fn(u32, u32) -> [u32; 4]) -> Self {
        let [left, top, width, height] =
            [window.x0, window.y0, window.width(), window.height()].map(|length| length as usize);
        let step = (width.max(height) / SIDE).max(1);
        let [columns, rows] = [width, height].map(|side| (side / step).max(1));
        let mut pixels = Vec::with_capacity(columns * rows);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (mut sums, mut count) = ([0u64; 4], 0);
            for y in row * step..height.min((row + 1) * step) {
                for x in column * step..width.min((column + 1) * step) {
                    let [red, green, blue, alpha] = pixel_at((left + x) as u32, (top + y) as u32);
                    sums.iter_mut()
                        .zip([red, green, blue, 255])
                        .for_each(|(sum, channel)| *sum += u64::from(channel * alpha));
                    count += 1;
                }
            }
            pixels.push(sums.map(|sum| (if count == 1 { sum / 255 } else { sum / (255 * count) }) as u8));
        }
        Self { width: columns, height: rows, pixels, grain: 1 }.interpolated()
    }

    fn interpolated(&self) -> Self {
        const WHOLE: usize = 256;
        meter::check_in();
        let longer = self.width.max(self.height);
        let [width, height] = [self.width, self.height].map(|side| (side * SIDE).div_ceil(longer));
        // Each new place lies between two old ones, and has so many parts of the second.
        let neighbours = |new: usize, old: usize| -> Vec<_> {
            let places =
                (0..new).map(|place| ((2 * place + 1) * old * WHOLE / (2 * new)).saturating_sub(WHOLE / 2));
            places.map(|at| (at / WHOLE, (at / WHOLE + 1).min(old - 1), at % WHOLE)).collect()
        };
        let mix = |first: Pixel, second: Pixel, parts: usize| -> Pixel {
            let sum = |channel: usize| {
                usize::from(first[channel]) * (WHOLE - parts) + usize::from(second[channel]) * parts
            };
            std::array::from_fn(|channel| ((sum(channel) + WHOLE / 2) / WHOLE) as u8)
        };
        let (columns, mut pixels) = (neighbours(width, self.width), Vec::with_capacity(width * height));
        for (above, below, parts) in neighbours(height, self.height) {
            let row: Vec<Pixel> =
                (0..self.width).map(|x| mix(self.at(x, above), self.at(x, below), parts)).collect();
            pixels.extend(columns.iter().map(|&(left, right, parts)| mix(row[left], row[right], parts)));
        }
        Self { width, height, pixels, grain: SIDE.div_ceil(longer) }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    /// Gives the colour that the pixel at this place in `pixels` has on white paper.
    pub(super) fn colour(&self, at: usize) -> Colour {
        on_white(self.pixels[at])
    }

    pub(super) fn paint(&mut self, at: usize, [red, green, blue]: Colour) {
        self.pixels[at] = [red, green, blue, u8::MAX];
    }

    /// Gives the picture as it would be on white paper, given the colour that bare paper would have at each pixel.
    pub(super) fn in_full_light(&self, light: &Self) -> Self {
        let lit = |(&pixel, light): (&Pixel, &Pixel)| {
            let own = on_white(pixel).map(u32::from);
            let level =
                |channel: usize| (255 * own[channel] / u32::from(light[channel].max(1))).min(255) as u8;
            [level(0), level(1), level(2), u8::MAX]
        };
        Self { pixels: self.pixels.iter().zip(&light.pixels).map(lit).collect(), ..*self }
    }

    /// Makes a bitmap with a margin. `is_set` is given the place of each pixel in `pixels`.
    pub(super) fn bitmap(&self, is_set: impl Fn(usize) -> bool) -> Bitmap {
        meter::check_in();
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        let mut pixels = vec![false; width * height];
        for (y, row) in pixels.chunks_mut(width).skip(MARGIN).take(self.height).enumerate() {
            (0..self.width)
                .zip(&mut row[MARGIN..])
                .for_each(|(x, pixel)| *pixel = is_set(y * self.width + x));
        }
        Bitmap { width, height, pixels }
    }

    /// Tells whether such a bitmap has the pixel at this place in `pixels`.
    pub(super) fn is_in(&self, bitmap: &Bitmap, at: usize) -> bool {
        bitmap.at(at % self.width + MARGIN, at / self.width + MARGIN)
    }

    /// Gives the place in `pixels` of a pixel of such a bitmap, unless it is in the margin.
    pub(super) fn place_of(&self, x: usize, y: usize) -> Option<usize> {
        let (x, y) = (x.checked_sub(MARGIN)?, y.checked_sub(MARGIN)?);
        (x < self.width && y < self.height).then_some(y * self.width + x)
    }

    /// Gives the colour that a pixel of such a bitmap has on white paper.
    pub(super) fn colour_under(&self, x: usize, y: usize) -> Colour {
        let inside = |place: usize, side: usize| place.saturating_sub(MARGIN).min(side - 1);
        on_white(self.at(inside(x, self.width), inside(y, self.height)))
    }
}

pub(super) fn on_white([red, green, blue, alpha]: Pixel) -> Colour {
    [red, green, blue].map(|channel| channel.saturating_add(255 - alpha))
}

pub(super) fn brightness(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

/// Two colours are as far apart as their most different channel.
pub(super) fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

pub(super) fn mean(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let add = |(sums, count): ([usize; 3], usize), colour: Colour| {
        (std::array::from_fn(|channel| sums[channel] + usize::from(colour[channel])), count + 1)
    };
    let (sums, count) = colours.into_iter().fold(([0; 3], 0), add);
    sums.map(|sum| (sum / count.max(1)) as u8)
}

/// Gives the level that this share of the levels do not pass.
pub(super) fn percentile(levels: impl IntoIterator<Item = u8>, share: f64) -> u8 {
    let mut counts = [0; 256];
    levels.into_iter().for_each(|level| counts[usize::from(level)] += 1);
    let (total, mut seen) = (counts.iter().sum(), 0);
    let is_reached = |&level: &u8| {
        seen += counts[usize::from(level)];
        is_share(seen, share, total)
    };
    (0..=u8::MAX).find(is_reached).unwrap_or(u8::MAX)
}

/// Tells whether `part` is at least this share of `whole`.
pub(super) fn is_share(part: usize, share: f64, whole: usize) -> bool {
    part as f64 >= share * whole as f64
}

pub fn readable_format(bytes: &[u8]) -> Option<ImageFormat> {
    let readable = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
    image::guess_format(bytes).ok().filter(|format| readable.contains(format))
}
