//! The options that say how a list is read, by their names.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_tables::FileDirections;

use crate::locale::Language;
use crate::spec::given_twice;
use crate::spec::value::{OptionValue, Whole, strings};

/// One of these options, by its name in a job file or a query.
pub struct ReadingOption {
    pub name: &'static str,
    /// This is `BOOL`, `N`, or a word for the text that it takes.
    pub takes: &'static str,
    pub help: &'static str,
    pub is_for_roster: bool,
    pub is_for_items: bool,
}

pub const READING_OPTIONS: [ReadingOption; 9] = {
    const fn option(
        name: &'static str,
        takes: &'static str,
        lists: [bool; 2],
        help: &'static str,
    ) -> ReadingOption {
        ReadingOption { name, takes, help, is_for_roster: lists[0], is_for_items: lists[1] }
    }
    let [roster, items, both] = [[true, false], [false, true], [true; 2]];
    [
        option(
            "name_column",
            "COLUMN",
            roster,
            "The class list's column of names, by its heading or number; repeat it to join several, in order",
        ),
        option(
            "level_column",
            "COLUMN",
            roster,
            "The class list's column of levels, by its heading or number, or none",
        ),
        option(
            "header_row",
            "N",
            both,
            "The row that has the headings, or 0 for none: of the class list if there is one, or else of the items",
        ),
        option(
            "keep_row",
            "N",
            roster,
            "A row of the class list to take as a pupil, though it seems not to be one; may be repeated",
        ),
        option(
            "keep_notes",
            "BOOL",
            roster,
            "Print what stands in brackets or after a dash in the class list, as a part of each name",
        ),
        option(
            "question_column",
            "COLUMN",
            items,
            "The items' column of questions, by its heading or number; none makes the first two columns right and wrong texts",
        ),
        option("answer_column", "COLUMN", items, "The items' column of answers, by its heading or number"),
        option("sheet", "NAME", both, "The sheet of a workbook to read, in place of the one that was open"),
        option(
            "encoding",
            "LABEL",
            both,
            "The encoding of a list that is not UTF-8, such as windows-1250 or macintosh",
        ),
    ]
};

/// Gives the one text of an option that may not be repeated, or `None` if it is empty.
pub(super) fn one_text(name: &str, value: &serde_json::Value, is_set: bool) -> Result<Option<String>> {
    let mut texts = strings(value, &[]).map_err(|error| error.at(name))?;
    texts.retain(|text| !text.trim().is_empty());
    if texts.len() + usize::from(is_set) > 1 {
        return Err(given_twice(name));
    }
    Ok(texts.pop().map(|text| text.trim().into()))
}

pub(super) fn row_number(name: &str, text: &str) -> Result<usize> {
    const LAST_ROW: u32 = 1 << 24;
    Whole::<0, LAST_ROW>::read(&text.into()).map(|Whole(row)| row as usize).map_err(|error| error.at(name))
}

/// Sets `sheet`, `encoding` or `language`.
pub(super) fn set_of_file(file: &mut FileDirections, name: &str, value: &serde_json::Value) -> Result<()> {
    let is_set =
        if name == "sheet" { file.sheet.is_some() } else { name == "encoding" && file.encoding.is_some() };
    let Some(text) = one_text(name, value, is_set)? else { return Ok(()) };
    match name {
        "sheet" => file.sheet = Some(text),
        "encoding" => file.set_encoding(&text)?,
        _ => file.language = Some(Language::from_name(&text).map_err(|error| error.at(name))?.name()),
    }
    Ok(())
}
