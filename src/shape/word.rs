//! A word as a mask, in the bundled fonts.

use kurbo::{ParamCurve, PathSeg};
use unicode_segmentation::UnicodeSegmentation;

use super::Mask;
use crate::draw::{Fonts, Line, Weight};
use crate::error::{Error, Result, quoted};
use crate::geom::{Point, Rect, Vec2};
use crate::grid::Flow;
use crate::rng::StableHash;

const PIXELS_PER_CELL: f64 = 4.0;
/// At this many cells to the em, the bold font's strokes are two cells thick before they are spread.
const BOLD_EM: f64 = 18.0;
/// The other fonts are lighter, and their scripts denser.
const LIGHT_EM: f64 = 25.0;
/// Letters are stretched upwards, which thickens their bars and opens their eyes at no cost in width.
const TALLNESS: f64 = 1.3;
/// A line of more cells than this would have corridors too fine for a small page.
const WIDEST_LINE: f64 = 74.0;
/// Wider than the gap between two letters, so that lines are joined only once.
const LINE_GAP: f64 = 4.0;

#[derive(Debug, PartialEq)]
pub(crate) struct Word {
    text: String,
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
    pub(crate) fn new(text: &str, most_ems: f64) -> Result<Self> {
        let fonts = Fonts::bundled_only();
        let shape = |text: &str| {
            fonts.line(text, Weight::Bold).map_err(|error| {
                error.with_hint("Word mazes use only the bundled fonts. Spell it another way.")
            })
        };
        let whole = shape(text)?;
        if whole.width > most_ems {
            return Err(Error::over_limit("the word is too long to be made into a maze", "Shorten it."));
        }
        let bold = whole.runs.iter().all(|run| run.face.is_bold());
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
        let blank = || {
            Error::invalid(format!("{} has no letters to draw", quoted(text)), "Give a word, such as Zoe.")
        };
        let mask = Mask::cropped(columns, &spread(&dark, columns, if bold { [1, 0] } else { [3, 2] }))
            .ok_or_else(blank)?;
        let letter = |(line, right_to_left): (Rect, bool), last: bool| {
            let strip = BOLD_EM * 0.4 * PIXELS_PER_CELL;
            let (x0, x1) =
                if right_to_left == last { (line.x0, line.x0 + strip) } else { (line.x1 - strip, line.x1) };
            Rect { x0, x1, ..line }.inflate(PIXELS_PER_CELL, PIXELS_PER_CELL)
        };
        let ends = [letter(places[0], false), letter(places[places.len() - 1], true)];
        Ok(Self { text: text.to_owned(), smallest_width: mask.size().width / PIXELS_PER_CELL, mask, ends })
    }

    pub(crate) fn hash(&self) -> u64 {
        StableHash::of("word").text(&self.text).finish()
    }

    /// In at the top of the first letter and out at the foot of the last, which leaves the word the
    /// page's whole width.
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
    for (outline, cluster) in line.glyph_outlines() {
        if previous.replace(cluster) != Some(cluster) {
            shift += spacing;
        }
        for segment in outline.segments() {
            let pieces = if matches!(segment, PathSeg::Line(_)) { 1 } else { 6 };
            let point = |step: i32| {
                let at = segment.eval(f64::from(step) / f64::from(pieces));
                Point::new(at.x * em + shift, at.y * em * TALLNESS)
            };
            // Snapped, so that the last bit of a float cannot move a pixel.
            let snapped = |step: i32| ((point(step).to_vec2() * 64.0).round() / 64.0).to_point();
            edges.extend((0..pieces).map(|step| [snapped(step), snapped(step + 1)]));
        }
    }
    let bounds = edges.iter().map(|&[from, to]| Rect::from_points(from, to)).reduce(|a, b| a.union(b))?;
    Some(Traced { edges, bounds, right_to_left: line.right_to_left })
}

/// The pixels whose centres the edges wind round.
fn rasterise(edges: &[[Point; 2]], columns: usize, rows: usize) -> Vec<bool> {
    let mut turns = vec![0i8; columns * rows];
    for &[from, to] in edges {
        let first_row_below = |y: f64| (y - 0.5).ceil().max(0.0) as usize;
        for row in first_row_below(from.y.min(to.y))..first_row_below(from.y.max(to.y)).min(rows) {
            let x = from.x + (row as f64 + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
            turns[row * columns + first_row_below(x).min(columns - 1)] += if to.y > from.y { 1 } else { -1 };
        }
    }
    let fill_row = |row: &[i8]| {
        let mut winding = 0;
        row.iter()
            .map(move |turn| {
                winding += turn;
                winding != 0
            })
            .collect::<Vec<_>>()
    };
    turns.chunks(columns).flat_map(fill_row).collect()
}

/// Makes every stroke bolder, by some pixels to the right and some downwards.
fn spread(dark: &[bool], columns: usize, [right, down]: [usize; 2]) -> Vec<bool> {
    let is_near_ink = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        (row.saturating_sub(down)..=row)
            .any(|row| dark[row * columns..][column.saturating_sub(right)..=column].contains(&true))
    };
    (0..dark.len()).map(is_near_ink).collect()
}
