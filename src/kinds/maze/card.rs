//! A maze and its key on their cards.

use std::sync::Arc;

use super::instruction::Task;
use super::solved::SolvedMaze;
use crate::draw::Canvas;
use crate::error::{Error, Result};
use crate::figure::{Figure, KeyStyle, Look, Marks, Placement};
use crate::kinds::{Extent, Surroundings};
use crate::locale::Language;
use crate::page::{Cards, Entry, KeyMarks, Setup, Side};
use crate::solve::Method;

/// Gives the marks of a key that shows a method at work, or else of an ordinary one.
pub(in crate::kinds) fn key_marks(method: Option<Method>, language: Language) -> KeyMarks {
    KeyMarks { explanation: method.map(|method| method.words(language).legend), ..KeyMarks::default() }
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

fn date(solved: &SolvedMaze) -> Option<String> {
    solved.daily.as_ref().map(|daily| daily.date.to_string())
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
    cards.frame_sheet(canvas, entry, instruction, date(solved).as_deref())?;

    let figure = figure(&cards.setup, solved, &placement);
    figure.draw(canvas, placement.transform, solved.shared_walls(figure), figure.sheet_marks(solved.method));
    cards.markers(Side::Sheet, entry.scene)?.draw(canvas, &solved.maze, &placement);
    if let Some(secret) = &solved.secret {
        secret.draw_letters(canvas, figure, &[], &placement, &cards.setup)?;
        secret.draw_blanks(
            canvas,
            cards.foot(Side::Sheet, solved.footprint, entry.slot),
            false,
            &cards.setup,
        )?;
    }
    Ok(())
}

pub(in crate::kinds) fn draw_key(
    cards: &Cards,
    solved: &SolvedMaze,
    entry: &Entry<'_>,
    canvas: &mut Canvas,
) -> Result<()> {
    cards.frame_key(canvas, entry, date(solved).as_deref())?;

    let placement = cards.placement(Side::Key, solved.footprint, entry.scene, entry.slot)?;
    let figure = figure(&cards.setup, solved, &placement);
    let walls = if cards.is_brief(Side::Key) { figure.bare() } else { solved.shared_walls(figure) };
    figure.draw(canvas, placement.transform, walls, answer(figure, solved, cards.setup.key_style));
    cards.markers(Side::Key, entry.scene)?.draw(canvas, &solved.maze, &placement);
    if let Some(secret) = &solved.secret {
        let is_told = cards.setup.key_style != KeyStyle::Hint;
        let route = if is_told { &solved.route[..] } else { &[] };
        secret.draw_letters(canvas, figure, route, &placement, &cards.setup)?;
        secret.draw_blanks(
            canvas,
            cards.foot(Side::Key, solved.footprint, entry.slot),
            is_told,
            &cards.setup,
        )?;
    }
    Ok(())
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
