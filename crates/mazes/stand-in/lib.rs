//! Stands in for `mazepress` in the examples of the crate of mazes, by giving its types their public paths.

pub use mazepress_base::error::Error;
pub use mazepress_mazes::frozen::carve::Algorithm;
pub use mazepress_mazes::frozen::coding::CodingTask;
pub use mazepress_mazes::frozen::grid::GridKind;
pub use mazepress_mazes::frozen::photo::Trace;
pub use mazepress_mazes::frozen::rule::Rule;
pub use mazepress_mazes::frozen::shape::Outline;
pub use mazepress_mazes::frozen::skill::Form;
pub use mazepress_mazes::frozen::tile::TileSize;
pub use mazepress_mazes::frozen::{Code, Goal, Lesson};
pub use mazepress_mazes::topics::Topic;
