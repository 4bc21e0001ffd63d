//! A plan on paper. Making a document checks every text and settles every page, so that any page can then be
//! drawn by itself, in any order.

mod book;
mod booklet;
mod finish;
mod fit;
mod group;
mod key_lists;
mod large_print;
mod leaf;
mod leaves;
mod paginate;
mod pagination;
mod texts;
mod wording;

use std::collections::HashMap;
use std::sync::Arc;

use book::press;
use finish::Finish;
use fit::Fit;
use index_vec::IndexVec;
pub(crate) use leaf::{BookPage, Leaf, LeafId};
pub(crate) use leaves::Puzzles;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Size;
use mazepress_base::meter;
use mazepress_render::draw::Layer;
use paginate::{Contents, KeyCards};
pub(crate) use pagination::{Pagination, Place};
use wording::Wording;

use crate::context::Context;
use crate::figure::Style;
use crate::kinds::{Layout, Surroundings};
use crate::messages::{JobError, PageError};
use crate::page::{self, Cards, KeyList, KeyMarks, Placeholders, Setup};
use crate::plan::{DesignId, PartId, Plan, PuzzleId};
use crate::request::{Binding, BookOrder, Flip, Part, Request, Subject};
use crate::spec::{Book, Keys, OptionId};

pub(crate) struct Document {
    pub context: Context,
    pub plan: Plan,
    pub pagination: Pagination,
    /// This names the whole job, so it has no placeholders. The second is as it was typed.
    pub title: String,
    own_title: Option<String>,
    pub seed: Option<String>,
    /// This is the paper as it is printed on, which in a booklet holds two leaves.
    pub paper: Size,
    pub flip: Option<Flip>,
    pub book: Option<Book>,
    pub(crate) is_by_round: bool,
    pub(crate) is_of_a_class: bool,
    pub(crate) is_tagged: bool,
    pub setup: Setup,
    /// Each part has its own look, and perhaps its own cards.
    setups: IndexVec<PartId, Setup>,
    cards: IndexVec<PartId, Option<Arc<Cards>>>,
    layouts: IndexVec<DesignId, Layout>,
    marks: IndexVec<DesignId, KeyMarks>,
    introductions: IndexVec<PartId, Vec<Arc<Layer>>>,
    book_page: HashMap<BookPage, Arc<Layer>>,
    finish: Finish,
}

impl Document {
    pub(crate) fn new(request: &Request, plan: Plan, context: Context) -> Result<Self> {
        texts::check_letters(request, &plan)?;
        texts::warn_of_blanks(request, &plan, &context);
        if let Some(book) = &request.book {
            return Self::of_book(book, request, plan, context);
        }
        request.colours.warn_of_contrast(&context);
        let document = Self::laid_out(request, 0.0, plan, context)?;
        document.check_cover(request).map(|()| document)
    }

    /// The gutter depends on the count of pages, which may depend on the gutter. So it is widened until it is enough.
    fn of_book(book: &BookOrder, request: &Request, mut plan: Plan, mut context: Context) -> Result<Self> {
        let Binding { per_page, keys_per_page, keys, .. } = request.binding;
        let keys = if keys == Keys::None { 0 } else { plan.puzzles.len() as u32 / keys_per_page };
        let mut gutter = press::gutter(book, plan.sheets.len() as u32 / per_page + keys);
        let mut document = loop {
            let document = Self::laid_out(request, gutter - request.setup.margin, plan, context)?;
            let needed = press::gutter(book, document.pagination.pages());
            if needed <= gutter {
                break document;
            }
            (gutter, plan, context) = (needed, document.plan, document.context);
        };
        press::warn(book, request.leaf, document.pagination.pages(), request.setup.margin, &document.context);
        document.book_page = document.draw_book_page(book, request)?;
        if book.file == Book::Cover {
            return document.into_cover(book, request);
        }
        // The logo is at its largest on the title page.
        if let Some(title) = document.book_page.get(&BookPage::Title) {
            press::warn_of_pixels(&title.canvas, &document.context);
        }
        Ok(document)
    }

    /// `gutter` is by how much the inside margin is wider than the others.
    fn laid_out(request: &Request, gutter: f64, mut plan: Plan, context: Context) -> Result<Self> {
        let asked = Setup { page: request.setup.page - Size::new(gutter, 0.0), ..request.setup.clone() };
        if asked.page.width <= 2.0 * asked.margin {
            return Err(PageError::GutterTooWide.at(OptionId::Gutter));
        }
        let title = texts::job_title(request, &plan);
        let fits = Fit::of_plan(request, &asked, &mut plan, &context)?;
        let marks = fit::marks_of_designs(&plan);
        let place_of = |part: PartId| fits.iter().position(|fit| fit.parts.contains(&part)).unwrap_or(0);
        let places: IndexVec<PartId, usize> = plan.parts.indices().map(place_of).collect();
        let setups: IndexVec<PartId, Setup> = places.iter().map(|&place| fits[place].setup.clone()).collect();
        // Large print may have trimmed the margin.
        let setup = Setup { margin: fits[0].setup.margin, ..asked };
        plan.keep_wanted();
        if request.binding.keys == Keys::Only && !plan.has_keys() {
            return Err(JobError::NoKeysToPrint.at(OptionId::Keys));
        }

        let surroundings = |part: PartId| {
            let Fit { setup, texts, cards, .. } = &fits[places[part]];
            Surroundings { setup, texts, cards: cards.as_ref() }
        };
        let introductions = request.parts.iter().zip(&setups).map(|(part, setup)| introduction(part, setup));
        let introductions: IndexVec<PartId, Vec<_>> = introductions.collect::<Result<_>>()?;
        let layouts = plan.designs.iter().map(|planned| match planned.design.needs.card {
            None if setup.is_bare() => Err(cannot_be_bare()),
            _ => planned.design.kind.clone().lay_out(&surroundings(planned.part)),
        });
        let layouts: IndexVec<DesignId, Layout> = layouts.collect::<Result<_>>()?;

        let binding = request.binding;
        let listing =
            || page::contents(&setup, &Wording { plan: &plan, setup: &setup }.listing(binding.keys, None));
        let contents = Contents {
            plan: &plan,
            extents: layouts.iter().map(|layout| layout.extent).collect(),
            introduction_pages: introductions.iter().map(Vec::len).collect(),
            marks: &marks,
            key_cards: places
                .iter()
                .map(|&fit| KeyCards { fit, per_page: fits[fit].setup.keys_per_page })
                .collect(),
            rows_of_a_list: KeyList::capacity(&setup),
            listing_pages: if binding.is_book { listing()?.len() } else { 0 },
        };
        paginate::warn_of_spare_paper(&contents, binding, &context);
        Ok(Self {
            pagination: paginate::paginate(&contents, binding),
            seed: request.seed.clone(),
            paper: request.paper,
            flip: binding.is_two_sided().then_some(Flip::for_paper(request.paper)),
            book: request.book.as_ref().map(|book| book.file),
            is_by_round: binding.is_by_round,
            is_of_a_class: plan.is_of_a_class(),
            is_tagged: request.output.is_tagged,
            context,
            plan,
            title,
            own_title: request.title.clone(),
            setup,
            setups,
            cards: places.iter().map(|&place| fits[place].cards.clone()).collect(),
            layouts,
            marks,
            introductions,
            book_page: HashMap::new(),
            finish: Finish::new(request, gutter),
        })
    }

    pub(crate) fn wording(&self) -> Wording<'_> {
        Wording { plan: &self.plan, setup: &self.setup }
    }

    fn wording_of(&self, part: PartId) -> Wording<'_> {
        Wording { plan: &self.plan, setup: &self.setups[part] }
    }

    pub(crate) fn style_of(&self, puzzle: PuzzleId) -> Option<Style> {
        self.setups[self.plan.designs[self.plan.puzzles[puzzle].design].part].style
    }

    /// A cover is tried now, with the longest name, since it is the one page that no card has measured.
    fn check_cover(&self, Request { binding, .. }: &Request) -> Result<()> {
        if !binding.cover {
            return Ok(());
        }
        let longest = self.plan.sheets.indices().max_by_key(|&sheet| self.plan.name_on(sheet).map(str::len));
        self.draw_cover(longest.filter(|_| binding.booklet)).map(drop)
    }
}

fn cannot_be_bare() -> Error {
    PageError::WordsCannotBeBare.at(OptionId::Bare)
}

fn introduction(part: &Part, setup: &Setup) -> Result<Vec<Arc<Layer>>> {
    meter::check_in();
    let Subject::New(order) = &part.subject else { return Ok(Vec::new()) };
    let title = part
        .title
        .as_deref()
        .map(|title| Placeholders::left_out_of(title, None))
        .filter(|title| !title.is_empty());
    let pages = order.introduction(setup, title.as_deref())?;
    if setup.is_bare() && !pages.is_empty() { Err(cannot_be_bare()) } else { Ok(pages) }
}

#[cfg(test)]
impl Document {
    pub(crate) fn from_toml(text: &str) -> Result<Self> {
        let context = Context::new(&crate::context::Settings::new());
        let request = Request::from_toml(text, &context)?;
        Self::new(&request, Plan::new(&request, &context)?, context)
    }
}

#[cfg(test)]
mod tests;
