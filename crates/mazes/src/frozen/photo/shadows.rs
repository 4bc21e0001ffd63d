//! Lifts the shadow of a phone or a hand off a page. Unlike a grey figure, such a shadow reaches the picture's edge.

use std::ops::Range;

use mazepress_base::meter;

use super::colouring::Page;
use super::ground::Ground;
use super::ink::is_shaded;
use super::raster::{Colour, Pixel, Raster, WHITE, brightness, difference, is_share, on_white};
use super::smoothing::{by_channel, without_strokes};

/// No camera gives this share of a picture's edge exactly the same colour.
const EXACT_SHARE: f64 = 0.25;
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
    pub(super) has_shadow: bool,
    /// What was lifted has a sharp side, so it may be a figure that reaches the edge.
    pub(super) is_sharp: bool,
    pub(super) is_coloured: bool,
}

/// Gives `None` unless the picture is of a page with a shadow or colouring on it. Colouring is looked for in `unruled`.
pub(super) fn lifted(raster: &Raster, unruled: &Raster) -> Option<Lifted> {
    let is_from_a_computer = match Ground::of(raster) {
        Some(Ground::Flat(colour)) => holds_at_edge(raster, EXACT_SHARE, |at| raster.colour(at) == colour),
        ground => matches!(ground, Some(Ground::Clear)),
    };
    if is_from_a_computer {
        return None;
    }
    let without_strokes = without_strokes(raster);
    let least_light = by_channel(&without_strokes, |paper| least_light(paper, raster));
    let [shaded_paper, lit_paper] = paper(&least_light)?;
    let (has_shadow, is_sharp) = (is_uneven(&least_light, unruled), is_sharp_at_edge(&least_light));
    let page = Page { photo: unruled, without_strokes, least_light, lit_paper, shaded_paper };
    let coloured = page.evenly_coloured();
    let is_coloured = coloured.is_some();
    let even = coloured.or_else(|| has_shadow.then(|| raster.in_full_light(&page.least_light)))?;
    Some(Lifted { raster: even, has_shadow, is_sharp, is_coloured })
}

/// Only the edge is judged, since a figure may hide the paper anywhere else.
fn edge(&Raster { width, height, .. }: &Raster) -> impl Iterator<Item = usize> {
    let across = (0..width).flat_map(move |x| [x, (height - 1) * width + x]);
    across.chain((0..height).flat_map(move |y| [y * width, (y + 1) * width - 1]))
}

fn holds_at_edge(bare: &Raster, share: f64, test: impl Fn(usize) -> bool) -> bool {
    is_share(edge(bare).filter(|&at| test(at)).count(), share, edge(bare).count())
}

/// Gives the colour of the paper in the least light and in the most, if the picture is of a page.
fn paper(bare: &Raster) -> Option<[Colour; 2]> {
    let lit = edge(bare).map(|at| bare.colour(at)).max_by_key(|&colour| brightness(colour))?;
    let has_light = |colour| is_share(brightness(colour).into(), DEEPEST, brightness(lit).into());
    let is_paper = |colour| is_shaded(colour, lit) && has_light(colour);
    let shaded = edge(bare)
        .map(|at| bare.colour(at))
        .filter(|&colour| is_paper(colour))
        .min_by_key(|&colour| brightness(colour))?;
    // A black figure may touch only a little of the edge.
    let could_be_lit = (0..bare.pixels.len()).filter(|&at| has_light(bare.colour(at))).count();
    let is_page = holds_at_edge(bare, PAGE_SHARE, |at| is_paper(bare.colour(at)))
        && is_share(could_be_lit, PAGE_SHARE, bare.pixels.len());
    (brightness(lit) >= DARKEST_PAPER && is_page).then_some([shaded, lit])
}

/// A photo that passes for one flat colour is traced with no allowance for its light.
fn is_uneven(bare: &Raster, photo: &Raster) -> bool {
    let flat = Ground::of(photo).filter(|ground| matches!(ground, Ground::Flat(_)));
    flat.or_else(|| Ground::of(bare)).and_then(|ground| ground.colours(bare)).is_none_or(|smooth| {
        holds_at_edge(bare, SHADOW_SHARE, |at| difference(bare.colour(at), smooth[at]) >= UNEVENNESS)
    })
}

fn is_sharp_at_edge(bare: &Raster) -> bool {
    let inset = |x: usize, y: usize| x.min(bare.width - 1 - x).min(y).min(bare.height - 1 - y);
    let is_sharp = |one: Pixel, other: Pixel| difference(on_white(one), on_white(other)) >= SHARP_STEP;
    let inner = (1..bare.height - 1).flat_map(|y| (1..bare.width - 1).map(move |x| (x, y)));
    inner.filter(|&(x, y)| NEAR_THE_EDGE.contains(&inset(x, y))).any(|(x, y)| {
        is_sharp(bare.at(x - 1, y), bare.at(x + 1, y)) || is_sharp(bare.at(x, y - 1), bare.at(x, y + 1))
    })
}

/// Lifting a shadow strengthens the noise in it, which on white paper would be taken for ink.
pub(super) fn without_grain(mut lifted: Raster) -> Raster {
    for pixel in lifted.pixels.iter_mut().filter(|pixel| difference(on_white(**pixel), WHITE) < GRAIN) {
        *pixel = [u8::MAX; 4];
    }
    lifted
}

/// The light at a pixel is at least that of the brightest paper that must be crossed to reach it from the edge.
fn least_light(paper: Vec<u8>, &Raster { width, height, .. }: &Raster) -> Vec<u8> {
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
