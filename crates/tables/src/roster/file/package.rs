//! The files inside a workbook's zip, read as XML in time and memory that follow what they unpack to.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::messages::FileError;

const MOST_UNPACKED: u64 = 100 << 20;
/// A zip's directory takes at most this many bytes of memory for each of its own.
const DIRECTORY_BYTES: usize = 12;
/// One piece of text may fill a whole file, and is then held as it was read, as it was gathered and as it was kept.
const COPIES: usize = 3;
const READER_BYTES: usize = 1 << 18;
/// No workbook nests its elements deeper than this, and the reader keeps a note of each that is open.
const DEEPEST: usize = 256;

pub(super) fn damaged(cause: impl Display) -> Error {
    FileError::DamagedWorkbook { cause: cause.to_string() }.into()
}

/// Finds an attribute by its name, whatever its prefix.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

/// What a reader meets in a file. An empty element opens and closes like any other.
pub(super) enum XmlEvent<'a> {
    Open(&'a BytesStart<'a>),
    /// This is the element's name, with its prefix.
    Close(quick_xml::name::QName<'a>),
    Text(&'a str),
}

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Some programs write a path in other letter case, or with backslashes, so each is kept in one form.
    places: HashMap<String, usize>,
    /// All its files unpack to this many bytes.
    pub(super) unpacked: usize,
    memory: Reservation,
}

fn plain_path(path: &str) -> String {
    path.replace('\\', "/").to_ascii_lowercase()
}

impl<'a> Package<'a> {
    /// The size is measured by unpacking, since the one that a zip declares may be false.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let memory = meter::reserve(READER_BYTES + bytes.len() * DIRECTORY_BYTES);
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut package, mut largest) = (Self { archive, places: HashMap::new(), unpacked: 0, memory }, 0);
        for place in 0..package.archive.len() {
            let (mut entry, before) = (package.archive.by_index(place).map_err(damaged)?, package.unpacked);
            package.places.insert(plain_path(&String::from_utf8_lossy(entry.name_raw())), place);
            loop {
                meter::check_in();
                let step = io::copy(&mut entry.by_ref().take(READER_BYTES as u64), &mut io::sink())
                    .map_err(damaged)?;
                package.unpacked += step as usize;
                if package.unpacked as u64 > MOST_UNPACKED {
                    return Err(FileError::UnpacksTooLarge.into());
                }
                if step == 0 {
                    break;
                }
            }
            largest = largest.max(package.unpacked - before);
        }
        package.memory.grow_by(largest * COPIES);
        Ok(package)
    }

    /// Gives the place of a file in the zip, which is the same for every way to spell its path.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        self.places.get(&plain_path(path)).copied()
    }

    pub(super) fn mentions(&mut self, path: &str, wanted: &str) -> bool {
        let mut bytes = Vec::new();
        let entry = self.find(path).and_then(|place| self.archive.by_index(place).ok());
        entry.is_some_and(|mut entry| entry.read_to_end(&mut bytes).is_ok())
            && bytes.windows(wanted.len()).any(|window| window == wanted.as_bytes())
    }

    /// Hands each piece of a file to `visit`, in order.
    pub(super) fn read(
        &mut self,
        place: usize,
        mut visit: impl FnMut(XmlEvent<'_>) -> Result<()>,
    ) -> Result<()> {
        let entry = self.archive.by_index(place).map_err(damaged)?;
        let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(entry)), Vec::new());
        reader.config_mut().check_end_names = false;
        let mut depth = 0usize;
        loop {
            meter::check_in();
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(_) if depth == DEEPEST => return Err(damaged("its XML is nested too deeply")),
                Event::Start(tag) => {
                    depth += 1;
                    visit(XmlEvent::Open(&tag))?;
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    visit(XmlEvent::Close(tag.name()))?;
                }
                Event::Empty(tag) => {
                    visit(XmlEvent::Open(&tag)).and_then(|()| visit(XmlEvent::Close(tag.name())))?
                }
                Event::Text(text) => visit(XmlEvent::Text(&text.xml10_content()))?,
                Event::CData(text) => visit(XmlEvent::Text(&text.xml10_content()))?,
                Event::GeneralRef(entity) => {
                    let reference = format!("&{};", &*entity);
                    visit(XmlEvent::Text(&quick_xml::escape::unescape(&reference).map_err(damaged)?))?;
                }
                Event::Eof if depth > 0 => return Err(damaged("one of its files is cut short")),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}
