//! Chooses the mazes that a lesson is taught on: small ones, on which the method shows what it can do.

use std::sync::Arc;

use super::search::defeats_wall_followers;
use crate::carve::Algorithm;
use crate::draw::Layer;
use crate::error::{Error, Result};
use crate::grid::{GridKind, Tiling};
use crate::keyword::Keyword;
use crate::maze::Maze;
use crate::puzzle::{Goal, Rules, verified_route};
use crate::shape::{Board, Shape};
use crate::sheet::{Setup, lesson, lesson_text};
use crate::solve::{Method, Outcome, Trace};
use crate::spec::value::Lesson;

fn example(
    (columns, rows): (u32, u32),
    braid: u16,
    goal: Goal,
    teaches: impl Fn(&Maze) -> bool,
) -> Result<Maze> {
    let board = Board::new(Tiling { kind: GridKind::Square, columns, rows }, &Shape::RECTANGLE)?;
    let rules = Rules { algorithm: Algorithm::GrowingTree, braid, weave: 0, goal };
    let maze = (0..20_000)
        .map(|seed| rules.build(&board, seed))
        .find(teaches)
        .ok_or_else(|| Error::internal("no maze suits this lesson"))?;
    verified_route(&maze, braid == 0).map(|_| maze)
}

/// Whether the walk turned back at a junction that it had been to before.
fn meets_own_marks(maze: &Maze, trace: &Trace) -> bool {
    trace.visits.windows(3).any(|walk| walk[0] == walk[2] && maze.degree(walk[1]) > 2)
}

fn teaches(method: Method, maze: &Maze) -> bool {
    let trace = method.solve(maze);
    let (walked, steps) = (trace.walked(), trace.steps());
    trace.outcome == Outcome::Solved
        && match method {
            Method::LeftHand | Method::RightHand => {
                (12..=16).contains(&steps) && (steps + 16..=steps + 22).contains(&walked)
            }
            Method::DeadEndFilling => {
                (14..=20).contains(&steps) && trace.numbers.last() == Some(&5) && maze.dead_ends().len() >= 6
            }
            Method::Tremaux => (30..=44).contains(&walked) && meets_own_marks(maze, &trace),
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
                    && walked >= steps + 8
                    && walked + 10 <= Method::Bfs.solve(maze).walked()
            }
            Method::FloodFill => steps >= 8 && (steps + 10..=steps + 18).contains(&walked),
        }
}

pub(super) fn title(lesson: Lesson) -> &'static str {
    lesson.method().map_or(lesson_text::COMPARE_TITLE, |method| lesson_text::of(method).title)
}

pub(super) fn pages(setup: &Setup, lesson: Lesson, title: &str) -> Result<Vec<Arc<Layer>>> {
    const SIZE: (u32, u32) = (8, 5);
    let Some(method) = lesson.method() else {
        let tells_them_apart = |maze: &Maze| {
            let traces: Vec<Trace> = Method::ALL.iter().map(|method| method.solve(maze)).collect();
            let [left, right, shortest] =
                [Method::LeftHand, Method::RightHand, Method::Bfs].map(|method| &traces[method.index()]);
            traces.iter().all(|trace| trace.outcome == Outcome::Solved && trace.walked() < 70)
                && shortest.steps() >= 14
                && left.steps().max(right.steps()) > shortest.steps() + 4
        };
        return lesson::compare_pages(setup, title, &example((7, 7), 400, Goal::Edge, tells_them_apart)?);
    };
    let (braid, goal) = favoured_rules(Some(method));
    let worked = example(SIZE, braid, goal, |maze| teaches(method, maze))?;
    let fails = |maze: &Maze| {
        maze.loops() <= 2 && method.solve(maze).outcome == Outcome::Looped && defeats_wall_followers(maze)
    };
    let trap = method.can_fail().then(|| example(SIZE, 400, Goal::Centre, fails)).transpose()?;
    lesson::method_pages(setup, title, method, &worked, trap.as_ref())
}

/// The braid and the goal of the mazes that suit a method.
pub(super) fn favoured_rules(method: Option<Method>) -> (u16, Goal) {
    match method {
        Some(Method::LeftHand | Method::RightHand | Method::DeadEndFilling) => (0, Goal::Edge),
        Some(Method::Pledge) => (600, Goal::Escape),
        Some(Method::FloodFill) => (400, Goal::Centre),
        _ => (400, Goal::Edge),
    }
}
