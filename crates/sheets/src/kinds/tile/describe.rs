//! A tile puzzle in the manifest.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::tile::{Action, Cell, Spot, TilePuzzle, TileSize, column_and_row};
use serde::Serialize;

/// A tile puzzle. Each place is a column and a row.
#[derive(Serialize, utoipa::ToSchema)]
pub struct TileDetails {
    /// `small`, `medium`, `large` or `full`.
    size: &'static str,
    /// The steps at which some wrong move can be followed for six moves or more.
    deep_choices: usize,
    /// Where each token starts on the table, whose origin is tile 1's top left cell.
    tokens: Vec<[i32; 2]>,
    /// In stack order, each in its own frame.
    tiles: Vec<TileEntry>,
    /// The moves of its one solution, in order.
    solution: Vec<MoveEntry>,
}

/// One tile, in its own frame.
#[derive(Serialize, utoipa::ToSchema)]
struct TileEntry {
    /// The sides that have a door, as `N`, `E`, `S` or `W`. The entry is among them.
    doors: Vec<&'static str>,
    /// Each pair of cells with a wall between them.
    walls: Vec<[[i32; 2]; 2]>,
    /// Each pair of cells that a staircase joins.
    stairs: Vec<[[i32; 2]; 2]>,
    /// The cells that are marked with a triangle.
    triangles: Vec<[i32; 2]>,
    /// The cells that are marked with a square.
    squares: Vec<[i32; 2]>,
}

/// One move of a tile puzzle's solution.
#[derive(Serialize, utoipa::ToSchema)]
struct MoveEntry {
    /// A slide in one direction, the stairs, or a search.
    action: &'static str,
    /// The place in `tokens` of the one that acts.
    token: usize,
    /// Where that token stands afterwards.
    to: [i32; 2],
}

pub(super) fn describe(puzzle: &TilePuzzle, size: TileSize) -> TileDetails {
    let spots = |cells: &[Cell]| cells.iter().map(|&cell| column_and_row(cell)).collect::<Vec<Spot>>();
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
        size: size.name(),
        deep_choices: puzzle.deep_choices,
        tokens: spots(&puzzle.tokens),
        tiles: tiles.collect(),
        solution: solution.collect(),
    }
}
