//! Numbered objects on their way out, and the table that finds them again.

use std::cell::RefCell;
use std::io::Write;

use lopdf::{Dictionary, Object, Stream};
use mazepress_base::error::Result;
use zlib_rs::{Deflate, DeflateFlush, Status};

use super::huffman::{PLACINGS, ZLIB_HEADER};
use crate::messages::RenderError;

/// On anything shorter, a search for matches spends more time in setting up than its bytes are worth.
const WORTH_SEARCHING: usize = 1000;
/// On anything shorter, even a prepared code saves less than it takes to state it.
const WORTH_CODING: usize = 200;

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

pub(super) fn stream(mut head: Dictionary, bytes: Vec<u8>) -> Stream {
    let packed = match bytes.len() {
        WORTH_SEARCHING.. => Some(deflate(&bytes)),
        WORTH_CODING.. => PLACINGS.deflate(&bytes, &[]),
        _ => None,
    };
    if packed.is_some() {
        head.set("Filter", "FlateDecode");
    }
    Stream::new(head, packed.unwrap_or(bytes))
}

pub(super) struct Objects<'a> {
    out: &'a mut dyn Write,
    written: u64,
    /// Where each object starts, by number.
    offsets: Vec<u64>,
    buffer: Vec<u8>,
}

impl<'a> Objects<'a> {
    /// Numbers below `reserved` are the caller's to `put`.
    pub(super) fn new(out: &'a mut dyn Write, reserved: u32) -> Self {
        // The header waits for the first object, so that a job that fails at once has written nothing.
        let buffer = b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n".to_vec();
        Self { out, written: 0, offsets: vec![0; reserved as usize], buffer }
    }

    /// The first of `count` new numbers.
    pub(super) fn reserve(&mut self, count: u32) -> u32 {
        let first = self.offsets.len();
        self.offsets.resize(first + count as usize, 0);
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
        self.offsets[id as usize] = self.written + self.buffer.len() as u64;
        writeln!(self.buffer, "{id} 0 obj")?;
        write(&mut self.buffer)?;
        self.buffer.extend(b"\nendobj\n");
        self.send()
    }

    fn send(&mut self) -> Result<()> {
        self.out.write_all(&self.buffer)?;
        self.written += self.buffer.len() as u64;
        self.buffer.clear();
        Ok(())
    }

    pub(super) fn finish(mut self, mut trailer: Dictionary) -> Result<()> {
        let table = self.written;
        if table >= 10_000_000_000 {
            return Err(RenderError::PdfTooLarge.at("count"));
        }
        trailer.set("Size", self.offsets.len() as i64);
        write!(self.buffer, "xref\n0 {}\n0000000000 65535 f \n", self.offsets.len())?;
        for offsets in std::mem::take(&mut self.offsets)[1..].chunks(1024) {
            offsets.iter().try_for_each(|offset| writeln!(self.buffer, "{offset:010} 00000 n "))?;
            self.send()?;
        }
        self.buffer.extend(b"trailer\n");
        lopdf::Writer::write_object(&mut self.buffer, &trailer.into())?;
        write!(self.buffer, "\nstartxref\n{table}\n%%EOF\n")?;
        self.send()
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
