//! Codes and masks, each of which is a list of strings.

use std::sync::Arc;

use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::decode;
use crate::error::{Error, Result};
use crate::frozen::{Mask, tracing};
use crate::limits::MOST_SHEETS;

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

    fn write(&self) -> Value {
        self.0.as_slice().into()
    }
}

impl OptionValue for Arc<Mask> {
    const TAKES: Takes = Takes::List("FILE");

    fn read(value: &Value) -> Result<Self> {
        Mask::from_rows(strings(value, &['\n', ',', '/'])?.iter().map(String::as_str)).map(Arc::new)
    }

    fn write(&self) -> Value {
        self.rows().into()
    }
}

/// Reads a mask from text, a PNG or a JPEG.
pub(crate) fn read_mask_file(bytes: &[u8]) -> Result<Mask> {
    let from_text = || {
        let (text, _) = decode::text(bytes)
            .map_err(|error| error.with_hint("Give a PNG, a JPEG, or text of # and . marks."))?;
        Mask::from_rows(text.lines())
    };
    decode::check_size(bytes)
        .and_then(|()| tracing::read(bytes).unwrap_or_else(from_text))
        .map_err(|error| error.at("mask"))
}
