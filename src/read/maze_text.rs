//! The two text formats of a maze.

use std::sync::Arc;

use super::MazeFile;
use crate::error::{Error, Result, quoted};
use crate::frozen::Maze;
use crate::frozen::grid::{EAST, End, Grid, GridKind, NONE, NORTH, SOUTH, Tiling, WEST};

const MOST_CELLS: usize = 1_000_000;
const FORMATS: &str =
    "A maze file is rows of # and spaces, or posts (o or +) joined by --- and |, with S and G.";

/// A line of the maze, less the indent that all share.
struct Row<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

impl Row<'_> {
    /// Rows are checked to be ASCII. Editors trim the spaces at their ends.
    fn at(&self, column: usize) -> u8 {
        self.text.as_bytes().get(column).map_or(b' ', u8::to_ascii_uppercase)
    }

    fn fault(&self, column: usize, what: impl AsRef<str>, hint: &str) -> Error {
        Error::bad_file(
            format!("line {}, column {}: {}", self.number, self.indent + column + 1, what.as_ref()),
            hint,
        )
    }

    fn unexpected(&self, column: usize, wanted: &str) -> Error {
        let found = self
            .text
            .chars()
            .nth(column)
            .map_or("the end of the line".into(), |found| quoted(&found.to_string()));
        self.fault(column, format!("expected {wanted}, but found {found}"), FORMATS)
    }
}

/// Whether a line is mostly `marks`, with at least two of `key`.
fn is_mostly(line: &str, marks: &str, key: &str) -> bool {
    let count = |set: &str| line.chars().filter(|&mark| set.contains(mark)).count();
    count(key) >= 2 && count(marks) * 10 >= line.chars().filter(|mark| !mark.is_whitespace()).count() * 7
}

pub(super) fn parse(text: &str) -> Result<MazeFile> {
    let text = text.replace('\u{a0}', " ");
    let lines = || text.lines().map(str::trim_end);
    let is_posts = |line: &str| is_mostly(line, "oO+-", "oO+");
    let is_blocks = |line: &str| {
        is_mostly(line, "#.SGEsge", "#")
            || (line.contains('#') && line.trim_matches(|mark| "#. SGE".contains(mark)).is_empty())
    };
    let mut first = lines()
        .position(|line| is_posts(line) || is_blocks(line))
        .ok_or_else(|| Error::bad_file("line 1, column 1: there is no maze in this file", FORMATS))?;
    let blocks = lines().nth(first).is_some_and(is_blocks);
    // A title may stand above the maze, and a note below it.
    let belongs = |line: &str| {
        if blocks { is_blocks(line) } else { is_posts(line) || line.trim_start().starts_with('|') }
    };
    let mut last =
        lines().enumerate().filter(|(_, line)| belongs(line)).last().map_or(first, |(index, _)| index);
    if blocks {
        // Rows of open floor at the top or the bottom have no # to be known by.
        let is_floor =
            |line: &&str| !line.is_empty() && line.trim_matches(|mark| ". SGE".contains(mark)).is_empty();
        last += lines().skip(last + 1).take_while(is_floor).count();
        first -= lines().take(first).fold(0, |run, line| if is_floor(&line) { run + 1 } else { 0 });
    }
    if last - first > 4 * MOST_CELLS {
        return Err(too_large());
    }
    let body = || lines().enumerate().take(last + 1).skip(first);
    let indent = body()
        .filter(|(_, line)| !line.is_empty())
        .map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    let mut rows: Vec<Row<'_>> = Vec::new();
    for ((index, line), untrimmed) in body().zip(text.lines().skip(first)) {
        let row = Row { number: index + 1, indent, text: line.get(indent..).unwrap_or_default() };
        if let Some(column) = row.text.find(|mark: char| !mark.is_ascii()) {
            return Err(row.unexpected(column, "a wall, a space or a letter"));
        }
        // A blank line is nothing, unless it is all that lies between two rows of posts.
        if !blocks
            && rows.len() % 2 == 1
            && is_posts(line)
            && rows.last().is_some_and(|last| last.number + 1 < row.number)
        {
            rows.push(Row { text: "", ..row });
        }
        let spaces = rows.first().and_then(|top| untrimmed.get(indent..indent + top.text.len()));
        if !line.is_empty() {
            rows.push(row);
        } else if let Some(text) = spaces.filter(|_| blocks) {
            rows.push(Row { text, ..row });
        }
    }
    let found = if blocks { read_blocks(&rows) } else { read_posts(&rows) }?;
    Ok(MazeFile { maze: found.with_ends(&rows[0])?, blocks })
}

fn too_large() -> Error {
    Error::over_limit("the maze is over the limit of 1,000,000 cells", "Use one of at most 1000x1000.")
}

/// A maze as far as its marks go.
struct Found {
    maze: Maze,
    start: Option<u32>,
    goals: Vec<u32>,
    gaps: Vec<End>,
}

impl Found {
    fn new(columns: usize, rows: usize) -> Result<Self> {
        if columns.saturating_mul(rows) > MOST_CELLS {
            return Err(too_large());
        }
        let grid = Grid::full(Tiling { kind: GridKind::Square, columns: columns as u32, rows: rows as u32 });
        Ok(Self { maze: Maze::walled(Arc::new(grid)), start: None, goals: Vec::new(), gaps: Vec::new() })
    }

    /// Notes the letter, if any, in a cell of floor.
    fn floor(&mut self, cell: u32, row: &Row<'_>, column: usize, wanted: &str) -> Result<()> {
        match row.at(column) {
            b' ' | b'.' => {}
            b'S' if self.start.replace(cell).is_some() => {
                return Err(row.fault(column, "this is a second S", "Keep one start."));
            }
            b'S' => {}
            b'G' | b'E' => self.goals.push(cell),
            _ => return Err(row.unexpected(column, wanted)),
        }
        if self.start == Some(cell) && self.goals.last() == Some(&cell) {
            return Err(row.fault(column, "S and G are in one cell", "Move one of them."));
        }
        Ok(())
    }

    fn open(&mut self, cell: u32, side: u8) {
        if self.maze.grid.across(cell, side) == NONE {
            self.gaps.push(End { cell, door: Some(side) });
        } else {
            self.maze.join(cell, side);
        }
    }

    /// Gaps in the border stand in for missing letters, the first in reading order for the start.
    fn with_ends(mut self, top: &Row<'_>) -> Result<Maze> {
        self.gaps.sort_by_key(|gap| gap.cell);
        let (maze, gaps) = (&self.maze, &self.gaps);
        let widens = |gap: &End| {
            [NORTH, WEST].iter().any(|&side| {
                maze.is_open(gap.cell, side)
                    && gaps
                        .binary_search_by_key(&maze.grid.across(gap.cell, side), |gap| gap.cell)
                        .is_ok_and(|index| gaps[index].door == gap.door)
            })
        };
        let lettered = |cell: u32| self.start == Some(cell) || self.goals.binary_search(&cell).is_ok();
        let mut spare: Vec<End> =
            gaps.iter().copied().filter(|gap| !lettered(gap.cell) && !widens(gap)).collect();
        spare.dedup_by_key(|gap| gap.cell);
        let missing: Vec<&str> = [(self.start.is_none(), "S"), (self.goals.is_empty(), "G")]
            .iter()
            .filter(|end| end.0)
            .map(|end| end.1)
            .collect();
        if !missing.is_empty() && spare.len() != missing.len() {
            let what = format!(
                "this maze has no {}, and {} gaps in its border to stand in",
                missing.join(" or "),
                spare.len()
            );
            return Err(top.fault(
                0,
                what,
                "Mark the start with S and the goal with G, or leave exactly two gaps.",
            ));
        }
        let at =
            |cell: u32| gaps.iter().copied().find(|gap| gap.cell == cell).unwrap_or(End { cell, door: None });
        let start = self.start.map_or_else(|| spare[0], at);
        let goal = self.goals.first().map_or_else(|| spare[spare.len() - 1], |&cell| at(cell));
        Ok(Maze { start, goal, more_goals: self.goals.into_iter().skip(1).collect(), ..self.maze })
    }
}

fn read_blocks(rows: &[Row<'_>]) -> Result<Found> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.text.len()).collect();
    widths.sort_unstable();
    let width = widths[widths.len() / 2].max(rows[0].text.len().min(rows[rows.len() - 1].text.len()));
    let mut found = Found::new(width, rows.len())?;
    let is_floor = |x: usize, y: usize| x < width && rows.get(y).is_some_and(|row| row.at(x) != b'#');
    for (y, row) in rows.iter().enumerate() {
        if row.text.len() > width {
            return Err(row.fault(
                width,
                format!("this row is longer than the others, which have {width} characters"),
                "Make every row the same length.",
            ));
        }
        for x in (0..width).filter(|&x| is_floor(x, y)) {
            let cell = (y * width + x) as u32;
            found.floor(cell, row, x, "#, a space, ., S or G")?;
            let ways = [
                (NORTH, y == 0),
                (WEST, x == 0),
                (EAST, x + 1 == width || is_floor(x + 1, y)),
                (SOUTH, y + 1 == rows.len() || is_floor(x, y + 1)),
            ];
            ways.into_iter().filter(|way| way.1).for_each(|(side, _)| found.open(cell, side));
        }
    }
    // With both letters given, no gap is needed, so a short row is more likely a mistake than a way out.
    let lettered = found.start.is_some() && !found.goals.is_empty();
    match rows.iter().find(|row| {
        lettered
            && row.text.len() < width
            && !matches!(row.at(row.text.len().wrapping_sub(1)), b'S' | b'G' | b'E')
    }) {
        Some(row) => Err(row.fault(
            row.text.len(),
            format!("this row is shorter than the others, which have {width} characters"),
            "End it with #, or with . for floor.",
        )),
        None => Ok(found),
    }
}

fn read_posts(rows: &[Row<'_>]) -> Result<Found> {
    let (last, columns) = (&rows[rows.len() - 1], rows[0].text.len().saturating_sub(1).div_ceil(4).max(1));
    let mut found = Found::new(columns, (rows.len() / 2).max(1))?;
    for (line, row) in rows.iter().enumerate() {
        for x in 0..=columns {
            let (left, cell_at) = (4 * x, |x: usize, y: usize| (y * columns + x) as u32);
            match (line % 2, row.at(left)) {
                (0, b'O' | b'+') | (1, b'|') => {}
                (0, _) => return Err(row.unexpected(left, "a post, o or +")),
                (_, b' ') if x == 0 => found.open(cell_at(0, line / 2), WEST),
                (_, b' ') => found.open(cell_at(x - 1, line / 2), EAST),
                _ => return Err(row.unexpected(left, "| or a space")),
            }
            if x == columns {
                break;
            }
            if line % 2 == 1 {
                (left + 1..left + 4).try_for_each(|column| {
                    found.floor(cell_at(x, line / 2), row, column, "a space, S or G")
                })?;
                continue;
            }
            let mark = if row.at(left + 1) == b' ' { b' ' } else { b'-' };
            if let Some(column) = (left + 1..left + 4).find(|&column| row.at(column) != mark) {
                return Err(row.unexpected(column, "--- or three spaces"));
            }
            match line {
                _ if mark == b'-' => {}
                0 => found.open(cell_at(x, 0), NORTH),
                _ => found.open(cell_at(x, line / 2 - 1), SOUTH),
            }
        }
        if row.text.len() > 4 * columns + 1 {
            return Err(row.fault(
                4 * columns + 1,
                "this row is longer than the first",
                "Make every row the same length.",
            ));
        }
    }
    if rows.len() < 3 || rows.len().is_multiple_of(2) {
        return Err(Row { number: last.number + 1, ..*last }.fault(
            0,
            "the maze ends without its last row of posts",
            "Check that the whole file was copied.",
        ));
    }
    found.goals.dedup();
    Ok(found)
}
