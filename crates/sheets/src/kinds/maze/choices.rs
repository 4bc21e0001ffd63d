//! A maze's own options, resolved.

use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::solve::Method;

use super::shapes::ShapeChoice;
use crate::spec::value::{Dimensions, OrMixed, Share};
use crate::spec::{Edge, Options};

#[derive(Clone)]
pub(in crate::kinds) struct MazeOrder {
    pub(super) shape: ShapeChoice,
    pub(super) grid: GridKind,
    /// Each round has the next grid, in place of `grid`.
    pub(super) mixes_grids: bool,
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
}
