//! Printable maze sheets: verified, graded for difficulty, and written as vector PDF with their keys.
//!
//! Fill in a [`Spec`], make a [`Job`] of it, and write that anywhere:
//!
//! ```
//! use mazepress::{Job, Level, Spec};
//!
//! let mut spec = Spec::new();
//! spec.set_preset(Level::Easy).set_count(3)?.set_seed(7)?;
//!
//! let job = Job::new(&spec)?;
//! let mut pdf = Vec::new();
//! job.write(&mut pdf)?;
//!
//! assert_eq!(job.pages(), 6);
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), mazepress::Error>(())
//! ```
//!
//! The options are those of the command line. Each has a typed setter, and [`Spec::set`] takes any of them as
//! text. [`Job::sheets`] gives each sheet's [`Code`] and its [`Maze`], for a program that checks the mazes or
//! shows them alone.
//!
//! The `cli` and `server` features, on by default, build the program; a library user can turn them off.

#[cfg(feature = "cli")]
mod cli;
mod context;
mod decode;
mod difficulty;
mod document;
mod draw;
mod error;
mod export;
mod figure;
mod frozen;
mod geom;
mod job;
mod keyword;
mod kinds;
mod limits;
mod locale;
mod meter;
mod output;
mod page;
mod plan;
mod read;
mod request;
#[cfg(feature = "server")]
mod server;
mod solve;
mod spec;
mod warning;

#[cfg(feature = "cli")]
pub use cli::{run_arguments, run_command_line};
pub use context::Settings;
pub use difficulty::Measures;
pub use error::{Error, ErrorKind};
pub use figure::{KeyStyle, Style, Theme, Topic};
pub use frozen::carve::Algorithm;
pub use frozen::grid::GridKind;
pub use frozen::photo::Trace;
pub use frozen::shape::Outline;
pub use frozen::skill::Form;
pub use frozen::tile::TileSize;
pub use frozen::{Code, Goal};
pub use job::{Door, Job, Maze, Progress, Sheet, Sheets};
pub use kinds::SkillMaze;
pub use limits::Limits;
pub use locale::Language;
pub use read::{ItemsOptions, LeftOut, MazeFile, Roster, RosterOptions, Solution};
pub use spec::{
    Book, Edge, Format, Keys, Lesson, Level, Look, Order, PaperSize, Piece, Spec, Stock, ZipFormat,
};
pub use warning::{Warning, WarningKind};
