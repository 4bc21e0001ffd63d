//! Knows a picture's format by its first bytes, and decodes those that are made of pixels.

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, RgbaImage};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Rect;
use mazepress_base::meter;

use super::framing::{blank, framed, within};
use super::raster::{Raster, readable_format};
use super::{WORKING_BYTES, svg};
use crate::frozen::picture::{MOST_PIXELS, Picture, Pixels};
use crate::messages::PictureError;

const MOST_BYTES: u64 = 160_000_000;

/// Gives the raster, and the original's size if it has pixels. Gives `None` if the bytes are no picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<(Raster, Option<[u32; 2]>)>> {
    if let Some(format) = readable_format(bytes) {
        return Some(read_pixels(bytes, format).map(|(raster, size)| (raster, Some(size))));
    }
    refusal(bytes).map(Err).or_else(|| Some(svg::read(bytes)?.map(|raster| (raster, None))))
}

/// Reads a picture again, for the raster of the part that `find` gives in the whole of it.
pub(super) fn part(bytes: &[u8], find: impl FnOnce(&Raster) -> Option<Rect>) -> Option<Raster> {
    let decoded = Decoded::new(bytes, readable_format(bytes)?).ok()?;
    let _memory = meter::reserve(WORKING_BYTES);
    let (whole, window) = decoded.raster(decoded.whole);
    Some(decoded.upright(decoded.raster(within(window, &whole, find(&whole)?)).0))
}

pub fn refusal(bytes: &[u8]) -> Option<Error> {
    const SAVE: &str = "Save it as PNG or JPEG.";
    const PHONE: &str = "Export it as JPEG, or take a screenshot of it. \
                         An iPhone saves JPEG with Settings > Camera > Formats > Most Compatible.";
    let brand = bytes.get(4..12).and_then(|head| head.strip_prefix(b"ftyp"));
    let (name, hint) = match (bytes, brand) {
        (_, Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"hevx")) => ("HEIC", PHONE),
        (_, Some(b"avif" | b"avis")) => ("AVIF", SAVE),
        (_, Some(b"mif1" | b"msf1" | b"heif")) => ("HEIF (HEIC)", PHONE),
        ([b'%', b'P', b'D', b'F', ..], _) => {
            ("PDF", "Export the page as PNG, or take a screenshot of the picture.")
        }
        ([b'B', b'M', _, _, _, _, 0, 0, ..], _) => ("BMP", SAVE),
        ([b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..], _) => ("TIFF", SAVE),
        ([0x1F, 0x8B, ..], _) => ("compressed SVG (svgz)", "Save it as plain SVG or as PNG."),
        _ => {
            let format = image::guess_format(bytes).ok().filter(|_| str::from_utf8(bytes).is_err())?;
            return Some(Error::from(PictureError::OtherFormat { name: format!("{format:?}") }));
        }
    };
    Some(Error::from(PictureError::KnownFormat { name: name.into(), advice: hint.into() }))
}

/// A picture as its file has it, which may be on its side.
pub struct Decoded {
    pub pixels: Pixels,
    pub whole: Rect,
    pub orientation: Orientation,
}

impl Decoded {
    pub fn new(bytes: &[u8], format: ImageFormat) -> Result<Self> {
        let damaged = |cause| Error::from(PictureError::Damaged { cause });
        let mut picture = Picture::open(bytes, format).map_err(damaged)?;
        let (width, height) = picture.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS || picture.total_bytes() > MOST_BYTES {
            return Err(PictureError::TooManyPixels { width, height }.into());
        }
        if width == 0 || height == 0 {
            return Err(damaged("it has no pixels".into()));
        }
        let orientation = picture.orientation().map_err(damaged)?;
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        Ok(Self { pixels: picture.decode().map_err(damaged)?, whole, orientation })
    }

    /// Gives the raster of the whole pixels round a window, and their box.
    pub(super) fn raster(&self, window: Rect) -> (Raster, Rect) {
        let [left, top] = [(window.x0, self.whole.x1), (window.y0, self.whole.y1)]
            .map(|(at, end)| at.floor().clamp(0.0, end - 1.0));
        let window = Rect::new(left, top, window.x1.ceil().max(left + 1.0), window.y1.ceil().max(top + 1.0))
            .intersect(self.whole);
        (Raster::scaled(window, |x, y| self.pixels.at(x, y)), window)
    }

    pub(super) fn upright(&self, raster: Raster) -> Raster {
        let image = RgbaImage::from_raw(
            raster.width as u32,
            raster.height as u32,
            raster.pixels.as_flattened().to_vec(),
        );
        let Some(mut image) = image.map(DynamicImage::from) else { return raster };
        image.apply_orientation(self.orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        Raster { width, height, pixels: image.as_bytes().as_chunks().0.to_vec(), ..raster }
    }
}

fn read_pixels(bytes: &[u8], format: ImageFormat) -> Result<(Raster, [u32; 2])> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let decoded = Decoded::new(bytes, format)?;
    let _memory = meter::reserve(WORKING_BYTES);
    let raster = framed(decoded.whole, |window| Ok(decoded.raster(window)))?.ok_or_else(blank)?;
    let [width, height] = [decoded.whole.x1 as u32, decoded.whole.y1 as u32];
    let is_on_its_side = matches!(decoded.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    Ok((decoded.upright(raster), if is_on_its_side { [height, width] } else { [width, height] }))
}
