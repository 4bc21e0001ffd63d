//! Ways to solve a maze. Each gives a trace of what it did, and none draws.

pub mod astar;
mod bfs;
pub mod filling;
pub mod flood_fill;
pub mod hint;
mod pledge;
mod rounds;
mod tremaux;
mod two_fronts;
pub mod wall_follower;

use mazepress_base::keyword::keywords;
use wall_follower::Hand;

use crate::frozen::Maze;
use crate::frozen::grid::{GridKind, NONE};

keywords!(Method {
    LeftHand = "left-hand",
    RightHand = "right-hand",
    DeadEndFilling = "dead-end-filling",
    Tremaux = "tremaux",
    Pledge = "pledge",
    Bfs = "bfs",
    TwoFronts = "two-fronts",
    Astar = "astar",
    FloodFill = "flood-fill",
});

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Outcome {
    Solved,
    Unreachable,
    Looped,
    NotApplicable(&'static str),
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unreachable => "unreachable",
            Self::Looped => "looped",
            Self::NotApplicable(_) => "not_applicable",
        }
    }
}

pub struct Trace {
    pub method: Method,
    pub outcome: Outcome,
    /// The cells walked through, examined or shaded, in order.
    pub visits: Vec<u32>,
    /// A number for each visit, where the method has one: the round of filling, Pledge's sum on leaving
    /// the cell, or the steps from the start. Steps from the goal are stored as their complement.
    pub numbers: Vec<i32>,
    /// From the start to the goal with no cell twice; empty unless solved.
    pub route: Vec<u32>,
}

impl Trace {
    fn new(method: Method) -> Self {
        Self {
            method,
            outcome: Outcome::Unreachable,
            visits: Vec::new(),
            numbers: Vec::new(),
            route: Vec::new(),
        }
    }

    fn visit(&mut self, cell: u32, number: i32) {
        self.visits.push(cell);
        self.numbers.push(number);
    }

    fn ending(mut self, outcome: Outcome) -> Self {
        self.outcome = outcome;
        self
    }

    fn solved_by(mut self, route: Vec<u32>) -> Self {
        self.route = route;
        self.ending(Outcome::Solved)
    }

    /// Solved by the walk itself, less its detours.
    fn solved_on_foot(self, maze: &Maze) -> Self {
        let mut last_visit = vec![NONE; maze.len()];
        for (index, &cell) in self.visits.iter().enumerate() {
            last_visit[cell as usize] = index as u32;
        }
        let after = |&cell: &u32| self.visits.get(last_visit[cell as usize] as usize + 1).copied();
        let route = std::iter::successors(Some(maze.start.cell), after).collect();
        self.solved_by(route)
    }

    /// The moves made, or the cells examined or shaded.
    pub fn walked(&self) -> usize {
        self.visits.len().saturating_sub(usize::from(self.method.walks()))
    }

    pub fn steps(&self) -> usize {
        self.route.len().saturating_sub(1)
    }
}

impl crate::frozen::Lesson {
    #[doc(hidden)]
    pub fn method(self) -> Option<Method> {
        Some(match self {
            Self::LeftHand => Method::LeftHand,
            Self::RightHand => Method::RightHand,
            Self::DeadEndFilling => Method::DeadEndFilling,
            Self::Tremaux => Method::Tremaux,
            Self::Pledge => Method::Pledge,
            Self::Bfs => Method::Bfs,
            Self::TwoFronts => Method::TwoFronts,
            Self::Astar => Method::Astar,
            Self::FloodFill => Method::FloodFill,
            Self::Compare => return None,
        })
    }
}

impl Method {
    /// Whether it moves through the maze, rather than looking down on it.
    pub fn walks(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand | Self::Tremaux | Self::Pledge | Self::FloodFill)
    }

    /// Whether it can miss a goal that there is a route to.
    pub fn can_fail(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand | Self::Pledge)
    }

    pub fn needs_flat_squares(self) -> bool {
        matches!(self, Self::Pledge | Self::FloodFill)
    }

    /// Gives the work that a pupil does by the printed rule, which is what every picture shows.
    pub fn on_paper(self, maze: &Maze) -> Trace {
        match self {
            Self::Bfs | Self::TwoFronts => rounds::solve(maze, Trace::new(self)),
            _ => self.solve(maze),
        }
    }

    pub fn solve(self, maze: &Maze) -> Trace {
        let trace = Trace::new(self);
        if self.needs_flat_squares() && (maze.grid.tiling.kind != GridKind::Square || maze.is_woven()) {
            return trace.ending(Outcome::NotApplicable("it needs square cells and no bridges"));
        }
        match self {
            Self::LeftHand => wall_follower::solve(maze, Hand::Left, trace),
            Self::RightHand => wall_follower::solve(maze, Hand::Right, trace),
            Self::DeadEndFilling => filling::solve(maze, trace),
            Self::Tremaux => tremaux::solve(maze, trace),
            Self::Pledge => pledge::solve(maze, trace),
            Self::Bfs => bfs::solve(maze, trace),
            Self::TwoFronts => two_fronts::solve(maze, trace),
            Self::Astar => astar::solve(maze, trace),
            Self::FloodFill => flood_fill::solve(maze, trace),
        }
    }
}

/// The route from the start to `cell`, given the steps from the start.
fn route_to(maze: &Maze, cell: u32, steps: &[u32]) -> Vec<u32> {
    let mut route = maze.descend(cell, steps);
    route.reverse();
    route
}

#[cfg(test)]
mod tests;
