//! What goes round a puzzle on paper: cards, headings, legends, columns of text, covers and a book's own pages.
//!
//! Lengths are in points. Gaps are given in ems of the body text, so that they grow with it.

mod book;
mod card;
mod cards;
mod column;
mod common;
pub(crate) mod corridors;
mod cover;
mod emblem;
mod entry;
mod header_and_footer;
mod key_list;
mod legend;
mod mirror;
mod page_number;
mod placeholders;
mod qr;
mod setup;
mod stack;

pub(crate) use book::{
    Badge, BookWords, Divider, Listed, OuterCover, certificate, contents, imprint_page, title_page,
};
pub(crate) use card::{Card, Heading, Texts};
pub(crate) use cards::Cards;
pub use cards::Side;
pub(crate) use column::Column;
pub(crate) use cover::Cover;
pub(crate) use entry::Entry;
pub(crate) use header_and_footer::HeaderAndFooter;
pub use header_and_footer::LEVEL_SYMBOLS;
pub(crate) use key_list::{Brief, KeyList};
pub(crate) use legend::KeyMarks;
pub(crate) use mirror::Mirror;
pub(crate) use page_number::{Corner, draw_page_number, page_number_room};
pub(crate) use placeholders::Placeholders;
pub use placeholders::capitalised;
pub(crate) use setup::{LARGE_PRINT, Omitted, OwnLook, Setup};
