//! Checks by other programs. Each is ignored, and `.ci/run` installs what they need and runs them.
#![cfg(unix)]

mod browsers;
mod clip_art;
mod files;
mod limits;
mod printers;
mod raster;
mod service;
mod tags;
