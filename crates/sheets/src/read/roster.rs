//! A class list's pupils, as a job takes them.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::warning::Warning;
use mazepress_tables::roster::preview::{RosterTable, preview};
use mazepress_tables::roster::{ClassList, Entry, Known, LeftOut};

use super::RosterOptions;
use crate::context::Settings;
use crate::locale::Language;
use crate::spec::value::{SkillPhrase, Text};
use crate::spec::{Level, Preset, Pupil, Spec};

const KNOWN: Known = Known {
    skill: |text| SkillPhrase::new(text).map(|SkillPhrase(phrase)| phrase),
    language: |text| Language::from_name(text).ok().map(Keyword::name),
    languages: Language::NAMES,
    level: |text| {
        let is_called = |level: &Level, language: &Language| {
            language.level(level.name()).to_lowercase() == text.to_lowercase()
        };
        Level::ALL
            .iter()
            .copied()
            .find(|level| Language::ALL.iter().any(|language| is_called(level, language)))
    },
    today: || Settings::new().today(),
};

/// Pupils read from a plain list, a CSV file, or an xlsx or ods workbook.
///
/// ```
/// let roster = mazepress::Roster::read(b"Surname;First name;Level\nLovelace;Ada;2\n")?;
/// assert_eq!(roster.pupils().collect::<Vec<_>>(), [("Ada Lovelace", Some("easy"))]);
/// mazepress::Spec::new().add_pupils(roster.pupils())?;
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster {
    pupils: Vec<Pupil>,
    class_language: Option<Language>,
    warnings: Vec<Warning>,
    summary: String,
    left_out: Vec<(usize, LeftOut)>,
}

impl Roster {
    /// Works out the kind of file, its encoding, its table and its columns. An error names the row at fault. Where the
    /// columns are in doubt the error is `ambiguous_file`, which [`read_with`](Self::read_with) can settle.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_with(bytes, &RosterOptions::default())
    }

    /// Like [`read`](Self::read), with some of the choices made for it. [`RosterOptions`] has an example.
    pub fn read_with(bytes: &[u8], options: &RosterOptions) -> Result<Self, Error> {
        ClassList::read(bytes, &options.0, &KNOWN).map(Self::of)
    }

    /// Fails only if the file cannot be opened. A list that cannot be read still has its table.
    #[doc(hidden)]
    pub fn with_table(bytes: &[u8], options: &RosterOptions) -> Result<(RosterTable, Result<Self>)> {
        preview(bytes, &options.0, &KNOWN).map(|(table, list)| (table, list.map(Self::of)))
    }

    fn of(list: ClassList) -> Self {
        let language = |tag: Option<&str>| Language::parse(tag?).ok();
        let pupil = |entry: Entry| Pupil {
            name: entry.name,
            id: None,
            preset: entry.level.map(|level| Preset::of(level).clone()),
            word: entry.word.map(Text),
            skill: entry.skill.map(SkillPhrase),
            language: language(entry.language),
            is_blank: entry.is_blank,
        };
        Self {
            pupils: list.pupils.into_iter().map(pupil).collect(),
            class_language: language(list.class_language),
            warnings: list.warnings,
            summary: list.summary,
            left_out: list.left_out,
        }
    }

    /// The number of each row that is neither blank, the header nor a pupil, with the reason.
    pub fn left_out(&self) -> &[(usize, LeftOut)] {
        &self.left_out
    }

    /// Each name as it will be printed, with the name of that pupil's preset if the file gave one.
    pub fn pupils(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.iter().map(|pupil| (pupil.name(), pupil.preset()))
    }

    /// Each pupil, with all that the file says of them.
    ///
    /// ```
    /// let roster = mazepress::Roster::read(b"Name,Maze word\nAlexander Rowe,Xander\nAda Marsh,\n")?;
    /// assert_eq!(roster.iter().map(|pupil| pupil.word()).collect::<Vec<_>>(), [Some("Xander"), None]);
    /// mazepress::Spec::new().add_roster(&roster)?;
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter()
    }

    /// The language of the class as a whole, from a column headed Class language.
    ///
    /// ```
    /// let roster = mazepress::Roster::read(b"Name,Class language\nAda Marsh,fr\n")?;
    /// assert_eq!(roster.class_language(), Some(mazepress::Language::French));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn class_language(&self) -> Option<Language> {
        self.class_language
    }

    /// Rows that were left out, and guesses that a person should check.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// How the file was read, in one line.
    pub fn summary(&self) -> &str {
        &self.summary
    }
}

impl Spec {
    /// Adds the pupils of a class list, with their levels, words, skills and languages. The class's language is taken too,
    /// unless one is set. [`Roster::iter`] has an example.
    pub fn add_roster(&mut self, roster: &Roster) -> Result<&mut Self, Error> {
        self.options.language = self.options.language.or(roster.class_language);
        self.append_pupils(roster.pupils.iter().cloned().map(Ok))
    }
}
