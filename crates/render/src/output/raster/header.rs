//! What comes before each page's pixels.

use super::{Dialect, Mirror, Raster, Sides, Space};

const PWG_BYTES: usize = 1796;
const PWG_MEDIA_NAME: usize = 1732;
/// IPP's `print-quality` of normal.
const NORMAL_QUALITY: u8 = 4;

pub(super) fn of_page(raster: &Raster, mirror: Mirror) -> Vec<u8> {
    match raster.dialect {
        Dialect::Urf => urf(raster),
        Dialect::Pwg => pwg(raster, mirror),
    }
}

fn urf(raster: &Raster) -> Vec<u8> {
    let space = match raster.space {
        Space::Srgb => 1,
        Space::AdobeRgb => 3,
        Space::DeviceGrey => 4,
        Space::DeviceRgb => 5,
        // URF has none of the others but grey, so they are never chosen for it.
        Space::Grey | Space::Black | Space::BlackBit | Space::GreyBit => 0,
    };
    let sides = match raster.sides {
        Sides::One => 1,
        Sides::ShortEdge => 2,
        Sides::LongEdge => 3,
    };
    let (width, height) = raster.pixels();
    let numbers = [0, 0, width, height, raster.dpi[0], 0, 0].into_iter().flat_map(u32::to_be_bytes);
    [raster.space.bits() as u8, space, sides, NORMAL_QUALITY].into_iter().chain(numbers).collect()
}

fn pwg(raster: &Raster, mirror: Mirror) -> Vec<u8> {
    let space = match raster.space {
        Space::DeviceRgb => 1,
        Space::Black | Space::BlackBit => 3,
        Space::Grey | Space::GreyBit | Space::DeviceGrey => 18,
        Space::Srgb => 19,
        Space::AdobeRgb => 20,
    };
    let ((width, height), bits) = (raster.pixels(), raster.space.bits());
    let direction = |is_mirrored: bool| if is_mirrored { -1i32 } else { 1 }.cast_unsigned();
    // Each field has its offset, and the name that the standard gives it.
    let fields: [(usize, &str, &[u32]); 15] = [
        (272, "Duplex", &[(raster.sides != Sides::One).into()]),
        (276, "HWResolution", &raster.dpi),
        (340, "NumCopies", &[1]),
        (352, "PageSize", &[raster.paper.width, raster.paper.height].map(|points| (points + 0.01) as u32)),
        (368, "Tumble", &[(raster.sides == Sides::ShortEdge).into()]),
        (372, "Width and Height", &[width, height]),
        (384, "BitsPerColor", &[bits.min(8)]),
        (388, "BitsPerPixel", &[bits]),
        (392, "BytesPerLine", &[(width * bits).div_ceil(8)]),
        (400, "ColorSpace", &[space]),
        (420, "NumColors", &[bits.div_ceil(8)]),
        (452, "TotalPageCount", &[raster.total_pages]),
        (456, "CrossFeedTransform and FeedTransform", &[direction(mirror.across), direction(mirror.along)]),
        (464, "ImageBox", &[0, 0, width, height]),
        (480, "AlternatePrimary", &[0xFF_FFFF]),
    ];
    let mut header = vec![0; PWG_BYTES];
    let mut put = |offset: usize, bytes: &[u8]| header[offset..][..bytes.len()].copy_from_slice(bytes);
    put(0, b"PwgRaster");
    put(PWG_MEDIA_NAME, raster.media_name.as_bytes());
    for (offset, _, numbers) in fields {
        put(offset, &numbers.iter().flat_map(|number| number.to_be_bytes()).collect::<Vec<u8>>());
    }
    header
}
