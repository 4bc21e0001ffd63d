//! Chooses the mazes that a lesson is taught on: small ones, on which the method shows what it can do.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::difficulty::defeats_wall_followers;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Shape};
use mazepress_mazes::frozen::{Goal, Maze, Rules};
use mazepress_mazes::solve::{Method, Outcome, Trace};

use super::captions::{chalkings, choices};
use crate::kinds::maze::{Practice, verified_route};

const WORKED: Tiling = Tiling { kind: GridKind::Square, columns: 8, rows: 5 };
const COMPARED: Tiling = Tiling { kind: GridKind::Square, columns: 7, rows: 7 };
/// These braids are in thousandths. Pledge's rule needs the more loops, to have islands to escape from.
const SOME_LOOPS: u16 = 400;
const MANY_LOOPS: u16 = 600;
/// Trémaux's method has this many rules to show at work.
const CHALKINGS: usize = 5;
const MOST_SEEDS: u32 = 20_000;

/// Gives the braid and the goal of the mazes that suit a method, or that suit comparing them all.
pub(super) fn practice(method: Option<Method>) -> Practice {
    let (braid, goal) = match method {
        Some(Method::LeftHand | Method::RightHand | Method::DeadEndFilling) => (0, Goal::Edge),
        Some(Method::Pledge) => (MANY_LOOPS, Goal::Escape),
        Some(Method::FloodFill) => (SOME_LOOPS, Goal::Centre),
        Some(Method::Tremaux | Method::Bfs | Method::TwoFronts | Method::Astar) | None => {
            (SOME_LOOPS, Goal::Edge)
        }
    };
    Practice { method, braid, goal }
}

fn first_that_suits(tiling: Tiling, braid: u16, goal: Goal, suits: impl Fn(&Maze) -> bool) -> Result<Maze> {
    let board = Board::new(tiling, &Shape::RECTANGLE)?;
    let rules = Rules { algorithm: Algorithm::GrowingTree, braid, weave: 0, goal };
    let maze = (0..MOST_SEEDS).map(|seed| rules.build(&board, seed)).find(suits);
    let maze = maze.ok_or_else(|| Error::internal("no maze suits this lesson"))?;
    verified_route(&maze, braid == 0).map(|_| maze)
}

/// Whether any four cells lie round a corner with no wall, where passages and junctions cannot be told apart.
fn has_open_room(maze: &Maze) -> bool {
    let (right, down) = (1, 2);
    let corner = |cell: u32, first: u8, second: u8| {
        maze.is_open(cell, first) && maze.is_open(maze.through(cell, first), second)
    };
    maze.grid.cells().any(|cell| corner(cell, right, down) && corner(cell, down, right))
}

/// Whether the method has enough to do in this maze to be understood, and little enough to be followed.
fn teaches(method: Method, maze: &Maze) -> bool {
    let trace = method.on_paper(maze);
    let (walked, steps) = (trace.walked(), trace.steps());
    trace.outcome == Outcome::Solved
        && match method {
            Method::LeftHand | Method::RightHand => {
                (12..=16).contains(&steps) && (steps + 16..=steps + 22).contains(&walked)
            }
            Method::DeadEndFilling => {
                (14..=20).contains(&steps) && trace.numbers.last() == Some(&5) && maze.dead_ends().len() >= 6
            }
            Method::Tremaux => {
                (30..=52).contains(&walked)
                    && !has_open_room(maze)
                    && maze.degree(maze.start.cell) == 1
                    && chalkings(maze, &trace.visits).len() == CHALKINGS
            }
            Method::Pledge => {
                let mut cells = trace.visits.clone();
                cells.sort_unstable();
                cells.dedup();
                let lets_go = trace.numbers.windows(2).any(|sums| sums == [1, 0]);
                let turned_well =
                    trace.numbers[0] == 0 && lets_go && trace.numbers.iter().any(|&sum| sum >= 3);
                defeats_wall_followers(maze)
                    && (16..=26).contains(&walked)
                    && cells.len() + 2 >= walked
                    && turned_well
            }
            Method::Bfs => (13..=16).contains(&steps),
            Method::TwoFronts | Method::Astar => {
                (13..=16).contains(&steps)
                    && walked >= steps + 7
                    && walked + 9 <= Method::Bfs.on_paper(maze).walked()
                    && (method == Method::TwoFronts || choices(maze, &trace).is_some())
            }
            Method::FloodFill => steps >= 8 && (steps + 10..=steps + 18).contains(&walked),
        }
}

pub(super) fn worked(method: Method) -> Result<Maze> {
    let Practice { braid, goal, .. } = practice(Some(method));
    first_that_suits(WORKED, braid, goal, |maze| teaches(method, maze))
}

/// Finds a maze on which the method fails, if it can fail.
pub(super) fn trap(method: Method) -> Result<Option<Maze>> {
    let fails = |maze: &Maze| {
        maze.loops() <= 2 && method.solve(maze).outcome == Outcome::Looped && defeats_wall_followers(maze)
    };
    method.can_fail().then(|| first_that_suits(WORKED, SOME_LOOPS, Goal::Centre, fails)).transpose()
}

/// Finds a maze that every method solves, and in which a hand on the wall goes the long way round.
pub(super) fn for_comparing() -> Result<Maze> {
    let Practice { braid, goal, .. } = practice(None);
    first_that_suits(COMPARED, braid, goal, |maze| {
        let traces: Vec<Trace> = Method::ALL.iter().map(|method| method.on_paper(maze)).collect();
        let [left, right, shortest] =
            [Method::LeftHand, Method::RightHand, Method::Bfs].map(|method| &traces[method.index()]);
        traces.iter().all(|trace| trace.outcome == Outcome::Solved && trace.walked() < 70)
            && shortest.steps() >= 14
            && left.steps().max(right.steps()) > shortest.steps() + 4
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_method_solves_its_worked_example_and_loops_in_its_trap() {
        for &method in Method::ALL {
            assert_eq!(method.solve(&worked(method).unwrap()).outcome, Outcome::Solved);
            let in_trap = trap(method).unwrap().map(|maze| method.solve(&maze).outcome);
            assert_eq!(in_trap, method.can_fail().then_some(Outcome::Looped));
        }
    }
}
