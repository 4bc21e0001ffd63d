//! The crate's errors and warnings, and the phrases that go into them.

mod job;
mod maze_file;
mod page;
mod request;
mod value;

pub(crate) use job::{JobError, JobPhrase, JobWarning};
pub(crate) use maze_file::{MazeFileError, MazeFileWarning};
pub(crate) use page::{PageError, PagePhrase, PageWarning};
pub(crate) use request::{RequestError, RequestPhrase, RequestWarning};
pub use value::ValueError;
pub(crate) use value::ValuePhrase;
