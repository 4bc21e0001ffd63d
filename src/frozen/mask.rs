//! A user's own shape, as rows of `#` and `.`.

use std::fmt;

use crate::error::{Error, Result, quoted};
use crate::frozen::rng::StableHash;
use crate::geom::{Point, Size};

/// A mask no larger than this each way is taken cell for cell; a larger one is a picture, to be scaled.
const CELL_FOR_CELL: usize = 100;
const MOST_MARKS: usize = 4_000_000;

/// A mask is cropped to its dark marks, of which it has at least one.
#[derive(Clone, PartialEq)]
pub(crate) struct Mask {
    pub(super) width: usize,
    pub(super) dark: Vec<bool>,
}

impl Mask {
    /// Gives `None` if nothing is dark.
    pub(super) fn cropped(width: usize, dark: &[bool]) -> Option<Self> {
        let places = || dark.iter().enumerate().filter(|(_, dark)| **dark).map(|(index, _)| index);
        let (top, bottom) = (places().next()? / width, places().next_back()? / width);
        let (left, right) =
            (places().map(|index| index % width).min()?, places().map(|index| index % width).max()?);
        let dark = (top..=bottom).flat_map(|row| &dark[row * width..][left..=right]).copied().collect();
        Some(Self { width: right + 1 - left, dark })
    }

    /// Short rows are taken to end in `.`, since editors trim them.
    pub(crate) fn from_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Result<Self> {
        let rows = rows.map(str::trim_end);
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        if width.saturating_mul(rows.clone().count()) > MOST_MARKS {
            return Err(Error::over_limit(
                "the mask has more than the limit of 4,000,000 marks",
                "Use one of at most 2000x2000.",
            ));
        }
        let mut dark = Vec::new();
        for (line, row) in rows.enumerate() {
            for (column, mark) in row.chars().enumerate() {
                if !matches!(mark, '#' | '.' | ' ' | '\u{a0}') {
                    let message = format!(
                        "line {}, column {}: {} is not # or .",
                        line + 1,
                        column + 1,
                        quoted(&mark.to_string())
                    );
                    return Err(Error::invalid(
                        message,
                        "Write # for each cell of the maze, and . for the rest.",
                    ));
                }
                dark.push(mark == '#');
            }
            dark.resize((line + 1) * width, false);
        }
        Self::cropped(width, &dark)
            .ok_or_else(|| Error::invalid("the mask is empty", "Write # for each cell of the maze."))
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.dark
            .chunks(self.width)
            .map(|row| row.iter().map(|&dark| if dark { '#' } else { '.' }).collect())
            .collect()
    }

    fn height(&self) -> usize {
        self.dark.len() / self.width
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.width as f64, self.height() as f64)
    }

    pub(crate) fn is_cell_for_cell(&self) -> bool {
        self.width.max(self.height()) <= CELL_FOR_CELL
    }

    pub(crate) fn hash(&self) -> u64 {
        self.rows().iter().fold(StableHash::of("mask"), |hash, row| hash.text(row)).finish()
    }

    /// `share` is a point's place in the box, from 0 to 1 each way.
    pub(super) fn contains(&self, share: Point) -> bool {
        let (column, row) =
            ((share.x * self.width as f64) as usize, (share.y * self.height() as f64) as usize);
        share.x >= 0.0
            && share.y >= 0.0
            && column < self.width
            && row < self.height()
            && self.dark[row * self.width + column]
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({:x})", self.hash())
    }
}
