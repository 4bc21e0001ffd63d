//! The words that describe a puzzle to someone who cannot see it. Each `{}` takes a value, in order.

pub(super) mod ar;
pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod hi;
pub(super) mod it;
pub(super) mod pl;
pub(super) mod pt;
pub(super) mod tr;
pub(super) mod uk;
pub(super) mod zh;

use mazepress_mazes::frozen::shape::Outline;

pub(crate) struct DescriptionWords {
    /// This takes what `shape` gives, which is in whatever form the sentence needs.
    pub(crate) shaped: &'static str,
    pub shape: fn(Outline) -> &'static str,
    pub(crate) round: &'static str,
    /// This takes the word.
    pub word: &'static str,
    /// This is for a teacher's own picture.
    pub(crate) own_shape: &'static str,
    /// This is for a skill maze, and takes its columns and then its rows.
    pub(crate) boxes: &'static str,
    /// This takes two of `places`: the start's, and then the finish's.
    pub(crate) ends: &'static str,
    /// These are in three rows of three, from the top left to the bottom right.
    pub(crate) places: [&'static str; 9],
    /// This takes a list such as "down 2, right 3", in which each of `ways` is followed by its steps.
    pub route: &'static str,
    /// These run clockwise from up.
    pub(crate) ways: [&'static str; 8],
    pub(crate) comma: &'static str,
    /// A route with many turns is not spelt out, and this takes the number of its steps.
    pub(crate) long_route: &'static str,
    pub(crate) qr_code: &'static str,
}
