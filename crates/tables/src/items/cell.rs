//! Makes a cell's text fit to print, or says why it is not.

use mazepress_base::error::Result;

use super::markup;
use crate::messages::ItemError;
use crate::roster::file::{FAILED_FORMULA, UNPRINTABLE_DATE};
use crate::roster::table::Row;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
/// These are "not available" in several languages, and two other errors that end with no mark.
const BARE_ERRORS: [&str; 7] = ["#N/A", "#N/D", "#NV", "#N/B", "#Н/Д", "#GETTING_DATA", "#ERROR"];

/// Whether it is like "#DIV/0!", "#¿NOMBRE?" or "Err:502", as a sheet that was saved as text has them.
fn is_a_formulas_error(cell: &str) -> bool {
    let is_shouted = cell.starts_with('#') && !cell.contains(|mark: char| mark.is_lowercase() || mark == ' ');
    (is_shouted && (cell.len() > 3 && cell.ends_with(['!', '?']) || cell.starts_with("####")))
        || BARE_ERRORS.contains(&cell)
        || cell.strip_prefix("Err:").is_some_and(|number| number.parse::<u16>().is_ok())
}

/// Whether it is like "02-Jan", which is how a sheet that was saved as text has 1/2.
fn is_a_fraction_gone_wrong(cell: &str) -> bool {
    let is_dated = |month: &str, day: &str| {
        MONTHS.split(' ').any(|listed| listed.eq_ignore_ascii_case(month)) && day.parse::<u8>().is_ok()
    };
    cell.split_once('-').is_some_and(|(one, other)| is_dated(one, other) || is_dated(other, one))
}

/// Gives `None` for a text that cannot be printed without its picture or its typesetting.
pub(super) fn text(row: &Row, column: usize) -> Result<Option<String>> {
    let cell = row.cell(column);
    if cell.starts_with(UNPRINTABLE_DATE) || is_a_fraction_gone_wrong(cell) {
        let shown = cell.trim_start_matches(UNPRINTABLE_DATE);
        return Err(ItemError::DateForAFraction { column: column + 1, shown: shown.into() }.into());
    }
    if cell.starts_with(FAILED_FORMULA) || is_a_formulas_error(cell) {
        return Err(ItemError::FailedFormula {
            column: column + 1,
            error: cell.trim_start_matches(FAILED_FORMULA).into(),
        }
        .into());
    }
    Ok(markup::plain(cell))
}

/// Parts a cell of several answers. A comma parts them only if the right answer has none, and never inside a number.
pub(super) fn several<'a>(cell: &'a str, answer: &str) -> Vec<&'a str> {
    let listed = cell
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .filter(|inner| inner.starts_with(['\'', '"']));
    let is_one_number =
        || cell.split(',').skip(1).all(|group| group.len() == 3 && group.parse::<u16>().is_ok());
    let parts_them =
        |mark: &&str| cell.contains(mark) && !answer.contains(mark) && !(*mark == "," && is_one_number());
    let mark = [";", "|", "\n", ", ", ","].into_iter().find(parts_them).unwrap_or("\0");
    let pieces = listed.unwrap_or(cell).split(mark).map(str::trim);
    pieces.map(|piece| if listed.is_some() { piece.trim_matches(['\'', '"']) } else { piece }).collect()
}
