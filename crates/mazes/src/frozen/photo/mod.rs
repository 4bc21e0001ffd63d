//! Traces a teacher's own picture into a [`Drawing`].
//!
//! A file of any format becomes a small raster, framed round its subject. The ink is what stands out from the
//! raster's ground. The figure is the ink with its inside filled, and the floor is as much of the figure as is wide
//! enough to walk on. Details in the floor then become features and tints.

mod colouring;
mod details;
mod figure;
mod floor;
mod formats;
mod framing;
mod ground;
mod ink;
mod patches;
mod pieces;
mod raster;
mod ruling;
mod shadows;
mod smoothing;
mod svg;
mod tidying;

use figure::Figure;
use floor::Floor;
pub use formats::{Decoded, refusal};
use ground::Ground;
use ink::Ink;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Point;
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::keywords;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use raster::Raster;
pub use raster::readable_format;
pub use svg::Parsed as Svg;

use super::drawing::Drawing;
use super::drawing::bitmap::{Bitmap, FillRule};
use super::drawing::rings::{Ring, bounds};
use crate::messages::PictureError;

/// Framing or tracing a raster holds no more bytes than this at once, apart from its pieces.
const WORKING_BYTES: usize = 7 << 20;

keywords!(
    /// Which part of a picture becomes the maze.
    ///
    /// `auto` takes what stands out from the background, and keeps details such as eyes. `filled` takes the whole
    /// inside of whatever is drawn. `dark` takes the dark parts, and `light` the light parts.
    pub Trace { Auto = "auto", Filled = "filled", Dark = "dark", Light = "light" }
);

/// A picture that has been read, and can be traced in any way.
pub struct Photo {
    raster: Raster,
    size: Option<[u32; 2]>,
    /// Its ink is taken with the small gaps in its outline closed.
    has_gaps: bool,
    /// Its colouring has been told from its shadows, which are gone.
    is_shadowless: bool,
    _memory: Reservation,
}

#[derive(Debug)]
pub struct Traced {
    pub drawing: Drawing,
    /// This is the floor in its own tight box, with a pixel for each of the drawing's units.
    pub silhouette: Bitmap,
    /// Equal silhouettes have equal hashes.
    pub hash: u64,
    /// So many separate pieces of some size are not part of the floor.
    pub left_out: usize,
}

impl Photo {
    /// Gives `None` if the bytes are no picture at all.
    pub fn read(bytes: &[u8]) -> Option<Result<Self>> {
        Some(formats::read(bytes)?.map(|(raster, size)| Self::new(raster, size)))
    }

    fn new(raster: Raster, size: Option<[u32; 2]>) -> Self {
        Self { _memory: meter::reserve(raster.bytes()), raster, size, has_gaps: false, is_shadowless: false }
    }

    /// Gives the original's width and height in pixels, the right way up. An SVG has none.
    pub fn size(&self) -> Option<[u32; 2]> {
        self.size
    }

    pub fn trace(&self, trace: Trace) -> Result<Traced> {
        let _memory = meter::reserve(WORKING_BYTES);
        let figure = match trace {
            Trace::Dark => figure::as_drawn(&ink::dark_parts(&self.raster)),
            Trace::Light => figure::as_drawn(&ink::light_parts(&self.raster)),
            Trace::Auto => figure::with_real_holes(&self.ink()?, &self.raster),
            Trace::Filled => figure::filled(&self.ink()?),
        };
        self.traced(figure, trace)
    }

    /// Traces a figure with its thin limbs made wide enough to walk along.
    pub fn thickened(&self) -> Result<Traced> {
        let _memory = meter::reserve(WORKING_BYTES);
        self.traced(figure::filled(&self.ink()?).map(floor::thickened), Trace::Auto)
    }

    fn traced(&self, figure: Option<Figure>, trace: Trace) -> Result<Traced> {
        let nothing = || Error::from(PictureError::NoShape);
        let floor = figure.and_then(|figure| Floor::of(&figure, self.raster.grain)).ok_or_else(nothing)?;
        let features =
            if trace == Trace::Auto { details::features(&floor, &self.raster) } else { Vec::new() };
        let drawing = patches::drawing(&floor, &features, &self.raster, trace).ok_or_else(nothing)?;
        let silhouette = silhouette(&drawing.floor);
        Ok(Traced {
            drawing: from_origin(drawing),
            hash: hash(&silhouette),
            silhouette,
            left_out: floor.left_out,
        })
    }

    fn ink(&self) -> Result<Ink> {
        let ground = Ground::of(&self.raster).ok_or_else(|| Error::from(PictureError::NoBackground))?;
        let ink = Ink::on(&ground, &self.raster, self.is_shadowless);
        let closed = self.has_gaps.then(|| figure::with_gaps_closed(&ink.all, self.is_shadowless)).flatten();
        Ok(Ink { all: closed.unwrap_or(ink.all), ..ink })
    }
}

fn silhouette(floor: &[Ring]) -> Bitmap {
    let tight = bounds(floor.iter().flatten().copied()).round();
    let moved = |ring: &Ring| ring.iter().map(|&at| at - tight.origin().to_vec2()).collect();
    let rings: Vec<Ring> = floor.iter().map(moved).collect();
    Bitmap::filled(&rings, FillRule::EvenOdd, tight.width() as usize, tight.height() as usize)
}

fn hash(silhouette: &Bitmap) -> u64 {
    let word = |pixels: &[bool]| pixels.iter().fold(0, |word, &pixel| word << 1 | u64::from(pixel));
    let sized = StableHash::of("photo").number(silhouette.width as u64).number(silhouette.height as u64);
    silhouette.pixels.chunks(64).map(word).fold(sized, StableHash::number).finish()
}

fn from_origin(mut drawing: Drawing) -> Drawing {
    let patches = drawing.patches.iter_mut().flat_map(|patch| &mut patch.rings);
    let points: Vec<&mut Point> = drawing.floor.iter_mut().chain(patches).flatten().collect();
    let tight = bounds(points.iter().map(|at| **at));
    points.into_iter().for_each(|at| *at -= tight.origin().to_vec2());
    Drawing { size: tight.size(), ..drawing }
}

#[cfg(test)]
mod tests;
