//! The mazes of mazepress: what a code gives, the solvers, and the measure of difficulty. It knows nothing of pages.
//!
//! Programs should use the crate `mazepress`, since anything here may change.

pub mod boards;
pub mod difficulty;
pub mod frozen;
mod messages;
pub mod roads;
pub mod solve;
pub mod topics;
