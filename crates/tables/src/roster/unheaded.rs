//! Chooses the columns of the name in a list with no header, where only the values can say what goes together.

use mazepress_base::error::Result;

use super::cell::{Look, look};
use super::columns::{Column, named, question};
use super::headed::Choice;
use super::level::is_level;
use super::name::{Naming, shares_a_word};
use super::name_words::{is_suffix, own_words};
use super::table::Parting;
use super::vocabulary::{Term, is_just, tokens};
use crate::messages::{RosterPhrase, RosterWarning};

/// With fewer rows than this, a repeated word is as likely to be a family's name as a category.
const FEW_ROWS: usize = 6;

pub(super) fn choose(columns: &[Column<'_>], level: Option<usize>, parting: Parting) -> Result<Choice> {
    let others: Vec<&Column<'_>> =
        columns.iter().filter(|column| Some(column.index) != level && column.filled() > 0).collect();
    if begins_oddly(columns, parting) {
        return Err(question(RosterPhrase::MayHaveAHeader, columns));
    }
    let names = candidates(&others, parting);
    let mut choice = match names[..] {
        [] => match others[..] {
            [only] | [only, _]
                if only.bears_out_heading()
                    && others.iter().filter(|other| other.bears_out_heading()).count() == 1 =>
            {
                whole(only).into()
            }
            _ => return Err(question(RosterPhrase::NoColumnOfNames, columns)),
        },
        [only] => {
            // "Marsh, Ada" with a note in place of one given name must not become a list of family names.
            let is_spoilt = |other: &&&Column<'_>| {
                other.index == only.index + 1
                    && other.has_notes()
                    && other.looking(&[Look::Name]) * 2 > other.filled()
            };
            if !only.holds_whole_names() && others.iter().any(|other| is_spoilt(&other)) {
                return Err(question(RosterPhrase::NamesAmongNotes, columns));
            }
            whole(only).into()
        }
        [first, second, ref rest @ ..] => {
            let doubt = || question(RosterPhrase::SeveralUnheadedColumns, columns);
            of_several(first, second, rest, others.len(), parting).ok_or_else(doubt)?
        }
    };
    let used = choice.naming.columns();
    let unused: Vec<usize> =
        others.iter().map(|column| column.index).filter(|index| !used.contains(index)).collect();
    if !unused.is_empty() {
        let were = if unused.len() == 1 { "was" } else { "were" };
        choice.doubts.push(RosterWarning::ColumnsUnused { columns: named(&unused, ", "), were: were.into() });
    }
    Ok(choice)
}

/// Whether the first full row is so unlike the others that it could be a header in an unknown language.
fn begins_oddly(columns: &[Column<'_>], parting: Parting) -> bool {
    let is_full = |row: &usize| columns.iter().filter(|column| !column.cells[*row].is_empty()).count() > 1;
    let Some(top) = (0..columns[0].cells.len()).find(is_full) else { return false };
    let describes = |cell: &str| is_just(cell, Term::Category) || look(cell) == Look::Note;
    let is_a_pupils = |cell: &str| {
        let is_whole_name = own_words(cell) > 1
            && cell.split(' ').next_back().is_some_and(|last| !last.starts_with(char::is_lowercase));
        is_whole_name || describes(cell) || is_level(cell) || matches!(look(cell), Look::Data | Look::Initial)
    };
    let differs = |column: &Column<'_>| {
        let below: Vec<&str> =
            column.cells[top + 1..].iter().copied().filter(|cell| !cell.is_empty()).collect();
        let are_whole = parting != Parting::CommaAndSpace && below.iter().all(|cell| own_words(cell) > 1);
        let says_name = tokens(column.cells[top]).iter().any(|token| token.is(&[Term::Name]));
        below.len() > 1 && (says_name || are_whole || below.iter().all(|cell| describes(cell)))
    };
    let heads = || columns.iter().filter(|column| !column.cells[top].is_empty());
    !heads().any(|column| is_a_pupils(column.cells[top])) && heads().any(differs)
}

fn whole(column: &Column<'_>) -> Naming {
    Naming::whole(column.index)
}

/// Lists the columns that could be names or parts of them, less those of logins and of categories.
fn candidates<'a>(columns: &[&'a Column<'a>], parting: Parting) -> Vec<&'a Column<'a>> {
    let mut names: Vec<&Column<'_>> = columns.iter().copied().filter(|column| column.holds_names()).collect();
    if names.iter().any(|column| !column.is_in_small_letters()) {
        names.retain(|column| !column.is_in_small_letters());
    }
    let has_whole_names = names.iter().any(|column| column.holds_whole_names() && !column.has_few_values());
    let is_categories = |column: &Column<'_>| {
        let is_family_name = parting == Parting::CommaAndSpace && column.index == columns[0].index;
        column.has_few_values()
            && !is_family_name
            && !column.holds_suffixes()
            && (has_whole_names || column.filled() >= FEW_ROWS)
    };
    if names.iter().any(|column| !is_categories(column)) {
        names.retain(|column| !is_categories(column));
    }
    names
}

/// Gives `None` where it is not safe to guess. `width` counts the columns, but for that of the levels.
fn of_several(
    first: &Column<'_>,
    second: &Column<'_>,
    rest: &[&Column<'_>],
    width: usize,
    parting: Parting,
) -> Option<Choice> {
    let is_written_out = parting == Parting::CommaAndSpace;
    // A guardian shares a word with their child, and two halves of one name do not.
    if first.mostly_with(second, shares_a_word) {
        return None;
    }
    if first.holds_whole_names() && !is_written_out {
        // Among double family names there are single ones too, and beside them the given names all differ.
        let has_single_names = first
            .cells
            .iter()
            .zip(&second.cells)
            .any(|(first, second)| !second.is_empty() && own_words(first) == 1);
        // A long column of different single names is more likely to be given names than houses.
        let may_be_given = has_single_names || second.filled() >= FEW_ROWS;
        if may_be_given && second.is_nearly_full() && !second.has_few_values() && !second.holds_suffixes() {
            return None;
        }
        let guess = RosterPhrase::TakenForWholeName { column: first.index + 1 };
        return (rest.is_empty() && !second.holds_whole_names() && !second.holds_suffixes())
            .then(|| Choice { guess: Some(guess), ..whole(first).into() })
            .or_else(|| {
                second.holds_suffixes().then(|| Naming::InOrder(vec![first.index, second.index]).into())
            });
    }

    let mut joined = vec![first.index, second.index];
    let carries_suffixes = |third: &&&Column<'_>| {
        third.index == second.index + 1
            && third
                .cells
                .iter()
                .zip(&second.cells)
                .all(|(third, second)| third.is_empty() || is_suffix(third) || is_suffix(second))
    };
    let suffixes = rest.first().filter(carries_suffixes);
    joined.extend(suffixes.map(|third| third.index));
    let is_no_rival = |other: &&Column<'_>| {
        other.holds_whole_names() || !other.is_nearly_full() || (other.has_repeats() && !first.has_repeats())
    };
    // Most rows have the second half, unless a few people in a typed list wrote "Smith, John".
    let has_both_halves = second.is_nearly_full()
        || (is_written_out
            && first
                .cells
                .iter()
                .zip(&second.cells)
                .all(|(first, second)| second.is_empty() || own_words(first) == 1));
    // Before a whole name, a house or a note shows itself by repeats and blanks.
    let is_whole_already = second.holds_whole_names()
        && !is_written_out
        && (first.has_repeats()
            || first.filled() < second.filled()
            || second.is_mostly(|cell| cell.contains(',')));
    let is_safe = second.index == first.index + 1
        && !is_whole_already
        && has_both_halves
        && rest[usize::from(suffixes.is_some())..].iter().all(is_no_rival)
        && (!first.holds_whole_names() || width == joined.len() || !second.is_nearly_full());
    let is_usual = is_written_out && (!first.holds_whole_names() || !second.is_nearly_full());
    let guess = (!is_usual).then(|| RosterPhrase::ReadAsOneName { columns: named(&joined, " and ") });
    let naming = if parting == Parting::Firm { Naming::InOrder(joined) } else { Naming::Cut(joined) };
    is_safe.then(|| Choice { guess, ..naming.into() })
}
