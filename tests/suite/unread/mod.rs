//! A teacher hands out a pile unread, so nothing on a sheet may be rude, wrong or private.

mod notes;
mod private;
mod rude;
pub(crate) mod scanner;
mod wrong;
