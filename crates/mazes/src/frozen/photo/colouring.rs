//! Finds the coloured-in parts of a drawing. They hide the paper, which alone shows where a shadow lies.

use std::array::from_fn;

use mazepress_base::meter;

use super::figure::stopped;
use super::ink::cast;
use super::pieces::{
    PixelGroup, both, closed, either, grown, less, opened, painted, pieces, shrunk, without_holes,
};
use super::raster::{Colour, Raster, WHITE, brightness, difference, is_share, percentile};
use super::smoothing::{blurred, bridged, mended, without_strokes};
use crate::frozen::drawing::bitmap::Bitmap;

/// A colour has a hue if it is this far from that of the paper in any light, and a tinge if it is half as far.
const FAINTEST_HUE: u8 = 13;
/// A step is measured between the pixels that are this far to either hand.
const REACH: usize = 2;
/// The side of an area is a step of this share of the brightness, beyond what a shadow's slope would give.
const SIDE_STEP: f64 = 0.06;
/// Between two hues, one channel's share of the three changes by this much.
const HUE_STEP: f64 = 0.05;
/// Once they are blurred, shading leaves less than the first share of the light, and an outline less than the second.
const SHADING: f64 = 0.93;
const OUTLINE: f64 = 0.87;
/// Black leaves less than this share.
const BLACK_SHARE: f64 = 0.45;
/// Paper that has less than this share of the full light is surely in a shadow.
const LIT_SHARE: f64 = 0.75;
/// A disc of the first radius fits in an area of colour, and one of the second does not fit in a blurred stroke.
const AREA_RADIUS: f64 = 3.0;
const STROKE_RADIUS: f64 = 5.0;
/// A shadow may hide a side where it crosses it, but not for so long that a disc of this radius gets through.
const GAP_RADIUS: f64 = 12.0;
/// An area is coloured if the first share of it has a hue, or the second has a tinge.
const HUED_SHARE: f64 = 0.3;
const TINGED_SHARE: f64 = 0.8;
/// Any other area is grey if this share of it is darker than a shadow there could be.
const DARKER_SHARE: f64 = 0.1;
/// It must also have this share of the picture, which the shadow of a fingertip beside a thick line has not.
const LEAST_GREY_SHARE: f64 = 0.007;
/// Areas that have less than this share of the picture are only spots, such as eyes.
const LEAST_SHARE: f64 = 0.02;
/// An area is made at least this far from white, so that it is not taken for the paper's grain.
const PALEST: u8 = 36;
/// A line on colouring has less than the first share of the brightness round it, and an eye less than the second.
const LINE_SHARE: f64 = 0.65;
const EYE_SHARE: f64 = 0.55;

/// A photo of a page, with what is known of its light.
pub(super) struct Page<'a> {
    pub(super) photo: &'a Raster,
    pub(super) without_strokes: Raster,
    /// This is right on bare paper, but may be too dim on colouring.
    pub(super) least_light: Raster,
    pub(super) lit_paper: Colour,
    pub(super) shaded_paper: Colour,
}

struct Colouring {
    /// Nothing here can be reached from the picture's edge over bare paper.
    enclosed: Bitmap,
    /// This has a piece for each area of one hue, or of grey.
    areas: Bitmap,
}

impl Page<'_> {
    /// Gives the page in even light, with each area in one flat colour. Gives `None` if nothing is coloured in.
    pub(super) fn evenly_coloured(&self) -> Option<Raster> {
        let soft = blurred(self.photo);
        let colouring = self.colouring(&soft);
        let areas = &colouring.areas;
        if !is_share(areas.count(), LEAST_SHARE, soft.pixels.len()) {
            return None;
        }
        let mut even = self.photo.in_full_light(&self.light(&colouring));
        let (with_seams, mut flat) = (closed(areas, STROKE_RADIUS), even.clone());
        pieces(areas).iter().for_each(|area| flatten(area, &mut flat));
        let flat = mended(flat, &less(&with_seams, areas));
        let at_its_lightest = self.photo.in_full_light(&self.least_light);
        let is_detail = |at| {
            is_darker(self.photo, LINE_SHARE, &soft, at) || is_darker(&at_its_lightest, EYE_SHARE, &flat, at)
        };
        for at in (0..even.pixels.len()).filter(|&at| soft.is_in(&with_seams, at) && !is_detail(at)) {
            even.pixels[at] = flat.pixels[at];
        }
        Some(even)
    }

    /// Open paper shows its own light, even in the figure's own shadow. Under colouring it is carried in from the sides.
    fn light(&self, Colouring { enclosed, areas }: &Colouring) -> Raster {
        let source =
            |at| if self.photo.is_in(enclosed, at) { &self.least_light } else { &self.without_strokes };
        let pixels = (0..self.photo.pixels.len()).map(|at| source(at).pixels[at]).collect();
        let blots =
            self.photo.bitmap(|at| is_darker(&self.without_strokes, LIT_SHARE, &self.least_light, at));
        bridged(
            Raster { pixels, ..*self.photo },
            &grown(&either(areas, &both(&blots, enclosed)), STROKE_RADIUS),
        )
    }

    fn colouring(&self, soft: &Raster) -> Colouring {
        let [hued, tinged] = self.hues(soft);
        let enclosed = self.enclosed(soft, &hued);
        let shading =
            |light: &Raster| opened(&soft.bitmap(|at| is_darker(soft, SHADING, light, at)), STROKE_RADIUS);
        let darker = shading(&self.least_light);
        let parted = less(&shrunk(&enclosed, REACH as f64), &steps(&blurred(soft), is_change_of_hue));
        let areas = pieces(&opened(&less(&parted, &self.round_black(soft, &hued)), AREA_RADIUS));
        let has = |area: &PixelGroup, share, part| is_share(area.count_in(part), share, area.size);
        let (coloured, plain): (Vec<_>, Vec<_>) =
            areas.iter().partition(|area| has(area, HUED_SHARE, &hued) || has(area, TINGED_SHARE, &tinged));
        let grey = plain.into_iter().filter(|area| {
            has(area, DARKER_SHARE, &darker) && is_share(area.size, LEAST_GREY_SHARE, soft.pixels.len())
        });

        // Some bare paper may be shut in with an area, in a narrow bay or by a sharp shadow.
        let trimmed =
            |areas: Bitmap, marked: &Bitmap| both(&areas, &closed(&either(marked, &darker), STROKE_RADIUS));
        let full = brightness(self.lit_paper).into();
        let unlit = soft.bitmap(|at| !is_share(brightness(soft.colour(at)).into(), LIT_SHARE, full));
        let dim = either(&unlit, &shading(&bridged(self.without_strokes.clone(), &enclosed)));
        let areas = either(&trimmed(painted(&dim, coloured), &tinged), &trimmed(painted(&dim, grey), &dim));
        Colouring { enclosed, areas }
    }

    /// Gives a band round the black parts. Joined to one, a white part in a shadow would pass for grey.
    fn round_black(&self, soft: &Raster, hued: &Bitmap) -> Bitmap {
        let black =
            broad(&less(&soft.bitmap(|at| is_darker(soft, BLACK_SHARE, &self.least_light, at)), hued));
        less(&grown(&black, AREA_RADIUS), &black)
    }

    /// Gives the broad parts that have a hue, and those that have a tinge.
    fn hues(&self, soft: &Raster) -> [Bitmap; 2] {
        // A lamp and a window give the paper different hues, so those of the shadow and the nearest edges count too.
        let near = bridged(self.without_strokes.clone(), &shrunk(&soft.bitmap(|_| true), 1.0));
        let cast = |at| {
            [self.lit_paper, self.shaded_paper, near.colour(at)]
                .into_iter()
                .fold(u8::MAX, |least, paper| least.min(cast(soft.colour(at), paper)))
        };
        let casts = Vec::from_iter((0..soft.pixels.len()).map(cast));
        [FAINTEST_HUE, FAINTEST_HUE / 2].map(|least| broad(&soft.bitmap(|at| casts[at] >= least)))
    }

    /// A shadow is not enclosed, since it reaches the edge or has a gentle side.
    fn enclosed(&self, soft: &Raster, hued: &Bitmap) -> Bitmap {
        let outlines = soft.bitmap(|at| is_darker(soft, OUTLINE, &self.without_strokes, at));
        let sides = steps(&without_strokes(soft), is_side);
        let barriers = closed(&either(hued, &either(&outlines, &sides)), AREA_RADIUS);
        stopped(&barriers, GAP_RADIUS).unwrap_or_else(|| without_holes(barriers))
    }
}

/// Joins a crayon's streaks, and drops lines.
fn broad(marks: &Bitmap) -> Bitmap {
    opened(&closed(marks, AREA_RADIUS), AREA_RADIUS)
}

fn is_darker(one: &Raster, share: f64, other: &Raster, at: usize) -> bool {
    !is_share(brightness(one.colour(at)).into(), share, brightness(other.colour(at)).into())
}

/// `is_step` is given the colours on both sides of a pixel, near it and three times as far away.
fn steps(raster: &Raster, is_step: fn([Colour; 2], [Colour; 2]) -> bool) -> Bitmap {
    let Raster { width, height, .. } = *raster;
    let colour = |x: usize, y: usize| raster.colour(y.min(height - 1) * width + x.min(width - 1));
    raster.bitmap(|at| {
        let (x, y) = (at % width, at / width);
        let pair = |across: usize, down: usize| {
            [colour(x.saturating_sub(across), y.saturating_sub(down)), colour(x + across, y + down)]
        };
        is_step(pair(REACH, 0), pair(3 * REACH, 0)) || is_step(pair(0, REACH), pair(0, 3 * REACH))
    })
}

fn is_side(near: [Colour; 2], far: [Colour; 2]) -> bool {
    let rise = |[one, other]: [Colour; 2], channel: usize| f64::from(one[channel].abs_diff(other[channel]));
    let least = SIDE_STEP * f64::from(brightness(near[0]).max(brightness(near[1])));
    (0..WHITE.len()).any(|channel| rise(near, channel) - rise(far, channel) / 3.0 > least)
}

fn is_change_of_hue(near: [Colour; 2], _: [Colour; 2]) -> bool {
    /// The hue of a colour that is darker than this is mostly noise.
    const BLACK: u8 = 20;
    let [one, other] = near.map(|colour| {
        let levels = colour.map(|level| f64::from(level.max(BLACK)));
        levels.map(|level| level / levels.iter().sum::<f64>())
    });
    one.into_iter().zip(other).any(|(one, other)| (one - other).abs() > HUE_STEP)
}

/// The light under colouring is only a guess, so what is left of a shadow would print as a patch.
fn flatten(area: &PixelGroup, raster: &mut Raster) {
    meter::check_in();
    let places = Vec::from_iter(area.pixels().filter_map(|(x, y)| raster.place_of(x, y)));
    let usual: Colour =
        from_fn(|channel| percentile(places.iter().map(|&at| raster.pixels[at][channel]), 0.5));
    let lack = PALEST.saturating_sub(difference(usual, WHITE));
    places.into_iter().for_each(|at| raster.paint(at, usual.map(|level| level.saturating_sub(lack))));
}
