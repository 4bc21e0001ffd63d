//! A maze in the manifest.

use serde::Serialize;

use super::solved::SolvedMaze;
use crate::difficulty::Measures;
use crate::error::{Error, Result};
use crate::frozen::MazeRecipe;
use crate::frozen::grid::GridKind;
use crate::geom::{MM, hundredths};
use crate::keyword::Keyword;
use crate::kinds::{Details, Position};
use crate::page::Cards;
use crate::solve::filling::Filling;
use crate::spec::Edge;
use crate::spec::value::Share;

/// Every list but `cells` holds places in `cells`.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct MazeDetails {
    settings: MazeSettings,
    /// Centres, in points from the top left of the puzzle's page.
    cells: Vec<[f64; 2]>,
    passages: Vec<[u32; 2]>,
    start: u32,
    goal: u32,
    /// A shortest route.
    route: Vec<u32>,
    /// What dead-end filling shades.
    filled: Vec<u32>,
    stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par_route: Option<Vec<u32>>,
    /// With a secret, each cell's letter or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Option<String>>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct MazeSettings {
    grid: &'static str,
    size: String,
    /// An outline's name, or `mask` or `word`.
    outline: &'static str,
    edge: &'static str,
    algorithm: &'static str,
    braid: f64,
    weave: f64,
    goal: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct Stats {
    effort: f64,
    dead_ends: usize,
    loops: usize,
    par: u32,
    corridor_mm: f64,
    /// The steps of the route.
    route: usize,
    /// The cells on the route, but for the goal, that offer more than one way on.
    forks: usize,
    turns: usize,
}

impl MazeSettings {
    fn of(MazeRecipe { tiling, shape, pose, rules, .. }: MazeRecipe) -> Self {
        Self {
            grid: tiling.kind.name(),
            size: if tiling.kind == GridKind::Circle {
                tiling.rows.to_string()
            } else {
                format!("{}x{}", tiling.columns, tiling.rows)
            },
            outline: shape.name(),
            edge: if pose.is_some() { Edge::Smooth } else { Edge::Stepped }.name(),
            algorithm: rules.algorithm.name(),
            braid: Share(rules.braid).fraction(),
            weave: Share(rules.weave).fraction(),
            goal: rules.goal.name(),
        }
    }
}

pub(in crate::kinds) fn describe(cards: &Cards, solved: &SolvedMaze, position: Position) -> Result<Details> {
    let (maze, Position { side, slot, scene, shift }) = (&solved.maze, position);
    let recipe = solved.recipe.ok_or_else(|| Error::internal("a maze from a file has no manifest"))?;
    let placement = cards.placement(side, solved.footprint, scene, slot)?;
    let on_page = maze.grid.centres().iter().map(|&centre| placement.transform * centre + shift);
    let mut filled = Filling::complete(maze).shaded;
    filled.sort_unstable();
    let Measures { effort, dead_ends, loops, par, route, forks, turns } = Measures::of(maze);
    Ok(Details::Maze(Box::new(MazeDetails {
        settings: MazeSettings::of(recipe),
        cells: on_page.map(|at| [at.x, at.y].map(hundredths)).collect(),
        passages: maze.passages().collect(),
        start: maze.start.cell,
        goal: maze.goal.cell,
        route: solved.route.clone(),
        filled,
        stats: Stats {
            effort,
            dead_ends,
            loops,
            par,
            corridor_mm: hundredths(placement.scale / MM),
            route,
            forks,
            turns,
        },
        date: solved.daily.as_ref().map(|daily| daily.date.to_string()),
        par_route: solved.daily.as_ref().map(|daily| daily.par_route.clone()),
        labels: solved
            .secret
            .as_ref()
            .map(|secret| secret.labels(maze).map(|label| label.map(String::from)).collect()),
    })))
}
