//! The sheets of mazepress: options, kinds of puzzle, planning, layout and export.
//!
//! Programs should use the crate `mazepress`, since anything here may change.

pub mod context;
mod document;
pub mod export;
pub mod figure;
pub mod job;
pub mod kinds;
pub mod locale;
pub mod messages;
pub mod page;
mod plan;
pub mod read;
pub mod request;
pub mod spec;
