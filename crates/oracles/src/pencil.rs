//! The pencil model and the wall follower, step by step as docs/contributor/difficulty.md words them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::oracle::{Maze, distance};

pub struct Pencil<'a> {
    maze: &'a Maze,
    /// The neighbours that a glance does not rule out.
    neighbours: Vec<Vec<usize>>,
    rng: Pcg32,
}

impl<'a> Pencil<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let (mut neighbours, shaded) = (maze.neighbours(), maze.shaded_after(3));
        neighbours.iter_mut().for_each(|list| list.retain(|&cell| !shaded[cell]));
        Self { maze, neighbours, rng: Pcg32::new(1, 1) }
    }

    /// The steps taken, or `None` if a greedy pencil has to step back.
    fn walk(&mut self, from: usize, to: usize, greedy: bool) -> Option<usize> {
        // Centres are rounded to hundredths, which must not break a tie.
        let away = |cell: usize| distance(self.maze.cells[cell], self.maze.cells[to]);
        let (mut visited, mut trail, mut lots) = (vec![false; self.neighbours.len()], vec![from], Vec::new());
        for steps in 0.. {
            let cell = trail[trail.len() - 1];
            if cell == to {
                return Some(steps);
            }
            visited[cell] = true;
            lots.clear();
            lots.extend(self.neighbours[cell].iter().copied().filter(|&next| !visited[next]));
            let is_nearer = |&next: &usize| away(next) < away(cell) - 0.03;
            if lots.len() > 1 && lots.iter().any(is_nearer) {
                let nearer: Vec<usize> = lots.iter().copied().filter(is_nearer).collect();
                lots = if greedy { nearer } else { [&lots[..], &nearer, &nearer].concat() };
            }
            match lots.len() {
                0 if greedy => break,
                0 => _ = trail.pop(),
                count => trail.push(lots[self.rng.next_u32() as usize % count]),
            }
        }
        None
    }

    pub fn effort(&mut self, walks: usize) -> f64 {
        (0..walks).map(|_| self.walk(self.maze.start, self.maze.goal, false).unwrap()).sum::<usize>() as f64
            / walks as f64
    }

    /// The share of greedy walks that never step back, from whichever end has more.
    pub fn greedy_share(&mut self, walks: usize) -> f64 {
        let ends = [(self.maze.start, self.maze.goal), (self.maze.goal, self.maze.start)];
        let through =
            ends.map(|(from, to)| (0..walks).filter(|_| self.walk(from, to, true).is_some()).count());
        through[0].max(through[1]) as f64 / walks as f64
    }
}

/// `hand` is 1 or -1. The walker comes in from above, and turns by the bearings of the cells' centres.
pub fn wall_follower_arrives(maze: &Maze, hand: f64) -> bool {
    let neighbours = maze.neighbours();
    let bearing = |from: usize, to: usize| {
        (maze.cells[to][1] - maze.cells[from][1]).atan2(maze.cells[to][0] - maze.cells[from][0])
    };
    let (mut cell, mut behind) = (maze.start, -std::f64::consts::FRAC_PI_2);
    (0..=2 * maze.passages.len()).any(|_| {
        let turn =
            |&next: &usize| (hand * (bearing(cell, next) - behind) - 0.01).rem_euclid(std::f64::consts::TAU);
        let next = neighbours[cell].iter().copied().min_by(|a, b| turn(a).total_cmp(&turn(b))).unwrap();
        (cell, behind) = (next, bearing(next, cell));
        cell == maze.goal
    })
}
