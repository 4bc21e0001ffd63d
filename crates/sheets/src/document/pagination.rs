//! What is on each page.

use std::collections::HashMap;

use index_vec::IndexVec;

use super::booklet::Imposition;
use super::leaf::{Leaf, LeafId};
use crate::plan::{Plan, PuzzleId, SheetId};

/// Where a sheet or a key begins: its leaf, and the slot of its card there.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) leaf: LeafId,
    pub slot: u8,
}

pub(crate) struct Pagination {
    pub(crate) leaves: IndexVec<LeafId, Leaf>,
    /// What is not printed has no place.
    pub sheet_places: IndexVec<SheetId, Option<Place>>,
    pub(crate) key_places: IndexVec<PuzzleId, Option<Place>>,
    /// A puzzle that a class shares may be on several lists, so each sheet has its own place there.
    pub(crate) list_places: HashMap<SheetId, Place>,
    /// Only a booklet has this.
    pub(crate) imposition: Option<Imposition>,
}

impl Pagination {
    pub(crate) fn pages(&self) -> u32 {
        self.imposition.as_ref().map_or(self.leaves.len(), |booklet| booklet.spreads.len()) as u32
    }

    pub(crate) fn key_place(&self, plan: &Plan, sheet: SheetId) -> Option<Place> {
        self.list_places.get(&sheet).copied().or(self.key_places[plan.sheets[sheet].puzzle])
    }

    /// Gives the page that a leaf is on, counting from 0.
    pub(crate) fn page_of(&self, leaf: LeafId) -> u32 {
        self.imposition.as_ref().map_or(leaf.raw(), |booklet| booklet.locate(leaf).0)
    }

    /// Gives the page that a sheet or a key begins on, counting from 1.
    pub(crate) fn page_number(&self, place: Option<Place>) -> Option<u32> {
        place.map(|place| self.page_of(place.leaf) + 1)
    }

    /// Gives 1 for the right half of a booklet's page, and 0 for any other leaf.
    pub(super) fn half_of(&self, leaf: LeafId) -> u8 {
        self.imposition.as_ref().map_or(0, |booklet| booklet.locate(leaf).1)
    }

    /// Gives the number that a leaf has as it is read, from 1. Each booklet begins again.
    pub(super) fn number_of(&self, leaf: LeafId) -> usize {
        leaf.index() + 1 - self.imposition.as_ref().map_or(0, |booklet| booklet.first_leaf(leaf).index())
    }

    /// Lists the leaves on a page, from the left. Pages count from 0.
    pub(crate) fn leaves_on(&self, page: u32) -> Vec<LeafId> {
        match &self.imposition {
            Some(booklet) => booklet.spreads[page as usize].to_vec(),
            None => vec![LeafId::from_raw(page)],
        }
    }
}
