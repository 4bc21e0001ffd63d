//! Decodes a PNG, a JPEG, a WebP or a GIF a little at a time, once its memory has been reserved.

use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, GenericImageView, ImageBuffer, ImageDecoder, ImageFormat, ImageReader, Limits,
};
use mazepress_base::meter;
use mazepress_base::meter::{Paced, Reservation};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

pub const MOST_PIXELS: u64 = 40_000_000;
/// A PNG's notes and colour profile may unpack to this many bytes.
const MOST_NOTES: u64 = 16 << 20;
/// A decoder works on this many rows at once, at the most.
const ROWS_IN_HAND: usize = 8;
/// No pixel takes more bytes than this.
const DEEPEST_PIXEL: u64 = 8;
const MOST_COEFFICIENT_BYTES: usize = 8;
/// A WebP's decoder may hold a frame, its opacities and an animation's canvas, at so many bytes for each pixel.
const WEBP_BYTES: usize = 11;
/// A WebP's chunks start after so many bytes.
const WEBP_HEAD: usize = 12;
/// The caller may hold this many bytes of its own for each pixel.
const CALLERS_BYTES: usize = 2;

/// A picture whose head has been read. An error is the decoder's own words.
pub struct Picture<'a> {
    bytes: &'a [u8],
    format: ImageFormat,
    decoder: Box<dyn ImageDecoder + 'a>,
    memory: Reservation,
}

/// A decoded picture. Its reservation also covers a copy in greys.
pub struct Pixels {
    image: DynamicImage,
    _memory: Reservation,
}

impl<'a> Picture<'a> {
    pub fn open(bytes: &'a [u8], format: ImageFormat) -> Result<Self, String> {
        // A PNG's decoder takes a row out of the same allowance as its notes, and its width stands at this place.
        let field =
            bytes.get(16..20).filter(|_| format == ImageFormat::Png).and_then(|field| field.try_into().ok());
        let row = u64::from(field.map_or(0, u32::from_be_bytes)).min(MOST_PIXELS) * DEEPEST_PIXEL;
        let (mut limits, allowance) = (Limits::no_limits(), MOST_NOTES + bytes.len() as u64 * 2 + row);
        limits.max_alloc = Some(allowance);
        let mut memory = meter::reserve(allowance as usize);
        let mut reader = ImageReader::with_format(Paced::new(bytes), format);
        reader.limits(limits);
        let decoder = Box::new(reader.into_decoder().map_err(|cause| cause.to_string())?);
        if format == ImageFormat::WebP {
            let tables =
                bytes.get(WEBP_HEAD..).and_then(|chunks| table_bytes(chunks, decoder.dimensions(), true));
            memory.grow_by(tables.ok_or("its parts are larger than the whole")?);
        }
        Ok(Self { bytes, format, decoder, memory })
    }

    pub fn dimensions(&self) -> (u32, u32) {
        self.decoder.dimensions()
    }

    /// The bytes that its pixels will take.
    pub(crate) fn total_bytes(&self) -> u64 {
        self.decoder.total_bytes()
    }

    pub fn orientation(&mut self) -> Result<Orientation, String> {
        self.decoder.orientation().map_err(|cause| cause.to_string())
    }

    pub fn decode(mut self) -> Result<Pixels, String> {
        let ((width, height), total) = (self.dimensions(), self.total_bytes() as usize);
        let pixels = width as usize * height as usize;
        let extra = if self.format == ImageFormat::Jpeg {
            pixels * coefficient_bytes(self.bytes).unwrap_or(MOST_COEFFICIENT_BYTES)
        } else if self.format == ImageFormat::WebP {
            pixels * WEBP_BYTES
        } else {
            total / (height as usize).max(1) * ROWS_IN_HAND.min(3 * height as usize)
        };
        self.memory.grow_by(total + extra.max(pixels * CALLERS_BYTES));
        let image = if self.format == ImageFormat::Jpeg {
            jpeg(self.bytes, self.decoder.color_type(), width, height)?
        } else {
            DynamicImage::from_decoder(self.decoder).map_err(|cause| cause.to_string())?
        };
        Ok(Pixels { image, _memory: self.memory })
    }
}

/// Gives the bytes that a WebP's tables of codes may take. Gives `None` if a chunk or a lossy frame claims to be
/// larger than the whole, since the decoder would allocate for it before it noticed.
fn table_bytes(mut chunks: &[u8], (width, height): (u32, u32), may_have_frames: bool) -> Option<usize> {
    /// An animation's frame says where and when it is shown in so many bytes, and then has chunks of its own.
    const FRAME_HEAD: usize = 16;
    /// Each byte of lossless data may become so many bytes of tables, up to the most that the format allows.
    const GROWTH: usize = 320;
    const LARGEST_TABLES: usize = 1 << 30;
    let side = |low: u8, high: u8| u32::from(u16::from_le_bytes([low, high]) & 0x3FFF);
    let mut most = 0;
    while let Some((&[name @ .., a, b, c, d], rest)) = chunks.split_first_chunk::<8>() {
        let (body, later) = rest.split_at_checked(u32::from_le_bytes([a, b, c, d]) as usize)?;
        most = most.max(match (&name, body) {
            (b"ANMF", _) if may_have_frames => table_bytes(body.get(FRAME_HEAD..)?, (width, height), false)?,
            (b"VP8L" | b"ALPH", _) => body.len().saturating_mul(GROWTH).min(LARGEST_TABLES),
            (_, &[_, _, _, 0x9D, 0x01, 0x2A, a, b, c, d, ..])
                if side(a, b) > width || side(c, d) > height =>
            {
                return None;
            }
            _ => 0,
        });
        chunks = later.get(body.len() % 2..).unwrap_or_default();
    }
    Some(most)
}

/// Gives the bytes for each pixel that a JPEG's decoder keeps until the last scan, which is none if one scan holds all.
/// Gives `None` for a file that is laid out in any unusual way.
fn coefficient_bytes(jpeg: &[u8]) -> Option<usize> {
    const BASELINE: u8 = 0xC0;
    const PROGRESSIVE: u8 = 0xC2;
    const SCAN: u8 = 0xDA;
    let (mut rest, mut frame) = (jpeg.get(2..)?, None);
    loop {
        let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *rest else { return None };
        let (segment, later) = rest[2..].split_at_checked(u16::from_be_bytes([high, low]).into())?;
        if (BASELINE..=PROGRESSIVE).contains(&marker) {
            frame = Some((marker, segment.get(8..)?.as_chunks::<3>().0));
        } else if marker == SCAN {
            let (kind, components) = frame?;
            // Each component says how many samples it has across and down, and each sample takes two bytes.
            let samples = || {
                components.iter().map(|[_, factors, _]| usize::from(factors >> 4) * usize::from(factors & 15))
            };
            let is_one_scan = kind != PROGRESSIVE && usize::from(*segment.get(2)?) == components.len();
            return Some(if is_one_scan {
                0
            } else {
                (2 * samples().sum::<usize>()).div_ceil(samples().max()?.max(1))
            });
        }
        rest = later;
    }
}

/// This sets zune-jpeg up as the `image` crate does, which would give it the whole file at once.
fn jpeg(bytes: &[u8], colour: ColorType, width: u32, height: u32) -> Result<DynamicImage, String> {
    let samples = |space: ColorSpace| {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(space).set_strict_mode(false);
        let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
        zune_jpeg::JpegDecoder::new_with_options(Paced::new(bytes), options)
            .decode()
            .map_err(|cause| cause.to_string())
    };
    let image = match colour {
        ColorType::L8 => {
            ImageBuffer::from_raw(width, height, samples(ColorSpace::Luma)?).map(DynamicImage::ImageLuma8)
        }
        ColorType::La8 => {
            ImageBuffer::from_raw(width, height, samples(ColorSpace::LumaA)?).map(DynamicImage::ImageLumaA8)
        }
        ColorType::Rgba8 => {
            ImageBuffer::from_raw(width, height, samples(ColorSpace::RGBA)?).map(DynamicImage::ImageRgba8)
        }
        _ => ImageBuffer::from_raw(width, height, samples(ColorSpace::RGB)?).map(DynamicImage::ImageRgb8),
    };
    image.ok_or_else(|| "it has fewer pixels than it says".into())
}

impl Pixels {
    /// Gives a pixel's red, green, blue and opacity. It checks in now and then, since callers look at them all.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> [u32; 4] {
        if (x + y).is_multiple_of(1 << 10) {
            meter::check_in();
        }
        self.image.get_pixel(x, y).0.map(u32::from)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_jpeg_of_several_scans_keeps_its_coefficients() {
        let jpeg = |kind: u8, factors: &[u8], in_scan: u8| {
            let head =
                [0xFF, 0xD8, 0xFF, kind, 0, 8 + 3 * factors.len() as u8, 8, 0, 1, 0, 1, factors.len() as u8];
            let components = factors.iter().flat_map(|&factors| [0, factors, 0]);
            let bytes: Vec<u8> =
                head.into_iter().chain(components).chain([0xFF, 0xDA, 0, 3, in_scan]).collect();
            super::coefficient_bytes(&bytes)
        };
        let found = [
            jpeg(0xC0, &[0x11; 3], 3),
            jpeg(0xC0, &[0x11; 3], 1),
            jpeg(0xC2, &[0x22, 0x11, 0x11], 3),
            jpeg(0xC2, &[0x11; 4], 4),
        ];
        assert_eq!((found, jpeg(0, &[0x11], 1)), ([0, 6, 3, 8].map(Some), None));
    }
}
