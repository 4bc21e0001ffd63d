//! The maze round a program's walk. It has other ways to the finish, and each takes more commands.

use super::Coding;
use super::robot::Robot;
use crate::frozen::rng::Rng;
use crate::frozen::sets::Sets;
use crate::frozen::states::{Board, Search};

/// A maze has a loop for each this many cells, where it can.
const CELLS_TO_A_LOOP: usize = 10;

/// Gives `None` if the maze leaves the pupil too little to decide.
pub(super) fn round(coding: Coding, turns: bool, rng: &mut Rng) -> Option<Coding> {
    let mut board = Board::blank(coding.board.columns, coding.board.rows);
    (board.start, board.goal) = (coding.board.start, coding.board.goal);
    let is_walked = |ends: [u8; 2]| {
        coding
            .spots
            .windows(2)
            .any(|step| [step[0].place, step[1].place] == ends || [step[1].place, step[0].place] == ends)
    };
    let mut gaps: Vec<_> = board
        .gaps()
        .filter_map(|(place, way)| Some(([place, coding.board.along(place, way)?], way)))
        .collect();
    rng.shuffle(&mut gaps);
    gaps.sort_by_key(|&(ends, _)| !is_walked(ends));
    let mut sets = Sets::new(board.places().len());
    let (tree, spare): (Vec<_>, Vec<_>) =
        gaps.into_iter().partition(|&([from, to], _)| sets.unite(from.into(), to.into()));
    tree.into_iter().for_each(|([place, _], way)| board.lay(place, way, 1));

    let (mut search, mut loops) = (Search::new(), 0);
    for ([place, _], way) in spare {
        if loops * CELLS_TO_A_LOOP >= board.places().len() {
            break;
        }
        board.lay(place, way, 1);
        let routes =
            if turns { search.run::<Robot<true>>(&board) } else { search.run::<Robot<false>>(&board) };
        if routes == 1 && search.route() == coding.spots {
            loops += 1;
        } else {
            board.lay(place, way, 0);
        }
    }
    let mut places: Vec<u8> = coding.spots.iter().map(|spot| spot.place).collect();
    places.dedup();
    let ways_on = |step: usize| board.degree(places[step]) - usize::from(step > 0);
    let forks = (0..places.len() - 1).filter(|&step| ways_on(step) > 1).count();
    (loops > 0 && forks * 3 >= places.len() - 1).then_some(Coding { board, ..coding })
}
