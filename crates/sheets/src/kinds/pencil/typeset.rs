//! A text as the strokes of its letters, in lines. The unit is that of `letters`, but y grows downwards.

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Point, Rect, Vec2};
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::drawing::rings::bounds;
use mazepress_mazes::frozen::skill::letters_of;
use unicode_normalization::UnicodeNormalization;

use super::letters::{ASCENDER, DOT_ABOVE, DOTTED, Side, X_HEIGHT, accent, letter, strokes};
use super::messages::PencilError;

const MOST_LETTERS: usize = 24;
/// A line is broken if it has more letters than this.
const LONGEST_LINE: usize = 12;
/// A road is at most this wide.
pub(super) const ROAD: f64 = 2.7;
/// The middles of two roads are at least this far apart, where they belong to different letters, to a letter and its
/// accent, and to different lines.
const BETWEEN_LETTERS: f64 = 5.2;
const ABOVE_LETTER: f64 = 4.6;
const BETWEEN_LINES: f64 = 8.0;
const SPACE: f64 = 7.0;

/// The strokes of one letter, in order.
pub(super) type Letter = Vec<Vec<Point>>;

pub(super) struct Written {
    pub(super) letters: Vec<Letter>,
    pub(super) baselines: Vec<f64>,
    /// This holds the roads, edges and all.
    pub(super) bounds: Rect,
}

fn box_round<'a>(strokes: impl IntoIterator<Item = &'a Vec<Point>>) -> Rect {
    bounds(strokes.into_iter().flatten().copied())
}

fn transform<'a>(strokes: impl IntoIterator<Item = &'a mut Vec<Point>>, by: Affine) {
    strokes.into_iter().flatten().for_each(|at| *at = by * *at);
}

/// Here y still grows upwards.
fn with_accents(grapheme: &str) -> Option<Letter> {
    let mut parts: Vec<char> = grapheme.nfd().collect();
    let base = parts.remove(0);
    let mut all = strokes(letter(base)?);
    let body = box_round(&all);
    let is_above = |&mark: &char| accent(mark, base).is_some_and(|(_, side)| side == Side::Above);
    if DOTTED.contains(base) && !parts.iter().any(is_above) {
        parts.push(DOT_ABOVE);
    }
    let middle = if DOTTED.contains(base) { body.x1 } else { body.center().x };
    for mark in parts {
        let (notation, side) = accent(mark, base)?;
        let mut added = strokes(notation);
        let (own, so_far) = (box_round(&added), box_round(&all));
        let shift = match side {
            Side::Above => Vec2::new(middle - own.center().x, so_far.y1 + ABOVE_LETTER - own.y0),
            Side::Below => Vec2::new(middle - own.center().x, so_far.y0 - ABOVE_LETTER - own.y1),
            Side::Tail => Vec2::new(body.x1 - if "eEIU".contains(base) { 3.0 } else { 0.0 }, 0.0),
            Side::Hanging => Vec2::new(middle, 0.0),
            Side::After => Vec2::new(if base == 'L' { body.x0 } else { body.x1 }, body.y1),
        };
        transform(&mut added, Affine::translate(shift));
        all.extend(added);
    }
    Some(all)
}

/// Breaks a long text in two: after the space or the hyphen nearest its middle, or else there.
fn lines(text: &str) -> Vec<&str> {
    let count = |part: &str| letters_of(part).count();
    let longer = |&at: &usize| count(&text[..at]).max(count(&text[at..]));
    let between_words = text.match_indices([' ', '-']).map(|(at, _)| at + 1).min_by_key(longer);
    let anywhere = || {
        unicode_segmentation::UnicodeSegmentation::grapheme_indices(text, true)
            .map(|(at, _)| at)
            .min_by_key(longer)
    };
    // One word is kept whole while its roads are wide enough.
    let at = between_words
        .filter(|at| longer(at) <= LONGEST_LINE + 3)
        .or_else(|| anywhere().filter(|_| count(text) > LONGEST_LINE + 3));
    at.filter(|_| count(text) > LONGEST_LINE * 2 / 3)
        .map_or_else(|| vec![text], |at| vec![text[..at].trim_end(), &text[at..]])
}

/// Gives a line's letters, centred on the origin and standing on it.
fn line(text: &str) -> Result<Vec<Letter>> {
    let (mut letters, mut left) = (Vec::new(), 0.0);
    for word in text.split(' ') {
        for grapheme in letters_of(word) {
            let mut letter = with_accents(grapheme)
                .ok_or_else(|| PencilError::NoStrokes { letter: Quoted::new(grapheme) })?;
            let own = box_round(&letter);
            transform(&mut letter, Affine::translate((left - own.x0, 0.0)) * Affine::FLIP_Y);
            left += own.width() + BETWEEN_LETTERS;
            letters.push(letter);
        }
        left += SPACE;
    }
    transform(letters.iter_mut().flatten(), Affine::translate(((SPACE + BETWEEN_LETTERS - left) / 2.0, 0.0)));
    Ok(letters)
}

impl Written {
    pub(super) fn check(text: &str) -> Result<()> {
        Self::new(text).map(drop)
    }

    pub(super) fn new(text: &str) -> Result<Self> {
        let count = letters_of(text).count();
        if count > MOST_LETTERS {
            return Err(PencilError::TooManyLetters { letters: count, most: MOST_LETTERS }.into());
        }
        let (mut letters, mut baselines) = (Vec::<Letter>::new(), Vec::new());
        for text in lines(text) {
            let mut line = line(text)?;
            let under = box_round(letters.iter().flatten()).y1 + BETWEEN_LINES;
            let baseline = if letters.is_empty() {
                0.0
            } else {
                under - box_round(line.iter().flatten()).y0.min(-ASCENDER)
            };
            transform(line.iter_mut().flatten(), Affine::translate((0.0, baseline)));
            letters.extend(line);
            baselines.push(baseline);
        }
        if !text.contains(char::is_alphanumeric) {
            return Err(PencilError::NothingToWrite { letter: Quoted::new(text) }.into());
        }
        Ok(Self {
            bounds: box_round(letters.iter().flatten()).inflate(ROAD * 0.7, ROAD * 0.7),
            letters,
            baselines,
        })
    }

    /// Lists the heights of the ruled lines that its letters reach, each with whether it is a baseline.
    pub(super) fn rules(&self) -> impl Iterator<Item = (f64, bool)> {
        let of_line =
            |&baseline: &f64| [(baseline, true), (baseline - X_HEIGHT, false), (baseline - ASCENDER, false)];
        self.baselines.iter().flat_map(of_line).filter(|rule| rule.0 > self.bounds.y0)
    }
}
