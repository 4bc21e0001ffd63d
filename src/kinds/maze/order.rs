//! The options of a maze, resolved. What is still `None` here comes from each pupil's preset.

use std::sync::Arc;

use super::design::MazeDesign;
use super::rules::rules;
use super::shapes::ShapeChoice;
use super::sizing::Sizing;
use crate::context::Context;
use crate::draw::Layer;
use crate::error::Result;
use crate::frozen::Goal;
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::GridKind;
use crate::kinds::{Constraints, Design, Habits, Kind, Order, Seed, ShapeWord, Variant};
use crate::page::Setup;
use crate::solve::Method;
use crate::spec::value::{Dimensions, Share};
use crate::spec::{OptionInfo, Options, Pupil};

const DEFAULT_GRID: GridKind = GridKind::Square;
const DEFAULT_WEAVE: Share = Share(0);
const DEFAULT_FAIR: bool = true;

pub(in crate::kinds) struct MazeOrder {
    pub(super) shape: ShapeChoice,
    pub(super) grid: GridKind,
    pub(super) size: Option<Dimensions>,
    pub(super) algorithm: Option<Algorithm>,
    /// Braid and weave are in thousandths.
    pub(super) braid: Option<u16>,
    pub(super) weave: u16,
    pub(super) goal: Option<Goal>,
    pub(super) is_fair: bool,
    pub(super) is_preset_given: bool,
    pub(super) practice: Option<Practice>,
}

/// What a lesson asks of its mazes.
#[derive(Clone, Copy)]
pub(in crate::kinds) struct Practice {
    /// This method must solve them.
    pub(in crate::kinds) method: Option<Method>,
    /// These replace the preset's braid and goal.
    pub(in crate::kinds) braid: u16,
    pub(in crate::kinds) goal: Goal,
}

impl MazeOrder {
    pub(in crate::kinds) fn new(options: &Options) -> Self {
        Self {
            shape: ShapeChoice::new(options),
            grid: options.grid.unwrap_or(DEFAULT_GRID),
            size: options.size,
            algorithm: options.algorithm,
            braid: options.braid.map(|Share(braid)| braid),
            weave: options.weave.unwrap_or(DEFAULT_WEAVE).0,
            goal: options.goal,
            is_fair: options.fair.unwrap_or(DEFAULT_FAIR),
            is_preset_given: options.preset.is_some(),
            practice: None,
        }
    }

    pub(in crate::kinds) fn for_practice(self, practice: Practice) -> Self {
        Self { practice: Some(practice), ..self }
    }

    pub(super) fn method(&self) -> Option<Method> {
        self.practice.and_then(|practice| practice.method)
    }

    /// `kind` makes the mazes into the kind that is wanted.
    pub(in crate::kinds) fn design_as<K: Kind>(
        &self,
        variant: &Variant,
        constraints: &Constraints<'_>,
        kind: impl FnOnce(MazeDesign) -> K,
    ) -> Result<Design> {
        let (preset, context) = (&*variant.preset, constraints.context);
        let shape = &self.shape.shape(variant.shape_word.as_ref(), context)?;
        let rules = rules(self, preset, shape)?;
        let size = Sizing { order: self, preset, shape, rules, context }.choose()?;
        let mut design = MazeDesign::checked(size.tiling, shape, rules, self.method(), constraints)?;
        let shortfalls = design.hold_to(preset, self, size, context)?;
        let promises = design.promises();
        Ok(Design {
            shortfalls,
            promises,
            ..Design::new(kind(design), Some(preset), constraints.setup.language)
        })
    }
}

impl Order for MazeOrder {
    fn habits(&self) -> Habits {
        Habits {
            option: "preset",
            uses_seed: true,
            follows_levels: true,
            is_themed: true,
            is_translated: |_| true,
        }
    }

    fn ignores(&self, _: &OptionInfo, _: &Options) -> Option<String> {
        None
    }

    fn shape_word(&self, pupil: Option<&Pupil>, context: &Context) -> Result<Option<ShapeWord>> {
        self.shape.shape_word(pupil, context)
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        self.design_as(variant, constraints, |mazes| mazes)
    }

    fn seed(&self, drawn: u32, _: u32) -> Result<Seed> {
        Ok(Seed::open(drawn))
    }

    fn introduction(&self, _: &Setup, _: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        Ok(Vec::new())
    }
}
