//! A picture of thin walls that has been scaled, so that its cells differ by a pixel or two.

use std::collections::BTreeMap;
use std::ops::Range;

use mazepress_base::error::Result;
use mazepress_base::meter;

use super::Walls;
use crate::read::maze::dialects::{Lattice, Rewritten};
use crate::read::maze::found::check_size;

/// A wall may be one part in this many of a cell away from its place.
const SLACK: usize = 5;

fn dark_runs(line: &[bool]) -> impl Iterator<Item = Range<usize>> {
    meter::check_in();
    let runs = line.chunk_by(|a, b| a == b).scan(0, |next, run| {
        let start = std::mem::replace(next, *next + run.len());
        Some(run[0].then_some(start..*next))
    });
    runs.flatten()
}

/// Gives the middle of each line of the grid, from which lines of pixels run along a wall. Some lines have no wall at all.
fn grid_lines(is_along_a_wall: &[bool], thickness: usize) -> Option<Vec<usize>> {
    let runs: Vec<Range<usize>> = dark_runs(is_along_a_wall).collect();
    let middles: Vec<usize> = runs.iter().map(|run| (run.start + run.end) / 2).collect();
    let pitch = middles.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let is_framed =
        runs[0].start <= thickness && runs[runs.len() - 1].end + thickness >= is_along_a_wall.len();
    if !is_framed || pitch < 2 * thickness + 4 || runs.iter().any(|run| run.len() > 2 * thickness + 1) {
        return None;
    }
    let mut lines = vec![middles[0]];
    for pair in middles.windows(2) {
        let gap = pair[1] - pair[0];
        let cells = (gap + pitch / 2) / pitch;
        (gap.abs_diff(cells * pitch) <= cells + pitch / SLACK).then_some(())?;
        lines.extend((1..=cells).map(|cell| pair[0] + gap * cell / cells));
    }
    Some(lines)
}

/// Gives `None` unless each side of each cell is all wall or all open, and each cell is empty.
pub(super) fn as_posts(Walls { width, rows, marks }: &Walls) -> Option<Result<Rewritten>> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    rows.iter().flat_map(|row| dark_runs(row)).for_each(|run| *counts.entry(run.len()).or_default() += 1);
    let (thickness, _) = counts.into_iter().max_by_key(|count| count.1)?;
    let is_along_a_wall = |line: &[bool]| dark_runs(line).any(|run| run.len() > 2 * thickness + 2);
    let columns = (0..*width).map(|x| is_along_a_wall(&rows.iter().map(|row| row[x]).collect::<Vec<_>>()));
    let lefts = grid_lines(&columns.collect::<Vec<_>>(), thickness)?;
    let tops = grid_lines(&rows.iter().map(|row| is_along_a_wall(row)).collect::<Vec<_>>(), thickness)?;
    if let Err(error) = check_size(lefts.len() - 1, tops.len() - 1) {
        return Some(Err(error));
    }

    let inside = |lines: &[usize], cell: usize| lines[cell] + thickness + 1..lines[cell + 1] - thickness - 1;
    let astride = |line: usize, end: usize| line.saturating_sub(thickness)..end.min(line + thickness + 1);
    let whole = |mut is_dark: Box<dyn Iterator<Item = bool> + '_>| {
        is_dark.next().filter(|&first| is_dark.all(|other| other == first))
    };
    let above = |x: usize, y: usize| {
        whole(Box::new(
            inside(&lefts, x).map(|at| rows[astride(tops[y], rows.len())].iter().any(|row| row[at])),
        ))
    };
    let at_left = |x: usize, y: usize| {
        whole(Box::new(
            rows[inside(&tops, y)].iter().map(|row| row[astride(lefts[x], *width)].contains(&true)),
        ))
    };
    let (columns, last_row) = (lefts.len() - 1, tops.len() - 1);
    let is_plain = |x: usize, y: usize| {
        [above(x, y), above(x, y + 1), at_left(x, y), at_left(x + 1, y)].iter().all(Option::is_some)
            && !rows[inside(&tops, y)].iter().any(|row| row[inside(&lefts, x)].contains(&true))
    };
    (0..last_row).inspect(|_| meter::check_in()).all(|y| (0..columns).all(|x| is_plain(x, y))).then(|| {
        Lattice {
            columns,
            rows: last_row,
            has_wall_above: &|x, y| above(x, y) == Some(true),
            has_wall_at_left: &|x, y| at_left(x, y) == Some(true),
            letter: &marks.letters(&lefts, &tops),
        }
        .as_posts()
    })
}
