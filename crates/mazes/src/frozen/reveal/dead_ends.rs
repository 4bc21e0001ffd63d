//! The rest of the maze. Its corridors wind as the route does, so that nothing shows where the picture is.

use super::field::{Field, Ground};
use crate::frozen::rng::Rng;

/// A dead end sets out from one in this many of the route's cells that have room for one.
const CELLS_TO_A_FORK: u32 = 7;

struct Growth<'a> {
    field: &'a Field,
    is_free: Vec<bool>,
    passages: Vec<[usize; 2]>,
}

impl Growth<'_> {
    fn free_around(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        self.field.around(at).into_iter().filter(|&next| self.is_free[next])
    }

    /// Takes a trail one cell on, or one back. It prefers a cell that is hemmed in, which leaves few stubs, and a turn.
    fn step(&mut self, trail: &mut Vec<usize>, rng: &mut Rng) {
        let Some(&at) = trail.last() else { return };
        let ahead = trail.iter().nth_back(1).map(|last| 2 * at - last);
        let room = |next: usize| self.free_around(next).count() as u32;
        let mut reluctance = |next: usize| room(next) * 2 + u32::from(Some(next) == ahead) + rng.below(7);
        match self.free_around(at).map(|next| (reluctance(next), next)).min() {
            Some((_, next)) => {
                self.is_free[next] = false;
                self.passages.push([at, next]);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
}

/// Gives every passage of a perfect maze that has this route.
pub(super) fn round(field: &Field, route: &[usize], rng: &mut Rng) -> Vec<[usize; 2]> {
    let mut is_free: Vec<bool> = field.ground.iter().map(|&ground| ground != Ground::Frame).collect();
    route.iter().for_each(|&at| is_free[at] = false);
    let mut growth =
        Growth { field, is_free, passages: route.windows(2).map(|step| [step[0], step[1]]).collect() };
    let mut trails: Vec<Vec<usize>> =
        route.iter().filter(|_| rng.chance(1, CELLS_TO_A_FORK)).map(|&at| vec![at]).collect();
    let mut rest = route.to_vec();
    rng.shuffle(&mut rest);
    // The trails grow side by side, so each gets its share. Any pocket that they missed is then opened from the route.
    while !trails.is_empty() || !rest.is_empty() {
        if trails.is_empty() {
            trails.extend(rest.pop().map(|at| vec![at]));
        }
        trails.iter_mut().for_each(|trail| growth.step(trail, rng));
        trails.retain(|trail| !trail.is_empty());
    }
    growth.passages
}
