//! Numbered objects on their way out, and the table that finds them again.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::Write;

use lopdf::{Dictionary, Object, Stream};
use mazepress_base::error::Result;
use zlib_rs::{Deflate, DeflateFlush, Status};

use super::huffman::{Code, ZLIB_HEADER};
use crate::messages::RenderError;

/// On anything shorter, a search for matches spends more time in setting up than its bytes are worth.
pub(super) const WORTH_SEARCHING: usize = 1000;
/// On anything shorter, even a prepared code saves less than it takes to state it.
const WORTH_CODING: usize = 200;

/// An object stream holds this many objects, so that a byte can give the place of each.
const IN_A_PACK: usize = 256;

pub(super) fn reference(id: u32) -> Object {
    Object::Reference((id, 0))
}

/// Gives a zlib stream of one block that is not compressed. The bytes must be fewer than 65,536.
fn stored(bytes: &[u8]) -> Vec<u8> {
    const LAST_STORED_BLOCK: [u8; 1] = [1];
    let (length, checksum) = (bytes.len() as u16, zlib_rs::adler32::adler32(1, bytes));
    let lengths = [length, !length].map(u16::to_le_bytes);
    [&ZLIB_HEADER[..], &LAST_STORED_BLOCK, lengths.as_flattened(), bytes, &checksum.to_be_bytes()].concat()
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() < WORTH_CODING {
        return stored(bytes);
    }
    thread_local!(static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new(2, true, 15)));
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut packed = vec![0; zlib_rs::compress_bound(bytes.len())];
        let status = compressor.compress(bytes, &mut packed, DeflateFlush::Finish);
        assert!(matches!(status, Ok(Status::StreamEnd)), "the buffer is as large as deflate's own bound");
        packed.truncate(compressor.total_out() as usize);
        packed
    })
}

/// Gives `None` if the bytes are best left as they are. `code` is the one that suits a short text of their kind.
pub(super) fn packed(bytes: &[u8], code: &Code) -> Option<Vec<u8>> {
    match bytes.len() {
        WORTH_SEARCHING.. => Some(deflate(bytes)),
        WORTH_CODING.. => code.deflate(bytes, &[]),
        _ => None,
    }
}

pub(super) fn stream(mut head: Dictionary, bytes: &[u8]) -> Stream {
    head.set("Filter", "FlateDecode");
    Stream::new(head, deflate(bytes))
}

/// Where an object is. It is kept small, since a long job has millions.
#[derive(Clone, Copy, Default)]
struct Place {
    is_packed: bool,
    /// This is its offset in the file, or the number of its object stream.
    at: [u8; 5],
    index: u8,
}

impl Place {
    fn new(at: u64, index: Option<usize>) -> Self {
        let [_, _, _, at @ ..] = at.to_be_bytes();
        Self { is_packed: index.is_some(), at, index: index.unwrap_or(0) as u8 }
    }

    fn offset(self) -> u64 {
        self.at.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    }
}

/// Small objects that wait to be deflated together.
#[derive(Default)]
struct Pack {
    /// Each has its number, and where it starts in `bytes`.
    starts: Vec<(u32, usize)>,
    bytes: Vec<u8>,
}

pub(super) struct Objects<'a> {
    out: &'a mut dyn Write,
    written: u64,
    /// They are listed by number.
    places: Vec<Place>,
    buffer: Vec<u8>,
    pack: Pack,
}

impl<'a> Objects<'a> {
    /// Numbers below `reserved` are the caller's to `put`.
    pub(super) fn new(out: &'a mut dyn Write, reserved: u32) -> Self {
        // The header waits for the first object, so that a job that fails at once has written nothing.
        let buffer = b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n".to_vec();
        Self {
            out,
            written: 0,
            places: vec![Place::default(); reserved as usize],
            buffer,
            pack: Pack::default(),
        }
    }

    /// The first of `count` new numbers.
    pub(super) fn reserve(&mut self, count: u32) -> u32 {
        let first = self.places.len();
        self.places.resize(first + count as usize, Place::default());
        first as u32
    }

    pub(super) fn add(&mut self, object: impl Into<Object>) -> Result<u32> {
        let id = self.reserve(1);
        self.put(id, object).map(|()| id)
    }

    pub(super) fn put(&mut self, id: u32, object: impl Into<Object>) -> Result<()> {
        self.put_written(id, |buffer| lopdf::Writer::write_object(buffer, &object.into()))
    }

    /// Puts an object that `write` spells out itself, which is quicker for the many small ones.
    pub(super) fn put_written(
        &mut self,
        id: u32,
        write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>,
    ) -> Result<()> {
        self.places[id as usize] = Place::new(self.written + self.buffer.len() as u64, None);
        writeln!(self.buffer, "{id} 0 obj")?;
        write(&mut self.buffer)?;
        self.buffer.extend(b"\nendobj\n");
        self.send()
    }

    /// Puts a stream whose bytes are deflated already. `entries` are those of its dictionary, spelt out.
    pub(super) fn put_deflated(&mut self, id: u32, entries: impl Display, bytes: &[u8]) -> Result<()> {
        self.put_stream(id, format_args!("{entries}/Filter/FlateDecode"), bytes)
    }

    pub(super) fn put_stream(&mut self, id: u32, entries: impl Display, bytes: &[u8]) -> Result<()> {
        self.put_written(id, |out| {
            writeln!(out, "<<{entries}/Length {}>>stream", bytes.len())?;
            out.write_all(bytes)?;
            out.write_all(b"\nendstream")
        })
    }

    /// Puts an object in an object stream. A printer needs none that goes there.
    pub(super) fn pack(
        &mut self,
        id: u32,
        write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>,
    ) -> Result<()> {
        self.pack.starts.push((id, self.pack.bytes.len()));
        write(&mut self.pack.bytes)?;
        if self.pack.starts.len() == IN_A_PACK { self.send_pack() } else { Ok(()) }
    }

    fn send_pack(&mut self) -> Result<()> {
        let (Pack { starts, bytes }, mut whole) = (std::mem::take(&mut self.pack), Vec::new());
        if starts.is_empty() {
            return Ok(());
        }
        let number = self.reserve(1);
        for (index, &(id, start)) in starts.iter().enumerate() {
            self.places[id as usize] = Place::new(number.into(), Some(index));
            write!(whole, "{id} {start} ")?;
        }
        let (count, first) = (starts.len(), whole.len());
        whole.extend(bytes);
        self.put_deflated(number, format_args!("/Type/ObjStm/N {count}/First {first}"), &deflate(&whole))
    }

    fn send(&mut self) -> Result<()> {
        self.out.write_all(&self.buffer)?;
        self.written += self.buffer.len() as u64;
        self.buffer.clear();
        Ok(())
    }

    pub(super) fn finish(mut self, trailer: Dictionary) -> Result<()> {
        self.send_pack()?;
        let table = self.written;
        if table >= 10_000_000_000 {
            return Err(RenderError::PdfTooLarge.at("count"));
        }
        // A plain table cannot list packed objects, but even the oldest printer reads it.
        match self.places.iter().any(|place| place.is_packed) {
            true => self.write_table_as_stream(trailer)?,
            false => self.write_plain_table(trailer)?,
        }
        write!(self.buffer, "\nstartxref\n{table}\n%%EOF\n")?;
        self.send()
    }

    fn write_entries(&mut self, write: impl Fn(&mut Vec<u8>, Place) -> std::io::Result<()>) -> Result<()> {
        for places in std::mem::take(&mut self.places)[1..].chunks(1024) {
            places.iter().try_for_each(|&place| write(&mut self.buffer, place))?;
            self.send()?;
        }
        Ok(())
    }

    fn write_plain_table(&mut self, mut trailer: Dictionary) -> Result<()> {
        trailer.set("Size", self.places.len() as i64);
        write!(self.buffer, "xref\n0 {}\n0000000000 65535 f \n", self.places.len())?;
        self.write_entries(|out, place| writeln!(out, "{:010} 00000 n ", place.offset()))?;
        self.buffer.extend(b"trailer\n");
        Ok(lopdf::Writer::write_object(&mut self.buffer, &trailer.into())?)
    }

    /// It is not deflated, so that its length is known before it is written.
    fn write_table_as_stream(&mut self, mut head: Dictionary) -> Result<()> {
        let (id, widths) = (self.reserve(1), [1, 5, 1]);
        self.places[id as usize] = Place::new(self.written, None);
        head.set("Type", "XRef");
        head.set("Size", self.places.len() as i64);
        head.set("W", widths.map(Object::Integer).to_vec());
        head.set("Length", self.places.len() as i64 * widths.iter().sum::<i64>());
        writeln!(self.buffer, "{id} 0 obj")?;
        lopdf::Writer::write_object(&mut self.buffer, &head.into())?;
        self.buffer.extend(b"stream\n\0\0\0\0\0\0\xFF");
        self.write_entries(|out, Place { is_packed, at: [a, b, c, d, e], index }| {
            out.write_all(&[1 + u8::from(is_packed), a, b, c, d, e, index])
        })?;
        self.buffer.extend(b"\nendstream\nendobj");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zlib_reads_back_text_on_either_side_of_the_length_that_is_compressed() {
        for length in 0..WORTH_CODING + 60 {
            let (text, mut room): (Vec<u8>, _) = ((0..length).map(|place| place as u8).collect(), [0; 300]);
            let (read, status) = zlib_rs::decompress_slice(&mut room, &deflate(&text), Default::default());
            assert_eq!((status, &*read), (zlib_rs::ReturnCode::Ok, &*text));
        }
    }
}
