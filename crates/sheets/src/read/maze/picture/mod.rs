//! A maze as a picture. It is read only if every pixel fits a grid, since a guess would give a wrong count of steps.

mod lines;
mod marks;

use image::ImageFormat;
use marks::Marks;
use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_mazes::frozen::picture::{MOST_PIXELS, Picture};

use super::dialects::{Lattice, Rewritten, common_step};
use super::found::check_size;
use crate::messages::MazeFileError;

/// A wall is darker than this in every channel, so a route that was drawn in red or green is floor.
const DARK: u32 = 160;
/// Each row and each column takes at most this many bytes beyond its pixels.
const LINE_BYTES: usize = 120;
/// Among blocks, at least one cell of floor in this many is in a corridor that is one cell wide.
const CORRIDORS: usize = 5;

/// Which pixels are wall, within the box round them.
struct Walls {
    width: usize,
    rows: Vec<Vec<bool>>,
    marks: Marks,
}

fn read(bytes: &[u8], format: ImageFormat) -> Result<Rewritten> {
    let damaged = |cause| Error::from(MazeFileError::Damaged { cause });
    let picture = Picture::open(bytes, format).map_err(damaged)?;
    let (width, height) = picture.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(MazeFileError::TooManyPixels { width, height }.into());
    }
    let pixels = picture.decode().map_err(damaged)?;
    let on_white = |x: u32, y: u32| {
        let [red, green, blue, alpha] = pixels.at(x, y);
        [red, green, blue].map(|channel| 255 - (255 - channel) * alpha / 255)
    };
    let marks = Marks::find([width, height], on_white);
    let is_dark = |x: u32, y: u32| {
        let colour = on_white(x, y);
        colour.iter().all(|&channel| channel < DARK) && !marks.covers([x, y], colour)
    };
    let blank = || Error::from(MazeFileError::NoWalls);
    let (has_dark_row, has_dark_column) =
        (|&y: &u32| (0..width).any(|x| is_dark(x, y)), |&x: &u32| (0..height).any(|y| is_dark(x, y)));
    let (top, left) =
        (0..height).find(has_dark_row).zip((0..width).find(has_dark_column)).ok_or_else(blank)?;
    let (bottom, right) =
        (0..height).rfind(has_dark_row).zip((0..width).rfind(has_dark_column)).ok_or_else(blank)?;
    // A line of one pixel is no maze, and would cost a row for each.
    check_size(1, (bottom - top) as usize)?;
    let _memory = meter::reserve(((bottom - top) as usize + (right - left) as usize) * LINE_BYTES);
    let rows = (top..=bottom).map(|y| (left..=right).map(|x| is_dark(x, y)).collect()).collect();
    Walls { width: (right - left + 1) as usize, rows, marks: marks.measured_from([left, top]) }.as_text()
}

/// Gives where each band of like lines begins, and last where they all end.
fn bands(count: usize, differs_from_last: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..=count)
        .inspect(|_| meter::check_in())
        .filter(|&line| line == 0 || line == count || differs_from_last(line))
        .collect()
}

/// Whether the bands are a wall, a cell of another width, a wall and so on.
fn alternates(edges: &[usize]) -> bool {
    let sizes: Vec<usize> = edges.windows(2).map(|band| band[1] - band[0]).collect();
    sizes.len() >= 3
        && sizes.len() % 2 == 1
        && sizes[0] != sizes[1]
        && sizes.iter().enumerate().all(|(index, &size)| size == sizes[index % 2])
}

/// Gives `None` if the bytes are not a picture.
pub(super) fn rewrite(bytes: &[u8]) -> Option<Result<Rewritten>> {
    if bytes.starts_with(b"%PDF") {
        return Some(Err(MazeFileError::Pdf.into()));
    }
    // The marks of some formats are plain letters, which a title could begin with.
    let format = image::guess_format(bytes).ok().filter(|_| str::from_utf8(bytes).is_err())?;
    Some(match format {
        ImageFormat::Png | ImageFormat::Jpeg => read(bytes, format),
        _ => Err(MazeFileError::OtherFormat { name: format!("{format:?}") }.into()),
    })
}

impl Walls {
    fn as_text(&self) -> Result<Rewritten> {
        let rows = &self.rows;
        let across = bands(self.width, |x| rows.iter().any(|row| row[x] != row[x - 1]));
        let down = bands(rows.len(), |y| rows[y] != rows[y - 1]);
        if alternates(&across) && alternates(&down) {
            let [lefts, tops] =
                [&across, &down].map(|edges| Vec::from_iter(edges.iter().copied().step_by(2)));
            return Lattice {
                columns: across.len() / 2 - 1,
                rows: down.len() / 2 - 1,
                has_wall_above: &|x, y| rows[down[2 * y]][across[2 * x + 1]],
                has_wall_at_left: &|x, y| rows[down[2 * y + 1]][across[2 * x]],
                letter: &self.marks.letters(&lefts, &tops),
            }
            .as_posts();
        }
        let unsure = || Err(MazeFileError::NoGrid.into());
        self.as_blocks(common_step(across.into_iter().chain(down)))
            .or_else(|| lines::as_posts(self))
            .unwrap_or_else(unsure)
    }

    /// Gives `None` if its corridors are several such blocks wide, since a block would then not be a step.
    fn as_blocks(&self, side: usize) -> Option<Result<Rewritten>> {
        let (columns, rows) = (self.width / side, self.rows.len() / side);
        let is_floor = |x: usize, y: usize| x < columns && y < rows && !self.rows[y * side][x * side];
        let is_narrow = |&(x, y): &(usize, usize)| {
            let corners = [x.wrapping_sub(1), x + 1]
                .into_iter()
                .flat_map(|across| [y.wrapping_sub(1), y + 1].map(|down| (across, down)));
            !corners
                .into_iter()
                .any(|(across, down)| is_floor(across, y) && is_floor(x, down) && is_floor(across, down))
        };
        let floor = || {
            let cells =
                (0..rows).inspect(|_| meter::check_in()).flat_map(|y| (0..columns).map(move |x| (x, y)));
            cells.filter(|&(x, y)| is_floor(x, y))
        };
        (floor().filter(is_narrow).count() * CORRIDORS >= floor().count()).then(|| {
            check_size(columns, rows)?;
            let [lefts, tops] =
                [columns, rows].map(|count| Vec::from_iter((0..=count).map(|line| line * side)));
            let letter = self.marks.letters(&lefts, &tops);
            let mark = |x: usize, y: usize| if is_floor(x, y) { letter(x, y).unwrap_or('.') } else { '#' };
            Ok((0..rows)
                .flat_map(|y| (0..columns).map(move |x| mark(x, y)).chain(['\n']))
                .collect::<String>()
                .into())
        })
    }
}
