//! Tells one kind of office file from another, and opens those that are workbooks.

use mazepress_base::error::{Error, Result};

use super::package::Package;
use super::{Purpose, ods, xlsx};
use crate::FileDirections;
use crate::messages::FileError;
use crate::roster::table::Table;

/// Gives `None` if the bytes are not an office file.
pub(super) fn read(bytes: &[u8], purpose: Purpose, options: &FileDirections) -> Option<Result<Table>> {
    if bytes.starts_with(b"%PDF") {
        return Some(Err(FileError::Pdf.into()));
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
        Error::from(FileError::LockedOfficeFile)
    } else if has_stream("Workbook") || has_stream("Book") {
        Error::from(FileError::OldWorkbook)
    } else if has_stream("WordDocument") {
        Error::from(FileError::OldWordFile)
    } else {
        Error::from(FileError::OldOfficeFile)
    }
}

/// Names a zip that is known, and is not a workbook that can be read.
fn name_other_zip(package: &mut Package<'_>) -> Option<Error> {
    let is_locked = package.mentions("META-INF/manifest.xml", "encryption-data");
    let is_text = package.mentions("mimetype", "opendocument.text");
    let has = |name: &str| package.find(name).is_some();
    let kinds = [
        (is_locked || has("encrypted-package"), FileError::LockedOds),
        (has("xl/workbook.bin"), FileError::BinaryWorkbook),
        (has("Index/Document.iwa"), FileError::AppleFile),
        (is_text || has("word/document.xml"), FileError::WordProcessorFile),
    ];
    kinds.into_iter().find(|kind| kind.0).map(|(_, error)| error.into())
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
