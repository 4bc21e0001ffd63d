//! A maze in the manifest.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{MM, hundredths};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::difficulty::Measures;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::{Goal, MazeRecipe};
use mazepress_mazes::solve::filling::Filling;
use serde::Serialize;

use super::solved::SolvedMaze;
use crate::figure::Placement;
use crate::kinds::{Details, Position};
use crate::page::Cards;
use crate::spec::Edge;
use crate::spec::value::Share;

/// Every list but `cells` holds places in `cells`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct MazeDetails {
    /// What the maze was made with.
    settings: MazeSettings,
    /// Centres, in points from the top left of the puzzle's page.
    cells: Vec<[f64; 2]>,
    /// Each pair of cells with a way between them, once. A tunnel joins the cells at its two ends.
    passages: Vec<[u32; 2]>,
    /// The cell where the maze starts.
    start: u32,
    /// The cell where it finishes.
    goal: u32,
    /// A shortest route.
    route: Vec<u32>,
    /// What dead-end filling shades.
    filled: Vec<u32>,
    /// What was measured of it.
    stats: Stats,
    /// For a daily, its day as YYYY-MM-DD.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    /// For a daily, a route of the fewest glides.
    #[serde(skip_serializing_if = "Option::is_none")]
    par_route: Option<Vec<u32>>,
    /// With a secret, each cell's letter or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Option<String>>>,
    /// With `reveal`, the cells of the picture that the route draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Vec<u32>>,
}

/// The options that made a maze, with every default filled in.
#[derive(Serialize, utoipa::ToSchema)]
pub(super) struct MazeSettings {
    /// The shape of its cells.
    grid: &'static str,
    /// Columns by rows, such as `20x30`, or a circle's rings.
    size: String,
    /// An outline's name, or `mask`, `word` or `scene`. With `reveal`, it is what the route draws.
    outline: &'static str,
    /// `smooth` for a true outline, or `stepped` for whole cells.
    edge: &'static str,
    /// How its passages were carved, which is `winding` for a scene and `reveal` for a hidden picture.
    algorithm: &'static str,
    /// The share of dead ends that were opened into loops.
    braid: f64,
    /// How often passages cross over and under, from 0 to 1.
    weave: f64,
    /// Where its finish was put.
    goal: &'static str,
}

/// The measures of a maze.
#[derive(Serialize, utoipa::ToSchema)]
struct Stats {
    /// The steps that a pencil takes to solve it, wrong turns included.
    effort: f64,
    /// How many dead ends it has.
    dead_ends: usize,
    /// How many walls could be put back with every cell still in reach.
    loops: usize,
    /// The fewest glides that solve it. A glide runs to the next fork or dead end.
    par: u32,
    /// The width of a corridor on paper, or of a scene's road.
    corridor_mm: f64,
    /// The steps of the route.
    route: usize,
    /// The cells on the route, but for the goal, that offer more than one way on.
    forks: usize,
    /// The cells where the route bends by more than about 45 degrees.
    turns: usize,
}

impl MazeSettings {
    pub(super) fn of_scene(Tiling { kind, columns, rows }: Tiling) -> Self {
        Self {
            grid: kind.name(),
            size: format!("{columns}x{rows}"),
            outline: "scene",
            edge: Edge::Smooth.name(),
            algorithm: "winding",
            braid: 0.0,
            weave: 0.0,
            goal: Goal::Edge.name(),
        }
    }

    pub(super) fn of_hidden(tiling: Tiling, outline: &'static str) -> Self {
        Self { outline, edge: Edge::Stepped.name(), algorithm: "reveal", ..Self::of_scene(tiling) }
    }

    fn of(MazeRecipe { tiling, shape, placement, rules, .. }: MazeRecipe) -> Self {
        Self {
            grid: tiling.kind.name(),
            size: if tiling.kind == GridKind::Circle {
                tiling.rows.to_string()
            } else {
                format!("{}x{}", tiling.columns, tiling.rows)
            },
            outline: shape.name(),
            edge: if placement.is_some() { Edge::Smooth } else { Edge::Stepped }.name(),
            algorithm: rules.algorithm.name(),
            braid: Share(rules.braid).fraction(),
            weave: Share(rules.weave).fraction(),
            goal: rules.goal.name(),
        }
    }
}

pub(in crate::kinds) fn describe(cards: &Cards, solved: &SolvedMaze, position: Position) -> Result<Details> {
    let Position { side, slot, cast, shift, .. } = position;
    let recipe = solved.recipe.ok_or_else(|| Error::internal("a maze from a file has no manifest"))?;
    let placement = cards.placement(side, solved.footprint, cast, slot)?.moved(shift);
    Ok(MazeDetails::of(solved, MazeSettings::of(recipe), &placement, 1.0))
}

impl MazeDetails {
    /// A corridor is `lane` cells wide.
    pub(super) fn of(
        solved: &SolvedMaze,
        settings: MazeSettings,
        placement: &Placement,
        lane: f64,
    ) -> Details {
        let maze = &solved.maze;
        let on_page = maze.grid.centres().iter().map(|&centre| placement.transform * centre);
        let mut filled = Filling::complete(maze).shaded;
        filled.sort_unstable();
        let Measures { effort, dead_ends, loops, par, route, forks, turns, .. } = Measures::of(maze);
        Details::Maze(Box::new(Self {
            settings,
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
                corridor_mm: hundredths(placement.scale * lane / MM),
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
            picture: solved
                .hidden
                .as_ref()
                .map(|hidden| maze.grid.cells().filter(|&cell| hidden.cells()[cell as usize]).collect()),
        }))
    }
}
