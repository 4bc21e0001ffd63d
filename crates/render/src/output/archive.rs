//! A zip file written as a stream, and file names that are safe on every system.

use std::cell::Cell;
use std::io::{self, Write};

use mazepress_base::error::Result;
use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{CompressionMethod, ZipWriter};

/// Letters and digits of any script, with hyphens between words. May be empty.
pub fn safe_name(text: &str) -> String {
    const MOST_BYTES: usize = 80;
    let belongs = |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c);
    let words: Vec<&str> = text.split(|c| !belongs(c)).filter(|word| !word.is_empty()).collect();
    let name = words.join("-");
    name[..name.floor_char_boundary(MOST_BYTES)].trim_end_matches('-').to_owned()
}

/// A `ZipWriter` finishes its file when dropped, which would make a failed job look whole. Once this is
/// shut, what it writes goes nowhere.
struct Valve<'a> {
    out: &'a mut dyn Write,
    shut: &'a Cell<bool>,
}

impl Write for Valve<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.shut.get() {
            self.out.write_all(bytes).inspect_err(|_| self.shut.set(true))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// How hard a file is worth compressing, as a level of deflate.
#[derive(Clone, Copy)]
pub enum Packing {
    /// Most of a PDF is deflated already.
    Least = 1,
    Usual = 2,
}

pub struct Archive<'a>(ZipWriter<StreamWriter<Valve<'a>>>);

impl Archive<'_> {
    pub fn write(out: &mut dyn Write, fill: impl FnOnce(&mut Archive<'_>) -> Result<()>) -> Result<()> {
        let shut = Cell::new(false);
        let mut archive = Archive(ZipWriter::new_stream(Valve { out, shut: &shut }));
        fill(&mut archive).inspect_err(|_| shut.set(true))?;
        archive.0.finish().map_err(plain)?;
        Ok(())
    }

    /// Starts the next file. Every file is deflated, since a stored one in a streamed zip has no end
    /// that a reader can find without the index.
    pub fn file(&mut self, name: &str, packing: Packing) -> io::Result<&mut dyn Write> {
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(packing as i64));
        self.0.start_file(name, options.unix_permissions(0o644)).map_err(plain)?;
        Ok(&mut self.0)
    }
}

fn plain(error: zip::result::ZipError) -> io::Error {
    match error {
        zip::result::ZipError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
