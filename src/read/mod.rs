//! Files that people bring: class lists, lists of items, and mazes to be solved.

mod items;
mod maze;
mod options;
mod roster;

#[cfg(feature = "server")]
pub(crate) use items::ItemsFile;
pub use items::ItemsOptions;
#[cfg(feature = "cli")]
pub(crate) use maze::read_place;
pub use maze::{MazeFile, Solution};
#[cfg(feature = "cli")]
pub(crate) use options::{READING_OPTIONS, ReadingOption};
#[cfg(feature = "server")]
pub(crate) use roster::preview::{RosterTable, preview};
pub use roster::{LeftOut, Roster, RosterOptions};
