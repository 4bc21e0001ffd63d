//! A document, or a few of its leaves, as a PDF.

use std::io::Write;

use index_vec::{IndexVec, index_vec};

use super::bookmarks::bookmarks;
use super::{Step, pipeline};
use crate::document::{Document, LeafId, Puzzles};
use crate::error::Result;
use crate::geom::Affine;
use crate::keyword::Keyword;
use crate::output::pdf::{self, Bookmark, Description, Writer};
use crate::request::Flip;

fn description<'a>(document: &'a Document, bookmarks: &'a [Bookmark]) -> Description<'a> {
    let duplex = document.flip.map(|flip| match flip {
        Flip::LongEdge => "DuplexFlipLongEdge",
        Flip::ShortEdge => "DuplexFlipShortEdge",
    });
    Description { title: &document.title, language: document.setup.language.name(), bookmarks, duplex }
}

/// A booklet's leaves are stored as they are made, and put on their pages at the end.
pub(super) fn write(document: &Document, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
    let (pagination, booklet) = (&document.pagination, document.pagination.imposition.as_ref());
    let mut writer = Writer::new(out, document.page_size(0)?, pagination.pages());
    let mut stored: IndexVec<LeafId, _> = index_vec![None; booklet.map_or(0, |_| pagination.leaves.len())];
    pipeline::run(
        document,
        &pipeline::leaves_as_ready(document),
        |&leaf| document.puzzles_on(leaf),
        |&leaf, puzzles| document.draw(leaf, puzzles).inspect(|page| pdf::prepare(&page.canvas)),
        |&leaf, page| {
            match stored.get_mut(leaf) {
                Some(place) => *place = Some(writer.store(&page)?),
                None => writer.page(leaf.raw(), &page)?,
            }
            step()
        },
    )?;
    for (page, spread) in (0..).zip(booklet.iter().flat_map(|booklet| &booklet.spreads)) {
        let half = |&leaf: &LeafId| Some((stored[leaf]?, Affine::translate(document.shift(leaf))));
        writer.impose(page, &spread.iter().filter_map(half).collect::<Vec<_>>())?;
    }
    writer.finish(&description(document, &bookmarks(document)))
}

/// Makes a PDF of just these leaves, whose puzzles are at hand.
pub(super) fn of_leaves(document: &Document, leaves: &[LeafId], puzzles: &Puzzles) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, document.leaf_size(leaves[0])?, leaves.len() as u32);
    (0..).zip(leaves).try_for_each(|(page, &leaf)| writer.page(page, &document.draw(leaf, puzzles)?))?;
    writer.finish(&description(document, &[]))?;
    Ok(bytes)
}
