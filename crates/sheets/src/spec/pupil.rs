//! Who the sheets are for.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::limits::MOST_SHEETS;
use serde_json::Value;

use super::preset::Preset;
use super::table::{each_entry, list, table_of};
use super::value::{OptionValue, SkillPhrase, Takes, Text, optional};
use crate::locale::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub preset: Option<Arc<Preset>>,
    /// Their mazes are in the shape of this, unless the job's are pictures.
    pub word: Option<Text>,
    /// Their sheets are of this, whatever the job's skill is.
    pub skill: Option<SkillPhrase>,
    /// Their sheets are in this, and their keys in the job's.
    pub language: Option<Language>,
    /// Their name is left for them to write, as when no font has it.
    pub is_blank: bool,
}

impl Pupil {
    fn write(&self) -> Value {
        table_of([
            ("name", Some(self.name.as_str().into())),
            ("preset", self.preset.as_ref().map(Arc::write)),
            ("word", self.word.as_ref().map(Text::write)),
            ("skill", self.skill.as_ref().map(SkillPhrase::write)),
            ("language", self.language.as_ref().map(Language::write)),
            ("blank", self.is_blank.then_some(true.into())),
        ])
    }

    pub fn read(value: &Value) -> Result<Self> {
        let (mut name, mut preset, mut word, mut skill) = (None, None, None, None);
        let (mut language, mut is_blank) = (None, None);
        if value.is_string() {
            name = optional(value)?;
        } else {
            each_entry(value, &["name", "preset", "word", "skill", "language", "blank"], |index, value| {
                match index {
                    0 => optional(value).map(|read| name = read),
                    1 => optional(value).map(|read| preset = read),
                    2 => optional(value).map(|read| word = read),
                    3 => optional(value).map(|read| skill = read),
                    4 => optional(value)?
                        .map(|Text(name)| Language::from_name(&name))
                        .transpose()
                        .map(|read| language = read),
                    _ => optional(value).map(|read| is_blank = read),
                }
            })?;
        }
        match name {
            Some(Text(name)) if !name.is_empty() => {
                Ok(Self { name, preset, word, skill, language, is_blank: is_blank == Some(true) })
            }
            _ => Err(Error::invalid("a pupil has no name", "Give each pupil a name.").at("name")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupils(pub Arc<[Pupil]>);

impl OptionValue for Pupils {
    const TAKES: Takes = Takes::Pupils;

    fn read(value: &Value) -> Result<Self> {
        list(value, MOST_SHEETS as usize, r#"{"name": "Ada", "preset": "easy"}"#, Pupil::read).map(Self)
    }

    fn write(&self) -> Value {
        self.0.iter().map(Pupil::write).collect()
    }
}
