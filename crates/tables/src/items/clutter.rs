//! What stands among the items and is none: totals, repeated headings and the numbers of questions.

use crate::roster::table::Row;
use crate::roster::{is_a_total_or_footer, words};

pub(super) const TOTAL_WORDS: [&str; 9] =
    ["grand", "sub", "total", "totals", "subtotal", "score", "marks", "points", "questions"];

/// Gives a question such as "3. Capital of Peru?" without its number.
pub(super) fn without_number(question: &str) -> Option<&str> {
    let rest =
        question.trim_start_matches('Q').strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    rest.strip_prefix(['.', ')'])?.strip_prefix(' ')
}

/// Whether a row is the header again, or a rule or a fence that was pasted with the list.
pub(super) fn is_again(row: &Row, header: Option<&Row>) -> bool {
    header.is_some_and(|headings| {
        headings.cells.iter().all(|(column, title)| row.cell(*column).eq_ignore_ascii_case(title))
    }) || row.first().starts_with("```")
        || row.cells.iter().all(|cell| cell.1.len() > 2 && cell.1.chars().all(|mark| "-=_:".contains(mark)))
}

/// Whether a row among questions is a total, a footer, or the notes that a template has under its header.
pub(super) fn is_clutter(row: &Row, header: Option<&Row>) -> bool {
    let is_figures = |cell: &&str| cell.chars().filter(|letter| letter.is_alphabetic()).count() < 2;
    let texts: Vec<&str> =
        row.cells.iter().map(|cell| cell.1.as_str()).filter(|cell| !is_figures(cell)).collect();
    let is_a_total = matches!(texts[..], [only] if is_a_total_or_footer(only)
        && (row.is_lone() || words(only).iter().all(|word| TOTAL_WORDS.contains(&word.as_str()))));
    let notes = texts.iter().filter(|text| text.contains("(required") || text.contains("(optional"));
    is_a_total || notes.count() > 1 || is_again(row, header)
}
