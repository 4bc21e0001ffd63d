//! Grows the wrong turns from a route. Some are short and some long, and a long one may fork again.

use super::{LANE, Land, Slot, WAYS, moved};

/// A long wrong turn grows this many times as fast as a short one.
const LONG: u32 = 5;
/// About one step in this many begins a new branch, once the wrong turns have as many cells as the second figure.
const STEPS_A_BRANCH: u32 = 14;
const BEFORE_BRANCHING: usize = 30;
const TRIES_A_CELL: u32 = 8;

/// The growing end of a wrong turn.
#[derive(Clone, Copy)]
struct Tip {
    at: Slot,
    way: Slot,
    /// This is 0 once it has no way on.
    vigour: u32,
}

impl Land<'_> {
    /// Takes a free slot beside this one. It is a little likelier to go straight on than to turn.
    fn step(&mut self, tip: Tip) -> Option<Tip> {
        let is_free = |way: Slot| self.is_free(moved(tip.at, way));
        let free = WAYS.iter().rev().fold(0, |set, &way| set << 1 | u8::from(is_free(way)));
        (free != 0).then_some(())?;
        let goes_on = is_free(tip.way) && self.rng.chance(1, 4);
        let way = if goes_on { tip.way } else { WAYS[usize::from(self.rng.pick_bit(free))] };
        self.set(moved(tip.at, way), true);
        Some(Tip { at: moved(tip.at, way), way, ..tip })
    }

    /// A branch begins with two steps, so that its dead end stands clear of the fork.
    fn branch(&mut self, from: Slot, vigour: u32, steps: &mut Vec<[Slot; 2]>) -> Option<Tip> {
        let first = self.step(Tip { at: from, way: [0, 0], vigour })?;
        let second = self.step(first);
        self.set(first.at, second.is_some());
        steps.extend([[from, first.at], [first.at, second?.at]]);
        second
    }

    fn forks(&mut self, route: &[Slot], steps: &mut Vec<[Slot; 2]>) -> Option<Vec<Tip>> {
        let (places, forks) = (&route[LANE..route.len() - LANE], self.recipe.forks as usize);
        let mut tips = Vec::new();
        // Each fork has a share of the route to itself.
        for fork in 0..forks {
            let mut share = places[fork * places.len() / forks..(fork + 1) * places.len() / forks].to_vec();
            self.rng.shuffle(&mut share);
            tips.push(share.into_iter().find_map(|from| self.branch(from, 1, steps))?);
        }
        self.rng.shuffle(&mut tips);
        tips.iter_mut().take(forks / 2 + 1).for_each(|tip| tip.vigour = LONG);
        Some(tips)
    }

    /// Gives each of their steps.
    pub(super) fn wrong_turns(&mut self, route: &[Slot]) -> Option<Vec<[Slot; 2]>> {
        let (mut steps, spread) = (Vec::new(), self.recipe.wrong / 8);
        let wanted = (self.recipe.wrong - spread + self.rng.below(2 * spread + 1)) as usize;
        let mut tips = self.forks(route, &mut steps)?;
        for _ in 0..self.recipe.wrong * TRIES_A_CELL {
            if steps.len() >= wanted {
                return Some(steps);
            }
            let vigour: u32 = tips.iter().map(|tip| tip.vigour).sum();
            if vigour == 0 || (steps.len() >= BEFORE_BRANCHING && self.rng.chance(1, STEPS_A_BRANCH)) {
                // A step's first slot is never a dead end.
                let from = Some(self.rng.pick(&steps)[0]).filter(|from| !route.contains(from));
                tips.extend(from.and_then(|from| self.branch(from, LONG, &mut steps)));
                continue;
            }
            let mut draw = self.rng.below(vigour);
            let tip =
                tips.iter_mut().find(|tip| draw.checked_sub(tip.vigour).map(|left| draw = left).is_none())?;
            match self.step(*tip) {
                Some(next) => steps.push([std::mem::replace(tip, next).at, next.at]),
                None => tip.vigour = 0,
            }
        }
        None
    }
}
