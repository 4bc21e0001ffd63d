//! What a system's queue and a printer on the network have in common.

use std::fs::File;
use std::io::{Seek, Write};
use std::time::Duration;

use mazepress_base::error::{Error, ErrorCode, Result};
use mazepress_render::draw::Page;
use mazepress_sheets::spec::paper::Paper;

use super::progress::Progress;
use super::ticket::Ticket;
use crate::cli::messages::CommandPhrase;

/// How long a printer that is away is waited for.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// A document as a PDF, and as a way to draw any page of it, counting from 0.
pub(super) struct Printable<'a> {
    pub(super) pdf: File,
    pub(super) page: &'a dyn Fn(u32) -> Result<Page>,
}

/// Something that takes print jobs.
pub(super) trait Printer {
    fn name(&self) -> String;

    fn default_paper(&self) -> Option<Paper>;

    /// Hands the document over at most once, and gives the job's id if it was told one.
    fn submit(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<Option<String>>;

    fn progress(&self, id: &str) -> Progress;
}

pub(super) fn failure(message: impl Into<String>, hint: &str) -> Error {
    Error::new(ErrorCode::Printer, message.into()).with_hint(hint.to_owned())
}

pub(super) fn from_start(document: &File) -> std::io::Result<File> {
    let mut copy = document.try_clone()?;
    copy.rewind().map(|()| copy)
}

/// A file with no name, which the system removes however the program ends.
pub(super) fn spooled(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<File> {
    let mut file =
        tempfile::tempfile().map_err(|cause| Error::from(cause).within(CommandPhrase::NoTemporaryFile))?;
    write(&mut file).map(|()| file)
}
