//! The solver moves any distance in the direction of the box's arrow.

use mazepress_base::keyword::Keyword;

use super::{Sort, any_place, from_top_to_bottom};
use crate::frozen::rng::Rng;
use crate::frozen::states::{Board, Moves, Place, Spot, Way};

/// A label is one more than its way's place in the list.
pub(super) struct Arrows;

/// No arrow points straight off the board.
fn point(board: &mut Board, place: Place, rng: &mut Rng) {
    let inwards = (1..).zip(Way::ALL).filter(|&(_, &way)| board.beyond(place, way, 1).is_some());
    let labels: Vec<u8> = inwards.map(|(label, _)| label).collect();
    board.labels[usize::from(place)] = if place == board.goal { 0 } else { rng.pick(&labels) };
}

impl Moves for Arrows {
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
        let way = Way::ALL[usize::from(board.label(from.place)) - 1];
        (1..)
            .map_while(move |times| board.beyond(from.place, way, times))
            .map(|place| Spot { place, state: 0 })
    }
}

impl Sort for Arrows {
    const HAS_STATES: bool = false;

    fn random(side: u8, rng: &mut Rng) -> Board {
        let mut board = from_top_to_bottom(side, rng);
        board.places().for_each(|place| point(&mut board, place, rng));
        board
    }

    fn change(board: &mut Board, rng: &mut Rng) {
        point(board, any_place(board, rng), rng);
    }
}
