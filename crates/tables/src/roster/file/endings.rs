//! Finds a note that no bracket or dash sets apart, by how its cell differs from a name or from the rest of its column.
//! Each gets a dash, and is then left off like any other.

use std::collections::HashMap;

use crate::roster::aside::is_like_a_whole_name;
use crate::roster::name_words::{is_suffix, own_words};
use crate::roster::notes::parted;
use crate::roster::table::Table;
use crate::roster::vocabulary::{MOST_WORDS, Term, tokens};

/// A longer word in capitals is more likely a surname than a school's code for a child.
const LONGEST_CODE: usize = 3;

fn is_in_capitals(word: &str) -> bool {
    word.chars().filter(|letter| letter.is_uppercase()).count() > 1
        && !word.contains(|mark: char| mark.is_lowercase() || mark == '.')
        && !is_suffix(word)
}

/// Gives the bytes of the first thing that could begin a note. Commas and capitals count only where they are rare, since
/// many lists write "García López, Ana" or "Jean Pierre DUPONT".
fn first_break(cell: &str, [commas_are_rare, capitals_are_rare]: [bool; 2]) -> Option<[usize; 2]> {
    let is_sign = |word: &str| !word.contains(|mark: char| mark.is_alphanumeric() || "&+.".contains(mark));
    let mut start = 0;
    cell.split_inclusive([' ', '\t', '\n', ';', ',']).take(MOST_WORDS).find_map(|piece| {
        let (word, end) = (piece.trim_end_matches([' ', '\t', '\n', ';', ',', ':']), start + piece.len());
        let (first, mark) = (std::mem::replace(&mut start, end), &piece[word.len()..]);
        let is_a_code =
            word.len() <= LONGEST_CODE && is_in_capitals(word) && cell[..first].contains(char::is_lowercase);
        if !word.is_empty() && (is_sign(word) || (capitals_are_rare && is_a_code)) {
            Some([first, if is_sign(word) { end } else { first }])
        } else {
            let is_odd_comma = commas_are_rare && mark == "," && !is_suffix(&cell[end..]);
            (is_odd_comma || mark.contains(['\t', '\n', ';', ':'])).then_some([first + word.len(), end])
        }
        .filter(|&[name_end, _]| own_words(&cell[..name_end]) > 1)
    })
}

pub(super) fn set_notes_apart(table: &mut Table) {
    let mut counts: HashMap<usize, [usize; 3]> = HashMap::new();
    for (column, cell) in table.rows.iter().flat_map(|row| &row.cells) {
        let [all, commas, capitals] = counts.entry(*column).or_default();
        *all += 1;
        *commas += usize::from(cell.contains(','));
        *capitals += usize::from(cell.split(' ').any(is_in_capitals));
    }
    for (column, cell) in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        let [all, commas, capitals] = counts[column];
        let Some([name_end, note_start]) = first_break(cell, [commas * 3 <= all, capitals * 3 <= all]) else {
            continue;
        };
        let (name, note) = (cell[..name_end].trim_end(), cell[note_start..].trim());
        let is_a_heading =
            tokens(name).iter().any(|token| token.is(&[Term::Name, Term::Given, Term::Family, Term::Adult]));
        let is_a_title = tokens(note).iter().any(|token| token.is(&[Term::Title]));
        if is_like_a_whole_name(name)
            && parted(name).notes.is_empty()
            && !note.is_empty()
            && !is_a_heading
            && !is_a_title
        {
            *cell = format!("{name} - {note}");
        }
    }
}
