//! A word as a mask. It has its own fonts and its own shaper, so that no change to the way that pages set
//! their text can alter the maze of a printed code.

mod font;
pub(crate) mod fonts;
mod raster;
mod shaper;
pub mod smooth;

use kurbo::{ParamCurve, PathSeg};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_base::message::Quoted;
use raster::{rasterise, spread};
use shaper::{Glyph, Line, shape};
use unicode_segmentation::UnicodeSegmentation;

use super::Mask;
use super::grid::Flow;
use crate::messages::MazeError;

const PIXELS_PER_CELL: f64 = 4.0;
/// At this many cells to the em, the bold font's strokes are two cells thick before they are spread.
const BOLD_EM: f64 = 18.0;
/// The other fonts are lighter, and their scripts denser.
const LIGHT_EM: f64 = 25.0;
/// Letters are stretched upwards, which thickens their bars and opens their eyes at no cost in width.
const TALLNESS: f64 = 1.3;
/// A line of more cells than this would have corridors too fine for a small page.
const WIDEST_LINE: f64 = 74.0;
/// This is wider than the gap between two letters, so that lines are joined only once.
const LINE_GAP: f64 = 4.0;
/// Strokes are thickened by these pixels, to the right and downwards.
const BOLD_SPREAD: [usize; 2] = [1, 0];
const LIGHT_SPREAD: [usize; 2] = [3, 2];
/// A curve is traced as this many straight edges.
const EDGES_PER_CURVE: i32 = 6;
/// Corners are snapped to this many steps in a cell, so that the last bit of a float cannot move a pixel.
const SNAP: f64 = 64.0;

#[derive(Debug, PartialEq)]
pub struct Word {
    pub(super) text: String,
    pub(super) mask: Mask,
    pub(super) smallest_width: f64,
    /// The first letter and the last, in the mask's pixels.
    ends: [Rect; 2],
}

/// A line's outlines as straight edges, measured in cells.
struct Traced {
    edges: Vec<[Point; 2]>,
    bounds: Rect,
    right_to_left: bool,
}

impl Word {
    /// `most_ems` bounds the word's length, and so the memory that its mask takes.
    pub fn new(text: &str, most_ems: f64) -> Result<Self> {
        let whole = shape(text)?;
        if whole.width > most_ems {
            return Err(MazeError::WordTooLong.into());
        }
        let bold = whole.is_bold;
        let lines = wrap(text, trace(&whole, bold).map_or(0.0, |line| line.bounds.width()));
        let lines: Vec<Line> = lines.iter().map(|line| shape(line)).collect::<Result<_>>()?;
        let lines: Vec<Traced> = lines.iter().filter_map(|line| trace(line, bold)).collect();

        let width = lines.iter().fold(0.0, |width, line| line.bounds.width().max(width));
        let (mut edges, mut places, mut top) = (Vec::new(), Vec::new(), 0.0);
        for line in &lines {
            let shift = Vec2::new(((width - line.bounds.width()) / 2.0).round(), top)
                - line.bounds.origin().to_vec2();
            edges.extend(
                line.edges
                    .iter()
                    .map(|edge| edge.map(|at| ((at + shift).to_vec2() * PIXELS_PER_CELL).to_point())),
            );
            places.push(((line.bounds + shift).scale_from_origin(PIXELS_PER_CELL), line.right_to_left));
            top += line.bounds.height().ceil() + LINE_GAP;
        }
        let columns = ((width + 1.0) * PIXELS_PER_CELL) as usize + 1;
        let dark = rasterise(&edges, columns, (top * PIXELS_PER_CELL) as usize);
        let blank = || Error::from(MazeError::NoLetters { text: Quoted::new(text) });
        let dark = spread(&dark, columns, if bold { BOLD_SPREAD } else { LIGHT_SPREAD });
        let mask = Mask::cropped(dark.chunks(columns).map(|row| row.iter().copied())).ok_or_else(blank)?;
        let letter = |(line, right_to_left): (Rect, bool), last: bool| {
            let strip = BOLD_EM * 0.4 * PIXELS_PER_CELL;
            let (x0, x1) =
                if right_to_left == last { (line.x0, line.x0 + strip) } else { (line.x1 - strip, line.x1) };
            Rect { x0, x1, ..line }.inflate(PIXELS_PER_CELL, PIXELS_PER_CELL)
        };
        let ends = [letter(places[0], false), letter(places[places.len() - 1], true)];
        Ok(Self { text: text.to_owned(), smallest_width: mask.size().width / PIXELS_PER_CELL, mask, ends })
    }

    /// The way goes in at the top of the first letter and out at the foot of the last, which leaves the
    /// word the page's whole width.
    pub(super) fn flow(&self, frame: Rect) -> Flow {
        let scale = frame.width() / self.mask.size().width;
        let zones = self.ends.map(|end| end.scale_from_origin(scale) + frame.origin().to_vec2());
        Flow { heading: Vec2::new(0.0, 1.0), depth: 1.0, zones }
    }
}

/// Lines of about equal length, broken at a space or hyphen where one is near.
fn wrap(text: &str, width: f64) -> Vec<String> {
    let mut letters: &[&str] = &text.graphemes(true).collect::<Vec<_>>();
    let mut lines_left = (width / WIDEST_LINE.max((width * BOLD_EM * 0.8).sqrt())).ceil() as usize;
    let mut lines = Vec::new();
    while lines_left > 1 && letters.len() > 1 {
        let even = letters.len().div_ceil(lines_left);
        let gaps = (1..letters.len())
            .filter(|&end| matches!(letters[end - 1], " " | "-") && end.abs_diff(even) <= 2);
        let (line, rest) = letters.split_at(gaps.min_by_key(|end| end.abs_diff(even)).unwrap_or(even));
        lines.push(line.concat());
        (letters, lines_left) = (rest, lines_left - 1);
    }
    lines.push(letters.concat());
    lines
}

fn trace(line: &Line, bold: bool) -> Option<Traced> {
    // Spacing keeps bold letters from running together. It would break the joins of other scripts.
    let (em, spacing) = if bold { (BOLD_EM, 1.0) } else { (LIGHT_EM, 0.0) };
    let (mut edges, mut shift, mut previous) = (Vec::new(), 0.0, None);
    for &Glyph { ref outline, cluster } in &line.glyphs {
        if previous.replace(cluster) != Some(cluster) {
            shift += spacing;
        }
        for segment in outline.segments() {
            let pieces = if matches!(segment, PathSeg::Line(_)) { 1 } else { EDGES_PER_CURVE };
            let point = |step: i32| {
                let at = segment.eval(f64::from(step) / f64::from(pieces));
                Point::new(at.x * em + shift, at.y * em * TALLNESS)
            };
            let snapped = |step: i32| ((point(step).to_vec2() * SNAP).round() / SNAP).to_point();
            edges.extend((0..pieces).map(|step| [snapped(step), snapped(step + 1)]));
        }
    }
    let bounds = edges.iter().map(|&[from, to]| Rect::from_points(from, to)).reduce(|a, b| a.union(b))?;
    Some(Traced { edges, bounds, right_to_left: line.right_to_left })
}
