//! Chooses the links of a line, so that they are short and the route between them runs far through each
//! letter.

use std::collections::VecDeque;

use mazepress_base::geom::Point;
use mazepress_base::meter;

use super::links::Way;
use super::pen::length;
use super::spacing::Placed;
use crate::frozen::drawing::bitmap::Bitmap;

/// Distances through a letter are counted on a grid of this many squares to a stem.
const SQUARES_PER_STEM: f64 = 5.0;
/// This weighs the root of the stems that are walked in a letter against the stems of a link. The root makes
/// it worse to skip one letter than to shorten the walk through several.
const WORTH_OF_WALKING: f64 = 1.4;

/// `choices` has the ways before each letter and those after the last. The result has one of each.
pub(super) fn choose(letters: &[Placed<'_>], choices: &[Vec<Way>], stem: f64) -> Vec<Way> {
    let mut costs: Vec<f64> = choices[0].iter().map(|way| way.cost).collect();
    let mut best_before: Vec<Vec<usize>> = Vec::new();
    for (&letter, sides) in letters.iter().zip(choices.windows(2)) {
        let walks = Ground::new(letter, stem).walks(&sides[0], &sides[1]);
        let arrive = |(way, walks): (&Way, &Vec<f64>)| {
            cheapest(
                costs.iter().zip(walks).map(|(cost, walk)| cost + way.cost - WORTH_OF_WALKING * walk.sqrt()),
            )
        };
        let (before, totals) = sides[1].iter().zip(&walks).map(arrive).unzip();
        best_before.push(before);
        costs = totals;
    }
    let mut chosen = vec![cheapest(costs.into_iter()).0];
    for before in best_before.iter().rev() {
        chosen.push(before[chosen[chosen.len() - 1]]);
    }
    choices.iter().zip(chosen.into_iter().rev()).map(|(ways, index)| ways[index]).collect()
}

fn cheapest(costs: impl Iterator<Item = f64>) -> (usize, f64) {
    costs.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// A letter's body on a coarse grid.
struct Ground<'a> {
    placed: Placed<'a>,
    squares: Bitmap,
    step: usize,
    stem: f64,
}

impl<'a> Ground<'a> {
    fn new(placed: Placed<'a>, stem: f64) -> Self {
        let (body, step) = (&placed.letter.body, ((stem / SQUARES_PER_STEM) as usize).max(1));
        let is_set = |x: usize, y: usize| body.at(x * step + step / 2, y * step + step / 2);
        let squares = Bitmap::from_fn(body.width.div_ceil(step), body.height.div_ceil(step), is_set);
        Self { placed, squares, step, stem }
    }

    /// Gives the stems that are walked to each exit from each entry.
    fn walks(&self, entries: &[Way], exits: &[Way]) -> Vec<Vec<f64>> {
        let entries: Vec<Point> = entries.iter().map(|way| way.ends[1]).collect();
        let exits: Vec<Point> = exits.iter().map(|way| way.ends[0]).collect();
        let from_exit = |&exit: &Point| {
            let steps = self.steps_from(exit);
            let walk = |&entry: &Point| {
                // A stroke that the grid does not reach is linked on, and is at least this far.
                let direct = length(exit - entry);
                steps[self.index(entry)].map_or(direct, |steps| f64::from(steps) * self.step as f64)
                    / self.stem
            };
            entries.iter().map(walk).collect()
        };
        exits.iter().map(from_exit).collect()
    }

    fn index(&self, at: Point) -> usize {
        let at = at - self.placed.offset();
        at.y as usize / self.step * self.squares.width + at.x as usize / self.step
    }

    fn steps_from(&self, start: Point) -> Vec<Option<u32>> {
        meter::check_in();
        let (width, mut steps) = (self.squares.width, vec![None; self.squares.pixels.len()]);
        let mut waiting = VecDeque::from([(self.index(start), 0)]);
        steps[self.index(start)] = Some(0);
        while let Some((at, count)) = waiting.pop_front() {
            let (x, y) = (at % width, at / width);
            for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
                if self.squares.at(x, y) && steps[y * width + x].is_none() {
                    steps[y * width + x] = Some(count + 1);
                    waiting.push_back((y * width + x, count + 1));
                }
            }
        }
        steps
    }
}
