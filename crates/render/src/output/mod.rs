//! Pages to bytes. Nothing here knows of mazes.

pub mod archive;
mod bands;
mod numbers;
pub mod pdf;
pub mod png;
pub mod raster;
pub mod svg;
