//! A school's or a publisher's own mark. An SVG stays in outlines where it can, and any other picture is pixels.

mod outlines;
mod pixels;

use std::sync::Arc;

use pixels::Pixels;

use crate::draw::{Canvas, Colour, Layer, Role};
use crate::error::{Error, Result};
use crate::frozen::photo::{Decoded, Svg, readable_format, refusal};
use crate::geom::{Rect, Size, fit_within};

/// A logo as its file has it, which may be partly see-through.
pub(crate) enum LogoArt {
    Outlines(outlines::Outlines),
    Pixels(Pixels),
}

/// A logo on the colour of its page, cropped to its ink.
#[derive(Clone)]
pub(crate) struct Logo(Arc<Layer>);

fn blank() -> Error {
    Error::invalid("the logo is blank, or all white", "Use a version of it that shows on white paper.")
}

impl LogoArt {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        if let Some(format) = readable_format(bytes) {
            return Pixels::of_picture(&Decoded::new(bytes, format)?).map(Self::Pixels);
        }
        let unknown = || Error::bad_file("this is not a picture", "Give an SVG, a PNG or a JPEG.");
        let svg = Svg::read(bytes).ok_or_else(|| refusal(bytes).unwrap_or_else(unknown))??;
        if svg.omission.is_some() {
            return Err(Error::invalid(
                "the SVG has text or a linked picture, which would be missing from the page",
                "Convert its text to paths and embed its pictures, or export it as PNG.",
            ));
        }
        match outlines::Outlines::of(&svg.tree) {
            Some(outlines) => Ok(Self::Outlines(outlines)),
            None => Pixels::of_svg(&svg).map(Self::Pixels),
        }
    }

    /// What is see-through is mixed with the paper here, since a printer may refuse transparency.
    pub(crate) fn on(&self, paper: Colour) -> Logo {
        let (canvas, bounds) = match self {
            Self::Outlines(outlines) => outlines.on(paper),
            Self::Pixels(pixels) => pixels.on(paper),
        };
        Logo(canvas.into_layer(bounds))
    }
}

impl Logo {
    /// Gives its size when it is as large as fits in `most`.
    pub(crate) fn size_within(&self, most: Size) -> Size {
        fit_within(self.0.bounds, most.to_rect()).transform_rect_bbox(self.0.bounds).size()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.group(Role::Logo, |group| group.place(self.0.clone(), fit_within(self.0.bounds, frame)));
    }
}
