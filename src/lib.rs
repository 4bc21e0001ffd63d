//! Printable maze sheets: verified, graded for difficulty, and written as vector PDF with their keys.
//!
//! Fill in a [`Spec`], make a [`Job`] of it, and write that anywhere:
//!
//! ```
//! use mazepress::{Job, Spec};
//!
//! let mut spec = Spec::new();
//! spec.set("preset", "easy")?.set("count", 3)?.set("seed", 7)?;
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
//! The options are those of the command line, which `mazepress make --help` lists. The `cli` and `server`
//! features, on by default, build that program; a library user can turn them off.

mod carve;
#[cfg(feature = "cli")]
mod cli;
mod decode;
mod draw;
mod error;
mod figure;
mod geom;
mod grade;
mod grid;
mod job;
mod keyword;
mod maze;
mod output;
mod puzzle;
mod read;
mod rng;
#[cfg(feature = "server")]
mod server;
mod sets;
mod shape;
mod sheet;
mod solve;
mod spec;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use error::{Error, ErrorKind, Warning};
pub use job::{Job, Progress, Settings};
pub use read::{MazeFile, Roster, Solution};
pub use spec::Spec;
