//! What is printed round one puzzle, or round its key.

use super::legend::KeyMarks;
use crate::figure::Scene;

pub(crate) struct Entry<'a> {
    /// Sheets are numbered from 1.
    pub(crate) number: u32,
    pub(crate) name: Option<&'a str>,
    /// A key that serves several sheets says which they are.
    pub(crate) shared_with: Option<String>,
    pub(crate) title: String,
    pub(crate) scene: Scene,
    pub(crate) level: u8,
    pub(crate) code: Option<&'a str>,
    pub(crate) marks: KeyMarks,
    /// A page of several cards has a slot for each, from 0.
    pub(crate) slot: usize,
    /// A puzzle that takes several pages counts them from 0.
    pub(crate) page: usize,
}
