//! Texts to be printed, addresses, dates and the names of pictures.

use jiff::civil::Date;
use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_base::text::{Text, in_ascii, too_long};
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::figure::Icon;
use crate::messages::ValueError;

const LONGEST_PROSE: usize = 2000;

impl OptionValue for Text {
    const TAKES: Takes = Takes::Text("TEXT");

    fn read(value: &Value) -> Result<Self> {
        Self::new(&scalar(value)?)
    }

    fn write(&self) -> Value {
        // An empty value would mean unset, so an empty text is written as a mark that tidying drops.
        if self.0.is_empty() { "\u{200b}" } else { &self.0 }.into()
    }
}

/// A longer text keeps its lines. An empty one stands between two paragraphs.
#[derive(Clone, Debug, PartialEq)]
pub struct Prose(pub Vec<String>);

impl OptionValue for Prose {
    const TAKES: Takes = Takes::Text("TEXT");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        if text.chars().count() > LONGEST_PROSE {
            return Err(too_long(LONGEST_PROSE));
        }
        let lines = text.lines().map(|line| Ok(Text::of_at_most(line, LONGEST_PROSE)?.0));
        let mut lines = lines.collect::<Result<Vec<String>>>()?;
        lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
        Ok(Self(lines))
    }

    fn write(&self) -> Value {
        Text(self.0.join("\n")).write()
    }
}

/// A server's address, with no slash at its end, or the static site's, which ends in `#`.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(pub String);

impl OptionValue for Link {
    const TAKES: Takes = Takes::Text("URL");

    fn read(value: &Value) -> Result<Self> {
        let Text(text) = Text::read(value)?;
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        let rest = rest.strip_suffix('#').unwrap_or(rest);
        let plain = rest.bytes().all(|byte| byte.is_ascii_graphic() && !b"?#\"<>\\".contains(&byte));
        if !matches!(scheme.to_lowercase().as_str(), "http" | "https")
            || !plain
            || rest.starts_with('/')
            || rest.is_empty()
        {
            return Err(ValueError::NotAnAddress { text: Quoted::new(&text) }.into());
        }
        Ok(Self(text.trim_end_matches('/').to_owned()))
    }

    fn write(&self) -> Value {
        self.0.as_str().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    Today,
    On(Date),
}

impl Day {
    pub fn date(self, today: impl FnOnce() -> Date) -> Date {
        if let Self::On(date) = self { date } else { today() }
    }
}

pub(super) fn read_date(text: &str) -> Option<Date> {
    text.parse::<Date>().ok().filter(|date| date.year() > 0 && text.len() == "2027-01-04".len())
}

impl OptionValue for Day {
    const TAKES: Takes = Takes::Text("DATE");

    fn read(value: &Value) -> Result<Self> {
        let text = in_ascii(&scalar(value)?);
        if text.eq_ignore_ascii_case("today") {
            return Ok(Self::Today);
        }
        read_date(&text)
            .map(Self::On)
            .ok_or_else(|| Error::from(ValueError::NotADate { text: Quoted::new(&text) }))
    }

    fn write(&self) -> Value {
        match self {
            Self::Today => "today".into(),
            Self::On(date) => date.to_string().into(),
        }
    }
}

/// A picture for the start or the finish, with the text that named it.
#[derive(Clone, Debug, PartialEq)]
pub struct EndPicture(pub Icon, String);

impl OptionValue for EndPicture {
    const TAKES: Takes = Takes::Text("EMOJI|OUTLINE");

    fn read(value: &Value) -> Result<Self> {
        let Text(text) = Text::read(value)?;
        Ok(Self(Icon::read(&text)?, text))
    }

    fn write(&self) -> Value {
        self.1.as_str().into()
    }
}
