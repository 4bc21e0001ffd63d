//! What a user can say about how a class list or a list of items is read.

use encoding_rs::Encoding;

use crate::decode::Clues;
use crate::error::{Error, Result, quoted};
use crate::locale::Language;

/// One of these options, by its name in a job file or a query.
#[cfg(feature = "cli")]
pub(crate) struct ReadingOption {
    pub(crate) name: &'static str,
    /// This is `BOOL`, `N`, or a word for the text that it takes.
    pub(crate) takes: &'static str,
    pub(crate) help: &'static str,
    pub(crate) is_for_roster: bool,
    pub(crate) is_for_items: bool,
}

#[cfg(feature = "cli")]
pub(crate) const READING_OPTIONS: [ReadingOption; 9] = {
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

/// What both kinds of list can be told about their file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FileOptions {
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) sheet: Option<String>,
    pub(crate) language: Option<Language>,
    /// The job has another list too, so the sheet or the encoding may have been meant for that one.
    pub(crate) is_shared: bool,
}

impl FileOptions {
    pub(super) fn set_encoding(&mut self, label: &str) -> Result<()> {
        self.encoding = Some(Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            let hint = "Give its WHATWG label, such as windows-1252, macintosh, shift_jis or utf-16le.";
            Error::invalid(format!("{} is not an encoding", quoted(label)), hint).at("encoding")
        })?);
        Ok(())
    }

    pub(super) fn clues(&self, bytes: &[u8]) -> Clues {
        let is_for_the_other = self.is_shared && !bytes.contains(&0) && str::from_utf8(bytes).is_ok();
        // The detector takes its hint as a country's domain. English is used in too many countries to be one.
        let domain = self.language.and_then(|language| match language {
            Language::English | Language::Hindi => None,
            Language::Arabic => Some("eg"),
            Language::Ukrainian => Some("ua"),
            Language::Chinese => Some("cn"),
            other => Some(crate::keyword::Keyword::name(other)),
        });
        Clues { encoding: self.encoding.filter(|_| !is_for_the_other), domain }
    }
}

/// Gives the one text of an option that may not be repeated, or `None` if it is empty.
#[cfg(feature = "cli")]
pub(super) fn one_text(name: &str, value: &serde_json::Value, is_set: bool) -> Result<Option<String>> {
    let mut texts = crate::spec::value::strings(value, &[]).map_err(|error| error.at(name))?;
    texts.retain(|text| !text.trim().is_empty());
    if texts.len() + usize::from(is_set) > 1 {
        return Err(crate::spec::given_twice(name));
    }
    Ok(texts.pop().map(|text| text.trim().into()))
}

#[cfg(feature = "cli")]
pub(super) fn row_number(name: &str, text: &str) -> Result<usize> {
    use crate::spec::value::{OptionValue, Whole};
    const LAST_ROW: u32 = 1 << 24;
    Whole::<0, LAST_ROW>::read(&text.into()).map(|Whole(row)| row as usize).map_err(|error| error.at(name))
}

#[cfg(feature = "cli")]
impl FileOptions {
    /// Sets `sheet`, `encoding` or `language`.
    pub(super) fn set(&mut self, name: &str, value: &serde_json::Value) -> Result<()> {
        let is_set = if name == "sheet" {
            self.sheet.is_some()
        } else {
            name == "encoding" && self.encoding.is_some()
        };
        let Some(text) = one_text(name, value, is_set)? else { return Ok(()) };
        match name {
            "sheet" => self.sheet = Some(text),
            "encoding" => self.set_encoding(&text)?,
            _ => self.language = Some(Language::from_name(&text).map_err(|error| error.at(name))?),
        }
        Ok(())
    }
}
