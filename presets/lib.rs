//! The seven levels of mazepress, and the preset file of each.

use std::sync::LazyLock;

use mazepress_base::error::Result;
use mazepress_base::keyword::{Keyword, keywords};

keywords!(
    /// The built-in presets, from the easiest.
    pub Level {
        Starter = "starter", Easy = "easy", Medium = "medium", Tricky = "tricky",
        Hard = "hard", Expert = "expert", Master = "master",
    }
);

/// These are in the order of the levels.
pub const FILES: [&str; 7] = [
    include_str!("starter.toml"),
    include_str!("easy.toml"),
    include_str!("medium.toml"),
    include_str!("tricky.toml"),
    include_str!("hard.toml"),
    include_str!("expert.toml"),
    include_str!("master.toml"),
];

/// Finds a level by its name, or by its number from 1.
pub fn level_named(text: &str) -> Result<Level> {
    let by_number = || Level::at_index(text.trim().parse::<u32>().ok()?.checked_sub(1)?);
    by_number().map_or_else(|| Level::parse(text), Ok)
}

/// Gives the words that say whom a level is for, such as "Ages 5–6".
pub fn label(level: Level) -> &'static str {
    static TABLES: LazyLock<[toml::Table; FILES.len()]> =
        LazyLock::new(|| FILES.map(|file| file.parse().expect("the built-in presets are sound")));
    TABLES[level.index()]["label"].as_str().unwrap_or_default()
}
