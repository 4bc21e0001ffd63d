//! A route that swells, a bend at a time, until it fills the picture.

use mazepress_base::meter;

use super::field::{Field, Ground};
use crate::frozen::rng::Rng;

const OFF: usize = usize::MAX;
/// The route is shaken this many times for each cell of the picture, and then settles for the next many.
const SHAKES: usize = 400;
const SETTLES: usize = 20;
/// While it is shaken, a change for the worse is made one time in so many, from the first figure to the second.
const RELUCTANCE: [usize; 2] = [6, 24];
/// The route leaves this many cells of the picture in a hundred, where it has room to hide them.
const LEFT_OUT: usize = 4;

pub(super) struct Route<'a> {
    field: &'a Field,
    start: usize,
    /// Each cell on it has the one before and the one after. An end has itself.
    before: Vec<usize>,
    after: Vec<usize>,
}

impl<'a> Route<'a> {
    pub(super) fn new(field: &'a Field, lane: &[usize]) -> Self {
        let (mut before, mut after) = (vec![OFF; field.ground.len()], vec![OFF; field.ground.len()]);
        for (step, &at) in lane.iter().enumerate() {
            (before[at], after[at]) = (lane[step.saturating_sub(1)], lane[(step + 1).min(lane.len() - 1)]);
        }
        Self { field, start: lane[0], before, after }
    }

    pub(super) fn cells(&self) -> Vec<usize> {
        std::iter::successors(Some(self.start), |&at| Some(self.after[at]).filter(|&next| next != at))
            .collect()
    }

    pub(super) fn has(&self, at: usize) -> bool {
        self.after[at] != OFF
    }

    pub(super) fn is_left_out(&self, at: usize) -> bool {
        self.field.is_picture(at) && !self.has(at)
    }

    fn link(&mut self, cells: &[usize]) {
        cells.windows(2).for_each(|step| (self.after[step[0]], self.before[step[1]]) = (step[1], step[0]));
    }

    /// A gap inside the picture is a dead end, but one in its outline is a flaw.
    fn worth(&self, at: usize) -> i32 {
        match self.field.ground[at] {
            Ground::Rim => 2,
            Ground::Inside => 1,
            _ => -1,
        }
    }

    fn is_free(&self, at: usize) -> bool {
        matches!(self.field.ground[at], Ground::Rim | Ground::Inside | Ground::Nook) && !self.has(at)
    }

    /// Pushes the step from a cell aside, into two more.
    fn bulge(&mut self, at: usize, side: usize) -> bool {
        let next = self.after[at];
        let [first, second] = [at, next].map(|cell| self.field.around(cell)[side]);
        let gains = next != at
            && self.is_free(first)
            && self.is_free(second)
            && self.worth(first) + self.worth(second) > 0;
        if gains {
            self.link(&[at, first, second, next]);
        }
        gains
    }

    /// Gives the two cells of a hairpin that begins at this one.
    fn hairpin(&self, at: usize) -> Option<[usize; 2]> {
        let (last, next) = (self.before[at], self.after[at]);
        (last != at && self.after[next] != next && self.field.around(last).contains(&self.after[next]))
            .then_some([at, next])
    }

    fn cut_off(&mut self, [first, second]: [usize; 2]) {
        self.link(&[self.before[first], self.after[second]]);
        (self.after[first], self.after[second]) = (OFF, OFF);
    }

    /// Tries one change at a cell: a bulge, a corner taken the other way round, or a hairpin cut off.
    fn shake(&mut self, at: usize, reluctance: Option<u32>, rng: &mut Rng) {
        if self.bulge(at, rng.below(4) as usize) {
            return;
        }
        let (last, next) = (self.before[at], self.after[at]);
        // A link that was drawn in could never grow back, and the piece at its end would be lost.
        let is_link = |cell: usize| matches!(self.field.ground[cell], Ground::Outside | Ground::Beside);
        if is_link(at) {
            return;
        }
        let is_before_a_link = is_link(next);
        let opposite = last + next - at;
        let mut may_worsen = || reluctance.is_some_and(|reluctance| rng.chance(1, reluctance));
        if self.is_free(opposite) {
            if self.worth(opposite) >= self.worth(at) || may_worsen() {
                self.link(&[last, opposite, next]);
                self.after[at] = OFF;
            }
        } else if let Some(cells) = self
            .hairpin(at)
            .filter(|_| !is_before_a_link && (self.worth(at) + self.worth(next) < 0 || may_worsen()))
        {
            self.cut_off(cells);
        }
    }

    pub(super) fn swell(&mut self, rng: &mut Rng) {
        let mut cells: Vec<usize> =
            self.field.cells().filter(|&at| self.is_free(at) || self.has(at)).collect();
        rng.shuffle(&mut cells);
        for round in 0..SHAKES + SETTLES {
            meter::check_in();
            let reluctance = (round < SHAKES).then(|| {
                (RELUCTANCE[0] + (RELUCTANCE[1] - RELUCTANCE[0]) * round * round / (SHAKES * SHAKES)) as u32
            });
            for &at in &cells {
                if self.has(at) {
                    self.shake(at, reluctance, rng);
                }
            }
        }
        self.leave_pockets(&cells);
    }

    /// Cuts hairpins from deep inside the picture, so that the solver has forks there too. No two gaps touch.
    fn leave_pockets(&mut self, cells: &[usize]) {
        let area = cells.iter().filter(|&&at| self.field.is_picture(at)).count();
        let mut left_out = cells.iter().filter(|&&at| self.is_left_out(at)).count();
        for &at in cells {
            if (left_out + 2) * 100 > area * LEFT_OUT {
                break;
            }
            let is_deep = |near: usize| self.field.ground[near] == Ground::Inside && self.has(near);
            let is_hidden = |pocket: &[usize; 2]| {
                pocket.iter().all(|&cell| self.field.all_around(cell).into_iter().all(is_deep))
            };
            if let Some(pocket) = self.has(at).then(|| self.hairpin(at)).flatten().filter(is_hidden) {
                self.cut_off(pocket);
                left_out += 2;
            }
        }
    }
}
