//! A puzzle in words, for someone who cannot see it. Places and ways are those on the page, where a maze may be turned.

use mazepress_base::geom::{Point, Rect};

use crate::locale::Catalogue;

/// Says in which third of `bounds` each of the two ends lies, across and down.
pub(super) fn ends(words: &Catalogue, bounds: Rect, ends: [Point; 2]) -> String {
    let third = |at: f64, from: f64, length: f64| (((at - from) / length * 3.0) as usize).min(2);
    let places = words.list("places");
    let place = |at: Point| {
        places[third(at.y, bounds.y0, bounds.height()) * 3 + third(at.x, bounds.x0, bounds.width())]
    };
    let [start, finish] = ends.map(place);
    words.filled("ends", [("start", start.into()), ("finish", finish.into())])
}
