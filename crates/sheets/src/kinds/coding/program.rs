//! A program as rows of boxes under its grid. Lengths are in the grid's cells.

use std::f64::consts::TAU;

use mazepress_base::geom::{Affine, Point, Rect, Vec2, polygon, polyline};
use mazepress_base::plane::{bearing, turned};
use mazepress_mazes::frozen::coding::{CodingRecipe, CodingTask, Command};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Colour, Pen, SMALLEST_TYPE};

use super::printed::Program;
use crate::kinds::board::Surface;
use crate::page::Setup;

const MOST_IN_A_ROW: usize = 10;
const LISTED_IN_A_ROW: usize = 5;
/// A box takes this share of its place, and a place is at most the next share of the grid's width.
const BOX: f64 = 0.88;
const WIDEST: f64 = 0.16;
/// A repeat's loop and its margins take this many places more than its boxes.
const REPEAT_ROOM: f64 = 1.4;
/// The number over a box is this many places high, and on a small card may have the next many.
const NUMBER: f64 = 0.28;
const ROOM_FOR_A_NUMBER: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// The boxes are centred on this, with their rows below it.
    top: Point,
    pitch: f64,
    in_a_row: usize,
    rows: usize,
    /// A row is this many places high.
    leading: f64,
}

/// `size` is the side of its box.
pub(super) fn draw_command(
    canvas: &mut Canvas,
    surface: Surface<'_>,
    command: Command,
    centre: Point,
    size: f64,
    colour: Colour,
) {
    if let Some(way) = command.way(0) {
        let [right, down] = way.step().map(f64::from);
        return surface.draw_arrow(canvas, centre, Vec2::new(right, down) * size * 0.7, colour);
    }
    let hand = if command == Command::TurnLeft { -size } else { size };
    let onto =
        surface.transform * Affine::translate(centre.to_vec2()) * Affine::scale_non_uniform(hand, size);
    let mut bend = polyline([Point::new(-0.22, 0.28), Point::new(-0.22, 0.1)]);
    bend.quad_to((-0.22, -0.12), (0.04, -0.12));
    canvas.stroke(onto * bend, Pen::new(colour, size * surface.scale * 0.15));
    canvas.fill(onto * polygon([(0.02, -0.34), (0.36, -0.12), (0.02, 0.1)].map(Point::from)), colour);
}

/// Draws the sign of a repeat, which is an arrow that runs round to its own tail.
fn draw_loop(canvas: &mut Canvas, surface: Surface<'_>, centre: Point, size: f64) {
    let (spoke, ink) = (|share: f64| bearing(TAU * (0.14 + 0.76 * share)), surface.palette.ink);
    let ring = polyline((0..=16).map(|step| centre + spoke(f64::from(step) / 16.0) * size * 0.27));
    canvas.stroke(surface.transform * ring, Pen::new(ink, (size * surface.scale * 0.09).max(0.76)));
    let (end, outward) = (centre + spoke(1.0) * size * 0.27, spoke(1.0) * size * 0.15);
    canvas
        .fill(surface.transform * polygon([end + outward, end + turned(outward) * 1.5, end - outward]), ink);
}

/// Draws a program for a list of answers, in short rows. A repeat has rows of its own, shaded and after its count.
pub(super) fn draw_listed(canvas: &mut Canvas, program: &Program, frame: Rect, setup: &Setup) {
    let (body, times) = program.repeat.clone().unwrap_or((0..0, None));
    let in_a_row =
        if program.commands.len() > LISTED_IN_A_ROW.pow(2) { LISTED_IN_A_ROW + 1 } else { LISTED_IN_A_ROW };
    let pieces = [(0..body.start, 0), (body.clone(), 1), (body.end..program.commands.len(), 0)];
    let rows = Vec::from_iter(pieces.into_iter().flat_map(|(places, indent)| {
        program.commands[places].chunks(in_a_row - indent).map(move |row| (row, indent))
    }));
    let scale = (frame.width() / in_a_row as f64).min(frame.height() / rows.len() as f64);
    let is_mirrored = setup.language.is_right_to_left();
    let surface = Surface::new(
        Affine::translate((if is_mirrored { frame.x1 } else { frame.x0 }, frame.y0)) * Affine::scale(scale),
        setup,
    );
    let at = |column: usize, row: usize| {
        Point::new((column as f64 + 0.5) * if is_mirrored { -1.0 } else { 1.0 }, row as f64 + 0.5)
    };
    for (row, &(commands, indent)) in rows.iter().enumerate() {
        for (centre, command) in
            commands.iter().enumerate().map(|(column, command)| (at(column + indent, row), command))
        {
            let shade = if indent > 0 { setup.palette.deep_shade } else { setup.palette.ground };
            canvas
                .fill(surface.transform * lozenge(Rect::from_center_size(centre, (0.92, 0.92)), 0.1), shade);
            command
                .iter()
                .for_each(|&command| draw_command(canvas, surface, command, centre, 1.0, setup.palette.ink));
        }
    }
    if let Some((times, row)) = times.zip(rows.iter().position(|row| row.1 > 0)) {
        surface.draw_figures(canvas, &format!("{times}×"), at(0, row), 0.7, setup.palette.ink);
    }
}

impl Strip {
    pub(super) fn of(CodingRecipe { task, side, boxes, .. }: CodingRecipe) -> Self {
        let (boxes, side) = (usize::from(boxes), f64::from(side));
        let rows = if task == CodingTask::Repeat { 1 } else { boxes.div_ceil(MOST_IN_A_ROW) };
        let in_a_row = boxes.div_ceil(rows);
        let places = in_a_row as f64 + if task == CodingTask::Repeat { REPEAT_ROOM } else { 0.0 };
        let pitch = (side / places).min(side * WIDEST / if rows > 1 { 1.5 } else { 1.0 });
        // The pupil draws the right command under a wrong one.
        let leading = if task == CodingTask::Debug { 2.0 } else { 1.4 };
        Self { top: Point::new(side / 2.0, side * 1.025), pitch, in_a_row, rows, leading }
    }

    /// Gives one row of its own, with no room for numbers.
    pub(super) fn alone(boxes: usize) -> Self {
        Self { top: Point::new(0.0, -0.4), pitch: 1.0, in_a_row: boxes, rows: 1, leading: 1.0 }
    }

    pub(super) fn box_width(self) -> f64 {
        self.pitch * BOX
    }

    pub(super) fn bottom(self) -> f64 {
        self.top.y + self.pitch * (self.rows as f64 * self.leading.max(1.0) + (1.4 - self.leading).max(0.0))
    }

    fn places(self, program: &Program) -> f64 {
        if program.repeat.is_some() {
            program.commands.len() as f64 + 1.0 + REPEAT_ROOM
        } else {
            self.in_a_row as f64
        }
    }

    pub(super) fn bounds(self, program: &Program) -> Rect {
        let half = self.places(program) * self.pitch / 2.0;
        Rect::new(
            self.top.x - half,
            self.top.y + 0.3 * self.pitch,
            self.top.x + half,
            self.bottom() + 0.1 * self.pitch,
        )
    }

    /// A program runs the way that its sheet's language is written.
    fn at(self, surface: Surface<'_>, program: &Program, along: f64, row: usize) -> Point {
        let sense = if surface.setup.language.is_right_to_left() { -1.0 } else { 1.0 };
        self.top
            + Vec2::new((along + 0.5 - self.places(program) / 2.0) * sense, row as f64 * self.leading + 0.9)
                * self.pitch
    }

    pub(super) fn centre(self, surface: Surface<'_>, program: &Program, place: usize) -> Point {
        match &program.repeat {
            Some((body, _)) if place >= body.end => {
                self.at(surface, program, place as f64 + 1.0 + REPEAT_ROOM, 0)
            }
            Some((body, _)) if place >= body.start => {
                self.at(surface, program, place as f64 + 0.8 + REPEAT_ROOM, 0)
            }
            Some(_) => self.at(surface, program, place as f64, 0),
            None => self.at(surface, program, (place % self.in_a_row) as f64, place / self.in_a_row),
        }
    }

    pub(super) fn under(self, centre: Point) -> Point {
        centre + Vec2::new(0.0, self.pitch * 0.87)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, surface: Surface<'_>, program: &Program) {
        let (palette, size) = (surface.palette, self.box_width());
        let pen = surface.pen(palette.ink, self.pitch * 0.025);
        let square = |centre: Point, side: f64| Rect::from_center_size(centre, (side, side));
        if let Some((body, times)) = &program.repeat {
            let [sign, count] =
                [0.1, 1.0].map(|along| self.at(surface, program, body.start as f64 + along, 0));
            let frame = square(sign, self.pitch)
                .union(square(self.centre(surface, program, body.end - 1), self.pitch * 1.16));
            canvas.outlined(surface.transform * lozenge(frame, self.pitch * 0.2), palette.shade, pen);
            draw_loop(canvas, surface, sign, self.pitch);
            // The count's box is round, so that nobody draws a command in it.
            canvas.outlined(surface.transform * lozenge(square(count, size), size / 2.0), Colour::WHITE, pen);
            times.iter().for_each(|times| {
                surface.draw_figures(canvas, &times.to_string(), count, size * 0.7, palette.ink)
            });
        }
        let (least, height) = (
            if surface.setup.large_print { f64::MAX } else { SMALLEST_TYPE },
            surface.type_size(self.pitch * NUMBER) / surface.scale,
        );
        let is_numbered = program.repeat.is_none()
            && self.leading > 1.0
            && self.pitch * ROOM_FOR_A_NUMBER * surface.scale >= least;
        for (place, command) in program.commands.iter().enumerate() {
            let centre = self.centre(surface, program, place);
            canvas.outlined(
                surface.transform * lozenge(square(centre, size), size * 0.1),
                Colour::WHITE,
                pen,
            );
            command
                .iter()
                .for_each(|&command| draw_command(canvas, surface, command, centre, size, palette.ink));
            if is_numbered {
                surface.draw_figures(
                    canvas,
                    &(place + 1).to_string(),
                    centre - Vec2::new(0.0, size / 2.0 + height * 0.62),
                    self.pitch * NUMBER,
                    palette.quiet,
                );
            }
        }
    }
}
