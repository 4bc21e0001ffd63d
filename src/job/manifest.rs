//! The JSON manifest, which describes the PDF that the same request gives.

use std::io::Write;

use serde::Serialize;

use super::Job;
use super::pagination::Spot;
use super::pipeline::Window;
use super::plan::Kind;
use super::puzzles::Content;
use crate::error::{Error, Result, Warning};
use crate::geom::{MM, Vec2};
use crate::grade::Pencil;
use crate::grid::GridKind;
use crate::keyword::Keyword;
use crate::puzzle::tile::{Action, Cell, Spot as TableSpot, TilePuzzle, column_and_row};
use crate::sheet::Printable;
use crate::solve::filling::Filling;
use crate::solve::glides;

const VERSION: u32 = 1;

/// A job's sheets, and where each is in its PDF.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Manifest {
    version: u32,
    /// Null for codes and dailies.
    seed: Option<String>,
    pages: u32,
    /// Width and height, in points.
    page_size: [f64; 2],
    sheets: Vec<SheetEntry>,
    warnings: Vec<Warning>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct SheetEntry {
    number: u32,
    /// `maze` or `tile_puzzle`.
    kind: &'static str,
    code: Option<String>,
    name: Option<String>,
    preset: Option<String>,
    page: Option<u32>,
    key_page: Option<u32>,
    #[serde(flatten)]
    files: Option<Files>,
    #[serde(flatten)]
    details: Details,
}

/// In a zip, the first file of the puzzle and of its key.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(super) struct Files {
    pub(super) file: Option<String>,
    pub(super) key_file: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
enum Details {
    Maze(Box<MazeDetails>),
    Tiles(TileDetails),
}

/// Every list but `cells` holds places in `cells`.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct MazeDetails {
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct MazeSettings {
    grid: &'static str,
    size: String,
    /// An outline's name, or `mask` or `word`.
    outline: &'static str,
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct TileDetails {
    size: &'static str,
    deep_choices: usize,
    tokens: Vec<[i32; 2]>,
    /// In stack order, each in its own frame.
    tiles: Vec<TileEntry>,
    solution: Vec<MoveEntry>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct TileEntry {
    doors: Vec<&'static str>,
    walls: Vec<[[i32; 2]; 2]>,
    stairs: Vec<[[i32; 2]; 2]>,
    triangles: Vec<[i32; 2]>,
    squares: Vec<[i32; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct MoveEntry {
    action: &'static str,
    token: usize,
    to: [i32; 2],
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|cause| Error::internal(cause.to_string()))
}

fn tile_details(puzzle: &TilePuzzle, size: &'static str) -> TileDetails {
    let spots = |cells: &[Cell]| cells.iter().map(|&cell| column_and_row(cell)).collect::<Vec<TableSpot>>();
    let pairs = |pairs: &[[Cell; 2]]| pairs.iter().map(|pair| pair.map(column_and_row)).collect();
    let tiles = puzzle.tiles.iter().map(|tile| TileEntry {
        doors: ["N", "E", "S", "W"]
            .into_iter()
            .zip(tile.doors)
            .filter(|door| door.1)
            .map(|door| door.0)
            .collect(),
        walls: pairs(&tile.walls),
        stairs: pairs(&tile.stairs),
        triangles: spots(&tile.triangles),
        squares: spots(&tile.squares),
    });
    let solution = puzzle.solution.iter().enumerate().map(|(index, step)| MoveEntry {
        action: Action::at(index).name(),
        token: step.token,
        to: step.to,
    });
    TileDetails {
        size,
        deep_choices: puzzle.deep_choices,
        tokens: spots(&puzzle.tokens),
        tiles: tiles.collect(),
        solution: solution.collect(),
    }
}

impl Job {
    fn maze_details(&self, sheet: u32, printable: &Printable) -> Result<MazeDetails> {
        let (plan, pagination, maze) = (&self.plan, &self.layout.pagination, &printable.maze);
        let draw = plan.sheets[sheet as usize].draw;
        let (Kind::Maze(design) | Kind::Daily(design), Some(pages)) =
            (&plan.design_of(draw).kind, &self.layout.mazes)
        else {
            return Err(
                Error::invalid("a maze from a file has no manifest", "Ask for pdf, svg or png.").at("format")
            );
        };
        // Where only keys are printed, the cells are those of the key.
        let (spot, placement) =
            match (pagination.sheet_spots[sheet as usize], pagination.key_spots[draw as usize]) {
                (None, Some(spot)) => {
                    (spot, pages.key_placement(printable.footprint, plan.theme_on(sheet), spot.slot.into())?)
                }
                (spot, _) => {
                    let spot = spot.unwrap_or(Spot { leaf: 0, slot: 0 });
                    (spot, pages.placement(printable.footprint, plan.theme_on(sheet), spot.slot.into())?)
                }
            };
        let shift = Vec2::new(f64::from(pagination.locate(spot.leaf).1) * self.layout.setup.page.width, 0.0);
        let (tiling, rules) =
            (design.tiling, plan.draws[draw as usize].date.map_or(design.rules, |daily| daily.rules()));
        let mut filled = Filling::complete(maze).shaded;
        filled.sort_unstable();
        Ok(MazeDetails {
            settings: MazeSettings {
                grid: tiling.kind.name(),
                size: if tiling.kind == GridKind::Circle {
                    tiling.rows.to_string()
                } else {
                    format!("{}x{}", tiling.columns, tiling.rows)
                },
                outline: design.shape.name(),
                algorithm: rules.algorithm.name(),
                braid: f64::from(rules.braid) / 1000.0,
                weave: f64::from(rules.weave) / 1000.0,
                goal: rules.goal.name(),
            },
            cells: maze
                .grid
                .centres()
                .iter()
                .map(|&centre| placement.transform * centre + shift)
                .map(|at| [at.x, at.y].map(hundredths))
                .collect(),
            passages: maze.passages().collect(),
            start: maze.start.cell,
            goal: maze.goal.cell,
            route: printable.route.clone(),
            filled,
            stats: Stats {
                effort: Pencil::new(maze).effort() as f64 / 100.0,
                dead_ends: maze.dead_ends().len(),
                loops: maze.loops(),
                par: glides::par(maze).map_or(0, |(par, _)| par),
                corridor_mm: hundredths(placement.scale / MM),
            },
            date: printable.daily.as_ref().map(|daily| daily.date.to_string()),
            par_route: printable.daily.as_ref().map(|daily| daily.par_route.clone()),
        })
    }

    fn sheet_entry(&self, sheet: u32, window: &Window, files: Option<Files>) -> Result<SheetEntry> {
        let (draw, pagination) = (self.plan.sheets[sheet as usize].draw, &self.layout.pagination);
        let (puzzle, design) = (&window[&draw], self.plan.design_of(draw));
        let page_of = |spot: Option<Spot>| spot.map(|spot| pagination.locate(spot.leaf).0 + 1);
        let (kind, details) = match &puzzle.content {
            Content::Maze(printable) => {
                ("maze", Details::Maze(Box::new(self.maze_details(sheet, printable)?)))
            }
            Content::Tiles(tiles, _) => (
                "tile_puzzle",
                Details::Tiles(tile_details(tiles, design.tile_size().map_or("", Keyword::name))),
            ),
        };
        Ok(SheetEntry {
            number: sheet + 1,
            kind,
            code: puzzle.code.clone(),
            name: self.plan.name_on(sheet).map(str::to_owned),
            preset: design.preset.clone(),
            page: page_of(pagination.sheet_spots[sheet as usize]),
            key_page: page_of(pagination.key_spots[draw as usize]),
            files,
            details,
        })
    }

    /// One sheet to a line. The warnings come last, since the search can add to them.
    pub(super) fn write_manifest(
        &self,
        out: &mut dyn Write,
        files: impl Fn(u32) -> Option<Files> + Sync,
        step: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        let frame = |warnings| {
            let page_size = [self.paper.width, self.paper.height].map(hundredths);
            to_json(&Manifest {
                version: VERSION,
                seed: self.seed.clone(),
                pages: self.pages(),
                page_size,
                sheets: Vec::new(),
                warnings,
            })
        };
        // The sheets are written into the gap in an empty manifest. Quotes within its strings are escaped.
        let gap = |frame: &str| frame.find("\"sheets\":[").map_or(0, |start| start + "\"sheets\":[".len());
        let head = frame(Vec::new())?;
        let sheets: Vec<u32> = (0..self.plan.sheets.len() as u32).collect();
        self.run(
            &sheets,
            |&sheet| vec![self.plan.sheets[sheet as usize].draw],
            |&sheet, window| to_json(&self.sheet_entry(sheet, window, files(sheet))?),
            |&sheet, entry| {
                write!(out, "{}\n{entry}", if sheet == 0 { &head[..gap(&head)] } else { "," })?;
                step()
            },
        )?;
        let tail = frame(self.warnings())?;
        Ok(writeln!(out, "\n{}", &tail[gap(&tail)..])?)
    }
}
