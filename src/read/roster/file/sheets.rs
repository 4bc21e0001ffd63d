//! Chooses the sheet of a workbook that holds the class.

use std::fmt::Display;

use quick_xml::events::BytesStart;

use crate::error::{Error, quoted};
use crate::read::roster::cell::{Person, person};
use crate::read::roster::header::{self, Evidence};
use crate::read::roster::table::Table;

/// A workbook's later sheets are not looked at.
pub(super) const MOST_SHEETS: usize = 50;

pub(super) type Archive<'a> = zip::ZipArchive<std::io::Cursor<&'a [u8]>>;

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::bad_file(format!("the workbook cannot be read: {cause}"), "Save it again as xlsx, ods or CSV.")
}

pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

/// Keeps the first sheet with a column of names, or else the first with anything in it. One that is called "Staff" or
/// "Parents" comes last.
#[derive(Default)]
pub(super) struct Sheets {
    best: Option<((bool, bool), String, Table)>,
    pub(super) filled: usize,
}

impl Sheets {
    pub(super) fn offer(&mut self, name: String, table: Table) {
        if table.rows.is_empty() {
            return;
        }
        self.filled += 1;
        let has_header =
            header::find(&table.rows).is_some_and(|header| header.evidence == Evidence::NameHeading);
        let merit = (person(&name) != Some(Person::Adult), has_header);
        if self.best.as_ref().is_none_or(|best| merit > best.0) {
            self.best = Some((merit, name, table));
        }
    }

    /// Gives the chosen sheet with its name. `kind` is the kind of workbook.
    pub(super) fn into_best(self, kind: &str) -> (String, Table) {
        let (_, name, mut table) = self.best.unwrap_or_default();
        let others = if self.filled > 1 {
            format!(", one of {} with something in them", self.filled)
        } else {
            String::new()
        };
        table.source = format!("the {kind} sheet {}{others}", quoted(&name));
        (name, table)
    }
}
