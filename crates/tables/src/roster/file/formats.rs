//! How a workbook shows its numbers, which matters where they are to be printed.

use std::collections::HashMap;

use mazepress_base::error::Result;
use ssfmt::ast::{DatePart, FormatPart};
use ssfmt::{FormatOptions, NumberFormat};

use super::UNPRINTABLE_DATE;
use super::package::{Package, XmlEvent, attribute};

/// Later styles and formats than these are not looked at, and Excel has no longer code.
const MOST_STYLES: usize = 10_000;
const MOST_CODES: usize = 300;
const LONGEST_CODE: usize = 255;
/// A spreadsheet shows no more digits than this, which hides the error of binary fractions.
const SHOWN_DIGITS: usize = 15;

/// The format of each style that a cell may name.
#[derive(Default)]
pub(super) struct Formats {
    ids: Vec<u32>,
    /// A format that is not here is General.
    codes: HashMap<u32, NumberFormat>,
    pub(super) options: FormatOptions,
}

/// Excel makes 1/2 a date with no year, or a date in figures. One with a year and its month's name was meant as a date.
pub(super) fn date_as_shown(shown: &str) -> String {
    let numbers = shown.split(|mark: char| !mark.is_numeric()).filter(|number| !number.is_empty()).count();
    if numbers > 1 && shown.contains(char::is_alphabetic) {
        shown.into()
    } else {
        format!("{UNPRINTABLE_DATE}{shown}")
    }
}

fn is_a_date(format: &NumberFormat) -> bool {
    use DatePart::{Hour, Hour2, Minute, Minute2, Second, Second2, SubSecond};
    format.sections().iter().flat_map(|section| &section.parts).any(|part| {
        matches!(part, FormatPart::DatePart(own) if !matches!(own, Hour | Hour2 | Minute | Minute2 | Second | Second2 | SubSecond(_)))
    })
}

/// ECMA-376 leaves these to the reader's country, so the file does not say their currency or the order of their dates.
fn local_code(id: u32) -> Option<&'static str> {
    match id {
        5 | 6 | 41 | 42 => Some("#,##0"),
        7 | 8 | 43 | 44 => Some("#,##0.00"),
        27..=36 | 50..=58 => Some("m/d"),
        _ => None,
    }
}

impl Formats {
    pub(super) fn read(package: &mut Package<'_>, path: &str) -> Result<Self> {
        let (mut formats, mut is_in_styles) = (Self::default(), false);
        let Some(place) = package.find(path) else { return Ok(formats) };
        package.read(place, |piece| {
            match piece {
                XmlEvent::Open(tag) if formats.ids.len() < MOST_STYLES => {
                    let id = || attribute(tag, "numFmtId").and_then(|id| id.parse().ok()).unwrap_or(0);
                    match tag.local_name().as_ref() {
                        "numFmt" => formats.learn(id(), attribute(tag, "formatCode").as_deref()),
                        "cellXfs" => is_in_styles = true,
                        "xf" if is_in_styles => {
                            formats.learn(id(), ssfmt::format_code_from_id(id()).or(local_code(id())));
                            formats.ids.push(id());
                        }
                        _ => {}
                    }
                }
                XmlEvent::Close(name) if name.local_name().as_ref() == "cellXfs" => is_in_styles = false,
                _ => {}
            }
            Ok(())
        })?;
        Ok(formats)
    }

    fn learn(&mut self, id: u32, code: Option<&str>) {
        // A colour before General changes nothing here, and a malformed one would make the parser panic.
        let is_general = |code: &str| {
            code.rsplit(']').next().is_some_and(|rest| rest.trim().eq_ignore_ascii_case("general"))
        };
        let is_own = |code: &&str| code.len() <= LONGEST_CODE && *code != "@" && !is_general(code);
        if self.codes.len() < MOST_CODES && !self.codes.contains_key(&id) {
            self.codes
                .extend(code.filter(is_own).and_then(|code| Some((id, NumberFormat::parse(code).ok()?))));
        }
    }

    pub(super) fn show(&self, style: usize, number: f64) -> String {
        let Some(format) = self.ids.get(style).and_then(|id| self.codes.get(id)) else {
            return format!("{number:.*e}", SHOWN_DIGITS - 1).parse().unwrap_or(number).to_string();
        };
        let shown = format.format(number, &self.options);
        if is_a_date(format) {
            date_as_shown(&shown)
        } else {
            shown.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    }
}
