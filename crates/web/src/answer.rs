//! An answer's status and headers, and the way by which it leaves.

use std::io::Write;

use mazepress_base::error::Result;

use crate::problem::Problem;

pub struct Head {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
}

impl Head {
    pub const NOT_MODIFIED: u16 = 304;

    pub fn new(status: u16) -> Self {
        Self { status, headers: Vec::new() }
    }

    pub fn ok(media_type: &str) -> Self {
        Self::new(200).with("content-type", media_type)
    }

    /// `value` is visible ASCII.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }
}

/// A host's side of one answer. Its methods may wait.
pub trait Outlet {
    /// Sends what `write` writes. `head` is asked for just before the first byte goes.
    fn stream(
        &self,
        media_type: &str,
        head: &dyn Fn() -> Head,
        write: &mut dyn FnMut(&mut dyn Write) -> Result<()>,
    ) -> Result<(), Problem>;

    /// Answers that the client's own copy, of this type, still holds.
    fn confirm(&self, media_type: &str, head: Head) -> Result<(), Problem>;

    /// Fails if the host has no room for another long job.
    fn admit_batch(&self) -> Result<(), Problem>;

    /// Hears of each job that has been sent whole.
    fn count_pages(&self, pages: u32);
}
