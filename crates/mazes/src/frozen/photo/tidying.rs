//! Makes a photo of a drawing fit to trace. Each remedy is used only where the figure needs it.

use std::convert::identity;

use mazepress_base::geom::Rect;
use mazepress_base::meter;

use super::ground::Ground;
use super::ink::Ink;
use super::pieces::pieces;
use super::raster::{MARGIN, Raster, is_share};
use super::{Photo, WORKING_BYTES, figure, ruling, shadows};
use crate::frozen::drawing::bitmap::Bitmap;

/// Firm rubbing has taken strokes with the paper's lines, if it leaves less than this share of the figure.
const RUBBED_SHARE: f64 = 0.995;
/// A shadow matters if the figures with and without it have less than this share in common.
const SHADED_SHARE: f64 = 0.97;
/// An outline has gaps if it holds less than this share of what it would with them closed.
const GAPPED_SHARE: f64 = 0.9;
/// A figure is whole if one piece has this share of it.
const WHOLE_SHARE: f64 = 0.8;

/// A picture, and how its figure comes out.
struct Trial {
    photo: Photo,
    body: Bitmap,
}

impl Photo {
    /// Gives the picture without its paper's lines, a shadow or the gaps in its outline.
    /// Gives `None` if it has none of those, or no figure.
    pub fn tidied(&self) -> Option<Self> {
        let size = self.size?;
        let _working = meter::reserve(WORKING_BYTES);
        let own = Trial::unruled(&self.raster, size, identity);
        let lifted = shadows::lifted(&self.raster).and_then(|lifted| {
            let trial = Trial::unruled(&lifted.raster, size, shadows::without_grain);
            // A grey figure that touches the edge passes for a shadow, but leaves only scraps when that is lifted.
            (trial.is_whole() && (!lifted.is_sharp || trial.is_outline_with_room())).then_some(trial)
        });
        let best = lifted.filter(|lifted| !lifted.agrees_with(&own)).unwrap_or(own);
        let is_changed = best.photo.has_gaps || best.photo.raster.pixels != self.raster.pixels;
        (is_changed && best.body.count() > 0).then_some(best.photo)
    }
}

impl Trial {
    /// `finish` is done after the rubbing, since it might leave faint lines too broken to be found.
    fn unruled(raster: &Raster, size: [u32; 2], finish: fn(Raster) -> Raster) -> Self {
        let tried = |raster| Self::with_any_gaps_closed(finish(raster), size);
        let Some([firm, gentle]) = ruling::unruled(raster).map(|rubbed| rubbed.map(tried)) else {
            return tried(Raster { pixels: raster.pixels.clone(), ..*raster });
        };
        if is_share(firm.body.count(), RUBBED_SHARE, gentle.body.count()) { firm } else { gentle }
    }

    fn with_any_gaps_closed(raster: Raster, size: [u32; 2]) -> Self {
        let photo = Photo::new(raster, Some(size));
        let nothing = photo.raster.bitmap(|_| false);
        let Ok(ink) = photo.ink() else { return Self { photo, body: nothing } };
        let body = figure::filled(&ink).map_or(nothing, |figure| figure.body);
        match figure::with_gaps_closed(&ink.all).and_then(|all| figure::filled(&Ink { all, ..ink })) {
            Some(closed) if !is_share(body.count(), GAPPED_SHARE, closed.body.count()) => {
                Self { photo: Photo { has_gaps: true, ..photo }, body: closed.body }
            }
            _ => Self { photo, body },
        }
    }

    fn is_whole(&self) -> bool {
        pieces(&self.body)
            .first()
            .is_some_and(|largest| is_share(largest.size, WHOLE_SHARE, self.body.count()))
    }

    /// Tells whether the figure is a large one, drawn with a pen, with paper all round it.
    fn is_outline_with_room(&self) -> bool {
        const ROOM: f64 = 10.0;
        const LEAST_SHARE: f64 = 0.05;
        let Raster { width, height, .. } = self.photo.raster;
        let page = Rect::from_origin_size((MARGIN as f64, MARGIN as f64), (width as f64, height as f64))
            .inset(-ROOM);
        let is_drawn = |ground| figure::with_gaps_closed(&Ink::on(&ground, &self.photo.raster).all).is_some();
        pieces(&self.body).first().is_some_and(|figure| {
            page.contains_rect(figure.bounds) && is_share(figure.size, LEAST_SHARE, width * height)
        }) && Ground::of(&self.photo.raster).is_some_and(is_drawn)
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let common = self.body.combined(&other.body, |is_own, is_other| is_own & is_other).count();
        is_share(common, SHADED_SHARE, self.body.count().max(other.body.count()))
    }
}
