//! Places in rows and columns, with what is printed on them and between them.

use mazepress_base::hash::StableHash;
use mazepress_base::keyword::{Keyword, keywords};

keywords!(
    /// A way across the page. They go round clockwise.
    Way {
        Up = "up", UpRight = "up-right", Right = "right", DownRight = "down-right",
        Down = "down", DownLeft = "down-left", Left = "left", UpLeft = "up-left",
    }
);

/// Places are numbered along the rows, from the top left.
pub type Place = u8;

/// Where a solver is, and what the rule has to remember there.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Spot {
    pub place: Place,
    /// This is below four.
    pub state: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub columns: u8,
    pub rows: u8,
    /// Each place has a number or an arrow, or 0 for none.
    pub labels: Vec<u8>,
    /// Each place has the mark of the path that leaves it in each way, or 0 for none.
    paths: Vec<[u8; 8]>,
    pub start: Spot,
    pub goal: Place,
}

impl Way {
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Gives the way that lies this many quarter turns clockwise from up.
    pub fn after_quarters(quarters: u8) -> Self {
        Self::STRAIGHT[usize::from(quarters % 4)]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Gives how far it goes to the right, and how far down.
    pub fn step(self) -> [i32; 2] {
        [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]][self as usize]
    }
}

impl Board {
    pub(in crate::frozen) const MOST_PLACES: usize = 128;

    pub fn blank(columns: u8, rows: u8) -> Self {
        let (places, start) = (usize::from(columns * rows), Spot { place: 0, state: 0 });
        Self { columns, rows, labels: vec![0; places], paths: vec![[0; 8]; places], start, goal: 0 }
    }

    pub fn places(&self) -> std::ops::Range<Place> {
        0..self.columns * self.rows
    }

    pub fn column_and_row(&self, place: Place) -> [i32; 2] {
        [place % self.columns, place / self.columns].map(i32::from)
    }

    pub fn place_at(&self, [column, row]: [i32; 2]) -> Option<Place> {
        let is_within = (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row);
        is_within.then(|| row as u8 * self.columns + column as u8)
    }

    /// Gives the place that lies `times` steps away, if it is on the board.
    pub fn beyond(&self, place: Place, way: Way, times: u8) -> Option<Place> {
        let ([column, row], [right, down]) = (self.column_and_row(place), way.step());
        self.place_at([column + right * i32::from(times), row + down * i32::from(times)])
    }

    pub fn label(&self, place: Place) -> u8 {
        self.labels[usize::from(place)]
    }

    pub fn mark(&self, place: Place, way: Way) -> u8 {
        self.paths[usize::from(place)][way as usize]
    }

    /// Gives where a path leads, if there is one.
    pub fn along(&self, place: Place, way: Way) -> Option<Place> {
        let [right, down] = way.step();
        (self.mark(place, way) != 0)
            .then(|| (i32::from(place) + right + down * i32::from(self.columns)) as u8)
    }

    /// Marks a path from both its ends. One that would leave the board is passed over.
    pub fn lay(&mut self, place: Place, way: Way, mark: u8) {
        if let Some(other) = self.beyond(place, way, 1) {
            self.paths[usize::from(place)][way as usize] = mark;
            self.paths[usize::from(other)][way.opposite() as usize] = mark;
        }
    }

    pub fn degree(&self, place: Place) -> usize {
        self.paths[usize::from(place)].iter().filter(|&&mark| mark != 0).count()
    }

    /// Lists each gap between two places that are side by side once, as a place and a way from it.
    pub fn gaps(&self) -> impl Iterator<Item = (Place, Way)> + '_ {
        let both = self.places().flat_map(|place| [(place, Way::Right), (place, Way::Down)]);
        both.filter(|&(place, way)| self.beyond(place, way, 1).is_some())
    }

    /// Lists each path once, as its two ends and its mark.
    pub fn passages(&self) -> impl Iterator<Item = ([Place; 2], u8)> + '_ {
        let onwards = [Way::Right, Way::DownRight, Way::Down, Way::DownLeft];
        self.places()
            .flat_map(move |place| onwards.map(|way| (place, way)))
            .filter_map(|(place, way)| Some(([place, self.along(place, way)?], self.mark(place, way))))
    }

    /// It is equal for boards that look the same.
    pub fn fingerprint(&self) -> u64 {
        let hash = StableHash::of("board").bytes(&self.labels).bytes(self.paths.as_flattened());
        hash.bytes(&[self.columns, self.start.place, self.start.state, self.goal]).finish()
    }
}
