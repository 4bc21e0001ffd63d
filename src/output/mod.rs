//! Pages to bytes. Nothing here knows of mazes.

pub(crate) mod archive;
mod bands;
mod numbers;
pub(crate) mod pdf;
pub(crate) mod png;
#[cfg(feature = "cli")]
pub(crate) mod raster;
pub(crate) mod svg;
