//! The file that a job writes.

use super::defaults;
use crate::spec::value::Whole;
use crate::spec::{Format, Options, ZipFormat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Output {
    pub(crate) format: Format,
    /// An image holds this page, counting from 1.
    pub(crate) page: u32,
    pub(crate) is_page_given: bool,
    pub(crate) dpi: u32,
    pub(crate) zip_format: ZipFormat,
}

impl Output {
    pub(super) fn resolve(options: &Options) -> Self {
        Self {
            format: options.format.unwrap_or(defaults::FORMAT),
            page: options.page.map_or(defaults::PAGE, |Whole(page)| page),
            is_page_given: options.page.is_some(),
            dpi: options.dpi.map_or(defaults::DPI, |Whole(dpi)| dpi),
            zip_format: options.zip_format.unwrap_or(defaults::ZIP_FORMAT),
        }
    }

    pub(crate) fn makes_png(&self) -> bool {
        self.format == Format::Png || (self.format == Format::Zip && self.zip_format == ZipFormat::Png)
    }
}
