//! Builds a grid of 1000×1000, carves it and finds its route. The public API always goes on to verify and
//! draw, which the peer does not, so this compiles mazepress's own modules instead.
#![allow(dead_code, unexpected_cfgs, unused_imports)]

#[path = "../../../src/error.rs"]
mod error;
#[path = "../../../src/geom.rs"]
mod geom;
#[path = "../../../src/keyword.rs"]
mod keyword;
#[path = "../../../src/meter.rs"]
mod meter;

/// These are the parts of the frozen code that carving needs.
#[path = "../../../src/frozen"]
mod frozen {
    pub(crate) mod carve;
    pub(crate) mod drawing;
    pub(crate) mod grid;
    mod maze;
    pub(crate) mod plane;
    pub(crate) mod rng;
    mod sets;

    pub(crate) use maze::Maze;
}

use frozen::grid::{End, Grid, GridKind, Tiling};
use frozen::{Maze, carve, rng};

fn main() {
    let mut maze =
        Maze::walled(Grid::full(Tiling { kind: GridKind::Square, columns: 1000, rows: 1000 }).into());
    carve::Algorithm::Backtracker.carve(&mut maze, &mut rng::Rng::new(1));
    (maze.start, maze.goal) = (End { cell: 0, door: None }, End { cell: 999_999, door: None });
    println!("{}", maze.shortest_route().len());
}
