//! A game in progress, small enough to copy at every move.

use super::{Cell, DOOR_CELLS, Spot, column_and_row};

const MOST_TILES: usize = 10;
const NO_TILE: u8 = u8::MAX;

/// A cell of a laid tile as it lies on the table: sixteen times the tile's number, plus the cell.
pub(super) type Place = u8;

pub(super) fn tile_and_cell(place: Place) -> (usize, Cell) {
    (usize::from(place / 16), place % 16)
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) tokens: [Place; 4],
    pub(super) token_count: usize,
    /// For each tile, the cells that a token has stood on or passed.
    pub(super) used: [u16; MOST_TILES],
    pub(super) turns: [u8; MOST_TILES],
    /// Each tile's place, in tiles east and south of the first.
    pub(super) sites: [[i8; 2]; MOST_TILES],
    neighbours: [[u8; 4]; MOST_TILES],
    pub(super) laid: usize,
    pub(super) step: usize,
    /// Whether all the tokens have stood on triangles.
    pub(super) gathered: bool,
}

fn next_site([east, south]: [i8; 2], heading: usize) -> [i8; 2] {
    [east + [0, 1, 0, -1][heading], south + [-1, 0, 1, 0][heading]]
}

impl Game {
    pub(super) fn new(starts: &[Cell]) -> Self {
        let mut tokens = [0; 4];
        tokens[..starts.len()].copy_from_slice(starts);
        let mut used = [0; MOST_TILES];
        used[0] = starts.iter().map(|cell| 1 << cell).sum();
        let (turns, sites, neighbours) = ([0; MOST_TILES], [[0; 2]; MOST_TILES], [[NO_TILE; 4]; MOST_TILES]);
        Self {
            tokens,
            token_count: starts.len(),
            used,
            turns,
            sites,
            neighbours,
            laid: 1,
            step: 0,
            gathered: false,
        }
    }

    /// The same position, with the action counted as taken.
    pub(super) fn advanced(&self) -> Self {
        Self { step: self.step + 1, ..*self }
    }

    pub(super) fn places(&self) -> &[Place] {
        &self.tokens[..self.token_count]
    }

    pub(super) fn is_used(&self, place: Place) -> bool {
        self.used[usize::from(place / 16)] >> (place % 16) & 1 == 1
    }

    pub(super) fn enter(&mut self, token: usize, place: Place) {
        self.tokens[token] = place;
        self.used[usize::from(place / 16)] |= 1 << (place % 16);
    }

    /// The cell that a door here would open onto, if a tile lies there.
    pub(super) fn through_rim(&self, place: Place, heading: usize) -> Option<Place> {
        let (tile, cell) = tile_and_cell(place);
        let next = self.neighbours[tile][heading];
        (cell == DOOR_CELLS[heading] && next != NO_TILE).then(|| next * 16 + DOOR_CELLS[(heading + 2) % 4])
    }

    /// The way that a door here would face, if that is to an empty place.
    pub(super) fn empty_place(&self, place: Place) -> Option<usize> {
        let (tile, cell) = tile_and_cell(place);
        DOOR_CELLS
            .iter()
            .position(|&door| door == cell)
            .filter(|&heading| self.neighbours[tile][heading] == NO_TILE)
    }

    pub(super) fn lay(&mut self, from: Place, heading: usize) {
        let (new, site) = (self.laid, next_site(self.sites[usize::from(from / 16)], heading));
        (self.sites[new], self.turns[new]) = (site, heading as u8);
        for way in 0..4 {
            if let Some(other) = self.sites[..new].iter().position(|&other| other == next_site(site, way)) {
                self.neighbours[new][way] = other as u8;
                self.neighbours[other][(way + 2) % 4] = new as u8;
            }
        }
        self.laid += 1;
    }

    pub(super) fn spot(&self, place: Place) -> Spot {
        let (tile, cell) = tile_and_cell(place);
        let ([east, south], [x, y]) = (self.sites[tile].map(i32::from), column_and_row(cell));
        [4 * east - south + x, east + 4 * south + y]
    }
}
