//! Files that people bring: class lists, lists of items, and mazes to be solved.

mod items;
mod maze;
mod options;
mod roster;
mod roster_options;

pub use items::{ItemsFile, ItemsOptions};
pub use maze::{MazeFile, Solution, read_place};
pub use mazepress_tables::roster::LeftOut;
pub use mazepress_tables::roster::preview::RosterTable;
pub use options::{READING_OPTIONS, ReadingOption};
pub use roster::Roster;
pub use roster_options::RosterOptions;
