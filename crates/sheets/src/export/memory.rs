//! Estimates the most memory that writing a document takes on one thread. The figures are the peaks that were
//! measured on mazes of 40,000 cells, rounded up.

use std::collections::HashSet;

use mazepress_mazes::frozen::grid::GridKind;
use mazepress_render::output::png;

use super::{image, pipeline};
use crate::document::Document;
use crate::figure::Style;
use crate::kinds::Needs;
use crate::plan::PuzzleId;
use crate::request::Output;
use crate::spec::{Format, ZipFormat};

/// Any output takes this much, for its fonts, its header and footer and its buffers.
const FIXED_BYTES: usize = 3 << 19;
/// These are the bytes for each cell of a maze in a manifest, and on a page.
const DESCRIBED: usize = 200;
const PLAIN: usize = 400;
const CURVED: usize = 1_400;
const WOVEN: usize = 1_700;
const TRACED: usize = 2_200;
/// An image holds the outline of every stroke and every letter, so it takes this many more for each cell.
const OUTLINED_PLAIN: usize = 300;
const OUTLINED_CURVED: usize = 2_000;
const OUTLINED_TRACE: usize = 2_600;

/// Gives the bytes for each cell that is drawn, and those that an image adds.
fn cell_bytes(needs: &Needs, style: Option<Style>) -> (usize, usize) {
    let is_square =
        needs.card.and_then(|card| card.tiling()).is_some_and(|tiling| tiling.kind == GridKind::Square);
    if needs.marks.explanation.is_some() {
        (TRACED + if needs.has_bridges { WOVEN } else { 0 }, OUTLINED_TRACE)
    } else if needs.has_bridges {
        (WOVEN, OUTLINED_CURVED)
    } else if is_square && !needs.is_cut && style != Some(Style::Paths) {
        (PLAIN, OUTLINED_PLAIN)
    } else {
        (CURVED, OUTLINED_CURVED)
    }
}

pub(crate) fn memory(document: &Document, output: Output) -> usize {
    let plan = &document.plan;
    // Other colours, and the heavier lines of a book, make a copy of each drawing.
    let copies = if document.is_restyled() { 2 } else { 1 };
    let weigh = |puzzles: Vec<PuzzleId>, bytes: &dyn Fn((usize, usize)) -> usize| -> usize {
        puzzles
            .into_iter()
            .map(|puzzle| (&plan.design_of(puzzle).needs, document.style_of(puzzle)))
            .map(|(needs, style)| needs.cells * bytes(cell_bytes(needs, style)) * copies)
            .sum()
    };
    if output.format.holds_one_page() {
        let leaves = document.pagination.leaves_on(output.page - 1);
        let puzzles = leaves.into_iter().flat_map(|leaf| document.puzzles_on(leaf)).collect();
        return FIXED_BYTES
            + pixels(document, output)
            + weigh(puzzles, &|(drawn, outlined)| drawn + outlined);
    }
    let (leaves, sheets) = (pipeline::leaves_as_ready(document), plan.sheets.indices().collect::<Vec<_>>());
    let described = fullest_batch(
        document,
        &sheets,
        |&sheet| vec![plan.sheets[sheet].puzzle],
        |puzzles| weigh(puzzles, &|_| DESCRIBED),
    );
    if output.format == Format::Json {
        return FIXED_BYTES + described;
    }
    let drawn = fullest_batch(
        document,
        &leaves,
        |&leaf| document.puzzles_on(leaf),
        |puzzles| weigh(puzzles, &|(drawn, _)| drawn),
    );
    let has_images = output.format == Format::Zip && output.zip_format != ZipFormat::Pdf;
    let outlined = |&leaf: &_| weigh(document.puzzles_on(leaf), &|(_, outlined)| outlined);
    let outlined = leaves.iter().filter(|_| has_images).map(outlined).max().unwrap_or(0);
    FIXED_BYTES + pixels(document, output) + described.max(drawn + outlined)
}

fn pixels(document: &Document, output: Output) -> usize {
    let sizes = output.makes_png().then(|| image::sizes(document, output)).into_iter().flatten().flatten();
    sizes.map(|size| png::memory(size, output.resolution)).max().unwrap_or(0)
}

/// A batch keeps each of its puzzles until its last task is done.
fn fullest_batch<T>(
    document: &Document,
    tasks: &[T],
    needs: impl Fn(&T) -> Vec<PuzzleId>,
    weigh: impl Fn(Vec<PuzzleId>) -> usize,
) -> usize {
    let batches = pipeline::batches(&document.plan, tasks, &needs).into_iter();
    let held = batches.map(|batch| tasks[batch].iter().flat_map(&needs).collect::<HashSet<_>>());
    held.map(|puzzles| weigh(puzzles.into_iter().collect())).max().unwrap_or(0)
}
