//! Traces the floor and its details into the smooth rings of a drawing.

use std::slice;

use super::floor::Floor;
use super::pieces::{PixelGroup, outlines};
use super::raster::{Colour, Raster, brightness, mean};
use super::{Trace, details};
use crate::frozen::drawing::rings::{Ring, encloses, signed_area};
use crate::frozen::drawing::{Drawing, Patch, Role, Shade};

/// The floor's edge is blurred by so many pixels, and by up to the second number to hide a coarse picture's steps.
const LEAST_BLUR: usize = 2;
const MOST_BLUR: usize = 8;
/// A ring round fewer pixels than this is a crumb.
const SMALLEST_RING: f64 = 12.0;
/// A trim whose mean width is over this share of the span is light, since it would outshout the maze and waste toner.
const BROAD: f64 = 0.08;

pub(super) fn drawing(
    floor: &Floor,
    features: &[PixelGroup],
    raster: &Raster,
    trace: Trace,
) -> Option<Drawing> {
    let blur = raster.grain.saturating_sub(1).clamp(LEAST_BLUR, MOST_BLUR);
    let fine_blur = blur.div_ceil(3);
    let mut rings = one_piece(outlines(slice::from_ref(&floor.piece), blur))?;
    let colour_of = |piece: &PixelGroup| mean(piece.pixels().map(|(x, y)| raster.colour_under(x, y)));
    let palette = details::palette(&floor.piece, raster);
    let mut patches = vec![patch(Role::Tint, Shade::White, palette[0], rings.clone())];
    if trace == Trace::Auto {
        for (colour, areas) in details::tints(floor, &palette, raster) {
            patches.push(patch(
                Role::Tint,
                tint_shade(colour, palette[0]),
                colour,
                outlines(&areas, fine_blur),
            ));
        }
    }
    for feature in features {
        let Some(mut hole) = one_piece(outlines(slice::from_ref(feature), LEAST_BLUR)) else { continue };
        hole.truncate(1);
        if hole[0].iter().all(|&at| rings.iter().filter(|ring| encloses(ring, at)).count() == 1) {
            rings.push(hole[0].iter().rev().copied().collect());
            patches.push(patch(Role::Feature, Shade::Dark, colour_of(feature), hole));
        }
    }
    for trim in &floor.trims {
        let rings = outlines(slice::from_ref(trim), fine_blur);
        let is_broad = trim.size as f64 > BROAD * floor.span * trim.length();
        let shade = if is_broad { Shade::Light } else { trim_shade(colour_of(trim)) };
        patches.push(patch(Role::Trim, shade, colour_of(trim), rings));
    }
    patches.retain(|patch| !patch.rings.is_empty());
    Some(Drawing { floor: rings, patches, ..Drawing::default() })
}

fn patch(role: Role, shade: Shade, colour: Colour, mut rings: Vec<Ring>) -> Patch {
    rings.retain(|ring| signed_area(ring).abs() >= SMALLEST_RING);
    Patch { role, shade, colour: Some(colour), rings }
}

/// The blur may pinch a bit off, so this keeps only the largest outer ring, first, and the holes in it.
fn one_piece(rings: Vec<Ring>) -> Option<Vec<Ring>> {
    let outer = rings.iter().max_by(|a, b| signed_area(a).total_cmp(&signed_area(b)))?.clone();
    let is_hole = |ring: &Ring| signed_area(ring) <= -SMALLEST_RING && encloses(&outer, ring[0]);
    let holes: Vec<Ring> = rings.into_iter().filter(is_hole).collect();
    let is_outermost = |hole: &&Ring| !holes.iter().any(|other| other != *hole && encloses(other, hole[0]));
    (signed_area(&outer) >= SMALLEST_RING)
        .then(|| [&outer].into_iter().chain(holes.iter().filter(is_outermost)).cloned().collect())
}

/// A tint must show against the white floor, and must never be taken for a wall.
fn tint_shade(colour: Colour, main: Colour) -> Shade {
    if brightness(colour) < brightness(main) / 2 { Shade::Mid } else { Shade::Light }
}

fn trim_shade(colour: Colour) -> Shade {
    const DARK: u8 = 100;
    const MID: u8 = 200;
    match brightness(colour) {
        ..DARK => Shade::Dark,
        DARK..MID => Shade::Mid,
        _ => Shade::Light,
    }
}
