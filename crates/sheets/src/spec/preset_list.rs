//! Presets as `mazepress presets` and `/v1/presets` list them.

use mazepress_base::geom::MM;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::difficulty::EFFORT_PER_STEP;
use serde::Serialize;

use super::Preset;
use super::value::Share;
use crate::spec::paper::Length;

/// A preset with the keys of a preset file.
#[derive(Serialize, utoipa::ToSchema)]
#[schema(as = Preset)]
pub struct PresetKeys {
    /// The name that it goes by.
    pub name: String,
    /// Who it is for, such as `Ages 7–8`.
    pub label: String,
    /// From 1 to 7. It picks the symbol at the foot of a sheet.
    pub level: u8,
    /// Columns by rows.
    pub size: String,
    /// How the passages are carved.
    pub algorithm: &'static str,
    /// The share of dead ends that are opened into loops.
    pub braid: f64,
    /// Where the finish is.
    pub goal: &'static str,
    /// The steps that a pencil should take, wrong turns included.
    pub effort: Option<f64>,
    /// A narrower corridor on paper than this length gets a warning.
    pub(crate) min_corridor: Option<String>,
    /// The pictures for the start and the finish.
    pub(crate) theme: &'static str,
    /// The steps from the start to the finish.
    pub route: Option<u32>,
    /// The choices on the way.
    pub forks: Option<u32>,
}

/// The built-in levels.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PresetList {
    /// Each level, from the easiest.
    presets: Vec<PresetKeys>,
}

impl PresetList {
    pub fn built_in() -> Self {
        Self { presets: Preset::built_in().iter().map(|preset| preset.keys()).collect() }
    }
}

impl Preset {
    pub fn keys(&self) -> PresetKeys {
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
