//! Who the sheets are for.

use std::sync::Arc;

use serde_json::Value;

use super::preset::Preset;
use super::table::{each_entry, list, table_of};
use super::value::{OptionValue, SkillPhrase, Takes, Text, optional};
use crate::error::{Error, Result};
use crate::limits::MOST_SHEETS;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) preset: Option<Arc<Preset>>,
    /// Their mazes are in the shape of this, unless the job's are pictures.
    pub(crate) word: Option<Text>,
    /// Their sheets are of this, whatever the job's skill is.
    pub(crate) skill: Option<SkillPhrase>,
}

impl Pupil {
    fn write(&self) -> Value {
        table_of([
            ("name", Some(self.name.as_str().into())),
            ("preset", self.preset.as_ref().map(Arc::write)),
            ("word", self.word.as_ref().map(Text::write)),
            ("skill", self.skill.as_ref().map(SkillPhrase::write)),
        ])
    }

    pub(crate) fn read(value: &Value) -> Result<Self> {
        let (mut name, mut preset, mut word, mut skill) = (None, None, None, None);
        if value.is_string() {
            name = optional(value)?;
        } else {
            each_entry(value, &["name", "preset", "word", "skill"], |index, value| match index {
                0 => optional(value).map(|read| name = read),
                1 => optional(value).map(|read| preset = read),
                2 => optional(value).map(|read| word = read),
                _ => optional(value).map(|read| skill = read),
            })?;
        }
        match name {
            Some(Text(name)) if !name.is_empty() => Ok(Self { name, preset, word, skill }),
            _ => Err(Error::invalid("a pupil has no name", "Give each pupil a name.").at("name")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupils(pub(crate) Arc<[Pupil]>);

impl OptionValue for Pupils {
    const TAKES: Takes = Takes::Pupils;

    fn read(value: &Value) -> Result<Self> {
        list(value, MOST_SHEETS as usize, r#"{"name": "Ada", "preset": "easy"}"#, Pupil::read).map(Self)
    }

    fn write(&self) -> Value {
        self.0.iter().map(Pupil::write).collect()
    }
}
