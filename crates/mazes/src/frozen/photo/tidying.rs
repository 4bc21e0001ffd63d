//! Makes a photo of a drawing fit to trace. Each remedy is used only where the figure needs it.

use mazepress_base::geom::Rect;
use mazepress_base::meter;

use super::ink::Ink;
use super::pieces::{both, closed, either, extent, opened, pieces, without_holes};
use super::raster::{MARGIN, Raster, SIDE, WHITE, brightness, is_share, percentile};
use super::shadows::Lifted;
use super::{Photo, details, figure, formats, ruling, shadows};
use crate::frozen::drawing::bitmap::Bitmap;

/// Tidying holds no more bytes than this at once, apart from its pieces.
const WORKING_BYTES: usize = 12 << 20;
/// Firm rubbing has taken strokes with the paper's lines, if it leaves less than this share of the figure.
const RUBBED_SHARE: f64 = 0.995;
/// A shadow matters if the figures with and without it have less than this share in common.
const SHADED_SHARE: f64 = 0.97;
/// A figure lacks something if it holds less than this share of what it would once mended.
const LACKING_SHARE: f64 = 0.9;
/// It has lost some colouring if it holds less than this share of what it would with all of that.
const COLOURED_SHARE: f64 = 0.95;
/// A figure is whole if one piece has this share of it.
const WHOLE_SHARE: f64 = 0.8;
/// A figure is large if it has this share of the picture.
const LARGE_SHARE: f64 = 0.05;
/// Paper is lit if it has this share of the full light.
const LIT_SHARE: f64 = 0.8;
/// A disc of this radius does not fit in a crack or a thread.
const THREAD_RADIUS: f64 = 3.0;

/// A picture, and how its figure comes out.
struct Trial {
    photo: Photo,
    body: Bitmap,
    /// Its main outline was drawn with a pen or a pencil.
    is_outline: bool,
}

/// The best trial of a picture, and a closer frame for its figure if a shadow kept that from being framed.
struct Verdict {
    best: Trial,
    is_lifted: bool,
    frame: Option<Rect>,
}

impl Photo {
    /// Gives the picture without its paper's lines, a shadow or the gaps in its outline, and with all its colouring.
    /// Gives `None` if it needs none of that, or has no figure. `file` is what it was read from.
    pub fn tidied(&self, file: &[u8]) -> Option<Self> {
        let size = self.size?;
        let first = Verdict::on(&self.raster, size);
        let closer = first
            .frame
            .and_then(|_| formats::part(file, |whole| Verdict::on(whole, size).frame))
            // With no lit paper round it, the part may be only the eye of a grey figure.
            .filter(|part| first.is_lifted || is_share(full_light(part), LIT_SHARE, full_light(&self.raster)))
            .map(|part| Verdict::on(&part, size).best)
            .filter(|closer| closer.body.count() > 0 && closer.has_room());
        let best = closer.unwrap_or(first.best);
        let is_changed = best.photo.has_gaps || best.photo.raster.pixels != self.raster.pixels;
        (is_changed && best.body.count() > 0).then_some(best.photo)
    }
}

fn full_light(raster: &Raster) -> usize {
    const BRIGHTEST_RANK: f64 = 0.98;
    percentile((0..raster.pixels.len()).map(|at| brightness(raster.colour(at))), BRIGHTEST_RANK).into()
}

impl Verdict {
    fn on(raster: &Raster, size: [u32; 2]) -> Self {
        let _working = meter::reserve(WORKING_BYTES);
        let own = Trial::unruled(raster, false, |raster| Photo::new(raster, Some(size)));
        let Some(lifted) = shadows::lifted(raster, &own.photo.raster) else {
            return Self { best: own, is_lifted: false, frame: None };
        };
        // A shadow may have hidden a margin from the first rubbing.
        let was_ruled = lifted.is_coloured && own.photo.raster.pixels != raster.pixels;
        let even = Trial::unruled(&lifted.raster, was_ruled, |raster| Photo {
            is_shadowless: lifted.is_coloured,
            ..Photo::new(shadows::without_grain(raster), Some(size))
        });
        let is_needed = match lifted {
            Lifted { has_shadow: false, .. } => even.adds_to(&own),
            Lifted { is_coloured, .. } => is_coloured || !even.agrees_with(&own) || own.has_tints(),
        };
        let is_lifted = is_needed && even.is_left_by(&lifted);
        let frame = if lifted.has_shadow && is_needed { even.closer_frame() } else { None };
        Self { best: if is_lifted { even } else { own }, is_lifted, frame }
    }
}

impl Trial {
    /// `finish` is done after the rubbing, since it might leave faint lines too broken to be found.
    fn unruled(raster: &Raster, was_ruled: bool, finish: impl Fn(Raster) -> Photo) -> Self {
        let tried = |raster| Self::with_any_gaps_closed(finish(raster));
        let Some([firm, gentle]) = ruling::unruled(raster, was_ruled).map(|rubbed| rubbed.map(tried)) else {
            return tried(raster.clone());
        };
        if is_share(firm.body.count(), RUBBED_SHARE, gentle.body.count()) { firm } else { gentle }
    }

    fn with_any_gaps_closed(photo: Photo) -> Self {
        let nothing = photo.raster.bitmap(|_| false);
        let Ok(ink) = photo.ink() else { return Self { photo, body: nothing, is_outline: false } };
        let body_of = |ink: &Ink| figure::with_real_holes(ink, &photo.raster).map(|figure| figure.body);
        let body = body_of(&ink).unwrap_or(nothing);
        match figure::with_gaps_closed(&ink.all, photo.is_shadowless)
            .and_then(|all| body_of(&Ink { all, ..ink }))
        {
            Some(closed) if !is_share(body.count(), LACKING_SHARE, closed.count()) => {
                Self { photo: Photo { has_gaps: true, ..photo }, body: closed, is_outline: true }
            }
            closed => Self { photo, body, is_outline: closed.is_some() },
        }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        is_share(
            both(&self.body, &other.body).count(),
            SHADED_SHARE,
            self.body.count().max(other.body.count()),
        )
    }

    /// A shadow that leaves the shape alone may still print as a patch.
    fn has_tints(&self) -> bool {
        pieces(&self.body)
            .first()
            .is_some_and(|figure| details::palette(figure, &self.photo.raster).len() > 1)
    }

    /// Pale or grey colouring is otherwise taken for the figure's own shadow.
    fn adds_to(&self, other: &Self) -> bool {
        // A hole that shows bare paper may be a real one, so filling it is no gain.
        let paper = self.photo.raster.bitmap(|at| self.photo.raster.colour(at) == WHITE);
        let other = either(&other.body, &both(&without_holes(other.body.clone()), &paper));
        let common = both(&self.body, &other).count();
        is_share(common, LACKING_SHARE, other.count()) && !is_share(common, COLOURED_SHARE, self.body.count())
    }

    /// A grey figure that touches the edge passes for a shadow, but leaves only scraps when that is lifted.
    fn is_left_by(&self, lifted: &Lifted) -> bool {
        // A pale colour may be parted from a strong one by a crack.
        let body = closed(&self.body, THREAD_RADIUS);
        let is_whole =
            pieces(&body).first().is_some_and(|largest| is_share(largest.size, WHOLE_SHARE, body.count()));
        let Raster { width, height, .. } = self.photo.raster;
        let is_large = || is_share(opened(&self.body, THREAD_RADIUS).count(), LARGE_SHARE, width * height);
        is_whole
            && (!lifted.is_sharp || (lifted.is_coloured || self.is_outline) && is_large() && self.has_room())
    }

    /// Tells whether there is paper all round the figure. A thread of a shadow's side may still cross that.
    fn has_room(&self) -> bool {
        const ROOM: f64 = 10.0;
        let Raster { width, height, .. } = self.photo.raster;
        let page = Rect::from_origin_size((MARGIN as f64, MARGIN as f64), (width as f64, height as f64))
            .inset(-ROOM);
        pieces(&opened(&self.body, THREAD_RADIUS))
            .first()
            .is_none_or(|figure| page.contains_rect(figure.bounds))
    }

    fn closer_frame(&self) -> Option<Rect> {
        const TELLING_SHARE: f64 = 0.05;
        const SMALL_LENGTH: f64 = 0.45;
        const ROOM: f64 = 0.2;
        let all = pieces(&self.body);
        let bounds = extent(all.iter().take_while(|piece| is_share(piece.size, TELLING_SHARE, all[0].size)))?;
        let length = bounds.width().max(bounds.height());
        (length < SMALL_LENGTH * SIDE as f64).then(|| bounds.inflate(ROOM * length, ROOM * length))
    }
}

#[cfg(test)]
mod tests;
