//! A small round maze, which decorates a cover or a title page.

use mazepress_base::error::Result;
use mazepress_base::geom::{Rect, Vec2};
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Shape};
use mazepress_mazes::frozen::{Goal, Rules};
use mazepress_render::draw::Canvas;

use crate::figure::{Figure, Footprint, Icon, Look, Markers, Marks, Palette, Style};

const RULES: Rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Centre };
/// It is left out if its corridors would be no wider than this.
const NARROWEST: f64 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct Emblem {
    pub(super) rings: u32,
    pub(super) seed: u32,
    pub(super) pictures: Option<[Icon; 2]>,
    pub(super) is_solved: bool,
}

impl Emblem {
    pub(super) const USUAL: Self = Self { rings: 6, seed: 3, pictures: None, is_solved: false };

    /// `em` sizes its markers.
    pub(super) fn draw(self, canvas: &mut Canvas, palette: Palette, em: f64, area: Rect) -> Result<()> {
        let tiling = Tiling { kind: GridKind::Circle, columns: self.rings, rows: self.rings };
        let maze = &RULES.build(&Board::new(tiling, &Shape::RECTANGLE)?, self.seed);
        let markers = Markers::new(palette, em, None, self.pictures);
        let placement = markers.place(Footprint::new(maze.grid.bounds, [Vec2::new(0.0, -1.0)]), area);
        if placement.scale > NARROWEST {
            let look =
                Look { style: Style::Rounded, palette, heavy: true, blocks: false, scale: placement.scale };
            let figure = Figure::new(maze, look);
            let marks =
                if self.is_solved { figure.route_marks(&maze.shortest_route()) } else { Marks::default() };
            figure.draw_with_ends(canvas, &placement, figure.bare(), marks, &markers);
        }
        Ok(())
    }
}
