//! Letters as pixels, which is the form that both the pen and the fonts give them in.

use std::ops::Range;

use mazepress_base::geom::{Affine, Point, Rect};
use mazepress_base::meter::Reservation;

use crate::frozen::drawing::bitmap::{Bitmap, FillRule};
use crate::frozen::drawing::rings::Ring;

/// Corners are snapped to this many steps in a pixel, so that the last bit of a float cannot move a pixel.
const SNAP: f64 = 64.0;
/// No pixel costs more bytes than this, in all the bitmaps and tables that are made from it.
pub(super) const BYTES_PER_PIXEL: usize = 24;

/// A whole text. Its lengths are in pixels.
pub(super) struct Block {
    /// Each line has its letters from left to right, and their bitmaps are all of one height.
    pub(super) lines: Vec<Vec<Letter>>,
    pub(super) right_to_left: bool,
    /// Strokes are about this wide, and links exactly so.
    pub(super) stem: f64,
    /// Whether every stroke is exactly a stem wide, as the pen's are.
    pub(super) is_even: bool,
    /// Neighbours come no nearer than this.
    pub(super) gap: f64,
    pub(super) _memory: Reservation,
}

/// A letter, or a run of letters that their script joins. Its bitmaps have a clear border.
pub(super) struct Letter {
    /// The maze runs here. An apostrophe has no body.
    pub(super) body: Bitmap,
    /// Dots and accents are here.
    pub(super) marks: Bitmap,
    /// The letters of a joined run start at these columns, apart from the first.
    pub(super) joins: Vec<usize>,
    pub(super) follows_space: bool,
}

impl Letter {
    /// Gives the box of each letter's body, from left to right.
    pub(super) fn boxes(&self) -> Vec<Rect> {
        self.edges().windows(2).filter_map(|ends| ink_box(&self.body, ends[0]..ends[1])).collect()
    }

    /// Gives the deepest point of each letter, if this is a run of several. `depths` has a value for each
    /// pixel.
    pub(super) fn hearts_of_run(&self, depths: &[u32]) -> Vec<Point> {
        let deepest = |ends: &[usize]| {
            let pixels = (0..self.body.height).flat_map(|y| (ends[0]..ends[1]).map(move |x| (x, y)));
            let (x, y) = pixels.max_by_key(|(x, y)| depths[y * self.body.width + x])?;
            self.body.at(x, y).then(|| square(x, y).center())
        };
        self.edges().windows(2).filter(|_| !self.joins.is_empty()).filter_map(deepest).collect()
    }

    fn edges(&self) -> Vec<usize> {
        [0].iter().chain(&self.joins).chain([&self.body.width]).copied().collect()
    }
}

/// Fills the part of the rings that lies in `frame`, whose corners are whole numbers.
pub(super) fn rasterise(rings: &[Ring], frame: Rect) -> Bitmap {
    let snap = |at: &Point| (((*at - frame.origin()) * SNAP).round() / SNAP).to_point();
    let snapped: Vec<Ring> = rings.iter().map(|ring| ring.iter().map(snap).collect()).collect();
    Bitmap::filled(&snapped, FillRule::NonZero, frame.width() as usize, frame.height() as usize)
}

pub(super) fn transform(rings: &mut [Ring], by: Affine) {
    rings.iter_mut().flatten().for_each(|at| *at = by * *at);
}

pub(super) fn row(bitmap: &Bitmap, y: usize) -> &[bool] {
    &bitmap.pixels[y * bitmap.width..][..bitmap.width]
}

/// Gives the first and the last of the pixels that are set.
pub(super) fn span(row: &[bool]) -> Option<[usize; 2]> {
    // Most rows of marks are clear, which a pass with no branch is quick to find.
    row.iter().fold(false, |any, &pixel| any | pixel).then_some(())?;
    Some([row.iter().position(|&pixel| pixel)?, row.iter().rposition(|&pixel| pixel)?])
}

pub(super) fn spans(bitmap: &Bitmap) -> Vec<Option<[usize; 2]>> {
    (0..bitmap.height).map(|y| span(row(bitmap, y))).collect()
}

/// Gives the box round the pixels that are set in these columns.
pub(super) fn ink_box(bitmap: &Bitmap, columns: Range<usize>) -> Option<Rect> {
    let inked = |y: usize| {
        let [first, last] = span(&row(bitmap, y)[columns.clone()])?.map(|x| x + columns.start);
        Some(square(first, y).union(square(last, y)))
    };
    (0..bitmap.height).filter_map(inked).reduce(|a, b| a.union(b))
}

pub(super) fn set_pixels(bitmap: &Bitmap) -> impl Iterator<Item = (usize, usize)> + '_ {
    (0..bitmap.height).flat_map(move |y| {
        row(bitmap, y).iter().enumerate().filter(|(_, pixel)| **pixel).map(move |(x, _)| (x, y))
    })
}

pub(super) fn square(x: usize, y: usize) -> Rect {
    Rect::new(x as f64, y as f64, x as f64 + 1.0, y as f64 + 1.0)
}
