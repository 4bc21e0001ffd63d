//! A maze as its manifest gives it, and plain, slow answers about it.

use std::collections::VecDeque;

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Maze {
    pub code: String,
    pub page: Option<usize>,
    pub key_page: Option<usize>,
    pub settings: Settings,
    pub cells: Vec<[f64; 2]>,
    pub passages: Vec<[usize; 2]>,
    pub start: usize,
    pub goal: usize,
    pub route: Vec<usize>,
    pub par_route: Option<Vec<usize>>,
    pub filled: Vec<usize>,
    pub stats: Stats,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub size: String,
    pub outline: String,
    pub edge: String,
    pub braid: f64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Stats {
    pub effort: f64,
    pub dead_ends: usize,
    pub loops: usize,
    pub par: usize,
    pub corridor_mm: f64,
    pub route: usize,
    pub forks: usize,
    pub turns: usize,
}

pub fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    (from[0] - to[0]).hypot(from[1] - to[1])
}

fn demand(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Maze {
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.cells.len()];
        for &[first, second] in &self.passages {
            neighbours[first].push(second);
            neighbours[second].push(first);
        }
        neighbours
    }

    /// A corridor's width, in points.
    pub fn corridor(&self) -> f64 {
        self.stats.corridor_mm * 72.0 / 25.4
    }

    fn is_end(&self, cell: usize) -> bool {
        cell == self.start || cell == self.goal
    }

    pub fn steps_from_start(&self) -> Vec<Option<usize>> {
        let (neighbours, mut steps) = (self.neighbours(), vec![None; self.cells.len()]);
        let mut waiting = VecDeque::from([(self.start, 0)]);
        while let Some((cell, count)) = waiting.pop_front() {
            if steps[cell].is_none() {
                steps[cell] = Some(count);
                waiting.extend(neighbours[cell].iter().map(|&next| (next, count + 1)));
            }
        }
        steps
    }

    /// Whether each cell is shaded after some rounds of dead-end filling.
    pub fn shaded_after(&self, rounds: usize) -> Vec<bool> {
        let (neighbours, mut shaded) = (self.neighbours(), vec![false; self.cells.len()]);
        let mut suspects: Vec<usize> = (0..self.cells.len()).collect();
        for _ in 0..rounds.min(self.cells.len()) {
            suspects.retain(|&cell| {
                !shaded[cell]
                    && !self.is_end(cell)
                    && neighbours[cell].iter().filter(|&&next| !shaded[next]).count() <= 1
            });
            suspects.iter().for_each(|&cell| shaded[cell] = true);
            suspects = suspects.iter().flat_map(|&cell| &neighbours[cell]).copied().collect();
        }
        shaded
    }

    /// The glides that a walk takes: it stops wherever there is not exactly one way on.
    pub fn glides_in(&self, walk: &[usize]) -> usize {
        let neighbours = self.neighbours();
        walk[1..].iter().filter(|&&cell| self.is_end(cell) || neighbours[cell].len() != 2).count()
    }

    /// Relaxes every passage until nothing improves, counting one for each stop that is entered.
    fn fewest_glides(&self, neighbours: &[Vec<usize>]) -> usize {
        let (mut glides, mut changed) = (vec![usize::MAX; self.cells.len()], VecDeque::from([self.start]));
        glides[self.start] = 0;
        while let Some(cell) = changed.pop_front() {
            for &next in &neighbours[cell] {
                let count = glides[cell] + usize::from(self.is_end(next) || neighbours[next].len() != 2);
                if count < glides[next] {
                    glides[next] = count;
                    changed.push_back(next);
                }
            }
        }
        glides[self.goal]
    }

    /// Everything that the manifest says of the maze, worked out again from its passages.
    pub fn check(&self) -> Result<(), &'static str> {
        let (neighbours, steps) = (self.neighbours(), self.steps_from_start());
        let is_passage = |step: &[usize]| neighbours[step[0]].contains(&step[1]);
        let repeats = |list: &Vec<usize>| (1..list.len()).any(|index| list[..index].contains(&list[index]));
        // A tunnel is two corridors long. Only merged cells, as along a thin stroke, lie further apart.
        let longest = if self.settings.edge == "smooth" { 4.0 } else { 2.0 };
        let is_short = |&[from, to]: &[usize; 2]| {
            // The step to a scene's end also crosses half of its clearing, which is about two roads wide.
            let has_clearing = self.settings.outline == "scene" && (self.is_end(from) || self.is_end(to));
            let longest = longest + if has_clearing { 2.0 } else { 0.0 };
            distance(self.cells[from], self.cells[to]) <= longest * (self.corridor() + 0.04)
        };
        let dead_ends =
            (0..self.cells.len()).filter(|&cell| neighbours[cell].len() == 1 && !self.is_end(cell)).count();
        let shaded = self.shaded_after(usize::MAX);

        demand(self.start != self.goal, "the start is the goal")?;
        demand(steps.iter().all(Option::is_some), "a cell cannot be reached")?;
        demand(!neighbours.iter().any(repeats), "a passage is listed twice")?;
        demand(self.passages.iter().all(is_short), "a passage joins cells that are far apart")?;
        demand(self.stats.loops == self.passages.len() + 1 - self.cells.len(), "the loops are miscounted")?;
        demand(self.settings.braid > 0.0 || self.stats.loops == 0, "a maze with no braid has a loop")?;
        demand(
            self.route.first() == Some(&self.start) && self.route.last() == Some(&self.goal),
            "the route has the wrong ends",
        )?;
        demand(self.route.windows(2).all(is_passage), "the route passes through a wall")?;
        demand(steps[self.goal] == Some(self.route.len() - 1), "the route is not a shortest one")?;
        demand(
            self.filled.iter().copied().eq((0..shaded.len()).filter(|&cell| shaded[cell])),
            "the filling is wrong",
        )?;
        demand(self.stats.dead_ends == dead_ends, "the dead ends are miscounted")?;
        demand(self.stats.par == self.fewest_glides(&neighbours), "par is wrong")
    }
}
