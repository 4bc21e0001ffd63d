//! A zip with a file for each sheet and each key, and the manifest.

use std::io::Write;

use mazepress_base::error::Result;
use mazepress_render::output::archive::{Archive, Packing, safe_name};

use super::manifest::{self, Files};
use super::{Step, image, pdf, pipeline};
use crate::document::{Document, Leaf, LeafId, Place, Puzzles};
use crate::plan::SheetId;
use crate::request::Output;
use crate::spec::ZipFormat;

/// Lists the leaves of each file. Only a PDF holds more than one.
pub(super) fn files(document: &Document, output: Output) -> Vec<Vec<LeafId>> {
    let continues = |_: &LeafId, &leaf: &LeafId| {
        output.zip_format == ZipFormat::Pdf && document.pagination.leaves[leaf].is_continuation()
    };
    pipeline::leaves_as_ready(document).chunk_by(continues).map(<[LeafId]>::to_vec).collect()
}

/// The number comes first, so names cannot collide on a system that ignores case, nor be reserved ones.
fn stem(document: &Document, sheet: SheetId, name: Option<&str>) -> String {
    let name = name.map(safe_name).filter(|name| !name.is_empty()).unwrap_or_else(|| "sheet".into());
    let digits = document.plan.last_number.to_string().len().max(2);
    format!("{:0digits$}-{name}", document.plan.sheets[sheet].number)
}

fn file_name(document: &Document, leaf: LeafId, format: ZipFormat) -> String {
    let plan = &document.plan;
    let (stem, page) = match &document.pagination.leaves[leaf] {
        Leaf::Sheets { sheets, page } => (stem(document, sheets.start, plan.shown_name(sheets.start)), *page),
        Leaf::Keys { puzzles, page } => {
            let puzzle = &plan.puzzles[puzzles.start];
            let owner = plan.shown_name(puzzle.first_sheet).filter(|_| puzzle.sheet_count == 1);
            (stem(document, puzzle.first_sheet, owner) + "-key", *page)
        }
        Leaf::Introduction { page, .. } if plan.parts.len() == 1 => ("lesson".into(), *page),
        Leaf::Introduction { part, page } => (format!("lesson-part-{}", part.index() + 1), *page),
        Leaf::Blank | Leaf::BookPage(_) => ("blank".into(), 0),
        Leaf::Cover(_) => ("cover".into(), 0),
    };
    if page == 0 { format!("{stem}.{format}") } else { format!("{stem}-page-{}.{format}", page + 1) }
}

pub(super) fn write(document: &Document, output: Output, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
    let name_of = |leaf: LeafId| file_name(document, leaf, output.zip_format);
    let files_of = |sheet: SheetId| {
        let name = |place: Option<Place>| Some(place.map(|place| name_of(place.leaf)));
        let key = document.pagination.key_places[document.plan.sheets[sheet].puzzle];
        Files { file: name(document.pagination.sheet_places[sheet]), key_file: name(key) }
    };
    let packing = if output.zip_format == ZipFormat::Pdf { Packing::Least } else { Packing::Usual };
    let fonts = pdf::font_cache(document);
    let encode = |leaves: &Vec<LeafId>, puzzles: &Puzzles| match output.zip_format {
        ZipFormat::Pdf => pdf::of_leaves(document, leaves, puzzles, &fonts),
        ZipFormat::Svg => Ok(image::svg(document, output, &document.draw(leaves[0], puzzles)?)),
        ZipFormat::Png => image::png(document, output, &document.draw(leaves[0], puzzles)?),
    };
    Archive::write(out, |archive| {
        pipeline::run(
            document,
            &files(document, output),
            |leaves| document.puzzles_on(leaves[0]),
            encode,
            |leaves, bytes| {
                archive.file(&name_of(leaves[0]), packing)?.write_all(&bytes)?;
                step()
            },
        )?;
        // A second pass makes each puzzle again from its settled seed, so no manifest is held in memory.
        let out = archive.file("manifest.json", Packing::Usual)?;
        manifest::write(document, files_of, document.plan.hides_names, out, step)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_files_of_a_pack_have_one_name() {
        let text = "format = 'zip'\npupils = ['Al', 'Bo']\nsame = true\nparts = [{lesson = 'bfs'}, {lesson = 'bfs'}]";
        let document = Document::from_toml(text).unwrap();
        let names =
            document.pagination.leaves.indices().map(|leaf| file_name(&document, leaf, ZipFormat::Svg));
        assert_eq!(
            names.collect::<Vec<_>>().join(" ").replace(".svg", ""),
            "lesson-part-1 lesson-part-2 01-Al 02-Al 03-Bo 04-Bo 01-sheet-key 02-sheet-key"
        );
    }
}
