//! What a sheet or a key adds to a maze's walls.

use mazepress_base::geom::{BezPath, rectangle};
use mazepress_base::plane::length;
use mazepress_mazes::solve::Method;
use mazepress_mazes::solve::filling::Filling;
use mazepress_mazes::solve::hint::Hint;
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Cap, Colour, Pen};

use super::{Figure, Palette, Style};

/// In points. In corridors narrower than this, an end with no door is hard to spot, and a pale route is lost among the
/// walls.
const SMALL_CORRIDOR: f64 = 15.0;
const PATCH_RADIUS: f64 = 18.0;

#[derive(Default)]
pub struct Marks {
    pub(super) shades: Vec<(Vec<u32>, Colour)>,
    /// These lie on the shades, and under the lines.
    pub(super) washes: Canvas,
    pub(super) lines: Canvas,
    /// These lie even on the marks of the two ends.
    pub(super) uppermost: Canvas,
    /// A picture's tints would pass for shaded dead ends.
    pub(super) hides_tints: bool,
    /// For a robot's view, the cells whose walls it knows.
    pub(super) seen: Option<Vec<u32>>,
}

impl Palette {
    /// It is dark enough to show through a copier, and light enough to leave the walls clear.
    pub(crate) fn coloured_in(self) -> Colour {
        self.route.towards(self.bold_route, 0.3)
    }

    /// Dots on a band. However a copier treats the grey, the result does not pass for a wall.
    pub(crate) fn draw_route(&self, canvas: &mut Canvas, path: BezPath, width: f64, spacing: f64) {
        canvas.stroke(path.clone(), Pen::new(self.route, width));
        canvas.stroke(path, Pen::new(self.dots, width * 0.66).dotted(spacing));
    }
}

impl Figure<'_> {
    /// A third of the corridor, but not a great stripe on a toddler's maze. In a small corridor it takes most of the room.
    pub(super) fn route_width(self) -> f64 {
        if self.look.scale < SMALL_CORRIDOR {
            return self.room()
                * if self.has_ribbons() {
                    0.8
                } else if self.cut().is_some() {
                    0.48
                } else {
                    0.58
                };
        }
        let share = if self.has_ribbons() { 0.52 } else { 0.4 };
        (self.room() * share).min(1.4 / self.look.scale.sqrt())
    }

    pub(super) fn add_route(self, marks: &mut Marks, cells: &[u32]) {
        self.add_threaded_route(marks, self.thread(cells));
    }

    fn add_threaded_route(self, marks: &mut Marks, thread: BezPath) {
        // A whole number of dots to a step makes every corner of a square maze look alike.
        let spacing = 1.0 / (0.75 / self.route_width()).round().max(1.0);
        let palette = self.look.palette;
        let palette = Palette {
            route: if self.look.scale < SMALL_CORRIDOR { palette.bold_route } else { palette.route },
            ..palette
        };
        palette.draw_route(&mut marks.lines, thread, self.route_width(), spacing);
    }

    pub(super) fn add_ring(self, marks: &mut Marks, cell: u32) {
        let radius = self.maze.grid.tiling.lane() * 0.34;
        marks.lines.stroke(
            circle(self.paving.map_or(self.maze.grid.centre(cell), |_| self.middle(cell)), radius),
            Pen::new(self.look.palette.dots, radius * 0.3),
        );
    }

    /// What a puzzle has besides its walls: a patch that shows up a small goal, and any guesses for A*.
    pub(crate) fn sheet_marks(self, method: Option<Method>) -> Marks {
        let (maze, palette, mut marks) = (self.maze, self.look.palette, Marks::default());
        // Heavy walls hide an end sooner, and are for eyes that need more help.
        let is_small = self.look.scale < SMALL_CORRIDOR * if self.look.heavy { 2.0 } else { 1.0 };
        for end in [maze.start, maze.goal].into_iter().filter(|end| end.door.is_none() && is_small) {
            let reach = (PATCH_RADIUS / self.look.scale).max(1.5);
            let is_near = |&cell: &u32| length(maze.grid.centre(cell) - maze.grid.centre(end.cell)) <= reach;
            marks.shades.push((maze.grid.cells().filter(is_near).collect(), palette.deep_shade));
        }
        if method == Some(Method::Astar) {
            self.add_guesses(&mut marks);
        }
        marks
    }

    /// Adds faint lines between the cells, by which to count them. A road has a dot in each cell instead.
    pub(crate) fn ruled(self, mut marks: Marks) -> Marks {
        if self.has_ribbons() {
            let radius = (self.room() * 0.07).min(1.8 / self.look.scale);
            let dots = self.maze.grid.cells().flat_map(|cell| circle(self.middle(cell), radius));
            marks.washes.fill(dots.collect(), self.look.palette.faint);
        } else {
            let pen = Pen::new(self.look.palette.deep_shade, 0.5 / self.look.scale);
            marks.washes.stroke(self.edges(|line| !line.on_border()), pen);
        }
        marks
    }

    pub(crate) fn route_marks(self, route: &[u32]) -> Marks {
        let mut marks = Marks::default();
        self.add_route(&mut marks, route);
        marks
    }

    /// The route is coloured in, as its solver would have it.
    pub(crate) fn coloured_marks(self, route: &[u32]) -> Marks {
        let mut cells = route.to_vec();
        cells.sort_unstable();
        Marks { shades: vec![(cells, self.look.palette.coloured_in())], ..Marks::default() }
    }

    pub(crate) fn filled_marks(self, route: &[u32]) -> Marks {
        let shaded = Filling::complete(self.maze).shaded;
        if shaded.len() + route.len() == self.maze.len() && self.can_be_washed() {
            return self.washed_marks(route);
        }
        Marks {
            shades: vec![(shaded, self.look.palette.shade)],
            hides_tints: true,
            ..self.route_marks(route)
        }
    }

    /// This is like `filled_marks`, but quicker, for a maze that is known to be perfect.
    pub(crate) fn perfectly_filled_marks(self, route: &[u32]) -> Marks {
        if self.can_be_washed() { self.washed_marks(route) } else { self.filled_marks(route) }
    }

    fn can_be_washed(self) -> bool {
        let is_plain = self.look.style == Style::Walls && !self.has_ribbons();
        is_plain
            && self.maze.grid.is_block_of_squares()
            && self.maze.start.door.and(self.maze.goal.door).is_some()
    }

    /// All is grey but for the route. A line that is drawn anyway costs far less than an outline round it.
    fn washed_marks(self, route: &[u32]) -> Marks {
        let (thread, mut marks) = (self.thread(route), Marks { hides_tints: true, ..Marks::default() });
        marks.washes.fill(rectangle(self.maze.grid.bounds), self.look.palette.shade);
        marks.washes.stroke(thread.clone(), Pen::new(Colour::WHITE, 1.0).with_cap(Cap::Flat));
        self.add_threaded_route(&mut marks, thread);
        marks
    }

    pub(crate) fn hint_marks(self, route: &[u32]) -> Marks {
        let hint = Hint::new(self.maze, route);
        let mut marks = Marks {
            shades: vec![(hint.shaded, self.look.palette.shade)],
            hides_tints: true,
            ..self.route_marks(&hint.last_stretch)
        };
        if let Some(cell) = hint.bottleneck {
            self.add_ring(&mut marks, cell);
        }
        marks
    }
}
