//! Tells which pixels are drawn on, and which are background or shadow.

use mazepress_base::meter;

use super::ground::Ground;
use super::pieces::{both, closed, either, grown, less, opened, shrunk, without_holes};
use super::raster::{Colour, HALF_OPAQUE, Raster, brightness, difference, is_share, on_white, percentile};
use crate::frozen::drawing::bitmap::Bitmap;

/// Ink differs from a flat background by at least this much, and from paper by at least the larger amount.
const FAINTEST_ON_FLAT: u8 = 10;
const FAINTEST_ON_PAPER: u8 = 26;
/// Ink that differs by less than this may be a watermark.
const BOLD: u8 = 44;
/// A thin line stands out by this much from what lies on both sides of it.
const LINE_CONTRAST: u8 = 24;
/// A thin line has faded away within this many pixels.
const LINE_REACH: usize = 3;
/// A shadow changes the balance of the channels by less than this.
const SHADOW_CAST: u8 = 22;
/// A shadow is weaker than this share of the strong ink.
const SHADOW_STRENGTH: f64 = 0.6;
/// Strong ink is stronger than this share of all the ink.
const STRONG_RANK: f64 = 0.85;

pub(super) struct Ink {
    pub(super) all: Bitmap,
    /// This is the ink that could not be a watermark.
    pub(super) bold: Bitmap,
    /// The background is one that no figure would share, so what shows it is surely a hole.
    pub(super) is_ground_distinct: bool,
}

impl Ink {
    /// No grey is taken for a shadow in a picture that `is_shadowless`.
    pub(super) fn on(ground: &Ground, raster: &Raster, is_shadowless: bool) -> Self {
        let Some(behind) = ground.colours(raster) else { return Self::opaque(raster) };
        let strengths = strengths(raster, &behind);
        let faintest = faintest(ground);
        let marks = true_marks(&strengths, faintest, raster);
        let strong =
            percentile(strengths.iter().copied().filter(|&strength| strength >= faintest), STRONG_RANK);
        let deepest = (f64::from(strong) * SHADOW_STRENGTH) as u8;
        let shadows = raster.bitmap(|at| {
            (faintest..deepest).contains(&strengths[at])
                && is_shaded(raster.colour(at), behind[at])
                && !is_on_line(&strengths, raster, at)
        });
        let lit = less(&marks, &shadows);
        let has_shadows = match ground {
            _ if is_shadowless => false,
            Ground::Flat(colour) => brightness(*colour) > u8::MAX / 2 && is_cut_out(&lit, &marks, raster),
            _ => true,
        };
        Self {
            all: if has_shadows { lit } else { marks },
            bold: raster.bitmap(|at| strengths[at] >= BOLD.min(deepest)),
            is_ground_distinct: matches!(ground, Ground::Flat(colour) if is_distinct(*colour)),
        }
    }

    fn opaque(raster: &Raster) -> Self {
        let opacities: Vec<u8> = raster.pixels.iter().map(|pixel| pixel[3]).collect();
        // A picture may be see-through all over, so what counts is half of the most that it has.
        let most =
            percentile(opacities.iter().copied().filter(|&opacity| opacity >= FAINTEST_ON_FLAT), STRONG_RANK);
        let half = (most / 2).max(FAINTEST_ON_FLAT);
        let all = raster.bitmap(|at| opacities[at] >= half || is_on_line(&opacities, raster, at));
        Self { all, bold: raster.bitmap(|at| opacities[at] >= half.min(BOLD)), is_ground_distinct: true }
    }
}

/// Gives everything that differs from the background, shadows and all.
pub(super) fn marks(ground: &Ground, raster: &Raster) -> Bitmap {
    let faintest = faintest(ground);
    match ground.colours(raster) {
        Some(behind) => raster.bitmap(|at| difference(raster.colour(at), behind[at]) >= faintest),
        None => raster.bitmap(|at| raster.pixels[at][3] >= faintest),
    }
}

fn faintest(ground: &Ground) -> u8 {
    if matches!(ground, Ground::Paper(_)) { FAINTEST_ON_PAPER } else { FAINTEST_ON_FLAT }
}

fn strengths(raster: &Raster, behind: &[Colour]) -> Vec<u8> {
    raster.pixels.iter().zip(behind).map(|(&pixel, &behind)| difference(on_white(pixel), behind)).collect()
}

/// Faint ink counts only in broad areas, if there is bolder ink. The rest is a blur, a JPEG's ripples or a watermark.
fn true_marks(strengths: &[u8], faintest: u8, raster: &Raster) -> Bitmap {
    /// An edge lies where the ink has fallen by this factor, and the ripples beside it are weaker by the second.
    const EDGE_RATIO: u8 = 3;
    const RIPPLE_RATIO: u8 = 6;
    /// A picture needs no faint lines if its bold ones enclose this share of it.
    const BOLD_SHARE: f64 = 0.7;
    const COARSEST_GRAIN: usize = 4;
    let [any, bold] = [faintest, BOLD].map(|least| raster.bitmap(|at| strengths[at] >= least));
    let is_bold = is_share(without_holes(bold).count(), BOLD_SHARE, without_holes(any.clone()).count());
    let (least, grain) = (if is_bold { BOLD } else { faintest }, raster.grain.min(COARSEST_GRAIN));
    let near = peaks(strengths, &[1, grain], raster.width);
    // Ripples reach across a JPEG's block of eight pixels.
    let far = peaks(&near, &[2 * grain, 4 * grain], raster.width);
    let strong =
        raster.bitmap(|at| strengths[at] >= least.max(near[at] / EDGE_RATIO).max(far[at] / RIPPLE_RATIO));
    let broad = opened(&less(&any, &strong), (grain + 3) as f64);
    // The blur between a pale area and a strong one belongs to neither, and would be left as a crack.
    let seams = both(&grown(&broad, (grain + 1) as f64), &any);
    either(&strong, &seams)
}

/// Gives the greatest strength that the strides can reach from each pixel, across and down.
pub(super) fn peaks(strengths: &[u8], strides: &[usize], width: usize) -> Vec<u8> {
    let mut peaks = strengths.to_vec();
    for step in
        strides.iter().flat_map(|&stride| [stride, stride * width]).filter(|&step| step < strengths.len())
    {
        meter::check_in();
        let before = peaks.clone();
        peaks.iter_mut().zip(&before[step..]).for_each(|(here, &later)| *here = later.max(*here));
        peaks[step..].iter_mut().zip(&before).for_each(|(here, &earlier)| *here = earlier.max(*here));
    }
    peaks
}

/// A thin line is faint once the picture is reduced, but unlike a shadow it falls away on both sides.
fn is_on_line(strengths: &[u8], raster: &Raster, at: usize) -> bool {
    let Some(limit) = strengths[at].checked_sub(LINE_CONTRAST) else { return false };
    let is_weaker = |other: usize| {
        strengths.get(other).is_some_and(|&neighbour| neighbour <= limit.min(strengths[at] / 2))
    };
    let reach = LINE_REACH.max(raster.grain);
    [reach, reach * raster.width]
        .into_iter()
        .any(|step| is_weaker(at.wrapping_sub(step)) && is_weaker(at + step))
}

/// Tells whether a colour is that of the background in less light, or in a little more.
pub(super) fn is_shaded(colour: Colour, behind: Colour) -> bool {
    let (level, full) = (u32::from(brightness(colour)), u32::from(brightness(behind)).max(1));
    level <= full + full / 4 && cast(colour, behind) < SHADOW_CAST
}

/// Gives how far a colour is from that of the background, in a light that makes them equally bright.
pub(super) fn cast(colour: Colour, behind: Colour) -> u8 {
    let (level, full) = (u32::from(brightness(colour)), u32::from(brightness(behind)).max(1));
    difference(colour, behind.map(|channel| (u32::from(channel) * level / full).min(255) as u8))
}

/// On a flat, light background, grey is a shadow only if it fringes one solid, dark shape.
fn is_cut_out(lit: &Bitmap, marks: &Bitmap, raster: &Raster) -> bool {
    const SOLID_RADIUS: f64 = 5.0;
    const DARK: u8 = 90;
    const DARK_SHARE: f64 = 0.95;
    const SOLID_SHARE: f64 = 0.75;
    const LIT_SHARE: f64 = 0.55;
    let dark = raster.bitmap(|at| brightness(raster.colour(at)) < DARK);
    let count = lit.count();
    count < marks.count()
        && is_share(count, LIT_SHARE, marks.count())
        && is_share(count - less(lit, &dark).count(), DARK_SHARE, count)
        && is_share(shrunk(lit, SOLID_RADIUS).count(), SOLID_SHARE, closed(lit, SOLID_RADIUS).count())
}

/// Figures are often white or black in places.
fn is_distinct(ground: Colour) -> bool {
    const NEAR: u8 = 30;
    [0, u8::MAX].into_iter().all(|level| difference(ground, [level; 3]) > NEAR)
}

pub(super) fn dark_parts(raster: &Raster) -> Bitmap {
    let levels: Vec<u8> = raster.pixels.iter().map(|&pixel| brightness(on_white(pixel))).collect();
    let parting = parting_level(&levels);
    raster.bitmap(|at| levels[at] <= parting)
}

/// What is see-through counts as black here, since it is no part of the picture.
pub(super) fn light_parts(raster: &Raster) -> Bitmap {
    let levels: Vec<u8> =
        raster.pixels.iter().map(|&[red, green, blue, _]| brightness([red, green, blue])).collect();
    let parting = parting_level(&levels);
    raster.bitmap(|at| levels[at] > parting && raster.pixels[at][3] >= HALF_OPAQUE)
}

/// Gives the last level of the darker of the two classes that Otsu's method finds.
fn parting_level(levels: &[u8]) -> u8 {
    let mut counts = [0.0; 256];
    levels.iter().for_each(|&level| counts[usize::from(level)] += 1.0);
    let (count, sum) = (levels.len() as f64, levels.iter().map(|&level| f64::from(level)).sum::<f64>());
    let (mut darker, mut darker_sum, mut best) = (0.0, 0.0, (0.0, u8::MAX / 2));
    for (level, own) in (0..=u8::MAX).zip(counts) {
        (darker, darker_sum) = (darker + own, darker_sum + own * f64::from(level));
        let gap = sum * darker - darker_sum * count;
        let spread = gap * gap / (darker * (count - darker)).max(1.0);
        if spread > best.0 {
            best = (spread, level);
        }
    }
    best.1
}
