//! Turns ink into a solid figure. It drops what is no part of the subject, and fills the inside of lines.
//!
//! Lengths here are shares of the figure's span.

use super::ink::Ink;
use super::pieces::{
    PixelGroup, both, either, extent, grown, holes, less, opened, painted, pieces, shrunk, without_holes,
};
use super::raster::{Raster, brightness, difference, is_share, mean};
use crate::frozen::drawing::bitmap::Bitmap;

/// A piece is a speck if it is shorter than this share of the longest.
const SPECK_LENGTH: f64 = 0.02;
/// No subject is fewer pixels long than this, once it has been framed.
const SHORTEST_SUBJECT: f64 = 24.0;
/// Only so many pieces, from the largest down, are examined for captions or measured for the span.
const MOST_PIECES: usize = 400;
/// Ink is a line where a disc of this radius does not fit in it.
const LINE_RADIUS: f64 = 0.045;
/// Ink with less than this share in solid parts is a line drawing, and with more than the second it has no lines.
const DRAWING_SHARE: f64 = 0.45;
const SOLID_SHARE: f64 = 0.8;
/// Discs of these radii are tried as stoppers for the gaps in an outline.
const GAP_RADII: [f64; 3] = [0.008, 0.02, 0.045];
/// A larger stopper also fills bays, so it is used only if it gains this share of the area.
const WORTHWHILE_GAIN: f64 = 0.2;
/// Ink with this share in solid parts may be a painted thing with a curled tail, so a stopper must gain far more.
const PAINTED_SHARE: f64 = 0.2;
const PAINTED_GAIN: f64 = 1.0;
/// A colour that is less bright than this is dark.
const DARK: u8 = 110;

pub(super) struct Figure {
    pub(super) body: Bitmap,
    /// This is the part of the body that is worth drawing even where it is not floor.
    pub(super) bold: Bitmap,
    /// This is the side of a square as large as the figure's box, in pixels.
    pub(super) span: f64,
}

pub(super) fn as_drawn(ink: &Bitmap) -> Option<Figure> {
    let (body, span) = subject(ink)?;
    Some(Figure { bold: body.clone(), body, span })
}

pub(super) fn filled(ink: &Ink) -> Option<Figure> {
    let (drawn, span) = subject(&ink.all)?;
    let solid = opened(&drawn, LINE_RADIUS * span);
    Some(Figure::of(inside(&drawn, &solid, span), &drawn, ink, span))
}

pub(super) fn with_real_holes(ink: &Ink, raster: &Raster) -> Option<Figure> {
    let (drawn, span) = subject(&ink.all)?;
    let solid = opened(&drawn, LINE_RADIUS * span);
    let is_solid = |share| is_share(solid.count(), share, drawn.count());
    let body = if is_solid(SOLID_SHARE)
        && (ink.is_ground_distinct || is_one_colour(&drawn, raster) && !has_islands(&drawn))
    {
        drawn.clone()
    } else if ink.is_ground_distinct
        && (is_solid(DRAWING_SHARE) || is_solid(PAINTED_SHARE) && is_colourful(&drawn, raster))
    {
        with_outlines_filled(&drawn, &solid, raster)
    } else {
        inside(&drawn, &solid, span)
    };
    Some(Figure::of(body, &drawn, ink, span))
}

impl Figure {
    fn of(body: Bitmap, drawn: &Bitmap, ink: &Ink, span: f64) -> Self {
        Self { body, bold: both(drawn, &ink.bold), span }
    }
}

/// Gives the ink without specks, captions or a page's border, and its span.
fn subject(ink: &Bitmap) -> Option<(Bitmap, f64)> {
    /// A piece counts towards the span if it is this share of the longest.
    const TELLING_LENGTH: f64 = 0.25;
    /// A long, thin subject has a span of at least this share of its length.
    const LEAST_SPAN: f64 = 0.4;
    let things = things(ink);
    let main = widest(&things)?;
    let sizeable = things.partition_point(|thing| thing.length() >= SPECK_LENGTH * main.length());
    let largest = &things[..sizeable.min(MOST_PIECES)];
    let kept: Vec<&PixelGroup> =
        things[..sizeable].iter().filter(|thing| !is_caption(thing, main, largest)).collect();
    let bounds =
        extent(kept.iter().copied().filter(|thing| thing.length() >= TELLING_LENGTH * main.length()))?;
    let length = bounds.width().max(bounds.height());
    let drawn = ink_of(kept, ink);
    (length >= SHORTEST_SUBJECT).then(|| (drawn, bounds.area().sqrt().max(LEAST_SPAN * length)))
}

/// Gives the pieces of ink from the longest down, without a page's border.
fn things(ink: &Bitmap) -> Vec<PixelGroup> {
    // A thin, slanting line holds together only at the corners of its pixels.
    let mut things = pieces(&grown(ink, 1.0));
    things.sort_by(|a, b| b.length().total_cmp(&a.length()));
    if is_border(&things) {
        things.remove(0);
    }
    things
}

/// Things are fattened to hold together, so they are more than their ink.
fn ink_of<'a>(things: impl IntoIterator<Item = &'a PixelGroup>, ink: &Bitmap) -> Bitmap {
    both(&painted(ink, things), ink)
}

fn widest(things: &[PixelGroup]) -> Option<&PixelGroup> {
    things.iter().take(MOST_PIECES).max_by(|a, b| a.bounds.area().total_cmp(&b.bounds.area()))
}

/// Gives the ink with its main outline filled, however often the pen was lifted. Left apart, a stretch of its top or
/// bottom would pass for a caption. Gives `None` unless that outline was drawn with a pen or a pencil, or the
/// picture is known to be coloured in.
pub(super) fn with_gaps_closed(ink: &Bitmap, is_coloured_in: bool) -> Option<Bitmap> {
    /// A lifted pen leaves a gap of up to twice this many pixels.
    const HALF_GAP: f64 = 5.0;
    /// A disc of this radius does not fit in a pen's line.
    const PEN_RADIUS: f64 = 0.015;
    let chains = pieces(&grown(&ink_of(&things(ink), ink), HALF_GAP));
    let main = widest(&chains)?;
    let (outline, span) = (ink_of([main], ink), main.bounds.area().sqrt());
    let solid = opened(&outline, PEN_RADIUS * span);
    (is_coloured_in || !is_share(solid.count(), PAINTED_SHARE, outline.count()))
        .then(|| either(&inside(&stopped(&outline, HALF_GAP).unwrap_or(outline), &solid, span), ink))
}

/// Tells whether the first thing is a thin rectangle round a large drawing, as a colouring page often has.
fn is_border(things: &[PixelGroup]) -> bool {
    const THICKNESS: f64 = 0.035;
    const DRAWING_AREA: f64 = 0.15;
    let [border, others @ ..] = things else { return false };
    let inner = border.bounds.inflate(-THICKNESS * border.length(), -THICKNESS * border.length());
    let is_drawing = |other: &PixelGroup| {
        border.bounds.contains_rect(other.bounds)
            && other.bounds.area() >= DRAWING_AREA * border.bounds.area()
    };
    others.iter().any(is_drawing) && !border.pixels().any(|(x, y)| inner.contains((x as f64, y as f64)))
}

/// A caption lies above or below the subject. It is a low, wide strip, or a letter with others close beside it.
fn is_caption(thing: &PixelGroup, main: &PixelGroup, things: &[PixelGroup]) -> bool {
    const TALLEST: f64 = 0.25;
    const STRIP: f64 = 3.0;
    const WORD_REACH: f64 = 1.3;

    let (area, height) = (thing.bounds, thing.bounds.height());
    let is_apart = area.center().y > main.bounds.y1 || area.center().y < main.bounds.y0;
    let is_in_word = |other: &&PixelGroup| {
        let gap = (other.bounds.x0 - area.x1).max(area.x0 - other.bounds.x1);
        (other.bounds.y0..other.bounds.y1).contains(&area.center().y) && gap < WORD_REACH * height
    };
    is_apart
        && !is_blob(thing)
        && height < TALLEST * main.length()
        && (area.width() > STRIP * height || things.iter().filter(is_in_word).count() > 1)
}

/// A round, solid thing is a head or a toe, and no letter.
fn is_blob(thing: &PixelGroup) -> bool {
    const SQUARE_SHARE: f64 = 0.55;
    const MOST_RUNS_IN_A_ROW: f64 = 1.1;
    thing.size as f64 >= SQUARE_SHARE * thing.length() * thing.length()
        && thing.runs.len() as f64 <= MOST_RUNS_IN_A_ROW * thing.bounds.height()
}

/// Fills everything that the ink encloses, or would enclose but for small gaps.
fn inside(drawn: &Bitmap, solid: &Bitmap, span: f64) -> Bitmap {
    let gain =
        if is_share(solid.count(), PAINTED_SHARE, drawn.count()) { PAINTED_GAIN } else { WORTHWHILE_GAIN };
    let mut best = without_holes(drawn.clone());
    for (index, radius) in GAP_RADII.map(|share| share * span).into_iter().enumerate() {
        let Some(filled) = stopped(&best, radius) else { continue };
        if index == 0 || is_share(filled.count(), 1.0 + gain, best.count()) {
            best = filled;
        }
    }
    best
}

/// Fills the pools that a disc of this radius cannot get out of, if there are any. Open bays stay as they are.
pub(super) fn stopped(body: &Bitmap, radius: f64) -> Option<Bitmap> {
    let mut fat = grown(body, radius);
    let pools = Some(holes(&fat)).filter(|pools| !pools.is_empty())?;
    pools.iter().for_each(|pool| pool.paint(&mut fat, true));
    let (pools, mut filled) = (painted(body, &pools), body.clone());
    for gain in pieces(&less(&shrunk(&fat, radius), body)).iter().filter(|gain| gain.count_in(&pools) > 0) {
        gain.paint(&mut filled, true);
    }
    Some(without_holes(filled))
}

/// Fills only the holes that are mostly bounded by thin, dark lines. The rest show the background.
fn with_outlines_filled(drawn: &Bitmap, solid: &Bitmap, raster: &Raster) -> Bitmap {
    const OUTLINED_SHARE: f64 = 0.5;
    let is_line = |&(x, y): &(usize, usize)| {
        drawn.at(x, y) && !solid.at(x, y) && brightness(raster.colour_under(x, y)) < DARK
    };
    let mut body = drawn.clone();
    for hole in holes(drawn) {
        let beside =
            hole.runs.iter().flat_map(|(y, run)| [(run.start.saturating_sub(2), *y), (run.end + 1, *y)]);
        if is_share(beside.filter(is_line).count(), OUTLINED_SHARE, 2 * hole.runs.len()) {
            hole.paint(&mut body, true);
        }
    }
    body
}

/// Gives the colours of a sample of the ink, away from its blurred edges.
fn sampled(drawn: &Bitmap, raster: &Raster) -> Vec<[u8; 3]> {
    const STRIDE: usize = 7;
    let places = (0..drawn.pixels.len()).step_by(STRIDE).map(|at| (at % drawn.width, at / drawn.width));
    let is_deep = |&(x, y): &(usize, usize)| {
        drawn.at(x, y) && drawn.at(x + 2, y + 2) && drawn.at(x.wrapping_sub(2), y.wrapping_sub(2))
    };
    places.filter(is_deep).map(|(x, y)| raster.colour_under(x, y)).collect()
}

/// A figure of one colour is a silhouette or a cut-out, and has no white parts that could be taken for holes.
fn is_one_colour(drawn: &Bitmap, raster: &Raster) -> bool {
    const SAME: u8 = 28;
    const SAME_SHARE: f64 = 0.95;
    let colours = sampled(drawn, raster);
    let usual = mean(colours.iter().copied());
    is_share(
        colours.iter().filter(|&&colour| difference(colour, usual) <= SAME).count(),
        SAME_SHARE,
        colours.len(),
    )
}

/// Ink that lies loose in a hole shows that the hole is a white part of the drawing.
fn has_islands(drawn: &Bitmap) -> bool {
    const ISLANDS_SHARE: f64 = 0.02;
    let all = pieces(drawn);
    let Some((main, others)) = all.split_first() else { return false };
    let whole = without_holes(painted(drawn, [main]));
    is_share(others.iter().map(|other| other.count_in(&whole)).sum(), ISLANDS_SHARE, main.size)
}

/// Slender ink is a painted thing and not an outline, if it is light and has several colours.
fn is_colourful(drawn: &Bitmap, raster: &Raster) -> bool {
    brightness(mean(sampled(drawn, raster))) >= DARK && !is_one_colour(drawn, raster)
}
