//! The pencil model on a maze with loops, by walking it. A corridor offers no choice, so walks go from
//! junction to junction.

use super::{Band, GIVEAWAY_ODDS, PULL, is_nearer};
use crate::frozen::Maze;
use crate::frozen::grid::{NONE, sides_in};
use crate::frozen::rng::Rng;
use crate::meter;
use crate::solve::filling::Filling;

const START: u32 = 0;
const GOAL: u32 = 1;
/// Stands for every branch that has no loop in it. However one is walked, it costs two steps a cell.
const SPUR: u32 = 2;

#[derive(Clone, Copy, Default)]
struct Corridor {
    to: u32,
    steps: u32,
    /// The side by which it enters the far junction.
    back: u8,
}

#[derive(Clone, Copy, Default)]
struct Junction {
    corridors: [Corridor; 8],
    /// The sides whose first step is nearer the start, then those nearer the goal.
    nearer: [u8; 2],
}

pub(crate) struct Network {
    junctions: Vec<Junction>,
    /// For each junction, the sides that a walk begins with.
    sides: Vec<u8>,
    seed: u64,
    most_walks: u64,
    /// For each junction, the sides that this walk has not tried, and whether it has been there.
    state: Vec<(u8, bool)>,
    /// The junctions behind the pencil, each with the steps back to it.
    trail: Vec<(u32, u32)>,
    /// All its walks have made this many moves between junctions.
    pub(super) moves: usize,
}

/// A larger maze's walks vary more, so it gets more of them, until that would be a long wait.
fn most_walks(cells: u64) -> u64 {
    (cells * 7 / 4).max(1024).min(10_000_000 / cells).max(16)
}

/// The live cells beyond a side, where no loop lies that way.
fn spur_size(maze: &Maze, live: &[u8], cell: u32, side: u8) -> u32 {
    let (mut waiting, mut size) = (vec![(cell, side)], 0);
    while let Some((cell, side)) = waiting.pop() {
        let next = maze.through(cell, side);
        waiting.extend(
            sides_in(live[next as usize] & !(1 << maze.grid.facing(cell, side))).map(|side| (next, side)),
        );
        size += 1;
    }
    size
}

impl Network {
    pub(super) fn new(maze: &Maze, live: &[u8]) -> Self {
        let ends = [maze.start.cell, maze.goal.cell];
        let core = Filling::complete(maze).open;
        let is_stop = |&cell: &u32| {
            core[cell as usize] != 0 && live[cell as usize].count_ones() > 2 && !ends.contains(&cell)
        };
        let stops: Vec<u32> = maze.grid.cells().filter(is_stop).collect();
        let mut numbers = vec![NONE; maze.len()];
        for (number, &cell) in (START..).zip(&ends).chain((SPUR + 1..).zip(&stops)) {
            numbers[cell as usize] = number;
        }
        let follow = |mut cell: u32, mut side: u8| {
            if core[cell as usize] >> side & 1 == 0 {
                return Corridor { to: SPUR, steps: spur_size(maze, live, cell, side) + 1, back: 0 };
            }
            for steps in 1.. {
                let (next, back) = (maze.through(cell, side), maze.grid.facing(cell, side));
                if numbers[next as usize] != NONE {
                    return Corridor { to: numbers[next as usize], steps, back };
                }
                (cell, side) = (next, (live[next as usize] & !(1 << back)).trailing_zeros() as u8);
            }
            Corridor::default()
        };
        let junction = |&cell: &u32| {
            let mut junction = Junction::default();
            for side in sides_in(live[cell as usize]) {
                junction.corridors[usize::from(side)] = follow(cell, side);
                for (set, end) in junction.nearer.iter_mut().zip(ends) {
                    *set |= u8::from(is_nearer(maze, cell, maze.through(cell, side), end)) << side;
                }
            }
            junction
        };
        let sides = |&cell: &u32| live[cell as usize];
        Self {
            junctions: ends
                .iter()
                .map(junction)
                .chain([Junction::default()])
                .chain(stops.iter().map(junction))
                .collect(),
            sides: ends.iter().map(sides).chain([0]).chain(stops.iter().map(sides)).collect(),
            seed: maze.fingerprint(),
            most_walks: most_walks(maze.len() as u64),
            state: Vec::new(),
            trail: Vec::new(),
            moves: 0,
        }
    }

    pub(super) fn effort(&mut self, most_walks: u64, band: Option<Band>) -> u64 {
        let (mut rng, mut total) = (Rng::new(self.seed), 0);
        let most_walks = most_walks.min(self.most_walks);
        for walks in 1..most_walks {
            total += 100 * self.walk(&mut rng);
            if walks % 8 == 0 {
                meter::check_in();
            }
            // One walk varies by about two thirds of the effort. Stop at one and a half standard errors out.
            let plainly_outside =
                |band: Band| (total / walks).abs_diff(band.middle) > band.reach + band.middle / walks.isqrt();
            if walks % 8 == 0 && band.is_some_and(plainly_outside) {
                return total / walks;
            }
        }
        (total + 100 * self.walk(&mut rng)) / most_walks
    }

    fn walk(&mut self, rng: &mut Rng) -> u64 {
        self.state.clear();
        self.state.extend(self.sides.iter().map(|&sides| (sides, false)));
        self.trail.clear();
        let (mut at, mut steps) = (START, 0);
        (self.state[START as usize].1, self.state[SPUR as usize].1) = (true, true);
        while at != GOAL {
            self.moves += 1;
            let (junction, untried) = (&self.junctions[at as usize], self.state[at as usize].0);
            if untried == 0 {
                let Some((behind, length)) = self.trail.pop() else { break };
                (at, steps) = (behind, steps + u64::from(length));
                continue;
            }
            let side = rng.pick_weighted_bit(untried, junction.nearer[GOAL as usize], PULL);
            let corridor = junction.corridors[usize::from(side)];
            self.state[at as usize].0 &= !(1 << side);
            let far = &mut self.state[corridor.to as usize];
            far.0 &= !(1 << corridor.back);
            if std::mem::replace(&mut far.1, true) {
                // In as far as the cell before a known junction, and out again.
                steps += 2 * u64::from(corridor.steps - 1);
            } else {
                self.trail.push((at, corridor.steps));
                (at, steps) = (corridor.to, steps + u64::from(corridor.steps));
            }
        }
        steps
    }

    /// Errs towards yes: a sample must show half the allowed rate or less.
    pub(super) fn may_be_giveaway(&mut self) -> bool {
        const WALKS: u32 = 1000;
        let mut rng = Rng::new(!self.seed);
        let mut last_walk = vec![0; self.junctions.len()];
        [(START, GOAL), (GOAL, START)].into_iter().any(|(from, to)| {
            let mut through = 0;
            for walk in 1..=WALKS {
                through +=
                    u32::from(self.greedy_walk(from, to, &mut last_walk, walk + from * WALKS, &mut rng));
                if through * GIVEAWAY_ODDS * 2 > WALKS || (walk == WALKS / 4 && through == 0) {
                    break;
                }
            }
            through * GIVEAWAY_ODDS * 2 > WALKS
        })
    }

    fn greedy_walk(
        &mut self,
        mut at: u32,
        target: u32,
        last_walk: &mut [u32],
        walk: u32,
        rng: &mut Rng,
    ) -> bool {
        let mut behind = 0;
        while at != target {
            self.moves += 1;
            if std::mem::replace(&mut last_walk[at as usize], walk) == walk {
                return false;
            }
            let junction = &self.junctions[at as usize];
            let mut ways = self.sides[at as usize] & !behind;
            for side in sides_in(ways) {
                let corridor = junction.corridors[usize::from(side)];
                ways &= !(u8::from(corridor.steps == 1 && last_walk[corridor.to as usize] == walk) << side);
            }
            if ways == 0 {
                return false;
            }
            let nearer = ways & junction.nearer[target as usize];
            let corridor =
                junction.corridors[usize::from(rng.pick_bit(if nearer == 0 { ways } else { nearer }))];
            (at, behind) = (corridor.to, 1 << corridor.back);
        }
        true
    }
}
