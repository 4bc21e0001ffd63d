//! The tables and lists of a document, read with errors that name the key or the place at fault.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::excerpt;
use mazepress_base::{keyword, meter};
use serde_json::Value;

use crate::messages::ValueError;

/// Gives the place of a key among `known`, or an error that offers the nearest.
pub(super) fn known_key(key: &str, known: &[&str]) -> Result<usize> {
    let name = keyword::normalise(key).replace('-', "_");
    known.iter().position(|known| *known == name).ok_or_else(|| {
        let hint = match name.as_str() {
            "roster" | "mask_file" | "font" => "Only a job file can name a file, at its top level. Here, give the contents as pupils or mask.".into(),
            "width" | "height" | "rows" | "columns" if known.contains(&"size") => "Did you mean size, such as 20x30?".into(),
            "level" | "difficulty" if known.contains(&"preset") => "Did you mean preset?".into(),
            "name_column" | "level_column" | "header_row" | "keep_row" => "This says how a class list is read. Give it beside roster in a job file, or to /v1/roster.".into(),
            _ => match keyword::nearest(&name, known) {
                Some(near) => format!("Did you mean {near}?"),
                None => format!("The options here are {}. One from a later release needs that release.", known.join(", ")),
            },
        };
        ValueError::UnknownOption { advice: hint }.at(excerpt(key))
    })
}

/// Calls `read` with each entry of a table and its key's place in `known`.
pub(super) fn each_entry(
    table: &Value,
    known: &[&str],
    mut read: impl FnMut(usize, &Value) -> Result<()>,
) -> Result<()> {
    let entries =
        table.as_object().ok_or_else(|| Error::from(ValueError::NotATable { example: known[0].into() }))?;
    let mut seen = vec![false; known.len()];
    for (key, value) in entries {
        let index = known_key(key, known)?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(given_twice(known[index]));
        }
        read(index, value).map_err(|error| error.at(known[index]))?;
    }
    Ok(())
}

pub fn given_twice(name: &str) -> Error {
    ValueError::GivenTwice.at(excerpt(name))
}

/// Writes a table of the entries that have a value.
pub(super) fn table_of<'a>(entries: impl IntoIterator<Item = (&'a str, Option<Value>)>) -> Value {
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

pub(super) fn list<T>(
    value: &Value,
    most: usize,
    example: &str,
    read: impl Fn(&Value) -> Result<T>,
) -> Result<Arc<[T]>> {
    let items =
        value.as_array().ok_or_else(|| Error::from(ValueError::NotAList { example: example.into() }))?;
    if items.len() > most {
        return Err(ValueError::TooManyInList { count: items.len(), most }.into());
    }
    items
        .iter()
        .inspect(|_| meter::check_in())
        .enumerate()
        .map(|(index, item)| read(item).map_err(|error| error.at(format!("[{index}]"))))
        .collect()
}
