//! Presets as `mazepress presets` and `/v1/presets` list them.

use serde::Serialize;

use super::Preset;
use super::value::Share;
use crate::difficulty::EFFORT_PER_STEP;
use crate::geom::MM;
use crate::keyword::Keyword;
use crate::spec::paper::Length;

/// A preset with the keys of a preset file.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Preset))]
pub(crate) struct PresetKeys {
    pub(crate) name: String,
    pub(crate) label: String,
    pub(crate) level: u8,
    pub(crate) size: String,
    pub(crate) algorithm: &'static str,
    pub(crate) braid: f64,
    pub(crate) goal: &'static str,
    pub(crate) effort: Option<f64>,
    pub(crate) min_corridor: Option<String>,
    pub(crate) theme: &'static str,
    pub(crate) route: Option<u32>,
    pub(crate) forks: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct PresetList {
    presets: Vec<PresetKeys>,
}

impl PresetList {
    pub(crate) fn built_in() -> Self {
        Self { presets: Preset::built_in().iter().map(|preset| preset.keys()).collect() }
    }
}

impl Preset {
    pub(crate) fn keys(&self) -> PresetKeys {
        PresetKeys {
            name: self.name.clone(),
            label: self.label.clone(),
            level: self.level,
            size: format!("{}x{}", self.size.columns, self.size.rows),
            algorithm: self.algorithm.name(),
            braid: Share(self.braid).fraction(),
            goal: self.goal.name(),
            effort: self.effort.map(|effort| effort as f64 / EFFORT_PER_STEP as f64),
            min_corridor: self
                .min_corridor
                .map(|Length(points)| format!("{}mm", (points / MM * 10.0).round() / 10.0)),
            theme: self.theme.name(),
            route: self.route,
            forks: self.forks,
        }
    }
}
