//! A secret that letters along a maze's route spell, with its blanks beneath.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Point, Rect, Vec2, polyline};
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::skill::letters_of;
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Colour, Fonts, Pen, SMALLEST_TYPE, Weight};

use crate::figure::{Figure, Placement};
use crate::kinds::maze::messages::MazeError;
use crate::page::Setup;
use crate::spec::OptionId;

pub(super) const OPTION: OptionId = OptionId::Secret;
const LETTERS: std::ops::RangeInclusive<usize> = 2..=40;
/// The blanks take this many ems at the foot of a card, and each is at most the second figure wide.
pub(super) const FOOT: f64 = 3.2;
const BLANK: f64 = 2.6;
/// A space between words takes this share of a blank.
const SPACE: f64 = 0.6;
/// A letter's type has this share of the width of its corridor, and no more points than the second figure.
const LETTER_SHARE: f64 = 0.66;
const LARGEST_LETTER: f64 = 34.0;
/// In a narrower corridor than this many points, a letter is hard to read.
pub(super) const COMFORTABLE: f64 = 14.0;
/// In a narrower one than this, the disc round the smallest letter would cover the walls.
pub(super) const LEGIBLE: f64 = 10.0;

pub struct Secret {
    pub text: Arc<str>,
    /// Each cell that has a letter is listed with it, in order.
    pub(super) letters: Vec<(u32, String)>,
}

pub(super) fn check(text: &str, fonts: &Fonts) -> Result<()> {
    if !LETTERS.contains(&letters_of(text).count()) {
        return Err(MazeError::NotASecret {
            text: Quoted::new(text),
            least: *LETTERS.start(),
            most: *LETTERS.end(),
        }
        .at(OPTION));
    }
    fonts.line(text, Weight::Bold).map(drop).map_err(|error| error.at(OPTION))
}

pub(super) fn too_long(text: &str, room: usize) -> Error {
    MazeError::SecretTooLong { text: Quoted::new(text), letters: letters_of(text).count(), room }.at(OPTION)
}

impl Secret {
    /// Gives each cell's letter, if it has one.
    pub(crate) fn labels(&self, maze: &Maze) -> impl Iterator<Item = Option<&str>> + use<'_> {
        let place = |cell: u32| self.letters.binary_search_by_key(&cell, |letter| letter.0).ok();
        (0..maze.len() as u32).map(move |cell| Some(self.letters[place(cell)?].1.as_str()))
    }

    /// A disc tells a letter such as l from a wall. Those of a `route` are ringed more heavily.
    pub(super) fn draw_letters(
        &self,
        canvas: &mut Canvas,
        figure: Figure<'_>,
        route: &[u32],
        placement: &Placement,
        setup: &Setup,
    ) -> Result<()> {
        let size = (figure.room() * placement.scale * LETTER_SHARE).clamp(SMALLEST_TYPE, LARGEST_LETTER);
        for (cell, letter) in &self.letters {
            let (centre, is_on_route) = (placement.transform * figure.middle(*cell), route.contains(cell));
            let (colour, width) =
                if is_on_route { (setup.palette.ink, 0.07) } else { (setup.palette.faint, 0.04) };
            canvas.outlined(circle(centre, size * 0.62), Colour::WHITE, Pen::new(colour, size * width));
            let lift = if letter.starts_with(char::is_lowercase) { 0.09 } else { 0.0 };
            let line = setup.fonts.label(letter, Weight::Bold)?;
            canvas.centred_text(line, centre - Vec2::new(0.0, lift * size), size, setup.palette.ink);
        }
        Ok(())
    }

    /// The blanks run the way that the secret is written, and a key fills them in.
    pub(super) fn draw_blanks(
        &self,
        canvas: &mut Canvas,
        (frame, em): (Rect, f64),
        is_filled: bool,
        setup: &Setup,
    ) -> Result<()> {
        let words: Vec<Vec<&str>> = self.text.split(' ').map(|word| letters_of(word).collect()).collect();
        let blanks = words.iter().map(|word| word.len() as f64 + SPACE).sum::<f64>() - SPACE;
        let width = (frame.width() / blanks).min(em * BLANK);
        let step = if setup.fonts.line(&self.text, Weight::Bold)?.right_to_left { -width } else { width };
        let (mut at, line) = (
            Point::new(frame.center().x - step * (blanks - 1.0) / 2.0, frame.y1 - em * 0.4),
            Vec2::new(width * 0.4, 0.0),
        );
        for word in words {
            for letter in word {
                canvas.stroke(
                    polyline([at - line, at + line]),
                    Pen::new(setup.palette.ink, (em * 0.09).max(0.75)),
                );
                if is_filled {
                    let size = (width * 0.8).min(em * 1.7).max(SMALLEST_TYPE);
                    let centre = at - Vec2::new(0.0, size * 0.62);
                    canvas.centred_text(
                        setup.fonts.label(letter, Weight::Bold)?,
                        centre,
                        size,
                        setup.palette.ink,
                    );
                }
                at.x += step;
            }
            at.x += step * SPACE;
        }
        Ok(())
    }
}
