//! A local search, which changes a board a little at a time until it has no fault.

use mazepress_base::meter;

use super::promises::faults;
use super::{RuleMaze, RuleRecipe, Sort};
use crate::frozen::rng::Rng;
use crate::frozen::states::Search;

/// A board gets this many changes for each of its places. It is then given up for another, up to this many times.
const CHANGES: usize = 25;
const BOARDS: u32 = 300;
/// A change that adds faults is kept with a chance of one in this many for each, which gets the search out of a rut.
const RELUCTANCE: u32 = 12;

pub(super) fn board<S: Sort>(recipe: RuleRecipe, rng: &mut Rng) -> Option<RuleMaze> {
    let mut search = Search::new();
    for _ in 0..BOARDS {
        meter::check_in();
        let (mut kept, mut fewest) = (S::random(recipe.side, rng), usize::MAX);
        for _ in 0..CHANGES * kept.places().len() {
            let mut board = kept.clone();
            S::change(&mut board, rng);
            if board == kept {
                continue;
            }
            let faults = faults::<S>(recipe, &board, &mut search);
            if faults == 0 {
                return Some(RuleMaze {
                    route: search.route().into(),
                    choices: search.choices::<S>(&board),
                    board,
                });
            }
            if (fewest..faults).all(|_| rng.chance(1, RELUCTANCE)) {
                (kept, fewest) = (board, faults);
            }
        }
    }
    None
}
