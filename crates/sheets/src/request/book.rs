//! What a book says of itself, and how it is bound.

use super::defaults;
use crate::page::BookWords;
use crate::spec::paper::Length;
use crate::spec::value::{CoverFile, Prose};
use crate::spec::{Book, CoverDesign, Options, Stock};

pub struct BookOrder {
    pub file: Book,
    /// The title is filled in later, since it may hold a pupil's name.
    pub words: BookWords,
    /// Where these two are `None`, they follow from the count of pages.
    pub(crate) gutter: Option<f64>,
    pub(crate) spine: Option<f64>,
    pub(crate) stock: Stock,
    /// Where these two are `None`, they follow from what is in the book.
    pub(crate) ages: Option<String>,
    pub(crate) design: Option<CoverDesign>,
    pub(crate) picture: Option<CoverFile>,
}

impl BookOrder {
    pub(super) fn resolve(options: &Options) -> Option<Self> {
        let lines = |prose: &Option<Prose>| prose.clone().map(|Prose(lines)| lines).unwrap_or_default();
        Some(Self {
            file: options.book?,
            words: BookWords {
                title: String::new(),
                subtitle: defaults::text(&options.subtitle).unwrap_or_default(),
                author: defaults::text(&options.author).unwrap_or_default(),
                imprint: lines(&options.imprint),
                blurb: lines(&options.blurb),
            },
            gutter: options.gutter.map(|Length(gutter)| gutter),
            spine: options.spine.map(|Length(spine)| spine),
            stock: options.stock(),
            ages: defaults::text(&options.ages),
            design: options.cover_design,
            picture: options.cover_picture.clone(),
        })
    }
}
