//! The cells of a maze inside a frame of one more, so that a step needs no check of the edge.

use super::HiddenPicture;
use crate::frozen::drawing::bitmap::Bitmap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ground {
    Frame,
    Outside,
    /// It is outside the picture but touches it, so a route there would blur the outline.
    Beside,
    /// It lies in a step of the outline. The route may borrow it, to get into a thin limb and out again.
    Nook,
    /// It is in the picture, on its outline.
    Rim,
    Inside,
}

pub(super) struct Field {
    pub(super) width: usize,
    pub(super) ground: Vec<Ground>,
    /// Each cell outside the picture has the number of its hole, or 0 for none.
    pub(super) holes: Vec<u32>,
}

impl Field {
    pub(super) fn new(picture: &HiddenPicture) -> Self {
        let (cells, width) = (&picture.cells, picture.cells.width + 2);
        let padded =
            Bitmap::from_fn(width, cells.height + 2, |x, y| !cells.at(x.wrapping_sub(1), y.wrapping_sub(1)));
        let holes = padded.pieces().labels;
        let ground = |at: usize| {
            let (x, y) = ((at % width).wrapping_sub(1), (at / width).wrapping_sub(1));
            if x >= cells.width || y >= cells.height {
                return Ground::Frame;
            }
            let near = (0..9)
                .filter(|part| cells.at((x + part % 3).wrapping_sub(1), (y + part / 3).wrapping_sub(1)));
            let is_nook = cells.at(x.wrapping_sub(1), y) != cells.at(x + 1, y)
                && cells.at(x, y.wrapping_sub(1)) != cells.at(x, y + 1);
            match (cells.at(x, y), near.count()) {
                (true, 9) => Ground::Inside,
                (true, _) => Ground::Rim,
                (false, 0) => Ground::Outside,
                (false, _) if is_nook && holes[at] == 0 && picture.breaks.is_none() => Ground::Nook,
                (false, _) => Ground::Beside,
            }
        };
        Self { width, ground: (0..holes.len()).map(ground).collect(), holes }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.ground.len()).filter(|&at| self.ground[at] != Ground::Frame)
    }

    pub(super) fn is_picture(&self, at: usize) -> bool {
        matches!(self.ground[at], Ground::Rim | Ground::Inside)
    }

    /// Gives the cells above, to the right, below and to the left.
    pub(super) fn around(&self, at: usize) -> [usize; 4] {
        [at - self.width, at + 1, at + self.width, at - 1]
    }

    /// This has the four at the corners too.
    pub(super) fn all_around(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above - 1, above, above + 1, at + 1, below + 1, below, below - 1, at - 1]
    }

    /// Gives its number in the maze.
    pub(super) fn cell(&self, at: usize) -> u32 {
        ((at / self.width - 1) * (self.width - 2) + at % self.width - 1) as u32
    }
}
