//! A matrix of 0 and 1, bare or as a program would write it. 2 is the start, and 3 or 9 a goal.

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::statement::Place;

use super::{Rewritten, end_letter, longest_run};
use crate::messages::{MazeFileError, MazeFileWarning};

/// A border with no more gaps than this is a wall round the maze.
const MOST_GAPS: usize = 2;
/// This many other rows of numbers may give a matrix's size and its ends.
const MOST_OTHER_ROWS: usize = 2;

/// Gives a line's cells, or nothing if it is not a row of a matrix.
fn cells(line: &str) -> Vec<char> {
    meter::check_in();
    // An array of floats is printed as "[1. 0.]" or "[1.0, 0.0]".
    let line = if line.contains('[') { line.replace(".0", "").replace('.', "") } else { line.into() };
    let values = line
        .rsplit('=')
        .next()
        .unwrap_or(&line)
        .chars()
        .filter(|&mark| !mark.is_whitespace() && !"[](){},;'\"".contains(mark));
    let cell = |mark: char| match mark {
        '0' | '1' => Some(mark),
        '2' => Some('S'),
        '3' | '9' => Some('G'),
        _ => end_letter(mark),
    };
    values.map(cell).collect::<Option<_>>().unwrap_or_default()
}

/// Gives the digit of the walls, and whether that is a guess. It is 1, unless the matrix shows otherwise.
fn wall(rows: &[Vec<char>]) -> (char, bool) {
    let (top, bottom) = (&rows[0], &rows[rows.len() - 1]);
    let border: Vec<char> = rows[1..rows.len() - 1]
        .iter()
        .flat_map(|row| [row[0], row[row.len() - 1]])
        .chain(top.iter().chain(bottom).copied())
        .collect();
    let encloses = |digit: char| {
        let (all, matching) = rows
            .iter()
            .flatten()
            .fold((0, 0), |(all, same), &cell| (all + 1, same + usize::from(cell == digit)));
        border.iter().filter(|&&cell| cell != digit).count() <= MOST_GAPS
            && matching * 2 > all
            && top[0] == digit
    };
    // An open field with a few obstacles has a border of floor too, but its other digit is not all of a piece.
    let has_corridors = |floor: char| {
        rows.iter().flat_map(|row| row.windows(3)).any(|run| run.iter().all(|&cell| cell == floor))
    };
    let is_sparse = rows[1..rows.len() - 1]
        .iter()
        .flat_map(|row| &row[1..row.len() - 1])
        .filter(|&&cell| cell == '1')
        .count()
        * 2
        < (rows.len() - 2) * (top.len() - 2);
    match (encloses('1'), encloses('0') && has_corridors('1') && !is_sparse) {
        (true, _) => ('1', false),
        (_, true) => ('0', true),
        // With no border, a maze runs between two corners, so those are floor.
        _ => (
            if top[0] == '1' && bottom[bottom.len() - 1] == '1' && !has_walls_at_top_and_bottom(rows) {
                '0'
            } else {
                '1'
            },
            true,
        ),
    }
}

/// Whether the top and the bottom are both nearly all 1.
fn has_walls_at_top_and_bottom(rows: &[Vec<char>]) -> bool {
    [&rows[0], &rows[rows.len() - 1]]
        .iter()
        .all(|row| row.iter().filter(|&&cell| cell != '1').count() * 4 <= row.len())
}

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    // A whole matrix may be on one line, as JSON has it.
    let rows: Vec<Vec<char>> =
        lines.iter().flat_map(|line| line.trim_end_matches([']', ',', ' ']).split(']')).map(cells).collect();
    let place = longest_run(
        &rows,
        |row| row.len() > 1 && row.iter().any(char::is_ascii_digit),
        |a, b| a.len() == b.len(),
    )?;
    // A row beside the run that is nearly one of it shows that the run is only a piece of something else.
    let is_like_a_row = |line: &&str| {
        line.chars().filter(char::is_ascii_digit).count() * 2 > rows[place.start].len()
            && !line.contains(char::is_alphabetic)
    };
    if lines.iter().copied().filter(is_like_a_row).count() > place.len() + MOST_OTHER_ROWS {
        return Some(Err(Error::from(MazeFileError::NotAMatrix).within(Place::Line { line: 1, column: 1 })));
    }
    let (wall, is_guess) = wall(&rows[place.clone()]);
    let plain = |&cell: &char| {
        if cell == wall {
            '#'
        } else if cell.is_ascii_digit() {
            '.'
        } else {
            cell
        }
    };
    let maze = rows[place.clone()].iter().flat_map(|row| row.iter().map(plain).chain(['\n']));
    let doubt = is_guess.then(|| MazeFileWarning::WallGuessed { wall });
    Some(Ok(Rewritten { text: "\n".repeat(place.start).chars().chain(maze).collect(), doubt }))
}
