//! What a system's queue and a printer on the network have in common.

use std::fs::File;
use std::io::Seek;
use std::time::Duration;

use super::ticket::Ticket;
use crate::error::{Error, Result};
use crate::spec::paper::Paper;

/// A printer's logs keep this, so it is never a title or a pupil's name.
pub(super) const JOB_NAME: &str = "mazepress";
/// How long a printer that is away is waited for.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// Something that takes print jobs.
pub(super) trait Printer {
    fn name(&self) -> &str;

    fn default_paper(&self) -> Option<Paper>;

    /// Hands the document over at most once, and gives the job's id.
    fn submit(&self, document: &File, ticket: &Ticket) -> Result<String>;

    /// `None` once the job has been printed, or else what it is doing. A job that ends badly is an error.
    fn progress(&self, id: &str) -> Result<Option<String>>;
}

pub(super) fn failure(message: impl Into<String>, hint: &str) -> Error {
    Error::system("printer", message).with_hint(hint)
}

/// What a printer said, with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.split(char::is_control)
        .filter(|piece| !piece.trim().is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(300)
        .collect()
}

pub(super) fn from_start(document: &File) -> std::io::Result<File> {
    let mut copy = document.try_clone()?;
    copy.rewind().map(|()| copy)
}
