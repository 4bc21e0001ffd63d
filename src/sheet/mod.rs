//! Figures and words laid out on paper.

mod card;
mod column;
mod cover;
mod furniture;
mod legend;
pub(crate) mod lesson;
pub(crate) mod lesson_text;
mod maze_pages;
pub(crate) mod paper;
mod qr;
mod setup;
mod theme;
mod tile_key;
mod tile_pages;
mod tile_rules;
pub(crate) mod words;

use std::sync::{Arc, OnceLock};

pub(crate) use card::Texts;
pub(crate) use cover::cover;
#[cfg(feature = "cli")]
pub(crate) use furniture::LEVEL_SYMBOLS;
use jiff::civil::Date;
pub(crate) use maze_pages::MazePages;
pub(crate) use setup::{KeyStyle, Setup};
pub(crate) use theme::Theme;
pub(crate) use tile_pages::TilePages;

use crate::draw::Layer;
use crate::figure::{Footprint, Look};
use crate::maze::Maze;

/// What is printed round one puzzle, or its key.
pub(crate) struct Entry<'a> {
    pub(crate) number: u32,
    pub(crate) name: Option<&'a str>,
    /// For a key that serves several sheets, which they are.
    pub(crate) shared_with: Option<String>,
    pub(crate) title: &'a str,
    pub(crate) theme: Theme,
    pub(crate) level: u8,
    pub(crate) code: Option<&'a str>,
}

/// A maze that is ready to print.
pub(crate) struct Printable {
    pub(crate) maze: Maze,
    /// A shortest route.
    pub(crate) route: Vec<u32>,
    pub(crate) footprint: Footprint,
    pub(crate) daily: Option<Dated>,
    /// Whether it was read from block text, whose walls are whole cells.
    pub(crate) blocks: bool,
    /// The maze as its sheet draws it, for a key of the same size to share.
    bare: OnceLock<(Look, Arc<Layer>)>,
}

pub(crate) struct Dated {
    pub(crate) date: Date,
    pub(crate) par: u32,
    pub(crate) par_route: Vec<u32>,
}

impl Printable {
    pub(crate) fn new(maze: Maze, route: Vec<u32>, footprint: Footprint) -> Self {
        Self { maze, route, footprint, daily: None, blocks: false, bare: OnceLock::new() }
    }
}
