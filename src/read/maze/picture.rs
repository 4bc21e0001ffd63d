//! A maze as a picture, with a whole number of pixels to each cell and each wall.

use image::ImageFormat;

use super::dialects::{Lattice, Rewritten, common_step};
use super::found::check_size;
use crate::error::{Error, Result};
use crate::frozen::picture::{MOST_PIXELS, Picture};
use crate::meter;

/// A wall is darker than this in every channel, so a route that was drawn in red or green is floor.
const DARK: u32 = 160;
/// Each row and each column takes at most this many bytes beyond its pixels.
const LINE_BYTES: usize = 80;

/// Which pixels are wall, within the box round them.
struct Walls {
    width: usize,
    rows: Vec<Vec<bool>>,
}

fn read(bytes: &[u8], format: ImageFormat) -> Result<Rewritten> {
    let damaged =
        |cause| Error::bad_file(format!("the picture is damaged: {cause}"), "Save it again as PNG.");
    let picture = Picture::open(bytes, format).map_err(damaged)?;
    let (width, height) = picture.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let message = format!("a picture of {width}x{height} is over the limit of 40 megapixels");
        return Err(Error::over_limit(message, "Save it with fewer pixels to a cell."));
    }
    let pixels = picture.decode().map_err(damaged)?;
    let is_dark = |x: u32, y: u32| {
        let [red, green, blue, alpha] = pixels.at(x, y);
        255 - (255 - red.max(green).max(blue)) * alpha / 255 < DARK
    };
    let blank = || {
        Error::bad_file("the picture has no dark walls in it", "Use one with dark walls on a light ground.")
    };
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
    as_text(&Walls { width: (right - left + 1) as usize, rows })
}

/// Gives where each band of like lines begins, and last where they all end.
fn bands(count: usize, differs_from_last: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..=count)
        .inspect(|_| meter::check_in())
        .filter(|&line| line == 0 || line == count || differs_from_last(line))
        .collect()
}

/// Whether the bands are a thin wall, a wider cell, a thin wall and so on.
fn has_thin_walls(edges: &[usize]) -> bool {
    let sizes: Vec<usize> = edges.windows(2).map(|band| band[1] - band[0]).collect();
    sizes.len() >= 3
        && sizes.len() % 2 == 1
        && sizes[0] < sizes[1]
        && sizes.iter().enumerate().all(|(index, &size)| size == sizes[index % 2])
}

/// Gives `None` if the bytes are not a picture.
pub(super) fn rewrite(bytes: &[u8]) -> Option<Result<Rewritten>> {
    // The marks of some formats are plain letters, which a title could begin with.
    let format = image::guess_format(bytes).ok().filter(|_| str::from_utf8(bytes).is_err())?;
    Some(match format {
        ImageFormat::Png | ImageFormat::Jpeg => read(bytes, format),
        _ => Err(Error::bad_file(format!("{format:?} pictures cannot be read"), "Save it as PNG.")),
    })
}

fn as_text(Walls { width, rows }: &Walls) -> Result<Rewritten> {
    let across = bands(*width, |x| rows.iter().any(|row| row[x] != row[x - 1]));
    let down = bands(rows.len(), |y| rows[y] != rows[y - 1]);
    if has_thin_walls(&across) && has_thin_walls(&down) {
        let lattice = Lattice {
            columns: across.len() / 2 - 1,
            rows: down.len() / 2 - 1,
            has_wall_above: &|x, y| rows[down[2 * y]][across[2 * x + 1]],
            has_wall_at_left: &|x, y| rows[down[2 * y + 1]][across[2 * x]],
            letter: &|_, _| None,
        };
        return lattice.as_posts();
    }
    let side = common_step(across.into_iter().chain(down));
    check_size(width / side, rows.len() / side).map_err(|error| {
        error.with_hint("Use a picture with sharp edges, and the same whole number of pixels to each cell.")
    })?;
    let line = |row: &Vec<bool>| {
        row.iter()
            .step_by(side)
            .map(|&is_wall| if is_wall { '#' } else { '.' })
            .chain(['\n'])
            .collect::<String>()
    };
    Ok(rows.iter().step_by(side).map(line).collect::<String>().into())
}
