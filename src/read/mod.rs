//! Files that people bring: class lists, and mazes to be solved.

mod maze_file;
mod maze_text;
mod roster;

pub use maze_file::{MazeFile, Solution};
pub use roster::Roster;
