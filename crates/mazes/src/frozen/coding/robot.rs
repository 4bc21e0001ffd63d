//! The commands, and what each does. The robot's state is the way that it faces.

use mazepress_base::keyword::keywords;

use crate::frozen::states::{Board, Moves, Spot, Way};

keywords!(
    /// The four arrows come first, in the order of the ways. A turn is made on the spot.
    Command {
        Up = "up", Right = "right", Down = "down", Left = "left",
        Forward = "forward", TurnLeft = "turn-left", TurnRight = "turn-right",
    }
);

/// The moves of a robot that `TURNS`, or of one that takes arrows.
pub(super) struct Robot<const TURNS: bool>;

impl Command {
    pub fn set(turns: bool) -> &'static [Self] {
        if turns {
            &[Self::Forward, Self::TurnLeft, Self::TurnRight]
        } else {
            &[Self::Up, Self::Right, Self::Down, Self::Left]
        }
    }

    /// Gives the way that it takes a robot in this state, unless it is a turn.
    pub fn way(self, state: u8) -> Option<Way> {
        match self {
            Self::TurnLeft | Self::TurnRight => None,
            Self::Forward => Some(Way::after_quarters(state)),
            arrow => Some(Way::after_quarters(arrow as u8)),
        }
    }

    /// Gives `None` if the robot would hit a wall.
    pub fn run(self, board: &Board, from: Spot) -> Option<Spot> {
        match self.way(from.state) {
            Some(way) => Some(Spot { place: board.along(from.place, way)?, ..from }),
            None => {
                Some(Spot { state: (from.state + if self == Self::TurnLeft { 3 } else { 1 }) % 4, ..from })
            }
        }
    }

    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::TurnLeft => Self::TurnRight,
            Self::TurnRight => Self::TurnLeft,
            other => other,
        }
    }
}

/// Gives where a program ends, unless it hits a wall.
pub(super) fn run(board: &Board, from: Spot, program: impl IntoIterator<Item = Command>) -> Option<Spot> {
    program.into_iter().try_fold(from, |spot, command| command.run(board, spot))
}

impl<const TURNS: bool> Moves for Robot<TURNS> {
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
        Command::set(TURNS).iter().filter_map(move |command| command.run(board, from))
    }
}
