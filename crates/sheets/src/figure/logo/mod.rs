//! A school's or a publisher's own mark. An SVG stays in outlines where it can, and any other picture is pixels.

mod cover_art;
mod outlines;
mod pixels;
mod white;

use std::sync::Arc;

pub(crate) use cover_art::CoverArt;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Rect, Size, fit_within};
use mazepress_mazes::frozen::photo::{Decoded, Svg, readable_format, refusal};
use mazepress_render::draw::{Canvas, Colour, Layer, Role};
use pixels::Pixels;

use crate::messages::ValueError;

/// A logo as its file has it, which may be partly see-through.
pub struct LogoArt {
    form: Form,
    /// Some of it is white on nothing, and shows only on a dark page.
    has_lone_white: bool,
}

enum Form {
    Outlines(outlines::Outlines),
    Pixels(Pixels),
}

/// A logo on the colour of its page, cropped to its ink.
#[derive(Clone)]
pub struct Logo(Arc<Layer>);

fn blank() -> Error {
    ValueError::BlankLogo.into()
}

impl LogoArt {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        if let Some(format) = readable_format(bytes) {
            let picture = Decoded::new(bytes, format)?;
            let (width, height) = (picture.whole.x1 as u32, picture.whole.y1 as u32);
            let has_lone_white =
                white::has_lone_white(width, height, |x, y| pixels::multiplied(&picture, x, y).0);
            return Ok(Self {
                form: Form::Pixels(Pixels::of_picture(&picture, has_lone_white)?),
                has_lone_white,
            });
        }
        let unknown = || Error::from(ValueError::LogoNotAPicture);
        let svg = Svg::read(bytes).ok_or_else(|| refusal(bytes).unwrap_or_else(unknown))??;
        if svg.omission.is_some() {
            return Err(ValueError::LogoIncomplete.into());
        }
        let (width, drawn) = svg.pixels()?;
        let (size, at) = ([width, drawn.len() / width].map(|side| side as u32), |x, y| {
            drawn[y as usize * width + x as usize]
        });
        let has_lone_white = white::has_lone_white(size[0], size[1], at);
        let form = match outlines::Outlines::of(&svg.tree) {
            Some(outlines) => Form::Outlines(outlines),
            None => Form::Pixels(Pixels::of_drawing(size, at, has_lone_white)?),
        };
        Ok(Self { form, has_lone_white })
    }

    /// What is see-through is mixed with the paper here, since a printer may refuse transparency.
    pub(crate) fn on(&self, paper: Colour) -> Result<Logo> {
        /// White does not show on a page that is lighter than this in every channel.
        const PALE: u8 = 200;
        if self.has_lone_white && paper.0.iter().all(|&channel| channel > PALE) {
            return Err(ValueError::WhiteLogo.into());
        }
        let (canvas, bounds) = match &self.form {
            Form::Outlines(outlines) => outlines.on(paper),
            Form::Pixels(pixels) => pixels.on(paper),
        };
        Ok(Logo(canvas.into_layer(bounds)))
    }
}

impl Logo {
    /// Gives its size when it is as large as fits in `most`.
    pub(crate) fn size_within(&self, most: Size) -> Size {
        fit_within(self.0.bounds, most.to_rect()).transform_rect_bbox(self.0.bounds).size()
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.group(Role::Logo, |group| group.place(self.0.clone(), fit_within(self.0.bounds, frame)));
    }
}
