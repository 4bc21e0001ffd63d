use std::collections::HashMap;

use mazepress_base::keyword::Keyword;
use proptest::prelude::*;
use proptest::sample::select;

use super::hint::Hint;
use super::*;
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::Tiling;
use crate::frozen::shape::{Board, Shape};
use crate::frozen::{Goal, Rules, glides};

fn any_maze(braids: &'static [u16], goals: &'static [Goal]) -> impl Strategy<Value = (Tiling, Rules, u32)> {
    let parts = (
        select(GridKind::ALL),
        2..14u32,
        2..9u32,
        select(&Algorithm::ALL[..7]),
        select(braids),
        any::<bool>(),
        select(goals),
        any::<u32>(),
    );
    parts.prop_map(|(kind, columns, rows, algorithm, braid, woven, goal, seed)| {
        let weave = if woven && kind == GridKind::Square { 1000 } else { 0 };
        (Tiling { kind, columns, rows }, Rules { algorithm, braid, weave, goal }, seed)
    })
}

fn build((tiling, rules, seed): (Tiling, Rules, u32)) -> Maze {
    rules.build(&Board::new(tiling, &Shape::RECTANGLE).unwrap(), seed)
}

fn is_walk(maze: &Maze, cells: &[u32]) -> bool {
    let passages: Vec<[u32; 2]> = maze.passages().collect();
    cells[0] == maze.start.cell
        && cells.windows(2).all(|step| passages.contains(&[step[0].min(step[1]), step[0].max(step[1])]))
}

/// Relaxes every passage but those of one cell, until nothing improves.
fn fewest_steps(maze: &Maze, without: Option<u32>) -> Option<usize> {
    let mut steps = HashMap::from([(maze.start.cell, 0)]);
    loop {
        let before = steps.clone();
        for [from, to] in
            maze.passages().flat_map(|[a, b]| [[a, b], [b, a]]).filter(|pair| Some(pair[1]) != without)
        {
            if let Some(next) = steps.get(&from).map(|count| count + 1) {
                steps.entry(to).and_modify(|known| *known = next.min(*known)).or_insert(next);
            }
        }
        if steps == before {
            return steps.get(&maze.goal.cell).copied();
        }
    }
}

/// Whether some sequence of at most `glides` glides gets from `cell` to the goal.
fn glides_suffice(maze: &Maze, behind: u32, cell: u32, glides: u32) -> bool {
    let stop = |mut from: u32, mut at: u32| {
        while maze.degree(at) == 2 && !maze.is_end(at) {
            (from, at) = (at, maze.exits(at).find(|&next| next != from).unwrap());
        }
        (from, at)
    };
    let mut stops = maze.exits(cell).filter(|&next| next != behind).map(|next| stop(cell, next));
    maze.is_goal(cell) || (glides > 0 && stops.any(|(from, at)| glides_suffice(maze, from, at, glides - 1)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_trace_is_true_and_the_shortest_routes_agree(recipe in any_maze(&[0, 300, 1000], Goal::ALL)) {
        let maze = build(recipe);
        let (shortest, flat) = (fewest_steps(&maze, None), recipe.0.kind == GridKind::Square && !maze.is_woven());
        for &method in Method::ALL {
            let trace = method.solve(&maze);
            let may_loop = matches!(method, Method::LeftHand | Method::RightHand | Method::Pledge);
            match trace.outcome {
                Outcome::Solved => prop_assert!(is_walk(&maze, &trace.route) && trace.route.last() == Some(&maze.goal.cell), "{method:?}"),
                Outcome::Looped => prop_assert!(may_loop && !trace.visits.contains(&maze.goal.cell), "{method:?}"),
                Outcome::NotApplicable(_) => prop_assert!(!flat && matches!(method, Method::Pledge | Method::FloodFill)),
                Outcome::Unreachable => prop_assert!(false, "{method:?}"),
            }
            prop_assert!(!method.walks() || trace.visits.is_empty() || is_walk(&maze, &trace.visits), "{method:?}");
            if trace.outcome == Outcome::Solved && !may_loop && method != Method::Tremaux {
                prop_assert_eq!(Some(trace.steps()), shortest, "{:?}", method);
            }
        }
    }

    #[test]
    fn the_passages_that_tremaux_marks_once_are_its_route(recipe in any_maze(&[0, 300, 1000], Goal::ALL)) {
        let trace = Method::Tremaux.solve(&build(recipe));
        let passages = |cells: &[u32]| cells.windows(2).map(|step| (step[0].min(step[1]), step[0].max(step[1]))).collect::<Vec<_>>();
        let (walked, route) = (passages(&trace.visits), passages(&trace.route));
        prop_assert!(route.iter().all(|passage| walked.contains(passage)));
        for passage in &walked {
            prop_assert_eq!(walked.iter().filter(|other| *other == passage).count(), if route.contains(passage) { 1 } else { 2 });
        }
    }

    #[test]
    fn either_hand_solves_every_perfect_maze(recipe in any_maze(&[0], Goal::ALL)) {
        for method in [Method::LeftHand, Method::RightHand] {
            prop_assert_eq!(method.solve(&build(recipe)).outcome, Outcome::Solved);
        }
    }

    #[test]
    fn pledge_gets_out_of_any_flat_maze(columns in 3..16u32, rows in 3..16u32, braid in 0..=1000u16, seed: u32) {
        let rules = Rules { algorithm: Algorithm::Kruskal, braid, weave: 0, goal: Goal::Escape };
        prop_assert_eq!(Method::Pledge.solve(&build((Tiling { kind: GridKind::Square, columns, rows }, rules, seed))).outcome, Outcome::Solved);
    }

    #[test]
    fn par_agrees_with_trying_every_sequence_of_glides((mut tiling, rules, seed) in any_maze(&[0, 500], Goal::ALL)) {
        (tiling.columns, tiling.rows) = (tiling.columns.min(6), tiling.rows.min(if tiling.kind == GridKind::Circle { 3 } else { 6 }));
        let maze = build((tiling, rules, seed));
        let (par, route) = glides::par(&maze).unwrap();
        prop_assert!(is_walk(&maze, &route));
        prop_assert_eq!((1..).find(|&glides| glides_suffice(&maze, NONE, maze.start.cell, glides)), Some(par));
    }

    #[test]
    fn a_hint_is_true_and_leaves_something_to_do(recipe in any_maze(&[0, 300], Goal::ALL)) {
        let maze = build(recipe);
        let route = maze.shortest_route();
        let hint = Hint::new(&maze, &route);
        prop_assert!(route.ends_with(&hint.last_stretch) && hint.last_stretch.len() <= (route.len() / 4).max(2));
        prop_assert!(hint.shaded.len() * 2 <= maze.len() - route.len() && !hint.shaded.iter().any(|cell| route.contains(cell)));
        prop_assert!(hint.bottleneck.is_none() || fewest_steps(&maze, hint.bottleneck).is_none());
    }
}
