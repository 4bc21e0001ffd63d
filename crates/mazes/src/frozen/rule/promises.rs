//! How far a board is from keeping the promises of a rule maze.

use super::{RuleRecipe, Sort};
use crate::frozen::sets::Sets;
use crate::frozen::states::{Board, Place, Search, Spot};

/// A walk that heads for the finish is followed for at most this many moves, over all its ties.
const MOST_HEADLONG_MOVES: u32 = 500;

/// Gives 0 for a board that keeps them all. `search` is left with its route.
pub(super) fn faults<S: Sort>(recipe: RuleRecipe, board: &Board, search: &mut Search) -> usize {
    let (routes, wanted) = (search.run::<S>(board), usize::from(recipe.moves));
    let (route, reached) = (search.route(), places_of(search.reached()).count_ones() as usize);
    // Wrong turns must lead somewhere, so three quarters of the board can be reached.
    let unreached = (usize::from(recipe.side).pow(2) * 3 / 4).saturating_sub(reached);
    let loose = if S::HAS_STATES { loose_ends(board) } else { 0 };
    if routes == 0 {
        return 4 * wanted + unreached + loose;
    }
    let forced: usize =
        search.choices::<S>(board).iter().map(|&choices| wanted.div_ceil(2).saturating_sub(choices)).sum();
    let never_returns =
        recipe.is_cunning && S::HAS_STATES && places_of(route).count_ones() as usize == route.len();
    let faults = (route.len() - 1).abs_diff(wanted)
        + 2 * usize::from(routes > 1)
        + 2 * usize::from(never_returns)
        + forced
        + unreached.div_ceil(2)
        + loose;
    if faults > 0 { faults } else { has_a_flaw::<S>(recipe, board).into() }
}

/// These are slower to find, and rarer.
fn has_a_flaw<S: Sort>(recipe: RuleRecipe, board: &Board) -> bool {
    (S::HAS_STATES && is_in_pieces(board)) || (recipe.is_cunning && yields_to_haste::<S>(board))
}

fn places_of(spots: &[Spot]) -> u128 {
    spots.iter().fold(0, |places, spot| places | 1 << spot.place)
}

/// A path that stops in the open looks like a misprint.
fn loose_ends(board: &Board) -> usize {
    let is_loose =
        |&place: &Place| board.degree(place) == 1 && place != board.start.place && place != board.goal;
    board.places().filter(is_loose).count()
}

fn is_in_pieces(board: &Board) -> bool {
    let mut sets = Sets::new(board.places().len());
    let joins = board.passages().filter(|&([from, to], _)| sets.unite(from.into(), to.into())).count();
    joins + 1 < board.places().filter(|&place| board.degree(place) > 0).count()
}

/// Whether someone who always moves as near the finish as they can might get there. They may judge by eye or count
/// boxes, and settle ties in any way. They may also avoid the spots that they have been on.
fn yields_to_haste<S: Sort>(board: &Board) -> bool {
    let by_eye: fn([i32; 2]) -> i32 = |[across, down]| across * across + down * down;
    let by_counting: fn([i32; 2]) -> i32 = |[across, down]| across.abs() + down.abs();
    [by_eye, by_counting].into_iter().flat_map(|measure| [(measure, false), (measure, true)]).any(
        |(measure, remembers)| {
            Haste { board, measure, remembers, trail: Vec::new(), moves: 0 }.arrives::<S>(board.start)
        },
    )
}

struct Haste<'a> {
    board: &'a Board,
    measure: fn([i32; 2]) -> i32,
    remembers: bool,
    trail: Vec<Spot>,
    moves: u32,
}

impl Haste<'_> {
    /// A walk with too many ties to follow is taken to arrive.
    fn arrives<S: Sort>(&mut self, from: Spot) -> bool {
        self.moves += 1;
        if from.place == self.board.goal || self.moves > MOST_HEADLONG_MOVES {
            return true;
        }
        if self.trail.contains(&from) {
            return false;
        }
        let (measure, board) = (self.measure, self.board);
        let distance = |spot: &Spot| {
            let [here, there] = [spot.place, board.goal].map(|place| board.column_and_row(place));
            measure([there[0] - here[0], there[1] - here[1]])
        };
        let ways: Vec<Spot> =
            S::moves(board, from).filter(|next| !self.remembers || !self.trail.contains(next)).collect();
        let nearest = ways.iter().map(distance).min();
        self.trail.push(from);
        let arrives = ways.iter().any(|next| Some(distance(next)) == nearest && self.arrives::<S>(*next));
        self.trail.pop();
        arrives
    }
}
