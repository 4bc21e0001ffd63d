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
/// An error offers a resolution a little under the highest that would seem to fit, since sides are rounded up.
const CAUTION: f64 = 0.999;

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
    let check = |pixels: u64, most: u64, scope: &str| {
        if pixels <= most {
            return Ok(());
        }
        let offer = (f64::from(dpi) * (most as f64 / pixels as f64).sqrt() * CAUTION) as u32;
        let hint = if offer >= LOWEST_DPI {
            format!("Use {offer} dpi or less, or svg or pdf.")
        } else {
            "Use svg or pdf, or ask for less.".into()
        };
        let message = format!(
            "{} megapixels is over the limit of {} {scope}",
            pixels.div_ceil(1_000_000),
            most as f64 / 1e6
        );
        Err(Error::over_limit(message, hint).at("dpi"))
    };
    let ((width, height), limits) =
        (output::png::dimensions(document.paper, dpi), document.context.settings.limits);
    let pixels = u64::from(width) * u64::from(height);
    check(pixels, limits.pixels, "for an image")?;
    check(pixels * u64::from(images), limits.total_pixels, "in all")
}

pub(super) fn svg(document: &Document, page: &Page) -> Vec<u8> {
    output::svg::encode(page, &document.title)
}

pub(super) fn png(page: &Page, dpi: u32) -> Result<Vec<u8>> {
    Ok(output::png::encode(page, dpi)?)
}

/// `number` counts pages from 1.
pub(super) fn write(
    document: &Document,
    number: u32,
    encode: impl FnOnce(&Page) -> Result<Vec<u8>>,
    out: &mut dyn Write,
    step: Step<'_>,
) -> Result<()> {
    let (mut puzzles, mut canvas) = (Puzzles::new(), Canvas::default());
    for leaf in document.pagination.leaves_on(number - 1) {
        document.generate(document.puzzles_on(leaf), &mut puzzles)?;
        let layer = document.draw(leaf, &puzzles)?.canvas.into_layer(document.paper.to_rect());
        canvas.place(layer, Affine::translate(document.shift(leaf)));
    }
    out.write_all(&encode(&Page { size: document.paper, canvas })?)?;
    step()
}
