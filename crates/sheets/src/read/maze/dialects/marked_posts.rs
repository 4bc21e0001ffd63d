//! Posts with more on them than the plain form has: a route drawn in, other letters, or cells of several lines.

use mazepress_base::error::Result;
use mazepress_base::meter;

use super::{ROUTE_MARKS, Rewritten, end_letter};
use crate::read::maze::posts::pitch;

fn is_post(mark: char) -> bool {
    "oO+".contains(mark)
}

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    let is_wall = |line: &&str| {
        line.trim().starts_with(is_post) && line.trim().ends_with(is_post) && line.contains(['-', '='])
    };
    let (first, last) = (lines.iter().position(is_wall)?, lines.iter().rposition(is_wall)?);
    // A row of cells beyond the last wall shows that the file was cut short, so it is kept for the error.
    let last = last + lines[last + 1..].iter().take_while(|line| line.trim_start().starts_with('|')).count();
    let (indent, pitch) = (lines[first].chars().position(is_post)?, pitch(lines[first].trim()));
    let is_at_post = |column: usize| column >= indent && (column - indent).is_multiple_of(pitch);

    let (mut rows, mut cells_row): (Vec<Vec<char>>, Option<usize>) = (vec![Vec::new(); first], None);
    for line in &lines[first..=last] {
        meter::check_in();
        let has_posts = line
            .chars()
            .enumerate()
            .filter(|&(column, _)| is_at_post(column))
            .take(2)
            .filter(|&(_, mark)| is_post(mark))
            .count()
            == 2;
        let plain = |(column, mark): (usize, char)| match mark {
            _ if has_posts && is_at_post(column) => mark,
            '=' => '-',
            _ if ROUTE_MARKS.contains(mark) || mark == '#' => ' ',
            _ => end_letter(mark).unwrap_or(mark),
        };
        let mut row: Vec<char> = line.chars().enumerate().map(plain).collect();
        // A cell's later lines repeat its walls, so only their letters are kept.
        if let Some(earlier) = cells_row.filter(|_| !has_posts) {
            for (column, mark) in
                std::mem::take(&mut row).into_iter().enumerate().filter(|(_, mark)| !" |".contains(*mark))
            {
                let kept = &mut rows[earlier];
                kept.resize(kept.len().max(column + 1), ' ');
                kept[column] = mark;
            }
        }
        cells_row = (!has_posts).then(|| cells_row.unwrap_or(rows.len()));
        rows.push(row);
    }
    Some(Ok(rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect::<String>().into()))
}
