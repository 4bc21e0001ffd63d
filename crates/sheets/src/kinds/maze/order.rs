//! The options of a maze, resolved. What is still `None` here comes from each pupil's preset.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::lettering::smooth;
use mazepress_mazes::frozen::shape::Outline;

use super::choices::MazeOrder;
use super::design::MazeDesign;
use super::rules::rules;
use super::shapes::dealt_secret;
use super::sizing::{Sizing, shortfall_in_whole_cells};
use super::{known, secret};
use crate::context::{Context, Shortfall};
use crate::kinds::maze::messages::{MazeError, MazeWarning};
use crate::kinds::{Constraints, Design, Kind, Order, ShapeWord, Shaping, Treatment, Turn, Variant};
use crate::spec::{OptionId, Options};

impl MazeOrder {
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
            Err(_) if shape.placement().is_some() && self.shape.edge.is_none() => {
                let other = Self { shape: self.shape.second_best(shape), ..self.clone() };
                let mut design = other.design_as(variant, constraints, kind)?;
                design.shortfalls.extend(other.shape.edge.and_then(|_| shortfall_in_whole_cells(shape)));
                return Ok(design);
            }
            // One pupil's name never fails the class.
            Err(_) if is_name && shape.is_word() => {
                let shaping = Shaping { word: Some(ShapeWord::NameDropped), ..variant.shaping.clone() };
                return self.design_as(&Variant { shaping, ..variant.clone() }, constraints, kind);
            }
            size => size?,
        };
        let mut design = MazeDesign::checked(size.tiling, &size.shape, rules, self.method(), constraints)?
            .at_level(preset.level);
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
                shortfalls.push(secret::name_left_out());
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
        Ok(Shaping { grid, secret: dealt_secret(&self.shape.secrets, turn)?, ..shaping })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        known::design(self, variant, constraints, || self.design_as(variant, constraints, |mazes| mazes))
    }

    fn breadth(&self, Variant { shaping, .. }: &Variant) -> Option<f64> {
        // The letters of a secret need room of their own, in every maze.
        let word = shaping.word.as_ref().filter(|_| shaping.secret.is_none())?;
        smooth::breadth(word.text()?).ok()
    }
}
