//! A maze and its key on their cards.

use std::sync::Arc;

use super::instruction::Task;
use super::solved::SolvedMaze;
use crate::draw::Canvas;
use crate::error::{Error, Result};
use crate::figure::{Figure, KeyStyle, Look, Marks, Placement};
use crate::kinds::{CardRoom, Extent, Surroundings};
use crate::locale::Language;
use crate::page::{Cards, Entry, KeyMarks, Setup, Side};
use crate::solve::Method;

/// Gives the marks of a key that shows a method at work, or else of an ordinary one.
pub(in crate::kinds) fn key_marks(method: Option<Method>, language: Language) -> KeyMarks {
    KeyMarks { explanation: method.map(|method| method.words(language).legend), ..KeyMarks::default() }
}

/// Most methods write a number in each cell of their keys.
pub(in crate::kinds) fn with_room_for_numbers(room: CardRoom, method: Option<Method>) -> CardRoom {
    /// A digit of the smallest type is this many points wide, and the walls take the second figure.
    const DIGIT: f64 = 4.3;
    const WALLS: f64 = 1.5;
    /// In a maze of more cells than this, the numbers run to three digits.
    const TWO_DIGIT_CELLS: u64 = 300;
    let has_numbers = method
        .is_some_and(|method| !matches!(method, Method::LeftHand | Method::RightHand | Method::Tremaux));
    let Some(tiling) = room.tiling.filter(|_| has_numbers) else { return room };
    let digits = if tiling.slots() > TWO_DIGIT_CELLS { 3.0 } else { 2.0 };
    CardRoom {
        legible: [room.legible[0], room.legible[1].max((digits * DIGIT + WALLS) / tiling.lane())],
        ..room
    }
}

pub(in crate::kinds) fn lay_out(surroundings: &Surroundings<'_>) -> Result<(Arc<Cards>, Extent)> {
    let cards = surroundings.cards.ok_or_else(|| Error::internal("a maze has no card"))?;
    Ok((cards.clone(), Extent::Card))
}

fn figure<'a>(setup: &Setup, solved: &'a SolvedMaze, placement: &Placement) -> Figure<'a> {
    let look = Look {
        style: setup.style,
        palette: setup.palette,
        heavy: setup.large_print,
        blocks: solved.has_block_walls,
        scale: placement.scale,
    };
    Figure { maze: &solved.maze, look }
}

pub(in crate::kinds) fn draw_sheet(
    cards: &Cards,
    solved: &SolvedMaze,
    entry: &Entry<'_>,
    canvas: &mut Canvas,
) -> Result<()> {
    let placement = cards.placement(Side::Sheet, solved.footprint, entry.scene, entry.slot)?;
    let par = solved.daily.as_ref().map(|daily| daily.par);
    let task = Task {
        method: solved.method,
        par,
        has_secret: solved.secret.is_some(),
        ..Task::of_maze(&solved.maze)
    };
    let instruction = task.instruction(&cards.setup, entry.scene, placement.has_room_for_picture());
    let role = cards.frame_sheet(canvas, entry, instruction)?;
    canvas.group(role, |canvas| {
        let figure = figure(&cards.setup, solved, &placement);
        figure.draw(
            canvas,
            placement.transform,
            solved.shared_walls(figure),
            figure.sheet_marks(solved.method),
        );
        cards.markers(Side::Sheet, entry.scene)?.draw(canvas, &solved.maze, &placement);
        let Some(secret) = &solved.secret else { return Ok(()) };
        secret.draw_letters(canvas, figure, &[], &placement, &cards.setup)?;
        secret.draw_blanks(canvas, cards.foot(Side::Sheet, solved.footprint, &placement), false, &cards.setup)
    })
}

pub(in crate::kinds) fn draw_key(
    cards: &Cards,
    solved: &SolvedMaze,
    entry: &Entry<'_>,
    canvas: &mut Canvas,
) -> Result<()> {
    let placement = cards.placement(Side::Key, solved.footprint, entry.scene, entry.slot)?;
    let role = cards.frame_key(canvas, entry)?;
    canvas.group(role, |canvas| {
        let figure = figure(&cards.setup, solved, &placement);
        let walls = if cards.is_brief(Side::Key) { figure.bare() } else { solved.shared_walls(figure) };
        figure.draw(canvas, placement.transform, walls, answer(figure, solved, cards.setup.key_style));
        cards.markers(Side::Key, entry.scene)?.draw(canvas, &solved.maze, &placement);
        let Some(secret) = &solved.secret else { return Ok(()) };
        let is_told = cards.setup.key_style != KeyStyle::Hint;
        secret.draw_letters(
            canvas,
            figure,
            if is_told { &solved.route } else { &[] },
            &placement,
            &cards.setup,
        )?;
        secret.draw_blanks(canvas, cards.foot(Side::Key, solved.footprint, &placement), is_told, &cards.setup)
    })
}

fn answer(figure: Figure<'_>, solved: &SolvedMaze, style: KeyStyle) -> Marks {
    match (style, solved.method) {
        (KeyStyle::Hint, _) => figure.hint_marks(solved.key_route()),
        (_, Some(method)) => {
            let trace = method.solve(figure.maze);
            figure.trace_marks(&trace, trace.visits.len())
        }
        (KeyStyle::Fill, None) => figure.filled_marks(solved.key_route()),
        (KeyStyle::Route, None) => figure.route_marks(solved.key_route()),
    }
}
