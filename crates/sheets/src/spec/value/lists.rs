//! Codes, words, names and pieces of a sheet, each of which is a list of strings.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::limits::MOST_SHEETS;
use mazepress_base::meter;
use mazepress_base::text::{COMMAS, in_ascii};
use mazepress_mazes::frozen::Code;
use serde_json::Value;

use super::{OptionValue, Takes, Text, scalar};
use crate::messages::{ValueError, ValuePhrase};
use crate::spec::Piece;

/// Reads a list, or one string with `separators` between its items. A comma stands for that of any script.
pub(crate) fn strings(value: &Value, separators: &[char]) -> Result<Vec<String>> {
    let is_separator = |mark: char| separators.contains(&if COMMAS.contains(&mark) { ',' } else { mark });
    let string = |item: &Value| item.as_str().map_or_else(|| scalar(item), |text| Ok(text.to_owned()));
    match value {
        Value::Array(items) => items.iter().map(string).collect(),
        _ => {
            let items: Vec<String> = string(value)?
                .split(is_separator)
                .take(MOST_SHEETS as usize + 2)
                .map(str::to_owned)
                .collect();
            if items.len() > MOST_SHEETS as usize + 1 {
                return Err(ValueError::ListTooLong { most: MOST_SHEETS }.into());
            }
            Ok(items)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Codes(pub Vec<String>);

/// Parts a text that holds several codes with only spaces between them. A code may have spaces of its own, so each
/// ends where its checksum holds, or with a word that is long enough to be a whole one.
fn parted(text: String) -> Vec<String> {
    const SHORTEST_CODE: usize = 12;
    const MOST_WORDS: usize = 16;
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() == 1 || text.parse::<Code>().is_ok() {
        return vec![text];
    }
    let (mut codes, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        meter::check_in();
        let sound =
            (1..=rest.len().min(MOST_WORDS)).find(|&count| rest[..count].concat().parse::<Code>().is_ok());
        let (code, later) =
            rest.split_at(sound.or((rest[0].len() >= SHORTEST_CODE).then_some(1)).unwrap_or(rest.len()));
        codes.push(code.join(" "));
        rest = later;
    }
    codes
}

impl OptionValue for Codes {
    const TAKES: Takes = Takes::List("CODE,...");

    fn read(value: &Value) -> Result<Self> {
        let mut codes = strings(value, &[',', ';', '\n'])?;
        codes = codes
            .into_iter()
            .filter(|code| code.contains(|mark: char| !mark.is_whitespace() && mark != '.'))
            .flat_map(|text| parted(in_ascii(&text)))
            .collect();
        if codes.is_empty() { Err(ValueError::NoCode.into()) } else { Ok(Self(codes)) }
    }

    fn write(&self) -> Value {
        self.0.as_slice().into()
    }
}

/// These are the words of a list, of which there is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub Arc<[String]>);

impl OptionValue for Words {
    const TAKES: Takes = Takes::List("WORD,...");

    fn read(value: &Value) -> Result<Self> {
        let texts = strings(value, &[',', '\n'])?.into_iter().map(|word| Ok(Text::new(&word)?.0));
        let mut words = texts.collect::<Result<Vec<String>>>()?;
        words.retain(|word| !word.is_empty());
        if words.is_empty() {
            return Err(ValueError::NoWord.into());
        }
        Ok(Self(words.into()))
    }

    fn write(&self) -> Value {
        (*self.0).into()
    }
}

/// These are the names of some pupils, of which there is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Names(pub Arc<[String]>);

impl OptionValue for Names {
    const TAKES: Takes = Takes::Names;

    fn read(value: &Value) -> Result<Self> {
        let Words(names) = Words::read(value).map_err(|error| error.with_hint(ValuePhrase::GiveNames))?;
        Ok(Self(names))
    }

    fn write(&self) -> Value {
        (*self.0).into()
    }
}

/// These pieces of a sheet are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Hidden(pub Vec<Piece>);

impl OptionValue for Hidden {
    const TAKES: Takes = Takes::List("PIECE,...");

    fn read(value: &Value) -> Result<Self> {
        let words = strings(value, &[',', ' '])?;
        let pieces = words.iter().filter(|word| !word.trim().is_empty()).map(|word| Piece::parse(word));
        let pieces = pieces.collect::<Result<Vec<Piece>>>()?;
        if pieces.is_empty() {
            return Err(ValueError::NothingToHide.into());
        }
        Ok(Self(Piece::ALL.iter().copied().filter(|piece| pieces.contains(piece)).collect()))
    }

    fn write(&self) -> Value {
        self.0.iter().map(|piece| piece.name()).collect()
    }
}
