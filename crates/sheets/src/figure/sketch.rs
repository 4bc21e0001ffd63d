//! A small picture of a route, to hold a pupil's line against.

use mazepress_base::geom::{Affine, BezPath, Point, Rect, fit_within, rectangle};
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Pen, Role};

use super::{Figure, Look, Palette};

/// In narrower corridors than this many points, walls would hide the route, so only the shape is drawn.
const LEAST_WITH_WALLS: f64 = 4.0;
/// The route is between these many points wide.
const ROUTE: [f64; 2] = [1.1, 2.4];

impl Palette {
    /// Draws a route that is on the page already, with a dot where it starts.
    pub(crate) fn sketch_route(self, canvas: &mut Canvas, route: BezPath, start: Point, corridor: f64) {
        let width = (corridor * 0.3).clamp(ROUTE[0], ROUTE[1]);
        canvas.group(Role::Route, |canvas| {
            canvas.stroke(route, Pen::new(self.ink, width));
            canvas.fill(circle(start, width + 1.2), self.ink);
        });
    }
}

impl Figure<'_> {
    /// Draws only the picture that a route makes.
    pub(crate) fn sketch_coloured(self, canvas: &mut Canvas, frame: Rect, route: &[u32]) {
        let (transform, mut cells) = (fit_within(self.maze.grid.bounds, frame), route.to_vec());
        cells.sort_unstable();
        canvas.fill(transform * rectangle(self.maze.grid.bounds), self.look.palette.ground);
        canvas.group(Role::Route, |canvas| {
            canvas.fill(transform * self.region(&cells), self.look.palette.quiet)
        });
    }

    /// It lies the same way round as `on_sheet` puts it.
    pub(crate) fn sketch(self, canvas: &mut Canvas, on_sheet: Affine, frame: Rect, route: &[u32]) {
        let transform =
            fit_within(on_sheet.transform_rect_bbox(self.maze.grid.bounds.inflate(0.5, 0.5)), frame)
                * on_sheet;
        let (scale, palette) = (transform.determinant().abs().sqrt(), self.look.palette);
        let look =
            Look { palette: Palette { ink: palette.faint, ..palette }, heavy: false, scale, ..self.look };
        let small = Self { look, ..self };
        if scale >= LEAST_WITH_WALLS {
            canvas.group(Role::Walls, |canvas| canvas.place(small.bare(), transform));
        } else {
            canvas.fill(transform * small.region(&Vec::from_iter(self.maze.grid.cells())), palette.shade);
        }
        palette.sketch_route(
            canvas,
            transform * small.thread(route),
            transform * small.middle(self.maze.start.cell),
            scale,
        );
    }
}
