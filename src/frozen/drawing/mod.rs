//! A picture that a maze can be cut to. It has a floor, where the maze runs, and patches of colour on it and
//! round it. Built-in pictures, traced pictures and words all become drawings.

mod art;
pub(super) mod bitmap;
mod contours;
pub(crate) mod rings;

use rings::Ring;

use crate::geom::{Rect, Size};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    /// Everything lies in a tight box of this size, from the origin. The unit is the drawing's own.
    pub(crate) size: Size,
    /// The maze runs inside these rings, by the even-odd rule. No two should cross. An outer one runs
    /// clockwise, and a hole the other way.
    pub(crate) floor: Vec<Ring>,
    /// These are drawn in order, from the bottom up.
    pub(crate) patches: Vec<Patch>,
    pub(crate) letters: Option<Letters>,
}

/// What a word has beyond a picture.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Letters {
    /// These are the boxes of the letters' bodies, in the order of reading.
    pub(crate) boxes: Vec<Rect>,
    /// The floor's edge is drawn lighter inside these boxes, where it only links two letters.
    pub(crate) links: Vec<Rect>,
    /// The strokes that the route needs are at least about this wide.
    pub(crate) stem: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Patch {
    pub(crate) role: Role,
    pub(crate) shade: Shade,
    /// A sheet in colour has this in place of the shade.
    pub(crate) colour: Option<[u8; 3]>,
    /// They are filled by the even-odd rule.
    pub(crate) rings: Vec<Ring>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// It lies on the floor and has no outline, so a pencil may cross it.
    Tint,
    /// It stands in a hole in the floor, as an eye does.
    Feature,
    /// It lies outside the floor, as a whisker or the dot of an i does.
    Trim,
}

/// How dark a patch is in grey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shade {
    White,
    Light,
    Mid,
    Dark,
}
