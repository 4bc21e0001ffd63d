//! A job as a screen shows it, a page at a time.

use mazepress_base::error::Result;

use super::{Job, advice};
use crate::context::{Context, Settings};
use crate::document::{Document, Leaf};
use crate::export;
use crate::page::Side;
use crate::plan::{Plan, PuzzleId};
use crate::request::Request;
use crate::spec::{Options, Spec};

fn puzzles_from(document: &Document, first_page: u32, pages: u32) -> Vec<PuzzleId> {
    let pages = (first_page - 1..document.pagination.pages()).take(pages as usize);
    let leaves = pages.flat_map(|page| document.pagination.leaves_on(page));
    let shown: Vec<PuzzleId> = leaves.flat_map(|leaf| document.puzzles_on(leaf)).collect();
    // A page of words still tries one puzzle, since options that can make none must be refused.
    if shown.is_empty() { document.plan.puzzles.indices().take(1).collect() } else { shown }
}

impl Job {
    /// Plans a request for images of only so many pages, from its `page` on. They are the whole job's own pages, but
    /// cost only what is on them, and no other page can be written.
    #[doc(hidden)]
    pub fn for_pages(spec: &Spec, pages: u32, settings: &Settings) -> Result<Self> {
        let lay_out = |options: &Options| {
            let context = Context::new(settings);
            let request = Request::resolve(options, &context)?;
            // Each of these cuts the plan down as it is laid out, so it cannot be laid out twice.
            let is_cut = request.term.is_cut() || request.book.is_some();
            let plan =
                if is_cut { Plan::new(&request, &context) } else { Plan::with_stand_ins(&request, &context) };
            let mut document = Document::new(&request, plan?, context)?;
            loop {
                let shown = puzzles_from(&document, request.output.page, pages);
                if is_cut || !document.plan.design_for(&shown, &request, &document.context)? {
                    return Ok((document, request, shown));
                }
                document = Document::new(&request, document.plan, document.context)?;
            }
        };
        let (document, request, shown) = lay_out(&spec.options)
            .map_err(|error| advice::advised(error, &spec.options, &|options| lay_out(options).map(drop)))?;
        export::check(&document, request.output)?;
        document.plan.settle(&shown, &request, &document.context)?;
        Ok(Self { document, output: request.output })
    }

    /// For an image of sheets, gives the page of the first one's key, and for one of keys the reverse.
    #[doc(hidden)]
    pub fn counterpart(&self) -> Option<(Side, u32)> {
        let (plan, pagination) = (&self.document.plan, &self.document.pagination);
        pagination.leaves_on(self.output.page - 1).into_iter().find_map(|leaf| {
            let (side, place) = match &pagination.leaves[leaf] {
                Leaf::Sheets { sheets, .. } => (Side::Key, pagination.key_place(plan, sheets.start)),
                Leaf::Keys { puzzles, .. } => {
                    (Side::Sheet, pagination.sheet_places[plan.puzzles[puzzles.start].first_sheet])
                }
                Leaf::KeyList { sheets, .. } => (Side::Sheet, pagination.sheet_places[sheets[0]]),
                Leaf::Blank | Leaf::Cover(_) | Leaf::BookPage(_) | Leaf::Introduction { .. } => return None,
            };
            Some((side, pagination.page_number(place)?))
        })
    }
}
