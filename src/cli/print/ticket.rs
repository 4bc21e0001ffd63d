//! What a printer is told about a document.

use std::fmt;
use std::ops::RangeInclusive;

use lopdf::{Dictionary, Document, Object};
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Size;
use mazepress_sheets::request::Flip;
use mazepress_sheets::spec::paper::Paper;
use mazepress_sheets::spec::{OptionId, Options};

use crate::Job;
use crate::cli::console::{counted, say};
use crate::cli::messages::CommandError;

/// A page tree deeper than this is a loop.
const DEEPEST_PAGE: usize = 32;
/// The PDF reference gives these limits for a page's side, in points. A larger page could take hours to draw.
const SIDES: RangeInclusive<f64> = 3.0..=14_400.0;

pub(super) struct Ticket {
    pub(super) paper: Paper,
    pub(super) is_sideways: bool,
    pub(super) flip: Option<Flip>,
    pub(super) copies: u32,
    pub(super) pages: u32,
}

pub(super) fn page_size(document: &Document, page: &Dictionary) -> Option<Size> {
    let mut lineage = std::iter::successors(Some(page), |node| {
        node.get_deref(b"Parent", document).and_then(Object::as_dict).ok()
    })
    .take(DEEPEST_PAGE);
    let corners =
        lineage.find_map(|node| node.get_deref(b"MediaBox", document).and_then(Object::as_array).ok())?;
    let corner = |index: usize| corners.get(index)?.as_float().ok().map(f64::from);
    let side =
        |axis: usize| Some((corner(axis + 2)? - corner(axis)?).abs()).filter(|side| SIDES.contains(side));
    Some(Size::new(side(0)?, side(1)?))
}

fn preferred_flip(document: &Document) -> Option<Flip> {
    let preferences =
        document.catalog().ok()?.get_deref(b"ViewerPreferences", document).and_then(Object::as_dict).ok()?;
    match preferences.get(b"Duplex").and_then(Object::as_name).ok()? {
        b"DuplexFlipLongEdge" => Some(Flip::LongEdge),
        b"DuplexFlipShortEdge" => Some(Flip::ShortEdge),
        _ => None,
    }
}

pub(super) fn unreadable() -> Error {
    CommandError::NotAPdf.into()
}

impl Ticket {
    pub(super) fn for_job(job: &Job, copies: u32) -> Self {
        let size = job.paper();
        Self {
            paper: Paper(size),
            is_sideways: size.width > size.height,
            flip: job.flip(),
            copies,
            pages: job.pages(),
        }
    }

    /// A PDF keeps its own paper and sides, unless the options give others.
    pub(super) fn for_file(document: &Document, options: &Options, copies: u32) -> Result<Self> {
        let pages = document.get_pages();
        let first = pages.values().next().and_then(|&id| document.get_dictionary(id).ok());
        let size = first.and_then(|page| page_size(document, page)).ok_or_else(unreadable)?;
        for option in options
            .given()
            .filter(|&option| ![OptionId::Paper, OptionId::Duplex, OptionId::Booklet].contains(&option))
        {
            say(format_args!("warning: {} has no effect: a PDF is printed as it is", option.name()));
        }
        let flip = match (options.booklet, options.duplex) {
            (Some(true), _) => Some(Flip::ShortEdge),
            (_, Some(true)) => Some(Flip::for_paper(size)),
            (_, Some(false)) => None,
            _ => preferred_flip(document),
        };
        Ok(Self {
            paper: options.paper.unwrap_or(Paper(size)),
            is_sideways: size.width > size.height,
            flip,
            copies,
            pages: pages.len() as u32,
        })
    }

    pub(super) fn sides(&self) -> &'static str {
        match self.flip {
            None => "one-sided",
            Some(Flip::LongEdge) => "two-sided-long-edge",
            Some(Flip::ShortEdge) => "two-sided-short-edge",
        }
    }

    /// The job's attributes that are keywords, in the words of the Internet Printing Protocol.
    pub(super) fn keywords(&self, media: &str) -> Vec<(&'static str, String)> {
        let mut keywords =
            vec![("media", media.into()), ("sides", self.sides().into()), ("print-scaling", "none".into())];
        if self.copies > 1 {
            keywords.push(("multiple-document-handling", "separate-documents-collated-copies".into()));
        }
        keywords
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheets =
            u64::from(self.pages.div_ceil(if self.flip.is_some() { 2 } else { 1 })) * u64::from(self.copies);
        let (pages, copies) = (counted(self.pages, "page", "pages"), counted(self.copies, "copy", "copies"));
        write!(f, "{} of paper ({pages}, {}, {copies})", counted(sheets, "sheet", "sheets"), self.sides())
    }
}
