//! A zip with a file for each sheet, pupil or round, others for the keys, and the manifest.

use std::collections::HashMap;
use std::io::Write;

use mazepress_base::error::Result;
use mazepress_render::output::archive::{Archive, Packing};

use super::manifest::{self, Files};
use super::zip_names::Names;
use super::{Step, image, pdf, pipeline};
use crate::document::{Document, Leaf, LeafId, Puzzles};
use crate::page::Side;
use crate::request::Output;
use crate::spec::{ZipBy, ZipFormat};

/// Lists the leaves of each sheet's file. Only a PDF holds more than one.
fn single_files(document: &Document, output: Output) -> Vec<Vec<LeafId>> {
    let continues = |_: &LeafId, &leaf: &LeafId| {
        output.zip_format == ZipFormat::Pdf && document.pagination.leaves[leaf].is_continuation()
    };
    pipeline::leaves_as_ready(document).chunk_by(continues).map(<[LeafId]>::to_vec).collect()
}

/// Lists the files of pupils or of rounds, each with its name. A key that several pupils share is in the file of each.
fn bundles(names: Names<'_>) -> Vec<(String, Vec<LeafId>)> {
    let (plan, leaves) = (&names.document.plan, &names.document.pagination.leaves);
    let lessons = leaves.indices().filter(|&leaf| matches!(leaves[leaf], Leaf::Introduction { page: 0, .. }));
    let of_side = |side| plan.sheets.indices().filter_map(move |sheet| names.holding(sheet, side));
    let (mut files, mut places) = (Vec::<(String, Vec<LeafId>)>::new(), HashMap::new());
    for (name, first) in
        lessons.map(|leaf| (names.of_leaf(leaf), leaf)).chain(of_side(Side::Sheet)).chain(of_side(Side::Key))
    {
        let place = *places.entry(name.clone()).or_insert_with(|| {
            files.push((name, Vec::new()));
            files.len() - 1
        });
        let length = 1 + leaves[first + 1..].iter().take_while(|leaf| leaf.is_continuation()).count();
        files[place].1.extend((0..length).map(|page| first + page));
    }
    for (_, leaves) in &mut files {
        leaves.sort_unstable();
        leaves.dedup();
    }
    files
}

pub(super) fn steps(document: &Document, output: Output) -> usize {
    match output.zip_by {
        ZipBy::Sheet => single_files(document, output).len(),
        _ => bundles(Names { document, output }).iter().map(|(_, leaves)| leaves.len()).sum(),
    }
}

pub(super) fn write(document: &Document, output: Output, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
    let (names, fonts) = (Names { document, output }, pdf::font_cache(document));
    let files_of = |sheet| {
        let [file, key_file] =
            [Side::Sheet, Side::Key].map(|side| Some(names.holding(sheet, side).map(|(name, _)| name)));
        Files { file, key_file }
    };
    let packing = if output.zip_format == ZipFormat::Pdf { Packing::Least } else { Packing::Usual };
    let encode = |leaves: &Vec<LeafId>, puzzles: &Puzzles| match output.zip_format {
        ZipFormat::Pdf => pdf::of_leaves(document, leaves, puzzles, &fonts),
        ZipFormat::Svg => Ok(image::svg(document, output, &document.draw(leaves[0], puzzles)?)),
        ZipFormat::Png => image::png(document, output, &document.draw(leaves[0], puzzles)?),
    };
    Archive::write(out, |archive| {
        if output.zip_by == ZipBy::Sheet {
            pipeline::run(
                document,
                &single_files(document, output),
                |leaves| document.puzzles_on(leaves[0]),
                encode,
                |leaves, bytes| {
                    archive.file(&names.of_leaf(leaves[0]), packing)?.write_all(&bytes)?;
                    step()
                },
            )?;
        } else {
            for (name, leaves) in bundles(names) {
                pdf::write_leaves(document, &leaves, &fonts, archive.file(&name, packing)?, step)?;
            }
        }
        // A second pass makes each puzzle again from its settled seed, so no manifest is held in memory.
        let out = archive.file("manifest.json", Packing::Usual)?;
        manifest::write(document, files_of, document.plan.hides_names, out, step)
    })
}
