//! A breadth-first search over places and states, which counts the shortest routes as it goes.

use super::{Board, Spot};

const SPOTS: usize = Board::MOST_PLACES * 4;
const UNREACHED: u16 = u16::MAX;

/// A rule, as the search sees it.
pub(in crate::frozen) trait Moves {
    /// Gives each spot that one move leads to, once.
    fn moves(board: &Board, from: Spot) -> impl Iterator<Item = Spot>;
}

#[derive(Clone, Copy)]
struct Visit {
    depth: u16,
    /// This many shortest routes lead here, and this many moves from spots that can be reached.
    routes: u8,
    ways_in: u8,
    before: Spot,
}

/// It keeps its tables, since a board is searched thousands of times while it is improved.
pub(in crate::frozen) struct Search {
    visits: [Visit; SPOTS],
    reached: Vec<Spot>,
    route: Vec<Spot>,
}

/// The finish is one spot, in whatever state it is reached.
fn index(board: &Board, spot: Spot) -> usize {
    usize::from(spot.place) * 4 + if spot.place == board.goal { 0 } else { usize::from(spot.state) }
}

impl Search {
    pub(in crate::frozen) fn new() -> Self {
        let unreached =
            Visit { depth: UNREACHED, routes: 0, ways_in: 0, before: Spot { place: 0, state: 0 } };
        Self { visits: [unreached; SPOTS], reached: Vec::new(), route: Vec::new() }
    }

    /// Gives the number of shortest routes, up to 255. No move leads on from the finish.
    pub(in crate::frozen) fn run<M: Moves>(&mut self, board: &Board) -> u8 {
        self.visits[..board.places().len() * 4].iter_mut().for_each(|visit| visit.depth = UNREACHED);
        self.visits[index(board, board.start)] =
            Visit { depth: 0, routes: 1, ways_in: 0, before: board.start };
        self.reached.clear();
        self.reached.push(board.start);
        let (mut done, mut finish) = (0, None);
        while let Some(&from) = self.reached.get(done) {
            done += 1;
            if from.place == board.goal {
                finish = Some(from);
                continue;
            }
            let Visit { depth, routes, .. } = self.visits[index(board, from)];
            for next in M::moves(board, from) {
                let visit = &mut self.visits[index(board, next)];
                if visit.depth == UNREACHED {
                    *visit = Visit { depth: depth + 1, routes: 0, ways_in: 0, before: from };
                    self.reached.push(next);
                }
                visit.ways_in += 1;
                visit.routes = visit.routes.saturating_add(if visit.depth == depth + 1 { routes } else { 0 });
            }
        }
        self.route.clear();
        let back =
            |&spot: &Spot| Some(self.visits[index(board, spot)].before).filter(|_| spot != board.start);
        self.route.extend(std::iter::successors(finish, back));
        self.route.reverse();
        finish.map_or(0, |finish| self.visits[index(board, finish)].routes)
    }

    /// Gives a shortest route of the last board, with both its ends. It is empty if there is none.
    pub(in crate::frozen) fn route(&self) -> &[Spot] {
        &self.route
    }

    pub(in crate::frozen) fn reached(&self) -> &[Spot] {
        &self.reached
    }

    /// Counts the route's moves that are choices, forwards and then when working back from the finish. To go back to
    /// where one has been is no choice, and nor is a way in from a spot that cannot be reached.
    pub(in crate::frozen) fn choices<M: Moves>(&self, board: &Board) -> [usize; 2] {
        let route = &self.route;
        let mut ways_in: Vec<u8> =
            route.iter().map(|&spot| self.visits[index(board, spot)].ways_in).collect();
        let mut forwards = 0;
        for (step, &from) in route.iter().enumerate().take(route.len().saturating_sub(1)) {
            let mut ways_on = 0;
            for next in M::moves(board, from) {
                let depth = usize::from(self.visits[index(board, next)].depth);
                if depth <= step && route[depth] == next {
                    ways_in[depth] -= 1;
                } else {
                    ways_on += 1;
                }
            }
            forwards += usize::from(ways_on > 1);
        }
        [forwards, ways_in.iter().skip(1).filter(|&&ways| ways > 1).count()]
    }
}
