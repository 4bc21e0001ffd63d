//! A grid as corners and edges, for tracing walls and outlines.

use std::collections::HashMap;

use mazepress_base::geom::Point;
use mazepress_base::plane::unit;

use super::{Grid, NONE};

/// One edge, seen from the corner that it leaves.
#[derive(Clone, Copy, Default)]
pub struct Spoke {
    pub to: u32,
    /// Its number at the far corner.
    pub back: u8,
    /// The set, at the far corner, of the spoke that carries straight on, if any does.
    pub onward: u8,
    pub side: u8,
    pub cell: u32,
    /// The cell on its other side, or `NONE`.
    pub other: u32,
}

pub struct Mesh {
    pub points: Vec<Point>,
    /// Each edge once: a corner, and its number there.
    pub edges: Vec<(u32, u8)>,
    spokes: Vec<Spoke>,
    stride: usize,
}

/// An edge between two of a list of points. It is `side` of `cell`, and `other` lies across it.
pub(super) struct Line {
    pub(super) ends: [u32; 2],
    pub(super) side: u8,
    pub(super) cell: u32,
    pub(super) other: u32,
}

/// An edge carries straight on from another if the cosine between them is over this. A ring's edges bend a little.
const STRAIGHT_ON: f64 = 0.7;
/// The edge of a drawing curves gently, and none of its corners may be left out.
const STRAIGHT_ON_WHEN_CUT: f64 = 1.0 - 1e-9;

impl Mesh {
    pub(super) fn new(grid: &Grid) -> Self {
        let stride = [4, 3, 6, 4][grid.tiling.kind as usize];
        if let Some(cut) = &grid.cut {
            return Self::of_lines(cut.points.clone(), &cut.lines, stride, STRAIGHT_ON_WHEN_CUT);
        }
        let (mut points, mut lines) = (Vec::new(), Vec::new());
        let mut numbers = HashMap::with_capacity(grid.len() * 2);
        for cell in grid.cells() {
            let (corners, sides) = (grid.corners(cell), grid.side_count(cell));
            for side in (0..sides).filter(|&side| grid.across(cell, side) > cell) {
                let ends = [side, (side + 1) % sides].map(|index| {
                    let corner = corners[usize::from(index)];
                    *numbers.entry(corner).or_insert_with(|| {
                        points.push(grid.tiling.point(corner));
                        points.len() as u32 - 1
                    })
                });
                lines.push(Line { ends, side, cell, other: grid.across(cell, side) });
            }
        }
        Self::of_lines(points, &lines, stride, STRAIGHT_ON)
    }

    /// No point has more than `stride` lines.
    fn of_lines(points: Vec<Point>, lines: &[Line], stride: usize, straight_on: f64) -> Self {
        let (spokes, mut counts) = (vec![Spoke::default(); points.len() * stride], vec![0u8; points.len()]);
        let mut mesh = Self { points, edges: Vec::with_capacity(lines.len()), spokes, stride };
        for &Line { ends, side, cell, other } in lines {
            let [from, to] = ends.map(|end| end as usize);
            for (near, far) in [(from, to), (to, from)] {
                let spoke = Spoke { to: far as u32, back: counts[far], onward: 0, side, cell, other };
                mesh.spokes[near * stride + usize::from(counts[near])] = spoke;
            }
            mesh.edges.push((from as u32, counts[from]));
            counts[from] += 1;
            counts[to] += 1;
        }
        for (corner, &count) in counts.iter().enumerate() {
            for index in corner * stride..corner * stride + usize::from(count) {
                let far = mesh.spokes[index].to;
                let heading = unit(mesh.points[far as usize] - mesh.points[corner]);
                let carries_on = |&next: &u8| {
                    let beyond = mesh.points[mesh.spoke(far, next).to as usize];
                    unit(beyond - mesh.points[far as usize]).dot(heading) > straight_on
                };
                mesh.spokes[index].onward =
                    (0..counts[far as usize]).find(carries_on).map_or(0, |next| 1 << next);
            }
        }
        mesh
    }

    #[inline]
    pub fn spoke(&self, corner: u32, number: u8) -> &Spoke {
        &self.spokes[corner as usize * self.stride + usize::from(number)]
    }

    /// For each corner, the set of its spokes that pass a test.
    pub fn select(&self, test: impl Fn(&Spoke) -> bool) -> Vec<u8> {
        let mut sets = vec![0u8; self.points.len()];
        for &(corner, number) in &self.edges {
            let spoke = self.spoke(corner, number);
            let chosen = u8::from(test(spoke));
            sets[corner as usize] |= chosen << number;
            sets[spoke.to as usize] |= chosen << spoke.back;
        }
        sets
    }
}

impl Spoke {
    pub fn on_border(&self) -> bool {
        self.other == NONE
    }
}
