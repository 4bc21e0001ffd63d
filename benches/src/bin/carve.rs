//! Builds a grid of 1000×1000, carves it and finds its route. The public API always goes on to verify and
//! draw, which the peer does not, so this calls the crate of mazes itself.

use mazepress_mazes::frozen::grid::{End, Grid, GridKind, Tiling};
use mazepress_mazes::frozen::{Maze, carve, rng};

fn main() {
    let mut maze =
        Maze::walled(Grid::full(Tiling { kind: GridKind::Square, columns: 1000, rows: 1000 }).into());
    carve::Algorithm::Backtracker.carve(&mut maze, &mut rng::Rng::new(1));
    (maze.start, maze.goal) = (End { cell: 0, door: None }, End { cell: 999_999, door: None });
    println!("{}", maze.shortest_route().len());
}
