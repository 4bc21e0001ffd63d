//! A book's own pages, and its cover.

mod cover;
mod highlights;
pub(super) mod press;

use std::collections::HashMap;
use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_render::draw::Layer;

use super::{BookPage, Document, Leaf, Pagination, Wording};
use crate::locale::Phrase;
use crate::page::{self, BookWords, Divider, Listed, Placeholders, capitalised};
use crate::plan::{PartId, SheetId};
use crate::request::{BookOrder, Request};
use crate::spec::Keys;

impl Wording<'_> {
    /// Says which mazes a part holds, such as "Mazes 21–40".
    fn span(self, part: Option<PartId>) -> String {
        let sheets = self.plan.sheets.iter().filter(|sheet| part.is_none_or(|part| sheet.part == part));
        let mut numbers = sheets.clone().map(|sheet| sheet.round);
        let (first, last) = (numbers.next().unwrap_or(0), numbers.next_back());
        let (word, numbers) = match last.filter(|&last| last > first) {
            Some(last) => (Phrase::Mazes, format!("{first}–{last}")),
            None => (Phrase::Maze, first.to_string()),
        };
        // Pencil roads are no mazes.
        let has_mazes = sheets.clone().any(|sheet| self.plan.has_key(sheet.puzzle));
        if has_mazes { format!("{} {numbers}", self.setup.say(word)) } else { numbers }
    }

    /// Lists the rows of the contents. Without a pagination, they have no page numbers yet.
    pub(super) fn listing(self, keys: Keys, pagination: Option<&Pagination>) -> Vec<Listed> {
        let page = |is_sought: &dyn Fn(&Leaf) -> bool| {
            pagination.and_then(|known| known.leaves.position(is_sought)).map_or(0, |leaf| leaf.raw() + 1)
        };
        let of_part = |(id, label): (PartId, &Option<String>)| match label {
            Some(label) => Listed {
                title: capitalised(label),
                span: self.span(Some(id)),
                page: page(&|leaf| *leaf == Leaf::BookPage(BookPage::Opener(id))),
            },
            None => Listed {
                title: self.span(None),
                span: String::new(),
                page: page(&|leaf| matches!(leaf, Leaf::Introduction { .. } | Leaf::Sheets { .. })),
            },
        };
        let solutions = (keys != Keys::None && self.plan.has_keys()).then(|| Listed {
            title: self.setup.say(Phrase::Solutions).into(),
            span: String::new(),
            page: page(&|leaf| *leaf == Leaf::BookPage(BookPage::Solutions)),
        });
        self.plan
            .parts
            .iter_enumerated()
            .map(|(id, part)| of_part((id, &part.label)))
            .chain(solutions)
            .collect()
    }

    fn divider<'r>(self, part: Option<PartId>, title: &'r str) -> Divider<'r> {
        let first = self.plan.sheets.position(|sheet| Some(sheet.part) == part);
        Divider {
            number: part.map(|part| self.setup.numbered(Phrase::Part, part.raw() + 1)).unwrap_or_default(),
            title,
            span: self.span(part),
            part: part.map(PartId::raw),
            outline: first.and_then(|sheet| {
                self.plan.cast_on(sheet).character().or(self
                    .plan
                    .design_of(self.plan.sheets[sheet].puzzle)
                    .needs
                    .outline)
            }),
        }
    }
}

impl Document {
    fn book_words(&self, book: &BookOrder, request: &Request) -> BookWords {
        let placeholders = self.wording().placeholders(SheetId::new(0));
        BookWords {
            title: match request.title.as_deref().filter(|title| !Placeholders::has_round(title)) {
                Some(title) => placeholders.fill(title),
                None => self.title_for(placeholders.name.as_deref()),
            },
            subtitle: placeholders.fill(&book.words.subtitle),
            ..book.words.clone()
        }
    }

    /// Draws every page that holds no puzzle now, so that a text which is too long is found before any output.
    pub(super) fn draw_book_page(
        &self,
        book: &BookOrder,
        request: &Request,
    ) -> Result<HashMap<BookPage, Arc<Layer>>> {
        let (setup, wording, words) = (&self.setup, self.wording(), self.book_words(book, request));
        let (first, rows) = (SheetId::new(0), wording.listing(request.binding.keys, Some(&self.pagination)));
        let owner = self.plan.printed_name(first).and(self.plan.shown_name(first));
        let mut listing = page::contents(setup, &rows)?;
        let mut draw = |book_page: BookPage| {
            meter::check_in();
            let canvas = match book_page {
                BookPage::Title => page::title_page(setup, &words, owner, self.plan.cast_on(first)),
                BookPage::Certificate => page::certificate(setup, &words.title, owner, &self.characters()),
                BookPage::Imprint => page::imprint_page(setup, &words),
                BookPage::Contents(page) => Ok(std::mem::take(&mut listing[page])),
                BookPage::Opener(part) => {
                    wording.divider(Some(part), &rows[part.index()].title).draw(&self.setups[part])
                }
                BookPage::Solutions => wording.divider(None, setup.say(Phrase::Solutions)).draw(setup),
            };
            Ok((book_page, canvas?.into_layer(setup.page.to_rect())))
        };
        let leaves = self.pagination.leaves.iter();
        leaves
            .filter_map(
                |leaf| if let Leaf::BookPage(book_page) = leaf { Some(draw(*book_page)) } else { None },
            )
            .collect()
    }
}
