//! The roads of a maze that is cut to a drawing.

use mazepress_base::geom::Point;
use mazepress_base::plane::length;

use super::Roads;
use super::relax::Terms;
use crate::frozen::Maze;
use crate::frozen::drawing::rings::segments;
use crate::frozen::grid::{Cut, sides_in};

/// The clear width of a road, and the most that its edge adds on each side. Lengths here are in cells.
pub const PICTURE_ROAD: [f64; 2] = [0.64, 0.05];
const GAP: f64 = 0.16;
/// Where there is room, the middle of a road keeps this far from the picture's edge.
const CLEARANCE: f64 = 0.52;
/// A cell's centre, which the manifest gives, stays well on the road.
const LEASH: f64 = 0.24;
/// A road runs on this far beyond its door.
pub(crate) const PORCH: f64 = 0.3;
const POST_SPACING: f64 = 0.12;

fn fence(cut: &Cut) -> Vec<Point> {
    let mut posts: Vec<Point> = Vec::new();
    for ends in cut.drawing.floor.iter().flat_map(|ring| segments(ring)) {
        let [from, to] = ends.map(|end| cut.transform * end);
        let steps = (length(to - from) / POST_SPACING * 2.0) as u32 + 1;
        for at in (0..steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps))) {
            if posts.last().is_none_or(|&last| length(at - last) >= POST_SPACING) {
                posts.push(at);
            }
        }
    }
    posts
}

impl Roads {
    /// Gives `None` unless the maze is flat, and cut to a drawing.
    pub fn of_picture(maze: &Maze) -> Option<Self> {
        let (grid, cut) = (&maze.grid, maze.grid.cut.as_deref().filter(|_| !maze.is_woven())?);
        let (mut places, mut mouths, mut porches) = (grid.centres().to_vec(), [None; 2], Vec::new());
        for (mouth, end) in mouths.iter_mut().zip([maze.start, maze.goal]) {
            let Some((gate, outward)) = end.door.map(|side| grid.gate(end.cell, side)) else { continue };
            porches.push(([*mouth.insert(places.len() as u32), end.cell], gate));
            places.push(gate + outward * PORCH);
        }
        let ways = grid.cells().flat_map(|cell| {
            let way = move |side: u8| ([cell, grid.across(cell, side)], grid.gate(cell, side).0);
            sides_in(maze.open[cell as usize]).map(way).filter(|(ends, _)| ends[0] < ends[1])
        });
        let mut roads = Self { mouths, ..Self::new(places, porches.iter().copied().chain(ways)) };
        let of_porch = |(link, (ends, _)): (u32, &([u32; 2], Point))| roads.along(link, ends[1]);
        let may_cross: Vec<u32> = (0..).zip(&porches).flat_map(of_porch).collect();
        // The last two points of a porch hold it square to its door.
        let pegs = (0..).zip(&porches).flat_map(|(link, (ends, _))| [ends[0], roads.beside(link, ends[0])]);
        let leashes = grid.cells().map(|cell| (cell, LEASH)).chain(pegs.map(|peg| (peg, 0.03))).collect();
        roads.relax(&Terms {
            reach: PICTURE_ROAD[0] / 2.0 + PICTURE_ROAD[1],
            gap: GAP,
            clearings: Vec::new(),
            homing: 0.004,
            leashes,
            fence: fence(cut),
            clearance: CLEARANCE,
            may_cross,
            frame: None,
        });
        Some(roads)
    }
}
