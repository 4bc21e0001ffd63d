//! The values of options, read from text or from a document alike.

use std::sync::Arc;

use jiff::civil::Date;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::MOST_SHEETS;
use crate::error::{Error, Result, excerpt, quoted};
use crate::keyword::{self, Keyword};
use crate::shape::Mask;
use crate::sheet::paper::{Length, Paper, decimal};
use crate::solve::Method;

const LONGEST_TEXT: usize = 200;

/// What an option takes, for help and for schemas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Takes {
    Switch,
    Whole(u32, u32),
    Share,
    Choice(&'static [&'static str]),
    /// Named by a word for the help.
    Text(&'static str),
    Preset,
    Pupils,
    Parts,
    /// Strings, named by a word for the help.
    List(&'static str),
}

pub(crate) trait OptionValue: Sized {
    const TAKES: Takes;

    fn read(value: &Value) -> Result<Self>;
}

/// `None` for an empty value, which means unset.
pub(crate) fn optional<T: OptionValue>(value: &Value) -> Result<Option<T>> {
    let empty = value.is_null()
        || value.as_str().is_some_and(|text| text.trim().is_empty())
        || value.as_array().is_some_and(Vec::is_empty);
    if empty { Ok(None) } else { T::read(value).map(Some) }
}

pub(super) fn scalar(value: &Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.trim().to_owned()),
        Value::Number(number)
            if number.as_f64().is_some_and(|number| number.abs() >= 1e15) && number.is_f64() =>
        {
            Err(Error::invalid(format!("{number} is too long a number to read exactly"), "Put it in quotes."))
        }
        Value::Number(number) => Ok(number
            .as_f64()
            .filter(|_| number.is_f64())
            .map_or_else(|| number.to_string(), |number| number.to_string())),
        Value::Bool(switch) => Ok(switch.to_string()),
        _ => Err(Error::invalid(
            "this takes one value, not a list or a table",
            "Give a single word or number.",
        )),
    }
}

impl<K: Keyword> OptionValue for K {
    const TAKES: Takes = Takes::Choice(K::NAMES);

    fn read(value: &Value) -> Result<Self> {
        K::parse(&scalar(value)?)
    }
}

impl OptionValue for bool {
    const TAKES: Takes = Takes::Switch;

    fn read(value: &Value) -> Result<Self> {
        match scalar(value)?.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            other => {
                Err(Error::invalid(format!("{} is not true or false", quoted(other)), "Write true or false."))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Whole<const LEAST: u32, const MOST: u32>(pub(crate) u32);

impl<const LEAST: u32, const MOST: u32> OptionValue for Whole<LEAST, MOST> {
    const TAKES: Takes = Takes::Whole(LEAST, MOST);

    fn read(value: &Value) -> Result<Self> {
        let (text, hint) = (scalar(value)?, format!("Give a whole number from {LEAST} to {MOST}."));
        match text.parse() {
            Ok(number) if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            parsed
                if parsed != Ok(0)
                    && text.bytes().all(|byte| byte.is_ascii_digit())
                    && !parsed.as_ref().is_ok_and(|&number| number < LEAST) =>
            {
                Err(Error::over_limit(format!("{} is over the limit of {MOST}", excerpt(&text)), hint))
            }
            _ => Err(Error::invalid(
                format!("{} is not a whole number from {LEAST} to {MOST}", quoted(&text)),
                hint,
            )),
        }
    }
}

/// Cards on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PerPage(pub(crate) u32);

impl PerPage {
    pub(crate) const ALL: [u32; 5] = [1, 2, 4, 6, 9];
    const NAMES: &[&str] = &["1", "2", "4", "6", "9"];
}

impl OptionValue for PerPage {
    const TAKES: Takes = Takes::Choice(Self::NAMES);

    fn read(value: &Value) -> Result<Self> {
        keyword::position(&scalar(value)?, Self::NAMES).map(|index| Self(Self::ALL[index]))
    }
}

/// In thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share(pub(crate) u16);

impl OptionValue for Share {
    const TAKES: Takes = Takes::Share;

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let share =
            text.strip_suffix('%').map_or_else(|| decimal(&text), |percent| Some(decimal(percent)? / 100.0));
        let share = share
            .filter(|share| (0.0..=1.0).contains(share))
            .map(|share| Self((share * 1000.0).round() as u16));
        share.ok_or_else(|| {
            Error::invalid(
                format!("{} is not a number from 0 to 1", quoted(&text)),
                "Give a share, such as 0.25.",
            )
        })
    }
}

/// In cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dimensions {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl OptionValue for Dimensions {
    const TAKES: Takes = Takes::Text("WxH");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let (columns, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((&text, &text));
        let side = |side: &str| match side.trim().parse::<u32>() {
            Ok(cells) if cells > 0 => Ok(cells),
            Err(cause) if *cause.kind() == std::num::IntErrorKind::PosOverflow => Ok(u32::MAX),
            _ => Err(Error::invalid(
                format!("{} is not a size", quoted(&text)),
                "Give the width and height in cells, such as 20x30, each 1 or more.",
            )),
        };
        Ok(Self { columns: side(columns)?, rows: side(rows)? })
    }
}

impl OptionValue for Length {
    const TAKES: Takes = Takes::Text("LENGTH");

    fn read(value: &Value) -> Result<Self> {
        Self::parse(&scalar(value)?)
    }
}

impl OptionValue for Paper {
    const TAKES: Takes = Takes::Text("PAPER");

    fn read(value: &Value) -> Result<Self> {
        Self::parse(&scalar(value)?)
    }
}

/// Text to be printed: composed, on one line, and of a length that fits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text(pub(crate) String);

impl Text {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let too_long = || {
            Error::over_limit(
                format!("the text is over the limit of {LONGEST_TEXT} characters"),
                "Shorten it.",
            )
        };
        if text.len() > LONGEST_TEXT * 40 {
            return Err(too_long());
        }
        let text: String = text
            .replace(['\u{feff}', '\u{200b}'], "")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .nfc()
            .collect();
        if let Some(control) = text.chars().find(|character| character.is_control()) {
            return Err(Error::invalid(
                format!("the text holds the control character U+{:04X}", u32::from(control)),
                "Take it out.",
            ));
        }
        if text.chars().count() > LONGEST_TEXT { Err(too_long()) } else { Ok(Self(text)) }
    }
}

impl OptionValue for Text {
    const TAKES: Takes = Takes::Text("TEXT");

    fn read(value: &Value) -> Result<Self> {
        Self::new(&scalar(value)?)
    }
}

/// A server's address, with no slash at its end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link(pub(crate) String);

impl OptionValue for Link {
    const TAKES: Takes = Takes::Text("URL");

    fn read(value: &Value) -> Result<Self> {
        let Text(text) = Text::read(value)?;
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        let plain = rest.bytes().all(|byte| byte.is_ascii_graphic() && !b"?#\"<>\\".contains(&byte));
        if !matches!(scheme.to_lowercase().as_str(), "http" | "https")
            || !plain
            || rest.starts_with('/')
            || rest.is_empty()
        {
            return Err(Error::invalid(
                format!("{} is not a server's address", quoted(&text)),
                "Give one like https://mazes.example.org, with no query.",
            ));
        }
        Ok(Self(text.trim_end_matches('/').to_owned()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Day {
    Today,
    On(Date),
}

impl OptionValue for Day {
    const TAKES: Takes = Takes::Text("DATE");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        if text.eq_ignore_ascii_case("today") {
            return Ok(Self::Today);
        }
        let date =
            text.parse::<Date>().ok().filter(|date| date.year() > 0 && text.len() == "2027-01-04".len());
        date.map(Self::On).ok_or_else(|| {
            Error::invalid(
                format!("{} is not a date", quoted(&text)),
                "Write today, or year-month-day, such as 2027-01-04.",
            )
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    Method(Method),
    Compare,
}

impl Lesson {
    const NAMES: [&str; Method::NAMES.len() + 1] = {
        let mut names = ["compare"; Method::NAMES.len() + 1];
        names.split_at_mut(Method::NAMES.len()).0.copy_from_slice(Method::NAMES);
        names
    };

    pub(crate) fn method(self) -> Option<Method> {
        if let Self::Method(method) = self { Some(method) } else { None }
    }
}

impl OptionValue for Lesson {
    const TAKES: Takes = Takes::Choice(&Self::NAMES);

    fn read(value: &Value) -> Result<Self> {
        let index = keyword::position(&scalar(value)?, &Self::NAMES)?;
        Ok(Method::ALL.get(index).map_or(Self::Compare, |&method| Self::Method(method)))
    }
}

/// A list, or one string with `separators` between its items.
fn strings(value: &Value, separators: &[char]) -> Result<Vec<String>> {
    let string = |item: &Value| item.as_str().map_or_else(|| scalar(item), |text| Ok(text.to_owned()));
    match value {
        Value::Array(items) => items.iter().map(string).collect(),
        _ => {
            let items: Vec<String> =
                string(value)?.split(separators).take(MOST_SHEETS as usize + 2).map(str::to_owned).collect();
            if items.len() > MOST_SHEETS as usize + 1 {
                return Err(Error::over_limit(
                    format!("the list is over the limit of {MOST_SHEETS} entries"),
                    "Shorten it.",
                ));
            }
            Ok(items)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Codes(pub(crate) Vec<String>);

impl OptionValue for Codes {
    const TAKES: Takes = Takes::List("CODE,...");

    fn read(value: &Value) -> Result<Self> {
        let mut codes = strings(value, &[',', '\n'])?;
        codes.retain(|code| !code.trim().is_empty());
        if codes.is_empty() {
            Err(Error::invalid("there is no code in this", "Give the code from the foot of a sheet."))
        } else {
            Ok(Self(codes))
        }
    }
}

impl OptionValue for Arc<Mask> {
    const TAKES: Takes = Takes::List("FILE");

    fn read(value: &Value) -> Result<Self> {
        Mask::from_rows(strings(value, &['\n', ',', '/'])?.iter().map(String::as_str)).map(Arc::new)
    }
}
