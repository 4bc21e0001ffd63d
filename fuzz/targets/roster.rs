//! Class lists and items. Whatever is read must be fit to be a request's pupils.
#![no_main]

use std::io::{Cursor, Write};

use mazepress::{Roster, Spec};
use mazepress_fuzz::or_refused;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const ENTRY: &[u8] = b"PK\x03\x04";
const DIRECTORY: &[u8] = b"PK\x01\x02";

/// Gives the name and the content of a zip's entry, if it is not compressed.
fn stored(entry: &[u8]) -> Option<(&str, &[u8])> {
    let (header, rest) = entry.split_at_checked(30)?;
    let field = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let (method, name_length, extra_length) = (field(8), field(26), field(28));
    let (name, rest) = rest.split_at_checked(name_length).filter(|_| method == 0)?;
    Some((str::from_utf8(name).ok()?, rest.get(extra_length..)?))
}

/// Packs a zip's uncompressed entries afresh. Any change to a workbook's XML breaks a checksum, and most move
/// the offsets too, so the entries are found by their marks alone.
fn mended(bytes: &[u8]) -> Option<Vec<u8>> {
    if !bytes.starts_with(ENTRY) {
        return None;
    }
    let end = bytes.windows(4).position(|mark| mark == DIRECTORY).unwrap_or(bytes.len());
    let edges: Vec<usize> = (0..end).filter(|&at| bytes[at..].starts_with(ENTRY)).chain([end]).collect();
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in edges.windows(2).filter_map(|edge| stored(&bytes[edge[0]..edge[1]])) {
        // A name that comes twice is refused.
        if zip.start_file(name, options).is_ok() {
            zip.write_all(content).ok()?;
        }
    }
    zip.finish().ok().map(Cursor::into_inner)
}

fn read(bytes: &[u8]) {
    or_refused(Spec::new().set_items_file(bytes));
    if let Some(roster) = or_refused(Roster::read(bytes)) {
        Spec::new().add_pupils(roster.pupils()).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    mended(bytes).inspect(|workbook| read(workbook));
});
