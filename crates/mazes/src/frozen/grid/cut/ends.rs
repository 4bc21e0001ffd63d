//! Which openings may be a cut maze's way in, and which its way out.

use mazepress_base::geom::{Rect, Vec2};
use mazepress_base::plane::{length, unit};

use super::Cut;
use crate::frozen::Maze;
use crate::frozen::grid::{Doors, End, Grid};

/// A picture that is this many times as wide as it is tall is crossed from the top left to the bottom right.
const WIDE: f64 = 1.2;
/// The doors at each end lie within this share of the whole way from the outermost.
const END_ZONE: f64 = 0.2;
/// In a letter, they lie within this share of the letter's own length.
const LETTER_ZONE: f64 = 0.3;
/// The two ends are this share of the longer side apart, unless that would leave fewer doors than this at each.
const LEAST_APART: f64 = 0.47;
const FEWEST_DOORS: usize = 2;

/// Keeps the doors whose `lead` is within `depth` of the greatest.
fn foremost(doors: impl Iterator<Item = End>, depth: f64, lead: impl Fn(End) -> f64) -> Vec<End> {
    let mut doors: Vec<End> = doors.collect();
    let front = doors.iter().fold(f64::MIN, |front, &door| front.max(lead(door)));
    doors.retain(|&door| lead(door) >= front - depth);
    doors
}

/// Drops doors, from the longer list, until no entrance is near an exit or there is no choice left.
fn parted(grid: &Grid, mut ends: [Vec<End>; 2]) -> [Vec<End>; 2] {
    let least = grid.bounds.size().max_side() * LEAST_APART;
    loop {
        let (longer, other) = if ends[0].len() > ends[1].len() { (0, 1) } else { (1, 0) };
        let to_other = |door: &End| {
            let distances =
                ends[other].iter().map(|end| length(grid.centre(end.cell) - grid.centre(door.cell)));
            distances.fold(f64::MAX, f64::min)
        };
        match ends[longer].iter().map(to_other).enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((place, distance)) if distance < least && ends[longer].len() > FEWEST_DOORS => {
                _ = ends[longer].remove(place)
            }
            _ => return ends,
        }
    }
}

impl Cut {
    /// Gives `None` if the maze has no two ends.
    pub fn doors(&self, grid: &std::sync::Arc<Grid>) -> Option<Doors> {
        let ends = match self.letter_boxes()[..] {
            [_, .., _] => self.ends_of_word(grid, self.outermost_with_doors(grid)?),
            _ => self.ends_of_picture(grid),
        };
        let [entrances, exits] = parted(grid, ends);
        Doors::among(grid, Vec2::new(0.0, 1.0), entrances, exits)
    }

    /// Gives the first letter and the last. Marks above and below may leave one no door, as in Thị, and then its
    /// neighbour stands in.
    fn outermost_with_doors(&self, grid: &Grid) -> Option<[Rect; 2]> {
        let has_door = |letter: &Rect| self.all_doors().any(|door| letter.contains(grid.centre(door.cell)));
        let mut letters = self.letter_boxes().into_iter().filter(has_door);
        letters.next().zip(letters.next_back()).map(Into::into)
    }

    fn all_doors(&self) -> impl Iterator<Item = End> + '_ {
        self.openings.iter().map(|(end, _)| *end)
    }

    fn ends_of_picture(&self, grid: &Grid) -> [Vec<End>; 2] {
        let size = grid.bounds.size();
        let axis =
            if size.width > size.height * WIDE { unit(Vec2::new(2.0, 1.0)) } else { Vec2::new(0.0, 1.0) };
        let gate = |door: End| grid.gate(door.cell, door.door.unwrap_or_default());
        [-1.0, 1.0].map(|sense| {
            let facing = self.all_doors().filter(|&door| gate(door).1.y * sense > 0.0);
            foremost(facing, axis.dot(size.to_vec2()) * END_ZONE, |door| {
                axis.dot(gate(door).0.to_vec2()) * sense
            })
        })
    }

    /// A word's ends lie in its first and last letters, as far as they can from the rest of it.
    fn ends_of_word(&self, grid: &std::sync::Arc<Grid>, [first, last]: [Rect; 2]) -> [Vec<End>; 2] {
        let open = grid.cells().map(|cell| grid.inner(cell)).collect();
        let unwalled = Maze { open, ..Maze::walled(grid.clone()) };
        let cells_in = |letter: Rect| grid.cells().filter(move |&cell| letter.contains(grid.centre(cell)));
        [[first, last], [last, first]].map(|[near, other]| {
            let steps = unwalled.distances(cells_in(other));
            let own_steps = || cells_in(near).map(|cell| steps[cell as usize]);
            let span = own_steps().max().zip(own_steps().min()).map_or(0, |(most, least)| most - least);
            let doors = self.all_doors().filter(|door| near.contains(grid.centre(door.cell)));
            foremost(doors, f64::from(span) * LETTER_ZONE, |door| steps[door.cell as usize].into())
        })
    }
}
