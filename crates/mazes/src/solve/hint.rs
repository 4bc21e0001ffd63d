//! Help that does not give the route away.

use super::filling::Filling;
use crate::frozen::Maze;
use crate::frozen::grid::NONE;

pub struct Hint {
    /// The first rounds of dead-end filling.
    pub shaded: Vec<u32>,
    /// The last fifth of the route.
    pub last_stretch: Vec<u32>,
    /// In a maze with loops, a cell that every route passes.
    pub bottleneck: Option<u32>,
}

impl Hint {
    pub fn new(maze: &Maze, route: &[u32]) -> Self {
        // Small mazes are soon filled, so take the most rounds that leave half the wrong cells open.
        let wrong = maze.len() - route.len();
        let mut fillings = (1..=3).rev().map(|rounds| Filling::new(maze, rounds).shaded);
        let shaded = fillings.find(|shaded| shaded.len() * 2 <= wrong).unwrap_or_default();
        let stretch_start = route.len().saturating_sub((route.len() / 5).max(2));
        let bottleneck = if maze.loops() > 0 { bottleneck(maze, route, stretch_start) } else { None };
        Self { shaded, last_stretch: route[stretch_start..].to_vec(), bottleneck }
    }
}

/// Of the route's cells before `end` that no other way bypasses, the one nearest the middle.
fn bottleneck(maze: &Maze, route: &[u32], end: usize) -> Option<u32> {
    let mut places = vec![NONE; maze.len()];
    for (place, &cell) in route.iter().enumerate() {
        places[cell as usize] = place as u32;
    }
    let mut explored = vec![false; maze.len()];
    let (mut furthest, mut unavoidable) = (0, Vec::new());
    for (place, &cell) in route[..end].iter().enumerate() {
        if place > 0 && furthest <= place {
            unavoidable.push(place);
        }
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            for next in maze.exits(cell) {
                if places[next as usize] != NONE {
                    furthest = furthest.max(places[next as usize] as usize);
                } else if !std::mem::replace(&mut explored[next as usize], true) {
                    waiting.push(next);
                }
            }
        }
    }
    unavoidable.into_iter().min_by_key(|place| place.abs_diff(end / 2)).map(|place| route[place])
}
