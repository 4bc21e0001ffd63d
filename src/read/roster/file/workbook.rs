//! Tells one kind of office file from another, and opens those that are workbooks.

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use super::sheets::{Archive, damaged};
use super::{ods, xlsx};
use crate::error::{Error, Result};
use crate::read::roster::table::Table;

const MOST_UNPACKED: u64 = 100 << 20;
const SAVE_AS: &str = "Save it as xlsx or CSV.";
const UNLOCK: &str = "Save it as xlsx, ods or CSV, with no password.";
const COPY_OUT: &str = "Copy the names into a spreadsheet or a text file, or paste them.";

/// Gives `None` if the bytes are not an office file.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Table>> {
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Some(Err(name_old_office_file(bytes)));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| read_zip(bytes))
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

fn entry_has(archive: &mut Archive<'_>, name: &str, wanted: &str) -> bool {
    let mut bytes = Vec::new();
    archive.by_name(name).is_ok_and(|mut entry| entry.read_to_end(&mut bytes).is_ok())
        && String::from_utf8_lossy(&bytes).contains(wanted)
}

/// Names a zip that is known, and is not a workbook that can be read.
fn name_other_zip(archive: &mut Archive<'_>) -> Option<Error> {
    let is_locked = entry_has(archive, "META-INF/manifest.xml", "encryption-data");
    let is_text = entry_has(archive, "mimetype", "opendocument.text");
    let has = |name: &str| archive.index_for_name(name).is_some();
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

/// The size is measured by unpacking, since the one that a zip declares may be false.
fn check_unpacked_size(archive: &mut Archive<'_>) -> Result<()> {
    let mut left = MOST_UNPACKED + 1;
    for index in 0..archive.len() {
        left -= io::copy(&mut archive.by_index(index).map_err(damaged)?.take(left), &mut io::sink())
            .map_err(damaged)?;
        if left == 0 {
            let message = "the workbook unpacks to more than the limit of 100 MiB";
            return Err(Error::over_limit(message, "Save only the sheet of names, as CSV."));
        }
    }
    Ok(())
}

fn read_zip(bytes: &[u8]) -> Result<Table> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if let Some(error) = name_other_zip(&mut archive) {
        return Err(error);
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return ods::read(BufReader::new(content));
    }
    xlsx::read(bytes, &mut archive)
}
