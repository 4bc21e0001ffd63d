//! Mazes that are hard because of a rule. Each rule is a file, and `improve` changes a board until it keeps the promises.

mod arrows;
mod improve;
mod jump;
mod no_left;
mod promises;
mod shapes;

use std::ops::RangeInclusive;

use mazepress_base::hash::StableHash;
use mazepress_base::keyword::{Keyword, keywords};
pub use shapes::SHAPES;

use super::rng::Rng;
use super::states::{Board, Moves, Spot};

keywords!(
    /// What makes a rule maze hard.
    pub Rule { Jump = "jump", Arrows = "arrows", NoLeft = "no-left", Shapes = "shapes" }
);

const SIDES: RangeInclusive<u8> = 3..=9;

/// How one rule's boards are made.
trait Sort: Moves {
    /// Whether a route can come to one place in two states.
    const HAS_STATES: bool;

    /// Gives a board with its two ends, and the rest of it left to chance.
    fn random(side: u8, rng: &mut Rng) -> Board;

    /// Changes one label or one path.
    fn change(board: &mut Board, rng: &mut Rng);
}

/// All that decides a rule maze, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct RuleRecipe {
    pub rule: Rule,
    /// The board has this many places each way.
    pub side: u8,
    /// Its one shortest route has exactly this many moves.
    pub moves: u8,
    /// Heading for the finish fails, and a route that can pass a place twice does.
    pub is_cunning: bool,
}

#[derive(Clone, Debug)]
pub struct RuleMaze {
    pub board: Board,
    pub route: Vec<Spot>,
    /// This many of its moves are choices forwards, and this many backwards.
    pub choices: [usize; 2],
}

impl RuleRecipe {
    pub(super) fn is_possible(self) -> bool {
        SIDES.contains(&self.side) && (2..=self.side * self.side).contains(&self.moves)
    }

    /// Gives `None` if the search reaches its bound.
    pub fn build(self, seed: u32) -> Option<RuleMaze> {
        let rng = &mut Rng::new(StableHash::of(self.rule.name()).number(seed).finish());
        match Some(self.rule).filter(|_| self.is_possible())? {
            Rule::Jump => improve::board::<jump::Jump>(self, rng),
            Rule::Arrows => improve::board::<arrows::Arrows>(self, rng),
            Rule::NoLeft => improve::board::<no_left::NoLeft>(self, rng),
            Rule::Shapes => improve::board::<shapes::Shapes>(self, rng),
        }
    }
}

/// Gives an empty board that starts in its top row and finishes in its bottom one.
fn from_top_to_bottom(side: u8, rng: &mut Rng) -> Board {
    let (mut board, mut column) = (Board::blank(side, side), || rng.below(side.into()) as u8);
    (board.start.place, board.goal) = (column(), side * (side - 1) + column());
    board
}

fn any_place(board: &Board, rng: &mut Rng) -> u8 {
    rng.below(board.places().len() as u32) as u8
}
