//! A grid as corners and edges, for tracing walls and outlines.

use std::collections::HashMap;

use mazepress_base::geom::Point;
use mazepress_base::plane::unit;

use super::{Grid, NONE};

/// An edge between two of a list of points. It is `side` of `cell`, and `other` lies across it, or `NONE`.
#[derive(Clone, Copy)]
pub struct Line {
    pub(super) ends: [u32; 2],
    pub side: u8,
    pub cell: u32,
    pub other: u32,
}

/// A line, seen from the corner that it leaves. It is small, so that a sheet's all fit in the nearest cache.
#[derive(Clone, Copy, Default)]
pub struct Spoke {
    pub to: u32,
    /// Its number at the far corner.
    pub back: u8,
    /// The set, at the far corner, of the spoke that carries straight on, if any does.
    pub onward: u8,
}

pub struct Mesh {
    pub points: Vec<Point>,
    /// Each comes with the set of its spoke at either end.
    lines: Vec<(Line, [u8; 2])>,
    spokes: Vec<Spoke>,
    /// Each spoke has the place of its line.
    lines_of_spokes: Vec<u32>,
    stride: usize,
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
        let lines_of_spokes = vec![0; spokes.len()];
        let mut mesh =
            Self { points, lines: Vec::with_capacity(lines.len()), spokes, lines_of_spokes, stride };
        for (place, &line) in (0..).zip(lines) {
            let [from, to] = line.ends.map(|end| end as usize);
            for (near, far) in [(from, to), (to, from)] {
                let index = near * stride + usize::from(counts[near]);
                mesh.spokes[index] = Spoke { to: far as u32, back: counts[far], onward: 0 };
                mesh.lines_of_spokes[index] = place;
            }
            mesh.lines.push((line, [1 << counts[from], 1 << counts[to]]));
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

    pub fn line(&self, corner: u32, number: u8) -> &Line {
        &self.lines[self.lines_of_spokes[corner as usize * self.stride + usize::from(number)] as usize].0
    }

    /// For each corner, the set of its spokes whose lines pass a test.
    pub fn select(&self, test: impl Fn(&Line) -> bool) -> Vec<u8> {
        let mut sets = vec![0u8; self.points.len()];
        for (line, spokes) in &self.lines {
            let chosen =
                std::hint::select_unpredictable(test(line), u16::from_le_bytes(*spokes), 0).to_le_bytes();
            sets[line.ends[0] as usize] |= chosen[0];
            sets[line.ends[1] as usize] |= chosen[1];
        }
        sets
    }
}

impl Line {
    #[inline]
    pub fn on_border(&self) -> bool {
        self.other == NONE
    }
}
