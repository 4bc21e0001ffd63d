//! Finds what a child knows a picture by: its eyes and nose, its inner lines and its areas of colour.
//!
//! Lengths here are shares of the figure's span.

use std::cmp::Reverse;

use super::floor::Floor;
use super::pieces::{PixelGroup, grown, less, opened, painted, pieces, shrunk, without_holes};
use super::raster::{Colour, Raster, brightness, difference, is_share, mean, percentile};
use crate::frozen::drawing::bitmap::Bitmap;

const MOST_FEATURES: usize = 10;
/// A feature is at least as large as a square of this side, and no longer than the second length.
const SMALLEST_FEATURE: f64 = 0.02;
const LONGEST_FEATURE: f64 = 0.24;
/// A feature fills this share of the square on its length, so it is no line.
const COMPACTNESS: f64 = 0.22;
/// This much floor is left between a feature and the edge, or another feature.
const CLEARANCE: f64 = 0.03;
/// All the features together take no more than this share of the floor.
const FEATURES_SHARE: f64 = 0.12;
/// A detail is dark if it has under this share of the brightness of the floor's lighter parts.
const DARKNESS: f64 = 0.5;
/// Nothing shows as dark on a floor that is darker than this.
const DARKEST_FLOOR: u8 = 70;
const MOST_COLOURS: usize = 5;
/// Two colours are told apart if they differ by this much.
const DISTINCT: u8 = 44;
/// A tint is at least as large as a square of this side.
const SMALLEST_TINT: f64 = 0.018;
const MOST_TINT_PIECES: usize = 40;

/// Gives the small, dark details that can stand as holes in the floor without cutting it up.
pub(super) fn features(floor: &Floor, raster: &Raster) -> Vec<PixelGroup> {
    const LIGHTER_RANK: f64 = 0.7;

    let lighter = percentile(sample(&floor.piece, raster).map(brightness), LIGHTER_RANK);
    if lighter < DARKEST_FLOOR {
        return Vec::new();
    }
    let limit = (f64::from(lighter) * DARKNESS) as u8;
    let dark = raster.bitmap(|at| brightness(raster.colour(at)) < limit);
    let mut room = shrunk(&floor.bitmap, CLEARANCE * floor.span);
    let fits = |piece: &PixelGroup, room: &Bitmap| {
        piece.length() <= LONGEST_FEATURE * floor.span && piece.count_in(room) == piece.size
    };
    // The glint in an eye belongs to the eye.
    let marks = without_holes(painted(&dark, pieces(&dark).iter().filter(|piece| fits(piece, &room))));
    let (mut features, mut taken) = (Vec::new(), 0);
    for mark in pieces(&marks).into_iter().filter(|mark| is_blot(mark, &dark, floor.span)) {
        if features.len() < MOST_FEATURES
            && !is_share(taken + mark.size, FEATURES_SHARE, floor.piece.size)
            && fits(&mark, &room)
        {
            let near = grown(&painted(&dark, [&mark]), CLEARANCE * floor.span);
            room = less(&room, &near);
            taken += mark.size;
            features.push(mark);
        }
    }
    features
}

fn is_blot(mark: &PixelGroup, dark: &Bitmap, span: f64) -> bool {
    /// A mark with less dark in it than this is a ring round something light.
    const DARK_SHARE: f64 = 0.55;
    let size = mark.size as f64;
    size.sqrt() >= SMALLEST_FEATURE * span
        && size >= COMPACTNESS * mark.length() * mark.length()
        && is_share(mark.count_in(dark), DARK_SHARE, mark.size)
}

fn sample<'a>(floor: &'a PixelGroup, raster: &'a Raster) -> impl Iterator<Item = Colour> + 'a {
    const STRIDE: usize = 5;
    let row = |(y, run): &'a (usize, std::ops::Range<usize>)| {
        run.clone().step_by(STRIDE).map(|x| raster.colour_under(x, *y))
    };
    floor.runs.iter().flat_map(row)
}

/// Gives a few distinct colours of the floor, from the commonest down. There is at least one.
pub(super) fn palette(floor: &PixelGroup, raster: &Raster) -> Vec<Colour> {
    const BITS: u8 = 3;
    const DISTINCT_GREY: u8 = 110;
    const RARE_SHARE: f64 = 0.02;
    const RAREST_SHARE: f64 = 0.0015;
    /// A dark colour is more often lines or spots than the main one, so a light one counts this many times over.
    const LIGHT_WEIGHT: usize = 3;
    const DARK: u8 = 100;
    let mut bins = vec![Vec::new(); 1 << (3 * BITS)];
    for colour in sample(floor, raster) {
        bins[colour.iter().fold(0, |bin, channel| bin << BITS | usize::from(channel >> (8 - BITS)))]
            .push(colour);
    }
    let weight = |bin: &Vec<Colour>| {
        bin.len() * if bin.first().is_some_and(|&first| brightness(first) < DARK) { 1 } else { LIGHT_WEIGHT }
    };
    bins.sort_by_key(|bin| Reverse(weight(bin)));
    let (total, mut palette) = (bins.iter().map(Vec::len).sum(), Vec::new());
    for bin in bins.into_iter().filter(|bin| is_share(bin.len(), RAREST_SHARE, total)) {
        let (is_rare, colour) = (!is_share(bin.len(), RARE_SHARE, total), mean(bin));
        // The rare greys are the soft edges of thin lines, which would fall to bits if each grey were a colour.
        let is_grey = difference(colour, [brightness(colour); 3]) < DISTINCT / 2;
        let apart = if is_rare && is_grey { DISTINCT_GREY } else { DISTINCT };
        if palette.len() < MOST_COLOURS && palette.iter().all(|&other| difference(colour, other) >= apart) {
            palette.push(colour);
        }
    }
    if palette.is_empty() { vec![mean(sample(floor, raster))] } else { palette }
}

/// Gives each colour of the palette but the first, with the parts of the floor that have it.
pub(super) fn tints(floor: &Floor, palette: &[Colour], raster: &Raster) -> Vec<(Colour, Vec<PixelGroup>)> {
    /// The tints stop this many pixels short of the edge, where colours blend into the background.
    const INSET: f64 = 3.0;
    /// So many pixels of a blend between two colours are no area of a third.
    const BLEND_RADIUS: f64 = 1.0;
    let inner = shrunk(&floor.bitmap, INSET);
    let mut layers = vec![painted(&inner, []); palette.len()];
    let mut last = (palette[0], 0);
    for (x, y) in floor.piece.pixels().filter(|&(x, y)| inner.at(x, y)) {
        let colour = raster.colour_under(x, y);
        if colour != last.0 {
            last = (
                colour,
                (0..palette.len()).min_by_key(|&index| difference(colour, palette[index])).unwrap_or(0),
            );
        }
        layers[last.1].pixels[y * inner.width + x] = true;
    }
    let darkest = palette.iter().copied().min_by_key(|&colour| brightness(colour));
    let areas = |colour: Colour, layer: &Bitmap| {
        // The darkest colour is no blend, and its thin lines must be fattened to survive the blur.
        let layer =
            if Some(colour) == darkest { grown(layer, BLEND_RADIUS) } else { opened(layer, BLEND_RADIUS) };
        let is_sizeable = |piece: &PixelGroup| (piece.size as f64).sqrt() >= SMALLEST_TINT * floor.span;
        pieces(&layer).into_iter().take(MOST_TINT_PIECES).filter(is_sizeable).collect()
    };
    palette.iter().zip(&layers).skip(1).map(|(&colour, layer)| (colour, areas(colour, layer))).collect()
}
