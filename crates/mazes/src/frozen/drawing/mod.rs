//! A picture that a maze can be cut to. It has a floor, where the maze runs, and patches of colour on it and
//! round it. Built-in pictures, traced pictures and words all become drawings.

mod art;
pub(super) mod bitmap;
mod contours;
pub mod rings;

use mazepress_base::geom::{Rect, Size};
use rings::Ring;

#[derive(Debug, Default, PartialEq)]
pub struct Drawing {
    /// Everything lies in a tight box of this size, from the origin. The unit is the drawing's own.
    pub size: Size,
    /// The maze runs inside these rings, by the even-odd rule. No two should cross. An outer one runs
    /// clockwise, and a hole the other way.
    pub floor: Vec<Ring>,
    /// These are drawn in order, from the bottom up.
    pub patches: Vec<Patch>,
    pub letters: Option<Letters>,
}

/// What a word has beyond a picture.
#[derive(Debug, Default, PartialEq)]
pub struct Letters {
    /// These are the boxes of the letters' bodies, in the order of reading.
    pub boxes: Vec<Rect>,
    /// The floor's edge is drawn lighter inside these boxes, where it only links two letters.
    pub links: Vec<Rect>,
    /// The strokes that the route needs are at least about this wide.
    pub stem: f64,
}

#[derive(Debug, PartialEq)]
pub struct Patch {
    pub role: Role,
    pub shade: Shade,
    /// A sheet in colour has this in place of the shade.
    pub colour: Option<[u8; 3]>,
    /// They are filled by the even-odd rule.
    pub rings: Vec<Ring>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It lies on the floor and has no outline, so a pencil may cross it.
    Tint,
    /// It stands in a hole in the floor, as an eye does.
    Feature,
    /// It lies outside the floor, as a whisker or the dot of an i does.
    Trim,
}

/// How dark a patch is in grey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    White,
    Light,
    Mid,
    Dark,
}
