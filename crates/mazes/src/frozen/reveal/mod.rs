//! A maze whose route draws a picture.
//!
//! A thin `lane` is laid through the picture, and made to `swell` until it fills it. `dead_ends` then take the other cells.
//! The route works cell by cell. One that went round a tree of blocks would draw at half the resolution.

mod dead_ends;
mod field;
mod lane;
mod likeness;
mod picture;
mod swell;

use std::ops::RangeInclusive;
use std::sync::Arc;

use field::Field;
use mazepress_base::hash::StableHash;
pub use picture::HiddenPicture;

use super::grid::{End, Grid, GridKind, Tiling};
use super::rng::Rng;
use super::{Maze, ShapeId};

const SIDES: RangeInclusive<u32> = 8..=127;
/// A seed has this many tries at a route of its own. It then takes the one that the picture was proved with.
const OWN_TRIES: u32 = 16;
const PROVING_TRIES: u32 = 40;
/// Of this many versions of a picture, each has the next many tries.
const VERSIONS: usize = 10;
const QUICK_TRIES: u32 = 4;

/// A hidden picture as a code holds it.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Hidden {
    Shape(ShapeId),
    /// One letter or digit is short enough to be held whole.
    Letter(char),
}

/// All that decides such a maze, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct RevealRecipe {
    /// It has this many columns, and at most this many rows.
    pub most: [u32; 2],
    pub hidden: Hidden,
}

impl RevealRecipe {
    pub(super) fn is_possible(self) -> bool {
        self.most.iter().all(|side| SIDES.contains(side)) && self.hidden != Hidden::Shape(ShapeId::RECTANGLE)
    }
}

impl HiddenPicture {
    pub fn tiling(&self) -> Tiling {
        Tiling { kind: GridKind::Square, columns: self.cells.width as u32, rows: self.cells.height as u32 }
    }

    fn route(&self, field: &Field, tries: u32, rng: &mut Rng) -> Option<Vec<usize>> {
        let pieces = lane::pieces(self, field);
        (0..tries).find_map(|_| {
            let lane =
                lane::through(self, field, &pieces, rng).filter(|lane| likeness::is_short(field, lane))?;
            let mut route = swell::Route::new(field, &lane);
            route.swell(rng);
            likeness::is_good(field, &route, self.breaks.is_some()).then(|| route.cells())
        })
    }

    fn proved_route(&self) -> Option<&Vec<usize>> {
        self.proof.get_or_init(|| self.route(&Field::new(self), PROVING_TRIES, &mut Rng::new(0))).as_ref()
    }

    /// If so, every seed gives a maze.
    pub fn can_be_drawn(&self) -> bool {
        self.proved_route().is_some()
    }

    /// Of some versions of a picture, best first, it gives the first that a route soon draws, or else the last one tried.
    fn easiest(versions: impl Iterator<Item = Self>) -> Option<Self> {
        let mut last = None;
        for version in versions.take(VERSIONS) {
            let version = last.insert(version);
            if let Some(route) = version.route(&Field::new(version), QUICK_TRIES, &mut Rng::new(0)) {
                version.proof = Some(route).into();
                break;
            }
        }
        last
    }

    pub fn maze(&self, seed: u32) -> Option<Maze> {
        let (field, rng) = (Field::new(self), &mut Rng::new(StableHash::of("reveal").number(seed).finish()));
        let route = self.route(&field, OWN_TRIES, rng).or_else(|| self.proved_route().cloned())?;
        let mut maze = Maze::walled(Arc::new(Grid::full(self.tiling())));
        for [from, to] in dead_ends::round(&field, &route, rng) {
            maze.join(field.cell(from), field.around(from).iter().position(|&next| next == to)? as u8);
        }
        let end = |at: &usize, door: u8| End { cell: field.cell(*at), door: Some(door) };
        (maze.start, maze.goal) = (end(route.first()?, 0), end(route.last()?, 2));
        Some(maze)
    }
}
