//! TOML and JSON, read into one kind of tree.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::error::{Error, Result, quoted};
use crate::limits::MOST_SHEETS;

/// A file's bytes, in either notation.
pub(crate) fn read(bytes: &[u8]) -> Result<Value> {
    let (text, _) = crate::decode::text(bytes)?;
    match text.trim_start().chars().next() {
        None => {
            Err(Error::bad_file("the file is empty", "Write one option to a line, such as size = \"20x30\"."))
        }
        Some('{') => json(&text),
        Some(_) => toml(&text),
    }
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
pub(crate) fn check_entries(text: &str, most_sheets: u64) -> Result<()> {
    let most = most_sheets * 6 + 10_000;
    if text.bytes().filter(|byte| b"[{,=".contains(byte)).count() as u64 > most {
        return Err(Error::over_limit(
            format!("the request is over the limit of {most} entries"),
            "Split it into smaller jobs.",
        ));
    }
    Ok(())
}

pub(crate) fn json(text: &str) -> Result<Value> {
    check_entries(text, MOST_SHEETS.into())?;
    let text = text.trim_start_matches('\u{feff}');
    let parsed = serde_json::from_str(text).map(|Tree(tree)| tree);
    parsed.map_err(|cause| {
        Error::bad_file(
            format!("the JSON cannot be read: {cause}"),
            hint_for(text, "Write one object, such as {\"preset\": \"easy\"}."),
        )
    })
}

pub(crate) fn toml(text: &str) -> Result<Value> {
    check_entries(text, MOST_SHEETS.into())?;
    text.parse().map(|table| from_toml(toml::Value::Table(table))).map_err(|cause: toml::de::Error| {
        let before = &text[..text.floor_char_boundary(cause.span().map_or(0, |span| span.start))];
        let (line, column) =
            (before.matches('\n').count() + 1, before.chars().rev().take_while(|&c| c != '\n').count() + 1);
        let message = format!("the TOML cannot be read at line {line}, column {column}: {}", cause.message());
        Error::bad_file(
            message,
            hint_for(text, "Write one option to a line, with text in quotes: size = \"20x30\"."),
        )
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
