//! What stands under a program: on a sheet what its commands do, and on a key what each wrong picture tells.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::coding::{CodingRecipe, CodingTask, Command, Slip};
use mazepress_render::draw::{Canvas, Role};

use super::describe::spoken;
use super::grid::draw_picture;
use super::printed::Program;
use super::program::Strip;
use crate::kinds::board::{self, Surface};
use crate::page::{Mirror, Setup};

/// A row of the legend is this many ems high.
const ROW: f64 = 2.9;

/// Gives the ems that a sheet's legend takes. A key's list of slips has at least two rows.
pub(super) fn height(recipe: CodingRecipe) -> f64 {
    ROW * if matches!(recipe.task, CodingTask::Repeat | CodingTask::Follow) { 2.0 } else { 1.0 }
}

/// Gives the room for a sign that is `wide` times as wide as it is high, and sets its words beside that. It says whether they fitted.
fn entry(
    canvas: &mut Canvas,
    texts: (&str, Option<&str>),
    wide: f64,
    (cell, em): (Rect, f64),
    setup: &Setup,
) -> Result<(Rect, bool)> {
    let (height, mirror) = ((cell.height() * 0.9).min(em * 2.1), Mirror::within(setup, cell));
    let edge = cell.x0 + (height * wide).min(cell.width() / 2.0);
    let beside = mirror.rect(Rect { x0: edge + em * 0.4, x1: cell.x1 - em * 0.3, ..cell });
    let is_said = board::draw_caption(canvas, texts, (beside, em), setup)?;
    Ok((mirror.rect(Rect { x1: edge, ..cell }.inflate(0.0, (height - cell.height()) / 2.0)), is_said))
}

fn cell(frame: Rect, [columns, rows]: [usize; 2], place: usize, setup: &Setup) -> Rect {
    let (width, height) = (frame.width() / columns as f64, frame.height() / rows as f64);
    let corner = (frame.x0 + (place % columns) as f64 * width, frame.y0 + (place / columns) as f64 * height);
    Mirror::within(setup, frame).rect(Rect::from_origin_size(corner, (width, height)))
}

pub(super) fn draw_commands(
    canvas: &mut Canvas,
    recipe: CodingRecipe,
    (foot, em): (Rect, f64),
    setup: &Setup,
) -> Result<()> {
    let (words, rows) = (setup.language.puzzle_words(), 1 + usize::from(recipe.task == CodingTask::Repeat));
    let mut explain = |id: &str, commands: &[Command], repeat: bool, room: Rect| -> Result<()> {
        let program = Program {
            commands: commands.iter().copied().map(Some).collect(),
            repeat: repeat.then_some((0..commands.len(), Some(3))),
        };
        let strip = Strip::alone(commands.len());
        let (bounds, text) = (strip.bounds(&program), words.text(id));
        let short = (commands.len() == 1).then(|| words.text(commands[0].name()));
        let (frame, is_said) = entry(canvas, (text, short), bounds.aspect_ratio_width(), (room, em), setup)?;
        // An example with no words would pass for the answer.
        if repeat && !is_said {
            return Ok(());
        }
        let role = Role::Figure(spoken(&program, setup.language), setup.spoken_by_us());
        canvas.group(role, |canvas| strip.draw(canvas, Surface::within(bounds, frame, setup), &program));
        Ok(())
    };
    let commands = Command::set(recipe.turns);
    if recipe.turns {
        for (place, command) in commands.iter().enumerate() {
            explain(
                &format!("{}.meaning", command.name()),
                &[*command],
                false,
                cell(foot, [commands.len(), rows], place, setup),
            )?;
        }
    } else {
        explain("arrow-commands", commands, false, cell(foot, [1, rows], 0, setup))?;
    }
    if recipe.task == CodingTask::Repeat {
        explain("repeat.example", &commands[..2], true, cell(foot, [1, rows], 1, setup))?;
    }
    Ok(())
}

/// Each slip comes with the picture that it ends on.
pub(super) fn draw_slips(
    canvas: &mut Canvas,
    slips: &[(Slip, char)],
    (foot, em): (Rect, f64),
    setup: &Setup,
) -> Result<()> {
    for (place, &(slip, picture)) in slips.iter().enumerate() {
        let room = cell(foot, [slips.len().div_ceil(2), 2], place, setup);
        let (frame, _) =
            entry(canvas, (setup.language.puzzle_words().text(slip.name()), None), 1.0, (room, em), setup)?;
        let surface = Surface::within(Rect::from_center_size(Point::ZERO, (1.0, 1.0)), frame, setup);
        canvas.group(Role::Figure(picture.into(), None), |canvas| {
            draw_picture(canvas, surface, picture, Point::ZERO, 0.9)
        });
    }
    Ok(())
}
