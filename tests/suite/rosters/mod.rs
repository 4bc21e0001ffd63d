//! Class lists, as schools really have them. Every name is invented.

mod choices;
pub(crate) mod files;
pub(crate) mod generated;
mod registers;
mod workbooks;

use mazepress::Roster;

/// Each pupil as `name` or `name=level`, with semicolons between.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> String {
    let roster = Roster::read(bytes.as_ref()).unwrap();
    let shown = |(name, level): (&str, Option<&str>)| {
        level.map_or(name.to_owned(), |level| format!("{name}={level}"))
    };
    roster.pupils().map(shown).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>) -> String {
    let error = Roster::read(bytes.as_ref()).unwrap_err();
    assert_eq!(error.field(), Some("roster"));
    format!("{} {}", error.message(), error.hint().unwrap())
}
