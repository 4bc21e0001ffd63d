//! Closes in on a picture's subject, so that a small one is traced as finely as a large one.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Rect, Size};

use super::ground::Ground;
use super::ink::marks;
use super::pieces::{PixelGroup, extent, grown, pieces};
use super::raster::{HALF_OPAQUE, MARGIN, Raster, SIDE, WHITE, difference, is_share, on_white};
use crate::messages::PictureError;

const MOST_STEPS: usize = 3;
/// A subject that is this share of the raster long is near enough.
const NEAR_ENOUGH: f64 = 0.65;
/// The frame leaves this share of the subject's length on each side, to show the background.
const ROOM: f64 = 0.1;
/// Marks this many pixels apart are still one thing.
const SCATTER: f64 = 6.0;
/// A thing is a speck if it has less than this share of the largest one's pixels.
const SPECK_SHARE: f64 = 0.03;
/// A picture is blank if no two of its pixels differ by this much.
const LEAST_CONTRAST: u8 = 10;

/// `draw` gives the raster of a window of the picture, and the window that it really took.
/// A blank picture gives `None`.
pub(super) fn framed(
    whole: Rect,
    mut draw: impl FnMut(Rect) -> Result<(Raster, Rect)>,
) -> Result<Option<Raster>> {
    let (mut raster, mut window) = draw(whole)?;
    for _ in 0..MOST_STEPS {
        let Some(part) = card(&raster).or_else(|| subject(&raster)) else { break };
        let closer = draw(within(window, &raster, part))?;
        if is_blank(&closer.0) || Ground::of(&closer.0).is_none() {
            break;
        }
        (raster, window) = closer;
    }
    Ok((!is_blank(&raster)).then_some(raster))
}

/// Gives the window for a part of a bitmap of a raster, given the raster's own window.
pub(super) fn within(window: Rect, raster: &Raster, part: Rect) -> Rect {
    let scale = Size::new(window.width() / raster.width as f64, window.height() / raster.height as f64);
    let [left, right] = [part.x0, part.x1].map(|x| window.x0 + (x - MARGIN as f64) * scale.width);
    let [top, bottom] = [part.y0, part.y1].map(|y| window.y0 + (y - MARGIN as f64) * scale.height);
    Rect::new(left, top, right, bottom).intersect(window)
}

pub(super) fn blank() -> Error {
    PictureError::Blank.into()
}

fn is_blank(raster: &Raster) -> bool {
    let first = raster.pixels[0];
    raster
        .pixels
        .iter()
        .all(|pixel| pixel.iter().zip(first).all(|(channel, first)| channel.abs_diff(first) < LEAST_CONTRAST))
}

fn subject(raster: &Raster) -> Option<Rect> {
    let things = pieces(&grown(&marks(&Ground::of(raster)?, raster), SCATTER / 2.0));
    let bounds = extent(things.iter().take_while(|thing| is_share(thing.size, SPECK_SHARE, things[0].size)))?;
    let length = bounds.width().max(bounds.height());
    (length < NEAR_ENOUGH * SIDE as f64).then(|| bounds.inflate(ROOM * length, ROOM * length))
}

/// Finds the inside of a white rectangle on a clear background. It is the paper, and not the subject.
fn card(raster: &Raster) -> Option<Rect> {
    const SOLID_SHARE: f64 = 0.99;
    const WHITE_SHARE: f64 = 0.8;
    const OFF_WHITE: u8 = 12;
    const INSET: f64 = 2.0;
    let opaque = pieces(&raster.bitmap(|at| raster.pixels[at][3] >= HALF_OPAQUE));
    let [PixelGroup { size, bounds, runs, .. }] = &opaque[..] else { return None };
    let is_white =
        |x: usize, y: usize| difference(on_white(raster.at(x - MARGIN, y - MARGIN)), WHITE) <= OFF_WHITE;
    let white = runs.iter().filter(|(y, run)| is_white(run.start, *y) && is_white(run.end - 1, *y)).count();
    let is_card = *size < raster.pixels.len()
        && bounds.width().min(bounds.height()) > 4.0 * INSET
        && is_share(*size, SOLID_SHARE, bounds.area() as usize)
        && is_share(white, WHITE_SHARE, runs.len());
    is_card.then(|| bounds.inflate(-INSET, -INSET))
}
