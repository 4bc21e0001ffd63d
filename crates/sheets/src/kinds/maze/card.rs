//! A maze and its key on their cards.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::solve::Method;
use mazepress_render::draw::{Canvas, Role};

use super::instruction::Task;
use super::narration;
use super::solved::SolvedMaze;
use crate::figure::{Figure, KeyStyle, Look, Marks, Placement, Style};
use crate::kinds::{CardRoom, blanks};
use crate::locale::Language;
use crate::page::{Brief, Cards, Entry, KeyMarks, Setup, Side};

/// Gives the marks of a key that shows a method at work, or else of an ordinary one.
pub(in crate::kinds) fn key_marks(method: Option<Method>, language: Language) -> KeyMarks {
    KeyMarks {
        explanation: method.map(|method| language.lesson_words().text(&format!("{}.legend", method.name()))),
        ..KeyMarks::default()
    }
}

/// A method's key has marks or numbers in each cell, which must be large enough to read.
pub(in crate::kinds) fn with_room_for_numbers(room: CardRoom, method: Option<Method>) -> CardRoom {
    /// In a maze of more cells than this, the numbers run to three digits.
    const TWO_DIGIT_CELLS: u64 = 300;
    /// A digit of the smallest type is this many points wide.
    const DIGIT: f64 = 4.3;
    let Some((tiling, method)) = room.tiling().zip(method) else { return room };
    let number = DIGIT * if tiling.slots() > TWO_DIGIT_CELLS { 3.0 } else { 2.0 };
    let points = match method {
        Method::LeftHand | Method::RightHand | Method::Tremaux => 12.0,
        Method::DeadEndFilling => number + 1.5,
        Method::Pledge => 16.0,
        Method::Bfs | Method::TwoFronts | Method::FloodFill => number + 4.5,
        Method::Astar => 18.0,
    };
    CardRoom { legible: [room.legible[0], room.legible[1].max(points / tiling.lane())], ..room }
}

pub(super) fn look(setup: &Setup, solved: &SolvedMaze, placement: &Placement) -> Look {
    Look {
        style: setup.style.unwrap_or(if solved.footprint.is_for_beginners {
            Style::Paths
        } else {
            Style::Walls
        }),
        palette: setup.palette,
        heavy: setup.large_print,
        blocks: solved.has_block_walls,
        scale: placement.scale,
    }
}

pub(super) fn figure<'a>(setup: &Setup, solved: &'a SolvedMaze, placement: &Placement) -> Figure<'a> {
    let look = look(setup, solved, placement);
    Figure::new(&solved.maze, look).paved_with(solved.paving(look.style))
}

pub(super) fn role(setup: &Setup, solved: &SolvedMaze, placement: &Placement, side: Side) -> Role {
    let is_told = side == Side::Key && setup.key_style != KeyStyle::Hint;
    let told = setup.is_described.then(|| narration::of_maze(setup.language, solved, placement, is_told));
    Role::Figure(told.unwrap_or_default(), setup.spoken_by_us())
}

pub(in crate::kinds) fn draw_sheet(
    cards: &Cards,
    solved: &SolvedMaze,
    entry: &Entry<'_>,
    canvas: &mut Canvas,
) -> Result<()> {
    let placement = cards.placement(Side::Sheet, solved.footprint, entry.cast, entry.slot)?;
    let par = solved.daily.as_ref().map(|daily| daily.par);
    let task = Task {
        method: solved.method,
        par,
        has_secret: solved.secret.is_some(),
        ..Task::of_maze(&solved.maze)
    };
    let setup = cards.setup.speaking(entry.language);
    cards.frame_sheet(
        canvas,
        entry,
        &task.instruction(&setup, entry.cast, placement.has_room_for_picture()),
        &setup,
        placement.is_turned(),
    )?;
    canvas.group(role(&setup, solved, &placement, Side::Sheet), |canvas| {
        let figure = figure(&cards.setup, solved, &placement);
        let (marks, markers) =
            (figure.sheet_marks(solved.method), cards.markers(Side::Sheet, entry.cast, entry.language)?);
        let is_of_a_lesson =
            solved.method.is_some() || solved.recipe.is_some_and(|recipe| recipe.lesson.is_some());
        let marks = if is_of_a_lesson { figure.ruled(marks) } else { marks };
        figure.draw_with_ends(canvas, &placement, solved.shared_walls(figure), marks, &markers);
        let Some(secret) = &solved.secret else { return Ok(()) };
        secret.draw_letters(canvas, figure, &[], &placement, &cards.setup)?;
        blanks::draw(
            canvas,
            &secret.text,
            cards.foot(Side::Sheet, solved.footprint, &placement),
            false,
            &cards.setup,
        )
    })
}

pub(in crate::kinds) fn draw_key(
    cards: &Cards,
    solved: &SolvedMaze,
    entry: &Entry<'_>,
    canvas: &mut Canvas,
) -> Result<()> {
    let placement = cards.placement(Side::Key, solved.footprint, entry.cast, entry.slot)?;
    cards.frame_key(canvas, entry)?;
    canvas.group(role(&cards.setup, solved, &placement, Side::Key), |canvas| {
        let figure = figure(&cards.setup, solved, &placement);
        let walls = if cards.is_brief(Side::Key) { figure.bare() } else { solved.shared_walls(figure) };
        let markers = cards.markers(Side::Key, entry.cast, entry.language)?;
        figure.draw_with_ends(
            canvas,
            &placement,
            walls,
            answer(figure, solved, cards.setup.key_style),
            &markers,
        );
        let Some(secret) = &solved.secret else { return Ok(()) };
        let is_told = cards.setup.key_style != KeyStyle::Hint;
        secret.draw_letters(
            canvas,
            figure,
            if is_told { &solved.route } else { &[] },
            &placement,
            &cards.setup,
        )?;
        blanks::draw(
            canvas,
            &secret.text,
            cards.foot(Side::Key, solved.footprint, &placement),
            is_told,
            &cards.setup,
        )
    })
}

pub(super) fn brief<'a>(
    setup: &Setup,
    solved: &'a SolvedMaze,
    figure: Figure<'a>,
    placement: Placement,
) -> Brief<'a> {
    Brief {
        word: solved.secret.as_ref().map(|secret| secret.text.to_string()),
        answers: None,
        has_questions: false,
        role: role(setup, solved, &placement, Side::Key),
        sketch: Box::new(move |canvas, frame| {
            figure.sketch(canvas, placement.transform, frame, solved.key_route())
        }),
    }
}

pub(super) fn answer(figure: Figure<'_>, solved: &SolvedMaze, style: KeyStyle) -> Marks {
    match (style, solved.method) {
        (KeyStyle::Hint, _) => figure.hint_marks(solved.key_route()),
        (_, Some(method)) => {
            let trace = method.on_paper(figure.maze);
            figure.trace_marks(&trace, trace.visits.len())
        }
        (KeyStyle::Fill, None) if solved.recipe.is_some_and(|recipe| recipe.rules.braid == 0) => {
            figure.perfectly_filled_marks(solved.key_route())
        }
        (KeyStyle::Fill, None) => figure.filled_marks(solved.key_route()),
        (KeyStyle::Route | KeyStyle::List, None) => figure.route_marks(solved.key_route()),
    }
}
