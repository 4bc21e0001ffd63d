//! The places of things in a plan. Each has its own type, so that one cannot be taken for another.

use std::ops::Range;

use index_vec::{Idx, define_index_type};

define_index_type! { pub struct DesignId = u32; }
define_index_type! { pub struct PartId = u32; }
define_index_type! { pub struct PupilId = u32; }
define_index_type! { pub struct PuzzleId = u32; }
define_index_type! { pub struct SheetId = u32; }

pub(crate) fn each<I: Idx>(ids: &Range<I>) -> impl Iterator<Item = I> + use<I> {
    (ids.start.index()..ids.end.index()).map(I::from_usize)
}
