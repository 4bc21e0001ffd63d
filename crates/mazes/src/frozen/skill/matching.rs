//! The form in which a pupil moves through the boxes that fit a rule. Those boxes make a tree.

use std::cmp::Ordering;

use super::box_grid::{CORNERS, SIDES};
use super::pools::Pools;
use super::{Attempt, BoxGrid, CAREFUL_PITCH, Skill, SkillPuzzle};
use crate::frozen::rng::Rng;

const FEWEST_DEAD_ENDS: u32 = 2;
/// Each dead end that is wanted gets this many tries.
const TRIES_A_DEAD_END: u32 = 12;

/// Whether a box may join the tree from its parent, with no loop and no corner that tempts a pupil to cut across.
fn may_join(box_grid: BoxGrid, tree: &[u32], parent: u32, cell: u32) -> bool {
    box_grid.round(cell, &SIDES).all(|other| other == parent || !tree.contains(&other))
        && box_grid
            .round(cell, &CORNERS)
            .all(|other| !tree.contains(&other) || box_grid.share_side(other, parent))
}

/// Whether every step but the first is to the smallest number that it could be, or every one to the largest.
fn keeps_to_an_extreme(box_grid: BoxGrid, route: &[u32], labels: &[Option<String>]) -> bool {
    let number = |cell: u32| labels[cell as usize].as_ref()?.parse::<u32>().ok();
    let keeps_from = |beyond: Ordering| {
        (2..route.len()).all(|place| {
            let mut ways =
                box_grid.round(route[place - 1], &SIDES).filter(|way| !route[..place].contains(way));
            ways.all(|way| {
                number(way).zip(number(route[place])).is_some_and(|(other, this)| other.cmp(&this) != beyond)
            })
        })
    };
    keeps_from(Ordering::Less) || keeps_from(Ordering::Greater)
}

/// Deals every label of a list before any comes again.
struct Deck<'a> {
    labels: &'a [String],
    left: Vec<&'a String>,
}

impl Deck<'_> {
    fn deal(&mut self, rng: &mut Rng) -> Option<String> {
        if self.left.is_empty() {
            self.left.extend(self.labels);
            rng.shuffle(&mut self.left);
        }
        self.left.pop().cloned()
    }
}

impl Attempt<'_> {
    pub(super) fn matching(mut self, skill: &Skill) -> Option<SkillPuzzle> {
        let box_grid = self.box_grid;
        let route =
            self.route(&SIDES, &|route, cell| may_join(box_grid, route, route[route.len() - 1], cell))?;
        if self.is_giveaway_by_sides(&route) {
            return None;
        }
        let tree =
            if self.skill_level >= CAREFUL_PITCH { self.with_dead_ends(&route)? } else { route.clone() };
        let pools = Pools::of(skill, self.skill_level, self.rng);
        let [mut right, mut near, mut far] =
            [&pools.right, &pools.near, &pools.far].map(|labels| Deck { labels, left: Vec::new() });
        let label = |cell: u32| match tree.contains(&cell) {
            true => right.deal(self.rng),
            false if self.wants_near_miss() && !pools.near.is_empty() => near.deal(self.rng),
            false => far.deal(self.rng),
        };
        let labels: Vec<_> =
            (0..box_grid.boxes()).map(label).map(|label| label.map(Some)).collect::<Option<_>>()?;
        // No number is smaller than 0, and a teacher's right numbers may all be the smaller ones.
        let may_vary = !matches!(skill, Skill::Number(0) | Skill::Dots(1 | 10 | 20) | Skill::Items(_));
        if self.is_fussy && may_vary && keeps_to_an_extreme(box_grid, &route, &labels) {
            return None;
        }
        Some(SkillPuzzle { labels, dead_ends: tree[route.len()..].to_vec(), route, ..SkillPuzzle::default() })
    }

    /// Gives the route, and then the boxes of its dead ends. None leaves from the start or the finish.
    fn with_dead_ends(&mut self, route: &[u32]) -> Option<Vec<u32>> {
        let (box_grid, wanted, mut tree, mut grown) =
            (self.box_grid, u32::from(self.skill_level), route.to_vec(), 0);
        for _ in 0..wanted * TRIES_A_DEAD_END {
            let (before, mut tip) = (tree.len(), self.rng.pick(&route[1..route.len().max(3) - 1]));
            for _ in 0..2 + self.rng.below(wanted) {
                let is_free = |&next: &u32| !tree.contains(&next) && may_join(box_grid, &tree, tip, next);
                let onward: Vec<u32> = box_grid.round(tip, &SIDES).filter(is_free).collect();
                if onward.is_empty() {
                    break;
                }
                tip = self.rng.pick(&onward);
                tree.push(tip);
            }
            // A stub of one box fools nobody, and may stand in the way of a longer one.
            if tree.len() < before + 2 && (grown == 0 || box_grid.columns > 5) {
                tree.truncate(before);
            }
            grown += u32::from(tree.len() > before);
            if grown == wanted {
                break;
            }
        }
        (grown >= FEWEST_DEAD_ENDS).then_some(tree)
    }
}
