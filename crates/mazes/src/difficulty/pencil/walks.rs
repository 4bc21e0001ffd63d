//! Walks a network until the mean of its efforts is steady.

use std::hint::select_unpredictable;

use mazepress_base::meter;

use super::network::{GOAL, Network, START, THERE_AND_BACK, Way};
use crate::difficulty::Band;
use crate::frozen::grid::NONE;
use crate::frozen::rng::Rng;

/// Walks are made this many at a time.
const ROUND: u64 = 16;
/// The mean is steady once its standard error is this fraction of it, and there are enough walks to know that.
const STEADY: u128 = 85;
const ENOUGH_WALKS: u64 = 256;
/// A mean is plainly outside a band at the root of this many standard errors, for each doubling of the walks. The first
/// walks cost far less than another maze would, so they must be surer to turn one away than the later ones.
const PLAINLY_OUTSIDE: [u128; 8] = [12, 9, 7, 6, 5, 4, 3, 2];
/// Of two ways, each is tried first with one, two or three of this many lots.
const LOTS: u32 = 4;
/// The stack begins here, so that there is always a place below its top to read.
const BOTTOM: usize = 1;

/// A way, with what a walk needs to know of its far end.
#[derive(Clone, Copy)]
struct Move {
    way: Way,
    /// Nearly every junction has just two ways on. The first is tried first with `lots`, which is 0 for any other.
    onward: [u32; 2],
    lots: u32,
}

struct Walker<'a> {
    network: &'a Network,
    table: Vec<Move>,
    rng: Rng,
    /// Each junction and each corridor has the number of the last walk that came to it.
    junctions: Vec<u32>,
    corridors: Vec<u32>,
    walk: u32,
    /// This is a stack of the ways still to try, each with what the trail that leads to it would save.
    waiting: Vec<(u32, u32)>,
    moves: usize,
}

/// Gives the mean effort, and the moves that it took. It stops early on a mean that is plainly outside a band.
pub(super) fn mean(network: &Network, seed: u64, most_walks: u64, band: Option<Band>) -> (u64, usize) {
    let (mut walker, mut walks, mut sum, mut squares) = (Walker::new(network, seed), 0, 0u128, 0u128);
    loop {
        meter::check_in();
        for _ in 0..ROUND {
            let effort = u64::from(walker.walk());
            (sum, squares) = (sum + u128::from(effort), squares + u128::from(effort * effort));
        }
        walks += ROUND;
        let count = u128::from(walks);
        // This is the square of the standard error.
        let (mean, doubt) = (sum / count, (squares * count - sum * sum) / (count * count * (count - 1)));
        let is_steady = walks >= ENOUGH_WALKS && doubt * STEADY * STEADY <= mean * mean;
        let sureness = PLAINLY_OUTSIDE[((walks / ROUND).ilog2() as usize).min(PLAINLY_OUTSIDE.len() - 1)];
        let is_outside =
            band.is_some_and(|band| u128::from(band.distance(mean as u64)).pow(2) > sureness * doubt);
        if is_steady || is_outside || walks >= most_walks {
            return (mean as u64, walker.moves);
        }
    }
}

impl<'a> Walker<'a> {
    fn new(network: &'a Network, seed: u64) -> Self {
        let table = network.ways.iter().zip(&network.backs).map(|(&way, &back)| {
            let mut others = network.junctions[way.to as usize].clone().filter(|&other| other != back);
            match (others.next(), others.next(), others.next()) {
                // The start is never new to the pencil, so what lies beyond it does not matter.
                _ if way.to == START => Move { way, onward: [0; 2], lots: 1 },
                (Some(first), Some(second), None) if way.to != GOAL => {
                    let weights = [first, second].map(|way| network.ways[way as usize].weight);
                    Move { way, onward: [first, second], lots: LOTS * weights[0] / (weights[0] + weights[1]) }
                }
                _ => Move { way, onward: [0; 2], lots: 0 },
            }
        });
        Self {
            network,
            table: table.collect(),
            rng: Rng::new(seed),
            junctions: vec![0; network.junctions.len()],
            corridors: vec![0; network.ways.len()],
            walk: 0,
            waiting: vec![(0, 0); BOTTOM + network.ways.len() + 1],
            moves: 0,
        }
    }

    /// Stacks a junction's ways from `bottom` up, each being drawn in proportion to its weight. Gives the new height.
    fn shuffle(&mut self, junction: u32, back: u32, saved: u32, bottom: usize) -> usize {
        let (ways, mut top, mut total) = (&self.network.ways, bottom, 0);
        for way in self.network.junctions[junction as usize].clone().filter(|&way| way != back) {
            self.waiting[top] = (way, saved);
            (top, total) = (top + 1, total + ways[way as usize].weight);
        }
        for last in (bottom + 1..top).rev() {
            let weight = |place: usize| ways[self.waiting[place].0 as usize].weight;
            let (lot, mut drawn, mut passed) = (self.rng.below(total), bottom, 0);
            for place in bottom..last {
                passed += weight(place);
                drawn += usize::from(passed <= lot);
            }
            total -= weight(drawn);
            self.waiting.swap(drawn, last);
        }
        top
    }

    /// Whether a junction is new is a toss-up, so the usual move is made with no branch on that. The way at the top of
    /// the stack is held apart, so that a move need not wait to read it back.
    #[inline(never)]
    fn walk(&mut self) -> u32 {
        self.walk += 1;
        let (walk, mut effort) = (self.walk, 0);
        self.junctions[START as usize] = walk;
        let mut top = self.shuffle(START, NONE, 0, BOTTOM) - 1;
        let (mut number, mut saved) = self.waiting[top];
        while top >= BOTTOM {
            self.moves += 1;
            let Move { way, onward, lots } = self.table[number as usize];
            let is_untrodden = std::mem::replace(&mut self.corridors[way.corridor as usize], walk) != walk;
            let is_new = std::mem::replace(&mut self.junctions[way.to as usize], walk) != walk;
            effort += select_unpredictable(is_untrodden, way.cost, 0) + THERE_AND_BACK * u32::from(is_new);
            saved += way.saving;
            if lots > 0 {
                let keeps_order = self.rng.below(LOTS) < lots;
                let first = select_unpredictable(keeps_order, onward[0], onward[1]);
                let below = self.waiting[top - 1];
                self.waiting[top] = (onward[0] ^ onward[1] ^ first, saved);
                number = select_unpredictable(is_new, first, below.0);
                saved = select_unpredictable(is_new, saved, below.1);
                top = top + 2 * usize::from(is_new) - 1;
                continue;
            }
            if way.to == GOAL {
                return effort - saved;
            }
            if is_new {
                top = self.shuffle(way.to, self.network.backs[number as usize], saved, top);
            }
            top -= 1;
            (number, saved) = self.waiting[top];
        }
        effort
    }
}
