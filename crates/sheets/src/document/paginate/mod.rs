//! Puts covers, introductions, sheets and keys in order, with blank leaves where the binding needs them.

mod book;
mod lists;
mod rounds;

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::ops::Range;

use index_vec::{IndexVec, index_vec};
pub(super) use rounds::warn_of_spare_paper;

use super::booklet::{Imposition, LEAVES_PER_SHEET};
use super::leaf::Leaf;
use super::pagination::{Pagination, Place};
use crate::kinds::Extent;
use crate::page::KeyMarks;
use crate::plan::{DesignId, PartId, Plan, PupilId, PuzzleId, SheetId, each};
use crate::request::Binding;
use crate::spec::Keys;

/// What there is to print.
pub(super) struct Contents<'a> {
    pub(super) plan: &'a Plan,
    pub(super) extents: IndexVec<DesignId, Extent>,
    pub(super) introduction_pages: IndexVec<PartId, usize>,
    pub(super) marks: &'a IndexVec<DesignId, KeyMarks>,
    /// Keys share a page only if their parts have the same cards, of which a page holds so many.
    pub(super) key_cards: IndexVec<PartId, KeyCards>,
    pub(super) rows_of_a_list: usize,
    /// A book's table of contents takes this many pages.
    pub(super) listing_pages: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct KeyCards {
    pub(super) fit: usize,
    pub(super) per_page: u32,
}

impl Contents<'_> {
    fn extent(&self, puzzle: PuzzleId) -> Extent {
        self.extents[self.plan.puzzles[puzzle].design]
    }

    /// Gives the sheets that go on one leaf from `first` on. They are cards of one part, and of one pupil or one round.
    fn sheets_together(&self, first: SheetId, most: u32, is_by_round: bool) -> Range<SheetId> {
        let (sheets, leader) = (&self.plan.sheets, self.plan.sheets[first]);
        let fellows = sheets[first..].iter().take(most as usize).take_while(|sheet| {
            let is_of_one_pile =
                if is_by_round { sheet.round == leader.round } else { sheet.pupil == leader.pupil };
            is_of_one_pile && sheet.part == leader.part && self.extent(sheet.puzzle) == Extent::Card
        });
        first..first + fellows.count().max(1)
    }

    /// Gives the first of `puzzles` whose keys go on one leaf. They are cards with one legend, and any between them that have no key.
    fn keys_together(&self, puzzles: &Range<PuzzleId>) -> Range<PuzzleId> {
        let marks = |puzzle: PuzzleId| {
            let design = self.plan.puzzles[puzzle].design;
            (self.marks[design], self.key_cards[self.plan.designs[design].part])
        };
        let keyed = self.plan.keyed(puzzles).take(marks(puzzles.start).1.per_page as usize);
        let fellows = keyed.take_while(|&puzzle| {
            self.extent(puzzle) == Extent::Card && marks(puzzle) == marks(puzzles.start)
        });
        puzzles.start..fellows.last().unwrap_or(puzzles.start) + 1
    }
}

/// Who is handed a leaf. Two owners never share a piece of paper that is printed on both sides.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    /// The whole job's cover has a piece of paper to itself.
    Nobody,
    Teacher,
    Pupil(PupilId),
    /// In a round, and among copies of a puzzle, each page is for another child.
    Copy(SheetId),
    /// Otherwise one reader has all the sheets.
    Reader,
}

struct Paginator<'a> {
    contents: &'a Contents<'a>,
    binding: Binding,
    pages: Pagination,
    last_owner: Option<Owner>,
    /// Whether each pupil gets a booklet of their own, and the teacher another.
    has_own_booklets: bool,
    /// Each list of answers that is still to come has the last puzzle that it must follow.
    lists: VecDeque<(PuzzleId, Leaf)>,
    /// The pile in hand has had the introductions of these parts.
    introduced: HashSet<PartId>,
}

pub(super) fn paginate(contents: &Contents<'_>, binding: Binding) -> Pagination {
    let plan = contents.plan;
    let pages = Pagination {
        leaves: IndexVec::new(),
        sheet_places: index_vec![None; plan.sheets.len()],
        key_places: index_vec![None; plan.puzzles.len()],
        list_places: HashMap::new(),
        imposition: binding.booklet.then(Imposition::default),
    };
    let has_own_booklets = binding.booklet && !plan.pupils.is_empty() && binding.keys != Keys::Only;
    // One pupil's rounds are simply their sheets.
    let binding = Binding { is_by_round: binding.is_by_round && plan.is_of_a_class(), ..binding };
    let lists =
        if binding.keys == Keys::None { VecDeque::new() } else { contents.lists(binding.is_by_round) };
    let mut paginator = Paginator {
        contents,
        binding,
        pages,
        last_owner: None,
        has_own_booklets,
        lists,
        introduced: HashSet::new(),
    };
    if binding.is_book {
        paginator.add_book();
        return paginator.pages;
    }
    if binding.cover && !has_own_booklets {
        paginator.push(Owner::Nobody, Leaf::Cover(None));
    }
    if binding.keys != Keys::Only {
        paginator.add_all_sheets();
    }
    if matches!(binding.keys, Keys::End | Keys::Only) {
        paginator.add_keys(PuzzleId::new(0)..plan.puzzles.next_idx());
    }
    paginator.add_lists(None);
    paginator.close_booklet();
    paginator.pages
}

impl Paginator<'_> {
    fn add_all_sheets(&mut self) {
        let plan = self.contents.plan;
        let (mut first, mut unkeyed) = (SheetId::new(0), PuzzleId::new(0)..PuzzleId::new(0));
        while let Some(sheet) = plan.sheets.get(first) {
            let sheets =
                self.contents.sheets_together(first, self.binding.per_page, self.binding.is_by_round);
            let copy = if self.binding.is_copies { Owner::Copy(first) } else { Owner::Reader };
            let owner = if self.binding.is_by_round {
                Owner::Copy(first)
            } else {
                sheet.pupil.map_or(copy, Owner::Pupil)
            };
            self.add_front_pages(first, owner);
            self.add_sheets(&sheets, owner);

            let ends_pile = plan.sheets.get(sheets.end).is_none_or(|next| match self.binding.is_by_round {
                true => next.round != sheet.round,
                false => next.pupil != sheet.pupil || !self.has_own_booklets,
            });
            unkeyed.end =
                each(&sheets).fold(unkeyed.end, |end, sheet| end.max(plan.sheets[sheet].puzzle + 1));
            if self.binding.keys == Keys::After && ends_pile {
                self.add_keys(unkeyed.clone());
                unkeyed.start = unkeyed.end;
            }
            first = sheets.end;
        }
    }

    /// An introduction comes before its part. In a class set of loose sheets the teacher has one copy of each, so
    /// they all come first, and not in the middle of the first pupil's pile.
    fn add_front_pages(&mut self, first: SheetId, owner: Owner) {
        let plan = self.contents.plan;
        let (sheet, before) =
            (plan.sheets[first], first.index().checked_sub(1).map(|index| plan.sheets[index]));
        let begins_pupil = before.is_none_or(|before| before.pupil != sheet.pupil);
        if begins_pupil {
            self.introduced.clear();
        }
        let begins_part = self.introduced.insert(sheet.part);
        if self.has_own_booklets && begins_pupil && self.binding.cover {
            self.push(owner, Leaf::Cover(Some(first)));
        }
        if self.has_own_booklets || plan.pupils.is_empty() {
            if begins_part {
                self.add_introduction(sheet.part, if self.has_own_booklets { owner } else { Owner::Teacher });
            }
        } else if before.is_none() {
            let printed: BTreeSet<PartId> = plan.sheets.iter().map(|sheet| sheet.part).collect();
            printed.into_iter().for_each(|part| self.add_introduction(part, Owner::Teacher));
        }
    }

    fn add_introduction(&mut self, part: PartId, owner: Owner) {
        (0..self.contents.introduction_pages[part])
            .for_each(|page| self.push(owner, Leaf::Introduction { part, page }));
    }

    fn add_sheets(&mut self, sheets: &Range<SheetId>, owner: Owner) {
        let (pages, cut_up) = match self.contents.extent(self.contents.plan.sheets[sheets.start].puzzle) {
            Extent::Card => (1, 0),
            Extent::Pages { sheet, cut_up, .. } => (sheet, cut_up),
        };
        for page in 0..pages {
            let is_cut_up = page + cut_up >= pages && self.binding.is_two_sided();
            if is_cut_up {
                self.end_the_paper();
            }
            self.push(owner, Leaf::Sheets { sheets: sheets.clone(), page });
            if is_cut_up {
                self.end_the_paper();
            }
        }
    }

    fn add_keys(&mut self, mut puzzles: Range<PuzzleId>) {
        while !puzzles.is_empty() {
            if !self.contents.plan.has_own_keys(self.contents.plan.puzzles[puzzles.start].design) {
                puzzles.start += 1;
                self.add_lists(Some(puzzles.start));
                continue;
            }
            let together = self.contents.keys_together(&puzzles);
            let together =
                if self.binding.is_by_round { self.contents.whole_rounds(together) } else { together };
            let pages = match self.contents.extent(puzzles.start) {
                Extent::Card => 1,
                Extent::Pages { key, .. } => key,
            };
            (0..pages)
                .for_each(|page| self.push(Owner::Teacher, Leaf::Keys { puzzles: together.clone(), page }));
            puzzles.start = together.end;
            self.add_lists(Some(puzzles.start));
        }
    }

    fn push(&mut self, owner: Owner, leaf: Leaf) {
        if self.last_owner.replace(owner).is_some_and(|last| last != owner) {
            if self.has_own_booklets {
                self.close_booklet();
            } else if self.binding.duplex {
                self.end_the_paper();
            }
        }
        let id = self.pages.leaves.next_idx();
        let places = (0..).map(|slot| Some(Place { leaf: id, slot }));
        match &leaf {
            Leaf::Sheets { sheets, page: 0 } => {
                each(sheets).zip(places).for_each(|(id, place)| self.pages.sheet_places[id] = place)
            }
            Leaf::Keys { puzzles, page: 0 } => self
                .contents
                .plan
                .keyed(puzzles)
                .zip(places)
                .for_each(|(id, place)| self.pages.key_places[id] = place),
            Leaf::KeyList { sheets, .. } => {
                for (&sheet, slot) in sheets.iter().zip(0..) {
                    self.pages.list_places.insert(sheet, Place { leaf: id, slot });
                    self.pages.key_places[self.contents.plan.sheets[sheet].puzzle]
                        .get_or_insert(Place { leaf: id, slot });
                }
            }
            Leaf::Sheets { .. }
            | Leaf::Keys { .. }
            | Leaf::Blank
            | Leaf::Cover(_)
            | Leaf::BookPage(_)
            | Leaf::Introduction { .. } => {}
        }
        self.pages.leaves.push(leaf);
    }

    /// Leaves the back of the last leaf blank, if that leaf is a front.
    fn end_the_paper(&mut self) {
        self.pages.leaves.resize(self.pages.leaves.len().next_multiple_of(2), Leaf::Blank);
    }

    fn close_booklet(&mut self) {
        let Pagination { leaves, imposition: Some(imposition), .. } = &mut self.pages else { return };
        leaves.resize(leaves.len().next_multiple_of(LEAVES_PER_SHEET), Leaf::Blank);
        imposition.fold(leaves.next_idx());
    }
}
