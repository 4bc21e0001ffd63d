//! Breaks a text into lines, at spaces and hyphens only.

use mazepress_base::error::Result;
use mazepress_base::meter;
use unicode_segmentation::UnicodeSegmentation;

use super::super::shaper::shape;
use super::SPACE;

/// A text of no more letters than this stays on one line.
const LONGEST_UNBROKEN: usize = 9;
/// Breaking must make the letters this many times as large, since the link back costs the reader something.
const WORTHWHILE_GAIN: f64 = 1.25;
/// A line is about this many ems high, and the link back takes the other two lengths below it and beside it.
const LINE_HEIGHT: f64 = 1.2;
const CHANNEL_HEIGHT: f64 = 0.4;
const TURNS_WIDTH: f64 = 0.6;
/// Each width that is tried is this share of the one before.
const NARROWING: f64 = 0.96;
const WIDTHS_TRIED: usize = 64;

/// A stretch of the text, which starts where the one before it ends.
#[derive(Clone, Copy)]
struct Stretch {
    end: usize,
    ems: f64,
}

pub(super) fn wrap(text: &str) -> Result<Vec<&str>> {
    if text.graphemes(true).filter(|letter| !is_break(letter)).count() <= LONGEST_UNBROKEN {
        return Ok(vec![text.trim()]);
    }
    let words = words(text)?;
    let mut best = fill(&words, f64::INFINITY);
    let (mut width, mut to_beat) = (best[0].ems, scale(&best) * WORTHWHILE_GAIN);
    for _ in 0..WIDTHS_TRIED {
        width *= NARROWING;
        let lines = fill(&words, width);
        if scale(&lines) > to_beat {
            (to_beat, best) = (scale(&lines), lines);
        }
    }
    let mut start = 0;
    Ok(best.iter().map(|line| text[std::mem::replace(&mut start, line.end)..line.end].trim()).collect())
}

fn is_break(letter: &str) -> bool {
    matches!(letter, " " | "-" | "\u{2010}")
}

/// Each word keeps the spaces and hyphens that follow it.
fn words(text: &str) -> Result<Vec<Stretch>> {
    let letters: Vec<(usize, &str)> = text.grapheme_indices(true).collect();
    let breaks = letters.windows(2).filter(|pair| is_break(pair[0].1) && !is_break(pair[1].1));
    let mut start = 0;
    let word = |end: usize| {
        meter::check_in();
        Ok(Stretch { end, ems: shape(&text[std::mem::replace(&mut start, end)..end])?.width })
    };
    breaks.map(|pair| pair[1].0).chain([text.len()]).map(word).collect()
}

fn fill(words: &[Stretch], width: f64) -> Vec<Stretch> {
    let mut lines: Vec<Stretch> = Vec::new();
    for &word in words {
        match lines.last_mut().filter(|line| line.ems + word.ems <= width) {
            Some(line) => *line = Stretch { end: word.end, ems: line.ems + word.ems },
            None => lines.push(word),
        }
    }
    lines
}

/// Estimates the millimetres that an em would have.
fn scale(lines: &[Stretch]) -> f64 {
    let turns = if lines.len() > 1 { TURNS_WIDTH } else { 0.0 };
    let width = lines.iter().fold(0.0, |width, line| line.ems.max(width)) + turns;
    let height = lines.len() as f64 * (LINE_HEIGHT + CHANNEL_HEIGHT) - CHANNEL_HEIGHT;
    (SPACE.width / width).min(SPACE.height / height)
}
