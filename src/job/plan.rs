//! Which puzzles a job holds, and whose sheet each is on.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::design::MazeDesign;
use crate::figure::Footprint;
use crate::keyword::Keyword;
use crate::puzzle::Daily;
use crate::puzzle::tile::TileSize;
use crate::sheet::{Printable, Theme};
use crate::spec::Pupil;

pub(super) enum Kind {
    Maze(MazeDesign),
    /// A daily's own rules depend on its date; the design holds what all dates share.
    Daily(MazeDesign),
    Tiles(TileSize),
    File(Arc<Printable>),
}

/// What a family of puzzles has in common.
pub(super) struct Design {
    pub(super) kind: Kind,
    pub(super) level: u8,
    pub(super) preset: Option<String>,
}

impl Design {
    /// `None` for what is not a maze.
    pub(super) fn footprint(&self) -> Option<Footprint> {
        match &self.kind {
            Kind::Maze(design) | Kind::Daily(design) => Some(design.footprint),
            Kind::File(printable) => Some(printable.footprint),
            Kind::Tiles(_) => None,
        }
    }

    pub(super) fn tile_size(&self) -> Option<TileSize> {
        if let Kind::Tiles(size) = self.kind { Some(size) } else { None }
    }

    /// Its size for the limits. A tile puzzle counts as a maze that takes as long to find.
    pub(super) fn cells(&self) -> usize {
        match &self.kind {
            Kind::Maze(design) | Kind::Daily(design) => design.cells,
            Kind::File(printable) => printable.maze.len(),
            Kind::Tiles(size) => size.tiles() * 400,
        }
    }
}

/// One puzzle, which may be on several sheets.
pub(super) struct Draw {
    pub(super) design: u32,
    /// Where its search begins.
    pub(super) first_seed: u32,
    /// The seed that the search accepted, or that a code gave.
    pub(super) accepted: OnceLock<u32>,
    pub(super) date: Option<Daily>,
    /// Which of its owner's puzzles it is, within its part.
    pub(super) place: u32,
    /// The first sheet that has it, and how many do.
    pub(super) first_sheet: u32,
    pub(super) sheets: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) draw: u32,
    pub(super) pupil: Option<u32>,
    pub(super) section: u32,
}

/// A part of a pack, or the whole of any other job.
pub(super) struct Section {
    /// `None` for the usual title of its kind of puzzle.
    pub(super) title: Option<String>,
    /// What a bookmark or the cover calls it.
    pub(super) label: Option<String>,
    /// `None` for the theme of each puzzle's level.
    pub(super) theme: Option<Theme>,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) designs: Vec<Design>,
    /// In the order of their first sheets.
    pub(super) draws: Vec<Draw>,
    pub(super) sheets: Vec<Sheet>,
    pub(super) sections: Vec<Section>,
    pub(super) pupils: Arc<[Pupil]>,
}

impl Plan {
    pub(super) fn add_design(&mut self, design: Design) -> u32 {
        self.designs.push(design);
        self.designs.len() as u32 - 1
    }

    /// The next sheet to be added must be its first.
    pub(super) fn add_draw(&mut self, design: u32, first_seed: u32, place: u32, date: Option<Daily>) -> u32 {
        let first_sheet = self.sheets.len() as u32;
        self.draws.push(Draw {
            design,
            first_seed,
            accepted: OnceLock::new(),
            date,
            place,
            first_sheet,
            sheets: 0,
        });
        self.draws.len() as u32 - 1
    }

    pub(super) fn add_sheet(&mut self, sheet: Sheet) {
        self.draws[sheet.draw as usize].sheets += 1;
        self.sheets.push(sheet);
    }

    pub(super) fn design_of(&self, draw: u32) -> &Design {
        &self.designs[self.draws[draw as usize].design as usize]
    }

    pub(super) fn name_on(&self, sheet: u32) -> Option<&str> {
        self.sheets[sheet as usize].pupil.map(|pupil| self.pupils[pupil as usize].name.as_str())
    }

    /// The theme as it was asked for, which may be `mixed`.
    pub(super) fn family_theme(&self, sheet: Sheet) -> Theme {
        let by_level =
            || crate::spec::Preset::at_level(self.design_of(sheet.draw).level).map(|preset| preset.theme);
        self.sections[sheet.section as usize].theme.or_else(by_level).unwrap_or(Theme::Plain)
    }

    /// Each pairing of a design with the index of a theme.
    pub(super) fn pairings(&self) -> BTreeSet<(u32, usize)> {
        (0..)
            .zip(&self.sheets)
            .map(|(index, sheet)| (self.draws[sheet.draw as usize].design, self.theme_on(index).index()))
            .collect()
    }

    pub(super) fn theme_on(&self, sheet: u32) -> Theme {
        let sheet = self.sheets[sheet as usize];
        self.family_theme(sheet).at(sheet.draw as usize)
    }
}
