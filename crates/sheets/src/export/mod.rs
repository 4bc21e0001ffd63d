//! A document as bytes. Each format is a file here, and a function of the document.

mod bookmarks;
mod image;
mod manifest;
mod memory;
mod pdf;
mod pipeline;
mod zip;
mod zip_names;

use std::io::Write;

pub(crate) use image::page;
pub use manifest::Manifest;
use mazepress_base::error::Result;
pub(crate) use memory::memory;

use crate::document::Document;
use crate::request::Output;
use crate::spec::Format;

/// This is called after each piece of output, and an error from it stops the writing.
pub(crate) type Step<'a> = &'a mut dyn FnMut() -> Result<()>;

/// Refuses an output that the document cannot give, or that is past the limits.
pub(crate) fn check(document: &Document, output: Output) -> Result<()> {
    if output.format.holds_one_page() {
        image::check_page(document, output)?;
    }
    if output.makes_png() {
        image::check_pixels(document, output)?;
    }
    Ok(())
}

/// Gives how many times `write` will call its step.
pub(crate) fn steps(document: &Document, output: Output) -> usize {
    match output.format {
        Format::Pdf => document.pagination.leaves.len(),
        Format::Svg | Format::Png => 1,
        Format::Json => document.plan.sheets.len(),
        Format::Zip => zip::steps(document, output) + document.plan.sheets.len(),
    }
}

pub(crate) fn write(document: &Document, output: Output, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
    match output.format {
        Format::Pdf => pdf::write(document, out, step),
        Format::Svg => {
            image::write(document, output.page, |page| Ok(image::svg(document, output, page)), out, step)
        }
        Format::Png => {
            image::write(document, output.page, |page| image::png(document, output, page), out, step)
        }
        Format::Json => manifest::write(document, |_| manifest::Files::default(), false, out, step),
        Format::Zip => zip::write(document, output, out, step),
    }
}
