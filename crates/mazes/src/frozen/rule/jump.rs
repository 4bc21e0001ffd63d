//! The solver moves exactly as many boxes as the number says, up, down, left or right.

use super::{Sort, any_place, from_top_to_bottom};
use crate::frozen::rng::Rng;
use crate::frozen::states::{Board, Moves, Place, Spot, Way};

pub(super) struct Jump;

/// Every box but the finish has a jump that stays on the board.
fn number(board: &mut Board, place: Place, rng: &mut Rng) {
    let ([column, row], last) = (board.column_and_row(place), i32::from(board.columns) - 1);
    let longest = column.max(last - column).max(row).max(last - row);
    board.labels[usize::from(place)] =
        if place == board.goal { 0 } else { 1 + rng.below(longest as u32) as u8 };
}

impl Moves for Jump {
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
        let landings = Way::STRAIGHT
            .into_iter()
            .filter_map(move |way| board.beyond(from.place, way, board.label(from.place)));
        landings.map(|place| Spot { place, state: 0 })
    }
}

impl Sort for Jump {
    const HAS_STATES: bool = false;

    fn random(side: u8, rng: &mut Rng) -> Board {
        let mut board = from_top_to_bottom(side, rng);
        board.places().for_each(|place| number(&mut board, place, rng));
        board
    }

    fn change(board: &mut Board, rng: &mut Rng) {
        number(board, any_place(board, rng), rng);
    }
}
