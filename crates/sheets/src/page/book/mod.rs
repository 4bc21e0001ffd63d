//! The pages that make a run of mazes a book, and the cover that goes round it.

mod certificate;
mod contents;
mod cover;
mod divider;
mod front;

pub(crate) use certificate::certificate;
pub(crate) use contents::{Listed, contents};
pub(crate) use cover::{Badge, OuterCover};
pub(crate) use divider::Divider;
pub(crate) use front::{imprint_page, title_page};
use mazepress_base::geom::Rect;

/// Any of these but the title may be empty.
#[derive(Clone)]
pub struct BookWords {
    pub title: String,
    pub subtitle: String,
    pub(crate) author: String,
    pub(crate) imprint: Vec<String>,
    pub blurb: Vec<String>,
}

/// Gives a square in the middle of `free`, whose side is at most `share` of the width.
fn picture_area(free: Rect, share: f64) -> Rect {
    let side = (free.width() * share).min(free.height() * 0.86);
    Rect::from_center_size(free.center(), (side, side))
}
