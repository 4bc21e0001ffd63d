//! Lifts the shadow of a phone or a hand off a page. Unlike a grey figure, such a shadow reaches the picture's edge.

use std::array::from_fn;
use std::ops::Range;

use mazepress_base::meter;

use super::ground::Ground;
use super::ink::{is_shaded, peaks};
use super::raster::{Colour, Pixel, Raster, WHITE, brightness, difference, is_share, on_white};

/// These strides reach across a stroke of a pen, but not across a finger.
const ACROSS_A_STROKE: [usize; 2] = [1, 2];
/// A shadow is followed from each corner in turn, twice over.
const SWEEPS: usize = 8;
/// Lit paper is at least this bright, and no shadow leaves less than this share of its light.
const DARKEST_PAPER: u8 = 110;
const DEEPEST: f64 = 0.22;
/// The picture is of a page if this share of its edge is paper, whether lit or shaded.
const PAGE_SHARE: f64 = 0.95;
/// It has a shadow if this share of its edge is so far from the smooth light that the tracer allows for.
const SHADOW_SHARE: f64 = 0.015;
const UNEVENNESS: u8 = 10;
/// A side is sharp if, so many pixels in from the edge, it makes a step of this size across two pixels.
const NEAR_THE_EDGE: Range<usize> = 4..10;
const SHARP_STEP: u8 = 48;
/// What is this near to white in even light is the paper's grain or the camera's noise.
const GRAIN: u8 = 30;

/// A picture as it would be on white paper in even light.
pub(super) struct Lifted {
    pub(super) raster: Raster,
    /// What was lifted has a sharp side, so it may be a figure that reaches the edge.
    pub(super) is_sharp: bool,
}

/// Gives `None` unless the picture is of a page with a shadow on it.
pub(super) fn lifted(raster: &Raster) -> Option<Lifted> {
    if matches!(Ground::of(raster), Some(Ground::Clear | Ground::Flat(_))) {
        return None;
    }
    let mut bare = Raster { pixels: vec![[u8::MAX; 4]; raster.pixels.len()], ..*raster };
    // A shadow has a tint, so each channel has its own light.
    for channel in 0..WHITE.len() {
        let levels = raster.pixels.iter().map(|&pixel| on_white(pixel)[channel]).collect();
        bare.pixels.iter_mut().zip(light(levels, raster)).for_each(|(pixel, light)| pixel[channel] = light);
    }
    has_shadow(&bare).then(|| {
        let pixels =
            raster.pixels.iter().zip(&bare.pixels).map(|(&pixel, &light)| in_full_light(pixel, light));
        Lifted { raster: Raster { pixels: pixels.collect(), ..*raster }, is_sharp: is_sharp_at_edge(&bare) }
    })
}

/// Only the edge is judged, since a figure may hide the paper anywhere else.
fn has_shadow(bare: &Raster) -> bool {
    let Raster { width, height, .. } = *bare;
    let across = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
    let edge = Vec::from_iter(across.chain((0..height).flat_map(|y| [y * width, (y + 1) * width - 1])));
    let light = |at: usize| on_white(bare.pixels[at]);
    let holds = |share: f64, test: &dyn Fn(usize) -> bool| {
        is_share(edge.iter().filter(|&&at| test(at)).count(), share, edge.len())
    };
    let paper = edge.iter().map(|&at| light(at)).max_by_key(|&colour| brightness(colour)).unwrap_or(WHITE);
    let is_paper = |at| {
        is_shaded(light(at), paper)
            && is_share(brightness(light(at)).into(), DEEPEST, brightness(paper).into())
    };
    let is_uneven =
        |smooth: Vec<Colour>| holds(SHADOW_SHARE, &|at| difference(light(at), smooth[at]) >= UNEVENNESS);
    brightness(paper) >= DARKEST_PAPER
        && holds(PAGE_SHARE, &is_paper)
        && Ground::of(bare).and_then(|ground| ground.colours(bare)).is_none_or(is_uneven)
}

fn is_sharp_at_edge(bare: &Raster) -> bool {
    let inset = |x: usize, y: usize| x.min(bare.width - 1 - x).min(y).min(bare.height - 1 - y);
    let is_sharp = |one: Pixel, other: Pixel| difference(on_white(one), on_white(other)) >= SHARP_STEP;
    let inner = (1..bare.height - 1).flat_map(|y| (1..bare.width - 1).map(move |x| (x, y)));
    inner.filter(|&(x, y)| NEAR_THE_EDGE.contains(&inset(x, y))).any(|(x, y)| {
        is_sharp(bare.at(x - 1, y), bare.at(x + 1, y)) || is_sharp(bare.at(x, y - 1), bare.at(x, y + 1))
    })
}

fn in_full_light(pixel: Pixel, light: Pixel) -> Pixel {
    let own = on_white(pixel);
    let [red, green, blue] =
        from_fn(|channel| (255 * u32::from(own[channel]) / u32::from(light[channel].max(1))).min(255) as u8);
    [red, green, blue, u8::MAX]
}

/// Lifting a shadow strengthens the noise in it, which on white paper would be taken for ink.
pub(super) fn without_grain(mut lifted: Raster) -> Raster {
    for pixel in lifted.pixels.iter_mut().filter(|pixel| difference(on_white(**pixel), WHITE) < GRAIN) {
        *pixel = [u8::MAX; 4];
    }
    lifted
}

/// The light at a pixel is the brightest paper that must be crossed to reach it from the edge.
fn light(levels: Vec<u8>, raster: &Raster) -> Vec<u8> {
    let Raster { width, height, .. } = *raster;
    let inverted = |levels: Vec<u8>| Vec::from_iter(levels.iter().map(|level| !level));
    let inverted_peaks = |levels: Vec<u8>| inverted(peaks(&levels, &ACROSS_A_STROKE, width));
    let without_dark_strokes = |levels| inverted_peaks(inverted_peaks(levels));
    // Blue ink may be lighter than a shadow in its own channel, so light strokes go too.
    let paper = inverted(without_dark_strokes(inverted(without_dark_strokes(levels))));
    let mut light = paper.clone();
    (1..height - 1).for_each(|y| (1..width - 1).for_each(|x| light[y * width + x] = u8::MAX));
    let inner = |side: usize, is_forward: bool| {
        (1..side - 1).map(move |place| if is_forward { place } else { side - 1 - place })
    };
    for sweep in 0..SWEEPS {
        meter::check_in();
        for y in inner(height, sweep & 1 == 0) {
            for at in inner(width, sweep & 2 == 0).map(|x| y * width + x) {
                let dimmest = light[at - 1].min(light[at + 1]).min(light[at - width]).min(light[at + width]);
                light[at] = light[at].min(dimmest).max(paper[at]);
            }
        }
    }
    light
}
