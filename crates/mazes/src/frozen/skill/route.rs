//! A winding route of an exact length, from the top row of a grid to the bottom one.

use super::Attempt;
use super::box_grid::{ALL_ROUND, SIDES};

/// A route keeps within this many rows of an even descent, so that it spreads over the whole grid.
const SLACK: u32 = 2;
/// A search is given up after this many steps for each box of its route.
const STEPS_A_BOX: u32 = 12;
/// A longer route than this is grown from a shorter one, since a search would wall itself in. The growing asks no
/// `MayFollow`, so it suits only a sequence whose labels all differ.
pub(super) const LONGEST_SEARCHED: u32 = 40;

/// Says whether a box may come next after some others, which it is not among.
pub(super) type MayFollow<'a> = &'a dyn Fn(&[u32], u32) -> bool;

impl Attempt<'_> {
    pub(super) fn route(
        &mut self,
        steps: &'static [[i32; 2]],
        may_follow: MayFollow<'_>,
    ) -> Option<Vec<u32>> {
        let box_grid = self.box_grid;
        let searched = if box_grid.length > LONGEST_SEARCHED {
            LONGEST_SEARCHED - box_grid.length % 2
        } else {
            box_grid.length
        };
        let mut route = self.search(searched, steps, may_follow)?;
        while (route.len() as u32) < box_grid.length {
            self.bulge(&mut route)?;
        }
        let columns = || route.iter().map(|&cell| cell % box_grid.columns);
        let spread = columns().max()? - columns().min()? + 1;
        let is_wide = spread * 3 >= box_grid.columns * 2 || spread > box_grid.length - box_grid.rows;
        (is_wide || !self.is_fussy).then_some(route)
    }

    /// It may take diagonals, but never crosses itself.
    pub(super) fn uncrossed_route(&mut self) -> Option<Vec<u32>> {
        let box_grid = self.box_grid;
        let is_uncrossed = |route: &[u32], cell: u32| {
            !route.windows(2).any(|step| box_grid.cross([step[0], step[1]], [route[route.len() - 1], cell]))
        };
        self.route(&ALL_ROUND, &is_uncrossed)
    }

    fn search(
        &mut self,
        length: u32,
        steps: &'static [[i32; 2]],
        may_follow: MayFollow<'_>,
    ) -> Option<Vec<u32>> {
        let (box_grid, mut route) = (self.box_grid, Vec::new());
        let mut untried = vec![vec![self.rng.below(box_grid.columns)]];
        for _ in 0..length * STEPS_A_BOX {
            let Some(cell) = untried.last_mut()?.pop() else {
                untried.pop();
                route.pop();
                continue;
            };
            route.push(cell);
            let taken = route.len() as u32;
            if taken == length {
                return Some(route);
            }
            let is_on_course = |next: u32| {
                let (row, even) = (next / box_grid.columns, taken * box_grid.rows / length);
                row.abs_diff(even) <= SLACK && box_grid.rows - row <= length - taken
            };
            let may_take =
                |&next: &u32| is_on_course(next) && !route.contains(&next) && may_follow(&route, next);
            let mut onward: Vec<u32> = box_grid.round(cell, steps).filter(may_take).collect();
            self.rng.shuffle(&mut onward);
            untried.push(onward);
        }
        None
    }

    /// Makes one step of the route go round two free boxes beside it.
    fn bulge(&mut self, route: &mut Vec<u32>) -> Option<()> {
        let (box_grid, mut is_free) = (self.box_grid, vec![true; self.box_grid.boxes() as usize]);
        route.iter().for_each(|&cell| is_free[cell as usize] = false);
        let beside = |(place, step): (usize, [i32; 2])| {
            let pair = [box_grid.moved(route[place - 1], step)?, box_grid.moved(route[place], step)?];
            pair.iter().all(|&cell| is_free[cell as usize]).then_some((place, pair))
        };
        let bulges: Vec<_> =
            (1..route.len()).flat_map(|place| SIDES.map(|step| (place, step))).filter_map(beside).collect();
        let (place, pair) = (!bulges.is_empty()).then(|| self.rng.pick(&bulges))?;
        route.splice(place..place, pair);
        Some(())
    }

    /// Whether the route somewhere passes up a way that is nearer the finish, however the grid is stretched.
    pub(super) fn turns_away(&self, route: &[u32], ways_from: impl Fn(u32) -> Vec<u32>) -> bool {
        let to_go = |cell: u32| self.box_grid.apart(cell, route[route.len() - 1]);
        // The first step is shown, so it tests nobody.
        (2..route.len()).any(|place| {
            let taken = to_go(route[place]);
            let is_nearer = |other: [u32; 2]| other != taken && other[0] <= taken[0] && other[1] <= taken[1];
            ways_from(route[place - 1])
                .into_iter()
                .any(|way| !route[..place].contains(&way) && is_nearer(to_go(way)))
        })
    }

    pub(super) fn is_giveaway_by_sides(&self, route: &[u32]) -> bool {
        self.refuses_giveaways()
            && !self.turns_away(route, |cell| self.box_grid.round(cell, &SIDES).collect())
    }
}
