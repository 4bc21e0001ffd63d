//! The block of boxes that a skill maze is laid out on.

pub(super) const SIDES: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
pub(super) const CORNERS: [[i32; 2]; 4] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];
pub(super) const ALL_ROUND: [[i32; 2]; 8] =
    [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct BoxGrid {
    pub columns: u32,
    pub rows: u32,
    /// The route has this many boxes, with its first and its last.
    pub length: u32,
}

impl BoxGrid {
    pub const MOST_A_SIDE: u32 = 31;

    pub(super) fn is_possible(self) -> bool {
        self.columns >= 2 && self.rows >= 2 && (self.rows..self.boxes()).contains(&self.length)
    }

    pub fn boxes(self) -> u32 {
        self.columns * self.rows
    }

    /// Gives a box's column and row.
    pub fn place(self, cell: u32) -> [i32; 2] {
        [(cell % self.columns) as i32, (cell / self.columns) as i32]
    }

    pub(super) fn moved(self, cell: u32, [right, down]: [i32; 2]) -> Option<u32> {
        let [column, row] = self.place(cell);
        let (column, row) = (column.checked_add(right)? as u32, row.checked_add(down)? as u32);
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }

    pub(super) fn round(self, cell: u32, steps: &'static [[i32; 2]]) -> impl Iterator<Item = u32> {
        steps.iter().filter_map(move |&step| self.moved(cell, step))
    }

    /// Gives how many columns and how many rows lie between two boxes.
    pub(super) fn apart(self, first: u32, second: u32) -> [u32; 2] {
        [0, 1].map(|axis| self.place(first)[axis].abs_diff(self.place(second)[axis]))
    }

    pub(super) fn share_side(self, first: u32, second: u32) -> bool {
        self.apart(first, second).iter().sum::<u32>() == 1
    }

    pub(super) fn touch(self, first: u32, second: u32) -> bool {
        self.apart(first, second).iter().max() == Some(&1)
    }

    /// Whether two steps between touching boxes are the diagonals of one square.
    pub(super) fn cross(self, first: [u32; 2], second: [u32; 2]) -> bool {
        let is_diagonal = |[from, to]: [u32; 2]| self.apart(from, to) == [1, 1];
        first[0] + first[1] == second[0] + second[1] && is_diagonal(first) && is_diagonal(second)
    }
}
