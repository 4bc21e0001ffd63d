//! A hidden picture and its key on their cards.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, polyline};
use mazepress_render::draw::{Canvas, Pen, Role, Tag, Weight};

use crate::figure::{Cast, KeyStyle, Marks};
use crate::kinds::maze::describe::{MazeDetails, MazeSettings};
use crate::kinds::maze::{SolvedMaze, card};
use crate::kinds::{Details, Position, Puzzle, board};
use crate::page::{Brief, Cards, Entry, Mirror, Setup, Side};

/// The line for the answer is at most this many ems long.
const LINE: f64 = 16.0;

pub(super) struct RevealOnCard {
    pub(super) solved: Arc<SolvedMaze>,
    pub(super) cards: Arc<Cards>,
    pub(super) answer: Option<String>,
    /// The manifest calls its picture this.
    pub(super) outline: &'static str,
}

fn draw_line_for_answer(canvas: &mut Canvas, (frame, em): (Rect, f64), setup: &Setup) -> Result<()> {
    let label = setup.fonts.line(setup.language.puzzle_words().text("reveal.answer"), Weight::Bold)?;
    let size = em.min(frame.width() / 2.0 / label.width);
    let (words, mirror, base) = (label.width * size, Mirror::within(setup, frame), frame.y1 - em * 0.4);
    let whole = (words + (0.5 + LINE) * em).min(frame.width());
    let left = frame.center().x - whole / 2.0;
    let [said, blank] = [[left, left + words], [left + words + em / 2.0, left + whole]]
        .map(|[x0, x1]| mirror.rect(Rect::new(x0, base, x1, base)));
    canvas.group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), |canvas| {
        canvas.text(label, said.origin(), size, setup.palette.ink)
    });
    canvas.stroke(polyline([blank.origin(), Point::new(blank.x1, base)]), Pen::new(setup.palette.ink, 0.76));
    Ok(())
}

impl Puzzle for RevealOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (Self { solved, cards, .. }, setup) = (self, self.cards.setup.speaking(entry.language));
        let placement = cards.placement(side, solved.footprint, entry.cast, entry.slot)?;
        board::frame(cards, side, entry, "reveal", canvas)?;
        let (figure, markers) =
            (card::figure(&setup, solved, &placement), cards.markers(side, entry.cast, entry.language)?);
        let marks = match (side, setup.key_style) {
            (Side::Sheet, _) => Marks::default(),
            (Side::Key, KeyStyle::Hint) => figure.coloured_marks(board::hinted(&solved.route)),
            (Side::Key, _) => figure.coloured_marks(&solved.route),
        };
        let walls = if cards.is_brief(side) { figure.bare() } else { solved.shared_walls(figure) };
        canvas.group(card::role(&setup, solved, &placement, side), |canvas| {
            figure.draw_with_ends(canvas, &placement, walls, marks, &markers)
        });
        let foot = cards.foot(side, solved.footprint, &placement);
        match (side, &self.answer) {
            (Side::Sheet, _) => draw_line_for_answer(canvas, foot, &setup),
            (Side::Key, Some(answer)) if setup.key_style != KeyStyle::Hint => {
                board::draw_line(canvas, answer, None, foot, &setup)
            }
            (Side::Key, _) => Ok(()),
        }
    }

    fn describe(&self, Position { side, slot, cast, shift, .. }: Position) -> Result<Details> {
        let placement = self.cards.placement(side, self.solved.footprint, cast, slot)?.moved(shift);
        Ok(MazeDetails::of(
            &self.solved,
            MazeSettings::of_hidden(self.solved.maze.grid.tiling, self.outline),
            &placement,
            1.0,
        ))
    }

    fn brief(&self, cast: Cast) -> Result<Brief<'_>> {
        let (solved, setup) = (&*self.solved, &self.cards.setup);
        let placement = self.cards.placement(Side::Sheet, solved.footprint, cast, 0)?;
        let figure = card::figure(setup, solved, &placement);
        Ok(Brief {
            word: self.answer.clone(),
            sketch: Box::new(move |canvas, frame| figure.sketch_coloured(canvas, frame, &solved.route)),
            ..card::brief(setup, solved, figure, placement)
        })
    }

    fn as_maze(&self) -> Option<&Arc<SolvedMaze>> {
        Some(&self.solved)
    }
}
