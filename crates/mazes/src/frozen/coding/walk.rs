//! A program by chance, and the walk that it makes on an open grid.

use super::{Coding, CodingRecipe, Command, Repeat};
use crate::frozen::rng::Rng;
use crate::frozen::states::{Board, Spot};

/// No command comes more than this many times running, since a long straight is only counting.
const LONGEST_RUN: usize = 3;
/// A walk starts again after this many commands that it could not use.
const REFUSALS: u32 = 12;

fn open_grid(side: u8) -> Board {
    let mut board = Board::blank(side, side);
    Vec::from_iter(board.gaps()).into_iter().for_each(|(place, way)| board.lay(place, way, 1));
    board
}

/// Adds a command to a walk, unless it would leave the grid, cross its own trail, or turn twice on one spot.
fn extend(
    board: &Board,
    (commands, spots): (&mut Vec<Command>, &mut Vec<Spot>),
    command: Command,
) -> Option<()> {
    let (from, is_turn) = (*spots.last()?, |command: &Command| command.way(0).is_none());
    let next = command.run(board, from)?;
    let is_wasted = if is_turn(&command) {
        commands.last().is_some_and(is_turn)
    } else {
        spots.iter().any(|spot| spot.place == next.place)
    };
    let run = commands.iter().rev().take_while(|&&earlier| earlier == command).count();
    (!is_wasted && run < LONGEST_RUN).then(|| {
        commands.push(command);
        spots.push(next);
    })
}

impl CodingRecipe {
    /// Gives a program whose walk keeps to a grid with no walls yet, or `None` if this try has failed.
    pub(super) fn planted(self, repeat: Option<Repeat>, rng: &mut Rng) -> Option<Coding> {
        let mut board = open_grid(self.side);
        let state = if self.turns { rng.below(4) as u8 } else { 0 };
        board.start = Spot { place: rng.below(board.places().len() as u32) as u8, state };
        let (mut program, mut commands, mut spots) = (Vec::new(), Vec::new(), vec![board.start]);
        while program.len() + usize::from(repeat.is_some()) < self.boxes.into() {
            let mut offers = (0..REFUSALS).map(|_| rng.pick(Command::set(self.turns)));
            program.push(
                offers.find(|&command| extend(&board, (&mut commands, &mut spots), command).is_some())?,
            );
            if let Some(repeat) = repeat.filter(|repeat| repeat.body().end == program.len()) {
                let again = (1..repeat.times).flat_map(|_| &program[repeat.body()]);
                again
                    .copied()
                    .try_for_each(|command| extend(&board, (&mut commands, &mut spots), command))?;
            }
        }
        board.goal = spots.last()?.place;
        let steps = commands.iter().filter(|command| command.way(0).is_some()).count();
        // A long walk that ends beside its start is nearly always the same one, round a square.
        let [from, to] = [board.start.place, board.goal].map(|place| board.column_and_row(place));
        let is_apart = repeat.is_none() || (from[0] - to[0]).abs() + (from[1] - to[1]).abs() > 1;
        let is_varied = is_apart && program.iter().any(|&command| command != program[0]);
        // A last turn would do nothing, so no sheet could tell which it should be.
        let is_sound =
            commands.last()?.way(0).is_some() && is_varied && (repeat.is_none() || steps > self.boxes.into());
        is_sound.then_some(Coding { board, program, repeat, bug: None, spots })
    }
}
