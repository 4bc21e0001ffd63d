//! The lists that teachers bring to mazepress: bytes to a table, and a table to pupils or to questions.
//!
//! Programs should use the crate `mazepress`, since anything here may change.

mod file_directions;
pub mod items;
mod messages;
pub mod roster;

pub use file_directions::FileDirections;
