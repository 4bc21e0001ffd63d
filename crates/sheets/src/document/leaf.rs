//! The sorts of page that a document has.

use std::ops::Range;
use std::sync::Arc;

use crate::plan::{PartId, PuzzleId, SheetId};

/// A page as it is read. In a booklet, two leaves share a page of the PDF.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Leaf {
    Blank,
    /// A pupil's own cover knows their first sheet.
    Cover(Option<SheetId>),
    BookPage(BookPage),
    /// In these three, `page` counts from 0 within a thing that takes several leaves.
    Introduction {
        part: PartId,
        page: usize,
    },
    Sheets {
        sheets: Range<SheetId>,
        page: usize,
    },
    Keys {
        puzzles: Range<PuzzleId>,
        page: usize,
    },
    /// A list of answers stands by itself, though `page` counts those of its round.
    KeyList {
        sheets: Arc<[SheetId]>,
        page: usize,
    },
}

impl Leaf {
    /// Whether it carries on from the leaf before.
    pub(crate) fn is_continuation(&self) -> bool {
        match self {
            Self::Blank | Self::Cover(_) | Self::BookPage(_) | Self::KeyList { .. } => false,
            Self::Introduction { page, .. } | Self::Sheets { page, .. } | Self::Keys { page, .. } => {
                *page > 0
            }
        }
    }
}

index_vec::define_index_type! { pub(crate) struct LeafId = u32; }

/// A page of a book that holds no puzzle.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) enum BookPage {
    Title,
    Imprint,
    /// The pages of the contents count from 0.
    Contents(usize),
    Opener(PartId),
    Solutions,
    Certificate,
}
