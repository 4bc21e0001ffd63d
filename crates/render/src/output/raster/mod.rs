//! Pages as the pixels that a printer takes in place of a PDF: Apple's URF, or PWG Raster (PWG 5102.4). The two
//! differ only in their headers.

mod header;
mod lines;

use std::io::{self, Write};

use lines::Lines;
use mazepress_base::geom::{Affine, Size};

use super::bands::Areas;
use crate::draw::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Urf,
    Pwg,
}

/// What a pixel is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    Grey,
    DeviceGrey,
    /// More is darker.
    Black,
    /// Greys are dithered, and a set bit is ink.
    BlackBit,
    /// Greys are dithered, and a set bit is paper.
    GreyBit,
    Srgb,
    AdobeRgb,
    DeviceRgb,
}

/// How a printer's own turning of the paper must be made up for on each back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Back {
    Normal,
    Flipped,
    Rotated,
    ManualTumble,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sides {
    One,
    LongEdge,
    ShortEdge,
}

/// All that is the same for each page of a job.
pub struct Raster {
    pub dialect: Dialect,
    pub space: Space,
    /// These are the dots to an inch across the paper and along it.
    pub dpi: [u32; 2],
    pub back: Back,
    pub sides: Sides,
    /// The paper goes through short edge first, so this is never wider than it is tall.
    pub paper: Size,
    /// A sideways page is turned this way to lie on it.
    pub turns_clockwise: bool,
    pub media_name: String,
    pub total_pages: u32,
}

/// Which ways a page's pixels run backwards.
#[derive(Clone, Copy, Default)]
struct Mirror {
    across: bool,
    along: bool,
}

impl Dialect {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Urf => "image/urf",
            Self::Pwg => "image/pwg-raster",
        }
    }
}

impl Space {
    pub fn has_colour(self) -> bool {
        matches!(self, Self::Srgb | Self::AdobeRgb | Self::DeviceRgb)
    }

    fn bits(self) -> u32 {
        match self {
            Self::BlackBit | Self::GreyBit => 1,
            _ if self.has_colour() => 24,
            _ => 8,
        }
    }
}

impl Raster {
    /// The sizes are rounded down from hundredths of a millimetre, as CUPS does, since a printer may refuse more.
    fn pixels(&self) -> (u32, u32) {
        let count = |points: f64, dpi: u32| {
            ((points * 2540.0 / 72.0).round() as u64 * u64::from(dpi) / 2540).max(1) as u32
        };
        (count(self.paper.width, self.dpi[0]), count(self.paper.height, self.dpi[1]))
    }

    /// `index` counts pages from 0.
    fn mirror(&self, index: u32) -> Mirror {
        match (self.back, self.sides) {
            _ if index.is_multiple_of(2) => Mirror::default(),
            (Back::Flipped, Sides::LongEdge) => Mirror { across: false, along: true },
            (Back::Flipped, Sides::ShortEdge) => Mirror { across: true, along: false },
            (Back::Rotated, Sides::LongEdge) | (Back::ManualTumble, Sides::ShortEdge) => {
                Mirror { across: true, along: true }
            }
            _ => Mirror::default(),
        }
    }

    /// A page lies in the middle of the paper at its own size.
    fn placement(&self, page: Size, mirror: Mirror) -> Affine {
        let sign = |is_mirrored: bool| if is_mirrored { -1.0 } else { 1.0 };
        let turn = if page.width > page.height {
            Affine::new([0.0, -sign(self.turns_clockwise), sign(self.turns_clockwise), 0.0, 0.0, 0.0])
        } else {
            Affine::IDENTITY
        };
        Affine::scale(f64::from(self.dpi[0]) / 72.0)
            * Affine::translate(self.paper.to_vec2() / 2.0)
            * Affine::scale_non_uniform(sign(mirror.across), sign(mirror.along))
            * turn
            * Affine::translate(-page.to_vec2() / 2.0)
    }

    /// Gives the bytes that come before the first page.
    pub fn opening(&self) -> Vec<u8> {
        match self.dialect {
            Dialect::Urf => [&b"UNIRAST\0"[..], &self.total_pages.to_be_bytes()].concat(),
            Dialect::Pwg => b"RaS2".into(),
        }
    }

    /// `index` counts pages from 0, and tells a front from a back.
    pub fn write_page(&self, index: u32, page: &Page, out: &mut dyn Write) -> io::Result<()> {
        let (mirror, (width, height)) = (self.mirror(index), self.pixels());
        out.write_all(&header::of_page(self, mirror))?;
        let (mut lines, stretch) = (Lines::new(self.space, out), self.dpi[1] as f32 / self.dpi[0] as f32);
        Areas::new(&page.canvas, self.placement(page.size, mirror)).draw(
            (width, height),
            stretch,
            |band| band.chunks(width as usize).try_for_each(|line| lines.add(line)),
        )?;
        lines.flush()
    }
}
