//! Tells one kind of office file from another, and opens those that are workbooks.

use mazepress_base::error::{Error, Result};

use super::package::Package;
use super::{Purpose, ods, xlsx};
use crate::FileDirections;
use crate::roster::table::Table;

const SAVE_AS: &str = "Save it as xlsx or CSV.";
const UNLOCK: &str = "Save it as xlsx, ods or CSV, with no password.";
const COPY_OUT: &str = "Copy the list into a spreadsheet or a text file, or paste it.";

/// Gives `None` if the bytes are not an office file.
pub(super) fn read(bytes: &[u8], purpose: Purpose, options: &FileDirections) -> Option<Result<Table>> {
    if bytes.starts_with(b"%PDF") {
        return Some(Err(Error::bad_file("this is a PDF, which cannot be read as a list", COPY_OUT)));
    }
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Some(Err(name_old_office_file(bytes)));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| read_zip(bytes, purpose, options))
}

/// Such a file lists its streams by name, in UTF-16.
fn name_old_office_file(bytes: &[u8]) -> Error {
    let has_stream = |name: &str| {
        let wanted: Vec<u8> = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
        bytes.chunks(128).any(|entry| entry.starts_with(&wanted))
    };
    if has_stream("EncryptedPackage") {
        Error::bad_file("this Office file is locked with a password", UNLOCK)
    } else if has_stream("Workbook") || has_stream("Book") {
        Error::bad_file("this is an old Excel workbook (.xls), which cannot be read", SAVE_AS)
    } else if has_stream("WordDocument") {
        Error::bad_file("this is a Word document (.doc), which cannot be read", COPY_OUT)
    } else {
        Error::bad_file("this is an old Office file, such as an .xls, or one with a password", UNLOCK)
    }
}

/// Names a zip that is known, and is not a workbook that can be read.
fn name_other_zip(package: &mut Package<'_>) -> Option<Error> {
    let is_locked = package.mentions("META-INF/manifest.xml", "encryption-data");
    let is_text = package.mentions("mimetype", "opendocument.text");
    let has = |name: &str| package.find(name).is_some();
    let kinds = [
        (
            is_locked || has("encrypted-package"),
            "this OpenDocument file (.ods) is locked with a password",
            UNLOCK,
        ),
        (has("xl/workbook.bin"), "this is a binary Excel workbook (.xlsb), which cannot be read", SAVE_AS),
        (has("Index/Document.iwa"), "this is an Apple Numbers or Pages file, which cannot be read", SAVE_AS),
        (
            is_text || has("word/document.xml"),
            "this is a word processor's document, which cannot be read",
            COPY_OUT,
        ),
    ];
    kinds.into_iter().find(|kind| kind.0).map(|(_, what, hint)| Error::bad_file(what, hint))
}

fn read_zip(bytes: &[u8], purpose: Purpose, options: &FileDirections) -> Result<Table> {
    let mut package = Package::open(bytes)?;
    if let Some(error) = name_other_zip(&mut package) {
        return Err(error);
    }
    match package.find("content.xml") {
        Some(content) => ods::read(&mut package, content, purpose, options),
        None => xlsx::read(&mut package, purpose, options),
    }
}
