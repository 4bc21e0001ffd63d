//! What goes on which page. It is settled before any puzzle is made, so pages can be made in any order.

use std::ops::Range;

use super::plan::Plan;
use crate::spec::Keys;

/// A page as it is read. In a booklet, two share a side of the paper.
#[derive(Clone, Debug)]
pub(super) enum Leaf {
    Blank,
    /// With the sheet whose pupil it belongs to, if it is not the whole job's.
    Cover(Option<u32>),
    Lesson(usize),
    /// Sheets, and which of their pages: a tile puzzle has several.
    Sheets(Range<u32>, usize),
    /// The keys of draws, likewise.
    Keys(Range<u32>, usize),
}

/// A leaf, and a card on it.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) leaf: u32,
    pub(super) slot: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub(super) keys: Keys,
    pub(super) per_page: u32,
    pub(super) keys_per_page: u32,
    pub(super) cover: bool,
    pub(super) duplex: bool,
    pub(super) booklet: bool,
    /// Without pupils, whether each sheet is a copy for a different child.
    pub(super) copies: bool,
    pub(super) lesson_pages: usize,
}

/// Who is handed a leaf. Two owners never share a piece of paper that is printed on both sides.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Front,
    Teacher,
    Reader(Option<u32>),
}

pub(super) struct Pagination {
    pub(super) leaves: Vec<Leaf>,
    /// By sheet, then by draw.
    pub(super) sheet_spots: Vec<Option<Spot>>,
    pub(super) key_spots: Vec<Option<Spot>>,
    /// For a booklet, the left and right leaves of each page.
    pub(super) spreads: Option<Vec<[u32; 2]>>,
    /// For a booklet, each leaf's page and half.
    halves: Vec<(u32, u8)>,
    binding: Binding,
    owner: Option<Owner>,
    /// Whether each owner gets a booklet of their own.
    separate_booklets: bool,
}

impl Pagination {
    /// `tile_pages` gives a draw's pages and its key's, if it is a tile puzzle.
    pub(super) fn new(plan: &Plan, binding: Binding, tile_pages: impl Fn(u32) -> Option<[usize; 2]>) -> Self {
        let mut pages = Self {
            leaves: Vec::new(),
            sheet_spots: vec![None; plan.sheets.len()],
            key_spots: vec![None; plan.draws.len()],
            spreads: binding.booklet.then(Vec::new),
            halves: Vec::new(),
            binding,
            owner: None,
            separate_booklets: binding.booklet && !plan.pupils.is_empty() && binding.keys != Keys::Only,
        };
        if binding.cover && !pages.separate_booklets {
            pages.push(Owner::Front, Leaf::Cover(None));
        }
        if binding.keys != Keys::Only {
            if !pages.separate_booklets {
                pages.add_lesson(Owner::Teacher);
            }
            pages.add_sheets(plan, &tile_pages);
        }
        if matches!(binding.keys, Keys::End | Keys::Only) {
            pages.add_keys(0..plan.draws.len() as u32, &tile_pages);
        }
        pages.close_booklet();
        pages
    }

    fn add_lesson(&mut self, owner: Owner) {
        (0..self.binding.lesson_pages).for_each(|page| self.push(owner, Leaf::Lesson(page)));
    }

    /// Leaves the back of the last leaf blank, if it is a front.
    fn end_the_paper(&mut self) {
        self.leaves.resize(self.leaves.len().next_multiple_of(2), Leaf::Blank);
    }

    fn add_sheets(&mut self, plan: &Plan, tile_pages: &impl Fn(u32) -> Option<[usize; 2]>) {
        let (mut first, mut keyed) = (0, 0);
        while let Some(sheet) = plan.sheets.get(first as usize) {
            let tiles = tile_pages(sheet.draw);
            let fellows = plan.sheets[first as usize..].iter().take(self.binding.per_page as usize);
            let fellows = fellows.take_while(|other| {
                (other.pupil, other.section) == (sheet.pupil, sheet.section)
                    && tile_pages(other.draw).is_none()
            });
            let sheets = first..first + fellows.count().max(1) as u32;
            let reader = Owner::Reader(sheet.pupil.or(self.binding.copies.then_some(first)));
            let is_new_pupil = first == 0 || plan.sheets[first as usize - 1].pupil != sheet.pupil;
            if self.separate_booklets && is_new_pupil {
                if self.binding.cover {
                    self.push(reader, Leaf::Cover(Some(first)));
                }
                self.add_lesson(reader);
            }
            for page in 0..tiles.map_or(1, |[pages, _]| pages) {
                // A page that is to be cut up has nothing on its back.
                let stands_alone = page > 0 && (self.binding.duplex || self.binding.booklet);
                if stands_alone {
                    self.end_the_paper();
                }
                self.push(reader, Leaf::Sheets(sheets.clone(), page));
                if stands_alone {
                    self.end_the_paper();
                }
            }
            let drawn = plan.sheets[sheets.start as usize..sheets.end as usize]
                .iter()
                .fold(keyed, |most, sheet| most.max(sheet.draw + 1));
            let ends_booklet = !self.separate_booklets
                || plan.sheets.get(sheets.end as usize).is_none_or(|next| next.pupil != sheet.pupil);
            if self.binding.keys == Keys::After && ends_booklet {
                self.add_keys(std::mem::replace(&mut keyed, drawn)..drawn, tile_pages);
            }
            first = sheets.end;
        }
    }

    fn add_keys(&mut self, mut draws: Range<u32>, tile_pages: &impl Fn(u32) -> Option<[usize; 2]>) {
        while !draws.is_empty() {
            let mazes = draws
                .clone()
                .take(self.binding.keys_per_page as usize)
                .take_while(|&draw| tile_pages(draw).is_none());
            let together = draws.start..draws.start + mazes.count().max(1) as u32;
            for page in 0..tile_pages(draws.start).map_or(1, |[_, pages]| pages) {
                self.push(Owner::Teacher, Leaf::Keys(together.clone(), page));
            }
            draws.start = together.end;
        }
    }

    fn push(&mut self, owner: Owner, leaf: Leaf) {
        if self.owner.replace(owner).is_some_and(|last| last != owner) {
            if self.separate_booklets {
                self.close_booklet();
            } else if self.binding.duplex {
                self.end_the_paper();
            }
        }
        if let Leaf::Sheets(members, 0) | Leaf::Keys(members, 0) = &leaf {
            let spots =
                if matches!(leaf, Leaf::Sheets(..)) { &mut self.sheet_spots } else { &mut self.key_spots };
            for (slot, member) in (0..).zip(members.clone()) {
                spots[member as usize] = Some(Spot { leaf: self.leaves.len() as u32, slot });
            }
        }
        self.leaves.push(leaf);
    }

    /// Pads the leaves since the last booklet to a multiple of four, and pairs them from the outside in.
    fn close_booklet(&mut self) {
        let Some(spreads) = &mut self.spreads else { return };
        self.leaves.resize(self.leaves.len().next_multiple_of(4), Leaf::Blank);
        let (first, end) = (self.halves.len() as u32, self.leaves.len() as u32);
        self.halves.resize(self.leaves.len(), (0, 0));
        for side in 0..(end - first) / 2 {
            let (early, late) = (first + side, end - 1 - side);
            let spread = if side % 2 == 0 { [late, early] } else { [early, late] };
            for (half, leaf) in (0..).zip(spread) {
                self.halves[leaf as usize] = (spreads.len() as u32, half);
            }
            spreads.push(spread);
        }
    }

    pub(super) fn pages(&self) -> u32 {
        self.spreads.as_ref().map_or(self.leaves.len(), Vec::len) as u32
    }

    /// A leaf's page, from 0, and which half of it the leaf is.
    pub(super) fn locate(&self, leaf: u32) -> (u32, u8) {
        self.halves.get(leaf as usize).copied().unwrap_or((leaf, 0))
    }

    /// The leaves on a page, from the left.
    pub(super) fn leaves_on(&self, page: u32) -> Vec<u32> {
        self.spreads.as_ref().map_or_else(|| vec![page], |spreads| spreads[page as usize].to_vec())
    }
}
