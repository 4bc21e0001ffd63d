//! The figures that are reported for a maze.

use super::EFFORT_PER_STEP;
use super::pencil::Pencil;
use super::route::{forks, turns};
use crate::frozen::{Maze, glides};

/// How hard a maze is. The manifest's `stats` give the same figures.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The steps that a model of a pencil is expected to take, wrong turns included.
    pub effort: f64,
    /// The cells with only one way out, other than the start and the goal.
    pub dead_ends: usize,
    /// The passages beyond those that would join every cell in just one way.
    pub loops: usize,
    /// The fewest moves that solve it, where a move runs from one junction to the next.
    pub par: u32,
    /// The steps of a shortest route.
    pub route: usize,
    /// The cells on that route, but for the goal, that offer more than one way on.
    pub forks: usize,
    /// The cells at which that route changes its heading by more than about 45 degrees.
    pub turns: usize,
}

impl Measures {
    /// `maze` has been verified, so every cell of it can be reached.
    #[doc(hidden)]
    pub fn of(maze: &Maze) -> Self {
        let route = maze.shortest_route();
        Self {
            route: route.len() - 1,
            forks: forks(maze, &route) as usize,
            turns: turns(maze, &route) as usize,
            effort: Pencil::new(maze).effort() as f64 / EFFORT_PER_STEP as f64,
            dead_ends: maze.dead_ends().len(),
            loops: maze.loops(),
            par: glides::par(maze).map_or(0, |(par, _)| par),
        }
    }
}
