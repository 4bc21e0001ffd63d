//! A maze with loops as the corridors between the junctions of its core.
//!
//! A pencil that comes back along a corridor has been into every branch of it, at two steps a cell. One that never
//! comes back is spared some of that, and how much on average is known. So only the junctions are left to chance.

use std::ops::Range;

use super::{Branches, detour, weight};
use crate::frozen::Maze;
use crate::frozen::grid::{NONE, sides_in};

pub(super) const START: u32 = 0;
pub(super) const GOAL: u32 = 1;
/// Going into a cell and coming out again is this much effort.
pub(super) const THERE_AND_BACK: u32 = 200;

/// One way out of a junction.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// A dead end counts as leading to the start, where the pencil has always been.
    pub(super) to: u32,
    /// The two ways along one corridor have the same number here.
    pub(super) corridor: u32,
    pub(super) weight: u32,
    /// This is the effort of all of it, short of the far junction, and this much less if the pencil never comes back.
    pub(super) cost: u32,
    pub(super) saving: u32,
}

pub(super) struct Network {
    pub(super) ways: Vec<Way>,
    /// Each junction has a run of ways. The goal's are never taken.
    pub(super) junctions: Vec<Range<u32>>,
    /// For each way, the one that leads back, if any does.
    pub(super) backs: Vec<u32>,
}

impl Network {
    pub(super) fn new(maze: &Maze, branches: &Branches) -> Self {
        let ends = [maze.start.cell, maze.goal.cell];
        let forks = maze
            .grid
            .cells()
            .filter(|&cell| branches.core[cell as usize].count_ones() > 2 && !ends.contains(&cell));
        let live_sides = |cell: u32| {
            sides_in(maze.open[cell as usize]).filter(move |&side| branches.is_live(maze.through(cell, side)))
        };
        let cells: Vec<u32> = ends.into_iter().chain(forks).collect();
        let (mut numbers, mut junctions, mut count) =
            (vec![NONE; maze.len()], Vec::with_capacity(cells.len()), 0);
        for (number, &cell) in (START..).zip(&cells) {
            numbers[cell as usize] = number;
            junctions.push(count..count + live_sides(cell).count() as u32);
            count = junctions[number as usize].end;
        }
        let (mut ways, mut backs) = (Vec::with_capacity(count as usize), Vec::with_capacity(count as usize));
        for (cell, side) in cells.iter().flat_map(|&cell| live_sides(cell).map(move |side| (cell, side))) {
            let (way, arrival) = follow(maze, branches, &numbers, cell, side);
            let back = arrival.map_or(NONE, |(far, back)| {
                junctions[way.to as usize].start
                    + live_sides(far).take_while(|&side| side != back).count() as u32
            });
            ways.push(Way { corridor: back.min(ways.len() as u32), ..way });
            backs.push(back);
        }
        Self { ways, junctions, backs }
    }
}

/// Gives a way, with the cell and the side at which it comes to a junction.
fn follow(
    maze: &Maze,
    branches: &Branches,
    numbers: &[u32],
    cell: u32,
    side: u8,
) -> (Way, Option<(u32, u8)>) {
    let (mut here, mut back, goal) = (maze.through(cell, side), maze.grid.facing(cell, side), maze.goal.cell);
    let mut way = Way {
        to: START,
        weight: weight(maze, cell, here, goal),
        saving: THERE_AND_BACK / 2,
        ..Way::default()
    };
    if branches.core[here as usize] == 0 {
        return (Way { cost: THERE_AND_BACK * branches.sizes[here as usize], ..way }, None);
    }
    while numbers[here as usize] == NONE {
        let onward = branches.onward(here, back);
        let next = maze.through(here, onward);
        for wrong in sides_in(maze.open[here as usize] & !branches.core[here as usize])
            .map(|side| maze.through(here, side))
        {
            let size = branches.sizes[wrong as usize];
            if size > 0 {
                way.cost += THERE_AND_BACK * size;
                way.saving += THERE_AND_BACK * size - detour(maze, here, [wrong, next], goal, size);
            }
        }
        (way.cost, way.saving) = (way.cost + THERE_AND_BACK, way.saving + THERE_AND_BACK / 2);
        (here, back) = (next, maze.grid.facing(here, onward));
    }
    (Way { to: numbers[here as usize], ..way }, Some((here, back)))
}
