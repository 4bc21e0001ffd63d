//! The crate's errors and warnings, and the phrases that go into them.

mod file;
mod items;
mod roster;

pub(crate) use file::{FileError, FilePhrase, FileWarning};
pub(crate) use items::{ItemError, ItemWarning};
pub(crate) use roster::{RosterError, RosterPhrase, RosterWarning};
