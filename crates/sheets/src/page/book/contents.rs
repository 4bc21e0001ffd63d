//! A book's table of contents.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, polyline};
use mazepress_render::draw::{Align, Canvas, LEADING, Pen, Role, Tag, Weight};

use crate::locale::Phrase;
use crate::page::Setup;
use crate::page::stack::{Stack, Wording};

/// A page's number has this many ems, with the gap before it.
const NUMBER_ROOM: f64 = 3.5;
/// Up to this many rows are set large, and well apart, if they then fit on one page.
const FEW_ROWS: usize = 8;

pub(crate) struct Listed {
    pub title: String,
    /// This goes under the title, such as "Mazes 1–20". It may be empty.
    pub(crate) span: String,
    pub page: u32,
}

/// The number of pages that this gives does not depend on the rows' page numbers.
pub(crate) fn contents(setup: &Setup, rows: &[Listed]) -> Result<Vec<Canvas>> {
    let roomy = (rows.len() <= FEW_ROWS).then(|| set(setup, rows, true).ok()).flatten();
    roomy.filter(|pages| pages.len() == 1).map_or_else(|| set(setup, rows, false), Ok)
}

fn set(setup: &Setup, rows: &[Listed], is_roomy: bool) -> Result<Vec<Canvas>> {
    let (frame, fonts, palette) = (setup.frame(), &setup.fonts, setup.palette);
    let frame = frame.inflate(-frame.width() * 0.08, -frame.height() * 0.04);
    let (mut pages, mut stack) = (Vec::new(), Stack::new(setup, frame));
    let sizes = stack.sizes;
    let size = (sizes.usual_body * if is_roomy { 1.4 } else { 1.0 }).max(sizes.body);
    stack.skip(if is_roomy { 0.06 } else { 0.0 });
    stack.at_top(Wording::title(setup.say(Phrase::Contents), sizes.title * 1.3, 0.15))?;
    stack.rule();
    stack.free.y0 += size;
    for row in rows {
        let width = frame.width() - size * NUMBER_ROOM;
        let title = fonts.wrapped(&row.title, Weight::Bold, size, width)?;
        let span = fonts.wrapped(&row.span, Weight::Regular, (size * 0.75).max(sizes.small), width)?;
        let height = title.height() + if row.span.is_empty() { 0.0 } else { span.height() };
        if height > frame.height() {
            return Err(setup.no_room("the contents"));
        }
        if height > stack.free.height() {
            pages.push(std::mem::replace(&mut stack, Stack::new(setup, frame)).canvas);
        }
        let mut line = Canvas::default();
        let (canvas, number) = (&mut line, fonts.plain(&row.page.to_string(), Weight::Bold));
        let at = Point::new(
            frame.x1 - number.width * size,
            stack.free.y0 + title.height() - size * (LEADING - 1.0),
        );
        let leader =
            [at.x - size * 0.6, frame.x0 + title.width() + size * 0.5].map(|x| Point::new(x, at.y - 0.6));
        canvas.stroke(polyline(leader), Pen::new(palette.quiet, size * 0.09).dotted(size * 0.4));
        canvas.text(number, at, size, palette.ink);
        let below = title.draw(canvas, Rect { x1: frame.x0 + width, ..stack.free }, Align::Left, palette.ink);
        span.draw(canvas, Rect { y0: below, ..frame }, Align::Left, palette.quiet);
        stack.canvas.add_group(Role::Text(Tag::Paragraph, None), line);
        stack.free.y0 += height + size * if is_roomy { 1.0 } else { 0.5 };
    }
    pages.push(stack.canvas);
    Ok(pages)
}
