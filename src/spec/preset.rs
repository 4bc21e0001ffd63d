//! Presets: the seven built in, and a user's own.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::document;
use super::options::each_entry;
use super::value::{Dimensions, OptionValue, Share, Takes, Text, Whole, optional, scalar};
use crate::carve::Algorithm;
use crate::error::{Error, Result, quoted};
use crate::keyword;
use crate::puzzle::Goal;
use crate::sheet::Theme;
use crate::sheet::paper::{Length, decimal};

const FILES: [&str; 7] = [
    include_str!("../../presets/starter.toml"),
    include_str!("../../presets/easy.toml"),
    include_str!("../../presets/medium.toml"),
    include_str!("../../presets/tricky.toml"),
    include_str!("../../presets/hard.toml"),
    include_str!("../../presets/expert.toml"),
    include_str!("../../presets/master.toml"),
];
const KEYS: [&str; 10] =
    ["size", "name", "label", "level", "algorithm", "braid", "goal", "effort", "min_corridor", "theme"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) label: String,
    /// 1 to 7, or 0 for none.
    pub(crate) level: u8,
    pub(crate) size: Dimensions,
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: u16,
    pub(crate) goal: Goal,
    /// In hundredths of a step.
    pub(crate) effort: Option<u64>,
    pub(crate) min_corridor: Option<Length>,
    pub(crate) theme: Theme,
}

struct Effort(u64);

impl OptionValue for Effort {
    const TAKES: Takes = Takes::Text("STEPS");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let steps = decimal(&text).filter(|steps| (1.0..=1e7).contains(steps));
        steps.map(|steps| Self((steps * 100.0) as u64)).ok_or_else(|| {
            Error::invalid(
                format!("{} is not an effort", quoted(&text)),
                "Give a number of steps, 1 or more, or leave it out.",
            )
        })
    }
}

impl Preset {
    /// In order of level.
    pub(crate) fn built_in() -> &'static [Arc<Self>; 7] {
        static PRESETS: LazyLock<[Arc<Preset>; 7]> = LazyLock::new(|| {
            FILES.map(|file| {
                document::toml(file)
                    .and_then(|table| Preset::from_table(&table))
                    .map(Arc::new)
                    .expect("the built-in presets are sound")
            })
        });
        &PRESETS
    }

    pub(crate) fn default_preset() -> &'static Arc<Self> {
        &Self::built_in()[2]
    }

    pub(crate) fn at_level(level: u8) -> Option<&'static Arc<Self>> {
        Self::built_in().get(usize::from(level).checked_sub(1)?)
    }

    /// By name or number.
    pub(crate) fn named(text: &str) -> Result<Arc<Self>> {
        if let Some(preset) = text.trim().parse().ok().and_then(Self::at_level) {
            return Ok(preset.clone());
        }
        let names = Self::built_in().each_ref().map(|preset| preset.name.as_str());
        keyword::position(text, &names).map(|index| Self::built_in()[index].clone())
    }

    pub(crate) fn from_table(table: &Value) -> Result<Self> {
        let mut values = [const { Value::Null }; KEYS.len()];
        each_entry(table, &KEYS, |index, value| {
            values[index] = value.clone();
            Ok(())
        })?;
        fn field<T: OptionValue>(values: &[Value], key: &str) -> Result<Option<T>> {
            KEYS.iter()
                .position(|known| *known == key)
                .map_or(Ok(None), |index| optional(&values[index]).map_err(|error| error.at(key)))
        }
        Ok(Self {
            size: field(&values, "size")?.ok_or_else(|| {
                Error::invalid("a preset needs a size", "Add one, such as size = \"12x16\".").at("size")
            })?,
            name: field(&values, "name")?.map_or("custom".into(), |Text(name)| name),
            label: field(&values, "label")?.map_or(String::new(), |Text(label)| label),
            level: field(&values, "level")?.map_or(0, |Whole::<1, 7>(level)| level as u8),
            algorithm: field(&values, "algorithm")?.unwrap_or(Algorithm::GrowingTree),
            braid: field(&values, "braid")?.map_or(0, |Share(braid)| braid),
            goal: field(&values, "goal")?.unwrap_or(Goal::Edge),
            effort: field(&values, "effort")?.map(|Effort(effort)| effort),
            min_corridor: field(&values, "min_corridor")?,
            theme: field(&values, "theme")?.unwrap_or(Theme::Plain),
        })
    }

    /// From `medium` up, or for a preset with no level that is as large.
    pub(crate) fn refuses_giveaways(&self) -> bool {
        let cells = |preset: &Self| u64::from(preset.size.columns) * u64::from(preset.size.rows);
        let medium = Self::default_preset();
        if self.level == 0 { cells(self) >= cells(medium) } else { self.level >= medium.level }
    }
}

impl OptionValue for Arc<Preset> {
    const TAKES: Takes = Takes::Preset;

    fn read(value: &Value) -> Result<Self> {
        if value.is_object() {
            Preset::from_table(value).map(Arc::new)
        } else {
            Preset::named(&scalar(value)?)
        }
    }
}
