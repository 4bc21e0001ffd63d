//! What a key adds to a maze.

use super::Figure;
use crate::draw::{Canvas, Colour, Pen};
use crate::geom::{BezPath, circle};
use crate::solve::filling::Filling;
use crate::solve::hint::Hint;

#[derive(Default)]
pub(crate) struct Marks {
    pub(super) shades: Vec<(Vec<u32>, Colour)>,
    pub(super) lines: Canvas,
    /// For a robot's view, the cells whose walls it knows.
    pub(super) seen: Option<Vec<u32>>,
}

impl super::Palette {
    /// Dots on a band. However a copier treats the grey, the result does not pass for a wall.
    pub(crate) fn draw_route(&self, canvas: &mut Canvas, path: BezPath, width: f64, spacing: f64) {
        canvas.stroke(path.clone(), Pen::new(self.route, width));
        canvas.stroke(path, Pen::new(self.dots, width * 0.66).dotted(spacing));
    }
}

impl Figure<'_> {
    /// A third of the corridor, but not a great stripe on a toddler's maze.
    pub(super) fn route_width(self) -> f64 {
        let share = if self.has_ribbons() { 0.52 } else { 0.4 };
        (self.room() * share).min(1.4 / self.look.scale.sqrt())
    }

    pub(super) fn add_route(self, marks: &mut Marks, cells: &[u32]) {
        // A whole number of dots to a step makes every corner of a square maze look alike.
        let spacing = 1.0 / (0.75 / self.route_width()).round().max(1.0);
        self.look.palette.draw_route(&mut marks.lines, self.thread(cells), self.route_width(), spacing);
    }

    pub(super) fn add_ring(self, marks: &mut Marks, cell: u32) {
        let radius = self.maze.grid.tiling.lane() * 0.34;
        marks.lines.stroke(
            circle(self.maze.grid.centre(cell), radius),
            Pen::new(self.look.palette.dots, radius * 0.3),
        );
    }

    pub(crate) fn route_marks(self, route: &[u32]) -> Marks {
        let mut marks = Marks::default();
        self.add_route(&mut marks, route);
        marks
    }

    pub(crate) fn filled_marks(self, route: &[u32]) -> Marks {
        Marks {
            shades: vec![(Filling::complete(self.maze).shaded, self.look.palette.shade)],
            ..self.route_marks(route)
        }
    }

    pub(crate) fn hint_marks(self, route: &[u32]) -> Marks {
        let hint = Hint::new(self.maze, route);
        let mut marks = Marks {
            shades: vec![(hint.shaded, self.look.palette.shade)],
            ..self.route_marks(&hint.last_stretch)
        };
        if let Some(cell) = hint.bottleneck {
            self.add_ring(&mut marks, cell);
        }
        marks
    }
}
