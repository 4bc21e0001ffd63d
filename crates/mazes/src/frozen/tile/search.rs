//! The exhaustive search. It leaves out only moves that spoil a mark, which no solution can hold: every
//! mark is needed, and no cell can be entered twice.

use super::play::{Game, Place, tile_and_cell};
use super::{Action, Cell, ENTRY, Tile, TilePuzzle, beside, turn_cell};

/// A wrong move that can be followed this far makes a deep choice.
const DEEP: usize = 6;
/// No wrong line may be longer, so that a person can refute it.
const LONGEST_WRONG_LINE: usize = 12;
/// A search that needs more moves than this proves nothing.
const MOST_NODES: u32 = 2_000_000;
const NO_CELL: Cell = u8::MAX;

/// A tile as it lies after some turns, in tables.
#[derive(Clone, Copy)]
struct Lying {
    /// By heading and cell, the next cell where no wall is in the way.
    next: [[Cell; 16]; 4],
    stairs: [Cell; 16],
    doors: [bool; 4],
    triangles: u16,
    squares: u16,
}

impl Lying {
    fn new(tile: &Tile, turns: usize) -> Self {
        let turned = |cell: Cell| turn_cell(cell, turns);
        let set = |cells: &[Cell]| cells.iter().map(|&cell| 1 << turned(cell)).sum();
        let mut lying = Self {
            next: std::array::from_fn(|heading| {
                std::array::from_fn(|cell| beside(cell as Cell, heading).unwrap_or(NO_CELL))
            }),
            stairs: [NO_CELL; 16],
            doors: std::array::from_fn(|heading| tile.doors[(heading + 4 - turns) % 4]),
            triangles: set(&tile.triangles),
            squares: set(&tile.squares),
        };
        let both_ways = |pairs: &[[Cell; 2]]| {
            pairs
                .iter()
                .flat_map(|&[a, b]| [(turned(a), turned(b)), (turned(b), turned(a))])
                .collect::<Vec<_>>()
        };
        for (from, to) in both_ways(&tile.walls) {
            lying
                .next
                .iter_mut()
                .map(|row| &mut row[usize::from(from)])
                .filter(|next| **next == to)
                .for_each(|next| *next = NO_CELL);
        }
        for (from, to) in both_ways(&tile.stairs) {
            lying.stairs[usize::from(from)] = to;
        }
        lying
    }
}

/// A puzzle's tiles, each in its four turns.
pub(super) struct Stack(Vec<[Lying; 4]>);

impl Stack {
    pub(super) fn new(tiles: &[Tile]) -> Self {
        Self(tiles.iter().map(Self::turns).collect())
    }

    fn turns(tile: &Tile) -> [Lying; 4] {
        std::array::from_fn(|turns| Lying::new(tile, turns))
    }

    pub(super) fn replace(&mut self, number: usize, tile: &Tile) {
        self.0[number] = Self::turns(tile);
    }

    fn under(&self, game: &Game, place: Place) -> &Lying {
        let tile = usize::from(place / 16);
        &self.0[tile][usize::from(game.turns[tile])]
    }

    fn is_triangle(&self, game: &Game, place: Place) -> bool {
        self.under(game, place).triangles >> (place % 16) & 1 == 1
    }

    fn is_square(&self, game: &Game, place: Place) -> bool {
        self.under(game, place).squares >> (place % 16) & 1 == 1
    }

    fn is_solved(&self, game: &Game) -> bool {
        game.gathered && game.places().iter().all(|&place| self.is_square(game, place))
    }

    /// Whether a token here must stay, or spoil its mark.
    fn is_held(&self, game: &Game, place: Place) -> bool {
        self.is_square(game, place) || (!game.gathered && self.is_triangle(game, place))
    }

    /// Calls `visit` with the token and the game after each move, until it returns false.
    fn each_move(&self, game: &Game, visit: &mut dyn FnMut(usize, &Game) -> bool) -> bool {
        let action = Action::at(game.step);
        (0..game.token_count).all(|token| {
            let mut after = game.advanced();
            if action == Action::Search {
                let place = game.tokens[token];
                let (tile, _) = tile_and_cell(place);
                let is_icon = |&heading: &usize| {
                    self.under(game, place).doors[heading]
                        && (tile == 0 || heading != (ENTRY + usize::from(game.turns[tile])) % 4)
                };
                let Some(heading) =
                    game.empty_place(place).filter(is_icon).filter(|_| game.laid < self.0.len())
                else {
                    return true;
                };
                after.lay(place, heading);
                return visit(token, &after);
            }
            while !self.is_held(game, after.tokens[token]) {
                let next = self.next_place(game, after.tokens[token], action.heading());
                let Some(next) = next
                    .filter(|&next| !after.is_used(next) && (game.gathered || !self.is_square(game, next)))
                else {
                    break;
                };
                after.enter(token, next);
                after.gathered =
                    game.gathered || after.places().iter().all(|&place| self.is_triangle(game, place));
                if !visit(token, &after) {
                    return false;
                }
            }
            true
        })
    }

    /// One cell along a heading or, with none, the other end of the stairs.
    fn next_place(&self, game: &Game, place: Place, heading: Option<usize>) -> Option<Place> {
        let (lying, cell) = (self.under(game, place), usize::from(place % 16));
        let next = heading.map_or(lying.stairs[cell], |heading| lying.next[heading][cell]);
        if next != NO_CELL {
            return Some(place / 16 * 16 + next);
        }
        let heading = heading.filter(|&heading| lying.doors[heading])?;
        game.through_rim(place, heading).filter(|&next| self.under(game, next).doors[(heading + 2) % 4])
    }

    /// How many moves a wrong line lasts, `moves` being made. `None` if it is too long, or solves.
    fn wrong_line(&self, game: &Game, moves: usize) -> Option<usize> {
        if moves > LONGEST_WRONG_LINE || self.is_solved(game) {
            return None;
        }
        let mut longest = moves;
        let refuted = self.each_move(game, &mut |_, after| {
            self.wrong_line(after, moves + 1).map(|line| longest = longest.max(line)).is_some()
        });
        refuted.then_some(longest)
    }

    /// The deep choices along the solution. `None` unless every other move is refuted.
    pub(super) fn deep_choices(&self, puzzle: &TilePuzzle) -> Option<usize> {
        let (mut game, mut deep) = (Game::new(&puzzle.tokens), 0);
        for step in &puzzle.solution {
            let (mut right, mut longest) = (None, 0);
            let refuted = self.each_move(&game, &mut |token, after| {
                if token == step.token && after.spot(after.tokens[token]) == step.to {
                    right = Some(*after);
                    return true;
                }
                self.wrong_line(after, 1).map(|line| longest = longest.max(line)).is_some()
            });
            game = right.filter(|_| refuted)?;
            deep += usize::from(longest >= DEEP);
        }
        self.is_solved(&game).then_some(deep)
    }

    fn count(&self, game: &Game, most: u32, found: &mut u32, nodes: &mut u32) -> bool {
        *nodes += 1;
        if self.is_solved(game) {
            *found += 1;
            return *found < most;
        }
        *nodes < MOST_NODES && self.each_move(game, &mut |_, after| self.count(after, most, found, nodes))
    }
}

/// The number of solutions, up to `most`. `None` if the search ran out of nodes.
pub(super) fn count_solutions(puzzle: &TilePuzzle, most: u32) -> Option<u32> {
    let (mut found, mut nodes) = (0, 0);
    Stack::new(&puzzle.tiles).count(&Game::new(&puzzle.tokens), most, &mut found, &mut nodes);
    (nodes < MOST_NODES).then_some(found)
}
