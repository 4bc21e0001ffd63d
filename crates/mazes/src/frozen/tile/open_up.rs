//! Takes walls away and adds decoys, for as long as the solution stays the only one.

use super::search::Stack;
use super::{Cell, Tile, TilePuzzle, has_room_for_stairs, pair};
use crate::frozen::rng::Rng;

/// With fewer, a tile stops looking like a maze.
const LEAST_WALLS: usize = 5;
/// With more, a tile is hard to read.
const MOST_STAIRS: usize = 2;

#[derive(Clone, Copy)]
enum Change {
    RemoveWall([Cell; 2]),
    AddDoor(usize),
    AddStairs([Cell; 2]),
}

impl Change {
    fn applied_to(self, tile: &Tile) -> Option<Tile> {
        let mut tile = tile.clone();
        match self {
            Self::RemoveWall(wall) if tile.walls.len() > LEAST_WALLS => {
                tile.walls.retain(|&other| other != wall)
            }
            Self::AddDoor(door) if !tile.doors[door] => tile.doors[door] = true,
            Self::AddStairs(ends)
                if tile.stairs.len() < MOST_STAIRS && has_room_for_stairs(ends, tile.stairs.iter()) =>
            {
                tile.stairs.push(ends)
            }
            _ => return None,
        }
        Some(tile)
    }
}

pub(super) fn open_up(mut puzzle: TilePuzzle, rng: &mut Rng) -> Option<TilePuzzle> {
    let mut changes = Vec::new();
    for (number, tile) in puzzle.tiles.iter().enumerate() {
        changes.extend(tile.walls.iter().map(|&wall| (number, Change::RemoveWall(wall))));
        changes.extend((0..2).map(|_| (number, Change::AddDoor(rng.below(4) as usize))));
        changes.extend(
            (0..4).map(|_| (number, Change::AddStairs(pair(rng.below(16) as Cell, rng.below(16) as Cell)))),
        );
    }
    rng.shuffle(&mut changes);
    let mut stack = Stack::new(&puzzle.tiles);
    for (number, change) in changes {
        let Some(changed) = change.applied_to(&puzzle.tiles[number]) else { continue };
        stack.replace(number, &changed);
        match stack.deep_choices(&puzzle) {
            Some(deep_choices) => (puzzle.tiles[number], puzzle.deep_choices) = (changed, deep_choices),
            None => stack.replace(number, &puzzle.tiles[number]),
        }
    }
    for tile in &mut puzzle.tiles {
        // In order, so that a list does not tell the real stairs from the decoys.
        tile.stairs.sort();
        tile.triangles.sort();
        tile.squares.sort();
    }
    puzzle.tiles.iter().all(|tile| tile.walls.len() >= LEAST_WALLS).then_some(puzzle)
}
