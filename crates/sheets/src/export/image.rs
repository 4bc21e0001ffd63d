//! One page of a document as an SVG or a PNG.

use std::io::Write;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Size};
use mazepress_render::draw::{Canvas, Page};
use mazepress_render::output::png::Resolution;
use mazepress_render::output::svg::Wrapping;
use mazepress_render::output::{png, svg};

use super::Step;
use crate::document::{Document, Puzzles};
use crate::messages::{JobError, JobWarning};
use crate::request::Output;
use crate::spec::OptionId;

/// The options `dpi` and `width` take nothing lower than these.
const LOWEST_DPI: u32 = 36;
const LOWEST_WIDTH: u32 = 16;

pub(super) fn check_page(document: &Document, output: Output) -> Result<()> {
    let pages = document.pagination.pages();
    if output.page > pages {
        return Err(JobError::NoSuchPage { page: output.page, pages }.at(OptionId::Page));
    }
    if pages > 1 && !output.is_page_given {
        document.context.warn(JobWarning::OnePage { pages }.at(OptionId::Page));
    }
    Ok(())
}

/// Gives the size of each page that becomes an image.
pub(super) fn sizes(document: &Document, output: Output) -> Result<Vec<Size>> {
    let pages = if output.format.holds_one_page() {
        output.page - 1..output.page
    } else {
        0..document.pagination.pages()
    };
    pages.map(|page| document.page_size(page)).collect()
}

pub(super) fn check_pixels(document: &Document, output: Output) -> Result<()> {
    let (sizes, limits) = (sizes(document, output)?, document.context.settings.limits);
    let excess = |resolution: Resolution| {
        let each = sizes
            .iter()
            .map(|&size| resolution.dimensions(size))
            .map(|(width, height)| u64::from(width) * u64::from(height));
        let (largest, total) =
            each.fold((0, 0), |(largest, total): (u64, u64), pixels| (largest.max(pixels), total + pixels));
        let measures = [(largest, limits.pixels, "for an image"), (total, limits.total_pixels, "in all")];
        measures.into_iter().find(|&(pixels, most, _)| pixels > most)
    };
    let Some((over, most, scope)) = excess(output.resolution) else { return Ok(()) };
    let (field, unit, asked, resolution): (_, _, _, fn(u32) -> Resolution) = match output.resolution {
        Resolution::Dpi(dpi) => ("dpi", "dpi", LOWEST_DPI..dpi, Resolution::Dpi),
        Resolution::Width(width) => ("width", "pixels", LOWEST_WIDTH..width, Resolution::Width),
    };
    let lower: Vec<u32> = asked.collect();
    let hint = match lower[..lower.partition_point(|&value| excess(resolution(value)).is_none())].last() {
        Some(offer) => format!("Use {offer} {unit} or less, or svg or pdf."),
        None => "Use svg or pdf, or ask for less.".into(),
    };
    Err(JobError::TooManyPixels {
        megapixels: over.div_ceil(1_000_000),
        most: most as f64 / 1e6,
        scope: scope.into(),
        advice: hint,
    }
    .at(field))
}

pub(super) fn svg(document: &Document, output: Output, page: &Page) -> Vec<u8> {
    let width = if let Resolution::Width(width) = output.resolution { Some(width) } else { None };
    svg::encode_in(
        page,
        Wrapping { title: &document.title, width, is_transparent: document.is_transparent() },
    )
}

pub(super) fn png(document: &Document, output: Output, page: &Page) -> Result<Vec<u8>> {
    Ok(png::encode(page, output.resolution, document.is_transparent())?)
}

/// Draws one page by itself. `number` counts pages from 1.
pub(crate) fn page(document: &Document, number: u32) -> Result<Page> {
    let (mut puzzles, mut canvas) = (Puzzles::new(), Canvas::default());
    for leaf in document.pagination.leaves_on(number - 1) {
        document.generate(document.puzzles_on(leaf), &mut puzzles)?;
        let layer = document.draw(leaf, &puzzles)?.canvas.into_layer(document.paper.to_rect());
        canvas.place(layer, Affine::translate(document.shift(leaf)));
    }
    Ok(Page { size: document.page_size(number - 1)?, canvas })
}

pub(super) fn write(
    document: &Document,
    number: u32,
    encode: impl FnOnce(&Page) -> Result<Vec<u8>>,
    out: &mut dyn Write,
    step: Step<'_>,
) -> Result<()> {
    out.write_all(&encode(&page(document, number)?)?)?;
    step()
}
