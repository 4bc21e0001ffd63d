//! Blocks of any character, which may be two characters wide, with any route drawn in.

use std::collections::BTreeMap;

use mazepress_base::error::Result;
use mazepress_base::meter;

use super::{ROUTE_MARKS, Rewritten, end_letter, longest_run};

/// These are never walls.
const FLOORS: &str = " .·░⬜□\u{3000}";
/// These are floor too, unless one is the wall.
const OTHER_FLOORS: &str = "#-_|/\\0,'🟩🟥🟨🟦";
/// A line with more different characters than this is prose.
const MOST_KINDS: usize = 8;

fn counts<'a>(marks: impl IntoIterator<Item = &'a char>) -> BTreeMap<char, usize> {
    marks.into_iter().fold(BTreeMap::new(), |mut counts, &mark| {
        *counts.entry(mark).or_default() += 1;
        counts
    })
}

/// Takes one of each two characters, if all the walls are doubled or all are spaced out.
fn narrowed(rows: &[Vec<char>]) -> Option<Vec<Vec<char>>> {
    let indent = rows.iter().filter_map(|row| row.iter().position(|&mark| mark != ' ')).min()?;
    let pairs = |row: &'_ Vec<char>| {
        row.get(indent..)
            .unwrap_or_default()
            .chunks(2)
            .map(|pair| (pair[0], pair.get(1).copied().unwrap_or(' ')))
            .collect::<Vec<_>>()
    };
    let all = |test: fn(&(char, char)) -> bool| rows.iter().all(|row| pairs(row).iter().all(test));
    let one = |(first, second): (char, char)| if second.is_ascii_uppercase() { second } else { first };
    (all(|pair| pair.1 == ' ') || all(|pair| (pair.0 == '#') == (pair.1 == '#')))
        .then(|| rows.iter().map(|row| pairs(row).into_iter().map(one).collect()).collect())
}

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    // A variation selector takes no room.
    let lines: Vec<Vec<char>> =
        lines.iter().map(|line| line.chars().filter(|&mark| mark != '\u{fe0f}').collect()).collect();
    let is_part =
        |line: &Vec<char>| line.iter().any(|mark| !mark.is_whitespace()) && counts(line).len() <= MOST_KINDS;
    let mut place = longest_run(&lines, is_part, |_, _| true)?;
    // Walls outnumber everything else in a maze.
    let mut marks: Vec<(char, usize)> = counts(lines[place.clone()].iter().flatten())
        .into_iter()
        .filter(|(mark, _)| !FLOORS.contains(*mark))
        .collect();
    marks.sort_by_key(|&(_, count)| count);
    let (wall, walls) = marks.pop()?;
    // Floor may have a letter of its own, which is then nearly as common.
    let floor = marks.pop().filter(|&(_, count)| count > 2 && count * 3 >= walls).map(|(mark, _)| mark);
    let plain = |mark: char| match mark {
        _ if mark == wall => Some('#'),
        ' ' | '\t' => Some(mark),
        _ if Some(mark) == floor => Some('.'),
        _ if [FLOORS, OTHER_FLOORS, ROUTE_MARKS].iter().any(|set| set.contains(mark)) => Some('.'),
        _ => end_letter(mark),
    };
    let is_mostly_wall =
        |line: &Vec<char>| line.iter().filter(|&&mark| mark == wall).count() * 2 > line.len();
    let is_prose = |line: &Vec<char>| line.iter().any(|&mark| plain(mark).is_none()) && !is_mostly_wall(line);
    place.start += lines[place.clone()].iter().take_while(|line| is_prose(line)).count();
    place.end -= lines[place.clone()].iter().rev().take_while(|line| is_prose(line)).count();
    let rows: Vec<Vec<char>> = lines[place.clone()]
        .iter()
        .inspect(|_| meter::check_in())
        .map(|line| line.iter().map(|&mark| plain(mark).unwrap_or(mark)).collect())
        .collect();
    let maze = narrowed(&rows).unwrap_or(rows).into_iter().flat_map(|row| row.into_iter().chain(['\n']));
    (place.len() > 1).then(|| Ok("\n".repeat(place.start).chars().chain(maze).collect::<String>().into()))
}
