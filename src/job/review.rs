//! Options that conflict are an error, and those that can have no effect get a warning.

use super::context::Context;
use crate::error::{Error, Result};
use crate::keyword::Keyword;
use crate::shape::Outline;
use crate::sheet::KeyStyle;
use crate::sheet::words::Language;
use crate::spec::value::PerPage;
use crate::spec::{Format, Keys, Options, Parts, Topic, ZipFormat};

const KINDS: [&str; 5] = ["parts", "codes", "daily", "lesson", "tile_puzzle"];

fn at_most_one(options: &Options, names: &[&str]) -> Result<()> {
    let is_neutral = |name: &str| name == "outline" && options.outline == Some(Outline::Rectangle);
    let mut given =
        options.given().map(|info| info.name).filter(|name| names.contains(name) && !is_neutral(name));
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(Error::conflict(format!("{first} and {second} cannot go together"), "Keep one of them.")
                .at(second))
        }
        _ => Ok(()),
    }
}

pub(super) fn refuse_conflicts(options: &Options) -> Result<()> {
    at_most_one(options, &KINDS)?;
    if options.codes.is_none() {
        at_most_one(options, &["outline", "mask", "word"])?;
    }
    for (index, part) in options.parts.iter().flat_map(|Parts(parts)| parts.iter().enumerate()) {
        at_most_one(part, &["outline", "mask", "word"])
            .map_err(|error| error.at(format!("parts[{index}]")))?;
    }
    if options.booklet == Some(true) && options.landscape == Some(true) {
        return Err(Error::conflict(
            "a booklet's pages are upright, two to a sideways sheet",
            "Leave out landscape.",
        )
        .at("landscape"));
    }
    Ok(())
}

/// In a pupil's booklet, keys that come after come after the whole of it.
pub(super) fn keys_follow_each_page(options: &Options) -> bool {
    options.keys == Some(Keys::After) && !(options.booklet == Some(true) && options.pupils.is_some())
}

/// `from_file` is for a maze that was read, which no option can change.
pub(super) fn warn_of_idle_options(context: &Context, options: &Options, from_file: bool) {
    let format = options.format.unwrap_or(Format::Pdf);
    let kind =
        KINDS.into_iter().find(|kind| options.given().any(|info| info.name == *kind)).unwrap_or_default();
    let makes_png =
        format == Format::Png || (format == Format::Zip && options.zip_format == Some(ZipFormat::Png));
    let cards = |cards: Option<PerPage>| cards.map_or(1, |PerPage(cards)| cards);
    let parts = || options.parts.iter().flat_map(|Parts(parts)| parts.iter());
    let switched_on = |name: &str| match name {
        "per_page" => options.per_page != Some(PerPage(1)),
        "keys_per_page" => options.keys_per_page != Some(PerPage(1)),
        "cover" => options.cover == Some(true),
        "duplex" => options.duplex == Some(true),
        "booklet" => options.booklet == Some(true),
        _ => true,
    };
    for info in options.given().filter(|info| switched_on(info.name)) {
        let shapes_maze = info.topic == Topic::Maze || info.name == "preset";
        let reason = match (info.name, kind) {
            (name, _)
                if from_file && (matches!(info.topic, Topic::Sheets | Topic::Maze) || name == "link") =>
            {
                "the maze comes from the file".into()
            }
            ("mask" | "word", "codes") => continue,
            ("count" | "same", "codes") => "each code gives one sheet".into(),
            ("seed", "codes" | "daily") => format!("{kind} alone decides the puzzle"),
            (_, "codes" | "daily" | "tile_puzzle") if shapes_maze => {
                format!("{kind} alone decides the puzzle")
            }
            ("per_page" | "keys_per_page" | "style" | "theme", "tile_puzzle") => {
                "a tile puzzle has its own layout".into()
            }
            ("key_style", "tile_puzzle" | "lesson") if options.key_style == Some(KeyStyle::Route) => {
                format!("a {kind} has its own kind of key")
            }
            ("key_style" | "keys_per_page", _) if options.keys == Some(Keys::None) => {
                "no keys are printed".into()
            }
            ("keys_per_page", _)
                if keys_follow_each_page(options)
                    && cards(options.keys_per_page) > cards(options.per_page) =>
            {
                "each page of puzzles is followed by its own keys".into()
            }
            ("preset", "parts") if options.pupils.is_none() && parts().all(|part| part.preset.is_some()) => {
                "each part has its own".into()
            }
            ("per_page" | "instructions" | "link", _) if options.keys == Some(Keys::Only) => {
                "only keys are printed".into()
            }
            ("per_page" | "keys_per_page" | "cover" | "duplex" | "booklet", _) if format == Format::Zip => {
                "a zip holds a file for each puzzle and each key".into()
            }
            ("page", _) if !format.holds_one_page() => {
                format!("only svg and png hold a single page, and this is {}", format.name())
            }
            ("dpi", _) if !makes_png => "only png has a resolution".into(),
            ("zip_format", _) if format != Format::Zip => format!("the format is {}", format.name()),
            _ => continue,
        };
        context.warn("no_effect", info.name, format!("{} has no effect: {reason}", info.name));
    }
    let has_levels =
        options.pupils.iter().flat_map(|pupils| pupils.0.iter()).any(|pupil| pupil.preset.is_some());
    if has_levels && matches!(kind, "codes" | "daily" | "tile_puzzle") {
        context.warn(
            "no_effect",
            "pupils",
            format!("the pupils' levels have no effect: {kind} alone decides the puzzle"),
        );
    }
    if (from_file || matches!(kind, "lesson" | "tile_puzzle"))
        && options.language.is_some_and(|language| language != Language::English)
    {
        context.warn(
            "english_only",
            "language",
            "lessons, methods' legends and the tile puzzle's rules are in English only",
        );
    }
}
