//! A rule maze and its key on their cards.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Rect, Vec2, polyline};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::rule::{Rule, RuleRecipe};
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Pen, Role};

use super::check::Solution;
use super::describe::{describe, narrate};
use super::examples::example;
use super::printed::Printed;
use super::{boxes, paths, streets};
use crate::figure::{Cast, Footprint, KeyStyle};
use crate::kinds::board::{self, Surface};
use crate::kinds::{Details, Position, Puzzle};
use crate::page::{Brief, Cards, Entry, Mirror, Setup, Side};

/// This many ems are kept under the sheet's board, and the line that tells its moves has the next many of them.
const FOOT: f64 = 8.8;
const MOVES: f64 = 2.0;
/// The example takes at most this share of the width.
const EXAMPLE: f64 = 0.4;

type Draw = fn(&mut Canvas, Surface<'_>, &Printed, &[usize]);

pub(super) struct RuleOnCard {
    pub(super) recipe: RuleRecipe,
    pub(super) printed: Printed,
    pub(super) solution: Solution,
    pub(super) cards: Arc<Cards>,
}

/// Gives what draws a board, what numbers a key's moves, and what shows an example's.
fn painters(rule: Rule) -> [Draw; 3] {
    match rule {
        Rule::Jump | Rule::Arrows => [boxes::draw, boxes::number, boxes::trace],
        Rule::NoLeft => [streets::draw, streets::number, streets::trace],
        _ => [paths::draw, paths::number, |_, _, _, _| {}],
    }
}

/// A car and a star need no words at the ends.
pub(super) fn footprint(RuleRecipe { rule, side, .. }: RuleRecipe) -> Footprint {
    let (last, margin, doors): (_, _, &[f64]) = match rule {
        Rule::Jump | Rule::Arrows => (side - 1, 0.46, &[-1.0, 1.0]),
        Rule::NoLeft => (side + 1, 0.22, &[]),
        _ => (side - 1, 0.2, &[-1.0, 1.0]),
    };
    let bounds = Rect::new(0.0, 0.0, last.into(), last.into()).inflate(margin, margin);
    Footprint { foot: [FOOT, 0.0], ..Footprint::new(bounds, doors.iter().map(|&down| Vec2::new(0.0, down))) }
}

impl RuleOnCard {
    fn draw_example(&self, canvas: &mut Canvas, (foot, em): (Rect, f64), setup: &Setup) -> Result<()> {
        let (rule, words) = (self.recipe.rule, setup.language.puzzle_words());
        let (moves, top) = (
            words.filled("moves", [("count", self.printed.moves.into())]),
            foot.y0 + foot.height() * MOVES / FOOT,
        );
        board::draw_line(canvas, &moves, setup.spoken_by_us(), (Rect { y1: top, ..foot }, em), setup)?;
        let panel = Rect { y0: top, ..foot }.inflate(-0.5, -0.5);
        canvas.stroke(lozenge(panel, em * 0.5), Pen::new(setup.palette.faint, 0.8));
        let ((printed, route, bounds), inside) = (example(rule), panel.inflate(-em * 0.6, -em * 0.35));
        let (edge, mirror) = (
            inside.x0 + (inside.height() * bounds.aspect_ratio_width()).min(inside.width() * EXAMPLE),
            Mirror::within(setup, inside),
        );
        let (surface, [draw, _, trace]) =
            (Surface::within(bounds, mirror.rect(Rect { x1: edge, ..inside }), setup), painters(rule));
        let told = words.text(&format!("{rule}.example"));
        canvas.group(Role::Figure(told.into(), setup.spoken_by_us()), |canvas| {
            draw(canvas, surface, &printed, if rule == Rule::NoLeft { &[] } else { route });
            trace(canvas, surface, &printed, route);
        });
        board::draw_caption(
            canvas,
            (told, None),
            (mirror.rect(Rect { x0: edge + em * 0.8, ..inside }), em),
            setup,
        )
        .map(drop)
    }

    fn sketch(&self, canvas: &mut Canvas, frame: Rect) {
        let (printed, route) = (&self.printed, &self.solution.route);
        let surface =
            Surface::within(footprint(self.recipe).bounds.inflate(0.1, 0.1), frame, &self.cards.setup);
        if printed.passages.is_empty() {
            return boxes::sketch(canvas, surface, printed, route);
        }
        let at = |cell: usize| surface.transform * printed.centre(cell);
        canvas.fill(
            (0..printed.cells.len()).flat_map(|cell| circle(at(cell), 0.9)).collect(),
            surface.palette.faint,
        );
        surface.palette.sketch_route(
            canvas,
            polyline(route.iter().map(|&cell| at(cell))),
            at(route[0]),
            surface.scale * 0.3,
        );
    }
}

impl Puzzle for RuleOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (Self { printed, cards, .. }, footprint) = (self, footprint(self.recipe));
        let (setup, placement) =
            (cards.setup.speaking(entry.language), cards.placement(side, footprint, entry.cast, entry.slot)?);
        board::frame(cards, side, entry, printed.rule.name(), canvas)?;
        let route = match (side, setup.key_style) {
            (Side::Sheet, _) => &[],
            (Side::Key, KeyStyle::Hint) => {
                &self.solution.route[..=board::hinted(&self.solution.route[1..]).len()]
            }
            (Side::Key, _) => &self.solution.route[..],
        };
        let (surface, [draw, number, _]) =
            (Surface::new(placement.transform, &setup), painters(printed.rule));
        let markers = cards.markers(side, entry.cast, entry.language)?;
        canvas.group(Role::Figure(narrate(printed, route, setup.language), setup.spoken_by_us()), |canvas| {
            draw(canvas, surface, printed, route);
            canvas.group(Role::Route, |canvas| number(canvas, surface, printed, route));
            if printed.rule != Rule::NoLeft {
                let gates = [(printed.start, -1.0), (printed.goal, 1.0)].map(|(cell, down)| {
                    let outward = Vec2::new(0.0, down);
                    (placement.transform * (printed.centre(cell) - outward * footprint.bounds.y0), outward)
                });
                markers.draw_at_gates(canvas, &placement, gates);
            }
        });
        if side == Side::Sheet {
            self.draw_example(canvas, cards.foot(side, footprint, &placement), &setup)
        } else {
            Ok(())
        }
    }

    fn describe(&self, Position { side, slot, cast, shift, .. }: Position) -> Result<Details> {
        let placement = self.cards.placement(side, footprint(self.recipe), cast, slot)?.moved(shift);
        Ok(describe(&self.printed, &self.solution, Surface::new(placement.transform, &self.cards.setup)))
    }

    fn brief(&self, _: Cast) -> Result<Brief<'_>> {
        let setup = &self.cards.setup;
        Ok(Brief {
            word: None,
            answers: None,
            has_questions: false,
            role: Role::Figure(
                narrate(&self.printed, &self.solution.route, setup.language),
                setup.spoken_by_us(),
            ),
            sketch: Box::new(|canvas, frame| self.sketch(canvas, frame)),
        })
    }
}
