//! The maze of a scene: one route through a coarse grid, its wrong turns, and empty ground in the other cells.

mod route;
mod wrong_turns;

use std::ops::RangeInclusive;
use std::sync::Arc;

use mazepress_base::hash::StableHash;

use super::Maze;
use super::grid::{End, Grid, GridKind, Tiling};
use super::rng::Rng;

/// A seed is given up after this many tries.
const TRIES: u32 = 60;
const SIDES: RangeInclusive<u32> = 4..=31;
/// The road runs straight for this many steps from each end, with no fork.
const LANE: usize = 2;
const WAYS: [Slot; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// A column and a row.
type Slot = [i32; 2];

/// All that decides a scene, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct SceneRecipe {
    pub columns: u32,
    pub rows: u32,
    /// The route has exactly this many steps and forks.
    pub steps: u32,
    pub forks: u32,
    /// The wrong turns have about this many cells in all.
    pub wrong: u32,
    /// No other road comes within this square of a distance of either end.
    pub clearing: u32,
    /// This is the place of its story in the list, which only grows.
    pub story: u32,
}

fn moved([column, row]: Slot, [right, down]: Slot) -> Slot {
    [column + right, row + down]
}

/// The slots that are taken so far, by a road or by a clearing.
struct Land<'a> {
    recipe: &'a SceneRecipe,
    is_taken: Vec<bool>,
    rng: &'a mut Rng,
}

impl Land<'_> {
    fn index(&self, [column, row]: Slot) -> Option<usize> {
        let SceneRecipe { columns, rows, .. } = *self.recipe;
        let (column, row) = (column as u32, row as u32);
        (column < columns && row < rows).then(|| (row * columns + column) as usize)
    }

    fn is_free(&self, slot: Slot) -> bool {
        self.index(slot).is_some_and(|index| !self.is_taken[index])
    }

    fn set(&mut self, slot: Slot, is_taken: bool) {
        self.index(slot).into_iter().for_each(|index| self.is_taken[index] = is_taken);
    }

    fn maze(&self, route: &[Slot], wrong_turns: &[[Slot; 2]]) -> Option<Maze> {
        let steps = || route.windows(2).map(|step| [step[0], step[1]]).chain(wrong_turns.iter().copied());
        let mut is_road = vec![false; self.is_taken.len()];
        steps().flatten().filter_map(|slot| self.index(slot)).for_each(|index| is_road[index] = true);
        let before = is_road
            .iter()
            .scan(0, |count, &is_road| Some(std::mem::replace(count, *count + u32::from(is_road))));
        let cells: Vec<u32> = before.collect();
        let cell = |slot: Slot| Some(cells[self.index(slot)?]);
        let mut maze = Maze::walled(Arc::new(Grid::partial(self.recipe.tiling(), &is_road)));
        for [from, to] in steps() {
            maze.join(cell(from)?, WAYS.iter().position(|&way| moved(from, way) == to)? as u8);
        }
        let end = |slot: &Slot| Some(End { cell: cell(*slot)?, door: None });
        (maze.start, maze.goal) = (end(route.first()?)?, end(route.last()?)?);
        Some(maze)
    }
}

impl SceneRecipe {
    pub fn tiling(&self) -> Tiling {
        Tiling { kind: GridKind::Square, columns: self.columns, rows: self.rows }
    }

    pub(super) fn is_possible(&self) -> bool {
        [self.columns, self.rows].iter().all(|side| SIDES.contains(side))
            && self.steps >= self.forks + 2 * LANE as u32
            && self.forks > 0
            && self.steps + self.wrong < self.columns * self.rows
    }

    /// Gives `None` for the few seeds whose roads find no room.
    pub fn build(&self, seed: u32) -> Option<Maze> {
        let rng = &mut Rng::new(StableHash::of("scene").number(seed).finish());
        (0..if self.is_possible() { TRIES } else { 0 }).find_map(|_| {
            let mut land =
                Land { recipe: self, is_taken: vec![false; (self.columns * self.rows) as usize], rng };
            let route = land.route()?;
            let wrong_turns = land.wrong_turns(&route)?;
            land.maze(&route, &wrong_turns)
        })
    }
}
