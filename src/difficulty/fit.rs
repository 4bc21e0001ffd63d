//! Finds the size at which another grid, shape or carver is as hard as a preset.

use super::search::Candidates;
use super::survey::Survey;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::frozen::Rules;
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::Shape;
use crate::geom::Size;

/// A fitted maze is no larger than this, in corridors, so that it can be printed on Letter or A4.
const LARGEST: Size = Size::new(96.0, 110.0);
const SHORTEST: f64 = 2.0;
/// A shape needs this many times its usual width to be recognised in hexagons.
const HEX_COARSENESS: f64 = 1.1;
const ROUNDS: usize = 5;
/// Fitting stops once the larger effort is this many thousandths of the smaller.
const NEAR_ENOUGH: u64 = 1060;

/// A maze whose size is still to be found.
pub(crate) struct Fitting<'a> {
    pub(crate) grid: GridKind,
    pub(crate) shape: &'a Shape,
    pub(crate) rules: Rules,
    /// The preset's own block gives the first guess, and the proportions of a shape that has none.
    pub(crate) usual: Tiling,
}

impl Fitting<'_> {
    /// Finds the size at which the median effort is nearest `wanted`.
    pub(crate) fn fit(&self, wanted: u64, context: &Context) -> Result<(Tiling, Survey)> {
        let tallness = self.tallness();
        let is_coarse = self.grid == GridKind::Hex && !self.shape.is_rectangle();
        let narrowest = self.shape.smallest_width() * if is_coarse { HEX_COARSENESS } else { 1.0 };
        let widest = LARGEST.width.min(LARGEST.height / tallness);
        let ratio = |survey: &Survey| {
            survey.median_effort().max(wanted) * 1000 / survey.median_effort().min(wanted).max(1)
        };

        let mut width = (self.usual.slots() as f64 / tallness).sqrt();
        let mut tried: Vec<(Tiling, Survey)> = Vec::new();
        for _ in 0..ROUNDS {
            width = width.min(widest).max(narrowest);
            let tiling = self.tiling(Size::new(width, (width * tallness).max(SHORTEST)));
            let place = tried.iter().position(|(earlier, _)| *earlier == tiling).unwrap_or(tried.len());
            if place == tried.len() {
                let board = &context.board(tiling, self.shape)?;
                tried.push((tiling, Survey::of(Candidates { board, rules: self.rules })));
            }
            let survey = &tried[place].1;
            if ratio(survey) <= NEAR_ENOUGH {
                break;
            }
            // Effort grows about as the area does.
            width *= (wanted as f64 / survey.median_effort().max(1) as f64).sqrt();
        }
        tried
            .into_iter()
            .min_by_key(|(_, survey)| ratio(survey))
            .ok_or_else(|| Error::internal("no size was tried"))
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
        Fitting { grid: GridKind::Hex, shape, rules, usual }.fit(wanted, &Context::default()).unwrap()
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
