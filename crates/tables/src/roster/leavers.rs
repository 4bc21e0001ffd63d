//! Finds the rows of a register that need no sheet: pupils who have left, and a pupil's further rows.

use std::collections::{HashMap, HashSet};

use jiff::Span;
use jiff::civil::Date;

use super::columns::Column;
use super::name::Naming;
use super::rows::{LeftOut, Verdict};
use super::table::Row;
use super::vocabulary::{Term, is_just, key, tokens};

/// Whether a text says only that someone has left, and perhaps when.
pub(super) fn says_left(text: &str) -> bool {
    let tokens = tokens(text);
    let is_dated = tokens.iter().any(|token| token.is_number);
    let others = tokens.iter().filter(|token| {
        !token.is_number
            && !token.could_be(&[Term::Departed, Term::Filler, Term::Title, Term::Pupil, Term::Status])
    });
    tokens.iter().any(|token| token.could_be(&[Term::Departed])) && others.count() <= usize::from(is_dated)
}

fn is_no(cell: &str) -> bool {
    ["no", "n", "false", "0", "non", "nein", "nao"].contains(&key(cell).as_str())
}

/// Whether a date is after today, in each order that its figures could be in. A workbook counts its days from 1900.
fn is_to_come(cell: &str, today: Date) -> bool {
    let numbers: Vec<i32> =
        cell.split(|mark: char| !mark.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let date = |year: i32, month: i32, day: i32| {
        Date::new(
            (if year < 100 { year + 2000 } else { year }).try_into().ok()?,
            month.try_into().ok()?,
            day.try_into().ok()?,
        )
        .ok()
    };
    let dates = match numbers[..] {
        [days] => vec![
            date(1899, 12, 30).and_then(|first| first.checked_add(Span::new().try_days(days).ok()?).ok()),
        ],
        [year, month, day, ..] if year >= 1000 => vec![date(year, month, day)],
        [one, other, year, ..] => vec![date(year, one, other), date(year, other, one)],
        [day, year] if year >= 1000 => vec![date(year, 1, day)],
        _ => Vec::new(),
    };
    dates.into_iter().flatten().min().is_some_and(|date| date > today)
}

/// Gives the test of a column's cells, if it is one that says who has left.
fn test_of(column: &Column<'_>) -> Option<fn(&str, Date) -> bool> {
    let title = tokens(column.title);
    let says = |term: Term| title.iter().any(|token| token.could_be(&[term]));
    let says_only = |term: Term| {
        says(term)
            && title.iter().all(|token| {
                token.could_be(&[term, Term::Filler, Term::Pupil, Term::Status, Term::Summary, Term::Title])
            })
    };
    let is_active = |cell: &str| is_just(cell, Term::Active);
    let is_status =
        column.count(is_active) > 0 && column.is_mostly(|cell| is_active(cell) || says_left(cell));
    // Capitals name a programme that a child can leave and still be here, as in "EL status".
    let names_a_programme = column.title.contains(char::is_lowercase)
        && column.title.split(' ').any(|word| word.len() > 1 && word.chars().all(char::is_uppercase));
    if says(Term::Adult) || names_a_programme {
        None
    } else if says_only(Term::Active) {
        Some(|cell, _| is_no(cell) || says_left(cell))
    } else if says_only(Term::Departed) && column.count(|cell| !is_no(cell)) * 2 <= column.cells.len() {
        // Some systems give every pupil a leaving date, at the end of the year.
        Some(|cell, today| {
            cell.contains(char::is_alphanumeric)
                && !is_no(cell)
                && key(cell) != "na"
                && !is_to_come(cell, today)
        })
    } else if ["note", "notes", "comment", "comments", "remarks"].contains(&key(column.title).as_str()) {
        // By itself, "left" may be the hand that a child writes with.
        Some(|cell, _| says_left(cell) && key(cell) != "left")
    } else if says_only(Term::Status) && column.is_mostly(|cell| cell == "A") {
        Some(|cell, _| ["I", "W"].contains(&cell))
    } else {
        // "FSM status" may be inactive for a child who is here.
        (says_only(Term::Status)
            || (is_status
                && !title.iter().any(|token| token.could_be(&[Term::Note, Term::Other, Term::Status]))))
        .then_some(|cell, _| says_left(cell))
    }
}

/// Whether a mark stands beside the name, as in "Ada Marsh (withdrawn)" or "Ada Marsh dropped".
fn is_marked(row: &Row, name: &str, naming: &Naming) -> bool {
    let ends_in_mark = |column: &usize| {
        row.cell(*column).rsplit_once(' ').is_some_and(|(_, last)| {
            says_left(last)
                && (!name.ends_with(last)
                    || !last.contains(char::is_lowercase) && name.contains(char::is_lowercase))
        })
    };
    let notes = naming.notes(row);
    notes.iter().any(|note| says_left(note))
        || (notes.is_empty() && naming.columns().iter().any(ends_in_mark))
}

pub(super) fn leave_out_leavers(
    verdicts: &mut [Verdict],
    rows: &[Row],
    columns: &[Column<'_>],
    naming: &Naming,
    today: Date,
) {
    let tests: Vec<_> = columns.iter().filter_map(|column| Some((column.index, test_of(column)?))).collect();
    let mut is_among_leavers = false;
    for (row, verdict) in rows.iter().zip(verdicts) {
        // A line of its own, such as "Withdrawn", heads those who have. Any other subheading ends them.
        if row.is_lone() && (says_left(row.first()) || !matches!(verdict, Verdict::Pupil(_))) {
            is_among_leavers = says_left(row.first()) && !row.first().starts_with(['-', '(']);
            if says_left(row.first()) && matches!(verdict, Verdict::Pupil(_)) {
                *verdict = Verdict::LeftOut(LeftOut::NotAName);
            }
        } else if let Verdict::Pupil(name) = verdict
            && (is_among_leavers
                || tests.iter().any(|(column, has_left)| has_left(row.cell(*column), today))
                || is_marked(row, name, naming))
        {
            *verdict = Verdict::LeftOut(LeftOut::HasLeft);
        }
    }
}

/// A row is a pupil's second if it has their id, or if their name is one cell that is merged down to it.
pub(super) fn leave_out_repeats(
    verdicts: &mut [Verdict],
    rows: &[Row],
    columns: &[Column<'_>],
    naming: &Naming,
) {
    let has_one_name_to_an_id = |column: &usize| {
        let mut names = HashMap::new();
        rows.iter().zip(&*verdicts).all(|(row, verdict)| match (row.cell(*column), verdict) {
            ("", _) | (_, Verdict::Header | Verdict::LeftOut(_)) => true,
            (id, Verdict::Pupil(name)) => *names.entry(id).or_insert(name) == name,
        })
    };
    let is_headed_as_ids = |column: &&Column<'_>| {
        let title = tokens(column.title);
        title.iter().any(|token| token.could_be(&[Term::Id]))
            && !title.iter().any(|token| token.could_be(&[Term::Adult, Term::Title]))
    };
    let ids = columns.iter().filter(is_headed_as_ids).map(|column| column.index);
    let ids: Vec<usize> = ids.filter(has_one_name_to_an_id).collect();
    let (mut seen, mut last_name, name_columns) = (HashSet::new(), String::new(), naming.columns());
    for (row, verdict) in rows.iter().zip(verdicts) {
        let Verdict::Pupil(name) = verdict else { continue };
        let is_merged = *name == last_name && name_columns.iter().any(|column| row.merged.contains(column));
        last_name.clone_from(name);
        let own_ids = ids.iter().map(|&column| (column, row.cell(column))).filter(|id| !id.1.is_empty());
        if own_ids.filter(|&id| !seen.insert(id)).count() > 0 || is_merged {
            *verdict = Verdict::LeftOut(LeftOut::Repeat);
        }
    }
}
