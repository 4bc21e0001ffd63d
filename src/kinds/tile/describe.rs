//! A tile puzzle in the manifest.

use serde::Serialize;

use crate::frozen::tile::{Action, Cell, Spot, TilePuzzle, TileSize, column_and_row};
use crate::keyword::Keyword;

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TileDetails {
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
