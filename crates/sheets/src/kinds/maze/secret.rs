//! A secret that letters along a maze's route spell.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Vec2;
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::skill::letters_of;
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Colour, Fonts, Pen, SMALLEST_TYPE, Weight};

use crate::context::Shortfall;
use crate::figure::{Figure, Placement};
use crate::kinds::maze::messages::{MazeError, MazeWarning};
use crate::page::Setup;
use crate::spec::OptionId;

pub(in crate::kinds) const OPTION: OptionId = OptionId::Secret;
const LETTERS: std::ops::RangeInclusive<usize> = 2..=40;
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

pub(in crate::kinds) fn check(text: &str, fonts: &Fonts) -> Result<()> {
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

pub(in crate::kinds) fn too_long(text: &str, room: usize) -> Error {
    MazeError::SecretTooLong { text: Quoted::new(text), letters: letters_of(text).count(), room }.at(OPTION)
}

pub(in crate::kinds) fn name_left_out() -> Shortfall {
    Shortfall::new(MazeWarning::NameNotASecret.at(OPTION), 0)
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
}
