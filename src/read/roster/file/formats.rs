//! How an xlsx workbook shows its numbers, which matters where they are to be printed.

use std::collections::HashMap;

use super::UNKNOWN_FORMAT;
use super::package::{Package, Piece, attribute};
use crate::error::Result;

/// Later styles and formats than these are not looked at.
const MOST_STYLES: usize = 10_000;
/// A spreadsheet shows no more digits than this, which hides the error of binary fractions.
const SHOWN_DIGITS: usize = 15;

#[derive(Clone, Copy)]
pub(super) enum Format {
    General,
    Fixed {
        places: usize,
        is_percent: bool,
    },
    /// This is a date, a time, a fraction or money.
    Other,
}

impl Format {
    fn of_code(code: &str) -> Self {
        let digits = code.strip_suffix('%').unwrap_or(code);
        match digits {
            "General" | "GENERAL" | "@" => Self::General,
            _ if digits.ends_with('0')
                && !digits.starts_with("00")
                && digits.chars().all(|mark| "#,0.".contains(mark)) =>
            {
                Self::Fixed {
                    places: digits.split_once('.').map_or(0, |(_, places)| places.len().min(SHOWN_DIGITS)),
                    is_percent: digits != code,
                }
            }
            _ => Self::Other,
        }
    }

    /// These formats have numbers in ECMA-376, and no code in the file.
    fn built_in(id: &str) -> Self {
        let codes = [
            ("0", "General"),
            ("1", "0"),
            ("2", "0.00"),
            ("3", "0"),
            ("4", "0.00"),
            ("9", "0%"),
            ("10", "0.00%"),
            ("49", "@"),
        ];
        codes.into_iter().find(|code| code.0 == id).map_or(Self::Other, |code| Self::of_code(code.1))
    }

    pub(super) fn show(self, number: f64) -> String {
        let tidy = |number: f64| format!("{number:.*e}", SHOWN_DIGITS - 1).parse().unwrap_or(number);
        match self {
            Self::General => tidy(number).to_string(),
            Self::Fixed { places, is_percent } => {
                // A spreadsheet rounds a half away from zero, where formatting alone would round it to the even.
                let (unit, (times, sign)) =
                    (10f64.powi(places as i32), if is_percent { (100.0, "%") } else { (1.0, "") });
                format!("{:.places$}{sign}", tidy(number * times * unit).round() / unit)
            }
            Self::Other => format!("{UNKNOWN_FORMAT}{number}"),
        }
    }
}

/// Gives the format of each style that a cell may name.
pub(super) fn of_styles(package: &mut Package<'_>, path: &str) -> Result<Vec<Format>> {
    let (mut formats, mut codes, mut is_in_styles) = (Vec::new(), HashMap::new(), false);
    let Some(place) = package.find(path) else { return Ok(formats) };
    package.read(place, |piece| {
        match piece {
            Piece::Open(tag) if formats.len().max(codes.len()) < MOST_STYLES => {
                let id =
                    || attribute(tag, "numFmtId").filter(|id| id.len() < 10).unwrap_or_else(|| "0".into());
                match tag.local_name().as_ref() {
                    "numFmt" => {
                        _ = codes
                            .insert(id(), Format::of_code(&attribute(tag, "formatCode").unwrap_or_default()))
                    }
                    "cellXfs" => is_in_styles = true,
                    "xf" if is_in_styles => {
                        formats.push(codes.get(&id()).copied().unwrap_or_else(|| Format::built_in(&id())))
                    }
                    _ => {}
                }
            }
            Piece::Close(name) if name.local_name().as_ref() == "cellXfs" => is_in_styles = false,
            _ => {}
        }
        Ok(())
    })?;
    Ok(formats)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_shown_as_the_spreadsheet_shows_it_or_is_marked() {
        let shown =
            [("General", 0.1 + 0.2), ("0%", 0.125), ("#,##0.00", 1.5), ("d-mmm", 46_024.0), ("# ?/?", 0.5)];
        let shown = shown.map(|(code, number)| Format::of_code(code).show(number));
        assert_eq!(shown, ["0.3", "13%", "1.50", "\u{1}46024", "\u{1}0.5"]);
    }
}
