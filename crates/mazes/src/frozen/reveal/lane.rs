//! The first route: a thin line from the top of the maze, through each piece of the picture, to the bottom.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::HiddenPicture;
use super::field::{Field, Ground};
use super::picture::Entry;
use crate::frozen::rng::Rng;

/// Lists the cells of each piece. A word's lines are taken forwards and backwards in turn.
pub(super) fn pieces(picture: &HiddenPicture, field: &Field) -> Vec<Vec<usize>> {
    let found = picture.cells.pieces();
    let mut pieces = vec![Vec::new(); found.sizes.len()];
    for at in field.cells().filter(|&at| field.is_picture(at)) {
        pieces[found.labels[field.cell(at) as usize] as usize].push(at);
    }
    pieces.sort_by_cached_key(|piece| {
        let line = picture.breaks.iter().flatten().filter(|&&row| row < piece[0] / field.width).count();
        let middle = (piece.iter().map(|at| at % field.width).sum::<usize>() / piece.len()) as i32;
        (line, if line % 2 == 0 { middle } else { -middle })
    });
    pieces
}

struct Laying<'a> {
    field: &'a Field,
    costs: Vec<u32>,
    lane: Vec<usize>,
}

impl Laying<'_> {
    /// Adds the cheapest way from any of some cells to any of some others, which crosses nothing that is laid.
    fn extend(&mut self, from: &[usize], to: &[usize]) -> Option<()> {
        let mut before = vec![usize::MAX; self.costs.len()];
        self.lane.iter().for_each(|&at| before[at] = at);
        let mut is_wanted = vec![false; self.costs.len()];
        to.iter().for_each(|&at| is_wanted[at] = true);
        let mut waiting: BinaryHeap<_> = from.iter().map(|&at| Reverse((self.costs[at], at))).collect();
        from.iter().for_each(|&at| before[at] = at);
        while let Some(Reverse((cost, at))) = waiting.pop() {
            if is_wanted[at] {
                let way: Vec<usize> =
                    std::iter::successors(Some(at), |&at| Some(before[at]).filter(|&last| last != at))
                        .collect();
                self.lane.pop();
                self.lane.extend(way.into_iter().rev());
                return Some(());
            }
            for next in self.field.around(at) {
                if before[next] == usize::MAX && self.field.ground[next] != Ground::Frame {
                    before[next] = at;
                    waiting.push(Reverse((cost + self.costs[next], next)));
                }
            }
        }
        None
    }
}

pub(super) fn through(
    picture: &HiddenPicture,
    field: &Field,
    pieces: &[Vec<usize>],
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let (width, keeps_aside) = (field.width, picture.entry == Entry::Side);
    let cost = |at: usize| match field.ground[at] {
        Ground::Rim | Ground::Inside => 1 + rng.below(3),
        _ if keeps_aside && [1, width - 2].contains(&(at % width)) => 4,
        Ground::Beside | Ground::Nook => 40 + rng.below(12),
        _ => 30 + rng.below(3),
    };
    let mut laying = Laying { field, costs: (0..field.ground.len()).map(cost).collect(), lane: Vec::new() };
    let row = |first: usize| {
        if keeps_aside { vec![first, first + width - 3] } else { Vec::from_iter(first..first + width - 2) }
    };
    let (mut from, bottom) = (row(width + 1), row(field.ground.len() - 2 * width + 1));
    for to in pieces.iter().chain([&bottom]) {
        if !to.iter().any(|at| laying.lane.contains(at)) {
            laying.extend(&from, to)?;
            from = Vec::from_iter(laying.lane.last().copied());
        }
    }
    Some(laying.lane).filter(|lane| lane.last().is_some_and(|last| bottom.contains(last)))
}
