//! The other ways that people write mazes. Each is rewritten in one of the two plain forms, and read as that.

mod any_blocks;
mod box_drawing;
mod marked_posts;
mod matrix;
mod underscores;
mod wall_list;

use std::ops::Range;

use mazepress_base::error::Result;
use mazepress_base::meter;

use super::found::{MOST_CELLS, check_size, too_large};
use crate::messages::MazeFileWarning;

/// No maze within the limit takes more characters or lines than these, however it is drawn.
const MOST_CHARACTERS: usize = 16 * MOST_CELLS;
const MOST_LINES: usize = MOST_CELLS / 4;
/// A route that someone has drawn in is made of these, and they are all floor.
const ROUTE_MARKS: &str = ".·•*+oOxX@^v<>~:→←↑↓○●◦";

/// A maze in a plain form. Where it can, it keeps each character's line and column, for errors to name.
pub(super) struct Rewritten {
    pub(super) text: String,
    pub(super) doubt: Option<MazeFileWarning>,
}

impl From<String> for Rewritten {
    fn from(text: String) -> Self {
        Self { text, doubt: None }
    }
}

/// Each gives `None` for a text that is not in its dialect.
type Dialect = fn(&[&str]) -> Option<Result<Rewritten>>;

/// Estimates the most memory that any dialect takes. Each holds a few copies of the text at four bytes a character,
/// and a matrix has a row for each closing bracket.
pub(super) fn memory(text: &str) -> usize {
    text.len() * 24 + text.matches(['\n', ']']).count() * 64
}

/// Rewrites a text as each dialect that it might be in, the likeliest first.
pub(super) fn rewritings(text: &str) -> Result<impl Iterator<Item = Result<Rewritten>>> {
    /// A damaged maze of lines could pass for one of blocks, so only the first of these that knows a text has it.
    const RIVALS: [Dialect; 3] = [marked_posts::rewrite, underscores::rewrite, any_blocks::rewrite];
    const DIALECTS: [Dialect; 3] = [
        box_drawing::rewrite,
        |lines| wall_list::rewrite(lines).or_else(|| matrix::rewrite(lines)),
        |lines| {
            RIVALS
                .iter()
                .find_map(|rival| rival(lines))
                .filter(|_| !lines.iter().any(|line| is_numbers(line)))
        },
    ];
    let lines: Vec<&str> = text.lines().take(MOST_LINES + 1).map(unquoted).collect();
    if lines.len() > MOST_LINES || text.chars().count() > MOST_CHARACTERS {
        return Err(too_large());
    }
    Ok(DIALECTS.into_iter().inspect(|_| meter::check_in()).filter_map(move |dialect| dialect(&lines)))
}

/// A damaged list of numbers is not a maze of blocks whose wall is its commonest digit.
fn is_numbers(line: &str) -> bool {
    let numbers = || line.split([' ', '\t', ',']).filter(|number| !number.is_empty());
    numbers().count() > 3
        && numbers().all(|number| number.parse::<u16>().is_ok())
        && line.contains(['0', '1'])
}

/// A program holds each row as a string.
fn unquoted(line: &str) -> &str {
    let bare = line
        .rsplit("= [")
        .next()
        .unwrap_or(line)
        .trim()
        .trim_start_matches('[')
        .trim_end_matches([',', ']', ';']);
    let inside =
        |quote: char| bare.strip_prefix(quote)?.strip_suffix(quote).filter(|row| !row.contains(quote));
    inside('"').or_else(|| inside('\'')).unwrap_or(line)
}

/// Gives S or G for a letter that marks an end.
fn end_letter(mark: char) -> Option<char> {
    match mark.to_ascii_uppercase() {
        'S' | 'A' | 'P' => Some('S'),
        'G' | 'E' | 'B' | 'F' => Some('G'),
        _ => None,
    }
}

/// Gives the longest run of items, in which each goes with the one before.
fn longest_run<T>(
    items: &[T],
    belongs: impl Fn(&T) -> bool,
    goes_with: impl Fn(&T, &T) -> bool,
) -> Option<Range<usize>> {
    let (mut start, mut longest) = (0, None::<Range<usize>>);
    let belongs = |item: &T| {
        meter::check_in();
        belongs(item)
    };
    for run in items.chunk_by(|a, b| belongs(a) && belongs(b) && goes_with(a, b)) {
        if run.len() > longest.as_ref().map_or(1, Range::len) {
            longest = Some(start..start + run.len());
        }
        start += run.len();
    }
    longest
}

/// Gives the largest step of which all these are multiples, or 0 if all are 0.
pub(super) fn common_step(offsets: impl IntoIterator<Item = usize>) -> usize {
    offsets.into_iter().fold(0, |mut step, mut offset| {
        while offset > 0 {
            (step, offset) = (offset, step % offset);
        }
        step
    })
}

/// A maze with thin walls, as questions about its cells. Row `rows` and column `columns` have the last walls.
pub(super) struct Lattice<'a> {
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) has_wall_above: &'a dyn Fn(usize, usize) -> bool,
    pub(super) has_wall_at_left: &'a dyn Fn(usize, usize) -> bool,
    pub(super) letter: &'a dyn Fn(usize, usize) -> Option<char>,
}

impl Lattice<'_> {
    pub(super) fn as_posts(&self) -> Result<Rewritten> {
        check_size(self.columns, self.rows)?;
        let mut text = String::new();
        for y in 0..=self.rows {
            meter::check_in();
            text.extend(
                (0..self.columns)
                    .map(|x| if (self.has_wall_above)(x, y) { "+-" } else { "+ " })
                    .chain(["+\n"]),
            );
            for x in (0..=self.columns).filter(|_| y < self.rows) {
                text.push(if (self.has_wall_at_left)(x, y) { '|' } else { ' ' });
                text.push(if x == self.columns { '\n' } else { (self.letter)(x, y).unwrap_or(' ') });
            }
        }
        Ok(text.into())
    }
}

/// Lines of characters, with spaces beyond their ends.
struct Characters(Vec<Vec<char>>);

impl Characters {
    fn new(lines: &[&str]) -> Self {
        Self(lines.iter().map(|line| line.chars().collect()).collect())
    }

    fn at(&self, x: usize, y: usize) -> char {
        self.0.get(y).and_then(|line| line.get(x)).copied().unwrap_or(' ')
    }

    /// Gives up to `length` characters of a line. The spaces beyond its end are left out, since one long line among
    /// many short ones would otherwise cost the whole rectangle.
    fn stretch(&self, x: usize, y: usize, length: usize) -> impl Iterator<Item = char> {
        self.0.get(y).and_then(|line| line.get(x..)).unwrap_or_default().iter().copied().take(length)
    }

    /// Lists the column and the line of each character that passes a test.
    fn places(&self, test: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = (usize, usize)> {
        self.0
            .iter()
            .inspect(|_| meter::check_in())
            .enumerate()
            .flat_map(move |(y, line)| (0..line.len()).filter(move |&x| test(line[x])).map(move |x| (x, y)))
    }
}
