//! Sets a block's letters on a canvas, links them, and traces the result.

use mazepress_base::geom::Rect;
use mazepress_base::meter;

use super::canvas::{Canvas, frame};
use super::letter::{BYTES_PER_PIXEL, Block, Letter};
use super::{spacing, trace};
use crate::frozen::drawing::Drawing;
use crate::frozen::drawing::bitmap::Bitmap;

/// Gives nothing if no letter has a body.
pub(super) fn compose(block: &Block) -> Option<Drawing> {
    let has_body = |letter: &Letter| letter.body.pixels.contains(&true);
    let lines: Vec<&[Letter]> =
        block.lines.iter().map(Vec::as_slice).filter(|line| !line.is_empty()).collect();
    let (mut lines, [width, height]) =
        lines.iter().any(|line| line.iter().any(has_body)).then(|| spacing::place(&lines, block))?;
    let _memory = meter::reserve(width * height * BYTES_PER_PIXEL);
    let blank = Bitmap { width, height, pixels: vec![false; width * height] };
    let mut canvas = Canvas {
        floor: blank.clone(),
        marks: blank,
        links: Vec::new(),
        hearts: Vec::new(),
        stem: block.stem,
        is_even: block.is_even,
    };
    lines.iter().flatten().for_each(|placed| canvas.stamp(placed));
    lines.retain(|line| line.iter().any(|placed| has_body(placed.letter)));
    let frames: Vec<Rect> = lines.iter().map(|line| frame(line, block)).collect();
    lines.iter_mut().for_each(|line| line.retain(|placed| has_body(placed.letter)));
    canvas.link_lines(&lines, &frames, block.right_to_left);
    Some(trace::drawing(&canvas, &lines, block.right_to_left))
}
