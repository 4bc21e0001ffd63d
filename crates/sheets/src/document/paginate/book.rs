//! The order of a book's pages. The first is a right-hand one, and so is each that opens something.

use super::{Owner, Paginator};
use crate::document::{BookPage, Leaf};
use crate::plan::{PuzzleId, SheetId};
use crate::spec::Keys;

impl Paginator<'_> {
    pub(super) fn add_book(&mut self) {
        let plan = self.contents.plan;
        let listing = (0..self.contents.listing_pages).map(BookPage::Contents);
        for book_page in [BookPage::Title, BookPage::Imprint].into_iter().chain(listing) {
            self.push(Owner::Reader, Leaf::BookPage(book_page));
        }
        let (mut first, mut last_part) = (SheetId::new(0), None);
        while let Some(sheet) = plan.sheets.get(first) {
            if last_part.replace(sheet.part) != Some(sheet.part) {
                self.end_the_paper();
                if plan.parts[sheet.part].label.is_some() {
                    self.push(Owner::Reader, Leaf::BookPage(BookPage::Opener(sheet.part)));
                    self.end_the_paper();
                }
                self.add_introduction(sheet.part, Owner::Reader);
            }
            let sheets = self.contents.sheets_together(first, self.binding.per_page, false);
            self.add_sheets(&sheets, Owner::Reader);
            first = sheets.end;
        }
        self.end_the_paper();
        if self.binding.keys != Keys::None && plan.has_keys() {
            self.push(Owner::Reader, Leaf::BookPage(BookPage::Solutions));
            self.add_keys(PuzzleId::new(0)..plan.puzzles.next_idx());
            self.add_lists(None);
            self.end_the_paper();
        }
        // It has nothing on its back, so that it can be cut out.
        if self.binding.has_certificate {
            self.push(Owner::Reader, Leaf::BookPage(BookPage::Certificate));
            self.end_the_paper();
        }
    }
}
