//! A user's own picture. It is kept whole, since `trace` and `edge` decide how it is used, and a code may need an
//! earlier release's tracing of it.

use std::sync::{Arc, OnceLock};
use std::{fmt, iter};

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use mazepress_mazes::frozen::drawing::rings::signed_area;
use mazepress_mazes::frozen::photo::{Photo, Trace, Traced};
use mazepress_mazes::frozen::shape::Smooth;
use mazepress_mazes::frozen::{Mask, ShapeId, tracing};

/// A picture and all its tracings take at most this many bytes beside its file's.
const TRACINGS_BYTES: usize = 3 << 20;

pub struct Upload {
    pub(super) bytes: Vec<u8>,
    /// Pixel art and a plain block are used as the first release traced them, unless a tracing is asked for.
    pub is_pixel_art: bool,
    first_tracing: OnceLock<Option<Arc<Mask>>>,
    whole: Tracings,
    /// Where a drawing needs tidying, new mazes come from these. A printed code may still be of the whole.
    tidied: OnceLock<Option<Tracings>>,
    _memory: Reservation,
}

/// Each is made when it is first wanted.
struct Tracings {
    /// The first release took a plain block for a shape, so such a file is kept although it is a picture of nothing.
    photo: Result<Photo>,
    named: [OnceLock<Result<Tracing>>; Trace::ALL.len()],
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

impl Tracings {
    fn new(photo: Result<Photo>) -> Self {
        let _memory = meter::reserve(TRACINGS_BYTES);
        Self { photo, named: Default::default(), thickened: OnceLock::new(), _memory }
    }

    fn named(&self, trace: Trace) -> Result<&Tracing> {
        let make = || Tracing::new(self.photo.as_ref().map_err(Error::copy)?.trace(trace)?);
        self.named[trace.index()].get_or_init(make).as_ref().map_err(Error::copy)
    }

    fn thickened(&self) -> Option<&Tracing> {
        self.thickened.get_or_init(|| Tracing::new(self.photo.as_ref().ok()?.thickened().ok()?).ok()).as_ref()
    }

    fn all(&self) -> impl Iterator<Item = &Tracing> {
        let named = Trace::ALL.iter().filter_map(|&trace| self.named(trace).ok());
        named.chain(iter::once_with(|| self.thickened()).flatten())
    }

    /// Tells whether only a small part, such as a stick animal's head, is maze until its limbs are thickened.
    fn is_mostly_limbs(&self) -> bool {
        const SMALL_PART: f64 = 0.15;
        const WORTHWHILE_GAIN: f64 = 1.5;
        self.named(Trace::Auto).map(Tracing::covered).is_ok_and(|usual| {
            usual < SMALL_PART
                && self.thickened().is_some_and(|thick| thick.covered() > WORTHWHILE_GAIN * usual)
        })
    }
}

impl Upload {
    /// Gives `None` if the bytes are no picture at all.
    pub(super) fn read(bytes: &[u8]) -> Option<Result<Self>> {
        let upload = Self {
            _memory: meter::reserve(bytes.len()),
            whole: Tracings::new(Photo::read(bytes)?),
            bytes: bytes.into(),
            is_pixel_art: false,
            first_tracing: OnceLock::new(),
            tidied: OnceLock::new(),
        };
        let is_small = |side: u32| side <= tracing::PIXEL_ART;
        let is_pixel_art = match &upload.whole.photo {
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

    fn tidied(&self) -> Option<&Tracings> {
        let make = || Some(Tracings::new(Ok(self.whole.photo.as_ref().ok()?.tidied(&self.bytes)?)));
        self.tidied.get_or_init(make).as_ref()
    }

    /// Gives the tracing that is asked for. `auto` thickens a figure that is mostly thin limbs.
    pub fn chosen(&self, trace: Option<Trace>) -> Result<&Tracing> {
        let trace = trace.unwrap_or(Trace::Auto);
        // Tidying is for dark marks on light paper.
        let tidied = (trace != Trace::Light).then(|| self.tidied()).flatten();
        let is_sticks = trace == Trace::Auto && tidied.unwrap_or(&self.whole).is_mostly_limbs();
        match (is_sticks.then(|| self.as_stick_figure()).flatten(), tidied) {
            (Some(thickened), _) => Ok(thickened),
            (None, Some(tidied)) => Ok(self.as_reprinted(tidied.named(trace)?)),
            (None, None) => self.whole.named(trace),
        }
    }

    /// Gives them in the order in which a code looks for its own.
    pub(crate) fn every_tracing(&self) -> impl Iterator<Item = &Tracing> {
        self.whole.all().chain(iter::once_with(|| self.tidied()).flatten().flat_map(Tracings::all))
    }

    /// An earlier tracing may have the same floor, and a reprint would find that one.
    fn as_reprinted<'a>(&'a self, wanted: &'a Tracing) -> &'a Tracing {
        self.every_tracing().find(|tracing| tracing.smooth.id == wanted.smooth.id).unwrap_or(wanted)
    }

    /// Gives the picture with thicker limbs, if it covers as little of its box as a stick figure does.
    pub(crate) fn as_stick_figure(&self) -> Option<&Tracing> {
        const MOST_COVERED: f64 = 0.5;
        let thickened = self.tidied().unwrap_or(&self.whole).thickened()?;
        (thickened.covered() < MOST_COVERED).then(|| self.as_reprinted(thickened))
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
