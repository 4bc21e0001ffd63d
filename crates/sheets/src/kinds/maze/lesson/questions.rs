//! The work that a practice sheet sets, with boxes for the answers, which its key fills in.

use mazepress_base::error::Result;
use mazepress_base::geom::{MM, Point, Rect, Size, Vec2};
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::solve::{Method, Outcome, Trace, astar, flood_fill};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Canvas, Line, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use crate::kinds::SolvedMaze;
use crate::locale::Question;
use crate::page::{Mirror, Setup};

/// A card needs this much of the page to have questions, and this many times as much in large print.
const SMALLEST_CARD: Size = Size::new(70.0 * MM, 108.0 * MM);
const LARGE_PRINT_ROOM: f64 = 3.2;
/// A question's row is this many ems tall, or the second figure where it may need two lines.
const ROW: [f64; 2] = [2.1, 2.7];
const GAP_ABOVE: f64 = 0.5;
/// These are in ems too.
const BOX: Size = Size::new(3.2, 1.75);
const INDENT: f64 = 1.3;
/// A whole question fits on one line of this many ems.
const WIDE_CARD: f64 = 36.0;

fn questions(method: Option<Method>, route_steps: usize) -> Vec<Question> {
    use Question::*;
    match method {
        Some(Method::LeftHand | Method::RightHand) => vec![TurnsBack, StepsWalked, ShortestRoute],
        Some(Method::DeadEndFilling) => vec![DeadEnds, Rounds, ShortestRoute],
        Some(Method::Tremaux) => vec![TurnsBack, MarkedRoute],
        Some(Method::Pledge) => vec![HighestCount, LastCount, StepsWalked],
        Some(Method::Bfs) => vec![CellsNumbered(route_steps.div_ceil(2)), ShortestRoute],
        Some(Method::TwoFronts) => vec![HighestFromStart, HighestFromFinish, ShortestRoute],
        Some(Method::Astar) => vec![StartScore, CellsShaded, ShortestRoute],
        Some(Method::FloodFill) => vec![FirstNumber, StepsToFinish, ShortestRoute],
        None => vec![DeadEnds, ShortestRoute],
    }
}

/// Gives `None` where the method has failed, as it can on a maze that was not chosen for it.
fn answer(question: Question, maze: &Maze, route: &[u32], trace: Option<&Trace>) -> Option<usize> {
    let solved = || trace.filter(|trace| trace.outcome == Outcome::Solved);
    let highest = |of: fn(i32) -> i32| {
        Some(solved()?.numbers.iter().map(|&number| of(number)).max().unwrap_or(0) as usize)
    };
    let start = maze.start.cell;
    Some(match question {
        Question::ShortestRoute => route.len() - 1,
        Question::DeadEnds => maze.dead_ends().len(),
        Question::TurnsBack => solved()?.visits.windows(3).filter(|walk| walk[0] == walk[2]).count(),
        Question::StepsWalked | Question::CellsShaded => solved()?.walked(),
        Question::MarkedRoute => solved()?.steps(),
        Question::Rounds | Question::HighestCount | Question::HighestFromStart => highest(|is_near| is_near)?,
        Question::HighestFromFinish => highest(|is_near| !is_near)?,
        Question::LastCount => *solved()?.numbers.last()? as usize,
        Question::CellsNumbered(number) => {
            solved()?.numbers.iter().filter(|&&written| written as usize == number).count()
        }
        Question::StartScore => astar::guesses(maze)[start as usize] as usize,
        Question::FirstNumber => {
            flood_fill::belief(maze, &[start]).distances(maze.goals())[start as usize] as usize
        }
        Question::StepsToFinish => solved()?.visits.iter().position(|&cell| maze.is_goal(cell))?,
    })
}

/// Gives the ems that the questions take on a sheet, and that their answers take on a brief key. A card that is too
/// small for them has `None`.
pub(super) fn foot(method: Option<Method>, setup: &Setup) -> Option<[f64; 2]> {
    let (frame, least) = (setup.frame(), if setup.large_print { LARGE_PRINT_ROOM } else { 1.0 });
    let has_room = frame.area() / f64::from(setup.per_page) >= SMALLEST_CARD.area() * least
        && frame.size().min_side() >= SMALLEST_CARD.width * least.sqrt();
    let is_wide = setup.per_page == 1 && frame.width() >= setup.type_sizes(frame.size()).body * WIDE_CARD;
    let rows = questions(method, 0).len() as f64 * ROW[usize::from(!is_wide)];
    has_room.then_some([GAP_ABOVE + rows, GAP_ABOVE + ROW[0]])
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Showing {
    Questions,
    Both,
    /// A brief key has one row of numbered boxes.
    Answers,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    setup: &Setup,
    solved: &SolvedMaze,
    showing: Showing,
    (foot, em): (Rect, f64),
) -> Result<()> {
    let trace =
        solved.method.filter(|_| showing != Showing::Questions).map(|method| method.on_paper(&solved.maze));
    let (questions, ink) = (questions(solved.method, solved.route.len() - 1), setup.palette.ink);
    let (foot, count) = (Rect { y0: foot.y0 + em * GAP_ABOVE, ..foot }, questions.len() as f64);
    let mirror = Mirror::within(setup, foot);
    for (index, &question) in questions.iter().enumerate() {
        let (size, step) = if showing == Showing::Answers {
            let width = (foot.width() / count).min(em * (INDENT + BOX.width + 1.0));
            (Size::new(width - em * 0.5, foot.height()), Vec2::new(width, 0.0))
        } else {
            (
                Size::new(foot.width().min(em * WIDE_CARD), foot.height() / count),
                Vec2::new(0.0, foot.height() / count),
            )
        };
        let row = Rect::from_origin_size(foot.origin() + step * index as f64, size);
        let box_size =
            Size::new((BOX.width * em).min(row.width() - em * INDENT), (BOX.height * em).min(row.height()));
        let frame = Rect::from_center_size((row.x1 - box_size.width / 2.0 - 0.5, row.center().y), box_size);
        let mut line = Canvas::default();
        let label = setup.item_number(index + 1);
        line.centred_text(label, Point::new(mirror.left(row.x0 + em * 0.45, 0.0), row.center().y), em, ink);
        if showing != Showing::Answers {
            let room = Rect { x0: row.x0 + em * INDENT, x1: frame.x0 - em * 0.4, ..row };
            let words = question.asked_in(setup.language.lesson_words());
            let text = setup.fonts.paragraph(
                &words,
                Weight::Regular,
                em,
                if setup.large_print { em } else { SMALLEST_TYPE },
                room.size(),
            )?;
            let top = row.center().y - text.height() / 2.0;
            text.draw(&mut line, mirror.rect(Rect { y0: top, ..room }), mirror.align(), ink);
        }
        let frame = mirror.rect(frame);
        line.stroke(lozenge(frame, em * 0.25), Pen::new(ink, 0.9));
        if let Some(answer) = (showing != Showing::Questions)
            .then(|| answer(question, &solved.maze, &solved.route, trace.as_ref()))
            .flatten()
        {
            line.centred_text(Line::plain(&answer.to_string(), Weight::Bold), frame.center(), em * 1.1, ink);
        }
        canvas.add_group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), line);
    }
    Ok(())
}
