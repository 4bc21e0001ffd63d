//! Glides, which follow a corridor round its bends, and par, the fewest of them that solve a maze.

use std::collections::VecDeque;

use crate::frozen::Maze;
use crate::frozen::grid::sides_in;

/// The cells passed from `cell` through `side` to the next junction, dead end, start or goal.
pub(crate) fn glide(maze: &Maze, cell: u32, side: u8) -> impl Iterator<Item = u32> + '_ {
    let mut ahead = Some((cell, side));
    std::iter::from_fn(move || {
        let (cell, side) = ahead?;
        let next = maze.through(cell, side);
        let onward = maze.open[next as usize] & !(1 << maze.grid.facing(cell, side));
        ahead =
            (onward.is_power_of_two() && !maze.is_end(next)).then(|| (next, onward.trailing_zeros() as u8));
        Some(next)
    })
}

/// Par, and the cells of a route that makes it.
pub fn par(maze: &Maze) -> Option<(u32, Vec<u32>)> {
    let mut reached_by: Vec<Option<(u32, u8)>> = vec![None; maze.len()];
    let mut stops = VecDeque::from([maze.start.cell]);
    let mut stop = loop {
        let stop = stops.pop_front()?;
        if maze.is_goal(stop) {
            break stop;
        }
        for side in sides_in(maze.open[stop as usize]) {
            let next = glide(maze, stop, side).last()?;
            if next != maze.start.cell && reached_by[next as usize].is_none() {
                reached_by[next as usize] = Some((stop, side));
                stops.push_back(next);
            }
        }
    };
    let mut moves = Vec::new();
    while let Some((from, side)) = reached_by[stop as usize] {
        moves.push((from, side));
        stop = from;
    }
    let cells = moves.iter().rev().flat_map(|&(from, side)| glide(maze, from, side));
    Some((moves.len() as u32, std::iter::once(maze.start.cell).chain(cells).collect()))
}
