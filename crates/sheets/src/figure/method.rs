//! A solver's trace, in that method's own marks.

use std::collections::{BTreeMap, HashSet};

use mazepress_base::geom::{BezPath, Vec2};
use mazepress_base::plane::turned;
use mazepress_mazes::frozen::grid::NONE;
use mazepress_mazes::solve::wall_follower::Hand;
use mazepress_mazes::solve::{Method, Outcome, Trace, astar, flood_fill};
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Colour, Pen};

use super::numbers::{Number, Ring};
use super::{Figure, Marks};

/// A route's band has the first share of a corridor, or the second where it joins ringed numbers.
const BAND: [f64; 2] = [0.6, 0.3];

impl Figure<'_> {
    /// Gives the marks after the first `moment` visits. The route appears with the last.
    pub(crate) fn trace_marks(self, trace: &Trace, moment: usize) -> Marks {
        let (mut marks, palette) = (Marks::default(), self.look.palette);
        let (visits, is_over) = (&trace.visits[..moment], moment == trace.visits.len());
        let numbered = || visits.iter().copied().zip(trace.numbers.iter().copied());
        let route: &[u32] = if is_over { &trace.route } else { &[] };
        let is_under_way = trace.method.walks() && (!is_over || trace.outcome != Outcome::Solved);
        // A robot's ring would cross its number, so its cell has the ring of a frontier.
        if let Some(&cell) = visits.last().filter(|_| is_under_way && trace.method != Method::FloodFill) {
            self.add_ring(&mut marks, cell);
        }
        match trace.method {
            Method::LeftHand => self.hug_wall(&mut marks, visits, Hand::Left),
            Method::RightHand => self.hug_wall(&mut marks, visits, Hand::Right),
            Method::DeadEndFilling => {
                marks.shades.push((visits.to_vec(), palette.shade));
                self.add_route(&mut marks, route);
                let rounds = numbered().map(|(cell, round)| Number {
                    cell,
                    text: round.to_string(),
                    ring: Ring::None,
                });
                let rounds = self.numbers(&rounds.collect::<Vec<_>>(), palette.ink);
                marks.lines.items.extend(rounds.unwrap_or_default().items);
            }
            Method::Tremaux => {
                self.add_band(&mut marks, route, BAND[0]);
                self.chalk(&mut marks, visits);
            }
            Method::Pledge => self.count_turns(&mut marks, trace, moment),
            Method::Bfs | Method::TwoFronts => {
                let (from_start, from_goal): (Vec<_>, Vec<_>) =
                    numbered().partition(|&(_, number)| number >= 0);
                let mut frontier = Vec::new();
                for (front, colour) in [(&from_start, palette.shade), (&from_goal, palette.deep_shade)] {
                    marks.shades.push((front.iter().map(|&(cell, _)| cell).collect(), colour));
                    let newest = front.chunk_by(|a, b| a.1 == b.1).next_back().filter(|_| !is_over);
                    frontier.extend(newest.unwrap_or_default().iter().map(|&(cell, _)| cell));
                }
                let steps = numbered().map(|(cell, number)| (cell, number.max(!number).to_string()));
                self.add_numbered_route(&mut marks, steps, route, &frontier);
            }
            Method::Astar => {
                marks.shades.push((visits.to_vec(), palette.shade));
                let (guesses, frontier) =
                    (astar::guesses(self.maze), astar::frontier(self.maze, trace, moment));
                let steps = numbered().map(|(cell, steps)| (cell, steps as u32)).chain(frontier.clone());
                let sums = steps.map(|(cell, steps)| (cell, format!("{steps}+{}", guesses[cell as usize])));
                self.add_numbered_route(&mut marks, sums, route, &frontier.into_keys().collect::<Vec<_>>());
            }
            Method::FloodFill => {
                marks.shades.push((visits.to_vec(), palette.shade));
                marks.seen = Some(visits.to_vec());
                let numbers = (0..).zip(flood_fill::belief(self.maze, visits).distances(self.maze.goals()));
                let steps = numbers
                    .filter(|&(_, steps)| steps != NONE)
                    .map(|(cell, steps)| (cell, steps.to_string()));
                let robot = visits.last().filter(|_| is_under_way).copied();
                self.add_numbered_route(&mut marks, steps, route, robot.as_slice());
            }
        }
        marks
    }

    /// A white band with an edge shows on any shade.
    fn add_band(self, marks: &mut Marks, route: &[u32], share: f64) {
        let width = self.room() * share;
        marks
            .lines
            .stroke(self.thread(route), Pen::new(self.look.palette.quiet, width + 1.5 / self.look.scale));
        marks.lines.stroke(self.thread(route), Pen::new(Colour::WHITE, width));
    }

    /// The route's numbers stand in rings on its band, so that no number cuts the band's edge.
    fn add_numbered_route(
        self,
        marks: &mut Marks,
        texts: impl Iterator<Item = (u32, String)>,
        route: &[u32],
        frontier: &[u32],
    ) {
        let [on_route, in_frontier] = [route, frontier].map(|cells| cells.iter().collect::<HashSet<_>>());
        let number = |(cell, text): (u32, String)| {
            let ring = match (on_route.contains(&cell), in_frontier.contains(&cell)) {
                (true, _) => Ring::Route,
                (false, true) => Ring::Frontier,
                (false, false) => Ring::None,
            };
            Number { cell, text, ring }
        };
        let numbers = self.numbers(&texts.map(number).collect::<Vec<_>>(), self.look.palette.ink);
        self.add_band(marks, route, BAND[usize::from(numbers.is_some())]);
        marks.lines.items.extend(numbers.unwrap_or_default().items);
    }

    /// Writes each cell's guess for A*, where a pupil could not count it.
    pub(super) fn add_guesses(self, marks: &mut Marks) {
        if !astar::is_guess_plain(self.maze) {
            let guess =
                |(cell, guess): (u32, u32)| Number { cell, text: format!("+{guess}"), ring: Ring::None };
            let guesses: Vec<Number> = (0..).zip(astar::guesses(self.maze)).map(guess).collect();
            marks
                .lines
                .items
                .extend(self.numbers(&guesses, self.look.palette.faint).unwrap_or_default().items);
        }
    }

    /// Trémaux's marks: a dot at a junction for each time that a passage was walked.
    fn chalk(self, marks: &mut Marks, walk: &[u32]) {
        let maze = self.maze;
        let mut times: BTreeMap<(u32, u32), u8> = BTreeMap::new();
        for step in walk.windows(2) {
            *times.entry((step[0].min(step[1]), step[0].max(step[1]))).or_default() += 1;
        }
        let radius = (self.room() * 0.11).min(3.0 / self.look.scale);
        let mut dots = BezPath::new();
        for (&(low, high), &count) in &times {
            let at_junction = [(low, high), (high, low)]
                .into_iter()
                .find(|&(cell, _)| maze.degree(cell) > 2 || cell == maze.start.cell);
            if let Some((cell, side)) =
                at_junction.and_then(|(cell, next)| Some((cell, maze.side_towards(cell, next)?)))
            {
                let (gate, outward) = maze.grid.gate(cell, side);
                let offsets: &[f64] = if count == 1 { &[0.0] } else { &[-1.4, 1.4] };
                let aside: Vec2 = turned(outward) * radius;
                dots.extend(offsets.iter().flat_map(|&offset| circle(gate + aside * offset, radius)));
            }
        }
        marks.shades.push((walk.to_vec(), self.look.palette.shade));
        marks.lines.fill(dots, self.look.palette.dots);
    }
}
