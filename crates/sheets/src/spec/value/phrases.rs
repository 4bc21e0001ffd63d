//! A user's own words, in place of a language's fixed ones.

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::excerpt;
use mazepress_base::keyword;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use serde_json::Value;

use super::{OptionValue, Takes, Text, scalar};
use crate::locale::{MONTHS, OwnPhrases, Phrase, SKILL_PHRASES, TAG, WEEKDAYS};
use crate::messages::ValueError;
use crate::spec::table::given_twice;

/// These have a `#` where their number or their list goes.
const WITH_A_PLACE: [&str; 4] = ["par", "solution-on-page", "boxes", "answers"];
const SEPARATORS: [char; 4] = [',', ';', '،', '，'];

fn names() -> Vec<&'static str> {
    [Phrase::NAMES, &SKILL_PHRASES, &WEEKDAYS, &MONTHS, &[TAG]].concat()
}

/// Reads `start=Dechrau,finish=Diwedd`. A comma or a semicolon that no `name=` follows belongs to the text before it.
fn pairs(text: &str) -> Result<Vec<(String, Value)>> {
    let is_name = |name: &str| name.trim().chars().all(|mark| mark.is_alphabetic() || "-_".contains(mark));
    let mut pairs: Vec<(String, String)> = Vec::new();
    let marks = std::iter::once("").chain(text.matches(SEPARATORS));
    for (mark, piece) in marks.zip(text.split(SEPARATORS)) {
        match (piece.split_once(['=', '＝']).filter(|(name, _)| is_name(name)), pairs.last_mut()) {
            (Some((name, text)), _) => pairs.push((name.into(), text.into())),
            (None, Some((_, text))) => text.extend([mark, piece]),
            (None, None) => {
                return Err(ValueError::PhraseWithoutName { text: Quoted::new(piece) }.into());
            }
        }
    }
    Ok(pairs.into_iter().map(|(name, text)| (name, text.into())).collect())
}

fn checked(name: &str, value: &Value) -> Result<String> {
    let Text(text) = Text::read(value)?;
    let is_subtag = |subtag: &str| {
        (1..=8).contains(&subtag.len()) && subtag.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_tag = || {
        text.split('-').all(is_subtag)
            && text.bytes().take_while(|&byte| byte != b'-').all(|byte| byte.is_ascii_alphabetic())
    };
    Err(match name {
        _ if text.is_empty() => ValueError::EmptyPhrase { text: Quoted::new(&text) },
        TAG if !is_tag() => ValueError::NotALanguageTag { text: Quoted::new(&text) },
        _ if WITH_A_PLACE.contains(&name) && text.matches('#').count() != 1 => {
            ValueError::PhraseWithoutPlace { text: Quoted::new(&text) }
        }
        _ => return Ok(text),
    }
    .into())
}

impl OptionValue for OwnPhrases {
    const TAKES: Takes = Takes::Phrases;

    fn read(value: &Value) -> Result<Self> {
        let entries = match value.as_object() {
            Some(table) => table.clone().into_iter().collect(),
            None => pairs(&scalar(value)?)?,
        };
        let (names, mut given) = (names(), Vec::<(&str, String)>::new());
        for (key, value) in entries {
            let at_key = |error: Error| error.at(excerpt(key.trim()));
            let name = names[keyword::position(&key, &names).map_err(at_key)?];
            if given.iter().any(|earlier| earlier.0 == name) {
                return Err(given_twice(key.trim()));
            }
            given.push((name, checked(name, &value).map_err(at_key)?));
        }
        Ok(Self(Some(given.into())))
    }

    fn write(&self) -> Value {
        self.0
            .iter()
            .flat_map(|phrases| phrases.iter())
            .map(|(name, text)| (name.replace('-', "_"), text.as_str()))
            .collect()
    }
}
