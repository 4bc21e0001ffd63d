//! What each column of a list of items holds.

use std::collections::BTreeSet;

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::quoted;
use mazepress_base::message::Quoted;

use super::Directions;
use super::choices::{Key, Offered, bare_key, key_of, unlabelled};
use super::clutter::{is_clutter, without_number};
use super::headings::{Heading, columns, heading, is_an_aside};
use super::marks::singled_out;
use crate::messages::ItemError;
use crate::roster::table::Row;
use crate::roster::words;

/// The columns are judged by at most this many rows.
const SAMPLE: usize = 600;

/// The columns of a list, by what they hold.
#[derive(Default)]
pub(super) struct Layout {
    /// Each list of questions has a column of them, and a column of their answers.
    pub(super) question: Option<[usize; 2]>,
    pub(super) right: Vec<usize>,
    pub(super) wrong: Vec<usize>,
    pub(super) choices: Vec<usize>,
    pub(super) key: Option<Key>,
    /// The one column of wrong answers or of choices has several in a cell.
    pub(super) has_several: bool,
    /// Most rows have a mark beside their right choice.
    pub(super) is_marked: bool,
    /// This column only counts the rows.
    numbering: Option<usize>,
    /// Each question begins with its number, as in "3. Capital of Peru?".
    pub(super) is_numbered: bool,
}

fn find(wanted: &str, header: Option<&Row>, filled: &BTreeSet<usize>) -> Result<usize> {
    let titles = || header.into_iter().flat_map(|header| &header.cells);
    let by_number =
        wanted.trim().parse::<usize>().ok().and_then(|number| filled.get(&number.checked_sub(1)?).copied());
    by_number.or_else(|| titles().find(|cell| words(&cell.1) == words(wanted)).map(|cell| cell.0)).ok_or_else(
        || {
            let named = |&column: &usize| match header.map_or("", |header| header.cell(column)) {
                "" => (column + 1).to_string(),
                title => format!("{} {}", column + 1, quoted(title)),
            };
            let listed: Vec<String> = filled.iter().take(30).map(named).collect();
            Error::from(ItemError::NoSuchColumn { text: Quoted::new(wanted), columns: listed.join(", ") })
        },
    )
}

/// Whether a mark singles out one of these columns in most rows.
fn are_marked(columns: &[usize], body: &[&Row]) -> bool {
    let is_marked =
        |row: &&&Row| singled_out(&Vec::from_iter(columns.iter().map(|&column| row.cell(column)))).is_some();
    columns.len() > 1 && body.iter().filter(is_marked).count() * 2 > body.len()
}

impl Layout {
    pub(super) fn new(header: Option<&Row>, body: &[Row], options: &Directions) -> Result<Self> {
        let body: Vec<&Row> = body
            .iter()
            .filter(|row| !row.is_hidden && !row.is_lone() && !is_clutter(row, header))
            .take(SAMPLE)
            .collect();
        let filled: BTreeSet<usize> =
            body.iter().copied().chain(header).flat_map(|row| &row.cells).map(|cell| cell.0).collect();
        let headed = |wanted: &[Heading]| header.map_or(Vec::new(), |header| columns(header, wanted));
        let counts_rows = |&column: &usize| {
            let numbers =
                body.iter().map(|row| row.cell(column).trim_end_matches(['.', ')']).parse::<usize>().ok());
            filled.len() > 2
                && (1..).zip(numbers).filter(|&(place, number)| number == Some(place)).count() * 2
                    > body.len()
        };
        let numbering = filled
            .first()
            .copied()
            .filter(counts_rows)
            .filter(|column| !headed(&[Heading::Question]).contains(column));
        let is_free = |column: &usize| {
            Some(*column) != numbering && header.is_none_or(|row| heading(row.cell(*column)).is_none())
        };
        let mut free: Vec<usize> = filled.iter().copied().filter(is_free).collect();
        let is_about_items = |&column: &usize| header.is_some_and(|row| is_an_aside(row.cell(column)));
        if filled.iter().filter(|column| !is_about_items(column) && Some(**column) != numbering).count() > 1 {
            free.retain(|column| !is_about_items(column));
        }
        let mut layout = Self {
            numbering,
            wrong: headed(&[Heading::Wrong]),
            choices: headed(&[Heading::Choice]),
            ..Self::default()
        };

        let is_sorted =
            headed(&[Heading::Question, Heading::Answer]).is_empty() && !headed(&[Heading::Right]).is_empty();
        let has_no_questions =
            options.question_column.as_ref().map_or(is_sorted, |told| told.eq_ignore_ascii_case("none"));
        if has_no_questions && is_sorted {
            return Ok(Self { right: headed(&[Heading::Right]), choices: Vec::new(), ..layout });
        } else if has_no_questions {
            let mut all = filled.iter().copied().filter(|&column| Some(column) != numbering);
            return Ok(Self {
                right: Vec::from_iter(all.next()),
                wrong: all.collect(),
                choices: Vec::new(),
                ..layout
            });
        }
        let told = |wanted: &Option<String>, field: &str| {
            wanted
                .as_ref()
                .map(|wanted| find(wanted, header, &filled).map_err(|error| error.at(field)))
                .transpose()
        };
        let told = [
            told(&options.question_column, "question_column")?,
            told(&options.answer_column, "answer_column")?,
        ];
        let known = [headed(&[Heading::Question]), headed(&[Heading::Answer, Heading::Right])];
        let usual = layout.usual_columns(known, told, free, (header.is_some(), &body))?;
        // A column that is named for one side leaves the other to the second of the usual two.
        let other =
            |taken: usize, side: usize| if usual[side] == taken { usual[1 - side] } else { usual[side] };
        let mut chosen = match told {
            [Some(question), Some(answer)] => [question, answer],
            [Some(question), None] => [question, other(question, 1)],
            [None, Some(answer)] => [other(answer, 0), answer],
            [None, None] => usual,
        };
        if chosen[0] == chosen[1] {
            return Err(ItemError::SameColumn.at("answer_column"));
        }
        if options.is_swapped {
            chosen.reverse();
        }
        layout.settle(header, &body, chosen, usual)?;
        Ok(layout)
    }

    /// Gives the columns of the questions and the answers, as the list itself has them.
    fn usual_columns(
        &mut self,
        known: [Vec<usize>; 2],
        told: [Option<usize>; 2],
        mut free: Vec<usize>,
        (has_header, body): (bool, &[&Row]),
    ) -> Result<[usize; 2]> {
        let [question, answer] = [0, 1].map(|side| match known[side][..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => told[side].map(Some).ok_or_else(|| Error::from(ItemError::SeveralColumns)),
        });
        let (question, mut answer) = (question?, answer?);
        let question = question.or_else(|| (!free.is_empty()).then(|| free.remove(0)));
        if answer.is_none() && self.choices.len() == 1 {
            answer = self.choices.pop();
        }
        // With no heading to say so, a column of letters or of numbers may still choose among the others.
        let choices_beside = |key: usize| -> Vec<usize> {
            // A time limit is the same in every row, and what follows the key explains it.
            let is_a_setting = |column: usize| {
                body.iter().all(|row| {
                    row.cell(column) == body[0].cell(column) && row.cell(column).parse::<u16>().is_ok()
                })
            };
            let others =
                || free.iter().copied().filter(move |&column| column != key && !is_a_setting(column));
            let follows_choices = others().filter(|&column| column < key).count() > 1;
            others().filter(|&column| column < key || !follows_choices).collect()
        };
        let is_a_key = |column: &usize| {
            let choices =
                if self.choices.is_empty() { choices_beside(*column) } else { self.choices.clone() };
            let cells = |column: usize| {
                body.iter().map(move |row| bare_key(row.cell(column))).filter(|cell| !cell.is_empty())
            };
            let is_short = |column: usize| cells(column).all(|cell| cell.chars().count() == 1);
            let is_kind = |test: fn(char) -> bool, column: usize| {
                cells(column).filter(|cell| cell.starts_with(test)).count() * 3 > body.len() * 2
            };
            let is_unlike = |test| {
                is_kind(test, *column)
                    && !choices
                        .iter()
                        .all(|&choice| is_kind(test, choice) && (is_short(choice) || !test('a')))
            };
            let offered = |row: &&Row| {
                Offered::new(
                    row.cell(*column).into(),
                    choices.iter().map(|&choice| row.cell(choice).into()).collect(),
                )
            };
            choices.len() > 1
                && is_short(*column)
                && (is_unlike(char::is_alphabetic) || is_unlike(char::is_numeric))
                && key_of(&body.iter().map(offered).collect::<Vec<_>>(), None).is_ok_and(Key::is_by_place)
        };
        let repeats_a_choice = |column: &usize| {
            let has_it = |row: &&&Row| {
                !row.cell(*column).is_empty()
                    && free.iter().any(|other| other != column && row.cell(*other) == row.cell(*column))
            };
            !has_header
                && free.len() > 2
                && free.last() == Some(column)
                && body.iter().filter(has_it).count() * 2 > body.len()
        };
        if let Some(key) = free
            .iter()
            .copied()
            .rfind(|column| is_a_key(column) || repeats_a_choice(column))
            .filter(|_| answer.is_none())
        {
            answer = Some(key);
            if self.choices.is_empty() {
                self.choices = choices_beside(key);
            }
        }
        if answer.is_none() && are_marked(&self.choices, body) {
            answer = Some(self.choices.remove(0));
            (self.wrong, self.is_marked) = (std::mem::take(&mut self.choices), true);
        }
        let answer = answer.or(told[1].filter(|_| !self.choices.is_empty()));
        let answer = answer.or_else(|| (!free.is_empty() && self.choices.is_empty()).then(|| free.remove(0)));
        if !has_header && self.choices.is_empty() {
            self.wrong = free;
        }
        question.zip(answer).map(Into::into).ok_or_else(|| Error::from(ItemError::NoLikelyColumn))
    }

    fn settle(
        &mut self,
        header: Option<&Row>,
        body: &[&Row],
        chosen: [usize; 2],
        usual: [usize; 2],
    ) -> Result<()> {
        let [question, answer] = chosen;
        self.question = Some(chosen);
        self.is_numbered = body.iter().filter(|row| without_number(row.cell(question)).is_some()).count()
            * 10
            > body.len() * 8;
        let has_several = |column: usize| {
            let is_plural = header.is_some_and(|row| {
                words(row.cell(column)).iter().any(|word| word.len() > 3 && word.ends_with('s'))
            });
            is_plural
                || body.iter().filter(|row| row.cell(column).contains([';', '|'])).count() * 2 > body.len()
        };
        self.has_several =
            matches!([&self.wrong[..], &self.choices[..]].concat()[..], [only] if has_several(only));
        if !self.choices.is_empty() {
            let offered: Vec<Offered> =
                body.iter().filter_map(|row| self.offered(row, usual[1]).ok()?).collect();
            self.key = Some(key_of(&offered, header)?);
        }
        self.is_marked |= header.is_none() && are_marked(&[&[usual[1]], &self.wrong[..]].concat(), body);
        if chosen == [usual[1], usual[0]] && (self.is_marked || self.key.is_some_and(Key::is_by_place)) {
            return Err(ItemError::CannotBeSwapped.at("question_column"));
        }
        // The wrong answers were written for the usual question.
        if chosen != usual && (answer != usual[1] || self.wrong.contains(&question)) {
            (self.wrong, self.choices, self.key, self.is_marked) = Default::default();
        }
        let answers = || std::iter::once(&answer).chain(&self.wrong);
        let is_lettered = |row: &Row| {
            answers()
                .take(2)
                .enumerate()
                .all(|(place, &column)| unlabelled(row.cell(column), place).is_some())
        };
        if header.is_none()
            && self.takes_first_answer()
            && body.iter().filter(|row| is_lettered(row)).count() * 2 > body.len()
        {
            return Err(ItemError::NoKeyToLetters.into());
        }
        Ok(())
    }

    /// Whether only its place says that an answer is the right one of several.
    pub(super) fn takes_first_answer(&self) -> bool {
        self.question.is_some() && !self.wrong.is_empty() && !self.is_marked
    }

    /// Whether a column is read, or holds nothing that could be.
    pub(super) fn knows(&self, column: usize) -> bool {
        self.reads(column) || self.numbering == Some(column)
    }

    pub(super) fn reads(&self, column: usize) -> bool {
        self.question
            .iter()
            .flatten()
            .chain(&self.right)
            .chain(&self.wrong)
            .chain(&self.choices)
            .any(|&used| used == column)
    }
}
