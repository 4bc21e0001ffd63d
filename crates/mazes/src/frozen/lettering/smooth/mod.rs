//! A word as a smooth drawing, whose floor is its letters and the links between them.
//!
//! The text is broken into lines, and each line becomes a row of letters in pixels. Latin, Greek and Cyrillic
//! letters are written with a round pen, so that every stroke is one corridor wide, and all others are
//! fattened from the fonts. The rows are then spaced, linked and traced.

mod alphabet;
pub(in crate::frozen) mod blocks;
mod canvas;
mod compose;
mod fatten;
mod letter;
mod lines;
mod links;
mod pen;
mod route;
mod spacing;
mod stem;
mod strokes;
mod swell;
mod trace;
mod typeset;
mod written;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Size;
use mazepress_base::message::Quoted;

use super::shaper::shape;
use crate::frozen::drawing::Drawing;
use crate::messages::MazeError;

/// Letters are proportioned to fill this many millimetres, which is what a sideways A4 sheet has for them.
const SPACE: Size = Size::new(265.0, 115.0);

/// `most_ems` bounds the text's length, and so the work and the memory that it takes.
pub fn draw(text: &str, most_ems: f64) -> Result<Drawing> {
    let whole = shape(text)?;
    if whole.width > most_ems {
        return Err(too_long());
    }
    let lines = lines::wrap(text)?;
    let block = match written::write(&lines) {
        Some(block) => block,
        None => typeset::set(&lines, whole.right_to_left, most_ems)?,
    };
    let blank = || Error::from(MazeError::NoLetters { text: Quoted::new(text) });
    compose::compose(&block).ok_or_else(blank)
}

/// Says roughly, without drawing it, how many strokes wide a text's longest line is. No maze depends on this.
pub fn breadth(text: &str) -> Result<f64> {
    let widths = lines::wrap(text)?.into_iter().map(|line| Ok(shape(line)?.width));
    Ok(widths.collect::<Result<Vec<f64>>>()?.into_iter().fold(0.0, f64::max) / typeset::stem_of(text))
}

fn too_long() -> Error {
    MazeError::WordTooLong.into()
}

#[cfg(test)]
mod tests;
