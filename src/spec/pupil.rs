//! Who the sheets are for.

use std::sync::Arc;

use serde_json::Value;

use super::preset::Preset;
use super::table::{each_entry, list, table_of};
use super::value::{OptionValue, Takes, Text, optional};
use crate::error::{Error, Result};
use crate::limits::MOST_SHEETS;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) preset: Option<Arc<Preset>>,
}

impl Pupil {
    fn write(&self) -> Value {
        table_of([
            ("name", Some(self.name.as_str().into())),
            ("preset", self.preset.as_ref().map(Arc::write)),
        ])
    }

    pub(crate) fn read(value: &Value) -> Result<Self> {
        let (mut name, mut preset) = (None, None);
        if value.is_string() {
            name = optional(value)?;
        } else {
            each_entry(value, &["name", "preset"], |index, value| {
                if index == 0 {
                    optional(value).map(|read| name = read)
                } else {
                    optional(value).map(|read| preset = read)
                }
            })?;
        }
        match name {
            Some(Text(name)) if !name.is_empty() => Ok(Self { name, preset }),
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
