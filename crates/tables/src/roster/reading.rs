//! Works out how a table is to be read: its header, the columns of the name, and what becomes of each row.

use std::collections::BTreeSet;

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::{Keyword, normalise};
use mazepress_base::message::Quoted;
use mazepress_base::statement::Place;

use super::aside::{printable, without_bullet};
use super::cell::{Look, look};
use super::columns::{self, Column, named, question};
use super::headed::{self, Choice};
use super::header::{Evidence, Header};
use super::heading::{Heading, Role};
use super::leavers::{leave_out_leavers, leave_out_repeats};
use super::name::Naming;
use super::namesakes::mark_namesakes;
use super::rows::{Judge, LeftOut, Verdict};
use super::table::{Parting, Row, Table};
use super::vocabulary::{Term, is_just};
use super::{Directions, level, level_column, tables, unheaded};
use crate::messages::{RosterError, RosterPhrase, RosterWarning};

const WORD_HEADING: &str = "maze-word";
const SKILL_HEADING: &str = "skill";
/// A column headed just Language is a register's record of the home language, and is not read.
const LANGUAGE_HEADING: &str = "sheet-language";
const NAME_LINE_HEADING: &str = "name-line";
const CLASS_LANGUAGE_HEADING: &str = "class-language";

/// The skills and the languages that sheets come in.
pub struct Known {
    /// This gives a phrase as it is kept, or says what is wrong with it.
    pub skill: fn(&str) -> Result<String>,
    /// This gives the tag of a language, from any of its names.
    pub language: fn(&str) -> Option<&'static str>,
    pub languages: &'static [&'static str],
    /// This gives the level that any language calls so.
    pub level: fn(&str) -> Option<mazepress_presets::Level>,
    /// A pupil who is to leave after this day is still here.
    pub today: fn() -> jiff::civil::Date,
}

pub(super) struct Reading {
    /// This is the header's place among the rows.
    pub(super) header: Option<usize>,
    /// No known heading for names shows that it is one.
    has_weak_header: bool,
    pub(super) naming: Naming,
    pub(super) level: Option<usize>,
    pub(super) word: Option<usize>,
    pub(super) skill: Option<usize>,
    pub(super) language: Option<usize>,
    pub(super) name_line: Option<usize>,
    pub(super) class_language: Option<usize>,
    /// What stands in brackets or after a dash is printed.
    pub(super) keeps_notes: bool,
    /// There is one for each row of the table.
    pub(super) verdicts: Vec<Verdict>,
    /// These are what a person should check.
    pub(super) doubts: Vec<RosterWarning>,
}

pub(super) fn no_names() -> Error {
    RosterError::NoNames.into()
}

impl Reading {
    /// A register may have a column of that name for its own purposes, in which no cell is one of our phrases.
    fn drop_a_schools_own_skills(&mut self, rows: &[Row], known: &Known) {
        let Some(column) = self.skill else { return };
        let cells = self.pupils(rows).map(|(row, _)| row.cell(column));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        if !cells.is_empty() && cells.iter().all(|cell| (known.skill)(cell).is_err()) {
            self.skill = None;
            self.doubts.push(RosterWarning::NotSkills { column: column + 1 });
        }
    }

    /// One child's language never stops the class.
    fn note_other_languages(&mut self, rows: &[Row], known: &Known) {
        let Some(column) = self.language else { return };
        let is_other = |row: &&Row| {
            let cell = row.cell(column);
            cell.contains(char::is_alphabetic)
                && !cell.eq_ignore_ascii_case("n/a")
                && (known.language)(cell).is_none()
        };
        let others: Vec<usize> =
            self.pupils(rows).map(|(row, _)| row).filter(is_other).map(|row| row.number).collect();
        if !others.is_empty() {
            self.doubts.push(RosterWarning::OtherLanguage {
                first: Place::rows(&others).into(),
                second: RosterPhrase::NotOurLanguage.into(),
                choices: known.languages.join(", "),
            });
        }
    }

    pub(super) fn new(table: &Table, options: &Directions, known: &Known) -> Result<Self> {
        let is_as_saved = table.is_saved_list && !options.gives_layout();
        let header =
            if is_as_saved { Some(Header::at(&table.rows, 0)) } else { options.header(&table.rows)? };
        let (header, rows) = (header.as_ref(), &table.rows);
        let body = header.map_or(0, |header| header.index + 1)..if table.is_saved_list {
            rows.len()
        } else {
            tables::end(rows, header)
        };
        let mut columns = columns::survey(rows, header, &rows[body.clone()]);
        // Pupils' words are often their nicknames, so that column is set aside before any is taken for a name.
        let set_aside =
            [WORD_HEADING, SKILL_HEADING, LANGUAGE_HEADING, NAME_LINE_HEADING, CLASS_LANGUAGE_HEADING].map(
                |heading| {
                    columns
                        .iter()
                        .find(|column| normalise(column.title) == heading)
                        .map(|column| column.index)
                },
            );
        columns.retain(|column| !set_aside.contains(&Some(column.index)));
        let [word, skill, language, name_line, class_language] = set_aside;
        let told_level = if is_as_saved { Some(Some(1)) } else { options.level_column(&columns)? };
        // Under a lone "Name", commas may cut "Smith, John" in two, and only the values can tell.
        let is_cut = table.parting != Parting::Firm
            && header.is_some_and(|header| rows[header.index].is_lone())
            && columns.len() > 1;
        let headings = header.filter(|_| !is_cut);
        let level = told_level.unwrap_or_else(|| {
            headings.map_or_else(
                || level_column::unheaded(&columns),
                |_| level_column::headed(&columns).map(|column| column.index),
            )
        });

        let choice = match options.name_columns(&columns)? {
            Some(told) if told.len() == 1 => Naming::whole(told[0]).into(),
            Some(told) => Naming::InOrder(told).into(),
            None if table.is_saved_list => Naming::InOrder(vec![0]).into(),
            None if header.is_none() && rows.iter().any(heads_several_lists) => return Err(several_lists()),
            None => choose(&columns, headings, level, table.parting).map_err(|error| error.at("roster"))?,
        };
        let who = columns
            .iter()
            .find(|column| column.says_who() && !choice.naming.columns().contains(&column.index));
        let judge = Judge::new(table, body.clone(), &choice.naming, who.map(|column| column.index));
        let mut verdicts = vec![Verdict::LeftOut(LeftOut::Title); header.map_or(0, |header| header.index)];
        verdicts.extend(header.map(|_| Verdict::Header));
        verdicts.extend(
            judge
                .verdicts()
                .into_iter()
                .map(|verdict| verdict.map_or_else(Verdict::LeftOut, |name| Verdict::Pupil(name.into()))),
        );
        verdicts.resize(rows.len(), Verdict::LeftOut(LeftOut::OtherTable));
        leave_out_leavers(&mut verdicts, rows, &columns, &choice.naming, (known.today)());
        leave_out_repeats(&mut verdicts, rows, &columns, &choice.naming);

        let Choice { naming, doubts, guess } = choice;
        let has_weak_header = header.is_some_and(|header| header.evidence < Evidence::NameHeading);
        let mut reading = Self {
            header: header.map(|header| header.index),
            has_weak_header,
            naming,
            level,
            word,
            skill,
            language,
            name_line,
            class_language,
            keeps_notes: options.keeps_notes || is_as_saved,
            verdicts,
            doubts,
        };
        reading.leave_out_repeated_headers(rows);
        reading.keep_rows(table, options)?;
        reading.finish_names(rows, |row| {
            (is_as_saved && row.number > 1)
                || (row.is_lone() && options.exact_rows.binary_search(&row.number).is_ok())
        });
        reading.note_doubts(rows, header, guess);
        if !is_as_saved {
            reading.drop_a_schools_own_skills(rows, known);
        }
        reading.note_other_languages(rows, known);
        let may_be_a_schools = told_level.is_none()
            && columns.iter().any(|column| Some(column.index) == level && column.role() == Role::Level);
        if may_be_a_schools {
            reading.ignore_school_levels(rows, known);
        }
        Ok(reading)
    }

    pub(super) fn pupils<'a>(&'a self, rows: &'a [Row]) -> impl Iterator<Item = (&'a Row, &'a str)> {
        rows.iter().zip(&self.verdicts).filter_map(|(row, verdict)| match verdict {
            Verdict::Pupil(name) => Some((row, name.as_str())),
            Verdict::Header | Verdict::LeftOut(_) => None,
        })
    }

    fn leave_out_repeated_headers(&mut self, rows: &[Row]) {
        let Some(header) = self.header else { return };
        for (row, verdict) in rows.iter().zip(&mut self.verdicts) {
            if matches!(verdict, Verdict::Pupil(_)) && tables::repeats(row, &rows[header]) {
                *verdict = Verdict::LeftOut(LeftOut::NotAName);
            }
        }
    }

    /// Gives each name what it keeps of its notes. A row that is exact is a pupil, whatever its first cell says.
    fn finish_names(&mut self, rows: &[Row], is_exact: impl Fn(&Row) -> bool) {
        if !self.keeps_notes {
            mark_namesakes(&mut self.verdicts, rows, &self.naming);
        }
        for (row, verdict) in rows.iter().zip(&mut self.verdicts) {
            match verdict {
                _ if is_exact(row) && !row.cell(0).is_empty() => {
                    *verdict = Verdict::Pupil(row.cell(0).into())
                }
                Verdict::Pupil(name) if self.keeps_notes => *name = self.naming.name_with_notes(row),
                _ => {}
            }
        }
    }

    /// Puts back the rows that the user asked for.
    fn keep_rows(&mut self, table: &Table, options: &Directions) -> Result<()> {
        for number in BTreeSet::from_iter(options.kept_rows.iter().copied()) {
            let first = table.rows.partition_point(|row| row.number < number);
            let name =
                table.rows.get(first).filter(|row| row.number == number).map(|row| self.naming.name(row));
            let Some(name) = name.filter(|name| !name.is_empty()) else {
                return Err(RosterError::NothingToPrint {
                    number,
                    columns: named(&self.naming.columns(), " or "),
                }
                .at("keep_row"));
            };
            self.verdicts[first] = Verdict::Pupil(name);
        }
        Ok(())
    }

    fn note_doubts(&mut self, rows: &[Row], header: Option<&Header>, guess: Option<RosterPhrase>) {
        let Some((first_row, first_name)) =
            self.pupils(rows).next().map(|(row, name)| (row.number, Quoted::new(name)))
        else {
            return;
        };
        let taken_for_header = header
            .filter(|header| header.evidence < Evidence::NameHeading)
            .map(|header| RosterPhrase::TakenForAHeader { row: rows[header.index].number });
        let joined = |first: RosterPhrase, second: RosterPhrase| RosterPhrase::Both {
            first: first.into(),
            second: second.into(),
        };
        if let Some(guess) = taken_for_header.into_iter().chain(guess).reduce(joined) {
            self.doubts.insert(0, RosterWarning::NamesGuessed { guess: guess.into(), name: first_name });
        } else if header.is_none()
            && rows[0].number == first_row
            && rows[0].is_lone()
            && Heading::read(rows[0].first()).sure_role().is_a_name()
        {
            self.doubts.insert(0, RosterWarning::HeadingOrPupil { row: first_row, name: first_name });
        }
        let columns = self.naming.columns();
        let noted = self.pupils(rows).filter(|(row, name)| {
            let is_cut = |cell: &str| {
                let (whole, bare) = (without_bullet(cell), printable(cell));
                let is_address = whole.ends_with('>') && whole.contains('@');
                let is_back = |word: &str| name.contains(word.trim_matches(','));
                bare != whole && !is_address && !whole.split_whitespace().all(is_back)
            };
            columns.iter().any(|&column| is_cut(row.cell(column)))
        });
        let noted: Vec<usize> = noted.map(|(row, _)| row.number).collect();
        if !noted.is_empty() {
            let rows = Place::rows(&noted).into();
            self.doubts.push(if self.keeps_notes {
                RosterWarning::IdsLeftOff { rows }
            } else {
                RosterWarning::NotesLeftOff { rows }
            });
        }
    }

    fn ignore_school_levels(&mut self, rows: &[Row], known: &Known) {
        let Some(column) = self.level else { return };
        let cells: Vec<&str> =
            self.pupils(rows).map(|(row, _)| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let in_english = |cell| (known.level)(cell).map_or(cell, |level| level.name());
        if level::is_a_schools_own(&Vec::from_iter(cells.into_iter().map(in_english))) {
            self.level = None;
            self.doubts.push(RosterWarning::SchoolYears { column: column + 1 });
        }
    }

    /// Whether a row above the header is enough like a pupil's to be worth a warning.
    pub(super) fn could_be_pupil(&self, rows: &[Row], row: &Row) -> bool {
        let is_alike = self.header.is_some_and(|header| rows[header].cells.len() == row.cells.len());
        let is_name = matches!(look(row.first()), Look::Name | Look::Initial);
        is_name && (is_alike || self.has_weak_header)
    }
}

/// Whether a row is like "Boys, Girls". The columns under it would otherwise be joined into one name.
fn heads_several_lists(row: &Row) -> bool {
    !row.is_lone() && row.cells.iter().all(|cell| is_just(&cell.1, Term::Section))
}

fn several_lists() -> Error {
    RosterError::SeveralLists.at("roster")
}

fn choose(
    columns: &[Column<'_>],
    header: Option<&Header>,
    level: Option<usize>,
    parting: Parting,
) -> Result<Choice> {
    if columns.iter().all(|column| column.filled() == 0 || Some(column.index) == level) {
        return Err(no_names());
    }
    match header.map(|header| header.evidence) {
        None => unheaded::choose(columns, level, parting),
        Some(Evidence::Repetition) => Err(question(RosterPhrase::MayHaveAHeader, columns)),
        Some(_) => headed::choose(columns),
    }
}
