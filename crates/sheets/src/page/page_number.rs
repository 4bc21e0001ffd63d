//! The number at the foot of a page, which has a strip of its own just inside the margin.

use mazepress_base::geom::{Point, Size};
use mazepress_render::draw::{Canvas, Weight};

use super::setup::{LARGE_PRINT, Setup};

/// The number's size is this share of the page's shorter side, but within these points.
const SHARE: f64 = 0.0185;
const SIZES: [f64; 2] = [8.0, 14.0];
/// The strip is this many ems tall.
const STRIP: f64 = 1.9;

#[derive(Clone, Copy)]
pub(crate) enum Corner {
    Left,
    Middle,
    Right,
}

fn type_size(leaf: Size, is_large_print: bool) -> f64 {
    if is_large_print { LARGE_PRINT } else { (leaf.min_side() * SHARE).round().clamp(SIZES[0], SIZES[1]) }
}

pub(crate) fn page_number_room(leaf: Size, is_large_print: bool) -> f64 {
    type_size(leaf, is_large_print) * STRIP
}

pub(crate) fn draw_page_number(
    canvas: &mut Canvas,
    setup: &Setup,
    leaf: Size,
    number: usize,
    corner: Corner,
) {
    let (size, frame) = (type_size(leaf, setup.large_print), setup.frame());
    let line = setup.fonts.plain(&number.to_string(), Weight::Bold);
    let spare = frame.width() - line.width * size;
    let at = Point::new(
        frame.x0 + spare * f64::from(corner as u8) / 2.0,
        leaf.height - setup.margin - size * 0.05,
    );
    canvas.text(line, at, size, setup.palette.ink);
}
