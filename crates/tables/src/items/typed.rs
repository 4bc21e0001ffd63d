//! Makes a table of lines such as "le chat - the cat", which have a mark between a question and its answer.

use std::collections::HashSet;

use mazepress_base::error::Result;

use super::marks::singled_out;
use crate::roster::table::{MOST_COLUMNS, Table};

const ASKING: &str = "? ";
const MARKS: [&str; 8] = [ASKING, " = ", " → ", " -> ", " — ", " – ", " - ", ": "];

fn is_a_number(text: &str) -> bool {
    text.trim_start_matches(['-', '−']).starts_with(char::is_numeric)
        && text.chars().skip(1).all(|mark| mark.is_numeric() || ".,/".contains(mark))
}

/// Parts "42, 48" or "42,48,36", but neither "1,000,000" nor "1,5".
fn listed(text: &str) -> Vec<&str> {
    let is_one_number =
        text.matches(',').count() < 2 || text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let comma = if text.contains(", ") || (is_one_number && is_a_number(text.trim())) { ", " } else { "," };
    text.split(comma).map(str::trim).take(MOST_COLUMNS - 1).collect()
}

/// Whether a mark ends the question before any comma does, as in "250 x 4 = 1,000" or "big - large, huge".
pub(super) fn has_marks_before_commas(sample: &str) -> bool {
    let is_a_sum = |(sum, totals): (&str, &str)| {
        let terms = || sum.split(' ');
        let totals = listed(totals);
        (totals.iter().copied().all(is_a_number) || singled_out(&totals).is_some())
            && terms().step_by(2).all(is_a_number)
            && terms().count() % 2 == 1
    };
    // What stands before the mark in many lines is only a prompt, as in "Work out: 3 + 4, 7".
    let mut terms = HashSet::new();
    let mut is_a_new_term = |mark: &str, (term, rest): (&str, &str)| {
        let is_words = |text: &str| !text.contains(|mark: char| mark.is_numeric() || "?\"".contains(mark));
        let answers = listed(rest);
        let are_choices = singled_out(&answers).is_some()
            || (answers.len() > 2 && answers.iter().copied().all(is_a_number));
        let is_answered = match mark {
            ASKING => {
                !answers[0].is_empty()
                    && !answers[0].starts_with('(')
                    && !answers[0].contains(" or ")
                    && !rest.contains(['?', '"'])
            }
            _ => is_words(term) && (is_words(rest) || are_choices),
        };
        is_answered && !term.contains(',') && terms.insert(term.to_owned())
    };
    let lines: Vec<&str> = sample.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let parted = lines.iter().filter(|line| {
        let parts = MARKS.into_iter().find_map(|mark| Some((mark, line.split_once(mark)?)));
        line.split_once(" = ").is_some_and(is_a_sum)
            || parts.is_some_and(|(mark, parts)| is_a_new_term(mark, parts))
    });
    parted.count() * 10 >= lines.len() * 8
}

/// Gives a line's question and its answers. `has_lists` says that most lines have commas.
fn cells<'a>(line: &'a str, usual: &str, has_lists: bool) -> Vec<&'a str> {
    let mut marks = std::iter::once(usual).chain(MARKS.into_iter().filter(|mark| is_like(mark, usual)));
    let Some((mark, (question, rest))) = marks.find_map(|mark| Some((mark, line.rsplit_once(mark)?))) else {
        return vec![line];
    };
    let (question, rest) = match mark {
        ASKING => {
            let after_dash = rest.strip_prefix(['-', '–', '—']).and_then(|rest| rest.strip_prefix(' '));
            (&line[..=question.len()], after_dash.unwrap_or(rest))
        }
        _ => (question, rest),
    };
    // After a word, "large, huge" is one meaning.
    let answers = listed(rest);
    let are_choices = singled_out(&answers).is_some()
        || (has_lists && (mark == ASKING || answers.iter().copied().all(is_a_number)));
    [vec![question], if are_choices { answers } else { vec![rest] }].concat()
}

/// A word processor changes some of the dashes that are typed, so one list may have all three.
fn is_like(mark: &str, other: &str) -> bool {
    [mark, other].iter().all(|mark| ["-", "–", "—"].contains(&mark.trim()))
}

pub(super) fn read(text: &str, has_lists: bool) -> Result<Table> {
    let count = |mark: &&str| text.lines().take(MOST_COLUMNS).filter(|line| line.contains(mark)).count();
    let (usual, mut table) =
        (MARKS.into_iter().rev().max_by_key(count).unwrap_or_default(), Table::default());
    for (number, line) in (1..).zip(text.lines()) {
        for (column, cell) in cells(line, usual, has_lists).into_iter().enumerate() {
            table.add(number, column, cell)?;
        }
    }
    Ok(table)
}
