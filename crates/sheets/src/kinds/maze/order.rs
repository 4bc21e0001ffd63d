//! The options of a maze, resolved. What is still `None` here comes from each pupil's preset.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::lettering::smooth;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::solve::Method;

use super::design::MazeDesign;
use super::rules::rules;
use super::shapes::ShapeChoice;
use super::sizing::Sizing;
use super::{known, secret};
use crate::context::{Context, Shortfall};
use crate::kinds::maze::messages::{MazeError, MazeWarning};
use crate::kinds::{Constraints, Design, Kind, Order, ShapeWord, Shaping, Treatment, Turn, Variant};
use crate::spec::value::{Dimensions, OrMixed, Share};
use crate::spec::{Edge, OptionId, Options};

#[derive(Clone)]
pub(in crate::kinds) struct MazeOrder {
    pub(super) shape: ShapeChoice,
    pub(super) grid: GridKind,
    /// Each round has the next grid, in place of `grid`.
    mixes_grids: bool,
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
            grid: if let OrMixed::One(grid) = options.grid() { grid } else { GridKind::Square },
            mixes_grids: options.grid == Some(OrMixed::Mixed),
            size: options.size,
            algorithm: options.algorithm,
            braid: options.braid.map(|Share(braid)| braid),
            weave: options.weave().0,
            goal: options.goal,
            is_fair: options.fair(),
            is_preset_given: options.preset.is_some(),
            practice: None,
        }
    }

    /// A lesson counts cells and writes in them, so its shapes are of whole ones.
    pub(in crate::kinds) fn for_practice(mut self, practice: Practice) -> Self {
        self.shape.edge = self.shape.edge.or(Some(Edge::Stepped));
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
        let order = &Self { grid: variant.shaping.grid.unwrap_or(self.grid), ..self.clone() };
        let shape = &self.shape.shape(&variant.shaping, context)?;
        let rules = rules(order, preset, shape)?;
        let is_name = matches!(variant.shaping.word, Some(ShapeWord::Name(_)));
        let size = match (Sizing { order, preset, shape, rules, context }).choose() {
            // Whole cells need no room for a pencil or a door, so they serve where a smooth shape cannot be cut.
            Err(_) if shape.pose().is_some() && self.shape.edge.is_none() => {
                let mut stepped = self.clone();
                stepped.shape.edge = Some(Edge::Stepped);
                return stepped.design_as(variant, constraints, kind);
            }
            // One pupil's name never fails the class.
            Err(_) if is_name && shape.is_word() => {
                let shaping = Shaping { word: Some(ShapeWord::NameDropped), ..variant.shaping.clone() };
                return self.design_as(&Variant { shaping, ..variant.clone() }, constraints, kind);
            }
            size => size?,
        };
        let mut design = MazeDesign::checked(size.tiling, &size.shape, rules, self.method(), constraints)?;
        design.word = variant
            .shaping
            .word
            .as_ref()
            .filter(|_| shape.is_word())
            .and_then(|word| word.text())
            .map(Arc::from);
        let mut shortfalls = design.hold_to(preset, order, size, context)?;
        if variant.shaping.word.is_some() && !shape.is_word() {
            shortfalls.insert(0, Shortfall::new(MazeWarning::NameNotShaped.at(OptionId::Word), 0));
        }
        match &variant.shaping.secret {
            Some(ShapeWord::Name(name))
                if secret::check(name, &constraints.setup.fonts)
                    .and_then(|()| design.check_room_for(name, context))
                    .is_err() =>
            {
                shortfalls.push(Shortfall::new(MazeWarning::NameNotASecret.at(secret::OPTION), 0));
            }
            secret => {
                secret.iter().flat_map(ShapeWord::text).try_for_each(|text| design.hide(text, constraints))?
            }
        }
        let promises = design.promises();
        Ok(Design {
            shortfalls,
            promises,
            ..Design::new(kind(design), Some(preset), constraints.setup.language)
        })
    }
}

impl Order for MazeOrder {
    fn treatment(&self) -> Treatment {
        Treatment::of(OptionId::Preset)
    }

    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        self.shape.ignores(option, options)
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        let shaping = self.shape.shaping(turn, self.grid != GridKind::Circle, context)?;
        if self.mixes_grids && self.weave > 0 {
            return Err(MazeError::MixedGridsWoven.at(OptionId::Weave));
        }
        // A circle takes no other shape, and its size is a number of rings.
        let is_plain = shaping.word.is_none()
            && self.shape.mask.is_none()
            && shaping.outline.is_none_or(|outline| outline == Outline::Rectangle);
        let grids = GridKind::ALL.len() - usize::from(!is_plain || self.size.is_some());
        let grid = self.mixes_grids.then(|| GridKind::ALL[turn.round as usize % grids]);
        Ok(Shaping { grid, secret: secret::dealt(&self.shape.secrets, turn, context)?, ..shaping })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        known::design(self, variant, constraints)
    }

    fn breadth(&self, Variant { shaping, .. }: &Variant) -> Option<f64> {
        // The letters of a secret need room of their own, in every maze.
        let word = shaping.word.as_ref().filter(|_| shaping.secret.is_none())?;
        smooth::breadth(word.text()?).ok()
    }
}
