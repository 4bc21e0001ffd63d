//! A program to follow, on a grid with a picture in every cell. No likely slip ends on the right picture.

use mazepress_base::keyword::{Keyword, keywords};

use super::robot::run;
use super::{Coding, Command};
use crate::frozen::rng::Rng;
use crate::frozen::states::Place;

#[rustfmt::skip]
pub const PICTURES: [char; 64] = [
    '🍎', '🍌', '🍐', '🍇', '🍓', '🍒', '🥕', '🌽', '🍄', '🌵', '🌳', '🌷', '🍁', '🌙', '☀', '☁',
    '⚡', '❄', '🔑', '🔔', '⚓', '🎈', '🎁', '👑', '⚽', '🎲', '🎸', '🥁', '🎺', '✏', '📖', '✂',
    '⏰', '💡', '🔨', '🔒', '☂', '👟', '🎩', '👓', '🧦', '🏠', '🚗', '🚲', '🚂', '🚀', '⛵', '🐟',
    '🐢', '🦋', '🐌', '🐝', '🐈', '🐘', '🦆', '🦀', '🐙', '🦉', '🐸', '🍕', '🍦', '🧀', '⌛', '🎂',
];

keywords!(
    /// A habit that a key can name, from the picture that it ends on.
    Slip {
        Mirror = "mixes-left-and-right", CountsTheStart = "counts-the-start", StopsEarly = "stops-early",
        StepsOnATurn = "steps-on-a-turn", TurnsAsTheReader = "turns-as-the-reader",
    }
);

impl Coding {
    /// Gives the program that a pupil with this habit really runs.
    fn with_slip(&self, slip: Slip) -> Vec<Command> {
        let first_step = self.program.iter().position(|command| command.way(0).is_some());
        let changed = self.program.iter().zip(&self.spots).enumerate().flat_map(|(at, (&command, spot))| {
            let is_turn = command.way(0).is_none();
            match slip {
                Slip::Mirror => [Some(command.mirrored()), None],
                Slip::CountsTheStart if Some(at) == first_step => [None; 2],
                Slip::StopsEarly if at + 1 == self.program.len() => [None; 2],
                Slip::StepsOnATurn if is_turn => [Some(command), Some(Command::Forward)],
                // The robot's left is the reader's right while it faces down the page.
                Slip::TurnsAsTheReader if is_turn && spot.state == 2 => [Some(command.mirrored()), None],
                _ => [Some(command), None],
            }
        });
        changed.flatten().collect()
    }

    /// Lists the habits that change this program, each with where it ends, unless that is off the grid.
    pub fn slips(&self) -> impl Iterator<Item = (Slip, Option<Place>)> {
        let programs = Slip::ALL.iter().map(|&slip| (slip, self.with_slip(slip)));
        programs
            .filter(|(_, program)| *program != self.program)
            .map(|(slip, program)| (slip, self.end_of(program)))
    }

    fn end_of(&self, program: Vec<Command>) -> Option<Place> {
        run(&self.board, self.board.start, program).map(|spot| spot.place)
    }

    /// Whether the right picture is still reached with some one command missed, run twice or mirrored.
    fn forgives_a_slip(&self) -> bool {
        let (program, goal) = (&self.program, Some(self.board.goal));
        (0..program.len()).any(|at| {
            let (command, mirrored) = (program[at], program[at].mirrored());
            let slips: [&[Command]; 3] =
                [&[], &[command; 2], if mirrored == command { &[] } else { &[mirrored] }];
            slips
                .into_iter()
                .any(|slip| self.end_of([&program[..at], slip, &program[at + 1..]].concat()) == goal)
        })
    }
}

pub(super) fn with_pictures(mut coding: Coding, rng: &mut Rng) -> Option<Coding> {
    let (slips, ends) = (Vec::from_iter(coding.slips()), [coding.board.start.place, coding.board.goal]);
    // The other habits throw a long walk off any grid that fits on a page, where the pupil sees that they have gone wrong.
    let must_stay = |slip: Slip| [Slip::Mirror, Slip::CountsTheStart, Slip::StopsEarly].contains(&slip);
    let is_telling =
        |&(slip, end): &(Slip, Option<Place>)| end.map_or(!must_stay(slip), |end| !ends.contains(&end));
    if slips.first()?.0 != Slip::Mirror || !slips.iter().all(is_telling) || coding.forgives_a_slip() {
        return None;
    }
    let mut pictures: Vec<u8> = (1..=PICTURES.len() as u8).collect();
    rng.shuffle(&mut pictures);
    pictures.truncate(coding.board.places().len());
    pictures[usize::from(ends[0])] = 0;
    coding.board.labels = pictures;
    Some(coding)
}
