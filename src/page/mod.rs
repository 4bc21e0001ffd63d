//! What goes round a puzzle on paper: cards, headings, legends, columns of text and covers.
//!
//! Lengths are in points. Gaps are given in ems of the body text, so that they grow with it.

mod card;
mod cards;
mod column;
pub(crate) mod corridors;
mod cover;
mod entry;
mod furniture;
mod legend;
mod qr;
mod setup;

pub(crate) use card::{Card, Heading, Texts};
pub(crate) use cards::{Cards, Side};
pub(crate) use column::Column;
pub(crate) use cover::Cover;
pub(crate) use entry::Entry;
pub(crate) use furniture::Furniture;
#[cfg(feature = "cli")]
pub(crate) use furniture::LEVEL_SYMBOLS;
pub(crate) use legend::KeyMarks;
pub(crate) use setup::{LARGE_PRINT, Omitted, Setup};
