//! TOML and JSON, read into one kind of tree.

use std::borrow::Cow;
use std::fmt;

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::quoted;
use mazepress_base::limits::MOST_SHEETS;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::messages::ValueError;

/// A job file may say that it is of this version. A release that adds to what one can say raises it.
pub const VERSION: u64 = 1;

/// Gives a job's options without its `version`. A later one is refused first, since its other keys may be unknown.
pub(super) fn of_this_version(table: &Value) -> Result<Cow<'_, Value>> {
    let Some(given) = table.get("version") else { return Ok(Cow::Borrowed(table)) };
    match given.as_u64().or_else(|| given.as_str()?.trim().parse().ok()) {
        Some(1..=VERSION) => {
            let others = table.as_object().into_iter().flatten().filter(|(key, _)| *key != "version");
            Ok(Cow::Owned(others.map(|(key, value)| (key, value.clone())).collect()))
        }
        Some(version @ 1..) => Err(ValueError::LaterJobFile { version, known: VERSION }.at("version")),
        _ => Err(ValueError::NotAVersion { known: VERSION }.at("version")),
    }
}

/// Reads a file's bytes, in either notation.
pub fn read(bytes: &[u8]) -> Result<Value> {
    either(&mazepress_base::decode::text(bytes)?.text)
}

/// A text is JSON if it begins with a brace, even under a comment, which then gets JSON's error.
pub fn either(text: &str) -> Result<Value> {
    let mut content = text.lines().map(str::trim).filter(|line| !line.is_empty());
    match content.find(|line| !line.starts_with('#') && !line.starts_with("//")) {
        _ if text.trim().is_empty() => Err(ValueError::EmptyFile.into()),
        Some(line) if line.starts_with('{') || (line.starts_with("/*") && text.contains('{')) => json(text),
        _ => toml(text),
    }
}

/// Whether the JSON went wrong at the start of a comment.
fn stops_at_comment(text: &str, cause: &serde_json::Error) -> bool {
    let line = text.lines().nth(cause.line().saturating_sub(1)).unwrap_or_default();
    line.get(cause.column().saturating_sub(1)..)
        .is_some_and(|rest| ["//", "/*", "#"].iter().any(|mark| rest.starts_with(mark)))
}

fn hint_for(text: &str, usual: &str) -> String {
    if text.contains(['“', '”']) {
        "Use straight quotes (\"), not a word processor's curly ones.".into()
    } else if text.contains('\u{a0}') {
        "Use plain spaces: this text holds a no-break space.".into()
    } else {
        usual.into()
    }
}

/// A tree takes a hundred times the memory of its text, so its entries are counted first, generously.
pub fn check_entries(text: &str, most_sheets: u64) -> Result<()> {
    let most = most_sheets * 6 + 10_000;
    if text.bytes().filter(|byte| b"[{,=".contains(byte)).count() as u64 > most {
        return Err(ValueError::TooManyEntries { most }.into());
    }
    Ok(())
}

pub(crate) fn json(text: &str) -> Result<Value> {
    check_entries(text, MOST_SHEETS.into())?;
    let text = text.trim_start_matches('\u{feff}');
    let parsed = serde_json::from_str(text).map(|Tree(tree)| tree);
    parsed.map_err(|cause| {
        let hint = if stops_at_comment(text, &cause) {
            "JSON cannot hold comments. Take this one out.".into()
        } else {
            hint_for(text, "Write one object, such as {\"preset\": \"easy\"}.")
        };
        Error::from(ValueError::BadJson { cause: cause.to_string(), advice: hint })
    })
}

pub(crate) fn toml(text: &str) -> Result<Value> {
    check_entries(text, MOST_SHEETS.into())?;
    text.parse().map(|table| from_toml(toml::Value::Table(table))).map_err(|cause: toml::de::Error| {
        let before = &text[..text.floor_char_boundary(cause.span().map_or(0, |span| span.start))];
        let (line, column) =
            (before.matches('\n').count() + 1, before.chars().rev().take_while(|&c| c != '\n').count() + 1);
        let is_comment = text
            .lines()
            .nth(line - 1)
            .is_some_and(|line| line.trim_start().starts_with("//") || line.contains(" //"));
        let usual = if is_comment {
            "In TOML, a comment begins with #."
        } else {
            "Write one option to a line, with text in quotes: size = \"20x30\"."
        };
        Error::from(ValueError::BadToml {
            line,
            column,
            cause: cause.message().into(),
            advice: hint_for(text, usual),
        })
    })
}

fn from_toml(value: toml::Value) -> Value {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Boolean(switch) => switch.into(),
        // As text, since JSON would make nan a null, which means unset.
        toml::Value::Float(number) => number.to_string().into(),
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(from_toml).collect(),
        toml::Value::Table(table) => {
            Value::Object(table.into_iter().map(|(key, value)| (key, from_toml(value))).collect())
        }
    }
}

/// A document in which no table repeats a key, whose first value would be lost without a word.
pub(super) struct Tree(pub(super) Value);

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TreeVisitor).map(Self)
    }
}

/// Through serde, the `toml` crate hands over a date as a table with this one key.
const TOML_DATE: &str = "$__toml_private_datetime";

struct TreeVisitor;

macro_rules! accept {
    ($($method:ident($kind:ty)),+) => { $(fn $method<E>(self, value: $kind) -> Result<Value, E> { Ok(value.into()) })+ };
}

impl<'de> Visitor<'de> for TreeVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("options")
    }

    accept!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_str(&str));

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(if number.is_finite() { number.into() } else { number.to_string().into() })
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|item| item.map(|Tree(item)| item))
            .collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut table = serde_json::Map::new();
        while let Some((key, Tree(value))) = entries.next_entry::<String, Tree>()? {
            if table.contains_key(&key) {
                return Err(de::Error::custom(format!("{} is given twice", quoted(&key))));
            }
            table.insert(key, value);
        }
        Ok(table.remove(TOML_DATE).unwrap_or(table.into()))
    }
}
