//! A document, or a few of its leaves, as a PDF.

use std::io::Write;
use std::sync::Arc;

use index_vec::{IndexVec, index_vec};
use mazepress_base::error::Result;
use mazepress_base::geom::Affine;
use mazepress_render::output::pdf;
use mazepress_render::output::pdf::{Bookmark, Description, FontCache, Writer};

use super::bookmarks::bookmarks;
use super::{Step, pipeline};
use crate::document::{Document, LeafId, Puzzles};
use crate::locale::Phrase;
use crate::request::Flip;

fn description<'a>(document: &'a Document, bookmarks: &'a [Bookmark]) -> Description<'a> {
    let duplex = document.flip.map(|flip| match flip {
        Flip::LongEdge => "DuplexFlipLongEdge",
        Flip::ShortEdge => "DuplexFlipShortEdge",
    });
    let title = if document.title.is_empty() { document.setup.say(Phrase::Mazes) } else { &document.title };
    Description { title, language: document.setup.words().tag(), bookmarks, duplex }
}

/// Nothing that holds the letters of a pupil's name may outlive its job.
pub(super) fn font_cache(document: &Document) -> Arc<FontCache> {
    if document.setup.fonts.sets_only_our_words { FontCache::of_the_process() } else { Arc::default() }
}

/// A booklet's leaves are stored as they are made, and put on their pages at the end.
pub(super) fn write(document: &Document, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
    let (pagination, booklet) = (&document.pagination, document.pagination.imposition.as_ref());
    let tagged_leaves = document.is_tagged.then_some(pagination.leaves.len() as u32);
    let mut writer = Writer::new(out, document.page_size(0)?, pagination.pages(), tagged_leaves);
    let mut stored: IndexVec<LeafId, _> = index_vec![None; booklet.map_or(0, |_| pagination.leaves.len())];
    pipeline::run(
        document,
        &pipeline::leaves_as_ready(document),
        |&leaf| document.puzzles_on(leaf),
        |&leaf, puzzles| document.draw(leaf, puzzles).inspect(|page| pdf::prepare(&page.canvas)),
        |&leaf, page| {
            match stored.get_mut(leaf) {
                Some(place) => *place = Some(writer.store(leaf.raw(), pagination.page_of(leaf), &page)?),
                None => writer.page(leaf.raw(), &page)?,
            }
            step()
        },
    )?;
    for (page, spread) in (0..).zip(booklet.iter().flat_map(|booklet| &booklet.spreads)) {
        let half = |&leaf: &LeafId| Some((stored[leaf]?, Affine::translate(document.shift(leaf))));
        writer.impose(page, &spread.iter().filter_map(half).collect::<Vec<_>>())?;
    }
    writer.finish(&description(document, &bookmarks(document)), &font_cache(document))
}

/// Writes a PDF of just these leaves, which may be too many to hold at once.
pub(super) fn write_leaves(
    document: &Document,
    leaves: &[LeafId],
    fonts: &FontCache,
    out: &mut dyn Write,
    step: Step<'_>,
) -> Result<()> {
    let pages = leaves.len() as u32;
    let (mut writer, mut number) =
        (Writer::new(out, document.leaf_size(leaves[0])?, pages, document.is_tagged.then_some(pages)), 0);
    pipeline::run(
        document,
        leaves,
        |&leaf| document.puzzles_on(leaf),
        |&leaf, puzzles| document.draw(leaf, puzzles).inspect(|page| pdf::prepare(&page.canvas)),
        |_, page| {
            writer.page(number, &page)?;
            number += 1;
            step()
        },
    )?;
    writer.finish(&description(document, &[]), fonts)
}

/// Makes a PDF of just these leaves, whose puzzles are at hand.
pub(super) fn of_leaves(
    document: &Document,
    leaves: &[LeafId],
    puzzles: &Puzzles,
    fonts: &FontCache,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let pages = leaves.len() as u32;
    let mut writer =
        Writer::new(&mut bytes, document.leaf_size(leaves[0])?, pages, document.is_tagged.then_some(pages));
    (0..).zip(leaves).try_for_each(|(page, &leaf)| writer.page(page, &document.draw(leaf, puzzles)?))?;
    writer.finish(&description(document, &[]), fonts)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_may_hold_a_name_leaves_no_font_or_line_behind() {
        let is_kept = |job| {
            let document = Document::from_toml(job).unwrap();
            let keeps_fonts = Arc::ptr_eq(&font_cache(&document), &FontCache::of_the_process());
            assert_eq!(document.setup.fonts.shares_lines(), keeps_fonts, "{job}");
            keeps_fonts
        };
        let jobs = ["count = 2", "pupils = ['Ada']", "title = 'Ada'", "word = 'Ada'", "skill = 'spell adam'"];
        assert_eq!(jobs.map(is_kept), [true, false, false, false, false]);
    }

    #[test]
    fn sheets_that_differ_only_in_their_numbers_and_codes_have_the_same_fonts() {
        let fonts = |job| {
            let mut bytes = Vec::new();
            write(&Document::from_toml(job).unwrap(), &mut bytes, &mut || Ok(())).unwrap();
            let file = lopdf::Document::load_mem(&bytes).unwrap();
            let fonts = file.get_page_fonts(file.get_pages()[&1]).unwrap();
            fonts.values().map(|font| font.get(b"BaseFont").unwrap().clone()).collect::<Vec<_>>()
        };
        let first = fonts("theme = 'bee'\nseed = 1");
        assert_eq!((first.len(), &first), (2, &fonts("theme = 'bee'\nseed = 2\nfirst = 37")));
        assert_ne!(first, fonts("theme = 'car'\nseed = 1"));
    }
}
