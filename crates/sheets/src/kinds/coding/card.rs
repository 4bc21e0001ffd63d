//! A coding task and its key on their cards.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::coding::{CodingRecipe, CodingTask, Slip};
use mazepress_render::draw::{Canvas, Role};

use super::check::Solution;
use super::describe::{describe, narrate};
use super::printed::{Printed, Program};
use super::program::{Strip, draw_command, draw_listed};
use super::{grid, legend};
use crate::figure::{Cast, Footprint, KeyStyle};
use crate::kinds::board::{self, Surface};
use crate::kinds::{Details, Position, Puzzle};
use crate::page::{Brief, Cards, Entry, Side};

pub(super) struct CodingOnCard {
    pub(super) recipe: CodingRecipe,
    pub(super) printed: Printed,
    pub(super) solution: Solution,
    /// Each comes with the cell that it ends on.
    pub(super) slips: Vec<(Slip, usize)>,
    pub(super) cards: Arc<Cards>,
}

pub(super) fn footprint(recipe: CodingRecipe) -> Footprint {
    let bounds = Rect::new(0.0, 0.0, recipe.side.into(), Strip::of(recipe).bottom());
    Footprint { foot: [legend::height(recipe), 0.0], ..Footprint::new(bounds, []) }
}

impl CodingOnCard {
    fn bug(&self) -> Option<usize> {
        let mut pairs = self.printed.program.commands.iter().zip(&self.solution.program.commands);
        pairs.position(|(given, right)| given != right).filter(|_| self.recipe.task == CodingTask::Debug)
    }

    /// Gives the route and the program that one side shows. A hint has the first third of each, and never the bug.
    fn shown(&self, side: Side, style: KeyStyle) -> (&[usize], Program) {
        let (Solution { program, route }, mut given) = (&self.solution, self.printed.program.clone());
        let is_blank = given.commands[0].is_none();
        match (side, style) {
            (Side::Sheet, _) => (&[], given),
            (Side::Key, KeyStyle::Hint) => {
                let first = board::hinted(&program.commands);
                given
                    .commands
                    .iter_mut()
                    .zip(first)
                    .filter(|_| is_blank)
                    .for_each(|(own, right)| *own = *right);
                (&route[..=board::hinted(&route[1..]).len()], given)
            }
            (Side::Key, _) => (route, if is_blank { program.clone() } else { given }),
        }
    }

    fn draw_answer(&self, canvas: &mut Canvas, surface: Surface<'_>, strip: Strip) {
        if let Some((place, Some(right))) =
            self.bug().map(|place| (place, self.solution.program.commands[place]))
        {
            let centre = strip.centre(surface, &self.printed.program, place);
            grid::draw_ring(canvas, surface, centre, strip.box_width() * 0.58);
            draw_command(
                canvas,
                surface,
                right,
                strip.under(centre),
                strip.box_width() * 0.8,
                surface.palette.dots,
            );
        }
        if let Some(&end) = self.solution.route.last().filter(|_| self.printed.star.is_none()) {
            grid::draw_ring(canvas, surface, self.printed.centre(end), 0.45);
        }
    }

    fn sketch(&self, canvas: &mut Canvas, frame: Rect) {
        let (setup, Solution { program, route }) = (&self.cards.setup, &self.solution);
        if let Some(picture) = route.last().and_then(|&end| self.printed.pictures[end]) {
            let surface = Surface::within(Rect::from_center_size(Point::ZERO, (1.0, 1.0)), frame, setup);
            return grid::draw_picture(canvas, surface, picture, Point::ZERO, 0.7);
        }
        // A bug needs only its mend, under the number of its box.
        let program = self.bug().map_or(program.clone(), |place| Program {
            commands: vec![program.commands[place]],
            repeat: None,
        });
        draw_listed(canvas, &program, frame, setup);
    }
}

impl Puzzle for CodingOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (Self { printed, cards, .. }, footprint) = (self, footprint(self.recipe));
        let (setup, placement) =
            (cards.setup.speaking(entry.language), cards.placement(side, footprint, entry.cast, entry.slot)?);
        board::frame(cards, side, entry, printed.task.name(), canvas)?;
        let ((route, program), is_told) =
            (self.shown(side, setup.key_style), side == Side::Key && setup.key_style != KeyStyle::Hint);
        let (surface, strip) = (Surface::new(placement.transform, &setup), Strip::of(self.recipe));
        let told = narrate(printed, if is_told { &self.solution.program } else { &program }, setup.language);
        canvas.group(Role::Figure(told, setup.spoken_by_us()), |canvas| {
            grid::draw(canvas, surface, printed, route);
            strip.draw(canvas, surface, &program);
            if is_told {
                self.draw_answer(canvas, surface, strip);
            }
        });
        let foot = cards.foot(side, footprint, &placement);
        if side == Side::Sheet {
            return legend::draw_commands(canvas, self.recipe, foot, &setup);
        }
        let slips = self.slips.iter().filter(|_| is_told && !cards.is_brief(side));
        legend::draw_slips(
            canvas,
            &Vec::from_iter(slips.filter_map(|&(slip, end)| Some((slip, printed.pictures[end]?)))),
            foot,
            &setup,
        )
    }

    fn describe(&self, Position { side, slot, cast, shift, .. }: Position) -> Result<Details> {
        let placement = self.cards.placement(side, footprint(self.recipe), cast, slot)?.moved(shift);
        Ok(describe(
            &self.printed,
            &self.solution,
            &self.slips,
            Surface::new(placement.transform, &self.cards.setup),
        ))
    }

    fn brief(&self, _: Cast) -> Result<Brief<'_>> {
        let (setup, words) = (&self.cards.setup, self.cards.setup.language.puzzle_words());
        Ok(Brief {
            word: None,
            answers: self
                .bug()
                .map(|place| (words.filled("debug.answer", [("number", (place + 1).into())]), false)),
            has_questions: false,
            role: Role::Figure(
                narrate(&self.printed, &self.solution.program, setup.language),
                setup.spoken_by_us(),
            ),
            sketch: Box::new(|canvas, frame| self.sketch(canvas, frame)),
        })
    }
}
