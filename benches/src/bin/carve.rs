//! Builds a grid of 1000×1000, carves it and finds its route. The public API always goes on to verify and
//! draw, which the peer does not, so this compiles mazepress's own modules instead.
#![allow(dead_code, unexpected_cfgs, unused_imports)]

#[path = "../../../src/carve/mod.rs"]
mod carve;
#[path = "../../../src/error.rs"]
mod error;
#[path = "../../../src/geom.rs"]
mod geom;
#[path = "../../../src/grid/mod.rs"]
mod grid;
#[path = "../../../src/keyword.rs"]
mod keyword;
#[path = "../../../src/maze.rs"]
mod maze;
#[path = "../../../src/rng.rs"]
mod rng;
#[path = "../../../src/sets.rs"]
mod sets;

use grid::{End, Grid, GridKind, Tiling};

fn main() {
    let mut maze =
        maze::Maze::walled(Grid::full(Tiling { kind: GridKind::Square, columns: 1000, rows: 1000 }).into());
    carve::Algorithm::Backtracker.carve(&mut maze, &mut rng::Rng::new(1));
    (maze.start, maze.goal) = (End { cell: 0, door: None }, End { cell: 999_999, door: None });
    println!("{}", maze.shortest_route().len());
}
