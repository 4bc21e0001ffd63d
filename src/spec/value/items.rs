//! A teacher's own questions, or their own texts that are right and wrong.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{OptionValue, Takes, Text, optional, strings};
use crate::error::{Error, Result, quoted};
use crate::frozen::skill::{Items, Question, are_alike};
use crate::spec::table::{each_entry, list};

const MOST_ITEMS: usize = 500;
const MOST_WRONG: usize = 8;
/// A box has up to four paths, which all need different answers, and the next box needs another.
const FEWEST_ANSWERS: usize = 5;
const FEWEST_WRONG_TEXTS: usize = 3;
const EXAMPLE: &str = r#"{"question": "France", "answer": "Paris"} or {"text": "cat", "right": true}"#;

#[derive(Clone)]
pub(crate) enum Item {
    Question(Question),
    Sorted(String, bool),
}

/// Items that can be made into a maze.
#[derive(Clone, Debug)]
pub(crate) struct OwnItems {
    pub(crate) items: Arc<Items>,
    /// Each item of a file has the number of its row.
    rows: Arc<[usize]>,
}

impl PartialEq for OwnItems {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl Item {
    pub(crate) fn question(text: &str, answer: &str, wrong: &[&str]) -> Result<Self> {
        let tidy = |text: &str| Text::new(text).map(|Text(text)| text);
        let mut wrong = wrong.iter().map(|wrong| tidy(wrong)).collect::<Result<Vec<_>>>()?;
        wrong.retain(|wrong| !wrong.is_empty());
        let question = Question { text: tidy(text)?, answer: tidy(answer)?, wrong };
        if question.text.is_empty() || question.answer.is_empty() {
            let lack = if question.text.is_empty() {
                "an answer has no question"
            } else {
                "a question has no answer"
            };
            return Err(Error::invalid(lack, "Fill it in, or take the row out."));
        }
        if question.wrong.len() > MOST_WRONG {
            return Err(Error::over_limit(
                format!("there are over {MOST_WRONG} wrong answers"),
                "Keep the best of them.",
            ));
        }
        if let Some(both) = question.wrong.iter().find(|wrong| are_alike(wrong, &question.answer)) {
            let hint = "Take it out of the wrong answers. They must differ in more than their capitals.";
            return Err(Error::invalid(format!("{} is both right and wrong", quoted(both)), hint));
        }
        Ok(Self::Question(question))
    }

    pub(crate) fn sorted(text: &str, is_right: bool) -> Result<Self> {
        let Text(text) = Text::new(text)?;
        if text.is_empty() {
            Err(Error::invalid("the text is empty", "Fill it in."))
        } else {
            Ok(Self::Sorted(text, is_right))
        }
    }

    fn read(value: &Value) -> Result<Self> {
        let (mut texts, mut wrong, mut right) = ([const { None }; 3], Vec::new(), None);
        each_entry(value, &["question", "answer", "text", "wrong", "right"], |index, value| match index {
            3 if value.is_null() => Ok(()),
            3 => strings(value, &[]).map(|read| wrong = read),
            4 => optional(value).map(|read| right = read),
            _ => optional(value).map(|read: Option<Text>| texts[index] = read.map(|Text(text)| text)),
        })?;
        match (texts, right) {
            ([None, None, Some(text)], Some(is_right)) if wrong.is_empty() => Self::sorted(&text, is_right),
            ([question, answer, None], None) if question.is_some() || answer.is_some() => {
                let wrong: Vec<&str> = wrong.iter().map(String::as_str).collect();
                Self::question(&question.unwrap_or_default(), &answer.unwrap_or_default(), &wrong)
            }
            _ => Err(Error::invalid(
                "this is neither a question nor a text that is right or wrong",
                format!("Write {EXAMPLE}."),
            )),
        }
    }
}

impl OwnItems {
    /// `rows` is empty unless the items came from a file.
    pub(crate) fn new(all: Vec<Item>, rows: Vec<usize>) -> Result<Self> {
        if all.len() > MOST_ITEMS {
            let message = format!("{} items is over the limit of {MOST_ITEMS}", all.len());
            return Err(Error::over_limit(message, "Split them into shorter lists."));
        }
        let (mut questions, mut sorted) = (Vec::new(), Vec::new());
        for item in all {
            match item {
                Item::Question(question) => questions.push(question),
                Item::Sorted(text, is_right) => sorted.push((text, is_right)),
            }
        }
        if !questions.is_empty() && !sorted.is_empty() {
            let message = "questions cannot go together with texts that are right or wrong";
            return Err(Error::conflict(message, "Make a sheet of each."));
        }
        let items = if sorted.is_empty() { Items::Questions(questions) } else { Items::Sorted(sorted) };
        let own = Self { items: Arc::new(items), rows: rows.into() };
        match &*own.items {
            Items::Questions(questions) => own.check_questions(questions),
            Items::Sorted(texts) => own.check_sorted(texts),
        }
        .map(|()| own)
    }

    fn name(&self, place: usize) -> String {
        self.rows.get(place).map_or_else(|| format!("items[{place}]"), |row| format!("row {row}"))
    }

    /// Names the row of an item, or its place in the list, within the option.
    pub(crate) fn blame(&self, place: usize, error: Error) -> Error {
        if self.rows.is_empty() { error.at(format!("[{place}]")) } else { error.within(self.name(place)) }
    }

    fn check_questions(&self, questions: &[Question]) -> Result<()> {
        let (mut asked, mut answers) = (HashMap::new(), Vec::<&str>::new());
        for (place, Question { text, answer, .. }) in questions.iter().enumerate() {
            if let Some(earlier) = asked.insert(text, place) {
                let message = format!("{} is also the question of {}", quoted(text), self.name(earlier));
                return Err(self.blame(
                    place,
                    Error::invalid(message, "Keep one of them, since a question has one answer."),
                ));
            }
            if answers.len() < FEWEST_ANSWERS && !answers.iter().any(|known| are_alike(known, answer)) {
                answers.push(answer);
            }
        }
        let (count, different) = (questions.len(), answers.len());
        if different >= FEWEST_ANSWERS {
            return Ok(());
        }
        let found = match count {
            0 => "there are no questions".into(),
            1 => "there is only 1 question".into(),
            _ if count == different => format!("there are only {count} questions"),
            _ if different == 1 => format!("all {count} questions have the same answer"),
            _ => format!("the {count} questions have only {different} different answers"),
        };
        let hint = format!(
            "Give at least {FEWEST_ANSWERS} questions with different answers. To sort words into two kinds, such as nouns and \
             verbs, list them under Right and Wrong."
        );
        Err(Error::invalid(found, hint))
    }

    fn check_sorted(&self, texts: &[(String, bool)]) -> Result<()> {
        let mut seen: HashMap<&str, (usize, bool)> = HashMap::new();
        for (place, (text, is_right)) in texts.iter().enumerate() {
            let &mut (earlier, was_right) = seen.entry(text).or_insert((place, *is_right));
            if was_right != *is_right {
                let message =
                    format!("{} is both right and wrong, here and in {}", quoted(text), self.name(earlier));
                return Err(self.blame(place, Error::invalid(message, "Keep it on one side.")));
            }
        }
        let right = seen.values().filter(|(_, is_right)| *is_right).count();
        if right == 0 || seen.len() - right < FEWEST_WRONG_TEXTS {
            let message = format!("{right} right and {} wrong are too few for a maze", seen.len() - right);
            return Err(Error::invalid(
                message,
                format!("Give at least 1 right text and {FEWEST_WRONG_TEXTS} wrong ones."),
            ));
        }
        Ok(())
    }
}

impl OptionValue for OwnItems {
    const TAKES: Takes = Takes::Items;

    fn read(value: &Value) -> Result<Self> {
        Self::new(list(value, MOST_ITEMS, EXAMPLE, Item::read)?.to_vec(), Vec::new())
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
