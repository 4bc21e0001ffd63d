//! The picture that a route is to draw, in the cells of its maze.

use std::sync::OnceLock;

use mazepress_base::geom::{Point, Size};

use crate::frozen::Mask;
use crate::frozen::drawing::bitmap::{Bitmap, FillRule};
use crate::frozen::drawing::rings::{Ring, bounds, signed_area};
use crate::frozen::drawing::{Drawing, Role};
use crate::frozen::lettering::Word;
use crate::frozen::lettering::smooth::blocks::Capitals;
use crate::frozen::shape::Shape;

/// A cell is sampled at this many points each way, and is in the picture if this many of them are.
const SAMPLES: usize = 4;
const ENOUGH: usize = 7;
/// A hole in a user's picture takes a cell with fewer, since a thin smile matters more than its area says.
const ENOUGH_OF_A_HOLE: usize = 4;
/// Trim grows by this many samples all round.
const TRIM_SWELL: f64 = 1.5;
/// A picture is made no larger than takes this share of the cells, so that a fat one is no harder than a thin one.
const MOST_AREA: f64 = 0.42;
/// A word takes less, as a name of six letters must, though a letter may always have the next many cells.
const MOST_AREA_OF_A_WORD: f64 = 0.23;
const AREA_OF_A_LETTER: f64 = 150.0;
/// The way in and the way out each cross at most one row for this many cells of a picture, or of a word, whose letters need links too.
const CELLS_TO_A_ROW: [usize; 2] = [40, 80];
/// A word of fewer cells than this may not afford a way in and a way out down the sides.
const SMALL_WORD: usize = 450;
/// A speck of fewer cells than this is left out.
const SMALLEST_PIECE: usize = 4;
/// A script that the pen lacks is set in a font, at no less than this share of its usual size, in at most so many ems.
const LEAST_OF_A_FONT: f64 = 0.85;
const LONGEST_WORD: f64 = 8.0;
/// In a picture of this many cells across, an eye takes four.
const WIDE_EYED: usize = 22;

/// The route comes to a picture in one of these ways, and leaves it likewise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Above,
    /// It runs down the side of the maze, well clear of any letter.
    Side,
}

/// It is as large as its maze.
#[derive(Clone, Debug, PartialEq)]
pub struct HiddenPicture {
    pub(super) cells: Bitmap,
    /// A word has the rows at which each line after the first begins.
    pub(super) breaks: Option<Vec<usize>>,
    pub(super) entry: Entry,
    /// Whole cells get this share of the true picture wrong.
    pub loss: f64,
    /// This is the route that shows that it can be drawn, once one has been sought.
    pub(super) proof: OnceLock<Option<Vec<usize>>>,
}

/// Gives the columns and the rows that a picture may take, of a maze's.
fn room([columns, rows]: [u32; 2]) -> [usize; 2] {
    [columns, rows].map(|side| (side as usize).saturating_sub(if columns < 24 { 2 } else { 4 }))
}

/// Gives the cells to a unit, for a shape of this size and area that may take this share of the cells.
fn scale(size: Size, area: f64, share: f64, most: [u32; 2]) -> f64 {
    let [columns, rows] = room(most).map(|side| side as f64);
    (columns / size.width).min(rows / size.height).min((f64::from(most[0] * most[1]) * share / area).sqrt())
}

fn reduced(fine: &Bitmap, enough: usize) -> Bitmap {
    Bitmap::from_fn(fine.width / SAMPLES, fine.height / SAMPLES, |x, y| {
        let samples = (0..SAMPLES * SAMPLES)
            .filter(|at| fine.at(x * SAMPLES + at % SAMPLES, y * SAMPLES + at / SAMPLES));
        samples.count() >= enough
    })
}

/// Gives the background that the picture encloses.
fn holes(picture: &Bitmap) -> Bitmap {
    let (width, height) = (picture.width, picture.height);
    let padded =
        Bitmap::from_fn(width + 2, height + 2, |x, y| !picture.at(x.wrapping_sub(1), y.wrapping_sub(1)));
    let labels = padded.pieces().labels;
    Bitmap::from_fn(width, height, |x, y| {
        !picture.at(x, y) && labels[(y + 1) * (width + 2) + x + 1] != labels[0]
    })
}

/// Keeps the largest piece in which a route can go everywhere and come back, which takes a width of two cells.
fn passable(cells: &Bitmap) -> Bitmap {
    let (width, height) = (cells.width, cells.height);
    let blocks =
        Bitmap::from_fn(width, height, |x, y| (0..4).all(|part| cells.at(x + part % 2, y + part / 2)));
    let wide = Bitmap::from_fn(width, height, |x, y| {
        (0..4).any(|part| blocks.at(x.wrapping_sub(part % 2), y.wrapping_sub(part / 2)))
    });
    let pieces = wide.pieces();
    let largest = (0..pieces.sizes.len()).max_by_key(|&piece| pieces.sizes[piece]).unwrap_or(0) as u32;
    cells.with_pixels(pieces.labels.iter().map(|&label| label == largest))
}

impl HiddenPicture {
    /// Gives `None` if the text is too long for a maze of at `most` so many columns and rows, or cannot be lettered.
    pub fn of_text(text: &str, most: [u32; 2]) -> Option<Self> {
        let area = (f64::from(most[0] * most[1]) * MOST_AREA_OF_A_WORD).max(AREA_OF_A_LETTER);
        if let Some(capitals) = Capitals::spell(text) {
            let settings =
                capitals.settings(most.map(|side| (side as usize).saturating_sub(2)), area as usize);
            let versions = settings.flat_map(|blocks| {
                let (is_one_piece, is_small) =
                    (blocks.cells.pieces().sizes.len() == 1, blocks.cells.count() < SMALL_WORD);
                let entries = [
                    (!is_one_piece).then_some(Entry::Side),
                    (is_one_piece || is_small).then_some(Entry::Above),
                ];
                let framed =
                    move |entry| Self::framed(&blocks.cells, Some((blocks.breaks.clone(), entry)), most);
                entries.into_iter().flatten().filter_map(framed)
            });
            return Self::easiest(versions);
        }
        let word = Word::new(text, LONGEST_WORD).ok()?;
        [MOST_AREA_OF_A_WORD, MOST_AREA]
            .into_iter()
            .find_map(|share| Self::of_mask(&word.mask, word.smallest_width * LEAST_OF_A_FONT, share, most))
    }

    pub fn of_shape(shape: &Shape, most: [u32; 2]) -> Option<Self> {
        match shape {
            Shape::Outline(outline) => Self::of_drawing(outline.drawing(), most),
            Shape::Smooth(smooth) => Self::of_drawing(&smooth.drawing, most),
            Shape::Mask(mask) => Self::of_mask(mask, 0.0, MOST_AREA, most),
            Shape::Word(word) => Self::of_text(&word.text, most),
        }
    }

    /// Trim, such as a leg or a handle, is fattened to take a route
    /// there and back. Holes too small for a cell are opened, since they are eyes.
    fn of_drawing(drawing: &Drawing, most: [u32; 2]) -> Option<Self> {
        let (floor, area) = (&drawing.floor, drawing.floor.iter().map(|ring| signed_area(ring)).sum::<f64>());
        let size =
            (drawing.size * scale(drawing.size, area, MOST_AREA, most)).round().max(Size::new(1.0, 1.0));
        let in_cells = |at: Point| {
            Point::new(at.x / drawing.size.width * size.width, at.y / drawing.size.height * size.height)
        };
        let sampled = |ring: &Ring| {
            ring.iter().map(|&at| (in_cells(at).to_vec2() * SAMPLES as f64).to_point()).collect()
        };
        let [width, height] = [size.width, size.height].map(|side| side as usize * SAMPLES);
        let filled = |rings: &[Ring]| {
            Bitmap::filled(&Vec::from_iter(rings.iter().map(sampled)), FillRule::EvenOdd, width, height)
        };
        let trims = drawing.patches.iter().filter(|patch| patch.role == Role::Trim);
        let trim = trims.fold(filled(&[]), |all, patch| all.combined(&filled(&patch.rings), |a, b| a || b));
        let fine = filled(floor).combined(&trim.shrunk(1.0).grown(1.0 + TRIM_SWELL), |a, b| a || b);
        let mut cells = reduced(&fine, ENOUGH);
        let eye = if cells.width.max(cells.height) < WIDE_EYED { 1.0 } else { 2.0 };
        for hole in floor.iter().filter(|ring| signed_area(ring) < 0.0) {
            let hole = bounds(hole.iter().map(|&at| in_cells(at)));
            if hole.size().max_side() < eye + 0.5 && hole.area() > 0.3 {
                let corner = (hole.center() - (eye / 2.0, eye / 2.0)).round();
                let [x, y] = [corner.x, corner.y].map(|from| from as usize..(from + eye) as usize);
                let is_eye = Bitmap::from_fn(cells.width, cells.height, |column, row| {
                    x.contains(&column) && y.contains(&row)
                });
                cells = cells.combined(&is_eye, |is_set, is_eye| is_set && !is_eye);
            }
        }
        Self::framed(&passable(&cells), None, most).map(|picture| picture.with_loss(&fine, &cells))
    }

    /// Gives `None` if it would be under `least` cells wide.
    fn of_mask(mask: &Mask, least: f64, share: f64, most: [u32; 2]) -> Option<Self> {
        let size = mask.size();
        let sampled = |width: usize, height: usize| {
            Bitmap::from_fn(width, height, |x, y| {
                mask.contains(Point::new((x as f64 + 0.5) / width as f64, (y as f64 + 0.5) / height as f64))
            })
        };
        let area = size.area() * sampled(100, 100).count().max(1) as f64 / 1e4;
        let size = Some((size * scale(size, area, share, most)).round())
            .filter(|size| size.width >= least && size.min_side() >= 1.0)?;
        let fine = sampled(size.width as usize * SAMPLES, size.height as usize * SAMPLES);
        let cells = reduced(&fine, ENOUGH);
        let plain = Self::framed(&cells, None, most)?.with_loss(&fine, &cells);
        let opened =
            cells.combined(&reduced(&holes(&fine), ENOUGH_OF_A_HOLE), |is_set, is_hole| is_set && !is_hole);
        let detailed = Self::framed(&opened, None, most).filter(|detailed| detailed.cells != plain.cells);
        Self::easiest(
            detailed.map(|detailed| Self { loss: plain.loss, ..detailed }).into_iter().chain([plain]),
        )
    }

    fn with_loss(self, fine: &Bitmap, cells: &Bitmap) -> Self {
        let wrong = Bitmap::from_fn(fine.width, fine.height, |x, y| {
            fine.at(x, y) != cells.at(x / SAMPLES, y / SAMPLES)
        })
        .count();
        let dropped = (cells.count() - self.cells.count()) * SAMPLES * SAMPLES;
        Self { loss: (wrong + dropped) as f64 / fine.count().max(1) as f64, ..self }
    }

    /// Sets it in the middle of a maze, which loses the rows that the route could not afford to cross.
    fn framed(cells: &Bitmap, word: Option<(Vec<usize>, Entry)>, [columns, rows]: [u32; 2]) -> Option<Self> {
        let (pieces, (breaks, entry)) = (cells.pieces(), word.unzip());
        let is_kept = |x: usize, y: usize| {
            cells.at(x, y) && pieces.sizes[pieces.labels[y * cells.width + x] as usize] >= SMALLEST_PIECE
        };
        let margin = (cells.count() / CELLS_TO_A_ROW[usize::from(breaks.is_some())]).max(1);
        // A long stalk would turn an O into a b.
        let (columns, margin) =
            (columns as usize, if entry == Some(Entry::Above) { margin.min(2) } else { margin });
        let rows = (rows as usize).min(cells.height + 2 * margin);
        let (left, top) = (columns.checked_sub(cells.width)? / 2, rows.checked_sub(cells.height)? / 2);
        let cells = Bitmap::from_fn(columns, rows, |x, y| is_kept(x.wrapping_sub(left), y.wrapping_sub(top)));
        let breaks = breaks.map(|rows| rows.into_iter().map(|row| row + top).collect());
        (cells.count() > 0).then_some(Self {
            cells,
            breaks,
            entry: entry.unwrap_or(Entry::Above),
            loss: 0.0,
            proof: OnceLock::new(),
        })
    }

    /// Says of each cell of the maze, along the rows, whether it is in the picture.
    pub fn cells(&self) -> &[bool] {
        &self.cells.pixels
    }
}
