//! An answer's status and headers, and the way by which it leaves.

use std::io::Write;

use mazepress_base::error::Result;
use mazepress_sheets::job::Progress;

use crate::head::Head;
use crate::problem::Problem;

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

    /// Hears how far a job has got.
    fn report(&self, _: Progress) {}

    /// Hears of each job that has been sent whole.
    fn count_pages(&self, pages: u32);
}
