//! Small boards on which a solver has a state as well as a place. Rule mazes and coding tasks share them, and one search.

mod board;
mod search;

pub use board::{Board, Place, Spot, Way};
pub(super) use search::{Moves, Search};
