//! Finds the size at which another grid, shape or carver is as hard as a preset.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Size;

use super::posing::{Variety, best_posed, has_every_letter};
use super::search::Candidates;
use super::survey::Survey;
use crate::boards::Boards;
use crate::frozen::Rules;
use crate::frozen::drawing::rings::signed_area;
use crate::frozen::grid::{GridKind, Placement, Tiling};
use crate::frozen::shape::{Board, Shape, Smooth};

/// A fitted maze is no larger than this, in corridors, so that it can be printed on Letter or A4.
const LARGEST: Size = Size::new(96.0, 110.0);
/// A smooth word goes on sideways paper.
const LARGEST_WORD: Size = Size::new(160.0, 66.0);
const SHORTEST: f64 = 2.0;
/// A shape needs this many times its usual width to be recognised in hexagons.
const HEX_COARSENESS: f64 = 1.1;
const ROUNDS: usize = 5;
/// Fitting stops once the larger effort is this many thousandths of the smaller.
const NEAR_ENOUGH: u64 = 1060;
/// Each size of a smooth shape costs several cuts, and the search makes up this much.
const NEAR_ENOUGH_WHEN_SMOOTH: u64 = 1120;
/// Merging the scraps round a smooth edge costs about this much width.
const LOST_AT_EDGE: f64 = 0.4;
/// A letter's stroke is at least this many corridors wide, so that one can follow it round its curves.
const STEM: f64 = 1.15;
/// While more than this share of a shape is too thin to be maze, it grows by this factor, at most this many times.
const MOST_LOST: f64 = 0.35;
const GROWTH: f64 = 1.1;
const MOST_GROWTHS: usize = 16;

/// A maze whose size is still to be found.
pub struct Fitting<'a> {
    pub grid: GridKind,
    pub shape: &'a Shape,
    pub rules: Rules,
    /// The preset's own block gives the first guess, and the proportions of a shape that has none.
    pub usual: Tiling,
}

/// A size, with a survey of its mazes.
pub struct Fitted {
    pub tiling: Tiling,
    /// A smooth shape has the placement that suits the size.
    pub shape: Shape,
    pub survey: Survey,
}

impl Fitting<'_> {
    /// Finds the size at which the median effort is nearest `wanted`, and which makes enough mazes for a class.
    pub fn fit(&self, wanted: u64, boards: &Boards) -> Result<Fitted> {
        // Insisting on variety rules out sizes on the way that lead to good ones, so it is done only where it is needed.
        let best = self.fit_with(Variety::Any, wanted, boards)?;
        if self.shape.placement().is_none()
            || Variety::ForAClass.is_met_by(&*boards.get(best.tiling, &best.shape)?)
        {
            return Ok(best);
        }
        self.fit_with(Variety::ForAClass, wanted, boards)
    }

    fn fit_with(&self, variety: Variety, wanted: u64, boards: &Boards) -> Result<Fitted> {
        let largest =
            if self.shape.is_word() && self.shape.placement().is_some() { LARGEST_WORD } else { LARGEST };
        let widest = largest.width.min(largest.height / self.tallness());
        let ratio = |Fitted { survey, .. }: &Fitted| {
            survey.median_effort().max(wanted) * 1000 / survey.median_effort().min(wanted).max(1)
        };
        let near_enough =
            if self.shape.placement().is_some() { NEAR_ENOUGH_WHEN_SMOOTH } else { NEAR_ENOUGH };

        let (mut width, mut narrowest) = (self.first_guess(), self.narrowest());
        let mut tried: Vec<Fitted> = Vec::new();
        for _ in 0..ROUNDS {
            width = width.min(widest).max(narrowest);
            let (board, whole_at) = self.board(width, variety, boards)?;
            if whole_at > width {
                (width, narrowest) = (whole_at, whole_at);
            }
            let is_same = |earlier: &Fitted| earlier.tiling == board.tiling && earlier.shape == board.shape;
            let place = tried.iter().position(is_same).unwrap_or(tried.len());
            if place == tried.len() {
                let survey = Survey::of(Candidates { board: &board, rules: self.rules });
                tried.push(Fitted { tiling: board.tiling, shape: board.shape.clone(), survey });
            }
            let effort = tried[place].survey.median_effort().max(1);
            if ratio(&tried[place]) <= near_enough
                || (effort > wanted && width <= narrowest)
                || (effort < wanted && width >= widest)
            {
                break;
            }
            // Effort grows about as the area does.
            width *= (wanted as f64 / effort as f64).sqrt();
        }
        tried.into_iter().min_by_key(ratio).ok_or_else(|| Error::internal("no size was tried"))
    }

    /// Gives the width at which the shape has about as many cells as the preset.
    fn first_guess(&self) -> f64 {
        let Shape::Smooth(Smooth { drawing, .. }) = self.shape else {
            return (self.usual.slots() as f64 / self.tallness()).sqrt();
        };
        let covered = drawing.floor.iter().map(|ring| signed_area(ring)).sum::<f64>() / drawing.size.area();
        let slot_area = Tiling { kind: self.grid, ..self.usual }.slot_area();
        (self.usual.slots() as f64 * slot_area / covered / self.tallness()).sqrt() + LOST_AT_EDGE
    }

    fn narrowest(&self) -> f64 {
        let Shape::Smooth(Smooth { drawing, .. }) = self.shape else {
            let is_coarse = self.grid == GridKind::Hex && !self.shape.is_rectangle();
            return self.shape.smallest_width() * if is_coarse { HEX_COARSENESS } else { 1.0 };
        };
        drawing.letters.as_ref().map_or(SHORTEST, |letters| STEM * drawing.size.width / letters.stem)
    }

    /// Gives the board of a width, and that width. A smooth shape grows until it has two ends, most of it is maze,
    /// and it makes enough different mazes.
    fn board(&self, mut width: f64, variety: Variety, boards: &Boards) -> Result<(Arc<Board>, f64)> {
        let size = |width: f64| Size::new(width, (width * self.tallness()).max(SHORTEST));
        let Shape::Smooth(smooth) = self.shape else {
            return Ok((boards.get(self.tiling(size(width)), self.shape)?, width));
        };
        let is_whole = |board: &Board| {
            has_every_letter(board)
                && variety.is_met_by(board)
                && board.grid.cut.as_ref().is_none_or(|cut| cut.lost_share() <= MOST_LOST)
        };
        for growths_left in (0..MOST_GROWTHS).rev() {
            let (tiling, shrink) = self.holding(size(width));
            match best_posed(smooth, tiling, shrink, variety, boards) {
                Ok(board) if growths_left == 0 || is_whole(&board) => return Ok((boards.keep(board), width)),
                Err(error) if growths_left == 0 || error.code() == "over_limit" => return Err(error),
                _ => width *= GROWTH,
            }
        }
        Err(Error::internal("no size was tried"))
    }

    /// Gives the smallest tiling that holds a smooth shape of this size, and the steps by which it must then shrink.
    fn holding(&self, size: Size) -> (Tiling, u8) {
        let mut tiling = Tiling::covering(self.grid, size);
        tiling.columns += u32::from(tiling.extent().width < size.width);
        tiling.rows += u32::from(tiling.extent().height < size.height);
        let spare = Placement::default().size(tiling, self.shape.proportions()).max_side() - size.max_side();
        (tiling, ((spare * f64::from(Placement::STEPS)) as u8).min(Placement::STEPS - 1))
    }

    fn tallness(&self) -> f64 {
        let usual = if self.grid == GridKind::Circle { Size::new(1.0, 1.0) } else { self.usual.extent() };
        let proportions = self.shape.proportions().unwrap_or(usual);
        proportions.height / proportions.width
    }

    fn tiling(&self, size: Size) -> Tiling {
        let mut tiling = Tiling::covering(self.grid, size);
        // An odd number of columns gives an outline a middle, and on these grids its symmetry.
        tiling.columns |= u32::from(matches!(self.shape, Shape::Outline(_)) && !self.shape.is_rectangle());
        tiling
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frozen::Goal;
    use crate::frozen::carve::Algorithm;
    use crate::frozen::shape::Outline;

    fn fitted(shape: &Shape, wanted: u64) -> (Tiling, Survey) {
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        let usual = Tiling { kind: GridKind::Square, columns: 10, rows: 13 };
        let fitted =
            Fitting { grid: GridKind::Hex, shape, rules, usual }.fit(wanted, &Boards::new(u64::MAX)).unwrap();
        (fitted.tiling, fitted.survey)
    }

    #[test]
    fn the_size_follows_the_effort_that_is_wanted() {
        for wanted in [4_000, 16_000] {
            assert!(fitted(&Shape::RECTANGLE, wanted).1.median_effort().abs_diff(wanted) < wanted / 5);
        }
    }

    #[test]
    fn an_outline_is_never_made_too_small_to_recognise() {
        let cat = Shape::Outline(Outline::Cat);
        let (tiling, survey) = fitted(&cat, 100);
        assert!(
            tiling.extent().width >= cat.smallest_width()
                && tiling.columns % 2 == 1
                && survey.median_effort() > 100
        );
    }
}
