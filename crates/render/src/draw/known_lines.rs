//! Lines that were shaped for earlier sheets. A single sheet sets the same few words as every other, several times over.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use mazepress_base::error::Result;

use super::{Line, Weight};

/// A store whose texts would pass this many bytes starts afresh. Their glyphs take about a megabyte.
const MOST_BYTES: usize = 16_000;

/// This is all that decides a line in the bundled fonts.
#[derive(Eq, Hash, PartialEq)]
pub(super) struct Wanted {
    pub(super) text: String,
    pub(super) weight: Weight,
    pub(super) right_to_left: Option<bool>,
    pub(super) is_book_face: bool,
    pub(super) is_chinese: bool,
}

#[derive(Default)]
struct Kept {
    lines: HashMap<Wanted, Line>,
    bytes: usize,
}

/// The store outlives a job, so no text of the user's may be asked for here.
pub(super) fn recall_or(wanted: Wanted, shape: impl FnOnce() -> Result<Line>) -> Result<Line> {
    static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(line) = kept().lines.get(&wanted) {
        return Ok(line.clone());
    }
    let line = shape()?;
    let mut kept = kept();
    if kept.bytes + wanted.text.len() > MOST_BYTES {
        *kept = Kept::default();
    }
    kept.bytes += wanted.text.len();
    kept.lines.insert(wanted, line.clone());
    Ok(line)
}
