//! The pieces of a bitmap as runs of pixels, and the quick ways to fatten and fill that a tracer needs so often.

use std::cmp::Reverse;
use std::rc::Rc;

use mazepress_base::geom::Rect;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;

use crate::frozen::drawing::bitmap::{Bitmap, Run, runs_in};
use crate::frozen::drawing::rings::Ring;

/// A run takes no more bytes than this, even if it is a piece by itself, as in a dithered picture.
const RUN_BYTES: usize = 360;
/// Memory is asked for in steps of so many runs.
const RUNS_AT_ONCE: usize = 1024;

/// Pixels that are joined along their sides.
pub(super) struct PixelGroup {
    /// These are from the top down.
    pub(super) runs: Vec<Run>,
    pub(super) size: usize,
    pub(super) bounds: Rect,
    /// The pieces of one bitmap share their reservation.
    _memory: Rc<Reservation>,
}

impl PixelGroup {
    fn of(runs: Vec<Run>, memory: Rc<Reservation>) -> Self {
        let rect = |(y, run): &Run| Rect::new(run.start as f64, *y as f64, run.end as f64, *y as f64 + 1.0);
        let bounds = runs.iter().map(rect).reduce(|a, b| a.union(b)).unwrap_or_default();
        Self { size: runs.iter().map(|(_, run)| run.len()).sum(), bounds, runs, _memory: memory }
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        self.runs.iter().flat_map(|(y, run)| run.clone().map(move |x| (x, *y)))
    }

    /// These are the first and last pixels of its runs, which all lie on its edge.
    pub(super) fn rim(&self) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        self.runs.iter().flat_map(|(y, run)| [(run.start, *y), (run.end - 1, *y)])
    }

    pub(super) fn length(&self) -> f64 {
        self.bounds.width().max(self.bounds.height())
    }

    pub(super) fn count_in(&self, bitmap: &Bitmap) -> usize {
        self.pixels().filter(|&(x, y)| bitmap.at(x, y)).count()
    }

    pub(super) fn paint(&self, bitmap: &mut Bitmap, is_set: bool) {
        for (y, run) in &self.runs {
            bitmap.pixels[y * bitmap.width..][run.clone()].fill(is_set);
        }
    }
}

/// Gives the pieces, from the largest down.
pub(super) fn pieces(bitmap: &Bitmap) -> Vec<PixelGroup> {
    let (mut memory, mut sets) = (Reservation::default(), Vec::new());
    for (run, piece) in bitmap.runs(|runs| memory.grow_to(runs.next_multiple_of(RUNS_AT_ONCE) * RUN_BYTES)) {
        sets.resize_with(sets.len().max(piece + 1), Vec::new);
        sets[piece].push(run);
    }
    let memory = Rc::new(memory);
    let mut pieces: Vec<PixelGroup> =
        sets.into_iter().map(|runs| PixelGroup::of(runs, memory.clone())).collect();
    pieces.sort_by_key(|piece| Reverse(piece.size));
    pieces
}

/// Draws some pieces on an empty bitmap of the same size as `like`.
pub(super) fn painted<'a>(like: &Bitmap, pieces: impl IntoIterator<Item = &'a PixelGroup>) -> Bitmap {
    let mut bitmap = like.with_pixels(vec![false; like.pixels.len()]);
    pieces.into_iter().for_each(|piece| piece.paint(&mut bitmap, true));
    bitmap
}

pub(super) fn holes(bitmap: &Bitmap) -> Vec<PixelGroup> {
    let is_enclosed = |PixelGroup { bounds, .. }: &PixelGroup| {
        bounds.x0 > 0.0
            && bounds.y0 > 0.0
            && bounds.x1 < bitmap.width as f64
            && bounds.y1 < bitmap.height as f64
    };
    pieces(&bitmap.inverted()).into_iter().filter(is_enclosed).collect()
}

pub(super) fn without_holes(mut bitmap: Bitmap) -> Bitmap {
    holes(&bitmap).iter().for_each(|hole| hole.paint(&mut bitmap, true));
    bitmap
}

pub(super) fn both(bitmap: &Bitmap, other: &Bitmap) -> Bitmap {
    bitmap.combined(other, |ours, others| ours & others)
}

pub(super) fn either(bitmap: &Bitmap, other: &Bitmap) -> Bitmap {
    bitmap.combined(other, |ours, others| ours | others)
}

pub(super) fn less(bitmap: &Bitmap, other: &Bitmap) -> Bitmap {
    bitmap.combined(other, |ours, others| ours & !others)
}

/// Gives what [`Bitmap::grown`] does, without measuring distances. Only a pixel at the edge needs a disc round it.
pub(super) fn grown(bitmap: &Bitmap, radius: f64) -> Bitmap {
    meter::check_in();
    let (width, mut grown) = (bitmap.width, bitmap.clone());
    let half_chord = |rise: usize| (radius * radius - (rise * rise) as f64).sqrt() as usize;
    let half_chords: Vec<usize> = (0..=radius as usize).map(half_chord).collect();
    let rows: Vec<&[bool]> = bitmap.pixels.chunks(width).collect();
    let mut edge = vec![false; width];
    for (y, row) in rows.iter().enumerate() {
        let (above, below) = (rows[y.saturating_sub(1)], rows[(y + 1).min(rows.len() - 1)]);
        for (((edge, here), above), below) in edge.iter_mut().zip(*row).zip(above).zip(below) {
            *edge = here & !(above & below);
        }
        edge.iter_mut().zip(&row[1..]).zip(*row).for_each(|((edge, right), here)| *edge |= here & !right);
        edge[1..].iter_mut().zip(*row).zip(&row[1..]).for_each(|((edge, left), here)| *edge |= here & !left);
        for run in runs_in(&edge) {
            for other in y.saturating_sub(radius as usize)..rows.len().min(y + half_chords.len()) {
                let reach = half_chords[y.abs_diff(other)];
                grown.pixels[other * width..][run.start.saturating_sub(reach)..width.min(run.end + reach)]
                    .fill(true);
            }
        }
    }
    grown
}

pub(super) fn shrunk(bitmap: &Bitmap, radius: f64) -> Bitmap {
    grown(&bitmap.inverted(), radius).inverted()
}

/// Fills the gaps that a disc of this radius cannot enter.
pub(super) fn closed(bitmap: &Bitmap, radius: f64) -> Bitmap {
    shrunk(&grown(bitmap, radius), radius)
}

/// Keeps the parts that a disc of this radius fits in.
pub(super) fn opened(bitmap: &Bitmap, radius: f64) -> Bitmap {
    grown(&shrunk(bitmap, radius), radius)
}

/// Gives the box round some pieces.
pub(super) fn extent<'a>(pieces: impl IntoIterator<Item = &'a PixelGroup>) -> Option<Rect> {
    pieces.into_iter().map(|piece| piece.bounds).reduce(|a, b| a.union(b))
}

/// Traces some pieces in a bitmap no larger than they need.
pub(super) fn outlines(pieces: &[PixelGroup], blur: usize) -> Vec<Ring> {
    let Some(bounds) = extent(pieces) else { return Vec::new() };
    let (width, height) = (bounds.width() as usize, bounds.height() as usize);
    let mut pixels = vec![false; width * height];
    for (y, run) in pieces.iter().flat_map(|piece| &piece.runs) {
        let start = (*y as f64 - bounds.y0) as usize * width + (run.start as f64 - bounds.x0) as usize;
        pixels[start..start + run.len()].fill(true);
    }
    let mut rings = Bitmap { width, height, pixels }.contours(blur);
    rings.iter_mut().flatten().for_each(|at| *at += bounds.origin().to_vec2());
    rings
}
