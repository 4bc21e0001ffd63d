//! Presets: the seven built in, and a user's own.

use std::sync::{Arc, LazyLock};

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use mazepress_mazes::boards::Boards;
use mazepress_mazes::difficulty::{Candidates, EFFORT_PER_STEP, PresetTargets, Survey, Targets};
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::Shape;
use mazepress_mazes::frozen::{Goal, Rules};
use serde_json::Value;

use super::choices::Level;
use super::document;
use super::table::{each_entry, table_of};
use super::value::{Dimensions, OptionValue, Share, Takes, Text, Whole, optional, scalar};
use crate::figure::Theme;
use crate::messages::ValueError;
use crate::spec::paper::{Length, decimal};

const KEYS: [&str; 12] = [
    "size",
    "name",
    "label",
    "level",
    "algorithm",
    "braid",
    "goal",
    "effort",
    "min_corridor",
    "theme",
    "route",
    "forks",
];

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct Preset {
    pub name: String,
    pub label: String,
    /// The level is from 1 to 7, or 0 for none.
    pub level: u8,
    pub size: Dimensions,
    pub algorithm: Algorithm,
    pub braid: u16,
    pub goal: Goal,
    /// Effort is in hundredths of a step.
    pub effort: Option<u64>,
    /// These are the steps of the route, and the forks on it.
    pub route: Option<u32>,
    pub forks: Option<u32>,
    pub(crate) min_corridor: Option<Length>,
    pub(crate) theme: Theme,
    /// It is one step of a rising run, and has the name of the nearest level.
    pub(crate) is_step: bool,
}

struct Effort(u64);

impl Effort {
    fn from_steps(steps: f64) -> Self {
        Self((steps * EFFORT_PER_STEP as f64) as u64)
    }
}

impl OptionValue for Effort {
    const TAKES: Takes = Takes::Text("STEPS");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let steps = decimal(&text).filter(|steps| (1.0..=1e7).contains(steps));
        steps
            .map(Self::from_steps)
            .ok_or_else(|| Error::from(ValueError::NotAnEffort { text: Quoted::new(&text) }))
    }

    fn write(&self) -> Value {
        // Reading rounds down, which the nearest fraction may not survive.
        let steps = |hundredths: f64| hundredths / EFFORT_PER_STEP as f64;
        let exact = steps(self.0 as f64);
        if Self::from_steps(exact).0 == self.0 { exact } else { steps(self.0 as f64 + 0.5) }.into()
    }
}

impl Preset {
    /// Gives them in order of level.
    pub fn built_in() -> &'static [Arc<Self>; 7] {
        static PRESETS: LazyLock<[Arc<Preset>; 7]> = LazyLock::new(|| {
            mazepress_presets::FILES.map(|file| {
                document::toml(file)
                    .and_then(|table| Preset::from_table(&table))
                    .map(Arc::new)
                    .expect("the built-in presets are sound")
            })
        });
        &PRESETS
    }

    pub fn default_preset() -> &'static Arc<Self> {
        Self::of(Level::Medium)
    }

    pub fn of(level: Level) -> &'static Arc<Self> {
        &Self::built_in()[level.index()]
    }

    pub(crate) fn at_level(level: u8) -> Option<&'static Arc<Self>> {
        Self::built_in().get(usize::from(level).checked_sub(1)?)
    }

    /// Finds a built-in preset by its name or its number.
    pub fn named(text: &str) -> Result<Arc<Self>> {
        mazepress_presets::level_named(text).map(|level| Self::of(level).clone())
    }

    pub fn from_table(table: &Value) -> Result<Self> {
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
            size: field(&values, "size")?.ok_or_else(|| ValueError::PresetWithoutSize.at("size"))?,
            name: field(&values, "name")?.map_or("custom".into(), |Text(name)| name),
            label: field(&values, "label")?.map_or(String::new(), |Text(label)| label),
            level: field(&values, "level")?.map_or(0, |Whole::<1, 7>(level)| level as u8),
            algorithm: field(&values, "algorithm")?.unwrap_or(Algorithm::GrowingTree),
            braid: field(&values, "braid")?.map_or(0, |Share(braid)| braid),
            goal: field(&values, "goal")?.unwrap_or(Goal::Edge),
            effort: field(&values, "effort")?.map(|Effort(effort)| effort),
            route: field(&values, "route")?.map(|Whole::<1, 1_000_000>(steps)| steps),
            forks: field(&values, "forks")?.map(|Whole::<2, 1_000_000>(forks)| forks),
            min_corridor: field(&values, "min_corridor")?,
            theme: field(&values, "theme")?.unwrap_or(Theme::Plain),
            is_step: false,
        })
    }

    /// Gives its level from 1 to 7. One that has none is taken for the default.
    pub(crate) fn built_in_level(&self) -> u8 {
        if self.level == 0 { Self::default_preset().level } else { self.level }
    }

    pub fn tiling(&self) -> Tiling {
        Tiling { kind: GridKind::Square, columns: self.size.columns, rows: self.size.rows }
    }

    pub fn rules(&self) -> Rules {
        Rules { algorithm: self.algorithm, braid: self.braid, weave: 0, goal: self.goal }
    }

    pub fn asked(&self) -> PresetTargets {
        PresetTargets {
            effort: self.effort,
            route: self.route.map(u64::from),
            forks: self.forks.map(u64::from),
        }
    }

    /// Gives the measures that it asks for, and the medians of its mazes for any others.
    pub(crate) fn targets(&self, boards: &Boards) -> Result<Targets> {
        if let PresetTargets { effort: Some(effort), route: Some(route), forks: Some(forks) } = self.asked() {
            return Ok(Targets::of_a_preset(effort, route, forks));
        }
        let board = &boards.get(self.tiling(), &Shape::RECTANGLE)?;
        Ok(Survey::of(Candidates { board, rules: self.rules() }).as_asked(self.asked()))
    }

    /// Picks from a figure for each level. A step lies between two, and a preset with no level has the default's.
    pub(crate) fn among(&self, figures: [f64; 7]) -> f64 {
        let route = |preset: &Self| f64::from(preset.route.unwrap_or(0));
        let levels = Self::built_in().windows(2).zip(figures.windows(2)).filter(|_| self.is_step);
        let mut shares = levels.map(|(pair, figures)| {
            ((route(self) - route(&pair[0])) / (route(&pair[1]) - route(&pair[0])), figures)
        });
        shares
            .find(|(share, _)| *share <= 1.0)
            .map_or(figures[usize::from(self.built_in_level()) - 1], |(share, figures)| {
                figures[0] + (figures[1] - figures[0]) * share.max(0.0)
            })
    }

    /// Gives `None` unless both are built in, since a user's own may be of another sort.
    pub(crate) fn steps_above(&self, other: &Self) -> Option<i8> {
        (self.is_built_in() && other.is_built_in()).then(|| self.level as i8 - other.level as i8)
    }

    /// Gives the level that is so many steps higher, as far as there are any up to `highest`. A user's own stays as it is.
    pub(crate) fn shifted(self: &Arc<Self>, steps: i8, highest: Level) -> Arc<Self> {
        let level = self.level.saturating_add_signed(steps).clamp(1, Self::of(highest).level.max(self.level));
        Self::at_level(level).filter(|_| self.is_built_in()).unwrap_or(self).clone()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        Self::built_in().iter().any(|built_in| **built_in == *self)
    }

    fn to_table(&self) -> Value {
        table_of([
            ("name", Some(Text(self.name.clone()).write())),
            ("label", (!self.label.is_empty()).then(|| self.label.as_str().into())),
            ("level", (self.level > 0).then(|| self.level.into())),
            ("size", Some(self.size.write())),
            ("algorithm", Some(self.algorithm.write())),
            ("braid", Some(Share(self.braid).write())),
            ("goal", Some(self.goal.write())),
            ("effort", self.effort.map(|effort| Effort(effort).write())),
            ("route", self.route.map(Value::from)),
            ("forks", self.forks.map(Value::from)),
            ("min_corridor", self.min_corridor.as_ref().map(Length::write)),
            ("theme", Some(self.theme.write())),
        ])
    }

    /// It does from `medium` up, and so does a preset with no level that is as large.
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

    fn write(&self) -> Value {
        if self.is_built_in() { self.name.as_str().into() } else { self.to_table() }
    }
}
