//! Every option, in one table. The readers, `--help` and the OpenAPI document all come from it.

use std::sync::Arc;

use serde_json::Value;

use super::preset::Preset;
use super::value::{
    Codes, Day, Dimensions, Lesson, Link, OptionValue, PerPage, Share, Takes, Text, Whole, optional,
};
use crate::carve::Algorithm;
use crate::error::{Error, Result, excerpt};
use crate::figure::Style;
use crate::grid::GridKind;
use crate::keyword::{self, keywords};
use crate::puzzle::Goal;
use crate::puzzle::tile::TileSize;
use crate::shape::{Mask, Outline};
use crate::sheet::paper::{Length, Paper};
use crate::sheet::words::Language;
use crate::sheet::{KeyStyle, Theme};

keywords!(Keys { End = "end", After = "after", Only = "only", None = "none" });
keywords!(Format { Pdf = "pdf", Svg = "svg", Png = "png", Json = "json", Zip = "zip" });
keywords!(ZipFormat { Pdf = "pdf", Svg = "svg", Png = "png" });

impl Format {
    pub(crate) fn media_type(self) -> &'static str {
        ["application/pdf", "image/svg+xml", "image/png", "application/json", "application/zip"]
            [self as usize]
    }

    pub(crate) fn holds_one_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

pub(crate) const MOST_SHEETS: u32 = 100_000;
const MOST_PARTS: usize = 100;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Topic {
    Sheets,
    Maze,
    Page,
    Output,
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct OptionInfo {
    pub(crate) name: &'static str,
    pub(crate) topic: Topic,
    pub(crate) takes: Takes,
    pub(crate) help: &'static str,
}

impl OptionInfo {
    pub(crate) fn belongs_in_part(&self) -> bool {
        self.topic == Topic::Maze || ["title", "count", "preset", "theme"].contains(&self.name)
    }
}

macro_rules! options {
    ($($topic:ident { $($name:ident: $kind:ty = $help:literal,)+ })+) => {
        /// The options that were given. What an unset one means is for the job to decide.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct Options { $($(pub(crate) $name: Option<$kind>,)+)+ }

        pub(crate) const OPTIONS: &[OptionInfo] = &[$($(
            OptionInfo { name: stringify!($name), topic: Topic::$topic, takes: <$kind>::TAKES, help: $help },
        )+)+];

        impl Options {
            fn store(&mut self, name: &str, value: &Value) -> Result<()> {
                $($(if name == stringify!($name) { self.$name = optional(value)?; })+)+
                Ok(())
            }

            /// These options where they are set, and `under` elsewhere.
            pub(crate) fn over(&self, under: &Self) -> Self {
                Self { $($($name: self.$name.as_ref().or(under.$name.as_ref()).cloned(),)+)+ }
            }

            pub(crate) fn given(&self) -> impl Iterator<Item = &'static OptionInfo> {
                OPTIONS.iter().zip([$($(self.$name.is_some(),)+)+]).filter(|(_, given)| *given).map(|(info, _)| info)
            }
        }
    };
}

options! {
    Sheets {
        preset: Arc<Preset> = "The level: starter, easy, medium (the default), tricky, hard, expert or master",
        count: Whole<1, MOST_SHEETS> = "How many puzzles, all different; with pupils, how many for each (default 1)",
        same: bool = "Everyone at one level shares a puzzle and a key; without pupils, count copies of one puzzle",
        seed: Text = "Any number or text; the same seed gives the same sheets (default random)",
        pupils: Pupils = "Who the sheets are for, each with a level if it is not the job's",
        parts: Parts = "A mixed pack, in order",
        codes: Codes = "Print again the puzzles with these codes",
        daily: Day = "The daily maze of today or of a date, YYYY-MM-DD; count gives the following days",
        lesson: Lesson = "A lesson in a way to solve mazes, with count practice mazes",
        tile_puzzle: TileSize = "The cut-out tile puzzle, in one of its four sizes",
    }
    Maze {
        size: Dimensions = "Columns by rows, such as 20x30; one number for a square, or a circle's rings",
        grid: GridKind = "The shape of the cells (default square)",
        outline: Outline = "The shape of the maze (default rectangle)",
        mask: Arc<Mask> = "A shape of your own: rows of # for maze and . for the rest",
        word: Text = "A maze in the shape of a word; {name} is each pupil's given name",
        algorithm: Algorithm = "How the passages are carved",
        braid: Share = "The share of dead ends opened into loops, from 0 to 1",
        weave: Share = "How often passages cross over and under, from 0 (the default) to 1",
        goal: Goal = "Where the finish is; escape starts in the centre and finishes at the edge",
        fair: bool = "Search for mazes of equal effort (the default), instead of taking the first",
    }
    Page {
        paper: Paper = "a4 (the default), letter, legal, a3, a5, or a size such as 200x250mm or 8x10in",
        landscape: bool = "Turn the paper sideways",
        margin: Length = "The blank border, such as 12mm (the default) or 0.5in",
        per_page: PerPage = "Puzzles on a page (default 1)",
        keys_per_page: PerPage = "Answer keys on a page (default 1)",
        keys: Keys = "Where the answer keys go (default end)",
        key_style: KeyStyle = "Dead ends shaded and the route (the default), the route alone, or a partial help",
        style: Style = "Plain walls (the default), rounded walls, or outlined curving paths",
        theme: Theme = "Pictures for the start and the finish, with their story",
        title: Text = "The heading of each sheet",
        instructions: Text = "The line under the heading",
        language: Language = "The language of the fixed words (default en)",
        colour: bool = "Print in colour",
        large_print: bool = "Text of 18 pt or more, and heavy walls",
        cover: bool = "Add a cover page",
        duplex: bool = "Add blank pages for printing on both sides",
        booklet: bool = "Order the pages, two to a side, for folding",
        link: Link = "A mazepress server's address; adds a QR code that opens the maze there to play",
    }
    Output {
        format: Format = "The kind of file (default pdf, or the file's ending)",
        page: Whole<1, 1_000_000> = "The page that an svg or a png holds (default 1)",
        dpi: Whole<36, 1200> = "The resolution of a png (default 300)",
        zip_format: ZipFormat = "The kind of file in a zip (default pdf)",
    }
}

/// The place of a key among `known`, or an error that offers the nearest.
pub(super) fn known_key(key: &str, known: &[&str]) -> Result<usize> {
    let name = keyword::normalise(key).replace('-', "_");
    known.iter().position(|known| *known == name).ok_or_else(|| {
        let hint = match name.as_str() {
            "roster" | "mask_file" | "font" => "Only a job file can name a file, at its top level. Here, give the contents as pupils or mask.".into(),
            "width" | "height" | "rows" | "columns" => "Did you mean size, such as 20x30?".into(),
            "level" | "difficulty" if known.contains(&"preset") => "Did you mean preset?".into(),
            _ => format!("Did you mean {}?", keyword::nearest(&name, known)),
        };
        Error::request("unknown_option", "there is no such option here", hint).at(excerpt(key))
    })
}

/// Calls `read` with each entry of a table and its key's place in `known`.
pub(super) fn each_entry(
    table: &Value,
    known: &[&str],
    mut read: impl FnMut(usize, &Value) -> Result<()>,
) -> Result<()> {
    let entries = table.as_object().ok_or_else(|| {
        Error::invalid(
            "this is not a table of options",
            format!("Give names and values, such as {{\"{}\": ...}}.", known[0]),
        )
    })?;
    let mut seen = vec![false; known.len()];
    for (key, value) in entries {
        let index = known_key(key, known)?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(given_twice(known[index]));
        }
        read(index, value).map_err(|error| error.at(known[index]))?;
    }
    Ok(())
}

pub(crate) fn given_twice(name: &str) -> Error {
    Error::conflict("this is given twice", "Keep one of them.").at(excerpt(name))
}

impl Options {
    /// Gives the option's proper name.
    pub(crate) fn set(&mut self, key: &str, value: &Value) -> Result<&'static str> {
        let names: Vec<&str> = OPTIONS.iter().map(|info| info.name).collect();
        let name = names[known_key(key, &names)?];
        self.store(name, value).map(|()| name).map_err(|error| error.at(name))
    }

    pub(crate) fn from_table(table: &Value, allowed: fn(&OptionInfo) -> bool) -> Result<Self> {
        let names: Vec<&str> = OPTIONS.iter().filter(|info| allowed(info)).map(|info| info.name).collect();
        let mut options = Self::default();
        each_entry(table, &names, |index, value| options.store(names[index], value)).map(|()| options)
    }
}

fn list<T>(
    value: &Value,
    most: usize,
    example: &str,
    read: impl Fn(&Value) -> Result<T>,
) -> Result<Arc<[T]>> {
    let items = value.as_array().ok_or_else(|| {
        Error::invalid(
            "this takes a list",
            format!("In a job file or a JSON body, write it like [{example}]."),
        )
    })?;
    if items.len() > most {
        return Err(Error::over_limit(
            format!("{} entries are over the limit of {most}", items.len()),
            "Split it into several jobs.",
        ));
    }
    items
        .iter()
        .enumerate()
        .map(|(index, item)| read(item).map_err(|error| error.at(format!("[{index}]"))))
        .collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) preset: Option<Arc<Preset>>,
}

impl Pupil {
    pub(crate) fn read(value: &Value) -> Result<Self> {
        let (mut name, mut preset) = (None, None);
        if value.is_string() {
            name = optional(value)?;
        } else {
            each_entry(value, &["name", "preset"], |index, value| {
                if index == 0 {
                    optional(value).map(|read| name = read)
                } else {
                    optional(value).map(|read| preset = read)
                }
            })?;
        }
        match name {
            Some(Text(name)) if !name.is_empty() => Ok(Self { name, preset }),
            _ => Err(Error::invalid("a pupil has no name", "Give each pupil a name.").at("name")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupils(pub(crate) Arc<[Pupil]>);

impl OptionValue for Pupils {
    const TAKES: Takes = Takes::Pupils;

    fn read(value: &Value) -> Result<Self> {
        list(value, MOST_SHEETS as usize, r#"{"name": "Ada", "preset": "easy"}"#, Pupil::read).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parts(pub(crate) Arc<[Options]>);

impl OptionValue for Parts {
    const TAKES: Takes = Takes::Parts;

    fn read(value: &Value) -> Result<Self> {
        list(value, MOST_PARTS, r#"{"preset": "easy", "count": 5}"#, |part| {
            Options::from_table(part, OptionInfo::belongs_in_part)
        })
        .map(Self)
    }
}
