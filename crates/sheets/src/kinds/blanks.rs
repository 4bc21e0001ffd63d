//! The blanks under a puzzle, in which a pupil writes the letters of its route.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Vec2, polyline};
use mazepress_mazes::frozen::skill::letters_of;
use mazepress_render::draw::{Canvas, Pen, SMALLEST_TYPE, Weight};

use crate::page::Setup;

/// The blanks take this many ems at the foot of a card, and each is at most the second figure wide.
pub(super) const FOOT: f64 = 3.2;
const BLANK: f64 = 2.6;
/// A space between words takes this share of a blank.
const SPACE: f64 = 0.6;

/// The blanks run the way that the word is written, and a key fills them in.
pub(super) fn draw(
    canvas: &mut Canvas,
    text: &str,
    (frame, em): (Rect, f64),
    is_filled: bool,
    setup: &Setup,
) -> Result<()> {
    let words: Vec<Vec<&str>> = text.split(' ').map(|word| letters_of(word).collect()).collect();
    let blanks = words.iter().map(|word| word.len() as f64 + SPACE).sum::<f64>() - SPACE;
    let width = (frame.width() / blanks).min(em * BLANK);
    let step = if setup.fonts.line(text, Weight::Bold)?.right_to_left { -width } else { width };
    let (mut at, line) = (
        Point::new(frame.center().x - step * (blanks - 1.0) / 2.0, frame.y1 - em * 0.4),
        Vec2::new(width * 0.4, 0.0),
    );
    for word in words {
        for letter in word {
            canvas
                .stroke(polyline([at - line, at + line]), Pen::new(setup.palette.ink, (em * 0.09).max(0.75)));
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
