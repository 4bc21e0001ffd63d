//! The file that a job writes.

use mazepress_render::output::png::Resolution;

use crate::spec::value::Whole;
use crate::spec::{Format, Options, ZipBy, ZipFormat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output {
    pub format: Format,
    /// An image holds this page, counting from 1.
    pub page: u32,
    pub(crate) is_page_given: bool,
    pub(crate) resolution: Resolution,
    pub(crate) zip_format: ZipFormat,
    pub(crate) zip_by: ZipBy,
    /// A book is only for a printer, so it has no tags unless they are asked for.
    pub(crate) is_tagged: bool,
}

impl Output {
    pub(super) fn resolve(options: &Options) -> Self {
        Self {
            format: options.format(),
            page: options.page().0,
            is_page_given: options.page.is_some(),
            resolution: match options.width {
                Some(Whole(width)) => Resolution::Width(width),
                None => Resolution::Dpi(options.dpi().0),
            },
            zip_format: options.zip_format(),
            zip_by: Some(options.zip_by())
                .filter(|&by| by != ZipBy::Pupil || options.pupils.is_some())
                .unwrap_or(ZipBy::Sheet),
            is_tagged: options.tagged.unwrap_or(options.book.is_none()),
        }
    }

    pub(crate) fn makes_images(&self) -> bool {
        self.format.holds_one_page() || (self.format == Format::Zip && self.zip_format != ZipFormat::Pdf)
    }

    pub(crate) fn makes_png(&self) -> bool {
        self.format == Format::Png || (self.format == Format::Zip && self.zip_format == ZipFormat::Png)
    }
}
