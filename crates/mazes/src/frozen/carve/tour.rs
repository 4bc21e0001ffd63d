//! The order in which a hand, going once round a perfect maze from its door, passes the sides.

use crate::frozen::Maze;

pub(super) struct Tour {
    times: Vec<[u32; 8]>,
    /// When it is first and last in the end that has no door.
    inside: [u32; 2],
}

impl Tour {
    pub(super) fn new(maze: &Maze) -> Self {
        let (outer, inner) =
            if maze.start.door.is_some() { (maze.start, maze.goal) } else { (maze.goal, maze.start) };
        let (mut times, mut at) = (vec![[0; 8]; maze.len()], (outer.cell, outer.door.unwrap_or(0)));
        for time in 1.. {
            let (cell, side) = at;
            if times[cell as usize][usize::from(side)] > 0 {
                break;
            }
            times[cell as usize][usize::from(side)] = time;
            let (cell, behind) = if maze.is_open(cell, side) {
                (maze.through(cell, side), maze.grid.facing(cell, side))
            } else {
                at
            };
            at = (cell, if behind + 1 == maze.grid.side_count(cell) { 0 } else { behind + 1 });
        }
        let visits = &times[inner.cell as usize][..usize::from(maze.grid.side_count(inner.cell))];
        Self {
            inside: [visits.iter().min(), visits.iter().max()].map(|time| time.copied().unwrap_or(0)),
            times,
        }
    }

    /// Opening a wall lets the hand skip everything between the wall's two faces.
    pub(super) fn cuts_off_the_inside(&self, maze: &Maze, cell: u32, side: u8) -> bool {
        let near = self.times[cell as usize][usize::from(side)];
        let far =
            self.times[maze.grid.across(cell, side) as usize][usize::from(maze.grid.facing(cell, side))];
        near.min(far) < self.inside[0] && near.max(far) > self.inside[1]
    }
}
