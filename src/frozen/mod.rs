//! Everything that decides what a printed code or a daily's date gives.
//!
//! A sheet that was printed years ago must still reprint, so no result of this module may change. Its code
//! may be made faster or clearer, as long as the tables in `tests/pinned` pass. A better carver, outline,
//! tracer or lettering gets a new id beside the old one.
//!
//! It imports only errors, keywords and the types of geometry, which a test checks. It computes with
//! integers, exactly rounded arithmetic and `libm`, and never depends on a hash map's order, on the width
//! of `usize` or on an unstable tie.

pub(crate) mod carve;
pub(crate) mod carving;
mod code;
mod daily;
pub(crate) mod drawing;
pub(crate) mod glides;
pub(crate) mod grid;
pub(crate) mod lettering;
mod mask;
mod maze;
pub(crate) mod photo;
pub(crate) mod picture;
pub(crate) mod plane;
mod recipe;
pub(crate) mod rng;
pub(crate) mod rude;
pub(crate) mod secret;
mod sets;
pub(crate) mod shape;
pub(crate) mod skill;
pub(crate) mod text;
pub(crate) mod tile;
pub(crate) mod tracing;

pub use code::Code;
pub(crate) use daily::Daily;
pub(crate) use mask::Mask;
pub(crate) use maze::Maze;
pub use recipe::{Goal, Lesson};
pub(crate) use recipe::{MazeRecipe, Recipe, Rules, ShapeId};
