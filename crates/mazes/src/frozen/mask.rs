//! A user's own shape, as rows of `#` and `.`.

use std::fmt;
use std::sync::OnceLock;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Point, Size};
use mazepress_base::hash::StableHash;
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;

use crate::frozen::drawing::bitmap::Bitmap;
use crate::messages::PictureError;

/// A mask no larger than this each way is taken cell for cell; a larger one is a picture, to be scaled.
const CELL_FOR_CELL: usize = 100;
const MOST_MARKS: usize = 4_000_000;

/// A mask is cropped to its dark marks, of which it has at least one. A few short rows can stand for millions of
/// marks, so each takes only a bit.
pub struct Mask {
    pub(super) width: usize,
    pub(super) height: usize,
    bits: Vec<u64>,
    /// Its marks are the pixels of a tracing, which nobody meant as cells however few they are.
    is_traced: bool,
    hash: OnceLock<u64>,
    _memory: Reservation,
}

impl Mask {
    /// Each row says which of its marks are dark. Gives `None` if none is.
    pub(super) fn cropped<Row: Iterator<Item = bool>>(
        rows: impl Iterator<Item = Row> + Clone,
    ) -> Option<Self> {
        let dark_places = || {
            let in_row = |(y, row): (usize, Row)| {
                meter::check_in();
                row.enumerate().filter(|&(_, is_dark)| is_dark).map(move |(x, _)| (x, y))
            };
            rows.clone().enumerate().flat_map(in_row)
        };
        let [left, top, right, bottom] = dark_places()
            .fold([usize::MAX, usize::MAX, 0, 0], |[left, top, right, _], (x, y)| {
                [left.min(x), top.min(y), right.max(x), y]
            });
        let (width, height) = (right.checked_sub(left)? + 1, bottom - top + 1);
        let memory = meter::reserve((width * height).div_ceil(8));
        let mut bits = vec![0; (width * height).div_ceil(64)];
        dark_places()
            .map(|(x, y)| (y - top) * width + x - left)
            .for_each(|at| bits[at / 64] |= 1 << (at % 64));
        Some(Self { width, height, bits, is_traced: false, hash: OnceLock::new(), _memory: memory })
    }

    pub fn of_tracing(bitmap: &Bitmap) -> Option<Self> {
        let mask = Self::cropped(bitmap.pixels.chunks(bitmap.width).map(|row| row.iter().copied()))?;
        Some(Self { is_traced: true, ..mask })
    }

    /// Short rows are taken to end in `.`, since editors trim them.
    pub fn from_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Result<Self> {
        let rows = rows.map(str::trim_end);
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        if width.saturating_mul(rows.clone().count()) > MOST_MARKS {
            return Err(PictureError::MaskTooLarge.into());
        }
        for (line, row) in (1..).zip(rows.clone()) {
            let stranger =
                (1..).zip(row.chars()).find(|(_, mark)| !matches!(mark, '#' | '.' | ' ' | '\u{a0}'));
            if let Some((column, mark)) = stranger {
                return Err(
                    PictureError::NotAMark { line, column, text: Quoted::new(&mark.to_string()) }.into()
                );
            }
        }
        Self::cropped(rows.map(|row| row.chars().map(|mark| mark == '#')))
            .ok_or_else(|| Error::from(PictureError::EmptyMask))
    }

    pub(super) fn is_dark(&self, column: usize, row: usize) -> bool {
        let at = row * self.width + column;
        self.bits[at / 64] >> (at % 64) & 1 == 1
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.height).map(|row| {
            meter::check_in();
            (0..self.width).map(|column| if self.is_dark(column, row) { '#' } else { '.' }).collect()
        })
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as f64, self.height as f64)
    }

    pub fn is_cell_for_cell(&self) -> bool {
        !self.is_traced && self.width.max(self.height) <= CELL_FOR_CELL
    }

    pub fn hash(&self) -> u64 {
        *self
            .hash
            .get_or_init(|| self.rows().fold(StableHash::of("mask"), |hash, row| hash.text(&row)).finish())
    }

    /// `share` is a point's place in the box, from 0 to 1 each way.
    pub(super) fn contains(&self, share: Point) -> bool {
        let (column, row) = ((share.x * self.width as f64) as usize, (share.y * self.height as f64) as usize);
        share.x >= 0.0
            && share.y >= 0.0
            && column < self.width
            && row < self.height
            && self.is_dark(column, row)
    }
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.width, self.height, &self.bits) == (other.width, other.height, &other.bits)
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({:x})", self.hash())
    }
}
