//! What the files in a zip are called. Leaves that have one name share a file.

use mazepress_render::output::archive::safe_name;

use crate::document::{Document, Leaf, LeafId};
use crate::page::Side;
use crate::plan::SheetId;
use crate::request::Output;
use crate::spec::{ZipBy, ZipFormat};

#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub(super) document: &'a Document,
    pub(super) output: Output,
}

/// The number comes first, so names cannot collide on a system that ignores case, nor be reserved ones.
fn padded(number: usize, last: usize) -> String {
    format!("{number:0digits$}", digits = last.to_string().len().max(2))
}

impl Names<'_> {
    /// Gives a pupil's name and id, or else `unnamed`.
    fn owner(self, sheet: Option<SheetId>, unnamed: &str) -> String {
        let plan = &self.document.plan;
        let pieces =
            sheet.into_iter().flat_map(|sheet| [plan.shown_name(sheet), plan.id_on(sheet)]).flatten();
        let pieces = Vec::from_iter(pieces.map(safe_name).filter(|piece| !piece.is_empty()));
        if pieces.is_empty() { unnamed.into() } else { pieces.join("-") }
    }

    fn dated(self, stem: String, sheet: SheetId) -> String {
        let plan = &self.document.plan;
        let date = plan.day_of(plan.sheets[sheet].puzzle).or(plan.date_on(sheet));
        date.into_iter().fold(stem, |stem, date| format!("{stem}-{date}"))
    }

    fn of_sheet(self, sheet: SheetId, is_owned: bool) -> String {
        let plan = &self.document.plan;
        let number = padded(plan.sheets[sheet].number as usize, plan.last_number as usize);
        self.dated(format!("{number}-{}", self.owner(is_owned.then_some(sheet), "sheet")), sheet)
    }

    fn of_round(self, sheet: SheetId) -> String {
        let plan = &self.document.plan;
        self.dated(
            format!("round-{}", padded(plan.sheets[sheet].round as usize, plan.last_round as usize)),
            sheet,
        )
    }

    fn of_pupil(self, sheet: SheetId) -> String {
        let plan = &self.document.plan;
        let seat = plan.sheets[sheet].pupil.map_or(0, |pupil| pupil.index()) + 1;
        format!("{}-{}", padded(seat, plan.pupils.len()), self.owner(Some(sheet), "pupil"))
    }

    pub(super) fn of_leaf(self, leaf: LeafId) -> String {
        let (plan, format) = (&self.document.plan, self.output.zip_format);
        let (stem, page) = match &self.document.pagination.leaves[leaf] {
            Leaf::Sheets { sheets, page } => (self.of_sheet(sheets.start, true), *page),
            Leaf::Keys { puzzles, page } => {
                let puzzle = &plan.puzzles[puzzles.start];
                (self.of_sheet(puzzle.first_sheet, puzzle.sheet_count == 1) + "-key", *page)
            }
            Leaf::KeyList { sheets, page } if self.document.is_of_a_class => {
                (self.of_round(sheets[0]) + "-key", *page)
            }
            Leaf::KeyList { page, .. } => ("keys".into(), *page),
            Leaf::Introduction { page, .. } if plan.parts.len() == 1 => ("lesson".into(), *page),
            Leaf::Introduction { part, page } => (format!("lesson-part-{}", part.index() + 1), *page),
            Leaf::Blank | Leaf::BookPage(_) => ("blank".into(), 0),
            Leaf::Cover(_) => ("cover".into(), 0),
        };
        let shares_a_file =
            format == ZipFormat::Pdf && self.document.pagination.leaves[leaf].is_continuation();
        if page == 0 || shares_a_file {
            format!("{stem}.{format}")
        } else {
            format!("{stem}-page-{}.{format}", page + 1)
        }
    }

    /// Gives the file that holds a sheet or its key, and its first leaf. A list holds the whole class, so it is in no pupil's file.
    pub(super) fn holding(self, sheet: SheetId, side: Side) -> Option<(String, LeafId)> {
        let Document { plan, pagination, .. } = self.document;
        let leaf = if side == Side::Sheet {
            pagination.sheet_places[sheet]
        } else {
            pagination.key_place(plan, sheet)
        }?
        .leaf;
        let stem = match self.output.zip_by {
            _ if matches!(pagination.leaves[leaf], Leaf::KeyList { .. }) => {
                return Some((self.of_leaf(leaf), leaf));
            }
            ZipBy::Sheet => return Some((self.of_leaf(leaf), leaf)),
            ZipBy::Pupil => self.of_pupil(sheet),
            ZipBy::Round => self.of_round(sheet),
        };
        Some((stem + if side == Side::Key { "-key.pdf" } else { ".pdf" }, leaf))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::{Context, Settings};
    use crate::request::Request;

    #[test]
    fn no_two_files_of_a_pack_have_one_name() {
        let text = "format = 'zip'\npupils = ['Al', 'Bo']\nsame = true\nparts = [{lesson = 'bfs'}, {lesson = 'bfs'}]";
        let (document, request) = (
            Document::from_toml(text).unwrap(),
            Request::from_toml(text, &Context::new(&Settings::new())).unwrap(),
        );
        let names = Names { document: &document, output: request.output };
        assert_eq!(
            Vec::from_iter(document.pagination.leaves.indices().map(|leaf| names.of_leaf(leaf)))
                .join(" ")
                .replace(".pdf", ""),
            "lesson-part-1 lesson-part-2 01-Al 02-Al 03-Bo 04-Bo 01-sheet-key 02-sheet-key"
        );
    }
}
