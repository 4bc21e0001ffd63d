//! Texts to be printed, addresses, dates and the names of pictures.

use jiff::civil::Date;
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::error::{Error, Result, quoted};
use crate::figure::Icon;
use crate::frozen::text::tidy;
use crate::limits::Limits;

const LONGEST_TEXT: usize = Limits::TEXT_CHARACTERS;
/// A text of more bytes than this for each allowed character is refused without being tidied.
const MOST_BYTES_A_CHARACTER: usize = 40;

const LONGEST_PROSE: usize = 2000;

fn too_long(most: usize) -> Error {
    Error::over_limit(format!("the text is over the limit of {most} characters"), "Shorten it.")
}

/// Text to be printed: composed, on one line, and of a length that fits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text(pub(crate) String);

impl Text {
    pub(crate) fn new(text: &str) -> Result<Self> {
        Self::of_at_most(text, LONGEST_TEXT)
    }

    pub(super) fn of_at_most(text: &str, most: usize) -> Result<Self> {
        if text.len() > most * MOST_BYTES_A_CHARACTER {
            return Err(too_long(most));
        }
        let text = tidy(text);
        if let Some(control) = text.chars().find(|character| character.is_control()) {
            return Err(Error::invalid(
                format!("the text holds the control character U+{:04X}", u32::from(control)),
                "Take it out.",
            ));
        }
        if text.chars().count() > most { Err(too_long(most)) } else { Ok(Self(text)) }
    }
}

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
pub(crate) struct Prose(pub(crate) Vec<String>);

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

    fn write(&self) -> Value {
        self.0.as_str().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Day {
    Today,
    On(Date),
}

impl Day {
    pub(crate) fn date(self, today: impl FnOnce() -> Date) -> Date {
        if let Self::On(date) = self { date } else { today() }
    }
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

    fn write(&self) -> Value {
        match self {
            Self::Today => "today".into(),
            Self::On(date) => date.to_string().into(),
        }
    }
}

/// A picture for the start or the finish, with the text that named it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EndPicture(pub(crate) Icon, String);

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
