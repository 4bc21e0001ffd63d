//! A solver for the tests alone. It lays every cell on a map, tries every move, and prunes nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::TilePuzzle;

type Spot = [i32; 2];

const WAYS: [Spot; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

#[derive(Clone, Default)]
struct Floor {
    tile: usize,
    corner: Spot,
    walls: Vec<Spot>,
    stairs: Option<Spot>,
    /// The way that its door faces, and whether that has a search icon.
    door: Option<(usize, bool)>,
    triangle: bool,
    square: bool,
}

#[derive(Clone)]
pub(super) struct Position<'a> {
    puzzle: &'a TilePuzzle,
    floors: BTreeMap<Spot, Floor>,
    used: BTreeSet<Spot>,
    pub(super) tokens: Vec<Spot>,
    step: usize,
    gathered: bool,
}

fn add(first: Spot, second: Spot) -> Spot {
    [first[0] + second[0], first[1] + second[1]]
}

impl<'a> Position<'a> {
    pub(super) fn new(puzzle: &'a TilePuzzle) -> Self {
        let tokens: Vec<Spot> =
            puzzle.tokens.iter().map(|&cell| [i32::from(cell) % 4, i32::from(cell) / 4]).collect();
        let mut position = Self {
            puzzle,
            floors: BTreeMap::new(),
            used: tokens.iter().copied().collect(),
            tokens,
            step: 0,
            gathered: false,
        };
        position.lay([0, 0], 0);
        position
    }

    fn lay(&mut self, corner: Spot, turns: usize) {
        let number = self.floors.len() / 16;
        let tile = &self.puzzle.tiles[number];
        let spot = |cell: u8| {
            add(corner, (0..turns).fold([i32::from(cell) % 4, i32::from(cell) / 4], |[x, y], _| [3 - y, x]))
        };
        for cell in 0..16 {
            let partners = |pairs: &[[u8; 2]]| {
                pairs
                    .iter()
                    .filter(|pair| pair.contains(&cell))
                    .map(|pair| spot(pair[0] + pair[1] - cell))
                    .collect::<Vec<_>>()
            };
            let door = [2, 11, 13, 4].iter().position(|&door| door == cell).filter(|&door| tile.doors[door]);
            let floor = Floor {
                tile: number,
                corner,
                walls: partners(&tile.walls),
                stairs: partners(&tile.stairs).pop(),
                door: door.map(|door| ((door + turns) % 4, number == 0 || door != 2)),
                triangle: tile.triangles.contains(&cell),
                square: tile.squares.contains(&cell),
            };
            self.floors.insert(spot(cell), floor);
        }
    }

    fn can_step(&self, from: Spot, way: usize) -> bool {
        let (here, to) = (&self.floors[&from], add(from, WAYS[way]));
        let faces = |floor: &Floor, way: usize| floor.door.is_some_and(|door| door.0 == way);
        let is_open = |there: &Floor| {
            if there.tile == here.tile {
                !here.walls.contains(&to)
            } else {
                faces(here, way) && faces(there, (way + 2) % 4)
            }
        };
        !self.used.contains(&to) && self.floors.get(&to).is_some_and(is_open)
    }

    /// Every position after one legal move, with the token that made it.
    pub(super) fn moves(&self) -> Vec<(usize, Self)> {
        let mut moves = Vec::new();
        for (token, &from) in self.tokens.iter().enumerate() {
            let (mut next, floor) = (Self { step: self.step + 1, ..self.clone() }, &self.floors[&from]);
            let mut go = |next: &mut Self, to: Spot| {
                next.tokens[token] = to;
                next.used.insert(to);
                let gathered = self.gathered || next.tokens.iter().all(|spot| next.floors[spot].triangle);
                moves.push((token, Self { gathered, ..next.clone() }));
            };
            match self.step % 6 {
                0 => floor
                    .stairs
                    .into_iter()
                    .filter(|to| !self.used.contains(to))
                    .for_each(|to| go(&mut next, to)),
                3 => {
                    if let Some((way, true)) = floor.door
                        && !self.floors.contains_key(&add(from, WAYS[way]))
                        && self.floors.len() / 16 < self.puzzle.tiles.len()
                    {
                        next.lay(add(floor.corner, [[1, -4], [4, 1], [-1, 4], [-4, -1]][way]), way);
                        go(&mut next, from);
                    }
                }
                action => {
                    let way = [0, 0, 1, 0, 2, 3][action];
                    while next.can_step(next.tokens[token], way) {
                        let to = add(next.tokens[token], WAYS[way]);
                        go(&mut next, to);
                    }
                }
            }
        }
        moves
    }

    pub(super) fn solutions(&self) -> u32 {
        if self.gathered && self.tokens.iter().all(|spot| self.floors[spot].square) {
            return 1;
        }
        self.moves().iter().map(|(_, next)| next.solutions()).sum()
    }

    /// Whether a mark that is still needed has been used and left.
    fn has_spoilt_a_mark(&self) -> bool {
        self.used.iter().any(|spot| {
            let (floor, occupied) = (&self.floors[spot], self.tokens.contains(spot));
            (floor.square && !(occupied && self.gathered)) || (floor.triangle && !occupied && !self.gathered)
        })
    }

    /// The most moves of a line that begins with the move just made, and spoils no mark.
    pub(super) fn longest_line(&self) -> usize {
        if self.has_spoilt_a_mark() {
            0
        } else {
            1 + self.moves().iter().map(|(_, next)| next.longest_line()).max().unwrap_or(0)
        }
    }
}
