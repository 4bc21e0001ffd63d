//! Parts a font's letter from its marks, and makes its strokes as thick as its white spaces allow.

use std::ops::Range;

use mazepress_base::geom::{Rect, Vec2};
use unicode_script::{Script, UnicodeScript};

use super::letter::{set_pixels, square};
use super::swell::swell;
use crate::frozen::drawing::bitmap::Bitmap;

/// A stroke grows by at most this many ems on each side, and a mark by the next.
const GROWTH: f64 = 0.042;
const SQUARE_GROWTH: f64 = 0.03;
const MARK_GROWTH: f64 = 0.01;
/// A mark keeps this many ems from the body.
const MARK_GAP: f64 = 0.03;
/// A piece that is no longer than this many ems is a mark, and so is one wholly above or below the next
/// heights.
const LONGEST_DOT: f64 = 0.24;
const MARKS_ABOVE: f64 = 0.5;
const MARKS_BELOW: f64 = 0.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Letter,
    /// It fills a square with strokes that all count, as a Chinese character does.
    Square,
    /// It is a line drawing, whose inside is the better floor.
    Emoji,
    /// It is all mark.
    Punctuation,
}

impl Kind {
    pub(super) fn of(character: char) -> Self {
        use Script::{Bopomofo, Han, Hangul, Hiragana, Katakana};
        match character {
            '\''
            | '"'
            | '.'
            | ','
            | ':'
            | ';'
            | '`'
            | '´'
            | '·'
            | '・'
            | '‘'..='‟'
            | 'ʻ'
            | 'ʼ'
            | '׳'
            | '״'
            | '،' => Self::Punctuation,
            '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}' => Self::Emoji,
            _ if matches!(character.script(), Bopomofo | Han | Hangul | Hiragana | Katakana) => Self::Square,
            _ => Self::Letter,
        }
    }
}

/// Gives the body and the marks. `scale` has the pixels of an em, and `baseline` is a row of the bitmap.
pub(super) fn fatten(ink: &Bitmap, kind: Kind, scale: Vec2, baseline: f64) -> [Bitmap; 2] {
    let (em, blank) = (scale.x, ink.with_pixels(ink.pixels.iter().map(|_| false)));
    match kind {
        Kind::Punctuation => [blank, swell(ink, 2.0 * MARK_GROWTH * em, em)],
        Kind::Square => [swell(ink, SQUARE_GROWTH * em, em), blank],
        Kind::Emoji => [swell(&silhouette(ink), MARK_GROWTH * em, em), blank],
        Kind::Letter => {
            let [body, marks] = part(ink, scale, baseline);
            let body = swell(&body, GROWTH * em, em);
            if marks == blank {
                return [body, marks];
            }
            let near = body.grown(MARK_GAP * em);
            [body, swell(&marks, MARK_GROWTH * em, em).combined(&near, |mark, near| mark && !near)]
        }
    }
}

/// Marks above and below move outwards by as much as the body will grow.
fn part(ink: &Bitmap, scale: Vec2, baseline: f64) -> [Bitmap; 2] {
    let pieces = ink.pieces();
    let piece_at = |x: usize, y: usize| pieces.labels[y * ink.width + x] as usize;
    let mut boxes: Vec<Option<Rect>> = vec![None; pieces.sizes.len()];
    for (x, y) in set_pixels(ink) {
        let area = &mut boxes[piece_at(x, y)];
        *area = Some(area.map_or(square(x, y), |area| area.union(square(x, y))));
    }
    let largest = pieces.sizes.iter().copied().max().unwrap_or(0);
    let shift = |(area, &size): (Rect, &usize)| {
        let is_dot = (area.width() / scale.x).max(area.height() / scale.y) <= LONGEST_DOT;
        let is_outside =
            area.y1 < baseline - MARKS_ABOVE * scale.y || area.y0 > baseline + MARKS_BELOW * scale.y;
        (size < largest && (is_dot || is_outside)).then(|| retreat(ink, area) * (GROWTH * scale.x) as isize)
    };
    let shifts: Vec<Option<isize>> = boxes.into_iter().flatten().zip(&pieces.sizes).map(shift).collect();
    let (mut body, mut marks) = (ink.clone(), ink.with_pixels(ink.pixels.iter().map(|_| false)));
    for (x, y) in set_pixels(ink) {
        if let Some(shift) = shifts[piece_at(x, y)] {
            body.pixels[y * ink.width + x] = false;
            marks.pixels[y.saturating_add_signed(shift).min(ink.height - 1) * ink.width + x] = true;
        }
    }
    [body, marks]
}

/// Gives the way down the bitmap, as 1, -1 or 0, that leads a mark away from the ink over or under it.
fn retreat(ink: &Bitmap, mark: Rect) -> isize {
    let count = |rows: Range<usize>| {
        rows.filter(|&y| (mark.x0 as usize..mark.x1 as usize).any(|x| ink.at(x, y))).count() as isize
    };
    let (over, under) = (count(0..mark.y0 as usize), count(mark.y1 as usize..ink.height));
    (over - under).signum()
}

/// Fills a drawing's outline. Ink that stands free inside it, such as an eye, becomes a hole.
fn silhouette(ink: &Bitmap) -> Bitmap {
    let (whites, inks) = (ink.inverted().pieces(), ink.pieces());
    // The first piece of white is the border's.
    let is_outside = |at: usize| whites.labels[at] == 0;
    let mut is_outline = vec![false; inks.sizes.len()];
    for at in (1..ink.pixels.len()).filter(|&at| ink.pixels[at] && is_outside(at - 1)) {
        is_outline[inks.labels[at] as usize] = true;
    }
    let is_free = |at: usize| ink.pixels[at] && !is_outline[inks.labels[at] as usize];
    // What the free ink encloses, such as the teeth in a mouth, is cut off from the border and joins the
    // hole.
    let reached = ink.with_pixels((0..ink.pixels.len()).map(|at| !is_free(at))).pieces();
    ink.with_pixels((0..ink.pixels.len()).map(|at| reached.labels[at] == 0 && !is_outside(at)))
}
