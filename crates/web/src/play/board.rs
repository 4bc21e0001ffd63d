//! What the script needs to know of a maze, in the units of its picture.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Point, Vec2, hundredths};
use mazepress_base::meter;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::grid::sides_in;
use mazepress_sheets::figure::Placement;
use serde::Serialize;

/// The arrow reaches about this far from its door.
const ARROW: f64 = 32.0;

#[derive(Serialize)]
struct Exit {
    to: u32,
    /// It leaves its cell in this direction, through the gate.
    way: [f64; 2],
    gate: [f64; 2],
}

#[derive(Serialize)]
struct Cell {
    at: [f64; 2],
    exits: Vec<Exit>,
}

#[derive(Serialize)]
struct Game {
    start: u32,
    goal: u32,
    par: u32,
    lane: f64,
    /// This runs from the first cell to the tail of the arrow that leads into it.
    arrow: [[f64; 2]; 2],
    cells: Vec<Cell>,
}

pub(super) fn as_json(maze: &Maze, placement: &Placement, par: u32) -> Result<String> {
    let in_picture = |point: Point| {
        let at = placement.transform * point;
        [at.x, at.y].map(hundredths)
    };
    let turn =
        |way: Vec2| (placement.transform * way.to_point() - placement.transform * Point::ZERO).normalize();
    let first = maze.grid.centre(maze.start.cell);
    let tail = maze.start.door.map_or(first, |side| {
        let (gate, outward) = maze.grid.gate(maze.start.cell, side);
        gate + outward * ARROW / placement.scale
    });
    let exit = |cell: u32, side: u8| {
        let (gate, outward) = maze.grid.gate(cell, side);
        Exit {
            to: maze.through(cell, side),
            way: [turn(outward).x, turn(outward).y].map(hundredths),
            gate: in_picture(gate),
        }
    };
    let cell = |cell: u32| Cell {
        at: in_picture(maze.grid.centre(cell)),
        exits: sides_in(maze.open[cell as usize]).map(|side| exit(cell, side)).collect(),
    };
    let game = Game {
        start: maze.start.cell,
        goal: maze.goal.cell,
        par,
        lane: hundredths(placement.scale * maze.grid.tiling.lane()),
        arrow: [first, tail].map(in_picture),
        cells: maze.grid.cells().inspect(|_| meter::check_in()).map(cell).collect(),
    };
    serde_json::to_string(&game).map_err(|cause| Error::internal(cause.to_string()))
}
