//! Everything that decides what a printed code or a daily's date gives.
//!
//! A sheet that was printed years ago must still reprint, so no result of this module may change. Its code
//! may be made faster or clearer, as long as the tables in `tests/pinned` pass. A better carver, outline,
//! tracer or lettering gets a new id beside the old one.
//!
//! A test checks that it imports nothing that may change. It computes with
//! integers, exactly rounded arithmetic and `libm`, and never depends on a hash map's order, on the width
//! of `usize` or on an unstable tie.

pub mod carve;
pub(crate) mod carving;
mod code;
pub mod coding;
mod daily;
pub mod drawing;
pub mod glides;
pub mod grid;
pub mod lettering;
mod mask;
mod maze;
pub mod pencil;
pub mod photo;
pub mod picture;
mod recipe;
pub mod reveal;
pub mod rng;
pub mod rude;
pub mod rule;
mod rules;
pub mod scene;
pub mod secret;
mod sets;
pub mod shape;
pub mod skill;
pub mod states;
pub mod text;
pub mod tile;
pub mod tracing;

pub use code::Code;
pub use daily::Daily;
pub use mask::Mask;
pub use maze::Maze;
pub use recipe::{Lesson, MazeRecipe, Recipe};
pub use rules::{Goal, Rules};
pub use shape::ShapeId;
