//! A maze in words, for someone who cannot see it. Ways are those on the page, where a maze may be turned.

use std::f64::consts::FRAC_PI_4;

use mazepress_base::geom::Point;
use mazepress_mazes::frozen::ShapeId;
use mazepress_mazes::frozen::grid::{End, GridKind};
use mazepress_mazes::frozen::shape::Outline;

use crate::figure::Placement;
use crate::kinds::SolvedMaze;
use crate::kinds::narration::ends;
use crate::locale::{Catalogue, Language, Words};

/// A route of more straight runs than this is too long to listen to.
const MOST_RUNS: usize = 20;

fn shape(words: &Catalogue, solved: &SolvedMaze) -> String {
    let shaped = |outline: Outline| {
        words.filled("shaped", [("shape", words.text(&format!("shape-{outline}")).into())])
    };
    match (solved.recipe.map(|recipe| recipe.shape), &solved.word) {
        _ if solved.scene.is_some() => words.text("scene").into(),
        _ if solved.hidden.is_some() => shaped(Outline::Rectangle),
        _ if solved.maze.grid.tiling.kind == GridKind::Circle => words.text("round").into(),
        (_, Some(word)) => words.filled("word", [("word", (**word).into())]),
        (Some(ShapeId::Outline(outline)), _) => shaped(outline),
        (None, _) => shaped(Outline::Rectangle),
        (Some(ShapeId::Mask(_) | ShapeId::Word(_)), None) => words.text("own-shape").into(),
    }
}

/// Only on squares and hexagons does each step have a way that can be named, and a tunnel's cannot be counted.
fn route(language: Language, solved: &SolvedMaze, route: &[u32], placement: &Placement) -> String {
    let (words, grid) = (language.descriptions(), &solved.maze.grid);
    let way = |step: &[u32]| {
        let cell = step[0];
        let outward = grid.gate(cell, solved.maze.side_towards(cell, step[1]).unwrap_or(0)).1;
        let along = placement.transform * outward.to_point() - placement.transform * Point::ZERO;
        (libm::atan2(along.x, -along.y) / FRAC_PI_4).round().rem_euclid(8.0) as usize
    };
    let is_plain = matches!(grid.tiling.kind, GridKind::Square | GridKind::Hex) && !solved.maze.is_woven();
    // In a block of squares, a cell's number changes alike at every step of a run, so a long route is quickly told.
    let turns = route.windows(3).filter(|cells| cells[0] + cells[2] != 2 * cells[1]);
    let is_plain = is_plain && !(grid.is_block_of_squares() && turns.count() >= MOST_RUNS);
    let mut runs: Vec<(usize, u32)> = Vec::new();
    for way in route.windows(2).filter(|_| is_plain).map(way) {
        match runs.last_mut() {
            Some((last, steps)) if *last == way => *steps += 1,
            _ => runs.push((way, 1)),
        }
        if runs.len() > MOST_RUNS {
            break;
        }
    }
    if !(1..=MOST_RUNS).contains(&runs.len()) {
        return words.filled("long-route", [("count", (route.len() - 1).into())]);
    }
    let ways = words.list("ways");
    let spelt: Vec<String> = runs.iter().map(|&(way, steps)| format!("{} {steps}", ways[way])).collect();
    words.filled("route", [("steps", spelt.join(language.sheet_words().text("comma")).into())])
}

/// A full key `is_told` its route and any secret.
pub(super) fn of_maze(
    language: Language,
    solved: &SolvedMaze,
    placement: &Placement,
    is_told: bool,
) -> String {
    let (words, maze, transform) = (language.descriptions(), &solved.maze, placement.transform);
    let at = |end: End| {
        transform * end.door.map_or(maze.grid.centre(end.cell), |side| maze.grid.gate(end.cell, side).0)
    };
    let places =
        ends(words, transform.transform_rect_bbox(maze.grid.bounds), [maze.start, maze.goal].map(at));
    let route = (is_told && !solved.key_route().is_empty())
        .then(|| route(language, solved, solved.key_route(), placement));
    let secret =
        solved.secret.as_ref().filter(|_| is_told).map(|hidden| Words::from(language).answers(&hidden.text));
    language.sentences([shape(words, solved), places].into_iter().chain(route).chain(secret))
}
