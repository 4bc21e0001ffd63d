//! What is printed round one puzzle, or round its key.

use mazepress_render::draw::Spoken;

use super::Placeholders;
use super::legend::KeyMarks;
use crate::figure::Cast;
use crate::locale::Language;

#[derive(Clone)]
pub(crate) struct Entry<'a> {
    /// A sheet is in its pupil's language, and a key in the job's.
    pub language: Language,
    pub title: String,
    pub(crate) title_spoken: Spoken,
    /// A key is headed by this, and by whose it is.
    pub(crate) key_title: String,
    pub(crate) owner: Option<String>,
    /// These go on a sheet's two lines.
    pub name: Option<&'a str>,
    pub date: Option<String>,
    /// These two stand at the foot, such as "Sheet 31" and "Round 2".
    pub label: Option<String>,
    pub(crate) round: Option<String>,
    /// Only a key has this, such as "Set 4821".
    pub set: Option<String>,
    /// A job has these only if one of its texts asks for them.
    pub(crate) placeholders: Option<Placeholders>,
    pub(crate) cast: Cast,
    pub level: u8,
    pub code: Option<&'a str>,
    pub(crate) marks: KeyMarks,
    /// A page of several cards has a slot for each, from 0.
    pub slot: usize,
    /// A puzzle that takes several pages counts them from 0.
    pub page: usize,
}

impl Entry<'_> {
    pub(crate) fn filled(&self, text: &str) -> String {
        self.placeholders.as_ref().map_or_else(|| text.into(), |placeholders| placeholders.fill(text))
    }
}
