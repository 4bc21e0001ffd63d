//! Lines along the middle of corridors.

use kurbo::{ParamCurve, PathSeg};
use mazepress_base::geom::{BezPath, PathEl, Point};
use mazepress_base::plane::length;
use mazepress_mazes::frozen::grid::{End, sides_in};

use super::Figure;

/// In a cut cell, a curve begins this far from the centre.
const CORNER: f64 = 0.36;

impl Figure<'_> {
    fn gate_or_centre(self, cell: u32, side: Option<u8>) -> Point {
        side.map_or_else(|| self.maze.grid.centre(cell), |side| self.maze.grid.gate(cell, side).0)
    }

    /// Adds a curve through a cell from one side to another, square to both. No side means the centre.
    pub(super) fn curve_through(self, path: &mut BezPath, cell: u32, from: Option<u8>, to: Option<u8>) {
        let (start, end) = (self.gate_or_centre(cell, from), self.gate_or_centre(cell, to));
        if path.current_position().is_none_or(|at| length(at - start) > 1e-6) {
            path.move_to(start);
        }
        let Some((from, to)) = from.zip(to) else { return path.line_to(end) };
        let (back, onward) = (self.maze.grid.gate(cell, from).1, self.maze.grid.gate(cell, to).1);
        let centre = self.maze.grid.centre(cell);
        let is_square_on = (start - centre).cross(back).abs() + (end - centre).cross(onward).abs() < 1e-6;
        if self.cut().is_some_and(|cut| !(cut.cells[cell as usize].is_plain && is_square_on)) {
            // Only the straight ways from a cut cell's centre are known to be clear, so the curve keeps close to them.
            let [before, after] =
                [start, end].map(|gate| centre.lerp(gate, (CORNER / length(gate - centre)).min(1.0)));
            path.line_to(before);
            path.quad_to(centre, after);
            return path.line_to(end);
        }
        let half_turn_cosine = ((1.0 - back.dot(onward)) / 2.0).max(0.0).sqrt();
        // The handle length that makes the curve a circular arc, where one fits.
        let arc = length(end - start) / (1.5 * (1.0 + half_turn_cosine));
        // Round a hairpin that would be too tight for a corridor, so the curve swings out towards the centre.
        let reach = if back.dot(onward) > 0.3 { arc.max(0.45) } else { arc };
        path.curve_to(start - back * reach, end - onward * reach, end);
    }

    /// Gives the middle of the corridor in a cell, which on a curving road lies to one side of the cell's centre.
    pub(crate) fn middle(self, cell: u32) -> Point {
        if let Some(paving) = self.paving {
            return paving.roads.middle(cell);
        }
        let door =
            [self.maze.start, self.maze.goal].iter().find(|end| end.cell == cell).and_then(|end| end.door);
        let sides: Vec<u8> =
            sides_in(self.maze.open[cell as usize] | door.map_or(0, |side| 1 << side)).collect();
        let mut path = BezPath::new();
        if let (&[from, to], true) = (&sides[..], self.has_curves() && self.has_ribbons()) {
            self.curve_through(&mut path, cell, Some(from), Some(to));
        }
        let curve = path.segments().find(|segment| !matches!(segment, PathSeg::Line(_)));
        curve.map_or_else(|| self.maze.grid.centre(cell), |curve| curve.eval(0.5))
    }

    /// A line through `cells`, out to the doors at its ends, and broken where it passes under a bridge.
    pub(super) fn thread(self, cells: &[u32]) -> BezPath {
        if let Some(paving) = self.paving {
            return paving.roads.thread(cells);
        }
        let (maze, mut path) = (self.maze, BezPath::new());
        let door = |end: End, cell: u32| end.door.filter(|_| end.cell == cell);
        let Some((&first, &last)) = cells.first().zip(cells.last()) else { return path };
        let (way_in, way_out) = (door(maze.start, first), door(maze.goal, last));
        if self.has_curves() {
            for (index, &cell) in cells.iter().enumerate() {
                let side_to =
                    |other: Option<&u32>, door| other.map_or(door, |&other| maze.side_towards(cell, other));
                let (from, to) = (
                    side_to(cells.get(index.wrapping_sub(1)), way_in),
                    side_to(cells.get(index + 1), way_out),
                );
                // A walk that turns back goes as far as the centre.
                if from.is_some() && from == to {
                    self.curve_through(&mut path, cell, from, None);
                }
                self.curve_through(&mut path, cell, from.filter(|_| from != to), to);
            }
            return path;
        }
        let mut line = Straightener { path: Vec::with_capacity(cells.len() + 3), last: Default::default() };
        line.begin(self.gate_or_centre(first, way_in));
        line.add(maze.grid.centre(first));
        for step in cells.windows(2) {
            let side = (maze.is_woven() || self.cut().is_some())
                .then(|| maze.side_towards(step[0], step[1]))
                .flatten();
            if let Some(side) = side.filter(|_| self.cut().is_some()) {
                line.add(maze.grid.gate(step[0], side).0);
            }
            if let Some(side) = side.filter(|&side| maze.is_tunnel(step[0], side)) {
                line.add(maze.grid.gate(step[0], side).0);
                line.finish();
                line.begin(maze.grid.gate(step[1], maze.grid.facing(step[0], side)).0);
            }
            line.add(maze.grid.centre(step[1]));
        }
        line.add(self.gate_or_centre(last, way_out));
        line.finish();
        BezPath::from_vec(line.path)
    }
}

/// Leaves out the points in the middle of a straight run.
struct Straightener {
    /// Not a `BezPath`, whose `push` is a call that cannot be inlined.
    path: Vec<PathEl>,
    /// These are the last two points that were given. Only the first has been written.
    last: [Point; 2],
}

impl Straightener {
    fn begin(&mut self, at: Point) {
        self.path.push(PathEl::MoveTo(at));
        self.last = [at; 2];
    }

    #[inline]
    fn add(&mut self, next: Point) {
        let [before, at] = self.last;
        let turns = ((at - before).cross(next - at).abs() > 1e-9) | ((at - before).dot(next - at) < 0.0);
        // Whether a route turns is a toss-up, so the corner is written with no branch, and kept only if it does.
        let kept = self.path.len() + usize::from(turns);
        self.path.push(PathEl::LineTo(at));
        self.path.truncate(kept);
        self.last = [at, next];
    }

    fn finish(&mut self) {
        self.path.push(PathEl::LineTo(self.last[1]));
    }
}
