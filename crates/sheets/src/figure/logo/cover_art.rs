//! An author's own picture for a cover. Unlike a logo it is kept whole, with every pixel, on white.

use std::sync::Arc;

use image::{DynamicImage, Rgb, RgbImage, Rgba};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Affine, Size, rectangle};
use mazepress_base::meter::{self, Reservation};
use mazepress_mazes::frozen::photo::{Decoded, Svg, readable_format, refusal};
use mazepress_render::draw::{Bitmap, Canvas, Colour, Item, Layer};

use super::outlines::Outlines;
use super::pixels::{multiplied, over};
use crate::messages::ValueError;

/// A pixel and the copies that a job makes of it take at most this many bytes.
const PIXEL_BYTES: usize = 12;
/// A drawing that cannot stay in outlines is painted at least this many pixels long, which is 300 to the inch on any cover.
const PAINTED_SIDE: usize = 3600;

pub struct CoverArt {
    /// Its bounds begin at the origin.
    pub(crate) layer: Arc<Layer>,
    _memory: Reservation,
}

impl CoverArt {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        if let Some(format) = readable_format(bytes) {
            let picture = Decoded::new(bytes, format)?;
            let memory = meter::reserve(picture.whole.area() as usize * PIXEL_BYTES);
            let at = |x, y| Rgb(over(multiplied(&picture, x, y), Colour::WHITE));
            let mut image =
                DynamicImage::from(RgbImage::from_fn(picture.whole.x1 as u32, picture.whole.y1 as u32, at));
            image.apply_orientation(picture.orientation);
            let size = Size::new(image.width().into(), image.height().into());
            return Ok(Self::of_pixels(&image.into_rgb8(), size, memory));
        }
        let unknown = || Error::from(ValueError::CoverNotAPicture);
        let svg = Svg::read(bytes).ok_or_else(|| refusal(bytes).unwrap_or_else(unknown))??;
        if svg.omission.is_some() {
            return Err(ValueError::CoverIncomplete.into());
        }
        let size = Size::new(svg.tree.size().width().into(), svg.tree.size().height().into());
        let Some(outlines) = Outlines::uncropped(&svg.tree) else { return Self::painted(&svg, size) };
        let mut canvas = Canvas::default();
        canvas.fill(rectangle(size.to_rect()), Colour::WHITE);
        canvas.items.extend(outlines.on(Colour::WHITE).0.items);
        Ok(Self {
            layer: canvas.into_layer(size.to_rect()),
            _memory: meter::reserve(bytes.len() * PIXEL_BYTES),
        })
    }

    fn painted(svg: &Svg, size: Size) -> Result<Self> {
        let (width, whole) = svg.pixels()?;
        let (height, tiles) = (whole.len() / width, PAINTED_SIDE.div_ceil(width.max(whole.len() / width)));
        let memory = meter::reserve(whole.len() * tiles * tiles * PIXEL_BYTES);
        let mut image = RgbImage::new((width * tiles) as u32, (height * tiles) as u32);
        for [column, row] in (0..tiles * tiles).map(|tile| [tile % tiles, tile / tiles]) {
            meter::check_in();
            let (across, pixels) = svg.pixels_of_tile(tiles as u32, [column as u32, row as u32])?;
            for [x, y] in (0..whole.len()).map(|place| [place % width, place / width]) {
                // Rounding may leave a tile a pixel short.
                let pixel = pixels[y.min(pixels.len() / across - 1) * across + x.min(across - 1)];
                image.put_pixel(
                    (column * width + x) as u32,
                    (row * height + y) as u32,
                    Rgb(over(Rgba(pixel), Colour::WHITE)),
                );
            }
        }
        Ok(Self::of_pixels(&image, size, memory))
    }

    fn of_pixels(image: &RgbImage, size: Size, memory: Reservation) -> Self {
        let bitmap = Bitmap::new(image.width(), image.height(), image.as_raw().as_chunks().0.to_vec());
        let item = Item::Bitmap(Arc::new(bitmap), Affine::scale_non_uniform(size.width, size.height));
        Self { layer: Canvas { items: vec![item] }.into_layer(size.to_rect()), _memory: memory }
    }
}
