//! What every other crate of mazepress builds on: errors, warnings, limits, keywords, geometry and text.
//!
//! Programs should use the crate `mazepress`, since anything here may change.

mod declare;
pub mod decode;
pub mod error;
pub mod excerpt;
pub mod geom;
pub mod hash;
pub mod keyword;
pub mod limits;
pub mod message;
pub mod meter;
pub mod plane;
pub mod statement;
pub mod text;
mod text_messages;
pub mod warning;
