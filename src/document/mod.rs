//! A plan on paper. Making a document checks every text and settles every page, so that any page can then be
//! drawn by itself, in any order.

mod booklet;
mod fit;
mod large_print;
mod leaves;
mod paginate;
mod pagination;
mod texts;

use std::sync::Arc;

use fit::Fit;
use index_vec::IndexVec;
pub(crate) use leaves::Puzzles;
use paginate::Contents;
pub(crate) use pagination::{Leaf, LeafId, Pagination, Place};

use crate::context::Context;
use crate::draw::Layer;
use crate::error::Result;
use crate::geom::Size;
use crate::kinds::{Layout, Surroundings};
use crate::meter;
use crate::page::{Cards, KeyMarks, Setup};
use crate::plan::{DesignId, PartId, Plan};
use crate::request::{Binding, Flip, Part, Request, Subject};

pub(crate) struct Document {
    pub(crate) context: Context,
    pub(crate) plan: Plan,
    pub(crate) pagination: Pagination,
    pub(crate) title: String,
    pub(crate) seed: Option<String>,
    /// This is the paper as it is printed on, which in a booklet holds two leaves.
    pub(crate) paper: Size,
    pub(crate) flip: Option<Flip>,
    pub(crate) setup: Setup,
    cards: Option<Arc<Cards>>,
    layouts: IndexVec<DesignId, Layout>,
    marks: IndexVec<PartId, KeyMarks>,
    introductions: IndexVec<PartId, Vec<Arc<Layer>>>,
}

impl Document {
    pub(crate) fn new(request: &Request, mut plan: Plan, context: Context) -> Result<Self> {
        let title = texts::job_title(request, &plan);
        texts::check_letters(&title, request, &plan)?;
        let Fit { setup, texts, marks, cards, .. } = Fit::of_plan(request, &mut plan, &context)?;

        let surroundings = Surroundings { setup: &setup, texts: &texts, cards: cards.as_ref() };
        let layouts = plan.designs.iter().map(|planned| planned.design.kind.lay_out(&surroundings));
        let layouts: IndexVec<DesignId, Layout> = layouts.collect::<Result<_>>()?;
        let introductions = request.parts.iter().map(|part| introduction(part, &setup));
        let introductions: IndexVec<PartId, Vec<_>> = introductions.collect::<Result<_>>()?;

        let contents = Contents {
            plan: &plan,
            extents: layouts.iter().map(|layout| layout.extent).collect(),
            introduction_pages: introductions.iter().map(Vec::len).collect(),
            marks: &marks,
        };
        let binding = Binding { keys_per_page: setup.keys_per_page, ..request.binding };
        let document = Self {
            pagination: paginate::paginate(&contents, binding),
            seed: request.seed.clone(),
            paper: request.paper,
            flip: binding.is_two_sided().then_some(Flip::for_paper(request.paper)),
            context,
            plan,
            title,
            setup,
            cards,
            layouts,
            marks,
            introductions,
        };
        document.check_cover(binding).map(|()| document)
    }

    /// A cover is tried now, with the longest name, since it is the one page that no card has measured.
    fn check_cover(&self, binding: Binding) -> Result<()> {
        if !binding.cover {
            return Ok(());
        }
        let longest = self.plan.sheets.indices().max_by_key(|&sheet| self.plan.name_on(sheet).map(str::len));
        self.draw_cover(longest.filter(|_| binding.booklet)).map(drop)
    }
}

fn introduction(part: &Part, setup: &Setup) -> Result<Vec<Arc<Layer>>> {
    meter::check_in();
    match &part.subject {
        Subject::New(order) => order.introduction(setup, part.title.as_deref()),
        Subject::Codes(_) => Ok(Vec::new()),
    }
}

#[cfg(test)]
impl Document {
    pub(crate) fn from_toml(text: &str) -> Result<Self> {
        let context = Context::default();
        let request = Request::from_toml(text, &context)?;
        Self::new(&request, Plan::new(&request, &context)?, context)
    }
}

#[cfg(test)]
mod tests;
