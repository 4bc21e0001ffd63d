//! A message together with where it applies and what would cure it. An error and a warning each have one.

use crate::message::{Entrance, Message, Quoted, Variant};

crate::phrases! {
    pub enum Place {
        Row { row: usize }, "row {row}" => "in-row"(row);
        Rows { rows: String }, "rows {rows}" => "in-rows"(rows);
        Line { line: usize, column: usize }, "line {line}, column {column}" => "in-line"(line, column);
        Code { code: String }, "{code}";
        Name { name: Quoted }, "in the name {name}";
        WorstCase { name: Quoted }, "the worst case is {name}" => "of-pupil"(name);
        Pupils { name: String }, "for {name}" => "of-pupil"(name);
    }
}

impl Place {
    /// Lists at most a large class of them.
    pub fn pupils(names: &[&str]) -> Self {
        Self::Pupils { name: listed(names.iter().map(|name| Quoted::new(name)), 40) }
    }

    /// Lists at most ten of them.
    pub fn rows(numbers: &[usize]) -> Self {
        match *numbers {
            [row] => Self::Row { row },
            _ => Self::Rows { rows: listed(numbers.iter(), 10) },
        }
    }
}

fn listed(all: impl ExactSizeIterator<Item: ToString>, most: usize) -> String {
    let more = (all.len() > most).then(|| "…".into());
    Vec::from_iter(all.take(most).map(|one| one.to_string()).chain(more)).join(", ")
}

crate::phrases! {
    /// A change to the page that gives more room.
    #[derive(Copy, PartialEq)]
    pub enum Cure {
        FewerOnAPage, "fewer to a page" => "cure-fewer-on-a-page";
        SmallerMargin, "a smaller margin" => "cure-smaller-margin";
        NoLargePrint, "no large print" => "cure-no-large-print";
        NoBooklet, "no booklet" => "cure-no-booklet";
        Sideways, "landscape" => "cure-sideways";
        LargerPaper, "larger paper" => "cure-larger-paper";
        ShorterTexts, "shorter texts" => "cure-shorter-texts";
    }
}

impl Cure {
    /// Gives the option that it changes, if there is just one.
    pub fn option(self) -> Option<&'static str> {
        Some(match self {
            Self::FewerOnAPage => "per_page",
            Self::SmallerMargin => "margin",
            Self::NoLargePrint => "large_print",
            Self::NoBooklet => "booklet",
            Self::Sideways => "landscape",
            Self::LargerPaper | Self::ShorterTexts => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// The widest comes first.
    pub places: Vec<Message>,
    pub message: Message,
    /// It is found after the message was made, and stands in for the message's own hint.
    pub advice: Option<Message>,
    pub cures: Vec<Cure>,
}

impl Statement {
    pub(crate) fn new(message: Message) -> Self {
        Self { places: Vec::new(), message, advice: None, cures: Vec::new() }
    }

    pub fn prose(&self, entrance: Entrance) -> String {
        Vec::from_iter(self.places.iter().chain([&self.message]).map(|part| part.prose(entrance))).join(": ")
    }

    /// Gives the like of "larger paper, a smaller margin or shorter texts".
    pub(crate) fn listed_cures(&self, entrance: Entrance) -> Option<String> {
        let cures = Vec::from_iter(self.cures.iter().map(|cure| cure.prose(entrance)));
        let (last, others) = cures.split_last()?;
        Some(if others.is_empty() { last.clone() } else { format!("{} or {last}", others.join(", ")) })
    }

    pub fn hint(&self, entrance: Entrance) -> Option<String> {
        let advice = self.advice.as_ref().map(|advice| advice.prose(entrance));
        advice
            .or_else(|| self.message.hint(entrance))
            .or_else(|| Some(format!("Use {}.", self.listed_cures(entrance)?)))
    }
}
