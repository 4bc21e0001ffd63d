//! Walls as lines, and sets of cells as outlines. Both are chains of the grid's edges.

use mazepress_base::geom::{BezPath, PathEl, Point};
use mazepress_base::plane::{length, turned};
use mazepress_mazes::frozen::grid::{GridKind, Line, sides_in};
use mazepress_render::draw::{Canvas, Cap, Paint, Pen};

use super::{Figure, OUTLINE_WEIGHT, Style};

impl Figure<'_> {
    #[inline]
    fn is_wall(self, line: &Line) -> bool {
        // Whether a side is open is a coin toss, which a branch would keep guessing wrong.
        let is_door = line.on_border() && self.maze.is_door(line.cell, line.side);
        !(self.maze.is_open(line.cell, line.side) | is_door)
    }

    pub(super) fn edges(self, test: impl Fn(&Line) -> bool) -> BezPath {
        let mesh = self.maze.grid.mesh();
        // A picture's own edge is not rounded.
        let may_bend = |line: &Line| self.is_wall(line) && !(line.on_border() && self.cut().is_some());
        let walls = (self.look.style == Style::Rounded).then(|| mesh.select(may_bend));
        Tracer { figure: self, left: mesh.select(test), walls, path: Vec::with_capacity(mesh.points.len()) }
            .trace()
    }

    fn wall_pen(self) -> Pen {
        let crisp = self.maze.grid.tiling.kind == GridKind::Square && self.look.style == Style::Walls;
        self.ink(self.wall_width()).with_cap(if crisp { Cap::Square } else { Cap::Round })
    }

    pub(super) fn walls(self) -> Canvas {
        let (mut canvas, pen) = (Canvas::default(), self.wall_pen());
        if let Some(cut) = self.cut() {
            canvas
                .stroke(self.edges(|line| !line.on_border() && self.is_wall(line)), pen.with_cap(Cap::Round));
            self.draw_picture(&mut canvas, cut, &[self.maze.start, self.maze.goal]);
        } else if self.look.blocks {
            let solid: Vec<u32> = self
                .maze
                .grid
                .cells()
                .filter(|&cell| self.maze.degree(cell) == 0 && !self.maze.is_end(cell))
                .collect();
            canvas.outlined(self.region(&solid), self.look.palette.quiet, pen);
            canvas.stroke(self.edges(|line| line.on_border() && self.is_wall(line)), pen);
        } else if self.maze.grid.is_full() {
            canvas.stroke(self.edges(|line| self.is_wall(line)), pen);
        } else {
            canvas.paint(self.maze.grid.inlay.clone(), Paint::Glyph(self.look.palette.faint));
            // A heavier border makes a shape stand out from the walls inside it.
            let heavy = Pen { width: (pen.width * OUTLINE_WEIGHT).min(0.26).max(pen.width), ..pen };
            canvas.stroke(self.edges(|line| !line.on_border() && self.is_wall(line)), pen);
            canvas.stroke(self.edges(|line| line.on_border() && self.is_wall(line)), heavy);
        }
        canvas
    }

    /// The walls beside `seen` cells in ink, and the others faint.
    pub(super) fn known_walls(self, seen: &[u32]) -> Canvas {
        let (mut canvas, pen, seen) = (Canvas::default(), self.wall_pen(), self.flags(seen));
        canvas.stroke(
            self.edges(|line| self.is_wall(line)),
            Pen { colour: self.look.palette.deep_shade, ..pen },
        );
        let known = |line: &Line| line.on_border() || seen[line.cell as usize] || seen[line.other as usize];
        canvas.stroke(self.edges(|line| known(line) && self.is_wall(line)), pen);
        canvas
    }

    pub(super) fn flags(self, cells: &[u32]) -> Vec<bool> {
        let mut flags = vec![false; self.maze.len()];
        cells.iter().for_each(|&cell| flags[cell as usize] = true);
        flags
    }

    /// One outline round all the cells, so that their shading has no seams.
    pub(super) fn region(self, cells: &[u32]) -> BezPath {
        let inside = self.flags(cells);
        self.edges(|line| inside[line.cell as usize] != (inside.get(line.other as usize) == Some(&true)))
    }
}

struct Tracer<'a> {
    figure: Figure<'a>,
    /// For each corner, the spokes still to be drawn.
    left: Vec<u8>,
    /// For each corner, the spokes that are walls; only where corners are rounded.
    walls: Option<Vec<u8>>,
    /// Not a `BezPath`, whose `push` is a call that cannot be inlined.
    path: Vec<PathEl>,
}

impl Tracer<'_> {
    /// Loose ends first, which makes the fewest chains.
    fn trace(mut self) -> BezPath {
        for corner in 0..self.left.len() {
            if self.left[corner].count_ones() % 2 == 1 {
                self.chain(corner as u32);
            }
        }
        for corner in 0..self.left.len() {
            while self.left[corner] != 0 {
                self.chain(corner as u32);
            }
        }
        BezPath::from_vec(self.path)
    }

    fn chain(&mut self, mut corner: u32) {
        let grid = &self.figure.maze.grid;
        let (mesh, simple) = (grid.mesh(), self.walls.is_none() && grid.tiling.kind != GridKind::Circle);
        self.path.push(PathEl::MoveTo(self.bend(corner).unwrap_or(mesh.points[corner as usize])));
        let mut left = self.left[corner as usize];
        let mut ways = left;
        while ways != 0 {
            let number = ways.trailing_zeros() as u8;
            let spoke = mesh.spoke(corner, number);
            self.left[corner as usize] = left & !(1 << number);
            left = self.left[spoke.to as usize] & !(1 << spoke.back);
            let straight_on = left & spoke.onward;
            if simple {
                // Whether a wall turns is a toss-up, so its end is written with no branch, and kept only if it does.
                let kept = self.path.len() + usize::from(straight_on == 0);
                self.path.push(PathEl::LineTo(mesh.points[spoke.to as usize]));
                self.path.truncate(kept);
            } else {
                self.curved_edge(corner, number);
            }
            corner = spoke.to;
            ways = std::hint::select_unpredictable(straight_on == 0, left, straight_on);
        }
        self.left[corner as usize] = 0;
    }

    /// Where a wall from `corner` stops curving.
    fn shoulder(&self, corner: u32, other: u32) -> Point {
        let grid = &self.figure.maze.grid;
        let [from, to] = [corner, other].map(|corner| grid.mesh().points[corner as usize]);
        let reach = if grid.tiling.kind == GridKind::Triangle { 0.4 } else { 0.48 };
        grid.along(from, to, (reach / length(to - from)).min(0.5))
    }

    /// The middle of the curve that replaces a corner where just two walls meet at an angle.
    fn bend(&self, corner: u32) -> Option<Point> {
        let walls = self
            .walls
            .as_ref()
            .map(|walls| walls[corner as usize])
            .filter(|walls| walls.count_ones() == 2)?;
        let mesh = self.figure.maze.grid.mesh();
        let mut spokes = sides_in(walls).map(|number| mesh.spoke(corner, number));
        let (first, second) = (spokes.next()?, spokes.next()?);
        let straight = mesh.spoke(first.to, first.back).onward & walls != 0;
        (!straight).then(|| {
            self.shoulder(corner, first.to)
                .midpoint(self.shoulder(corner, second.to))
                .midpoint(mesh.points[corner as usize])
        })
    }

    #[inline(never)]
    fn curved_edge(&mut self, corner: u32, number: u8) {
        let grid = &self.figure.maze.grid;
        let (spoke, line) = (grid.mesh().spoke(corner, number), grid.mesh().line(corner, number));
        let [from, to] = [corner, spoke.to].map(|corner| grid.mesh().points[corner as usize]);
        let (is_wall, far_bend) = (self.figure.is_wall(line), self.bend(spoke.to));
        let mut start = from;
        if is_wall && self.bend(corner).is_some() {
            start = self.shoulder(corner, spoke.to);
            self.path.push(PathEl::QuadTo(from.midpoint(start), start));
        }
        let end = far_bend.map_or(to, |bend| if is_wall { self.shoulder(spoke.to, corner) } else { bend });
        match grid.arc_centre(from, to) {
            Some(hub) => {
                // The handles of the cubic that matches an arc at its ends and its middle.
                let (out, back) = (start - hub, end - hub);
                let reach = 4.0 / 3.0 * libm::tan(libm::atan2(out.cross(back), out.dot(back)) / 4.0);
                self.path.push(PathEl::CurveTo(start + turned(out) * reach, end - turned(back) * reach, end));
            }
            None => self.path.push(PathEl::LineTo(end)),
        }
        if let Some(bend) = far_bend.filter(|_| is_wall) {
            self.path.push(PathEl::QuadTo(end.midpoint(to), bend));
        }
    }
}
