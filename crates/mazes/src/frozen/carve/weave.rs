//! Tunnels under straight corridors of a square maze. Each tunnel makes a cycle, and another passage of
//! that cycle is closed, so a perfect maze stays perfect.

use crate::frozen::Maze;
use crate::frozen::grid::{EAST, NONE, NORTH, SOUTH, WEST};
use crate::frozen::rng::Rng;

/// A tunnel whose cycle is longer than this on either side is passed over, which keeps the cost linear.
const LONGEST_CLIMB: u32 = 256;

/// `keep_flat` is a cell that must not become a bridge.
pub(crate) fn weave(maze: &mut Maze, thousandths: u16, keep_flat: u32, rng: &mut Rng) {
    if thousandths == 0 {
        return;
    }
    let grid = maze.grid.clone();
    maze.tunnels = vec![0; maze.len()];
    let mut tree = Tree::new(maze);
    let mut bridges = vec![false; maze.len()];
    let mut cells: Vec<u32> =
        grid.cells().filter(|&cell| grid.can_be_bridge(cell) && cell != keep_flat).collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let (near_side, far_side) = match maze.open[cell as usize] {
            open if open == 1 << NORTH | 1 << SOUTH => (WEST, EAST),
            open if open == 1 << EAST | 1 << WEST => (NORTH, SOUTH),
            _ => continue,
        };
        if grid.around(cell)[..4].iter().any(|&next| bridges[next as usize])
            || !rng.chance(thousandths.into(), 1000)
        {
            continue;
        }
        let (near, far) = (grid.across(cell, near_side), grid.across(cell, far_side));
        let mut cycle = tree.cycle(near, far, cell);
        cycle.retain(|&(child, _)| {
            let parent = tree.parents[child as usize];
            grid.around(child).contains(&parent)
                && [child, parent].iter().all(|&end| end != cell && !bridges[end as usize])
        });
        if cycle.is_empty() {
            continue;
        }
        let (child, mouth) = rng.pick(&cycle);
        if let Some(side) = maze.side_towards(child, tree.parents[child as usize]) {
            maze.part(child, side);
        }
        tree.rehang(mouth, near + far - mouth, child);
        for (mouth, side) in [(near, far_side), (far, near_side)] {
            maze.open[mouth as usize] |= 1 << side;
            maze.tunnels[mouth as usize] |= 1 << side;
        }
        bridges[cell as usize] = true;
    }
}

struct Tree {
    parents: Vec<u32>,
    /// The tunnel for which each cell was last climbed through.
    climbed: Vec<u32>,
}

impl Tree {
    fn new(maze: &Maze) -> Self {
        let depths = maze.distances([0]);
        let parent = |cell| maze.exits(cell).find(|&next| depths[next as usize] < depths[cell as usize]);
        Self {
            parents: maze.grid.cells().map(|cell| parent(cell).unwrap_or(NONE)).collect(),
            climbed: vec![NONE; maze.len()],
        }
    }

    fn ancestors(parents: &[u32], cell: u32) -> impl Iterator<Item = u32> + '_ {
        let parent = |&cell: &u32| Some(parents[cell as usize]).filter(|&parent| parent != NONE);
        std::iter::successors(Some(cell), parent).take(LONGEST_CLIMB as usize)
    }

    /// The passages between two cells, each as its lower end and the one of the two cells that is below it.
    fn cycle(&mut self, near: u32, far: u32, tunnel: u32) -> Vec<(u32, u32)> {
        for cell in Self::ancestors(&self.parents, near) {
            self.climbed[cell as usize] = tunnel;
        }
        let top = Self::ancestors(&self.parents, far).find(|&cell| self.climbed[cell as usize] == tunnel);
        let Some(top) = top else { return Vec::new() };
        let below_top = |mouth| {
            Self::ancestors(&self.parents, mouth)
                .take_while(move |&cell| cell != top)
                .map(move |cell| (cell, mouth))
        };
        below_top(near).chain(below_top(far)).collect()
    }

    /// Hangs `mouth` from `parent`, turning over the chain from it up to `last`.
    fn rehang(&mut self, mouth: u32, mut parent: u32, last: u32) {
        let mut cell = mouth;
        while parent != last {
            let above = std::mem::replace(&mut self.parents[cell as usize], parent);
            (parent, cell) = (cell, above);
        }
    }
}
