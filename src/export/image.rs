//! One page of a document as an SVG or a PNG.

use std::io::Write;

use super::Step;
use crate::document::{Document, Puzzles};
use crate::draw::{Canvas, Page};
use crate::error::{Error, Result};
use crate::geom::Affine;
use crate::output;
use crate::request::Output;
use crate::warning::WarningKind;

/// The option `dpi` takes nothing lower than this.
const LOWEST_DPI: u32 = 36;

pub(super) fn check_page(document: &Document, output: Output) -> Result<()> {
    let pages = document.pagination.pages();
    if output.page > pages {
        let message = format!("there is no page {}: the job has {pages}", output.page);
        return Err(Error::invalid(message, format!("Give a page from 1 to {pages}.")).at("page"));
    }
    if pages > 1 && !output.is_page_given {
        let message = format!(
            "an image holds one page, so this is page 1 of {pages}; choose another with page, or get all in a zip"
        );
        document.context.warn(WarningKind::OnePage, "page", message);
    }
    Ok(())
}

pub(super) fn check_pixels(document: &Document, dpi: u32, images: u32) -> Result<()> {
    let ((width, height), limits) =
        (output::png::dimensions(document.paper, dpi), document.context.settings.limits);
    let pixels = u64::from(width) * u64::from(height);
    let measures = [
        (pixels, limits.pixels, "for an image"),
        (pixels * u64::from(images), limits.total_pixels, "in all"),
    ];
    let Some((over, most, scope)) = measures.into_iter().find(|&(pixels, most, _)| pixels > most) else {
        return Ok(());
    };
    let share =
        measures.iter().fold(1.0, |share, &(pixels, most, _)| (most as f64 / pixels as f64).min(share));
    let fits = |dpi: &u32| {
        let (width, height) = output::png::dimensions(document.paper, *dpi);
        u64::from(width) * u64::from(height) <= limits.pixels.min(limits.total_pixels / u64::from(images))
    };
    // Sides are rounded up, so the resolution that the share suggests may be a little too high.
    let hint = match (LOWEST_DPI..=(f64::from(dpi) * share.sqrt()) as u32).rfind(fits) {
        Some(offer) => format!("Use {offer} dpi or less, or svg or pdf."),
        None => "Use svg or pdf, or ask for less.".into(),
    };
    let message =
        format!("{} megapixels is over the limit of {} {scope}", over.div_ceil(1_000_000), most as f64 / 1e6);
    Err(Error::over_limit(message, hint).at("dpi"))
}

pub(super) fn svg(document: &Document, page: &Page) -> Vec<u8> {
    output::svg::encode(page, &document.title)
}

pub(super) fn png(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    Ok(output::png::encode(page, dpi)?)
}

/// Draws one page by itself. `number` counts pages from 1.
pub(crate) fn page(document: &Document, number: u32) -> Result<Page> {
    let (mut puzzles, mut canvas) = (Puzzles::new(), Canvas::default());
    for leaf in document.pagination.leaves_on(number - 1) {
        document.generate(document.puzzles_on(leaf), &mut puzzles)?;
        let layer = document.draw(leaf, &puzzles)?.canvas.into_layer(document.paper.to_rect());
        canvas.place(layer, Affine::translate(document.shift(leaf)));
    }
    Ok(Page { size: document.paper, canvas })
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
