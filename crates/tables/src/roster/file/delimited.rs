//! A class list as plain lines, or as text with commas, semicolons or tabs.

use mazepress_base::error::Result;
use mazepress_base::text::COMMAS;

use super::split::{
    DELIMITERS, SAMPLE, blank_hint, check_quotes, has_spaced_commas, plain_cells, split, unquoted,
};
use super::{addresses, aligned, run_ons};
use crate::roster::cell::{Look, look};
use crate::roster::header::Evidence;
use crate::roster::level::is_level;
use crate::roster::name_words::is_suffix;
use crate::roster::notes::{closes, opens, parted};
use crate::roster::table::{Parting, Row, Table};
use crate::roster::tables;

/// A list that the teacher's page saved has the first two or more of these headings.
const SAVED_HEADINGS: &str = "\u{feff}Name,Level,Maze word,Skill,Sheet language,Name line,Class language,";

/// A spreadsheet that saves the list again leaves off the quotes round the first name.
pub(super) fn is_saved_list(bytes: &[u8]) -> bool {
    let mut ends = SAVED_HEADINGS.match_indices(',').skip(1).map(|(end, _)| end);
    ends.any(|end| {
        bytes.strip_prefix(&SAVED_HEADINGS.as_bytes()[..end]).is_some_and(|rest| rest.starts_with(b"\r\n\""))
    })
}

pub(super) fn read(mut text: String, is_saved_list: bool) -> Result<Table> {
    if is_saved_list {
        return Ok(Table { is_saved_list, ..split(&text, b',', plain_cells)? });
    }
    if let Some(table) = addresses::read(&text) {
        return Ok(Table { source: "addresses".into(), ..table? });
    }
    blank_hint(&mut text);
    // One such comma may only number a name or turn it round, but several on a line part names or columns.
    let has_list = |line: &str| line.matches(COMMAS).count() > 1;
    if !text.bytes().any(|byte| DELIMITERS.contains(&byte)) && text.lines().any(has_list) {
        text = text.replace(COMMAS, ",");
    }
    let delimiter = delimiter(&text);
    if let Some(table) = (delimiter == b',').then(|| aligned::read(&text)).flatten() {
        return table;
    }
    let mut table = split(&text, delimiter, typed_cells)?;
    check_quotes(&text, &table)?;
    if delimiter == b',' {
        table.parting = if has_spaced_commas(&text) { Parting::CommaAndSpace } else { Parting::Comma };
    }
    stand_upright(&mut table);
    run_ons::join_notes(&mut table, delimiter);
    Ok(table)
}

fn typed_cells(record: &csv::StringRecord, delimiter: u8) -> Vec<String> {
    run_ons::with_brackets_whole(record, delimiter).iter().map(|cell| unquoted(cell).into()).collect()
}

/// Whether a line has a delimiter only inside brackets, or in a note after a dash. Unless it is rare, it must look like
/// punctuation there.
fn is_only_in_notes(line: &str, delimiter: u8, is_rare: bool) -> bool {
    let mark = char::from(delimiter);
    let in_note = |note: &&str| {
        let is_bracketed = note.starts_with(opens) && note.ends_with(closes);
        if is_bracketed || is_rare {
            note.matches(mark).count()
        } else {
            note.matches(&format!("{mark} ")).count()
        }
    };
    parted(line).notes.iter().map(in_note).sum::<usize>() == line.matches(mark).count()
}

/// Takes the delimiter that gives the fullest header. Names hold commas, so failing that another wins if a fair
/// share of the rows has it.
fn delimiter(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let score = |&delimiter: &u8| {
        let holding = sample.lines().filter(|line| line.as_bytes().contains(&delimiter));
        let is_rare = holding.clone().count() * 2 <= sample.lines().filter(|line| !line.is_empty()).count();
        let parted = holding.filter(|line| !is_only_in_notes(line, delimiter, is_rare)).count();
        if parted == 0 {
            return (0, 0);
        }
        let rows = split(sample, delimiter, typed_cells).map_or(Vec::new(), |table| table.rows);
        let is_common = parted * 4 >= rows.len();
        let is_parted = |row: &Row| {
            !row.is_lone()
                && (delimiter != b',' || !row.cells.iter().any(|cell| cell.1.contains([';', '\t'])))
        };
        let header = tables::find(&rows)
            .filter(|header| header.evidence >= Evidence::KnownHeading && is_parted(&rows[header.index]));
        (
            header.map_or(0, |header| header.known),
            if delimiter == b',' { 1 } else { 2 * usize::from(is_common) },
        )
    };
    DELIMITERS.into_iter().max_by_key(score).unwrap_or(b',')
}

/// Gives a row to each name of a list that was typed on one line, as "Ann, Bo, Cy".
fn stand_upright(table: &mut Table) {
    if let [row] = &table.rows[..]
        && row.cells.len() > 2
        && tables::find(&table.rows).is_none()
        && row.cells.iter().all(|(_, cell)| {
            matches!(look(cell), Look::Name | Look::Numbered) && !is_level(cell) && !is_suffix(cell)
        })
    {
        // An "and" in a note parts nothing.
        let pieces = |text: &str| if parted(text).notes.is_empty() { usize::MAX } else { 1 };
        let names = row.cells.iter().flat_map(|(_, cell)| cell.splitn(pieces(cell), " and "));
        let names = names.flat_map(|name| name.splitn(pieces(name), " & "));
        let alone = |name: &str| Row {
            cells: vec![(0, name.trim_start_matches("and ").into())],
            merged: Vec::new(),
            ..*row
        };
        table.rows = names.map(alone).collect();
    }
}
