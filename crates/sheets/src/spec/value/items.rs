//! A teacher's own questions, or their own texts that are right and wrong.

use std::collections::HashMap;
use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_base::statement::Place;
use mazepress_mazes::frozen::skill::{Items, Question, are_one_answer};
use mazepress_tables::items::{Item, MOST_ITEMS};
use serde_json::{Value, json};

use super::{OptionValue, Takes, Text, optional, strings};
use crate::messages::{ValueError, ValuePhrase};
use crate::spec::table::{each_entry, list};

const FEWEST_QUESTIONS: usize = 5;
const FEWEST_WRONG_TEXTS: usize = 3;
const EXAMPLE: &str = r#"{"question": "France", "answer": "Paris"} or {"text": "cat", "right": true}"#;

/// Items that can be made into a maze.
#[derive(Clone, Debug)]
pub struct OwnItems {
    pub items: Arc<Items>,
    /// Each item has the number of its row in a file, or else its place in the list.
    rows: Arc<[usize]>,
    is_from_file: bool,
}

impl PartialEq for OwnItems {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

fn read_item(value: &Value) -> Result<Item> {
    let (mut texts, mut wrong, mut right) = ([const { None }; 3], Vec::new(), None);
    each_entry(value, &["question", "answer", "text", "wrong", "right"], |index, value| match index {
        3 if value.is_null() => Ok(()),
        3 => strings(value, &[]).map(|read| wrong = read),
        4 => optional(value).map(|read| right = read),
        _ => optional(value).map(|read: Option<Text>| texts[index] = read.map(|Text(text)| text)),
    })?;
    match (texts, right) {
        ([None, None, Some(text)], Some(is_right)) if wrong.is_empty() => Item::sorted(&text, is_right),
        ([question, answer, None], None) if question.is_some() || answer.is_some() => {
            let wrong: Vec<&str> = wrong.iter().map(String::as_str).collect();
            Item::question(&question.unwrap_or_default(), &answer.unwrap_or_default(), &wrong)
        }
        _ => Err(ValueError::NotAnItem { example: EXAMPLE }.into()),
    }
}

fn too_few(found: ValuePhrase) -> Error {
    ValueError::TooFewQuestions { found: found.into(), fewest: FEWEST_QUESTIONS }.into()
}

impl OwnItems {
    /// `rows` is empty unless the items came from a file.
    pub fn new(all: Vec<Item>, rows: Vec<usize>) -> Result<Self> {
        let is_from_file = !rows.is_empty();
        let rows = if is_from_file { rows.into() } else { (0..all.len()).collect() };
        let (mut questions, mut sorted) = (Vec::new(), Vec::new());
        for item in all {
            match item {
                Item::Question { text, answer, wrong } => questions.push(Question { text, answer, wrong }),
                Item::Sorted(text, is_right) => sorted.push((text, is_right)),
            }
        }
        if !questions.is_empty() && !sorted.is_empty() {
            return Err(ValueError::TwoSortsOfItem.into());
        }
        let items = if sorted.is_empty() { Items::Questions(questions) } else { Items::Sorted(sorted) };
        Self { items: Arc::new(items), rows, is_from_file }.checked()
    }

    fn checked(self) -> Result<Self> {
        match &*self.items {
            Items::Questions(questions) => self.check_questions(questions),
            Items::Sorted(texts) => self.check_sorted(texts),
        }
        .map(|()| self)
    }

    /// It is an error if too few are left to make a maze.
    pub fn without(&self, places: &[usize]) -> Result<Self> {
        let rows = (0..self.rows.len()).filter(|place| !places.contains(place)).map(|place| self.rows[place]);
        let rest =
            Self { items: Arc::new(self.items.without(places)), rows: rows.collect(), ..*self }.checked()?;
        rest.check_answers().map(|()| rest)
    }

    /// Names the rows of some items, or their places in the list.
    pub fn names(&self, places: &[usize]) -> String {
        const LISTED: usize = 20;
        let mut rows: Vec<usize> = places.iter().map(|&place| self.rows[place]).collect();
        rows.sort_unstable();
        rows.dedup();
        let name =
            |row: &usize| if self.is_from_file { format!("row {row}") } else { format!("items[{row}]") };
        let more = (rows.len() > LISTED).then(|| format!("and {} more", rows.len() - LISTED));
        rows.iter().take(LISTED).map(name).chain(more).collect::<Vec<_>>().join(", ")
    }

    /// Names the row of an item, or its place in the list, within the option.
    pub(crate) fn blame(&self, place: usize, error: Error) -> Error {
        if self.is_from_file {
            error.within(Place::Row { row: self.rows[place] })
        } else {
            error.at(format!("[{}]", self.rows[place]))
        }
    }

    pub(crate) fn longest_text(&self, place: usize) -> &str {
        match &*self.items {
            Items::Sorted(texts) => &texts[place].0,
            Items::Questions(questions) => {
                let Question { text, answer, wrong } = &questions[place];
                wrong
                    .iter()
                    .chain([answer])
                    .fold(text, |longest, other| if other.len() > longest.len() { other } else { longest })
            }
        }
    }

    fn check_questions(&self, questions: &[Question]) -> Result<()> {
        let mut asked = HashMap::new();
        for (place, Question { text, .. }) in questions.iter().enumerate() {
            if let Some(earlier) = asked.insert(text, place) {
                return Err(self.blame(
                    place,
                    Error::from(ValueError::AskedTwice {
                        text: Quoted::new(text),
                        earlier: self.names(&[earlier]),
                    }),
                ));
            }
        }
        match questions.len() {
            0 => Err(too_few(ValuePhrase::NoQuestions)),
            1 => Err(too_few(ValuePhrase::OneQuestion)),
            count @ ..FEWEST_QUESTIONS => Err(too_few(ValuePhrase::FewQuestions { count })),
            _ => Ok(()),
        }
    }

    /// Refuses questions that all have one answer, since no pupil would need to read them.
    pub(crate) fn check_answers(&self) -> Result<()> {
        match &*self.items {
            Items::Questions(all)
                if all.iter().all(|question| are_one_answer(&all[0].answer, &question.answer)) =>
            {
                Err(too_few(ValuePhrase::OneAnswer { count: all.len() }))
            }
            _ => Ok(()),
        }
    }

    fn check_sorted(&self, texts: &[(String, bool)]) -> Result<()> {
        let mut seen: HashMap<&str, (usize, bool)> = HashMap::new();
        for (place, (text, is_right)) in texts.iter().enumerate() {
            let &mut (earlier, was_right) = seen.entry(text).or_insert((place, *is_right));
            if was_right != *is_right {
                return Err(self.blame(
                    place,
                    Error::from(ValueError::RightAndWrong {
                        text: Quoted::new(text),
                        earlier: self.names(&[earlier]),
                    }),
                ));
            }
        }
        let right = seen.values().filter(|(_, is_right)| *is_right).count();
        if right == 0 || seen.len() - right < FEWEST_WRONG_TEXTS {
            return Err(ValueError::TooFewSorted {
                right,
                wrong: seen.len() - right,
                fewest: FEWEST_WRONG_TEXTS,
            }
            .into());
        }
        Ok(())
    }
}

impl OptionValue for OwnItems {
    const TAKES: Takes = Takes::Items;

    fn read(value: &Value) -> Result<Self> {
        Self::new(list(value, MOST_ITEMS, EXAMPLE, read_item)?.to_vec(), Vec::new())
    }

    fn write(&self) -> Value {
        let question = |Question { text, answer, wrong }: &Question| match wrong.is_empty() {
            true => json!({ "question": text, "answer": answer }),
            false => json!({ "question": text, "answer": answer, "wrong": wrong }),
        };
        match &*self.items {
            Items::Questions(questions) => questions.iter().map(question).collect(),
            Items::Sorted(texts) => {
                texts.iter().map(|(text, right)| json!({ "text": text, "right": right })).collect()
            }
        }
    }
}
