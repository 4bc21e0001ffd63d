//! A class list, as schools really have them.
//!
//! `file` gives a table of cells. `header` and `tables` find the pupils' part of it, `columns` judges each column by its
//! values, and `headed` or `unheaded` chooses those of the name. `rows` and `leavers` then leave out whoever is no pupil. Where the
//! evidence falls short, the answer is a question, since a wrong guess could print something private.

mod aside;
mod cell;
mod columns;
mod directions;
pub(super) mod file;
mod headed;
mod header;
mod heading;
mod leavers;
mod level;
mod level_column;
mod name;
mod name_words;
mod namesakes;
mod notes;
pub mod preview;
mod reading;
mod report;
mod rows;
pub(super) mod table;
mod tables;
mod trie;
mod unheaded;
mod vocabulary;

pub use directions::Directions;
use mazepress_base::error::{Error, Result};
use mazepress_base::statement::Place;
use mazepress_base::text::{NAME_SLOT, Text};
use mazepress_base::warning::Warning;
pub use mazepress_presets::Level;
pub use reading::Known;
use reading::Reading;
pub use rows::LeftOut;
use rows::Verdict;
pub(super) use rows::is_a_total_or_footer;
use table::{Row, Table};
pub(super) use vocabulary::words;

/// A maze may be of a digit or a sign, but a dash only fills an empty cell.
fn means_none(word: &str) -> bool {
    word.chars().all(|mark| matches!(mark, '-' | '–' | '—')) || word.eq_ignore_ascii_case("n/a")
}

/// A maze's word is printed as a name is. The braces of `{name}` hold no note.
fn word_without_notes(cell: &str) -> String {
    const STAND_IN: &str = "\u{1}";
    notes::parted(&cell.replace(NAME_SLOT, STAND_IN)).name.replace(STAND_IN, NAME_SLOT)
}

/// What a class list says of one pupil.
pub struct Entry {
    pub name: String,
    pub level: Option<Level>,
    pub word: Option<String>,
    pub skill: Option<String>,
    pub language: Option<&'static str>,
    /// Their name is left for them to write.
    pub is_blank: bool,
}

pub struct ClassList {
    pub pupils: Vec<Entry>,
    pub class_language: Option<&'static str>,
    pub warnings: Vec<Warning>,
    pub summary: String,
    pub left_out: Vec<(usize, LeftOut)>,
}

impl ClassList {
    pub fn read(bytes: &[u8], options: &Directions, known: &Known) -> Result<Self> {
        let table = file::open(bytes, options)?;
        Self::of(&table, &Reading::new(&table, options, known)?, known)
    }

    fn of(table: &Table, reading: &Reading, known: &Known) -> Result<Self> {
        let language_in = |row: &Row, column: Option<usize>| (known.language)(row.cell(column?));
        let pupil = |(row, name): (&Row, &str)| {
            let in_row = |error: Error| error.within(Place::Row { row: row.number }).at("roster");
            let level =
                level::read(reading.level.map_or("", |column| row.cell(column)), row.number, known.level)?;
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
            let phrase = |text: &str| match (known.skill)(text) {
                Err(_) if table.is_saved_list => Text::new(text).map(|Text(text)| text),
                read => read,
            };
            Ok(Entry {
                language: language_in(row, reading.language),
                is_blank: reading
                    .name_line
                    .is_some_and(|column| row.cell(column).eq_ignore_ascii_case("blank")),
                skill: skill.map(phrase).transpose().map_err(in_row)?,
                name: Text::new(name).map_err(in_row)?.0,
                level,
                word: word.map(|Text(word)| word).filter(|word| !means_none(word)),
            })
        };
        let mut pupils = reading.pupils(&table.rows).map(pupil).collect::<Result<Vec<Entry>>>()?;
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
}
