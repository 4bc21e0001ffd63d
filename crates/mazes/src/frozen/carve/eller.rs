//! An even texture, a row at a time: join some neighbours, then carry every piece down at least once.

use crate::frozen::Maze;
use crate::frozen::grid::{EAST, SOUTH};
use crate::frozen::rng::Rng;
use crate::frozen::sets::Sets;

pub(super) fn carve(maze: &mut Maze, rng: &mut Rng) {
    let (columns, rows) = (maze.grid.tiling.columns, maze.grid.tiling.rows);
    let mut pieces = Sets::new(maze.len());
    for row in 0..rows {
        let (cells, last_row) = (row * columns..(row + 1) * columns, row + 1 == rows);
        for cell in cells.start..cells.end - 1 {
            if (last_row || rng.chance(1, 2)) && pieces.unite(cell, cell + 1) {
                maze.join(cell, EAST);
            }
        }
        if last_row {
            return;
        }
        let mut by_piece: Vec<(u32, u32)> = cells.map(|cell| (pieces.root(cell), cell)).collect();
        by_piece.sort();
        for piece in by_piece.chunk_by(|a, b| a.0 == b.0) {
            let (_, certain) = rng.pick(piece);
            for &(_, cell) in piece {
                if cell == certain || rng.chance(1, 3) {
                    pieces.unite(cell, maze.join(cell, SOUTH));
                }
            }
        }
    }
}
