//! The display list of mazepress, its shaping of text, and PDF, SVG, PNG and printers' pixels. It knows nothing of mazes.
//!
//! Programs should use the crate `mazepress`, since anything here may change.

pub mod draw;
mod messages;
pub mod output;
