//! The solver drives through streets, and may never turn left or turn back. The state is the way that the car faces.

use super::{Sort, any_place};
use crate::frozen::rng::Rng;
use crate::frozen::states::{Board, Moves, Place, Spot, Way};

pub(super) struct NoLeft;

/// The places round the edge hold only the start and the finish, so that each has one street.
fn is_in_town(board: &Board, place: Place, way: Way) -> bool {
    let is_inner = |place: Place| Way::STRAIGHT.iter().all(|&way| board.beyond(place, way, 1).is_some());
    is_inner(place) && board.beyond(place, way, 1).is_some_and(is_inner)
}

/// Gives the town a new way in and a new way out, on different sides.
fn move_ends(board: &mut Board, rng: &mut Rng) {
    for place in [board.start.place, board.goal] {
        Way::STRAIGHT.into_iter().for_each(|way| board.lay(place, way, 0));
    }
    let (heading, last) = (rng.below(4) as u8, board.columns - 1);
    [board.start.place, board.goal] = [heading, heading + 1 + rng.below(3) as u8].map(|inwards| {
        let along = 1 + rng.below(u32::from(last) - 1) as u8;
        let (column, row) = [(along, last), (0, along), (along, 0), (last, along)][usize::from(inwards % 4)];
        let place = row * board.columns + column;
        board.lay(place, Way::after_quarters(inwards), 1);
        place
    });
    board.start.state = heading;
}

impl Moves for NoLeft {
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
        let ahead_or_right = [from.state, (from.state + 1) % 4].into_iter();
        ahead_or_right.filter_map(move |state| {
            Some(Spot { place: board.along(from.place, Way::after_quarters(state))?, state })
        })
    }
}

impl Sort for NoLeft {
    const HAS_STATES: bool = true;

    fn random(side: u8, rng: &mut Rng) -> Board {
        let mut board = Board::blank(side + 2, side + 2);
        let streets: Vec<_> = board.gaps().filter(|&(place, way)| is_in_town(&board, place, way)).collect();
        streets.into_iter().for_each(|(place, way)| board.lay(place, way, rng.chance(3, 4).into()));
        move_ends(&mut board, rng);
        board
    }

    /// The ends move too, since half of their pairs have no route of the right length.
    fn change(board: &mut Board, rng: &mut Rng) {
        let (place, way) = (any_place(board, rng), rng.pick(&[Way::Right, Way::Down]));
        if is_in_town(board, place, way) {
            board.lay(place, way, 1 - board.mark(place, way));
        } else if rng.chance(1, 3) {
            move_ends(board, rng);
        }
    }
}
