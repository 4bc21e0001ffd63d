//! A route of an exact length. It begins as short as can be, and stretches of it are pushed aside until it is long enough.

use super::{LANE, Land, Slot, WAYS, moved};

/// A push moves at most this many steps of the route.
const LONGEST_PUSH: u32 = 4;
const TRIES_A_STEP: u32 = 12;

impl Land<'_> {
    /// Gives an end in the top row or the bottom one, and the straight road from it. `inwards` is 1 for the top.
    fn lane(&mut self, inwards: i32) -> Option<Vec<Slot>> {
        let (recipe, margin) = (*self.recipe, u32::from(self.recipe.clearing > 0));
        let column = (margin + self.rng.below(recipe.columns - 2 * margin)) as i32;
        let end = [column, if inwards > 0 { 0 } else { recipe.rows as i32 - 1 }];
        let way = self.rng.pick(&[[0, inwards], [1, 0], [-1, 0]]);
        let steps = if recipe.clearing > 0 { LANE } else { 1 };
        let lane: Vec<Slot> =
            std::iter::successors(Some(end), |&slot| Some(moved(slot, way))).take(steps + 1).collect();
        lane.iter().all(|&slot| self.is_free(slot)).then_some(())?;
        for offset in (-1..=1).flat_map(|right| (-1..=1).map(move |down| [right, down])) {
            if (offset[0] * offset[0] + offset[1] * offset[1]) as u32 <= recipe.clearing {
                self.set(moved(end, offset), true);
            }
        }
        lane.iter().for_each(|&slot| self.set(slot, true));
        Some(lane)
    }

    /// Walks to a slot that is taken already, in long straight runs and never away from it.
    fn shortest_way(&mut self, from: Slot, to: Slot) -> Option<Vec<Slot>> {
        let (mut slots, mut at, mut axis) = (vec![from], from, self.rng.below(2) as usize);
        while at != to {
            let step = |axis: usize| {
                let mut next = at;
                next[axis] += (to[axis] - at[axis]).signum();
                (next == to || self.is_free(next)).then_some((next, axis))
            };
            (at, axis) = step(axis).or(step(1 - axis))?;
            axis ^= usize::from(self.rng.chance(1, 3));
            self.set(at, true);
            slots.push(at);
        }
        Some(slots)
    }

    /// Moves a stretch one slot aside, which adds two steps.
    fn push(&mut self, slots: &mut Vec<Slot>) {
        let first = self.rng.below(slots.len() as u32) as usize;
        let last = first + 1 + self.rng.below(LONGEST_PUSH) as usize;
        let way = self.rng.pick(&WAYS);
        let Some(stretch) = slots.get(first..=last) else { return };
        if stretch.iter().all(|&slot| self.is_free(moved(slot, way))) {
            let aside: Vec<Slot> = stretch.iter().map(|&slot| moved(slot, way)).collect();
            aside.iter().for_each(|&slot| self.set(slot, true));
            let left: Vec<Slot> = slots.splice(first + 1..last, aside).collect();
            left.into_iter().for_each(|slot| self.set(slot, false));
        }
    }

    pub(super) fn route(&mut self) -> Option<Vec<Slot>> {
        let (mut head, mut tail) = (self.lane(1)?, self.lane(-1)?);
        let mut middle = self.shortest_way(head.pop()?, tail.pop()?)?;
        let wanted = (self.recipe.steps as usize + 1).checked_sub(head.len() + tail.len())?;
        wanted.checked_sub(middle.len()).filter(|spare| spare % 2 == 0)?;
        for _ in 0..self.recipe.steps * TRIES_A_STEP {
            if middle.len() == wanted {
                tail.reverse();
                return Some([head, middle, tail].concat());
            }
            self.push(&mut middle);
        }
        None
    }
}
