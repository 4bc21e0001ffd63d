//! Sets letters side by side, as near as their shapes allow, and lines one above another.

use mazepress_base::geom::{Size, Vec2};
use mazepress_base::meter;

use super::letter::{Block, Letter, spans};

/// A space adds this many stems to the gap between two letters.
pub(super) const WORD_SPACE: f64 = 1.3;
/// A letter may reach this many stems under or over its neighbour, as a v does over the foot of an A.
pub(super) const MOST_TUCK: f64 = 0.45;
/// The link from one line to the next keeps this many gaps from the letters.
const RETURN_CLEARANCE: f64 = 1.5;

/// A letter in its place in the drawing.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) letter: &'a Letter,
    pub(super) x: usize,
    pub(super) y: usize,
}

impl Placed<'_> {
    pub(super) fn offset(&self) -> Vec2 {
        Vec2::new(self.x as f64, self.y as f64)
    }

    pub(super) fn right(&self) -> usize {
        self.x + self.letter.body.width
    }

    pub(super) fn bottom(&self) -> usize {
        self.y + self.letter.body.height
    }
}

/// Gives how far the middle of the link between two lines lies from their letters.
pub(super) fn return_distance(stem: f64, gap: f64) -> f64 {
    stem / 2.0 + RETURN_CLEARANCE * gap
}

/// Gives the size of lines that are set one above another, with room for the links between them.
pub(super) fn stacked(lines: &[Size], stem: f64, gap: f64) -> Size {
    let distance = return_distance(stem, gap);
    let turns = if lines.len() > 1 { 2.0 * distance + stem } else { 0.0 };
    let height = lines.iter().map(|line| line.height + 2.0 * distance).sum::<f64>() - 2.0 * distance;
    Size::new(lines.iter().fold(0.0, |width, line| line.width.max(width)) + turns, height)
}

/// Centres the lines, and gives the columns and rows that hold them and their links. No line is empty.
pub(super) fn place<'a>(lines: &[&'a [Letter]], block: &Block) -> (Vec<Vec<Placed<'a>>>, [usize; 2]) {
    let mut lines: Vec<Vec<Placed<'_>>> = lines.iter().map(|line| side_by_side(line, block)).collect();
    let width = |line: &[Placed<'_>]| line.iter().map(Placed::right).max().unwrap_or(0);
    let distance = return_distance(block.stem, block.gap).ceil() as usize;
    let margin = block.stem as usize + if lines.len() > 1 { distance } else { 0 };
    let columns = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 2 * margin;
    let mut top = distance;
    for line in &mut lines {
        let indent = (columns - width(line)) / 2;
        line.iter_mut().for_each(|placed| (placed.x, placed.y) = (placed.x + indent, top));
        top = line[0].bottom() + 2 * distance;
    }
    (lines, [columns, top - distance])
}

fn side_by_side<'a>(letters: &'a [Letter], block: &Block) -> Vec<Placed<'a>> {
    // Each row has the first column that is far enough from all the ink so far.
    let mut free = vec![0; letters[0].body.height];
    let mut line: Vec<Placed<'_>> = Vec::new();
    for letter in letters {
        meter::check_in();
        let ink = spans(&letter.body.combined(&letter.marks, |body, mark| body | mark));
        let clear = ink.iter().zip(&free).filter_map(|(ink, free)| usize::checked_sub(*free, (*ink)?[0]));
        let lead =
            if letter.follows_space { block.gap + WORD_SPACE * block.stem } else { -MOST_TUCK * block.stem };
        let least = line.last().map_or(0, |last| (last.right() as f64 + lead) as usize);
        let x = clear.fold(least, usize::max);
        for (y, [_, last]) in ink.iter().enumerate().filter_map(|(y, ink)| Some((y, (*ink)?))) {
            keep_clear(&mut free, x + last + 1, y, block.gap);
        }
        line.push(Placed { letter, x, y: 0 });
    }
    line
}

fn keep_clear(free: &mut [usize], x: usize, y: usize, gap: f64) {
    let rows = free.iter_mut().enumerate().take(y + gap as usize + 1).skip(y.saturating_sub(gap as usize));
    for (row, free) in rows {
        let rise = row.abs_diff(y) as f64;
        *free = (*free).max(x + (gap * gap - rise * rise).sqrt().round() as usize);
    }
}
