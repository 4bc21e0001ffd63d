//! The solver takes paths marked circle, square and triangle, in that repeating order. The state is the next shape.

use mazepress_base::keyword::Keyword;

use super::{Sort, any_place, from_top_to_bottom};
use crate::frozen::rng::Rng;
use crate::frozen::states::{Board, Moves, Place, Spot, Way};

/// A mark is one more than its shape's place here.
pub const SHAPES: [&str; 3] = ["circle", "square", "triangle"];

const ONWARDS: [Way; 3] = [Way::Right, Way::DownRight, Way::Down];

pub(super) struct Shapes;

/// Gives the square below a place and to its right another side, or another diagonal. It never has two, which would cross.
fn redraw(board: &mut Board, place: Place, way: Way, rng: &mut Rng) {
    let mark = rng.pick(&[0, 1, 1, 2, 2, 3, 3]);
    match board.beyond(place, Way::Right, 1).filter(|_| way == Way::DownRight) {
        Some(beside) => {
            let [falling, rising] = rng.pick(&[[mark, 0], [0, mark], [0, 0]]);
            board.lay(place, Way::DownRight, falling);
            board.lay(beside, Way::DownLeft, rising);
        }
        None => board.lay(place, way, mark),
    }
}

impl Moves for Shapes {
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
        let ways = Way::ALL.iter().filter(move |&&way| board.mark(from.place, way) == from.state + 1);
        ways.filter_map(move |&way| {
            Some(Spot { place: board.along(from.place, way)?, state: (from.state + 1) % 3 })
        })
    }
}

impl Sort for Shapes {
    const HAS_STATES: bool = true;

    fn random(side: u8, rng: &mut Rng) -> Board {
        let mut board = from_top_to_bottom(side, rng);
        for place in board.places() {
            ONWARDS.into_iter().for_each(|way| redraw(&mut board, place, way, rng));
        }
        board
    }

    fn change(board: &mut Board, rng: &mut Rng) {
        redraw(board, any_place(board, rng), rng.pick(&ONWARDS), rng);
    }
}
