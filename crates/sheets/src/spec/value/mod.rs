//! The values of options, read from text or from a document alike.

mod calendar;
mod colours;
mod family_phrases;
mod first_skills;
mod items;
mod lists;
mod mask;
mod mixed;
mod numbers;
mod phrases;
mod pictures;
mod skill;
mod skill_hints;
mod texts;
mod upload;

pub use calendar::OneDay;
pub(crate) use calendar::{Holidays, Weeks};
pub(crate) use colours::{Background, Ink};
pub(super) use family_phrases::with_synonyms;
pub use items::OwnItems;
pub use lists::Words;
pub(crate) use lists::{Codes, Hidden, Names, strings};
pub use mask::MaskSource;
use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
pub use mazepress_base::text::Text;
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::coding::CodingTask;
use mazepress_mazes::frozen::photo::Trace;
use mazepress_mazes::frozen::rule::Rule;
use mazepress_mazes::frozen::tile::TileSize;
pub(crate) use mixed::OrMixed;
pub use mixed::{MIXED, Mixable};
pub(crate) use numbers::{Dimensions, Share};
pub use numbers::{PerPage, Whole};
pub(crate) use pictures::{CoverFile, LogoFile};
use serde_json::Value;
pub(crate) use skill::SkillPhrase;
pub use texts::Day;
pub(crate) use texts::{EndPicture, Link, Prose};
pub(crate) use upload::{Tracing, Upload};

use super::choices::{
    Book, CoverDesign, Edge, Format, Keys, Lesson, Look, Order, OwnLevels, Pencil, ReadyPlan, SchoolDay,
    Stock, ZipBy, ZipFormat,
};
use crate::figure::{KeyStyle, Style, Theme, Topic};
use crate::locale::Language;
use crate::messages::ValueError;

/// What an option takes, for help and for schemas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Switch,
    Whole(u32, u32),
    Share,
    Choice(&'static [&'static str]),
    /// The word stands for the value in the help.
    Text(&'static str),
    Preset,
    Pupils,
    Parts,
    Items,
    /// This is a table of texts, or in one string `name=text` with commas between.
    Phrases,
    /// Pupils' names are a list of strings, which never goes in a query string.
    Names,
    /// This is a list of strings, and the word stands for it in the help.
    List(&'static str),
}

pub trait OptionValue: Sized {
    const TAKES: Takes;

    fn read(value: &Value) -> Result<Self>;

    /// Gives a value that reads back as this one.
    fn write(&self) -> Value;
}

/// Gives `None` for an empty value, which means unset. An empty list of items is a mistake, and is read as one.
pub fn optional<T: OptionValue>(value: &Value) -> Result<Option<T>> {
    let empty = value.is_null()
        || value.as_str().is_some_and(|text| text.trim().is_empty())
        || (T::TAKES != Takes::Items && value.as_array().is_some_and(Vec::is_empty));
    if empty { Ok(None) } else { T::read(value).map(Some) }
}

pub(super) fn scalar(value: &Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.trim().to_owned()),
        Value::Number(number)
            if number.as_f64().is_some_and(|number| number.abs() >= 1e15) && number.is_f64() =>
        {
            Err(ValueError::NumberTooLong { number: number.to_string() }.into())
        }
        Value::Number(number) => Ok(number
            .as_f64()
            .filter(|_| number.is_f64())
            .map_or_else(|| number.to_string(), |number| number.to_string())),
        Value::Bool(switch) => Ok(switch.to_string()),
        _ => Err(ValueError::NotOneValue.into()),
    }
}

/// Lets each of these keywords be the value of an option.
macro_rules! choices {
    ($($keyword:ty),+ $(,)?) => {$(
        impl OptionValue for $keyword {
            const TAKES: Takes = Takes::Choice(Self::NAMES);

            fn read(value: &Value) -> Result<Self> {
                Self::parse(&scalar(value)?)
            }

            fn write(&self) -> Value {
                self.name().into()
            }
        }
    )+};
}

choices! {
    Algorithm, Book, CodingTask, Rule, CoverDesign, Edge, Format, Goal, KeyStyle, Keys, Language, Lesson, Pencil, Look, Order, OwnLevels, ReadyPlan,
    SchoolDay, Stock, Style, Theme, TileSize, Topic, Trace, ZipBy, ZipFormat,
}

impl OptionValue for bool {
    const TAKES: Takes = Takes::Switch;

    fn read(value: &Value) -> Result<Self> {
        match scalar(value)?.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            other => Err(ValueError::NotASwitch { text: Quoted::new(other) }.into()),
        }
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}
