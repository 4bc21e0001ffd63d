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
#[cfg(feature = "server")]
mod server;

#[cfg(feature = "cli")]
pub use cli::{run_arguments, run_command_line};
pub use mazepress_base::error::{Error, ErrorKind};
pub use mazepress_base::limits::Limits;
pub use mazepress_base::warning::{Warning, WarningKind};
pub use mazepress_mazes::difficulty::Measures;
pub use mazepress_mazes::frozen::carve::Algorithm;
pub use mazepress_mazes::frozen::coding::CodingTask;
pub use mazepress_mazes::frozen::grid::GridKind;
pub use mazepress_mazes::frozen::photo::Trace;
pub use mazepress_mazes::frozen::rule::Rule;
pub use mazepress_mazes::frozen::shape::Outline;
pub use mazepress_mazes::frozen::skill::Form;
pub use mazepress_mazes::frozen::tile::TileSize;
pub use mazepress_mazes::frozen::{Code, Goal};
pub use mazepress_sheets::context::Settings;
pub use mazepress_sheets::figure::{KeyStyle, Style, Theme, Topic};
pub use mazepress_sheets::job::{Door, Job, Maze, Progress, Sheet, Sheets};
pub use mazepress_sheets::kinds::SkillMaze;
pub use mazepress_sheets::locale::Language;
pub use mazepress_sheets::read::{ItemsOptions, LeftOut, MazeFile, Roster, RosterOptions, Solution};
pub use mazepress_sheets::spec::{
    Book, CoverDesign, Edge, Format, Keys, Lesson, Level, Look, Order, OwnLevels, PaperSize, Pencil, Piece,
    Pupil, ReadyPlan, SchoolDay, Spec, Stock, ZipBy, ZipFormat,
};
