//! Plants a random game of full length on blank tiles, and walls every edge that it does not use.

use mazepress_base::meter;

use super::play::{Game, Place, tile_and_cell};
use super::search::Stack;
use super::{
    Action, Cell, DOOR_CELLS, ENTRY, Move, Tile, TilePuzzle, TileSize, beside, has_room_for_stairs, pair,
    turn_cell,
};
use crate::frozen::rng::Rng;

const MOST_NODES: u32 = 1500;
/// The moves tried from one position. Few, so that a bad turn is undone early.
const TRIES: usize = 3;
/// The layout spans at most this many tiles each way, so that its key is legible.
const WIDEST: i8 = 5;

/// A move, with the game after it.
#[derive(Clone, Copy)]
struct Step {
    token: usize,
    from: Place,
    game: Game,
}

struct Planter<'a> {
    size: TileSize,
    rng: &'a mut Rng,
    steps: Vec<Step>,
    nodes_left: u32,
}

/// A puzzle with one solution and nothing to spare, if this attempt finds one.
pub(super) fn plant(size: TileSize, rng: &mut Rng) -> Option<TilePuzzle> {
    meter::check_in();
    let mut starts = vec![5, 6, 9, 10];
    rng.shuffle(&mut starts);
    starts.truncate(size.tokens());
    starts.sort();
    let mut planter = Planter { size, rng, steps: Vec::new(), nodes_left: MOST_NODES };
    planter.extend(&Game::new(&starts)).then_some(())?;
    let steps = planter.steps;
    let last = steps[steps.len() - 1].game;
    let solution = steps
        .iter()
        .map(|step| Move { token: step.token, to: last.spot(step.game.tokens[step.token]) })
        .collect();
    let bare = TilePuzzle { tokens: starts, tiles: skeleton(&steps, &last), solution, deep_choices: 0 };

    let mut moments: Vec<&Step> =
        steps[steps.len().div_ceil(3) - 1..(steps.len() * 3).div_ceil(4)].iter().collect();
    moments.retain(|step| {
        step.game
            .places()
            .iter()
            .zip(last.places())
            .all(|(then, end)| then != end && *then >= 16 && *end >= 16)
    });
    moments.dedup_by_key(|step| step.game.tokens);
    rng.shuffle(&mut moments);
    moments.into_iter().find_map(|moment| {
        let mut puzzle = bare.clone();
        for (&then, &end) in moment.game.places().iter().zip(last.places()) {
            puzzle.tiles[usize::from(then / 16)].triangles.push(own_cell(&last, then));
            puzzle.tiles[usize::from(end / 16)].squares.push(own_cell(&last, end));
        }
        Stack::new(&puzzle.tiles).deep_choices(&puzzle).map(|_| puzzle)
    })
}

impl Planter<'_> {
    fn extend(&mut self, game: &Game) -> bool {
        if game.step == self.size.moves() {
            return true;
        }
        let mut choices: Vec<(u32, Step)> = Vec::new();
        for token in 0..game.token_count {
            let rest = self.steps.iter().rev().take_while(|step| step.token != token).count() as u32;
            for after in self.moves(game, token) {
                let step = Step { token, from: game.tokens[token], game: after };
                if self.leaves_ways_out(&after) && !self.invites_reordering(&step) {
                    choices.push((self.appeal(&step, rest), step));
                }
            }
        }
        for _ in 0..TRIES {
            let Some(best) = (0..choices.len()).max_by_key(|&index| (choices[index].0, index)) else { break };
            if self.nodes_left == 0 {
                break;
            }
            self.nodes_left -= 1;
            let (_, step) = choices.swap_remove(best);
            self.steps.push(step);
            if self.extend(&step.game) {
                return true;
            }
            self.steps.pop();
        }
        false
    }

    /// Random, but favouring a token that has rested, a new tile, and a place to search from.
    fn appeal(&mut self, step: &Step, rest: u32) -> u32 {
        let (game, to) = (&step.game, step.game.tokens[step.token]);
        let search_is_near = (1..=3).contains(&(game.step % 6)) && game.laid < self.size.tiles();
        let can_search = game.places().iter().any(|&place| game.empty_place(place).is_some());
        let onward = to / 16 > step.from / 16;
        let leaves_first = step.from < 16 && (onward || DOOR_CELLS.contains(&to));
        self.rng.below(16)
            + rest.min(10)
            + 8 * u32::from(search_is_near && can_search)
            + 4 * u32::from(onward)
            + 8 * u32::from(leaves_first)
    }

    /// Every move that some tiles would allow.
    fn moves(&self, game: &Game, token: usize) -> Vec<Game> {
        let (place, action) = (game.tokens[token], Action::at(game.step));
        let (mut after, mut moves) = (game.advanced(), Vec::new());
        if let Some(heading) = action.heading() {
            while let Some(next) =
                onward(game, after.tokens[token], heading).filter(|&next| !game.is_used(next))
            {
                after.enter(token, next);
                moves.push(after);
            }
        } else if action == Action::Stairs {
            let (tile, cell) = tile_and_cell(place);
            let here = self.steps.iter().step_by(6).filter(|step| usize::from(step.from / 16) == tile);
            let others: Vec<[Cell; 2]> =
                here.map(|step| [step.from % 16, step.game.tokens[step.token] % 16]).collect();
            for end in (0..16).filter(|&end| {
                game.used[tile] >> end & 1 == 0 && has_room_for_stairs([cell, end], others.iter())
            }) {
                let mut climbed = after;
                climbed.enter(token, place - cell + end);
                moves.push(climbed);
            }
        } else if let Some(heading) = game.empty_place(place) {
            after.lay(place, heading);
            let (new, earlier) = (after.sites[game.laid], &after.sites[..game.laid]);
            if earlier.iter().all(|site| (0..2).all(|axis| (site[axis] - new[axis]).abs() < WIDEST)) {
                moves.push(after);
            }
        }
        moves
    }

    /// No mark is on the first tile, so each token there needs a door of its own, and soon.
    fn leaves_ways_out(&self, game: &Game) -> bool {
        let waiting = game.places().iter().filter(|&&place| place < 16).count();
        let doors =
            DOOR_CELLS.iter().filter(|&&door| !game.is_used(door) || game.places().contains(&door)).count();
        waiting <= doors && (waiting == 0 || game.step + waiting <= (self.size.moves() * 3).div_ceil(4))
    }

    /// Whether the move could trade places with an earlier one, which no wall would prevent.
    fn invites_reordering(&self, step: &Step) -> bool {
        let now = self.steps.len();
        let last_move = |token: usize| {
            (0..now).rfind(|&index| self.steps[index].token == token && Action::at(index) != Action::Search)
        };
        let rested_from = last_move(step.token).map_or(0, |index| index + 1);
        if Action::at(now) == Action::Search {
            return false;
        }
        let same_way_twice = rested_from > 0 && (rested_from - 1) % 6 == now % 6;
        let needs = usize::from(step.game.tokens[step.token].max(step.from) / 16);
        same_way_twice
            || (rested_from..now).filter(|index| index % 6 == now % 6).any(|index| {
                let other = &self.steps[index];
                needs < other.game.laid
                    && self.steps[index + 1..].iter().all(|later| later.token != other.token)
            })
    }
}

fn onward(game: &Game, place: Place, heading: usize) -> Option<Place> {
    beside(place % 16, heading)
        .map(|cell| place / 16 * 16 + cell)
        .or_else(|| game.through_rim(place, heading))
}

/// A place on the table as a cell in its tile's own frame.
fn own_cell(game: &Game, place: Place) -> Cell {
    let (tile, cell) = tile_and_cell(place);
    turn_cell(cell, 4 - usize::from(game.turns[tile]))
}

fn skeleton(steps: &[Step], game: &Game) -> Vec<Tile> {
    let walls: Vec<[Cell; 2]> = (0..16)
        .flat_map(|cell| [1, 2].into_iter().filter_map(move |heading| Some([cell, beside(cell, heading)?])))
        .collect();
    let mut tiles = vec![Tile { walls, ..Tile::default() }; game.laid];
    tiles[1..].iter_mut().for_each(|tile| tile.doors[ENTRY] = true);
    let open_door = |tiles: &mut [Tile], place: Place| {
        let doors = &mut tiles[usize::from(place / 16)].doors;
        doors.iter_mut().zip(DOOR_CELLS).for_each(|(door, cell)| *door |= cell == own_cell(game, place));
    };
    for (index, step) in steps.iter().enumerate() {
        let (mut place, to) = (step.from, step.game.tokens[step.token]);
        match (Action::at(index), Action::at(index).heading()) {
            (Action::Stairs, _) => {
                tiles[usize::from(to / 16)].stairs.push(pair(own_cell(game, place), own_cell(game, to)))
            }
            (_, None) => open_door(&mut tiles, place),
            (_, Some(heading)) => {
                while let Some(next) = onward(game, place, heading).filter(|_| place != to) {
                    if next / 16 == place / 16 {
                        let edge = pair(own_cell(game, place), own_cell(game, next));
                        tiles[usize::from(next / 16)].walls.retain(|&wall| wall != edge);
                    } else {
                        open_door(&mut tiles, place);
                        open_door(&mut tiles, next);
                    }
                    place = next;
                }
            }
        }
    }
    tiles
}
