//! A coding task as its sheet shows it.

use std::ops::Range;

use mazepress_base::geom::Point;
use mazepress_mazes::frozen::coding::{Coding, CodingRecipe, CodingTask, Command, PICTURES};
use mazepress_mazes::frozen::states::Way;

/// A box may be empty.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Program {
    pub(super) commands: Vec<Option<Command>>,
    /// A repeat holds the commands at these places, and has a box for its count.
    pub(super) repeat: Option<(Range<usize>, Option<u8>)>,
}

/// Cells are numbered along the rows.
#[derive(Clone)]
pub(super) struct Printed {
    pub(super) task: CodingTask,
    pub(super) side: usize,
    pub(super) passages: Vec<[usize; 2]>,
    pub(super) pictures: Vec<Option<char>>,
    pub(super) start: usize,
    /// Only a robot that turns has one.
    pub(super) heading: Option<Way>,
    /// There is no star where the pupil must find the end.
    pub(super) star: Option<usize>,
    pub(super) program: Program,
}

impl Printed {
    pub(super) fn of(CodingRecipe { task, side, turns, .. }: CodingRecipe, coding: &Coding) -> Self {
        let (board, is_blank) = (&coding.board, matches!(task, CodingTask::Write | CodingTask::Repeat));
        let mut commands =
            Vec::from_iter(coding.program.iter().map(|&command| Some(command).filter(|_| !is_blank)));
        coding.bug.into_iter().for_each(|(place, wrong)| commands[place] = Some(wrong));
        Self {
            task,
            side: side.into(),
            passages: board.passages().map(|(ends, _)| ends.map(usize::from)).collect(),
            pictures: board
                .labels
                .iter()
                .map(|label| Some(PICTURES[usize::from(label.checked_sub(1)?)]))
                .collect(),
            start: board.start.place.into(),
            heading: turns.then(|| Way::after_quarters(board.start.state)),
            star: (task != CodingTask::Follow).then_some(board.goal.into()),
            program: Program { commands, repeat: coding.repeat.map(|repeat| (repeat.body(), None)) },
        }
    }

    pub(super) fn centre(&self, cell: usize) -> Point {
        Point::new((cell % self.side) as f64 + 0.5, (cell / self.side) as f64 + 0.5)
    }
}
