//! The size of a maze: the one that was given, the preset's own, or one that is fitted to the preset's effort.

use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_base::message::LevelName;
use mazepress_mazes::difficulty::{
    Candidates, EFFORT_PER_STEP, Fitted, Fitting, Survey, Variety, best_posed,
};
use mazepress_mazes::frozen::drawing::Role;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Mending, Shape, Smooth};
use mazepress_mazes::frozen::{Rules, ShapeId};

use super::choices::MazeOrder;
use crate::context::{Context, Shortfall};
use crate::kinds::maze::messages::{MazeError, MazePhrase, MazeWarning};
use crate::spec::value::Dimensions;
use crate::spec::{OptionId, Preset};

/// Every maze should be within 20% of its preset's effort. The band and the error of an estimate use up 5% of
/// that, so the middle of a set may be this far out.
const TOLERATED_PERCENT: u64 = 15;
/// A shape is hard to recognise under this share of its smallest width.
const BARELY_RECOGNISABLE: f64 = 0.8;
/// Ears and tails may take this much of a smooth shape before that is worth a warning.
const MOST_LOST_PERCENT: u64 = 35;

pub(super) struct ChosenSize {
    pub(super) tiling: Tiling,
    /// A smooth shape now has the placement that suits this size.
    pub(super) shape: Shape,
    pub(super) source: Source,
    /// Fitting leaves a survey of the size that it came to, and of the effort that was wanted.
    pub(super) fit: Option<(Survey, u64)>,
}

/// Where a size came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// The options or a mask gave it.
    Given,
    /// The maze is in every way the preset's own.
    Preset,
    /// The maze has the preset's size, but another braid, weave or goal.
    PresetWithOtherRules,
    Fitted,
}

pub(super) struct Sizing<'a> {
    pub(super) order: &'a MazeOrder,
    pub(super) preset: &'a Preset,
    pub(super) shape: &'a Shape,
    pub(super) rules: Rules,
    pub(super) context: &'a Context,
}

impl Sizing<'_> {
    pub(super) fn choose(&self) -> Result<ChosenSize> {
        let (preset, tiling) = (self.preset, self.preset.tiling());
        let is_reshaped = self.order.grid != GridKind::Square
            || !self.shape.is_rectangle()
            || self.rules.algorithm != preset.algorithm;
        let (tiling, source) = match self.given()? {
            Some(tiling) => (tiling, Source::Given),
            None if is_reshaped => return self.fitted(),
            None if self.rules == preset.rules() => (tiling, Source::Preset),
            None => (tiling, Source::PresetWithOtherRules),
        };
        let shape = match self.shape {
            Shape::Smooth(smooth) => best_posed(smooth, tiling, 0, Variety::Any, &self.context.boards)?.shape,
            shape => shape.clone(),
        };
        Ok(ChosenSize { tiling, shape, source, fit: None })
    }

    fn given(&self) -> Result<Option<Tiling>> {
        let kind = self.order.grid;
        match (self.order.size, self.shape) {
            (Some(Dimensions { columns, rows }), _) if kind == GridKind::Circle && columns != rows => {
                Err(MazeError::CircleWithSides { rings: columns.min(rows).div_ceil(2) }.at(OptionId::Size))
            }
            (Some(Dimensions { columns, rows }), _) => Ok(Some(Tiling { kind, columns, rows })),
            (None, Shape::Mask(mask)) if mask.is_cell_for_cell() && kind == GridKind::Square => {
                Ok(Some(Tiling::covering(kind, mask.size())))
            }
            (None, _) => Ok(None),
        }
    }

    fn preset_effort(&self) -> Result<u64> {
        if let Some(effort) = self.preset.effort {
            return Ok(effort);
        }
        let board = &self.context.boards.get(self.preset.tiling(), &Shape::RECTANGLE)?;
        Ok(Survey::of(Candidates { board, rules: self.preset.rules() }).median_effort())
    }

    fn fitted(&self) -> Result<ChosenSize> {
        let wanted = self.preset_effort()?;
        // A braid that was asked for changes the effort, and not the size.
        let braid = if self.order.braid.is_some() { self.preset.braid } else { self.rules.braid };
        let rules = Rules { braid, ..self.rules };
        let fitting =
            Fitting { grid: self.order.grid, shape: self.shape, rules, usual: self.preset.tiling() };
        let Fitted { tiling, shape, survey } = fitting.fit(wanted, &self.context.boards)?;
        Ok(ChosenSize { tiling, shape, source: Source::Fitted, fit: Some((survey, wanted)) })
    }
}

pub(super) fn out_of_reach(effort: u64, wanted: u64, preset: &Preset, shape: &Shape) -> Option<Shortfall> {
    if effort.abs_diff(wanted) * 100 <= wanted * TOLERATED_PERCENT {
        return None;
    }
    let (field, cause) = match shape {
        shape if shape.is_rectangle() => ("algorithm", MazePhrase::WithThisCarver),
        Shape::Mask(mask) if mask.is_cell_for_cell() => ("mask", MazePhrase::AtTheMasksSize),
        shape => (shape.field(), MazePhrase::WhereRecognisable { shape: shape.name().into() }),
    };
    let (level, cause, severity) =
        (LevelName(preset.name.clone()), cause.into(), effort.max(wanted) * 1000 / effort.min(wanted).max(1));
    let (is_harder, effort, wanted) = (effort > wanted, effort / EFFORT_PER_STEP, wanted / EFFORT_PER_STEP);
    let warning = match is_harder {
        true if shape.is_word() => MazeWarning::HarderForItsLetters { level, effort, wanted },
        true => MazeWarning::Harder { cause, level, effort, wanted },
        false => MazeWarning::Easier { cause, level, effort, wanted },
    };
    Some(Shortfall::new(warning.at(field), severity))
}

/// Says if a mask had to be mended, or if a size is too small for a shape.
pub(super) fn shortfall_of_shape(board: &Board, source: Source) -> Option<Shortfall> {
    let (shape, Mending { specks, bridges }) = (&board.shape, board.mending);
    let smallest = shape.smallest_width();
    if let Some(cut) = &board.grid.cut {
        let percent = (cut.lost_share() * 100.0) as u64;
        let field = if source == Source::Given { "size" } else { shape.field() };
        return (percent > MOST_LOST_PERCENT).then(|| {
            Shortfall::new(MazeWarning::TooThin { percent, shape: shape.name().into() }.at(field), percent)
        });
    } else if matches!(shape, Shape::Mask(_)) {
        if specks + bridges > 0 {
            return Some(Shortfall::new(
                MazeWarning::PiecesJoined { specks, bridges }.at(OptionId::Mask),
                (specks + bridges) as u64,
            ));
        }
    } else if source == Source::Given
        && !shape.is_rectangle()
        && board.grid.bounds.width() < smallest * BARELY_RECOGNISABLE
    {
        let tallness = shape.proportions().map_or(1.0, |natural| natural.height / natural.width);
        let Tiling { columns, rows, .. } =
            Tiling::covering(board.grid.tiling.kind, Size::new(smallest, smallest * tallness));
        let severity = (smallest * 1000.0 / board.grid.bounds.width()) as u64;
        return Some(Shortfall::new(
            MazeWarning::TooCoarse { shape: shape.name().into(), size: format!("{columns}x{rows}") }
                .at(OptionId::Size),
            severity,
        ));
    }
    None
}

/// Whole cells keep only a picture's floor, so this says if a user's own had more than that.
pub(super) fn shortfall_in_whole_cells(shape: &Shape) -> Option<Shortfall> {
    let Shape::Smooth(Smooth { id: ShapeId::Mask(_), drawing, .. }) = shape else { return None };
    let has_trim = drawing.patches.iter().any(|patch| patch.role == Role::Trim);
    has_trim.then(|| Shortfall::new(MazeWarning::ThinPartsLeftOut.at(OptionId::Mask), 0))
}
