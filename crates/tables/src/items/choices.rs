//! Works out whether a multiple choice gives its answers in full, or by their letters or numbers.

use mazepress_base::error::Result;
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii_figures;

use crate::messages::ItemError;
use crate::roster::table::Row;
use crate::roster::words;

/// These words may stand beside the letters or the numbers, as in "Option B" or "1 and 3".
const IDLE: [&str; 5] = ["option", "answer", "choice", "and", "or"];

/// How a list says which of its choices is right.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// The answer need not be among the choices, which may be only the wrong ones.
    InFull,
    /// The answer repeats one of the choices.
    Repeated,
    /// This is the number of the first choice, which a program may count as 0.
    ByPlace(usize),
}

impl Key {
    pub(super) fn is_by_place(self) -> bool {
        matches!(self, Self::ByPlace(_))
    }
}

/// Gives the letter or the number of a cell such as "B" or "Answer: B".
pub(super) fn bare_key(cell: &str) -> &str {
    let worded = cell
        .rsplit_once(' ')
        .filter(|(start, _)| words(start).iter().all(|word| IDLE.contains(&word.as_str())));
    worded.map_or(cell, |(_, key)| key)
}

/// A row's answer, and each of its choices in its place.
pub(super) struct Offered {
    pub(super) answer: String,
    pub(super) choices: Vec<String>,
}

/// Gives a choice's text without a label such as "B." or "(b)".
pub(super) fn unlabelled(text: &str, place: usize) -> Option<&str> {
    let (label, rest) = text.trim_start_matches('(').split_once(['.', ')', ':'])?;
    (label.len() == 1
        && place_of(label, 1) == Some(place)
        && !label.starts_with(char::is_numeric)
        && !rest.trim().is_empty())
    .then(|| rest.trim())
}

fn place_of(word: &str, first: usize) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a')),
        _ => word.parse::<usize>().ok()?.checked_sub(first),
    }
}

impl Offered {
    pub(super) fn new(answer: String, mut choices: Vec<String>) -> Self {
        if choices
            .iter()
            .enumerate()
            .all(|(place, choice)| choice.is_empty() || unlabelled(choice, place).is_some())
        {
            choices = choices
                .iter()
                .enumerate()
                .map(|(place, choice)| unlabelled(choice, place).unwrap_or_default().into())
                .collect();
        }
        Self { answer, choices }
    }

    /// Gives the places that the answer names, if each has a choice.
    fn places(&self, first: usize) -> Option<Vec<usize>> {
        let named = words(&in_ascii_figures(&self.answer).replace(".0", ""))
            .into_iter()
            .filter(|word| !IDLE.contains(&word.as_str()));
        let places: Vec<usize> = named.map(|word| place_of(&word, first)).collect::<Option<_>>()?;
        let is_there = |&place: &usize| self.choices.get(place).is_some_and(|choice| !choice.is_empty());
        let is_a_sum = self.answer.contains(['/', '-', '−', '%']);
        (!places.is_empty() && !is_a_sum && places.iter().all(is_there)).then_some(places)
    }

    /// Gives the place of the choice that the answer spells out.
    fn spelt(&self) -> Option<usize> {
        let by = |test: &dyn Fn(usize, &str) -> bool| {
            (0..self.choices.len()).find(|&place| test(place, &self.choices[place]))
        };
        by(&|place, choice| choice == self.answer || unlabelled(&self.answer, place) == Some(choice))
            .or_else(|| by(&|_, choice| choice.to_lowercase() == self.answer.to_lowercase()))
            .filter(|_| !self.answer.is_empty())
    }

    /// Gives the right answer and the wrong ones. Where several are right, the first is taken and the others are not offered.
    pub(super) fn settle(self, key: Key) -> Result<(String, Vec<String>)> {
        let by_place = if let Key::ByPlace(first) = key { self.places(first) } else { None };
        let right = by_place.or(self.spelt().map(|place| vec![place]));
        if right.is_none() && key != Key::InFull && !self.answer.is_empty() {
            let place = if key == Key::Repeated { "" } else { "the letter or the number of " };
            return Err(
                ItemError::AnswerNotOffered { text: Quoted::new(&self.answer), place: place.into() }.into()
            );
        }
        let right: Vec<&String> = right.iter().flatten().map(|&place| &self.choices[place]).collect();
        let wrong = self.choices.iter().filter(|choice| !choice.is_empty() && !right.contains(choice));
        Ok((right.first().copied().unwrap_or(&self.answer).clone(), wrong.cloned().collect()))
    }
}

/// `header` shows whether the list is from a template that counts its choices, in case they are themselves small numbers.
pub(super) fn key_of(rows: &[Offered], header: Option<&Row>) -> Result<Key> {
    let rows: Vec<&Offered> = rows.iter().filter(|row| !row.answer.is_empty()).collect();
    let count = |test: &dyn Fn(&Offered) -> bool| rows.iter().filter(|row| test(row)).count();
    let [from_0, from_1] = [0, 1].map(|first| count(&|row| row.places(first).is_some()));
    let (first, by_place) = if from_0 > from_1 { (0, from_0) } else { (1, from_1) };
    let in_full = count(&|row| row.spelt().is_some());
    let is_template = header.into_iter().flat_map(|header| &header.cells).any(|(_, title)| {
        title.contains('#')
            || words(title).iter().any(|word| ["time", "letter", "index", "number"].contains(&word.as_str()))
    });
    let differs = |row: &Offered| row.places(first).map(|places| places[0]) != row.spelt();
    if by_place * 2 <= rows.len() || in_full > by_place {
        Ok(if in_full * 2 > rows.len() { Key::Repeated } else { Key::InFull })
    } else if by_place > in_full || is_template || count(&differs) == 0 {
        Ok(Key::ByPlace(first))
    } else {
        Err(ItemError::PlacesOrAnswers.into())
    }
}

/// Whether a choice speaks of the others, which a maze's box may not have beside it.
pub(super) fn is_about_the_others(choice: &str) -> bool {
    let words = words(choice);
    let text = words.join(" ");
    ["of the above", "of these", "the above"].iter().any(|ending| text.ends_with(ending) && words.len() <= 4)
        || matches!(&words[..], [both, one, and, other] if both == "both" && and == "and" && one.len() + other.len() == 2)
}
