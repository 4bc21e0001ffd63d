//! A solver's trace, in that method's own marks.

use std::collections::BTreeMap;

use super::{Figure, Marks};
use crate::draw::shapes::circle;
use crate::draw::{Canvas, Colour, Line, Pen, SMALLEST_TYPE, Weight};
use crate::frozen::grid::NONE;
use crate::frozen::plane::{length, turned, unit};
use crate::geom::{BezPath, Point, Vec2, polygon};
use crate::solve::wall_follower::{Hand, first_wall};
use crate::solve::{Method, Outcome, Trace, flood_fill};

impl Figure<'_> {
    /// The marks after the first `moment` visits. The route appears with the last.
    pub(crate) fn trace_marks(self, trace: &Trace, moment: usize) -> Marks {
        let (mut marks, palette) = (Marks::default(), self.look.palette);
        let visits = &trace.visits[..moment];
        let numbered = || visits.iter().copied().zip(trace.numbers.iter().copied());
        let route: &[u32] = if moment == trace.visits.len() { &trace.route } else { &[] };
        let band = |marks: &mut Marks, cells: &[u32]| {
            // Pale with an edge, so that it shows on any shade and its numbers can be read.
            let width = self.room() * 0.6;
            marks.lines.stroke(self.thread(cells), Pen::new(palette.quiet, width + 1.2 / self.look.scale));
            let inside = if trace.method == Method::Pledge { palette.shade } else { Colour::WHITE };
            marks.lines.stroke(self.thread(cells), Pen::new(inside, width));
        };
        match trace.method {
            Method::LeftHand => self.hug_wall(&mut marks, visits, Hand::Left),
            Method::RightHand => self.hug_wall(&mut marks, visits, Hand::Right),
            Method::DeadEndFilling => {
                marks.shades.push((visits.to_vec(), palette.shade));
                self.add_route(&mut marks, route);
                self.add_numbers(&mut marks, numbered().map(|(cell, round)| (cell, round.to_string())));
            }
            Method::Tremaux => {
                band(&mut marks, route);
                self.chalk(&mut marks, visits);
            }
            Method::Pledge => {
                band(&mut marks, visits);
                // A walk that goes round and round would pile its counts on each other.
                self.add_numbers(
                    &mut marks,
                    changes(numbered().filter(|_| trace.outcome == Outcome::Solved)),
                );
            }
            Method::Bfs | Method::Astar | Method::TwoFronts => {
                let (from_start, from_goal): (Vec<_>, Vec<_>) =
                    numbered().partition(|&(_, number)| number >= 0);
                for (front, colour) in [(&from_start, palette.shade), (&from_goal, palette.deep_shade)] {
                    marks.shades.push((front.iter().map(|&(cell, _)| cell).collect(), colour));
                }
                band(&mut marks, route);
                let steps: BTreeMap<u32, String> =
                    numbered().map(|(cell, number)| (cell, number.max(!number).to_string())).collect();
                self.add_numbers(&mut marks, steps);
                if trace.method == Method::TwoFronts && !route.is_empty() {
                    self.add_ring(&mut marks, visits[moment - 1]);
                }
            }
            Method::FloodFill => {
                marks.shades.push((visits.to_vec(), palette.shade));
                marks.seen = Some(visits.to_vec());
                band(&mut marks, route);
                let numbers = flood_fill::belief(self.maze, visits).distances(self.maze.goals());
                self.add_numbers(
                    &mut marks,
                    (0..)
                        .zip(numbers)
                        .filter(|&(_, steps)| steps != NONE)
                        .map(|(cell, steps)| (cell, steps.to_string())),
                );
            }
        }
        let under_way = moment < trace.visits.len() || trace.outcome != Outcome::Solved;
        if let Some(&cell) = visits.last().filter(|_| trace.method.walks() && under_way) {
            self.add_ring(&mut marks, cell);
        }
        marks
    }

    /// If any number would not fit its cell in legible type, none is printed.
    fn add_numbers(self, marks: &mut Marks, numbers: impl IntoIterator<Item = (u32, String)>) {
        // The size is rounded up to the places that a file keeps.
        let least = (SMALLEST_TYPE / self.look.scale * 1000.0).ceil() / 1000.0;
        let (usual, mut canvas) = ((self.room() * 0.48).min(20.0 / self.look.scale), Canvas::default());
        for (cell, text) in numbers {
            let line = Line::plain(&text, Weight::Bold);
            let size = usual.min(self.room() * 0.88 / line.width).max(least);
            if size * line.width.max(1.0) > self.room() * if text.contains('/') { 2.0 } else { 1.0 } {
                return;
            }
            canvas.centred_text(line, self.maze.grid.centre(cell), size, self.look.palette.ink);
        }
        marks.lines.items.extend(canvas.items);
    }

    /// A line that passes each corner that the hand touches, with an arrowhead now and then.
    fn hug_wall(self, marks: &mut Marks, walk: &[u32], hand: Hand) {
        let (maze, grid) = (self.maze, &self.maze.grid);
        let closeness = if self.has_ribbons() { 0.24 } else { 0.46 };
        let (mut line, mut heads) = (BezPath::new(), BezPath::new());
        let (mut behind, mut last, mut since_head) = (first_wall(maze), None::<Point>, 0.0);
        let width = (self.room() * 0.1).min(2.2 / self.look.scale);
        for (index, &cell) in walk.iter().enumerate() {
            let leave = walk
                .get(index + 1)
                .map_or(maze.goal.door.filter(|_| maze.is_goal(cell)), |&next| maze.side_towards(cell, next));
            let mut side = behind;
            loop {
                let (first, second) = grid.side_ends(cell, side);
                let at = grid.centre(cell).lerp(if hand == Hand::Left { second } else { first }, closeness);
                match last.replace(at) {
                    None => line.move_to(at),
                    Some(from) => {
                        line.line_to(at);
                        since_head += length(at - from);
                        if since_head > 2.5 {
                            let along = unit(at - from) * width * 2.0;
                            let middle = from.midpoint(at);
                            heads.extend(polygon([
                                middle + along,
                                middle - along + turned(along) * 0.9,
                                middle - along - turned(along) * 0.9,
                            ]));
                            since_head = 0.0;
                        }
                    }
                }
                side = hand.next_side(side, grid.side_count(cell));
                if leave.is_none_or(|leave| leave == side) {
                    break;
                }
            }
            behind = grid.facing(cell, side);
            last = last.filter(|_| !maze.is_tunnel(cell, side));
        }
        marks.lines.stroke(line.clone(), Pen::new(self.look.palette.route, width));
        marks.lines.stroke(line, Pen::new(self.look.palette.dots, width).dotted(width * 2.5));
        marks.lines.fill(heads, self.look.palette.dots);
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

/// Each cell where a running number changes, with the first few values that it took there.
fn changes(numbered: impl Iterator<Item = (u32, i32)>) -> impl Iterator<Item = (u32, String)> {
    let (mut values, mut previous) = (BTreeMap::<u32, Vec<String>>::new(), 0);
    for (cell, number) in numbered {
        if std::mem::replace(&mut previous, number) != number {
            values.entry(cell).or_default().push(number.to_string());
        }
    }
    values.into_iter().map(|(cell, values)| (cell, values[..values.len().min(4)].join("/")))
}
