//! Files that people bring: class lists, lists of items, and mazes to be solved.

mod items;
mod maze;
mod roster;

#[cfg(feature = "cli")]
pub(crate) use maze::read_place;
pub use maze::{MazeFile, Solution};
#[cfg(feature = "server")]
pub(crate) use roster::preview::{RosterTable, preview};
pub use roster::{LeftOut, Roster, RosterOptions};
