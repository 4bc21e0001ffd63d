//! What the command line and the web page need to know of a job, beyond what the library tells.

use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_render::draw::Page;

use super::Job;
use crate::context::{Context, Settings};
use crate::export;
use crate::locale::Phrase;
use crate::plan::SheetId;
use crate::request::{Flip, Request};
use crate::spec::{Book, Format, Spec};

/// What tells one of a teacher's downloads from the next.
pub struct Particulars<'a> {
    pub title: &'a str,
    pub book: Option<Book>,
    /// Every puzzle is of the level that has this name in the sheets' language.
    pub level: Option<&'a str>,
    /// Only this pupil's sheets were asked for.
    pub pupil: Option<&'a str>,
    pub first_date: Option<Date>,
    pub has_sheets: bool,
    /// This is the set number, with its word.
    pub set: Option<String>,
}

/// Gives what all of some things have, if that is one thing.
fn common<T: PartialEq>(mut things: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = things.next()?;
    things.all(|thing| thing == first).then_some(first)?
}

#[doc(hidden)]
impl Job {
    /// Finds what is wrong with the options themselves, and plans no puzzle.
    pub fn check_options(spec: &Spec, settings: &Settings) -> Result<()> {
        Request::resolve(&spec.options, &Context::new(settings)).map(drop)
    }

    pub fn format(&self) -> Format {
        self.output.format
    }

    /// Gives the page that an image holds, or `None` for a format that holds them all.
    pub fn image_page(&self) -> Option<u32> {
        self.output.format.holds_one_page().then_some(self.output.page)
    }

    /// Has an image hold another of the pages that were planned.
    pub fn turn_to(&mut self, page: u32) -> Result<()> {
        self.output.page = page;
        export::check(&self.document, self.output)
    }

    /// Gives the most bytes that writing takes.
    pub fn memory(&self) -> usize {
        export::memory(&self.document, self.output)
    }

    pub fn pupil_count(&self) -> usize {
        self.document.plan.pupils.len()
    }

    /// Counts the cells of one puzzle of each design.
    pub fn design_cells(&self) -> usize {
        self.document.plan.designs.iter().map(|planned| planned.design.needs.cells).sum()
    }

    pub fn paper(&self) -> Size {
        self.document.paper
    }

    pub fn flip(&self) -> Option<Flip> {
        self.document.flip
    }

    /// Pages count from 1.
    pub fn draw_page(&self, page: u32) -> Result<Page> {
        export::page(&self.document, page)
    }

    pub fn particulars(&self) -> Particulars<'_> {
        let (document, plan) = (&self.document, &self.document.plan);
        let level = common(plan.puzzles.indices().map(|puzzle| plan.design_of(puzzle).preset.as_deref()));
        let pupil = common(plan.sheets.indices().map(|sheet| plan.shown_name(sheet)));
        Particulars {
            title: &document.title,
            book: document.book,
            level: level.map(|level| document.setup.language.level(level)),
            pupil: pupil.filter(|_| plan.term.is_wanted.is_some()),
            first_date: plan.sheets.first().and_then(|_| plan.date_on(SheetId::new(0))),
            has_sheets: document.pagination.sheet_places.iter().any(Option::is_some),
            set: self.seed().map(|seed| format!("{} {seed}", document.setup.say(Phrase::Set))),
        }
    }
}
