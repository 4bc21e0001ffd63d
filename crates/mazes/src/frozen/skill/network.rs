//! The paths of a quiz, before they have any answers.
//!
//! Right answers off the route never lead back to it. They lead from box to box, and at last to a dead end.

use super::box_grid::{ALL_ROUND, CORNERS, SIDES};
use super::{Attempt, BoxGrid};
use crate::frozen::sets::Sets;

/// A group of boxes off the route has a dead end, and another for every so many boxes.
const BOXES_A_DEAD_END: usize = 9;
/// A box off the route is at the end of at most this many of the route's wrong paths.
const MOST_SLIPS_INTO_ONE: usize = 2;

pub(super) struct Network {
    box_grid: BoxGrid,
    pub(super) route: Vec<u32>,
    /// For each box of the route but the last, these are the boxes that its wrong answers lead to.
    pub(super) slips: Vec<Vec<u32>>,
    /// Each pair is a box off the route and the box that its right answer leads to, which is listed earlier or is a
    /// dead end.
    pub(super) trails: Vec<[u32; 2]>,
    /// These paths are wrong from both ends, and any of them may be left out.
    pub(super) spares: Vec<[u32; 2]>,
    /// Nothing may cross these.
    laid: Vec<[u32; 2]>,
}

impl Network {
    fn is_off_route(&self, cell: u32) -> bool {
        !self.route.contains(&cell)
    }

    fn may_lay(&self, [from, to]: [u32; 2]) -> bool {
        let clashes = |&path: &[u32; 2]| {
            path == [from, to] || path == [to, from] || self.box_grid.cross(path, [from, to])
        };
        !self.laid.iter().any(clashes)
    }

    fn has_question(&self, cell: u32) -> bool {
        self.trails.iter().any(|trail| trail[0] == cell)
    }

    /// Lists the boxes that a pupil may go on to from a box of the route.
    fn ways_from(&self, cell: u32) -> Vec<u32> {
        let place = self.route.iter().position(|&step| step == cell).unwrap_or(0);
        [&self.slips[place][..], &[self.route[place + 1]]].concat()
    }
}

impl Attempt<'_> {
    pub(super) fn network(&mut self) -> Option<Network> {
        let box_grid = self.box_grid;
        let route = self.uncrossed_route()?;
        let laid = route.windows(2).map(|step| [step[0], step[1]]).collect();
        let mut network =
            Network { box_grid, route, slips: Vec::new(), trails: Vec::new(), spares: Vec::new(), laid };
        let groups = self.lay_trails(&mut network)?;
        self.lay_slips(&mut network)?;
        self.lay_spares(&mut network);
        let is_reached = |group: &Vec<u32>| network.slips.iter().flatten().any(|cell| group.contains(cell));
        let is_giveaway = self.is_fussy && !self.turns_away(&network.route, |cell| network.ways_from(cell));
        (groups.iter().all(is_reached) && !is_giveaway).then_some(network)
    }

    /// Lists the pairs of boxes off the route that lie one of the `steps` apart, in no order.
    fn pairs(&mut self, network: &Network, steps: &'static [[i32; 2]]) -> Vec<[u32; 2]> {
        let box_grid = self.box_grid;
        let all =
            (0..box_grid.boxes()).flat_map(|from| box_grid.round(from, steps).map(move |to| [from, to]));
        let is_wanted =
            |pair: &[u32; 2]| pair[0] < pair[1] && pair.iter().all(|&cell| network.is_off_route(cell));
        let mut pairs: Vec<[u32; 2]> = all.filter(is_wanted).collect();
        self.rng.shuffle(&mut pairs);
        pairs
    }

    /// Gives the groups of boxes that the trails join.
    fn lay_trails(&mut self, network: &mut Network) -> Option<Vec<Vec<u32>>> {
        let (box_grid, mut sets, mut links) =
            (self.box_grid, Sets::new(self.box_grid.boxes() as usize), Vec::new());
        let mut pairs = [self.pairs(network, &SIDES), self.pairs(network, &CORNERS)].concat();
        // A few diagonals come first, or every diagonal would be a sign of the route.
        let first_diagonals = pairs.len() / 8;
        pairs.rotate_right(first_diagonals);
        for pair in pairs {
            if network.may_lay(pair) && sets.unite(pair[0], pair[1]) {
                network.laid.push(pair);
                links.push(pair);
            }
        }
        let off_route: Vec<u32> = (0..box_grid.boxes()).filter(|&cell| network.is_off_route(cell)).collect();
        let roots: Vec<u32> = off_route.iter().map(|&cell| sets.root(cell)).collect();
        let mut groups = Vec::new();
        for (&root, _) in roots.iter().zip(&off_route).filter(|(root, cell)| root == cell) {
            let members = off_route.iter().zip(&roots).filter(|(_, its_root)| **its_root == root);
            groups.push(members.map(|(&cell, _)| cell).collect::<Vec<u32>>());
        }
        let mut reached = Vec::new();
        for group in &mut groups {
            self.rng.shuffle(group);
            group.sort_by_key(|&cell| {
                box_grid.round(cell, &ALL_ROUND).filter(|&next| !network.is_off_route(next)).count()
            });
            reached.extend_from_slice(group.get(..2).map(|_| &group[..=group.len() / BOXES_A_DEAD_END])?);
        }
        let joins =
            |reached: &[u32], link: &[u32; 2]| reached.contains(&link[0]) != reached.contains(&link[1]);
        while let Some(place) = links.iter().position(|link| joins(&reached, link)) {
            let [first, second] = links.remove(place);
            let trail = if reached.contains(&first) { [second, first] } else { [first, second] };
            reached.push(trail[0]);
            network.trails.push(trail);
        }
        network.spares = links;
        network
            .spares
            .retain(|link| link.iter().any(|&cell| network.trails.iter().any(|trail| trail[0] == cell)));
        Some(groups)
    }

    /// Every question on the route gets one wrong way on, and at least half of them get two.
    fn lay_slips(&mut self, network: &mut Network) -> Option<()> {
        let questions = network.route.len() - 1;
        network.slips = vec![Vec::new(); questions];
        let mut places: Vec<usize> = (0..questions).collect();
        for is_first in [true, false] {
            self.rng.shuffle(&mut places);
            for &place in &places {
                let from = network.route[place];
                let may_reach = |&to: &u32| {
                    let slips_in = network.slips.iter().flatten().filter(|&&cell| cell == to).count();
                    network.has_question(to) && slips_in < MOST_SLIPS_INTO_ONE && network.may_lay([from, to])
                };
                let ways: Vec<u32> = self.box_grid.round(from, &ALL_ROUND).filter(may_reach).collect();
                if !ways.is_empty() {
                    let to = self.rng.pick(&ways);
                    network.slips[place].push(to);
                    network.laid.push([from, to]);
                } else if is_first {
                    return None;
                }
            }
        }
        // The first step is shown, so the average must hold without it too.
        let slips = |from: usize| network.slips[from..].iter().map(Vec::len).sum::<usize>();
        (slips(0) * 2 >= questions * 3 && slips(1) * 2 >= (questions - 1) * 3).then_some(())
    }

    /// The finish gets wrong paths too, so that the route cannot be read backwards from it.
    fn lay_spares(&mut self, network: &mut Network) {
        let finish = network.route[network.route.len() - 1];
        let to_finish = self.box_grid.round(finish, &ALL_ROUND).map(|cell| [cell, finish]).collect();
        for pair in [to_finish, self.pairs(network, &SIDES)].concat() {
            if pair.iter().any(|&cell| network.has_question(cell)) && network.may_lay(pair) {
                network.laid.push(pair);
                network.spares.push(pair);
            }
        }
    }
}
