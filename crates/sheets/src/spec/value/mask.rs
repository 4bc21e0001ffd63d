//! A user's own shape: marks in text, or a picture. A picture is kept whole, since `trace` and `edge` decide how it is
//! used, and a code may need the first release's tracing of it.

use std::sync::{Arc, OnceLock};
use std::{fmt, iter};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::meter::Reservation;
use mazepress_base::{decode, meter};
use mazepress_mazes::frozen::drawing::rings::signed_area;
use mazepress_mazes::frozen::photo::{Photo, Trace, Traced};
use mazepress_mazes::frozen::shape::Smooth;
use mazepress_mazes::frozen::{Mask, ShapeId, tracing};
use serde_json::Value;

use super::{OptionValue, Takes, strings};
use crate::messages::ValueError;

/// An address that holds a picture begins so. The picture's own bytes say what kind it is.
const SCHEME: &str = "data:";
const ENCODING: &str = ";base64,";
/// A picture and all its tracings take at most this many bytes beside its file's.
const TRACINGS_BYTES: usize = 3 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum MaskSource {
    Marks(Arc<Mask>),
    Picture(Arc<Upload>),
}

pub struct Upload {
    bytes: Vec<u8>,
    /// The first release took a plain block for a shape, so such a file is kept although it is a picture of nothing.
    photo: Result<Photo>,
    /// Pixel art and a plain block are used as the first release traced them, unless a tracing is asked for.
    pub is_pixel_art: bool,
    first_tracing: OnceLock<Option<Arc<Mask>>>,
    tracings: [OnceLock<Result<Tracing>>; Trace::ALL.len()],
    thickened: OnceLock<Option<Tracing>>,
    _memory: Reservation,
}

/// One way to see a picture, with its true edge and in whole cells.
#[derive(Clone)]
pub struct Tracing {
    pub smooth: Smooth,
    pub stepped: Arc<Mask>,
    /// This many separate pieces are not maze.
    pub(crate) left_out: usize,
}

impl Tracing {
    fn new(traced: Traced) -> Result<Self> {
        let stepped =
            Mask::of_tracing(&traced.silhouette).ok_or_else(|| Error::internal("a tracing is empty"))?;
        let smooth = Smooth::new(ShapeId::of_mask(traced.hash), Arc::new(traced.drawing));
        Ok(Self { smooth, stepped: Arc::new(stepped), left_out: traced.left_out })
    }

    /// Gives the share of the picture's box that is maze.
    fn covered(&self) -> f64 {
        let drawing = &self.smooth.drawing;
        drawing.floor.iter().map(|ring| signed_area(ring)).sum::<f64>() / drawing.size.area()
    }
}

impl Upload {
    /// Gives `None` if the bytes are no picture at all.
    fn read(bytes: &[u8]) -> Option<Result<Self>> {
        let memory = meter::reserve(bytes.len() + TRACINGS_BYTES);
        let (photo, (first_tracing, tracings)) = (Photo::read(bytes)?, Default::default());
        let upload = Self {
            bytes: bytes.into(),
            photo,
            is_pixel_art: false,
            first_tracing,
            tracings,
            thickened: OnceLock::new(),
            _memory: memory,
        };
        let is_small = |side: u32| side <= tracing::PIXEL_ART;
        let is_pixel_art = match &upload.photo {
            Ok(photo) => {
                photo.size().is_some_and(|size| size.into_iter().all(is_small))
                    && upload.first_tracing().is_some()
            }
            Err(_) if upload.first_tracing().is_some() => true,
            Err(error) => return Some(Err(error.copy())),
        };
        Some(Ok(Self { is_pixel_art, ..upload }))
    }

    /// Gives the mask that the first release made of it, if it made one.
    pub fn first_tracing(&self) -> Option<&Arc<Mask>> {
        self.first_tracing.get_or_init(|| tracing::read(&self.bytes)?.ok().map(Arc::new)).as_ref()
    }

    /// Gives the tracing that is asked for. `auto` thickens a figure that is mostly thin limbs.
    pub fn chosen(&self, trace: Option<Trace>) -> Result<&Tracing> {
        let trace = trace.unwrap_or(Trace::Auto);
        let thickened = (trace == Trace::Auto && self.is_mostly_limbs()).then(|| self.as_stick_figure());
        thickened.flatten().map_or_else(|| self.tracing(trace), Ok)
    }

    fn tracing(&self, trace: Trace) -> Result<&Tracing> {
        let make = || Tracing::new(self.photo.as_ref().map_err(Error::copy)?.trace(trace)?);
        self.tracings[trace.index()].get_or_init(make).as_ref().map_err(Error::copy)
    }

    /// Gives them in the order in which a code looks for its own.
    pub(crate) fn every_tracing(&self) -> impl Iterator<Item = &Tracing> {
        let chosen = Trace::ALL.iter().filter_map(|&trace| self.tracing(trace).ok());
        chosen.chain(iter::once_with(|| self.thickened()).flatten())
    }

    fn thickened(&self) -> Option<&Tracing> {
        self.thickened.get_or_init(|| Tracing::new(self.photo.as_ref().ok()?.thickened().ok()?).ok()).as_ref()
    }

    /// Gives the picture with thicker limbs, if it covers as little of its box as a stick figure does.
    pub(crate) fn as_stick_figure(&self) -> Option<&Tracing> {
        const MOST_COVERED: f64 = 0.5;
        let thickened = self.thickened().filter(|tracing| tracing.covered() < MOST_COVERED)?;
        // Another tracing may have the same floor, and a reprint would find that one.
        self.every_tracing().find(|tracing| tracing.smooth.id == thickened.smooth.id)
    }

    /// Tells whether only a small part, such as a stick animal's head, is maze until its limbs are thickened.
    fn is_mostly_limbs(&self) -> bool {
        const SMALL_PART: f64 = 0.15;
        const WORTHWHILE_GAIN: f64 = 1.5;
        self.tracing(Trace::Auto).map(Tracing::covered).is_ok_and(|usual| {
            usual < SMALL_PART
                && self.thickened().is_some_and(|thick| thick.covered() > WORTHWHILE_GAIN * usual)
        })
    }
}

impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl fmt::Debug for Upload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Upload({} bytes)", self.bytes.len())
    }
}

impl MaskSource {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        decode::check_size(bytes)?;
        if let Some(upload) = Upload::read(bytes) {
            return Ok(Self::Picture(Arc::new(upload?)));
        }
        let _memory = meter::reserve(bytes.len() * decode::BYTES_PER_BYTE);
        let decoded = decode::text(bytes).map_err(|error| {
            Error::from(ValueError::NeitherPictureNorMarks { cause: error.statement().message.clone() })
        })?;
        Ok(Self::Marks(Arc::new(Mask::from_rows(decoded.text.lines())?)))
    }

    fn from_address(address: &str) -> Result<Self> {
        let _memory = meter::reserve(address.len());
        let bytes =
            address.split_once(ENCODING).and_then(|(_, letters)| STANDARD.decode(letters.trim_end()).ok());
        Self::from_bytes(&bytes.ok_or_else(|| Error::from(ValueError::BadDataAddress))?)
    }

    /// Equal sources have equal hashes.
    pub fn hash(&self) -> u64 {
        match self {
            Self::Marks(mask) => mask.hash(),
            Self::Picture(upload) => {
                mazepress_base::hash::StableHash::of("upload").bytes(&upload.bytes).finish()
            }
        }
    }
}

impl OptionValue for MaskSource {
    const TAKES: Takes = Takes::List("FILE");

    fn read(value: &Value) -> Result<Self> {
        let lone = value.as_array().filter(|items| items.len() == 1).map_or(value, |items| &items[0]);
        match lone.as_str().filter(|text| text.starts_with(SCHEME)) {
            Some(address) => Self::from_address(address),
            None => Ok(Self::Marks(Arc::new(Mask::from_rows(
                strings(value, &['\n', ',', '/'])?.iter().map(String::as_str),
            )?))),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Marks(mask) => mask.rows().collect(),
            Self::Picture(upload) => [format!("{SCHEME}{ENCODING}{}", STANDARD.encode(&upload.bytes))].into(),
        }
    }
}
