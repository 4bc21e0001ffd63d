//! Draws an SVG as a raster.
//!
//! A few bytes of SVG can ask for endless work, and usvg cannot be interrupted. So the file is first rewritten in a
//! small part of the language, with every reference spelt out and counted, and usvg sees only that.

mod canvas;
mod flatten;
mod paint;
mod rewrite;
mod styles;
mod text;
mod values;

use image::ImageFormat;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Rect;
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

use super::WORKING_BYTES;
use super::framing::{blank, framed};
use super::raster::{Raster, readable_format};
use crate::messages::PictureError;

/// So much of something may still be spent.
struct Allowance {
    left: usize,
    /// This finishes the sentence "the SVG has too".
    excess: &'static str,
}

impl Allowance {
    fn new(left: usize, excess: &'static str) -> Self {
        Self { left, excess }
    }

    fn spend(&mut self, amount: usize) -> Result<()> {
        self.left = self.left.checked_sub(amount).ok_or_else(|| too(self.excess))?;
        Ok(())
    }
}

fn too(excess: &str) -> Error {
    PictureError::SvgTooLarge { excess: excess.into() }.into()
}

fn damaged(cause: impl ToString) -> Error {
    PictureError::SvgDamaged { cause: Quoted::new(&cause.to_string()) }.into()
}

/// An SVG that is safe to draw.
pub struct Parsed {
    pub tree: Tree,
    /// This says what was left out of it.
    pub omission: Option<Error>,
    _memory: [Reservation; 2],
}

impl Parsed {
    /// Gives `None` if the bytes are not an SVG.
    pub fn read(bytes: &[u8]) -> Option<Result<Self>> {
        Self::read_with(bytes, true)
    }

    fn read_with(bytes: &[u8], draws_every_pattern: bool) -> Option<Result<Self>> {
        text::is_svg(bytes).then(|| {
            let (text, text_memory) = text::checked(bytes)?;
            let plain = rewrite::plain(&text, draws_every_pattern)?;
            let tree = Tree::from_str(&plain.text, &Options::default(), &resolvers()).map_err(damaged)?;
            Ok(Self { tree, omission: plain.omission, _memory: [text_memory, plain.memory] })
        })
    }

    fn page(&self) -> Rect {
        Rect::new(0.0, 0.0, self.tree.size().width().into(), self.tree.size().height().into())
    }

    /// Gives the width of the whole page in pixels, and the pixels, whose colours are multiplied by their opacity.
    pub fn pixels(&self) -> Result<(usize, Vec<[u8; 4]>)> {
        self.pixels_of_tile(1, [0, 0])
    }

    /// This does the same for one tile of a page that is cut into so many each way, which shows more detail.
    pub fn pixels_of_tile(&self, tiles: u32, place: [u32; 2]) -> Result<(usize, Vec<[u8; 4]>)> {
        let (_memory, size) = (meter::reserve(WORKING_BYTES), self.page().size() / f64::from(tiles));
        let window = Rect::from_origin_size(
            (f64::from(place[0]) * size.width, f64::from(place[1]) * size.height),
            size,
        );
        paint::Painter::new().raster(&self.tree, window).map(|raster| (raster.width, raster.pixels))
    }
}

/// Gives `None` if the bytes are not an SVG.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Raster>> {
    // Stripes and hatching fill a shape, and would otherwise cut its maze up.
    Some(Parsed::read_with(bytes, false)?.and_then(draw))
}

fn draw(svg: Parsed) -> Result<Raster> {
    let _memory = meter::reserve(WORKING_BYTES);
    let mut painter = paint::Painter::new();
    let raster = framed(svg.page(), |window| Ok((painter.raster(&svg.tree, window)?, window)))?;
    raster.ok_or_else(|| svg.omission.unwrap_or_else(blank))
}

/// Only a bitmap that is spelt out in the file itself is ever loaded.
fn resolvers() -> Resolvers<'static> {
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, bytes, _, _| match readable_format(&bytes)? {
            ImageFormat::Png => Some(ImageKind::PNG(bytes)),
            ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
            ImageFormat::Gif => Some(ImageKind::GIF(bytes)),
            _ => Some(ImageKind::WEBP(bytes)),
        }),
        resolve_string: Box::new(|_, _, _| None),
    };
    Resolvers { image_href }
}

#[cfg(test)]
mod tests;
