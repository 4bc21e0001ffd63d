//! A skill maze's row in a list of answers.

use mazepress_base::geom::{Point, Rect, fit_within, polyline};
use mazepress_mazes::frozen::skill::{Form, SkillPuzzle};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Role};

use super::draw::SkillPages;
use super::words;
use crate::page::{Brief, Side};

/// A box takes this share of its spacing.
const BOX: f64 = 0.8;

impl SkillPages {
    pub(super) fn brief<'a>(&'a self, puzzle: &'a SkillPuzzle) -> Brief<'a> {
        let setup = &self.cards.setup;
        Brief {
            word: self.design.word(puzzle).map(String::from),
            answers: Some(words::list_of_answers(&self.design, puzzle, setup.words())),
            has_questions: self.design.skill.form() == Form::Quiz,
            role: Role::Figure(self.description(puzzle, Side::Key, setup), setup.spoken_by_us()),
            sketch: Box::new(move |canvas, frame| self.sketch(canvas, frame, &puzzle.route)),
        }
    }

    fn sketch(&self, canvas: &mut Canvas, frame: Rect, route: &[u32]) {
        let (box_grid, palette) = (self.design.recipe.box_grid, self.cards.setup.palette);
        let transform = fit_within(Rect::new(0.0, 0.0, box_grid.columns.into(), box_grid.rows.into()), frame);
        let spacing = transform.as_coeffs()[0];
        let centre = |cell: u32| {
            let [column, row] = box_grid.place(cell).map(f64::from);
            transform * Point::new(column + 0.5, row + 0.5)
        };
        let boxes = (0..box_grid.boxes())
            .map(|cell| Rect::from_center_size(centre(cell), (spacing * BOX, spacing * BOX)));
        canvas.fill(boxes.flat_map(|area| lozenge(area, spacing * 0.2)).collect(), palette.shade);
        palette.sketch_route(
            canvas,
            polyline(route.iter().map(|&cell| centre(cell))),
            centre(route[0]),
            spacing,
        );
    }
}
