//! The JSON manifest, which describes the PDF that the same request gives.

use std::io::Write;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Size, hundredths};
use mazepress_base::warning::Warning;
use mazepress_mazes::frozen::Code;
use serde::Serialize;

use super::{Step, pipeline};
use crate::document::{Document, Puzzles};
use crate::kinds::Details;
use crate::plan::SheetId;

const VERSION: u32 = 1;

/// A job's sheets, and where each is in its PDF.
#[derive(utoipa::ToSchema)]
#[expect(dead_code, reason = "a manifest is never whole in memory, so this gives only its schema")]
pub struct Manifest {
    /// The version of this format, which is 1.
    version: u32,
    /// Null for codes and dailies.
    seed: Option<String>,
    /// How many pages the PDF has.
    pages: u32,
    /// Width and height, in points.
    page_size: [f64; 2],
    /// Each sheet, in order.
    sheets: Vec<SheetEntry>,
    /// What the job did differently from what was asked.
    warnings: Vec<Warning>,
}

#[derive(Serialize, utoipa::ToSchema)]
struct SheetEntry {
    /// The number at its foot.
    number: u32,
    /// Its place among its pupil's sheets, from 1 or from `first`.
    round: u32,
    /// With `dates`, the day of its round.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    /// `maze`, `skill`, `pencil` or `tile_puzzle`.
    kind: &'static str,
    /// The code that prints it again.
    code: Option<String>,
    /// Its pupil's name, or null. It is null in a zip whose names are hidden.
    name: Option<String>,
    /// Its pupil's id, where they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// Its level, or null.
    preset: Option<String>,
    /// The page that it is on, from 1, or null if it is not printed.
    page: Option<u32>,
    /// The page that its key is on, or null.
    key_page: Option<u32>,
    /// With `bare`, the width and height of its own page, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    page_size: Option<[f64; 2]>,
    #[serde(flatten)]
    files: Files,
    #[serde(flatten)]
    details: Details,
}

/// In a zip, the first file of the puzzle and of its key. Each is null if there is none, and left out of other formats.
#[derive(Default, Serialize, utoipa::ToSchema)]
pub(super) struct Files {
    /// The sheet's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<Option<String>>,
    /// The key's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) key_file: Option<Option<String>>,
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|cause| Error::internal(cause.to_string()))
}

fn in_points(size: Size) -> [f64; 2] {
    [size.width, size.height].map(hundredths)
}

fn sheet_entry(document: &Document, sheet: SheetId, puzzles: &Puzzles, files: Files) -> Result<SheetEntry> {
    let (plan, pagination) = (&document.plan, &document.pagination);
    let id = plan.sheets[sheet].puzzle;
    let (puzzle, design) = (&puzzles[&id], plan.design_of(id));
    let own_page =
        pagination.sheet_places[sheet].or(pagination.key_places[id]).filter(|_| document.setup.is_bare());
    Ok(SheetEntry {
        number: plan.sheets[sheet].number,
        round: plan.sheets[sheet].round,
        date: plan.date_on(sheet).map(|date| date.to_string()),
        kind: design.kind.name(),
        code: puzzle.code.as_ref().map(Code::to_string),
        name: plan.name_on(sheet).map(str::to_owned),
        id: plan.id_on(sheet).map(str::to_owned),
        preset: design.preset.clone(),
        page: pagination.page_number(pagination.sheet_places[sheet]),
        key_page: pagination.page_number(pagination.key_place(plan, sheet)),
        page_size: own_page.map(|place| document.leaf_size(place.leaf).map(in_points)).transpose()?,
        files,
        details: document.describe(sheet, puzzle)?,
    })
}

/// Writes one sheet to a line, as each is made. The warnings come last, since a search can add to them.
pub(super) fn write(
    document: &Document,
    files: impl Fn(SheetId) -> Files + Sync,
    is_nameless: bool,
    out: &mut dyn Write,
    step: Step<'_>,
) -> Result<()> {
    let (seed, pages) = (to_json(&document.seed)?, document.pagination.pages());
    let page_size = to_json(&in_points(document.page_size(0)?))?;
    write!(out, r#"{{"version":{VERSION},"seed":{seed},"pages":{pages},"page_size":{page_size},"sheets":["#)?;
    pipeline::run(
        document,
        &document.plan.sheets.indices().collect::<Vec<_>>(),
        |&sheet| vec![document.plan.sheets[sheet].puzzle],
        |&sheet, puzzles| {
            let entry = sheet_entry(document, sheet, puzzles, files(sheet))?;
            to_json(&SheetEntry { name: entry.name.filter(|_| !is_nameless), ..entry })
        },
        |&sheet, entry| {
            write!(out, "{}\n{entry}", if sheet.index() == 0 { "" } else { "," })?;
            step()
        },
    )?;
    let warnings = document.context.warnings().into_iter();
    let warnings =
        Vec::from_iter(warnings.map(|warning| if is_nameless { warning.without_message() } else { warning }));
    Ok(writeln!(out, "\n],\"warnings\":{}}}", to_json(&warnings)?)?)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use utoipa::PartialSchema;

    use super::*;

    #[test]
    fn the_fields_that_are_written_are_those_of_the_schema() {
        let (document, mut bytes) = (Document::from_toml("count = 2").unwrap(), Vec::new());
        write(&document, |_| Files::default(), false, &mut bytes, &mut || Ok(())).unwrap();
        let keys = |table: &Value| table.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
        assert_eq!(
            keys(&serde_json::from_slice(&bytes).unwrap()),
            keys(&json!(Manifest::schema())["properties"])
        );
    }
}
