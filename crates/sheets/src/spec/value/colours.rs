//! The colours of the page and of its ink.

use mazepress_base::error::Result;
use mazepress_base::message::Quoted;
use mazepress_render::draw::Colour;
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::messages::ValueError;

const TRANSPARENT: &str = "transparent";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub Colour);

/// A background with no colour is transparent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Background(pub Option<Colour>);

/// The `#` may be left out, since a shell and an address both give it a meaning.
fn colour(text: &str, others: &str) -> Result<Colour> {
    let digits: Option<Vec<u32>> =
        text.strip_prefix('#').unwrap_or(text).chars().map(|digit| digit.to_digit(16)).collect();
    match (text.to_lowercase().as_str(), digits.as_deref()) {
        ("white", _) => Ok(Colour::WHITE),
        ("black", _) => Ok(Colour::BLACK),
        (_, Some(&[red, green, blue])) if text.starts_with('#') => {
            Ok(Colour([red, green, blue].map(|digit| digit as u8 * 17)))
        }
        (_, Some(six @ &[_, _, _, _, _, _])) => {
            Ok(Colour([0, 2, 4].map(|at| (six[at] * 16 + six[at + 1]) as u8)))
        }
        _ => Err(ValueError::NotAColour { text: Quoted::new(text), others: others.into() }.into()),
    }
}

impl OptionValue for Ink {
    const TAKES: Takes = Takes::Text("COLOUR");

    fn read(value: &Value) -> Result<Self> {
        colour(&scalar(value)?, "black or white").map(Self)
    }

    fn write(&self) -> Value {
        self.0.hex().into()
    }
}

impl OptionValue for Background {
    const TAKES: Takes = Takes::Text("COLOUR");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let is_coloured = !text.eq_ignore_ascii_case(TRANSPARENT);
        is_coloured.then(|| colour(&text, "white, black or transparent")).transpose().map(Self)
    }

    fn write(&self) -> Value {
        self.0.map_or(TRANSPARENT.into(), Colour::hex).into()
    }
}
