//! Words under a board.

use mazepress_base::error::Result;
use mazepress_base::geom::Rect;
use mazepress_render::draw::{Align, Canvas, Role, SMALLEST_TYPE, Spoken, Tag, Weight};

use crate::page::{Mirror, Setup};

/// Sets one bold line in the middle of a foot.
pub(in crate::kinds) fn draw_line(
    canvas: &mut Canvas,
    text: &str,
    spoken: Spoken,
    (frame, em): (Rect, f64),
    setup: &Setup,
) -> Result<()> {
    let line = setup.fonts.paragraph(text, Weight::Bold, em * 1.1, SMALLEST_TYPE, frame.size())?;
    let top = frame.y0 + (frame.height() - line.height()).clamp(0.0, em) / 2.0;
    canvas.group(Role::Text(Tag::Paragraph, spoken), |canvas| {
        line.draw(canvas, Rect { y0: top, ..frame }, Align::Centre, setup.palette.ink)
    });
    Ok(())
}

/// Sets the words that go with a picture: all of them, or else their first sentence, or else the `short` ones. It says whether any had room.
pub(in crate::kinds) fn draw_caption(
    canvas: &mut Canvas,
    (text, short): (&str, Option<&str>),
    (frame, em): (Rect, f64),
    setup: &Setup,
) -> Result<bool> {
    let size = if setup.large_print { em } else { (em * 0.9).max(SMALLEST_TYPE) };
    for text in [Some(text), text.split_inclusive(['.', '。', '।']).next(), short].into_iter().flatten() {
        let caption = setup.fonts.paragraph(text, Weight::Regular, size, SMALLEST_TYPE, frame.size())?;
        let top = frame.center().y - caption.height() / 2.0;
        if top >= frame.y0 - 0.01 {
            let align = Mirror::within(setup, frame).align();
            canvas.group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), |canvas| {
                caption.draw(canvas, Rect { y0: top, ..frame }, align, setup.palette.ink)
            });
            return Ok(true);
        }
    }
    Ok(false)
}
