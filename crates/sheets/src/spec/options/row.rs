//! What the table of options says of each one.

use std::fmt;

use mazepress_base::error::Result;

use super::{OptionId, Options};
use crate::spec::table::known_key;
use crate::spec::value::Takes;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Section {
    Sheets,
    Maze,
    Page,
    Book,
    Output,
}

#[derive(PartialEq)]
pub(super) enum Scope {
    Job,
    /// Each part of a pack may have its own.
    Part,
}

/// Whether an option's value may be a child's name.
pub(super) enum Privacy {
    Open,
    Private,
    PrivateIf(fn(&Options) -> bool),
}

pub(crate) struct OptionRow {
    pub(super) name: &'static str,
    pub(super) section: Section,
    pub(super) takes: Takes,
    pub(super) scope: Scope,
    pub(super) privacy: Privacy,
    pub(super) help: &'static str,
}

impl OptionId {
    /// Reads a name as a user writes it. The error offers the nearest.
    pub fn named(key: &str) -> Result<Self> {
        let names: Vec<&str> = Self::ALL.iter().map(|option| option.name()).collect();
        known_key(key, &names).map(|index| Self::ALL[index])
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn section(self) -> Section {
        self.row().section
    }

    pub fn takes(self) -> Takes {
        self.row().takes
    }

    pub fn help(self) -> &'static str {
        self.row().help
    }

    pub fn belongs_in_part(self) -> bool {
        self.row().scope == Scope::Part
    }

    /// Whether it says what a maze is to be like.
    pub(crate) fn shapes_maze(self) -> bool {
        self.section() == Section::Maze || matches!(self, Self::Preset | Self::RiseTo)
    }
}

impl fmt::Display for OptionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<OptionId> for String {
    fn from(option: OptionId) -> Self {
        option.name().into()
    }
}
