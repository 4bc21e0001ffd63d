//! A class list, as schools really have them.
//!
//! `file` gives a table of cells. `header` and `tables` find the pupils' part of it, `columns` judges each column by its
//! values, and `headed` or `unheaded` chooses those of the name. `rows` and `leavers` then leave out whoever is no pupil. Where the
//! evidence falls short, the answer is a question, since a wrong guess could print something private.

mod aside;
mod cell;
mod columns;
pub(super) mod file;
mod headed;
mod header;
mod heading;
mod leavers;
mod level;
mod name;
mod namesakes;
mod notes;
mod options;
#[cfg(feature = "server")]
pub(crate) mod preview;
mod reading;
mod report;
mod rows;
pub(super) mod table;
mod tables;
mod trie;
mod unheaded;
mod vocabulary;

pub use options::RosterOptions;
use reading::{Reading, Verdict};
pub use rows::LeftOut;
pub(super) use rows::is_a_total_or_footer;
use table::{Row, Table};
pub(super) use vocabulary::words;

use crate::error::{Error, Result};
use crate::frozen::text::NAME_SLOT;
use crate::locale::Language;
use crate::spec::value::{SkillPhrase, Text};
use crate::spec::{Pupil, Spec};
use crate::warning::Warning;

/// A maze's word is printed as a name is. The braces of `{name}` hold no note.
fn word_without_notes(cell: &str) -> String {
    const STAND_IN: &str = "\u{1}";
    notes::parted(&cell.replace(NAME_SLOT, STAND_IN)).name.replace(STAND_IN, NAME_SLOT)
}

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
        let table = file::open(bytes, options)?;
        Self::of(&table, &Reading::new(&table, options)?)
    }

    fn of(table: &Table, reading: &Reading) -> Result<Self> {
        let language_in = |row: &Row, column: Option<usize>| Language::from_name(row.cell(column?)).ok();
        let pupil = |(row, name): (&Row, &str)| {
            let in_row = |error: Error| error.within(format!("row {}", row.number)).at("roster");
            let preset = level::read(reading.level.map_or("", |column| row.cell(column))).map_err(in_row)?;
            let word = |column| {
                Text::new(&if reading.keeps_notes {
                    row.cell(column).into()
                } else {
                    word_without_notes(row.cell(column))
                })
            };
            let word = reading.word.map(word).transpose().map_err(in_row)?;
            let skill = reading.skill.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
            // The page saves a phrase as it was typed, so the list must open for that to be mended.
            let phrase = |text: &str| match SkillPhrase::new(text) {
                Err(_) if table.is_saved_list => Text::new(text).map(|Text(text)| SkillPhrase(text)),
                read => read,
            };
            Ok(Pupil {
                language: language_in(row, reading.language),
                is_blank: reading
                    .name_line
                    .is_some_and(|column| row.cell(column).eq_ignore_ascii_case("blank")),
                skill: skill.map(phrase).transpose().map_err(in_row)?,
                name: Text::new(name).map_err(in_row)?.0,
                preset,
                word: word.filter(|word| !word.0.is_empty()),
            })
        };
        let mut pupils = reading.pupils(&table.rows).map(pupil).collect::<Result<Vec<Pupil>>>()?;
        pupils.retain(|pupil| !pupil.name.is_empty());
        if pupils.is_empty() {
            return Err(reading::no_names().at("roster"));
        }
        let left_out = table.rows.iter().zip(&reading.verdicts).filter_map(|(row, verdict)| match verdict {
            Verdict::LeftOut(why) => Some((row.number, *why)),
            Verdict::Header | Verdict::Pupil(_) => None,
        });
        Ok(Self {
            warnings: report::warnings(table, reading),
            summary: report::summary(table, reading, pupils.len()),
            left_out: left_out.collect(),
            class_language: reading
                .pupils(&table.rows)
                .find_map(|(row, _)| language_in(row, reading.class_language)),
            pupils,
        })
    }

    /// The number of each row that is neither blank, the header nor a pupil, with the reason.
    pub fn left_out(&self) -> &[(usize, LeftOut)] {
        &self.left_out
    }

    /// Each name as it will be printed, with the name of that pupil's preset if the file gave one.
    pub fn pupils(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.pupils
            .iter()
            .map(|pupil| (pupil.name.as_str(), pupil.preset.as_ref().map(|preset| preset.name.as_str())))
    }

    /// Each pupil's own skill, in the order of [`pupils`](Self::pupils), from a column headed Skill.
    ///
    /// ```
    /// let roster = mazepress::Roster::read(b"Name,Skill\nAda Marsh,divide 7\nSam Rowe,\n")?;
    /// assert_eq!(roster.skills().collect::<Vec<_>>(), [Some("divide 7"), None]);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn skills(&self) -> impl Iterator<Item = Option<&str>> {
        self.pupils.iter().map(|pupil| pupil.skill.as_ref().map(|SkillPhrase(skill)| skill.as_str()))
    }

    /// Each pupil's own language, in the order of [`pupils`](Self::pupils), from a column headed Sheet language.
    ///
    /// ```
    /// let roster = mazepress::Roster::read(b"Name,Sheet language\nOlena Bondar,Ukrainian\nSam Rowe,\n")?;
    /// assert_eq!(roster.languages().collect::<Vec<_>>(), [Some(mazepress::Language::Ukrainian), None]);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn languages(&self) -> impl Iterator<Item = Option<Language>> {
        self.pupils.iter().map(|pupil| pupil.language)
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

    #[cfg(feature = "server")]
    pub(crate) fn whole_pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// Each pupil's own word, in the order of [`pupils`](Self::pupils), from a column headed Maze word.
    ///
    /// ```
    /// let roster = mazepress::Roster::read(b"Name,Maze word\nAlexander Rowe,Xander\nAda Marsh,\n")?;
    /// assert_eq!(roster.words().collect::<Vec<_>>(), [Some("Xander"), None]);
    /// mazepress::Spec::new().add_roster(&roster)?;
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = Option<&str>> {
        self.pupils.iter().map(|pupil| pupil.word.as_ref().map(|Text(word)| word.as_str()))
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
    /// unless one is set. [`Roster::words`] has an example.
    pub fn add_roster(&mut self, roster: &Roster) -> Result<&mut Self, Error> {
        self.options.language = self.options.language.or(roster.class_language);
        self.append_pupils(roster.pupils.iter().cloned().map(Ok))
    }
}
