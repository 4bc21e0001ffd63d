//! Pairs leaves on the sides of the paper, so that they are in order once it is folded.

use index_vec::IndexVec;

use super::leaf::LeafId;

/// A folded sheet of paper holds this many leaves.
pub(super) const LEAVES_PER_SHEET: usize = 4;

#[derive(Default)]
pub(crate) struct Imposition {
    /// Each page has a left leaf and a right one.
    pub(crate) spreads: Vec<[LeafId; 2]>,
    /// Each leaf has a page, and a half of it.
    halves: IndexVec<LeafId, (u32, u8)>,
    first_leaves: Vec<LeafId>,
}

impl Imposition {
    /// Makes a booklet of the leaves from the end of the last one up to `end`, pairing them from the outside in.
    pub(super) fn fold(&mut self, end: LeafId) {
        let first = self.halves.next_idx();
        self.first_leaves.push(first);
        self.halves.resize(end.index(), (0, 0));
        for side in 0..(end.index() - first.index()) / 2 {
            let (early, late) = (first + side, end - 1 - side);
            let spread = if side % 2 == 0 { [late, early] } else { [early, late] };
            for (half, leaf) in (0..).zip(spread) {
                self.halves[leaf] = (self.spreads.len() as u32, half);
            }
            self.spreads.push(spread);
        }
    }

    /// Gives the first leaf of the booklet that a leaf is in.
    pub(super) fn first_leaf(&self, leaf: LeafId) -> LeafId {
        self.first_leaves[self.first_leaves.partition_point(|&first| first <= leaf) - 1]
    }

    pub(super) fn locate(&self, leaf: LeafId) -> (u32, u8) {
        self.halves[leaf]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_booklet_is_folded_by_itself() {
        let mut imposition = Imposition::default();
        [8, 12].into_iter().for_each(|end| imposition.fold(LeafId::new(end)));
        let spreads: Vec<[usize; 2]> =
            imposition.spreads.iter().map(|spread| spread.map(LeafId::index)).collect();
        assert_eq!(spreads, [[7, 0], [1, 6], [5, 2], [3, 4], [11, 8], [9, 10]]);
        assert_eq!(imposition.locate(LeafId::new(8)), (4, 1));
    }
}
