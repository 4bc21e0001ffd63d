//! How sheets and keys are put in order and gathered onto paper.

use mazepress_base::geom::Size;

use super::defaults::{self};
use crate::spec::value::PerPage;
use crate::spec::{Format, Keys, Options, Order};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Binding {
    pub keys: Keys,
    pub(crate) per_page: u32,
    /// A document lowers this if its keys would be too small to read.
    pub keys_per_page: u32,
    pub(crate) is_keys_per_page_given: bool,
    /// Whether everyone's first sheet comes before anyone's second.
    pub(crate) is_by_round: bool,
    pub(crate) is_book: bool,
    pub(crate) has_certificate: bool,
    pub(crate) has_page_numbers: bool,
    pub(crate) cover: bool,
    pub duplex: bool,
    pub booklet: bool,
    /// Without pupils, this says that each sheet is a copy for a different child.
    pub(crate) is_copies: bool,
}

/// The edge that paper is turned about, when both of its sides are printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Flip {
    LongEdge,
    ShortEdge,
}

impl Flip {
    /// Makes pages of this shape turn as a book's do.
    pub fn for_paper(paper: Size) -> Self {
        if paper.width > paper.height { Self::ShortEdge } else { Self::LongEdge }
    }
}

/// Each pupil's booklet holds all their sheets, and codes are printed in the order that they were given in.
pub(super) fn is_by_round(options: &Options) -> bool {
    options.order == Some(Order::Round)
        && options.pupils.is_some()
        && options.codes.is_none()
        && options.book.is_none()
        && !options.booklet()
}

/// Keys that come `after` come after the whole of a pupil's booklet, or of a round.
pub(super) fn keys_follow_each_page(options: &Options) -> bool {
    options.keys == Some(Keys::After)
        && !(options.booklet() && options.pupils.is_some())
        && !is_by_round(options)
}

fn cards_per_page(given: Option<PerPage>) -> u32 {
    given.map_or(1, |PerPage(cards)| cards)
}

impl Binding {
    pub(super) fn resolve(options: &Options, format: Format) -> Self {
        let keys = options.keys();
        // A zip holds loose pages, and a bare maze is a page by itself.
        let (is_bound, is_book) = (format != Format::Zip && !options.bare(), options.book.is_some());
        let per_page = cards_per_page(options.per_page.filter(|_| is_bound));
        let keys_per_page = options.keys_per_page.or(is_book.then_some(defaults::KEYS_PER_PAGE_OF_A_BOOK));
        let keys_per_page = cards_per_page(keys_per_page.filter(|_| is_bound && keys != Keys::None));
        Self {
            keys,
            per_page,
            keys_per_page: if keys_follow_each_page(options) {
                keys_per_page.min(per_page)
            } else {
                keys_per_page
            },
            is_keys_per_page_given: options.keys_per_page.is_some(),
            is_by_round: is_by_round(options),
            is_book,
            has_certificate: options.certificate(),
            has_page_numbers: is_bound && options.page_numbers.unwrap_or(is_book),
            cover: is_bound && !is_book && options.cover(),
            duplex: is_bound && !is_book && options.duplex(),
            booklet: is_bound && options.booklet(),
            is_copies: options.same(),
        }
    }

    pub(crate) fn is_two_sided(&self) -> bool {
        self.duplex || self.booklet || self.is_book
    }
}
