//! How sheets and keys are put in order and gathered onto paper.

use super::defaults::{self, is_on};
use crate::geom::Size;
use crate::spec::value::PerPage;
use crate::spec::{Format, Keys, Options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Binding {
    pub(crate) keys: Keys,
    pub(crate) per_page: u32,
    /// A document lowers this if its keys would be too small to read.
    pub(crate) keys_per_page: u32,
    pub(crate) cover: bool,
    pub(crate) duplex: bool,
    pub(crate) booklet: bool,
    /// Without pupils, this says that each sheet is a copy for a different child.
    pub(crate) is_copies: bool,
}

/// The edge that paper is turned about, when both of its sides are printed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flip {
    LongEdge,
    ShortEdge,
}

impl Flip {
    /// Makes pages of this shape turn as a book's do.
    pub(crate) fn for_paper(paper: Size) -> Self {
        if paper.width > paper.height { Self::ShortEdge } else { Self::LongEdge }
    }
}

/// In a pupil's booklet, keys that come `after` come after the whole of it.
pub(super) fn keys_follow_each_page(options: &Options) -> bool {
    options.keys == Some(Keys::After) && !(is_on(options.booklet) && options.pupils.is_some())
}

pub(super) fn cards_per_page(given: Option<PerPage>) -> u32 {
    given.unwrap_or(defaults::PER_PAGE).0
}

impl Binding {
    pub(super) fn resolve(options: &Options, format: Format) -> Self {
        let keys = options.keys.unwrap_or(defaults::KEYS);
        // A zip holds loose pages.
        let is_bound = format != Format::Zip;
        let per_page = cards_per_page(options.per_page.filter(|_| is_bound && keys != Keys::Only));
        let keys_per_page = cards_per_page(options.keys_per_page.filter(|_| is_bound && keys != Keys::None));
        Self {
            keys,
            per_page,
            keys_per_page: if keys_follow_each_page(options) {
                keys_per_page.min(per_page)
            } else {
                keys_per_page
            },
            cover: is_bound && is_on(options.cover),
            duplex: is_bound && is_on(options.duplex),
            booklet: is_bound && is_on(options.booklet),
            is_copies: is_on(options.same),
        }
    }

    pub(crate) fn is_two_sided(&self) -> bool {
        self.duplex || self.booklet
    }
}
