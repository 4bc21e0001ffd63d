//! The rules, played plainly on the table. This shares no logic with the search that it checks.

use super::{Action, Cell, Move, Spot, Tile, TilePuzzle};

const STEPS: [Spot; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const TILE_OFFSETS: [Spot; 4] = [[1, -4], [4, 1], [-1, 4], [-4, -1]];
const DOORS: [Cell; 4] = [2, 11, 13, 4];

/// A tile on the table.
#[derive(Clone, Copy, Debug)]
pub struct Laid {
    /// Its top left cell.
    pub corner: Spot,
    /// Quarter turns clockwise.
    pub turns: usize,
}

/// What a solution leaves behind.
#[derive(Debug)]
pub struct Played {
    pub laid: Vec<Laid>,
    /// The move, from 0, after which every token is on a triangle.
    pub gathered_after: usize,
}

struct Table<'a> {
    tiles: &'a [Tile],
    laid: Vec<Laid>,
    used: Vec<Spot>,
}

fn plus(spot: Spot, step: Spot) -> Spot {
    [spot[0] + step[0], spot[1] + step[1]]
}

impl Table<'_> {
    /// The tile under a spot, and the cell in its own frame.
    fn find(&self, spot: Spot) -> Option<(usize, Cell)> {
        self.laid.iter().enumerate().find_map(|(number, laid)| {
            let (x, y) = (spot[0] - laid.corner[0], spot[1] - laid.corner[1]);
            let (x, y) = [(x, y), (y, 3 - x), (3 - x, 3 - y), (3 - y, x)][laid.turns];
            ((0..4).contains(&x) && (0..4).contains(&y)).then_some((number, (4 * y + x) as Cell))
        })
    }

    /// The door at a spot: which of its tile's own it is, and the way that it faces on the table.
    fn door(&self, spot: Spot) -> Option<(usize, usize)> {
        let (number, cell) = self.find(spot)?;
        let side = (0..4).find(|&door| DOORS[door] == cell && self.tiles[number].doors[door])?;
        Some((side, (side + self.laid[number].turns) % 4))
    }

    fn enter(&mut self, spot: Spot) -> Result<(), &'static str> {
        if self.used.contains(&spot) {
            return Err("a cell is entered twice");
        }
        self.used.push(spot);
        Ok(())
    }

    fn slide(&mut self, mut spot: Spot, to: Spot, heading: usize) -> Result<(), &'static str> {
        let length = (to[0] - spot[0]).abs() + (to[1] - spot[1]).abs();
        if length == 0 || plus(spot, STEPS[heading].map(|step| step * length)) != to {
            return Err("a slide does not go the way of its action");
        }
        while spot != to {
            let next = plus(spot, STEPS[heading]);
            let ((tile, cell), (next_tile, next_cell)) =
                self.find(spot).zip(self.find(next)).ok_or("a slide leaves the tiles")?;
            let faces = |spot, heading| self.door(spot).is_some_and(|(_, facing)| facing == heading);
            if tile == next_tile
                && self.tiles[tile].walls.iter().any(|wall| wall.contains(&cell) && wall.contains(&next_cell))
            {
                return Err("a slide passes through a wall");
            }
            if tile != next_tile && !(faces(spot, heading) && faces(next, (heading + 2) % 4)) {
                return Err("a slide leaves a tile where two doors do not meet");
            }
            self.enter(next)?;
            spot = next;
        }
        Ok(())
    }

    fn climb(&mut self, from: Spot, to: Spot) -> Result<(), &'static str> {
        let joined = self.find(from).zip(self.find(to)).is_some_and(|((tile, foot), (other, head))| {
            tile == other
                && self.tiles[tile].stairs.iter().any(|&ends| ends == [foot, head] || ends == [head, foot])
        });
        if joined { self.enter(to) } else { Err("no staircase joins those cells") }
    }

    fn search(&mut self, spot: Spot) -> Result<(), &'static str> {
        let ((number, _), (entry, heading)) =
            self.find(spot).zip(self.door(spot)).ok_or("a search is not from a search icon")?;
        if number > 0 && entry == 2 {
            return Err("a search is not from a search icon");
        }
        if self.find(plus(spot, STEPS[heading])).is_some() {
            return Err("a search does not face an empty place");
        }
        if self.laid.len() == self.tiles.len() {
            return Err("no tile is left to lay");
        }
        self.laid
            .push(Laid { corner: plus(self.laid[number].corner, TILE_OFFSETS[heading]), turns: heading });
        Ok(())
    }

    fn all_on(&self, tokens: &[Spot], marks: fn(&Tile) -> &Vec<Cell>) -> bool {
        tokens
            .iter()
            .all(|&spot| self.find(spot).is_some_and(|(tile, cell)| marks(&self.tiles[tile]).contains(&cell)))
    }
}

/// Plays the moves. The error is the rule that they break.
pub(crate) fn replay(puzzle: &TilePuzzle, moves: &[Move]) -> Result<Played, &'static str> {
    let mut tokens: Vec<Spot> =
        puzzle.tokens.iter().map(|&cell| [i32::from(cell % 4), i32::from(cell / 4)]).collect();
    if tokens.iter().flatten().any(|place| !(1..=2).contains(place)) {
        return Err("a token does not start on a central cell");
    }
    let mut table =
        Table { tiles: &puzzle.tiles, laid: vec![Laid { corner: [0, 0], turns: 0 }], used: tokens.clone() };
    let mut gathered_after = None;
    for (index, step) in moves.iter().enumerate() {
        let from = std::mem::replace(tokens.get_mut(step.token).ok_or("there is no such token")?, step.to);
        match Action::at(index) {
            Action::Stairs => table.climb(from, step.to)?,
            Action::North => table.slide(from, step.to, 0)?,
            Action::East => table.slide(from, step.to, 1)?,
            Action::South => table.slide(from, step.to, 2)?,
            Action::West => table.slide(from, step.to, 3)?,
            Action::Search if from == step.to => table.search(from)?,
            Action::Search => return Err("a token moves as it searches"),
        }
        if table.all_on(&tokens, |tile| &tile.triangles) {
            gathered_after.get_or_insert(index);
        }
    }
    let gathered_after = gathered_after.ok_or("the tokens never all stand on triangles")?;
    if table.all_on(&tokens, |tile| &tile.squares) {
        Ok(Played { laid: table.laid, gathered_after })
    } else {
        Err("the tokens do not end on squares")
    }
}
