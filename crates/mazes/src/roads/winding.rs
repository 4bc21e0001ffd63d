//! Bends a scene's roads until its grid cannot be seen.

use std::f64::consts::TAU;
use std::sync::Arc;

use mazepress_base::geom::{Point, Rect, Vec2};

use super::Roads;
use super::relax::Terms;
use crate::frozen::Maze;
use crate::frozen::grid::Tiling;
use crate::frozen::rng::Rng;

/// The clear width of a road, and the most that its edge adds on each side. Lengths here are in cells.
pub const SCENE_ROAD: [f64; 2] = [0.52, 0.05];
const GAP: f64 = 0.17;
/// The clearing at a dead end has this radius, but no more than this share of an end's, so that the hero stands out.
const DEAD_END: [f64; 2] = [0.44, 0.66];
/// A scene is this many times as wide as it is tall, if its cells need no more.
const BREADTH: f64 = 0.875;
/// Each wave has a height and a length. The quick one bends each road, and the slow one the whole grid.
const QUICK_WAVE: [f64; 2] = [0.27, 3.7];
const SLOW_WAVE: [f64; 2] = [0.028, 0.85];
/// The roads keep this far inside the scene's edge.
const VERGE: f64 = 0.06;

/// A scene's maze, as it is drawn.
pub struct Winding {
    /// Its cells lie on the middle of the road.
    pub maze: Maze,
    pub roads: Roads,
    /// Each is a cell and a radius. The start's and the goal's come first, and then those of the dead ends.
    pub clearings: Vec<(u32, f64)>,
    /// Whether all its roads have ground between them.
    pub is_roomy: bool,
}

struct Wave {
    height: f64,
    length: f64,
    phases: [f64; 2],
}

impl Wave {
    fn new([height, length]: [f64; 2], rng: &mut Rng) -> Self {
        let mut share = || f64::from(rng.below(1000)) / 1000.0;
        Self { height, length: length * (0.9 + 0.2 * share()), phases: [share(), share()] }
    }

    /// One shear follows the other, so no road can be pushed across its neighbour.
    fn push(&self, at: Point) -> Point {
        let sway = |along: f64, phase: f64| self.height * libm::sin(TAU * (along / self.length + phase));
        let x = at.x + sway(at.y, self.phases[0]);
        Point::new(x, at.y + sway(x, self.phases[1]))
    }
}

impl Winding {
    /// Gives the box that the scenes of a tiling lie in.
    pub fn bounds(Tiling { columns, rows, .. }: Tiling) -> Rect {
        Rect::new(0.0, 0.0, (f64::from(rows) * BREADTH).max(columns.into()), rows.into())
    }

    /// Gives the radius of the clearings at the two ends. On A4, up to nine rows, it holds a picture of 25 mm.
    pub fn end_radius(rows: u32) -> f64 {
        (f64::from(rows) * 0.095).min(0.62 + f64::from(rows) * 0.026)
    }

    pub fn new(on_grid: &Maze, seed: u32) -> Self {
        let (grid, rng) = (&on_grid.grid, &mut Rng::new(seed.into()));
        let (bounds, rows) = (Self::bounds(grid.tiling), grid.tiling.rows);
        let ways = on_grid.passages().map(|ends| (ends, grid.centre(ends[0]).midpoint(grid.centre(ends[1]))));
        let mut roads = Roads::new(grid.centres().to_vec(), ways);
        let waves =
            [QUICK_WAVE, SLOW_WAVE.map(|share| share * f64::from(rows))].map(|wave| Wave::new(wave, rng));
        roads.points.iter_mut().for_each(|at| *at = waves.iter().fold(*at, |at, wave| wave.push(at)));

        let reach = SCENE_ROAD[0] / 2.0 + SCENE_ROAD[1];
        let frame = bounds.inflate(-VERGE, -VERGE);
        stretch(&mut roads.points, frame.inflate(-reach, -reach));
        let ends = [on_grid.start.cell, on_grid.goal.cell].map(|cell| (cell, Self::end_radius(rows)));
        let dead_ends = on_grid
            .dead_ends()
            .into_iter()
            .map(|cell| (cell, DEAD_END[0].min(DEAD_END[1] * Self::end_radius(rows))));
        let clearings: Vec<(u32, f64)> = ends.into_iter().chain(dead_ends).collect();
        let lack = roads.relax(&Terms {
            reach,
            gap: GAP,
            clearings: clearings.iter().map(|&(cell, radius)| (cell, radius + SCENE_ROAD[1])).collect(),
            homing: 0.007,
            leashes: Vec::new(),
            fence: Vec::new(),
            clearance: 0.0,
            may_cross: Vec::new(),
            frame: Some(frame),
        });

        let gate = |cell: u32, next: u32| {
            let points = roads.points_along(&[cell, next]);
            points.get(points.len() / 2).copied().filter(|_| roads.link(cell, next).is_some())
        };
        let bent = grid.bent(bounds, grid.cells().map(|cell| roads.middle(cell)).collect(), gate);
        Self {
            maze: Maze { grid: Arc::new(bent), ..on_grid.clone() },
            roads,
            clearings,
            is_roomy: lack < GAP / 2.0,
        }
    }
}

/// Spreads points over a frame, but pulls them out by no more than a quarter.
fn stretch(points: &mut [Point], frame: Rect) {
    let now = crate::frozen::drawing::rings::bounds(points.iter().copied());
    let factor =
        Vec2::new((frame.width() / now.width()).min(1.25), (frame.height() / now.height()).min(1.25));
    for at in points {
        let offset = *at - now.center();
        *at = frame.center() + Vec2::new(offset.x * factor.x, offset.y * factor.y);
    }
}
